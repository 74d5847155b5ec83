"""The architectures that version 1's configs name, as today's with other settings."""

from thinc.api import Model

from ..models.fast.architecture import build_fast
from ..models.fast.context import build_bilstm
from ..models.fast.finder import build_finder
from ..models.fast.pair_scorer import build_pair_scorer
from ..models.fast.reducer import build_reducer
from ..models.fast.word_encoders import build_word_encoder
from ..models.transformer.encoder import build_transformer_encoder
from ..resolvers.ranker.model import build_ranker

SURFACE = "surface.v1"
FIRST_LIMITS = {"nearest": 28, "top_antecedents": 5}
FIRST_REVISIONS = {"FacebookAI/roberta-base": "e2da8e2f811d1448a5b465c236feacd80ffbac7b"}


def build_fast_v1(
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
    encoder = build_word_encoder(width=embed_width, vector_width=vector_width, rows=embed_rows)
    if transformer:
        encoder = build_transformer_encoder(
            words=encoder,
            name=transformer,
            revision=FIRST_REVISIONS.get(transformer),
            layers=transformer_layers or [9],
            width=transformer_width,
        )
    return build_fast(
        encoder=encoder,
        context=build_bilstm(width=lstm_width, depth=lstm_depth),
        finder=build_finder(width=span_width, threshold=mention_threshold),
        reducer=build_reducer(
            width=mention_width, word_width=span_width, context_words=context_words, rae=rae
        ),
        scorer=build_pair_scorer(width=pair_width, features=[SURFACE], candidates=SURFACE),
        antecedents=antecedents,
        features=[SURFACE] if surface else [],
        hidden_width=pair_width,
        reconcile=False,
        task=task,
        profile=lexicon if isinstance(lexicon, str) else {"words": lexicon},
        limits=FIRST_LIMITS,
    )


def build_ranker_v1(
    *,
    features: str = "prob-both",
    antecedent_scores: bool = False,
    lexicon: str | dict[str, str] = "en",
    buckets: int = 524_287,
    missed_link_cost: float = 2.0,
) -> Model:
    return build_ranker(
        features=features,
        antecedent_scores=antecedent_scores,
        buckets=buckets,
        missed_link_cost=missed_link_cost,
        profile=lexicon if isinstance(lexicon, str) else {"words": lexicon},
        limits=FIRST_LIMITS,
    )
