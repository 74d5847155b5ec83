"""The proper name in a mention, without what only describes its bearer."""

from ...annotations.clusters import Offsets
from ...lang.en.grammar import GIVING_NAME, is_article
from ...lang.lists import CLASS, KIND, PRONOUN_KINDS, normalise
from ...mentions.namer import Core
from .spelling import QUOTATION_MARK
from .words import EntityWords, Phrase, between

_TYPES_OF_HOUSES = ("ORGANIZATION", "PLACE")
_POSTS = ("title", "person", "male", "female")
_NOUNS = sum(CLASS[kind] for kind in ("male", "female", "person", "group", "place", "thing"))


def name(words: EntityWords, start: int, end: int) -> Phrase:
    """From tokens whose head is a name."""
    spelt = (token for token in range(start, end) if words.texts[token].isalpha())
    if any(words.is_in(token, "conjunction") for token in spelt):
        return Phrase(between(start, end), True)
    head_end = next((token for token in range(start + 1, end) if _ends_head(words, token)), end)
    first = head_end - 1
    while first > start and _continues_name(words, first - 1):
        first -= 1
    after_post = _after_post if words.is_english else _after_noun
    first = after_post(words, first, head_end)
    is_persons = words.is_person or words.is_first_name(first)
    if is_persons and head_end - first > 1 and not words.is_in(head_end - 1, "not_surname"):
        end = _without_letters(words, first, head_end)
    is_owned = words.is_in(first - 1, "possessive", "possessive_ending")
    has_article = words.is_determiner(start) or words.is_in(start, "definite")
    is_bare = first == start + 1 and has_article
    if first == start or is_bare or (is_owned and not is_persons):
        return Phrase(between(start, end), True)
    keeps_article = has_article and _needs_article(words, first, end, is_persons)
    return Phrase(between(first, end), True, "the " if keeps_article else "")


def _without_letters(words: EntityWords, first: int, end: int) -> int:
    """Those of "Ida Berg OBE MP"."""
    while end - first > 2 and words.profile.is_after_name(words.texts[end - 1]):
        end -= 1
    return end


def _needs_article(words: EntityWords, first: int, end: int, is_persons: bool) -> bool:
    """ "The young King" and "the hungry Irish" need theirs, and "the young Mozart" does not."""
    is_quoted = words.kind(first - 1) == KIND["quote"]
    before = words.profile.describe(words.texts[first - 1 - is_quoted])
    follows_noun = before.classes & _NOUNS or (is_quoted and before.kind == KIND["content"])
    if follows_noun or not words.is_english:
        return False
    if end > first + 1:
        return not is_persons
    return words.is_in(first, *_POSTS) or words.kinds == {KIND["they"]}


def after_long_post(words: EntityWords, mention: Offsets, core: Core) -> Phrase | None:
    """As in "Secretary of State Ida Berg", but not in "the head of Morgan Stanley"."""
    first, last = core.end - 2, core.end - 1
    if not words.is_english or "of" not in words.texts[core.start : max(first - 1, 0)]:
        return None
    is_full_name = words.is_first_name(first) and words.texts[last].istitle()
    follows_post = words.is_content(first - 1) and not words.is_first_name(first - 1)
    is_bearer = words.is_person and words.namer.heads.detected(*mention) == last
    return Phrase([first, last], True) if is_full_name and follows_post and is_bearer else None


def with_own_ending(words: EntityWords, phrase: Phrase) -> Phrase:
    """The 's of "Moody's" belongs to the name."""
    last = phrase.tokens[-1]
    is_own = words.has_ending(last) and words.texts[last] in words.with_own_ending
    if is_own and words.type in _TYPES_OF_HOUSES:
        return phrase._replace(tokens=[*phrase.tokens, last + 1])
    return phrase


def given_name(words: EntityWords, _: Offsets, core: Core) -> Phrase | None:
    """As in "a girl named Lily", but not in "a friend of a girl named Lily"."""
    if core.is_name or not words.is_english:
        return None
    for token in range(core.start + 1, core.end):
        start = _start_of_given_name(words, token)
        if start is not None and start < core.end:
            given = words.namer.core(start, core.end)
            is_whole = given.start == start and _is_whole_name(words, given)
            return Phrase(between(given.start, given.end), True) if is_whole else None
        if words.is_in(token, "preposition", "conjunction") or words.kind(token) in PRONOUN_KINDS:
            break
    return None


def _start_of_given_name(words: EntityWords, token: int) -> int | None:
    """After "named" or the like at this token, unless that is "newly named"."""
    if not words.is_content(token - 1) or words.texts[token - 1].endswith("ly"):
        return None
    ends = ((cue, token + len(cue)) for cue in GIVING_NAME)
    return next((end for cue, end in ends if words.texts[token:end] == cue), None)


def _is_whole_name(words: EntityWords, core: Core) -> bool:
    """Not "after Ida", nor a title in quotation marks that goes on after a colon."""
    first, last = words.texts[core.start], words.texts[core.end - 1 : core.end + 1]
    is_cut = QUOTATION_MARK.match(first) and not QUOTATION_MARK.search("".join(last))
    return core.is_name and (first == "the" or not first.islower()) and not is_cut


def people_with_ages(words: EntityWords, mention: Offsets, core: Core) -> Phrase | None:
    """Both names of "Tom Reed, 56, and Ann Bell, 57"."""
    start, end = mention
    if not core.is_name or core.start != start or words.after(core.end - 1) != ",":
        return None
    links = (
        token
        for token in range(core.end + 2, end - 1)
        if words.is_in(token, "conjunction") and words.texts[token - 1] == ","
    )
    link = next(links, None)
    if link is None or not (other := words.namer.core(link + 1, end)).is_name:
        return None
    first, second = (name(words, each.start, each.end) for each in (core, other))
    return Phrase([*first.tokens, link, *second.tokens], True)


def _ends_head(words: EntityWords, token: int) -> bool:
    """The "van" of "Jan van Dijk" does not."""
    if words.namer.is_hyphenated(token):
        return False
    is_named = any(text[0].isupper() for text in words.texts[token - 1 : token + 1])
    is_named |= words.is_in(token - 1, "name_particle")
    is_link = words.is_in(token, "preposition") or words.texts[token] in words.namer.links
    return is_link and not (is_named and words.is_in(token, "name_particle"))


def _continues_name(words: EntityWords, token: int) -> bool:
    text, before = words.texts[token], words.texts[token - 1]
    if text != "-" and normalise(text) in words.profile["name_particle"]:
        return True
    if text == "-" and token > 0 and words.is_in(token - 1, "name_particle"):
        return True  # "Abd al-Karim"
    if _links_hyphenated_name(words, token - (text == "-")):
        return True
    if words.namer.is_hyphenated(token + 1) and before.isdigit():
        return True  # "7-Eleven"
    if text.isspace() or text in ("-", ",", ".", "&"):
        return token > 0 and before[0].isupper()
    if not text[0].isalnum():
        return False
    if text == "the":  # As in "Ivan the Bold".
        return token > 0 and before.istitle() and words.is_content(token - 1)
    if text.lower() in ("a", "an"):
        return not is_article(text, f" {words.after(token)}")
    opens_with_article = words.is_in(token, "definite") and words.namer.opens_sentence(token)
    return not (words.is_determiner(token) or opens_with_article or text.islower())


def _links_hyphenated_name(words: EntityWords, token: int) -> bool:
    """As the "on" of "Stoke-on-Trent" does."""
    is_inside = words.namer.is_hyphenated(token) and words.namer.is_hyphenated(token + 2)
    return is_inside and words.texts[token - 2].istitle()


def _after_post(words: EntityWords, first: int, end: int) -> int:
    """Where "Ida Berg" starts in "Norvex Chief Ida Berg". A title alone stays."""
    for token in range(end - 3, first, -1):
        if words.is_in(token, "title", "person") and words.is_first_name(token + 1):
            return token + 1
    is_before_full_name = end - first > 2 and words.is_first_name(first + 1)
    is_before_full_name = is_before_full_name and not words.is_in(first + 1, "title")
    return first + (is_before_full_name and _is_opening_post(words, first))


def _is_opening_post(words: EntityWords, token: int) -> bool:
    """As in "Striker Ida Berg", where the capital is only the sentence's."""
    may_be_named = words.is_in(token, "title") or words.is_first_name(token)
    return words.is_in(token, *_POSTS) and not may_be_named and words.namer.opens_sentence(token)


def _after_noun(words: EntityWords, first: int, end: int) -> int:
    """Where the name starts in "Direktør Ida Berg", and in "Rederiet Nordkyst" if the entity
    is also called "Nordkyst". The noun has a capital in German, and at a sentence's start.
    """
    has_cases = "cases" in words.profile.sets
    is_german = "capital_nouns" in words.profile.rules
    for token in range(first + 1, end):
        if words.is_first_name(token - 1):
            break
        is_noun = is_german or has_cases or words.is_in(token - 1, *_POSTS)
        if is_noun and token < end - 1 and words.is_first_name(token):
            return token
    is_persons = words.is_first_name(first) or words.type == "PERSON"
    if not is_persons and (is_german or words.namer.opens_sentence(first)):
        rest = words.texts[first + 1 : end]
        return first + any(words.texts[start:stop] == rest for start, stop in words.cluster.row_of)
    return first
