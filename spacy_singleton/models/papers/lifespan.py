"""Logistic regression after Recasens, de Marneffe and Potts, which Haagsma compares against."""

from thinc.api import Model

from ...analysis.matches import Matches
from ...features.of_syntax import lifespan_features
from ...layers.basics import Backprop, composite
from ...layers.hashed_table import HashedTable
from ..interface import Batch, Gradients, Scores, registered


@registered("spacy-singleton.Lifespan.v1")
def build_lifespan(
    *, task: str = "both", lexicon: str | dict[str, str] = "en", rows: int = 65521
) -> Model[Batch, Scores]:
    return composite("lifespan", forward, {"weights": HashedTable("lifespan", nO=2, rows=rows)})


def forward(model: Model, batch: Batch, is_train: bool) -> tuple[Scores, Backprop]:
    features = lifespan_features(Matches(batch.words, batch.given))
    logits, backprop_weights = model.get_ref("weights")(features, is_train)

    def backprop(gradients: Gradients) -> None:
        backprop_weights(gradients.logits)

    return Scores(batch.given, logits), backprop
