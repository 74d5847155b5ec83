import numpy as np
import pytest
import spacy

from spacy_singleton.lang.profile import get_profile
from spacy_singleton.mentions.paired_marks import with_closing_marks
from spacy_singleton.mentions.spans import Mentions
from spacy_singleton.text.words import Words


def closed(texts, spans, profile="neutral"):
    nlp = spacy.blank("xx")
    words = Words([nlp(text) for text in texts], get_profile(profile))
    starts, ends = np.array(spans).T
    mentions = with_closing_marks(words, Mentions(starts, ends, starts))
    return [" ".join(words.spelt(*span)) for span in zip(mentions.starts, mentions.ends)]


@pytest.mark.parametrize(
    ("text", "span", "expected"),
    [
        ("Per Olsen (Frp) kom.", (0, 4), "Per Olsen ( Frp )"),
        ("Per Olsen (Frp) kom.", (3, 4), "Frp"),
        ("el libro «La casa (azul)»", (0, 7), 'el libro " La casa ( azul ) "'),
        ('"Leí el libro", dijo.', (2, 4), "el libro"),
        ("(el libro [nuevo])", (1, 5), "el libro [ nuevo ]"),
    ],
)
def test_a_mention_takes_the_marks_that_it_opened_and_no_others(text, span, expected):
    assert closed([text], [span]) == [expected]


def test_mentions_stay_distinct_and_within_their_doc():
    assert closed(["Olsen (Frp) kom"], [(0, 3), (0, 4)]) == ["Olsen ( Frp", "Olsen ( Frp )"]
    assert closed(["Olsen (Frp", ") kom"], [(0, 3)]) == ["Olsen ( Frp"]


def test_a_profile_without_the_rule_keeps_its_spans():
    assert closed(["Olsen (Frp) came"], [(0, 3)], "en-2") == ["Olsen ( Frp"]
