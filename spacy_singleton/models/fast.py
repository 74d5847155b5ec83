"""The architecture of the shipped models, which needs no parser."""

from collections.abc import Callable

import numpy as np
from thinc.api import Model

from ..features.matches import Matches
from ..features.pairs import PAIR_FEATURES, Pairs, candidate_antecedents
from ..features.surface import SURFACE_FEATURES, surface_features
from ..layers.antecedents import POINTING_WIDTH, PairScorer, Pointing
from ..layers.boundaries import MASKED
from ..layers.common import Backprop, composite
from ..layers.dense import Dense
from ..mentions.spans import Mentions, lookup
from .encoder import Encoder
from .finder import MentionFinder
from .interface import Batch, Found, Gradients, Scores, architecture
from .mention_vectors import MentionVectors
from .transformer import TransformerContext


@architecture("spacy-singleton.Fast.v1")
def build_fast(
    *,
    task: str = "both",
    lexicon: str | dict[str, str] = "en",
    vector_width: int = 128,
    embed_width: int = 128,
    embed_rows: int = 8192,
    lstm_width: int = 96,
    lstm_depth: int = 2,
    span_width: int = 48,
    mention_width: int = 192,
    pair_width: int = 80,
    context_words: int = 2,
    mention_threshold: float = 0.3,
    rae: bool = True,
    surface: bool = True,
    antecedents: bool = True,
    transformer: str | None = None,
    transformer_layers: list[int] | None = None,
    transformer_width: int = 768,
) -> Model:
    """Encode the words, find the mentions, compose each, score its antecedents, and classify.

    `transformer` names a frozen Hugging Face encoder, whose layers are added to the encoder's.
    """
    state_width, features = 2 * lstm_width, SURFACE_FEATURES * surface
    context = None
    if transformer:
        context = TransformerContext(
            name=transformer,
            layers=transformer_layers or [9],
            width=transformer_width,
            nO=embed_width + state_width,
        )
    pairs = PairScorer(
        nI=mention_width, features=PAIR_FEATURES, width=pair_width, product=pair_width // 3
    )
    layers = {
        "encoder": Encoder(
            vector_width=vector_width,
            embed_width=embed_width,
            rows=embed_rows,
            width=lstm_width,
            depth=lstm_depth,
            context=context,
        ),
        "finder": MentionFinder(nI=state_width, width=span_width, threshold=mention_threshold),
        "mentions": MentionVectors(
            nO=mention_width,
            embed_width=embed_width,
            state_width=state_width,
            features=features,
            width=span_width,
            window=context_words,
            rae=rae,
        ),
        "pairs": pairs if antecedents else None,
        "pointing": Pointing() if antecedents else None,
        "hidden": Dense(
            "hidden",
            nO=pair_width,
            nI=mention_width + features + POINTING_WIDTH * antecedents,
            activation="relu",
        ),
        "output": Dense("output", nO=2, nI=pair_width, scale=0.3),
    }
    return composite("fast", forward, layers, finds_mentions=True, surface=surface)


def _describe(
    model: Model, batch: Batch, is_train: bool
) -> tuple[tuple[Matches, Found | None, np.ndarray, np.ndarray], Callable | None]:
    """The mentions, what the finder saw, and each mention's features and vector.

    In prediction nothing keeps the words' states after this, and they are most of a book's memory.
    """
    words = batch.words
    encoded, backprop_encoder = model.get_ref("encoder")(words, is_train)
    (mentions, found), backprop_finder = model.get_ref("finder")((batch, encoded.states), is_train)
    matches = Matches(words, mentions)
    features = np.zeros((len(mentions), 0), "float32")
    if model.attrs["surface"]:
        features = surface_features(matches)
    vectors, backprop_vectors = model.get_ref("mentions")(
        (words, mentions, encoded, features), is_train
    )

    def backprop(d_vectors: np.ndarray, gradients: Gradients) -> None:
        d_embedded, d_states = backprop_vectors(d_vectors)
        backprop_encoder((d_embedded, d_states + backprop_finder(gradients)))

    return (matches, found, features, vectors), backprop if is_train else None


def forward(model: Model, batch: Batch, is_train: bool) -> tuple[Scores, Backprop]:
    (matches, found, features, vectors), backprop_vectors = _describe(model, batch, is_train)
    columns, candidates, antecedents = [vectors, features], None, None
    if (scorer := model.maybe_get_ref("pairs")) is not None:
        candidates = candidate_antecedents(matches)
        inputs = vectors, candidates, Pairs(matches, candidates).features
        antecedents, backprop_pairs = scorer(inputs, is_train)
        pointing, backprop_pointing = model.get_ref("pointing")((antecedents, candidates), is_train)
        columns.append(pointing)
    hidden, backprop_hidden = model.get_ref("hidden")(np.hstack(columns), is_train)
    logits, backprop_output = model.get_ref("output")(hidden, is_train)

    def backprop(gradients: Gradients) -> None:
        d_columns = backprop_hidden(backprop_output(gradients.logits))
        d_vectors = d_columns[:, : vectors.shape[1]]
        if scorer is not None:
            d_antecedents = backprop_pointing(d_columns[:, -POINTING_WIDTH:])
            d_vectors = d_vectors + backprop_pairs(d_antecedents + gradients.antecedents)
        assert backprop_vectors is not None
        backprop_vectors(d_vectors, gradients)

    scores = Scores(matches.mentions, logits, found, candidates, antecedents)
    return scores if batch.mentions is None else _only(scores, batch.mentions), backprop


def _only(scores: Scores, given: Mentions) -> Scores:
    """Without the mentions that the finder added as context."""
    rows = lookup(scores.mentions.keys, given.keys)
    kept = Scores(scores.mentions[rows], scores.logits[rows])
    if scores.candidates is not None and scores.antecedents is not None:
        kept.candidates = lookup(rows, scores.candidates[rows])
        kept.antecedents = np.where(kept.candidates < 0, MASKED, scores.antecedents[rows])
    return kept
