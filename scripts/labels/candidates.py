"""The passages that a quota may be filled from."""

from collections.abc import Callable, Iterable, Iterator

from .cutting import cut
from .quotas import Quota
from .records import Document, Passage, checksum, split_of


def candidates(
    documents: Iterable[Document], lang: str, quota: Quota, allows: Callable[[Passage], bool]
) -> Iterator[Passage]:
    """One passage of each document in turn, with the documents in a fixed, shuffled order."""
    fitting = [each for each in documents if (each.lang, each.genre) == (lang, quota.genre)]
    fitting.sort(key=lambda document: checksum(document.name))
    queues = [filter(allows, _passages(document, quota)) for document in fitting]
    while queues:
        for queue in list(queues):
            if passage := next(queue, None):
                yield passage
            else:
                queues.remove(queue)


def _passages(document: Document, quota: Quota) -> Iterator[Passage]:
    split = quota.split or split_of(document.name)
    for start, end in cut(document.text, document.lang):
        text = document.text[start:end]
        yield Passage(quota.source, document.name, start, document.lang, quota.genre, split, text)


def up_to(words: float, passages: Iterable[Passage]) -> list[Passage]:
    """The first passages, until they have so many words."""
    taken = []
    for passage in passages:
        taken.append(passage)
        words -= passage.words
        if words <= 0:
            break
    return taken
