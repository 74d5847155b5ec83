"""What is taken from CRAFT, GICoref and model-based-coref."""

import spacy

from scripts.data.linked_texts import as_labelled
from scripts.data.pronoun_corpora import read_pronoun_corpora
from spacy_singleton.annotations.probabilities import GOLD_KEY

from ..helpers import cluster_texts
from .tiny_sources import write_pronoun_corpora


def test_only_open_texts_and_plain_links_are_taken(tmp_path):
    folders = write_pronoun_corpora(tmp_path).values()
    craft, gicoref, grounded = map(as_labelled, read_pronoun_corpora(spacy.blank("en"), *folders))
    assert craft.text == "The gene has two exons, and it is long."
    assert cluster_texts(craft) == [["The gene", "it"]]
    assert (gicoref.text.strip(), cluster_texts(gicoref)) == (
        "Kit sold their bike.",
        [["Kit", "their"]],
    )
    assert grounded.text.endswith("meeting.")
    assert cluster_texts(grounded) == [["Ida Berg", "She"]]
    assert [span.text for span in grounded.spans[GOLD_KEY]] == ["Ida Berg", "Tom Voss", "She"]
