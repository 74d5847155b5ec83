"""One entry for each person, firm or other named thing in a collection of Docs."""

from collections.abc import Iterable
from dataclasses import dataclass

from spacy.tokens import Doc

from ..lang.declension import DECLINED
from .index import Index
from .named import Named, named_things
from .proper_names import Form
from .variants import fuller_forms

_USUAL_SHARE = 0.2


@dataclass(frozen=True)
class Entry:
    id: int
    name: str
    aliases: list[str]
    """Every way in which it is named, the commonest first."""
    type: str | None
    mentions: list[tuple[int, int, int]]
    """The Doc's number from 0, and the first character and the end. Pronouns are among them."""


def entity_index(docs: Iterable[Doc]) -> list[Entry]:
    """The most mentioned first. Each Doc is read once, and none is kept."""
    things: dict[Form, Named] = {}
    in_lower_case: set[str] = set()
    for number, doc in enumerate(docs):
        index = Index(doc)
        in_lower_case |= index.namer.lower_case
        own: dict[Form, Named] = {}
        _gather(own, named_things(doc, index, number))
        fullest = fuller_forms(own, in_one_text=True)
        _gather(things, ((fullest[form] or form, thing) for form, thing in own.items()))
    for form, thing in list(things.items()):
        if form.key in in_lower_case and not (thing.has_own_capital or thing.is_he_or_she):
            del things[form]
    fullest, joined = fuller_forms(things, in_one_text=False), dict[Form, Named]()
    _gather(joined, ((fullest[form] or form, thing) for form, thing in things.items()))
    ranked = sorted(joined.items(), key=lambda pair: (-len(pair[1].mentions), repr(pair[0])))
    return [_entry(number, thing) for number, (_, thing) in enumerate(ranked, 1)]


def _gather(things: dict[Form, Named], more: Iterable[tuple[Form, Named]]) -> None:
    for form, thing in more:
        if things.setdefault(form, thing) is not thing:
            things[form].absorb(thing)


def _entry(number: int, thing: Named) -> Entry:
    """Its name is the fullest of the usual ones."""
    uses = thing.spellings
    aliases = sorted(uses, key=lambda alias: (-uses[alias], alias))
    is_short = thing.type == "PERSON" or aliases[0].isupper()
    least = 0 if is_short else _USUAL_SHARE * uses[aliases[0]]
    case = {alias: thing.profile.declension.case_of(alias.lower().split()[0]) for alias in aliases}
    in_base_form = [alias for alias in aliases if case[alias] != DECLINED] or aliases
    usual = [alias for alias in in_base_form if uses[alias] >= least] or in_base_form
    name = max(
        sorted(usual, key=case.__getitem__),
        key=lambda alias: sum(word not in thing.profile["title"] for word in alias.lower().split()),
    )
    return Entry(number, name, aliases, thing.type, sorted(thing.mentions))
