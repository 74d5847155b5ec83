"""The half of a detector that needs one sentence at a time: from words to mentions and vectors."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from thinc.api import Dropout, Model

from ...core.arrays import appended
from ...layers.basics import Backprop, composite, no_gradient
from ...layers.blocks import with_blocks
from ...layers.lstm import Sequences
from ...mentions.paired_marks import with_closing_marks, with_quoted_titles
from ...mentions.spans import Mentions, certain_mentions
from ...text.words import Words
from ..interface import Batch, Encoded, Gradients, connect
from .finder import Found, Search
from .reducer import Spans

_BLOCK_WORDS = 6000


class Stretch(NamedTuple):
    """Whole sentences of a batch."""

    batch: Batch
    encoded: Encoded
    start: int
    end: int


class Read(NamedTuple):
    found: Found
    vectors: np.ndarray  # (M, nO)
    type_logits: np.ndarray | None = None  # (M, TYPES), if the encoder tells types


def Reader(
    *,
    encoder: Model[Words, Encoded],
    context: Model[Sequences, np.ndarray],
    finder: Model[Search, Found],
    reducer: Model[Spans, np.ndarray],
) -> Model[Batch, Read]:
    """In prediction no state outlives its block of sentences, so a book needs little memory."""
    word, state = encoder.get_dim("nO"), context.get_dim("nO")
    layers = {
        "context": connect(context, word=word),
        "dropout": Dropout(0.0),
        "finder": connect(finder, state=state),
        "reducer": connect(reducer, word=word, state=state),
    }
    stretches = with_blocks(
        composite("stretch", _read_stretch, layers), _split, _BLOCK_WORDS, _join
    )
    parts = {"encoder": connect(encoder, state=state), "stretches": stretches}
    return composite("reader", _read, dict(parts), nO=reducer.get_dim("nO"))


def _read(model: Model, batch: Batch, is_train: bool) -> tuple[Read, Backprop]:
    encoded, backprop_encoder = model.get_ref("encoder")(batch.words, is_train)
    stretch = Stretch(batch, encoded, 0, len(batch.words))
    read, backprop_stretch = model.get_ref("stretches")(stretch, is_train)
    if not is_train:  # A backprop would keep the encoder's arrays in memory.
        if encoded.type_logits is not None:
            read = read._replace(type_logits=encoded.type_logits[read.found.mentions.heads])
        return read, no_gradient

    def backprop(d_read: tuple[np.ndarray, Gradients]) -> None:
        backprop_encoder(backprop_stretch(d_read))

    return read, backprop


def _split(stretch: Stretch, size: int) -> Iterator[Stretch]:
    words, given = stretch.batch.words, stretch.batch.mentions
    blocks = round(len(words) / size)
    if blocks < 2:
        yield stretch
        return
    cuts = words.sentence_starts
    if given is not None and len(given):  # A user's span may cross sentences.
        furthest = np.concatenate([[0], np.maximum.accumulate(given.ends)])
        cuts = cuts[furthest[np.searchsorted(given.starts, cuts)] <= cuts]
    block_of_cut = cuts * blocks // len(words)
    cuts = cuts[1:][block_of_cut[1:] > block_of_cut[:-1]]
    for start, end in pairwise([0, *cuts.tolist(), len(words)]):
        yield stretch._replace(start=start, end=end)


def _join(reads: Iterator[Read]) -> Read:
    """The vectors grow in place, so that a book's are never held twice."""
    first, vectors, _ = next(reads)
    parts, vectors = [first], vectors.copy()
    for read in reads:
        parts.append(read.found)
        done, width = vectors.shape
        vectors.resize((done + len(read.vectors), width), refcheck=False)
        vectors[done:] = read.vectors
    found = Found(Mentions.concatenate([part.mentions for part in parts]))
    if first.head_probs is not None:
        found = found._replace(
            head_probs=np.concatenate([part.head_probs for part in parts]),
            boundary_probs=np.concatenate([part.boundary_probs for part in parts]),
        )
    return Read(found, vectors)


def _read_stretch(model: Model, stretch: Stretch, is_train: bool) -> tuple[Read, Backprop]:
    batch, encoded, start, end = stretch
    words, given = batch.words, batch.mentions
    pieces = words.piece_starts[slice(*words.piece_starts.searchsorted([start, end]))]
    lengths = appended(pieces, end)[1:] - pieces
    sentences = Sequences(encoded.table, encoded.rows[start:end], lengths)
    states, backprop_context = model.get_ref("context")(sentences, is_train)
    if encoded.states is not None:
        states += encoded.states[start:end]
    states, backprop_dropout = model.get_ref("dropout")(states, is_train)
    if given is not None:
        given = given[slice(*given.starts.searchsorted([start, end]))].shifted(-start)
    certain = None if is_train else certain_mentions(words, start, end)
    segments = words.segment[start:end]
    search = Search(states, segments, given, batch.gold_heads, batch.classify, certain)
    found, backprop_finder = model.get_ref("finder")(search, is_train)
    found = found._replace(mentions=found.mentions.shifted(start))
    spans = Spans(words, encoded, found.mentions, states, start)
    vectors, backprop_reducer = model.get_ref("reducer")(spans, is_train)
    if given is None and not is_train:  # The vectors stay those of the spans that were learnt.
        titled = with_quoted_titles(words, found.mentions)
        found = found._replace(mentions=with_closing_marks(words, titled))

    def backprop(d_read: tuple[np.ndarray, Gradients]) -> Encoded:
        d_vectors, gradients = d_read
        d_table, d_states = backprop_reducer(d_vectors)
        d_states = backprop_dropout(d_states + backprop_finder(gradients))
        return Encoded(d_table + backprop_context(d_states), encoded.rows, d_states)

    return Read(found, vectors), backprop
