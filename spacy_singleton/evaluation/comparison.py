"""Pair the documents of a key and a response, and compare two responses."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from spacy.tokens import Doc

from ..annotations.clusters import Cluster, Offsets, get_clusters, given_heads
from ..core.errors import InputError
from .error_types import ERROR_TYPES, CorefError, find_errors
from .matching import matched
from .significance import paired_bootstrap

# What stands for any word in a key: in OntoNotes' skeletons, and in the reference scorer's files.
_PLACEHOLDERS = {"[WORD]", "jnk"}


def pair_documents(key: Sequence[Doc], response: Iterable[Doc], name: str) -> list[Doc]:
    """The response's documents in the key's order. Any that do not pair up are an error."""
    keys, responses = _by_id(key, "The key"), _by_id(response, name)
    # A document with no part becomes part 0 where a tool's header needs one.
    for doc_id in keys.keys() - responses.keys():
        for other in (f"{doc_id}_0", doc_id.removesuffix("_0")):
            if other in responses and other not in keys:
                responses[doc_id] = responses.pop(other)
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


def known_heads(doc: Doc, parsed: Doc) -> dict[Offsets, int]:
    """Of the Doc's mentions: as its file gave them, or else by the other Doc's parse."""
    heads, is_parsed = given_heads(doc), parsed.has_annotation("DEP")
    for start, end in (mention for cluster in get_clusters(doc) for mention in cluster):
        if (start, end) not in heads and (is_parsed or end == start + 1):
            heads[start, end] = parsed[start:end].root.i if is_parsed else start
    return heads


def matched_clusters(gold: Doc, doc: Doc, match: str, singletons: bool) -> list[Cluster]:
    """The response's clusters, in the key's spans where the two match."""
    key, response = ([c for c in get_clusters(d) if singletons or len(c) > 1] for d in (gold, doc))
    if match == "exact":
        return response
    key_heads = known_heads(gold, gold)
    heads = known_heads(doc, doc if doc.has_annotation("DEP") else gold)
    sides = [("the key", key, key_heads), ("the response", response, heads)]
    for name, clusters, known in sides[: 1 + (match == "head")]:
        if any(mention not in known for cluster in clusters for mention in cluster):
            raise InputError(
                f"Matching by {match} needs the mentions' heads, and {name} has none for "
                f"{gold.user_data['id']!r}. Use CoNLL-U with heads or with a parse."
            )
    return matched(key, response, key_heads, heads, match)


def errors_of(
    key: Sequence[Doc], response: Sequence[Doc], pronouns: Collection[str] = ()
) -> list[tuple[int, CorefError]]:
    """Each error, with the number of its document. `pronouns` are words in lower case."""
    errors = []
    for number, (gold, doc) in enumerate(zip(key, response, strict=True)):
        spans = {(token.i, token.i + 1) for token in gold if token.text.lower() in pronouns}
        # One parse for both sides, if there is one, so that their heads follow one convention.
        parsed = doc if doc.has_annotation("DEP") and not gold.has_annotation("DEP") else gold
        heads = known_heads(doc, parsed) | known_heads(gold, parsed)
        found = find_errors(get_clusters(gold), get_clusters(doc), pronouns=spans, heads=heads)
        errors += [(number, error) for error in found]
    return errors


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
    key: Sequence[Doc],
    first: Sequence[Doc],
    second: Sequence[Doc],
    *,
    singletons: bool,
    examples: int,
    match: str,
    pronouns: Collection[str],
) -> dict[str, Any]:
    """The bootstrap's figures, each side's errors, and those that the second mended or added."""
    clusters = [[get_clusters(doc) for doc in key]]
    for docs in (first, second):
        clusters.append([matched_clusters(*pair, match, singletons) for pair in zip(key, docs)])
    before, after = errors_of(key, first, pronouns), errors_of(key, second, pronouns)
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
