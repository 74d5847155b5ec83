import numpy as np
import pytest
import spacy

from spacy_singleton.lang.profile import get_profile
from spacy_singleton.mentions.paired_marks import with_closing_marks, with_quoted_titles
from spacy_singleton.mentions.spans import Mentions
from spacy_singleton.text.words import Words


def closed(texts, spans, profile="neutral", widen=with_closing_marks):
    nlp = spacy.blank("xx")
    words = Words([nlp(text) for text in texts], get_profile(profile))
    starts, ends = np.array(spans).T
    mentions = widen(words, Mentions(starts, ends, starts))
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


@pytest.mark.parametrize(
    ("text", "spans", "expected"),
    [
        ("Hun leste «Sult» i går", [(3, 4)], ['" Sult "']),
        ("« Sult » som kom", [(1, 2), (1, 5)], ['" Sult "', '" Sult " som kom']),
        ("«Jeg går» sa hun", [(1, 2)], ["Jeg"]),
        ("«Min kamp» er lang", [(1, 2), (1, 3)], ["Min", "Min kamp"]),
        ("«Sult» og «Pan»", [(3, 4)], ["og"]),
        ("«Sult» er kort", [(0, 3), (1, 2)], ['" Sult "', "Sult"]),
        ("«Sult» er kort", [(1, 2), (1, 3)], ["Sult", 'Sult "']),
    ],
)
def test_a_norwegian_title_has_its_marks_and_mentions_keep_their_order(text, spans, expected):
    assert closed([text], spans, "nb", with_quoted_titles) == expected


def test_elsewhere_a_title_stays_bare():
    assert closed(["Leyó «Niebla» ayer"], [(2, 3)], "es", with_quoted_titles) == ["Niebla"]
