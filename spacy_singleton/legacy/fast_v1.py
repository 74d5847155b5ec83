"""`Fast.v1`: the flat settings of the first release, turned into today's parts."""

from thinc.api import Model

from ..models.fast.architecture import build_fast
from ..models.fast.context import build_bilstm
from ..models.fast.finder import build_finder
from ..models.fast.judge import build_pair_scorer
from ..models.fast.reducer import build_reducer
from ..models.fast.word_encoders import build_word_encoder
from ..models.first_release import ENCODER_REVISIONS
from ..models.interface import Batch, Scores, architecture
from ..models.transformer.encoder import build_transformer_encoder

FEATURES = "surface.v1"


@architecture("spacy-singleton.Fast.v1")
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
) -> Model[Batch, Scores]:
    encoder = build_word_encoder(width=embed_width, vector_width=vector_width, rows=embed_rows)
    if transformer:
        encoder = build_transformer_encoder(
            words=encoder,
            name=transformer,
            revision=ENCODER_REVISIONS.get(transformer),
            layers=transformer_layers or [9],
            width=transformer_width,
        )
    return build_fast(
        encoder=encoder,
        context=build_bilstm(width=lstm_width, depth=lstm_depth),
        finder=build_finder(width=span_width, threshold=mention_threshold, left=20, right=44),
        reducer=build_reducer(
            width=mention_width, word_width=span_width, context_words=context_words, rae=rae
        ),
        scorer=build_pair_scorer(width=pair_width, features=[FEATURES], candidates=FEATURES),
        antecedents=antecedents,
        features=[FEATURES] if surface else [],
        hidden_width=pair_width,
        reconcile=False,
        profile={},
    )
