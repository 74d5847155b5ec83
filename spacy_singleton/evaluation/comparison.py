"""Pair the documents of a key and a response, and compare two responses."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from spacy.tokens import Doc

from ..core.clusters import get_clusters
from ..core.errors import InputError
from .error_types import ERROR_TYPES, CorefError, find_errors
from .significance import paired_bootstrap

# What stands for any word in a key: in OntoNotes' skeletons, and in the reference scorer's files.
_PLACEHOLDERS = {"[WORD]", "jnk"}


def pair_documents(key: Sequence[Doc], response: Iterable[Doc], name: str) -> list[Doc]:
    """The response's documents in the key's order. Any that do not pair up are an error."""
    keys, responses = _by_id(key, "The key"), _by_id(response, name)
    for lacking, owner, other in (
        (keys.keys() - responses.keys(), name, "the key"),
        (responses.keys() - keys.keys(), "The key", name),
    ):
        if lacking:
            raise InputError(
                f"{owner} lacks {len(lacking)} of the documents of {other}, such as "
                f"{min(lacking)!r}. Both must hold the same documents, with the same ids."
            )
    for doc_id, doc in keys.items():
        ours, theirs = (
            [token.text for token in d] + ["(the end)"] for d in (doc, responses[doc_id])
        )
        at = next((i for i, pair in enumerate(zip(ours, theirs)) if _differ(*pair)), None)
        if at is None and len(ours) != len(theirs):
            at = min(len(ours), len(theirs)) - 1
        if at is not None:
            raise InputError(
                f"In document {doc_id!r}, word {at + 1} is {ours[at]!r} in the key and "
                f"{theirs[at]!r} in {name}. Both must have the same words."
            )
    return [responses[doc_id] for doc_id in keys]


def _differ(key_word: str, response_word: str) -> bool:
    return key_word != response_word and key_word not in _PLACEHOLDERS


def _by_id(docs: Iterable[Doc], name: str) -> dict[str, Doc]:
    found: dict[str, Doc] = {}
    for doc in docs:
        if found.setdefault(str(doc.user_data["id"]), doc) is not doc:
            raise InputError(
                f"{name} has two documents called {doc.user_data['id']!r}. Rename one."
            )
    if not found:
        raise InputError(f"{name} has no documents. Check the path.")
    return found


def errors_of(key: Sequence[Doc], response: Sequence[Doc]) -> list[tuple[int, CorefError]]:
    """Each error, with the number of its document."""
    return [
        (number, error)
        for number, (gold, doc) in enumerate(zip(key, response, strict=True))
        for error in find_errors(get_clusters(gold), get_clusters(doc))
    ]


def summarise_errors(
    key: Sequence[Doc], errors: Iterable[tuple[int, CorefError]], examples: int
) -> dict[str, dict[str, Any]]:
    counts: Counter[str] = Counter()
    shown: dict[str, list[str]] = {kind: [] for kind in ERROR_TYPES}
    for number, error in errors:
        counts[error.type] += 1
        if len(shown[error.type]) < examples:
            doc = key[number]
            quoted = [
                f"{doc[max(s - 3, 0) : s].text_with_ws}[{doc[s:e].text}] {doc[e : e + 3].text}"
                for s, e in error.mentions[:3]
            ]
            shown[error.type].append(
                " ".join(f"{doc.user_data['id']}: {' | '.join(quoted)}".split())
            )
    return {kind: {"count": counts[kind], "examples": shown[kind]} for kind in ERROR_TYPES}


def compare(
    key: Sequence[Doc], first: Sequence[Doc], second: Sequence[Doc], singletons: bool, examples: int
) -> dict[str, Any]:
    """The bootstrap's figures, each side's errors, and those that the second mended or added."""
    clusters = ([get_clusters(doc) for doc in docs] for docs in (key, first, second))
    before, after = errors_of(key, first), errors_of(key, second)
    groups = {
        "first": before,
        "second": after,
        "mended": sorted(set(before) - set(after)),
        "added": sorted(set(after) - set(before)),
    }
    return {
        "scores": paired_bootstrap(*clusters, singletons=singletons),
        "errors": {name: summarise_errors(key, found, examples) for name, found in groups.items()},
    }
