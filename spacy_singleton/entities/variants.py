"""Which forms of a name are one thing's. A false join is worse than a missed one."""

from collections import defaultdict
from collections.abc import Iterator

from .named import Named
from .proper_names import Form

Words = tuple[str, ...]
_OPPOSITE = 0.8
_DOMINANT = 0.75
_LINKED_SHARE = 0.25
"""Of the documents that have a short name, so that one false link among many counts for nothing."""
_MOST_BEARERS = 30
"""A short name that more could bear is nobody's, whichever of them fit it."""


def fuller_forms(things: dict[Form, Named], in_one_text: bool) -> dict[Form, Form | None]:
    """For each form, the fullest that it stands for, which may be itself. None if several could be
    meant. A form joins only one that says more, so no two full names are ever chained together.
    """
    # For each short form, the forms that it may stand for, and whether only a link could tell.
    offers: dict[str, dict[Form, bool]] = defaultdict(dict)
    fullest: dict[Form, Form | None] = {}
    of_id: dict[str, Form] = {}
    for form in sorted(things, key=lambda form: _fullness(form, things[form]), reverse=True):
        thing, offered = things[form], offers.get(form.key, {})
        if form.kb_id:
            fullest[form] = of_id.setdefault(form.kb_id, form)
        elif len(offered) > _MOST_BEARERS:
            fullest[form] = None
        else:
            fitting = (other for other in offered if _fits(form, other, things, offered[other]))
            fullest[form] = _chosen(
                form, thing, {other: fullest[other] or other for other in fitting}
            )
        for words in (
            _parts(form.words, thing) if not in_one_text and not thing.is_he_or_she else ()
        ):
            offers["".join(words)][form] = True
        for words in _short_forms(form.words, thing, in_one_text):
            offers["".join(words)][form] = False
    return fullest


def _fullness(form: Form, thing: Named) -> tuple:
    is_nickname = form.words[0] in thing.profile.full_name
    size = len(form.words), not is_nickname, len(form.key)
    return bool(form.kb_id), *size, form.female is not None, form.is_somebodys, repr(form)


def _chosen(form: Form, thing: Named, owners: dict[Form, Form]) -> Form | None:
    """The only bearer, or else the one that the documents nearly always link a thing's name to."""
    if len(distinct := set(owners.values())) < 2:
        return next(iter(distinct), form)
    links: dict[Form, int] = defaultdict(int)
    for other, owner in owners.items():
        links[owner] += thing.linked_to[other.key]
    likeliest = max(links, key=links.__getitem__)
    is_clear = thing.type != "PERSON" and links[likeliest] > _DOMINANT * sum(links.values())
    return likeliest if is_clear else None


def _parts(words: Words, thing: Named) -> Iterator[Words]:
    """Its first words, and its last, that leave no number out.

    A place's last words name a larger one, as in "South Wales" and "Austin, Texas".
    """
    for cut in range(1, len(words)):
        first, last = words[:cut], words[cut:]
        for kept, dropped in [(first, last)] + [(last, first)] * (thing.type != "PLACE"):
            if not any(map(str.isdigit, "".join(dropped))):
                yield kept


def _short_forms(words: Words, thing: Named, in_one_text: bool) -> Iterator[Words]:
    yield words
    if len(words) == 1:
        return
    profile, first, last = thing.profile, words[0], words[-1]
    if thing.type == "PERSON":
        has_suffix = last in profile["name_suffix"]
        yield from (words[start:] for start in range(1, len(words) - has_suffix))
        shorter = first, first[0], *profile.short_names.get(first, ())
        yield from ((short, *words[-1 - has_suffix :]) for short in shorter)
        yield from [(first,)] * in_one_text
        may_be_body = not (thing.is_he_or_she or first in profile.female_share)
        if may_be_body and len(words) > 2:  # "The Royal Engineers" are typed as people.
            yield tuple(word[0] for word in words)
        return
    content = [word for word in words if word not in profile["name_link"]]
    yield from (tuple(word[0] for word in own) for own in (words, content))
    for cut in range(2, len(words) - 1):  # "US Air Force"
        yield (*(word[0] for word in words[:cut]), *words[cut:])
    if last in profile["trade"] or f"{last}s" in profile["trade"]:
        yield from (words[:-1], (*words[:-1], last.removesuffix("s")))
    if len(words) > 2 and words[-2] in profile["name_link"]:  # "The Labor Department"
        yield (*words[:-3], last, words[-3])


def _fits(form: Form, other: Form, things: dict[Form, Named], needs_link: bool) -> bool:
    thing, bearer = things[form], things[other]
    if form.female is not None:
        by_name = bearer.profile.female_share.get(other.words[0], 0.5) if other.words[1:] else 0.5
        if abs(form.female - (by_name if other.female is None else other.female)) > _OPPOSITE:
            return False
    if form.key == other.key:
        return form.is_somebodys == other.is_somebodys or thing.type == bearer.type
    if len(form.words) == 1 and form.words[0] not in other.words:
        return any(
            spelling.rstrip(".")[-1:].isupper() for spelling in thing.spellings
        )  # An acronym.
    documents = len({number for number, _, _ in thing.mentions})
    is_linked = thing.linked_to[other.key] >= _LINKED_SHARE * documents
    if thing.type == bearer.type:
        return is_linked or not needs_link
    # The types of unknown names are easily mistaken, but not for a place or for a "she".
    is_plain = "PLACE" in (thing.type, bearer.type) or thing.is_he_or_she or bearer.is_he_or_she
    return is_linked and not is_plain
