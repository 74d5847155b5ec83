"""Choose the passages whose labels would teach the most."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path

from ..data.leakage import LeakageFilter
from .antecedents import agreement
from .candidates import candidates, up_to
from .pronouns import third_person_pronouns
from .quotas import QUOTAS, Quota
from .reading import Model
from .records import HELD_OUT, Document, Passage, Record
from .sources import SOURCES

_POOL_FACTOR = 5  # The words that are looked at, for each word of a quota.
_SHORTLIST_FACTOR = 1.1  # Those that the slow model reads.


def choose(
    lang: str, sources: Path, banned: Iterable[str], labelled: list[Record], accurate: Model
) -> Iterator[tuple[Quota, list[Passage]]]:
    """Fill each quota with text that is not labelled yet, and shares no run of words with `banned`.

    Held-out news is taken as it comes. English is taken where the models doubt or differ, and
    other text where it has the most pronouns.
    """
    leakage = LeakageFilter(banned)
    fast = Model("en_fast", lang) if lang == "en" else None
    held_out_news: set[tuple[str, str]] = set()

    @cache
    def documents(source: str) -> list[Document]:
        return list(SOURCES[source].documents(sources).values())

    def allows(passage: Passage) -> bool:
        is_held_out_news = (passage.source, passage.document) in held_out_news
        is_labelled = any(_overlap(passage, record) for record in labelled)
        return not is_held_out_news and not is_labelled and leakage.allows(passage.text)

    for quota in QUOTAS[lang]:
        stream = _distinct(candidates(documents(quota.source), lang, quota, allows))
        if quota.split == HELD_OUT:
            chosen = up_to(quota.words, stream)
            held_out_news.update((passage.source, passage.document) for passage in chosen)
        else:
            pool = up_to(_POOL_FACTOR * quota.words, stream)
            if fast:
                chosen = _hardest(quota.words, pool, fast, accurate)
            else:
                chosen = _densest(quota.words, pool, _pronoun_count)
        yield quota, chosen


def _overlap(passage: Passage, record: Record) -> bool:
    is_same_document = (passage.source, passage.document) == (record["source"], record["document"])
    return is_same_document and passage.start < record["end"] and record["start"] < passage.end


def _distinct(passages: Iterable[Passage]) -> Iterator[Passage]:
    seen = set()
    for passage in passages:
        if passage.text not in seen:
            seen.add(passage.text)
            yield passage


def _hardest(words: int, pool: list[Passage], fast: Model, accurate: Model) -> list[Passage]:
    def doubt(passage: Passage) -> float:
        return fast.read(passage).doubt

    def doubt_and_disagreement(passage: Passage) -> float:
        key, response = accurate.read(passage).clusters, fast.read(passage).clusters
        agreed, _, linked = agreement(passage.text, passage.lang, key, response)
        return doubt(passage) + linked - agreed

    shortlist = _densest(_SHORTLIST_FACTOR * words, pool, doubt)
    return _densest(words, shortlist, doubt_and_disagreement)


def _pronoun_count(passage: Passage) -> int:
    return len(third_person_pronouns(passage.text, passage.lang))


def _densest(words: float, pool: list[Passage], count: Callable[[Passage], float]) -> list[Passage]:
    ranked = sorted(pool, key=lambda passage: count(passage) / passage.words, reverse=True)
    return up_to(words, ranked)
