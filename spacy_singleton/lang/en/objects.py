"""What may follow an English verb's object, so that a "her" before it need not be an owner."""

import re


def _forms(verbs: str, irregular: str = "") -> frozenset[str]:
    """With some that do not exist, which do no harm."""
    stems = [(verb, verb.removesuffix("e")) for verb in verbs.split()]
    regular = ((verb, f"{verb}s", f"{stem}es", f"{stem}ed", f"{stem}ing") for verb, stem in stems)
    return frozenset(irregular.split()).union(*regular)


NOT_OWNED = frozenset(
    "again away back down home now today tomorrow yesterday once alone anyway".split()
)
_WITH_THING = _forms(
    "give send bring show tell ask offer wish teach pay owe lend buy cost earn grant award deny",
    "gave given sent brought shown told taught paid lent handed bought denied denies",
)
_WITH_AMOUNT = _forms("charge fine win leave save take", "won left took taken")
_WITH_TITLE = _forms("make name elect appoint crown declare vote", "made")
_WITH_VERB = _forms("let help", "letting")
_WITH_PARTICIPLE = _forms(
    "see hear watch keep find catch notice imagine leave", "saw seen heard kept found caught left"
)
_WITH_HOME = _forms("drive take walk follow welcome", "drove driven took taken")
_AMOUNT = re.compile(r"[$€£]|\d[\d,.]*")
_PARTICIPLE = re.compile(r"[a-z]{2,}(?:ing|[^e]ed)")
_NEEDS_ARTICLE = frozenset("first second third last final next only latest entire whole".split())


def may_follow_object(verb: str, words: list[str], is_person: bool) -> bool:
    """As the last words do in "sent her flowers", "made her captain" and "saw her dancing".

    `is_person` is of the noun that they would otherwise be.
    """
    first, *rest = words
    if first in _NEEDS_ARTICLE:
        return False
    if is_person:
        return verb in _WITH_TITLE
    if verb in _WITH_THING or verb in _WITH_VERB:
        return True
    if _AMOUNT.fullmatch(first):
        return verb in _WITH_AMOUNT
    if first == "home":
        return verb in _WITH_HOME and not rest
    return verb in _WITH_PARTICIPLE and not rest and bool(_PARTICIPLE.fullmatch(first))
