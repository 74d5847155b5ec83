"""Which mention of a cluster says best what it is."""

from collections import Counter
from collections.abc import Sequence

from ..annotations.clusters import Offsets
from ..lang.declension import DECLINED
from ..lang.en.grammar import may_be_verb
from .namer import Core, Namer

_COMMON_SHARE = 0.1  # A form of a name that is rarer than this does not become the main one.
_BEFORE_VERB = 2  # A subject or an auxiliary, and an adverb.


def main_mention(namer: Namer, cluster: Sequence[Offsets]) -> tuple[int, Core]:
    """The fullest of its usual names, or else its first description or first mention."""
    cores = [namer.core(*mention) for mention in cluster]
    fitting = [n for n, core in enumerate(cores) if not _is_of_headline(namer, core)]
    if len(fitting) < len(cores) and not all(cores[n].is_pronoun for n in fitting):
        best, core = main_mention(namer, [cluster[n] for n in fitting])
        return fitting[best], core
    has_name = any(core.is_name for core in cores)
    best = _best_name(namer, cluster, cores) if has_name else _best_description(namer, cores)
    return best, cores[best]


def _best_description(namer: Namer, cores: list[Core]) -> int:
    described = [n for n, core in enumerate(cores) if not core.is_pronoun] or [0]
    first = next((n for n in described if not _is_verb(namer, cores[n])), described[0])
    return next((n for n in described if _adds_article(namer, cores[n], cores[first])), first)


def _best_name(namer: Namer, cluster: Sequence[Offsets], cores: list[Core]) -> int:
    texts, profile = namer.texts, namer.profile
    names = [n for n, core in enumerate(cores) if core.is_name]
    case = {n: profile.declension.case_of(texts[cores[n].start].lower()) for n in names}
    names = [n for n in names if case[n] != DECLINED] or names
    forms = {n: tuple(texts[cores[n].start : cores[n].end]) for n in names}
    uses = Counter(forms.values())
    usual = [n for n in names if uses[forms[n]] >= _COMMON_SHARE * len(names)] or names
    with_article = sum(forms[n][0].lower() in profile["definite"] for n in usual)
    takes_article = 2 * with_article > len(usual)

    def merit(n: int) -> tuple:
        """Of equally full ones, a bare name is better than one that is cut out of more."""
        fullness = sum(word[0].isupper() and not namer.is_function(word) for word in forms[n])
        is_in_capitals = "".join(forms[n]).isupper() and len(forms[n]) > 1
        is_whole = cores[n][:2] == cluster[n]
        lacks_article = takes_article and forms[n][0].lower() not in profile["definite"]
        return fullness, not is_in_capitals, -case[n], is_whole, not lacks_article

    return max(_borne_out(namer, forms, usual), key=merit)


def _borne_out(namer: Namer, forms: dict[int, tuple[str, ...]], names: list[int]) -> list[int]:
    """Those that share a word with another, if any do. One by itself may well be a false link."""
    uses = Counter(word for form in forms.values() for word in set(form))
    shared = {word for word, count in uses.items() if count > 1 and not namer.is_function(word)}
    shared = {word for word in shared if word.istitle() and not word.isupper()}
    return [n for n in names if not shared.isdisjoint(forms[n])] or names


def _adds_article(namer: Namer, core: Core, bare: Core) -> bool:
    """As "the storm" does to that of "a flood and storm"."""
    if bare.end - bare.start != 1 or core.end - core.start != 2:
        return False
    article, noun = map(str.lower, namer.texts[core.start : core.end])
    return noun == namer.texts[bare.start].lower() and article in namer.profile["definite"]


def _is_verb(namer: Namer, core: Core) -> bool:
    if "english_grammar" not in namer.profile.rules or core.is_name:
        return False
    before = namer.texts[max(core.start - _BEFORE_VERB, 0) : core.start]
    return core.end == core.start + 1 and may_be_verb(namer.texts[core.start], before)


def _is_of_headline(namer: Namer, core: Core) -> bool:
    """A name may stand there, unless every word has a capital and the text has it without."""
    if core.is_pronoun or not (line := namer.headline_over(core.start)):
        return False
    is_title_case = not any(word.islower() and not namer.is_function(word) for word in line)
    return not core.is_name or (is_title_case and namer.is_also_lower_case(core.end - 1))
