"""What every reader gets right: gender, speakers, names and markup."""

import itertools
import re
import textwrap

import pytest
import spacy
from spacy.tokens import Span

from spacy_singleton.analysis.analysis import Analysis
from spacy_singleton.annotations.clusters import get_clusters
from spacy_singleton.evaluation.metrics import score
from spacy_singleton.lang.profile import get_profile
from spacy_singleton.mentions.spans import from_tokens
from spacy_singleton.text.tokenizer import split_marks
from spacy_singleton.text.words import Words

from ..helpers import DATA, cluster_texts, parse, partition, results

BLANK = spacy.blank("en")
LONG = (DATA / "long.txt").read_text(encoding="utf-8")
FIRST_SENTENCES = [
    "{1 John} called {2 Mary}. {2 She} was at home.",
    "{1 My mother} called {2 my father}. {2 He} was driving {1 her} car.",
    "{1 Mr. Smith} met {2 Mrs. Smith} at noon. {2 Mrs. Smith} was late. {1 Mr. Smith} was angry.",
    "{1 The red car} stopped at the light. {2 The blue car} drove on.",
    "{1 Ana}: {1 I} am late.\n{2 Bo}: {2 I} am early.",
    '"{1 I} am hungry," said {1 Jack}. "{2 I} am not," said {2 Lucy}.',
    "{1 Richard}, can {1 you} call the bank? {2 I} need the balance.",
    "{1 The cooks} sharpened {2 {1 their} knives} before using {2 them}.",
    "We left {1 the cabin} early because {2 it} was raining.",
    "{1 Nvidia} said on {2 Tuesday} that {1 it} would buy {3 Lumen}.",
    "{1 Hugo Brandt} moved to {2 Vienna}.[1] {2 Vienna} gave {1 him} a pension.[2]",
    "{1 My sister} has {2 a dog}. {1 She} loves {2 him}.",
    "{1 A fisherman} came in. We talked for a while. {1 The fisherman} left.",
    "{1 Olumide} called {2 Mary}. {2 She} was at home.",
    "{1 Xi Jinping} met {2 Angela Merkel}. {2 She} praised {1 him}.",
    "{1 Peter} called {2 Mark}. In {2 his} new book, {2 Mark} praises the city.",
    "{1 Apple} released {2 a new phone}. {1 They} said {2 it} would ship in May.",
    "We use {1 Python} for the backend. {1 It} is easy to read.",
    "{1 The CEO of {2 Nike}, John Donahoe}, resigned. {1 He} had led {2 the company} since 2020.",
    "{1 Tom} met {2 Anna}. {3 They} had lunch.",
    "{1 The cat} sat on {2 the mat}. {1 It} was tired.",
    "{1 A woman} bought {2 a hat}. Later {1 the woman} returned {2 the hat}.",
]


@pytest.mark.parametrize("marked", FIRST_SENTENCES)
def test_the_first_sentences_that_a_user_types(splitting, marked):
    text, marks = parse(marked)
    doc = splitting(text)
    spans = {mark: doc.char_span(*mark) for mark in marks}
    assert partition({m: span._.coref_entity or m for m, span in spans.items()}) == partition(marks)
    for mark, span in spans.items():
        is_coreferent = list(marks.values()).count(marks[mark]) > 1
        prob = span._.singleton_prob
        is_called_coreferent = prob is not None and prob < 0.5  # One that is missed is not.
        assert is_called_coreferent == is_coreferent, span


def test_a_word_is_seen_inside_a_glued_token(resolver):
    doc = resolver("Hugo Brandt moved to Vienna.[1] Vienna gave him a pension.[2]")
    assert cluster_texts(doc) == [["Hugo Brandt", "him"], ["Vienna.[1", "Vienna"]]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("in Vienna.[1] So", "in Vienna . [1] So"),
        ("see [Ana Salas](https://a.org/b_c).", "see [ Ana Salas ](https://a.org/b_c) ."),
        ("so am I. Run `x`.", "so am I . Run ` x ` ."),
    ],
)
def test_the_tokenizer_callback_and_its_saving(text, words):
    nlp = split_marks(spacy.blank("en"))
    for each in (nlp, spacy.blank("en").from_bytes(nlp.to_bytes())):
        assert [token.text for token in each(text)] == words.split()


def seen(text):
    words = Words([BLANK(text)], get_profile("en"))
    bounds = [*words.sentence_starts.tolist(), len(words)]
    return [" ".join(words.spelt(start, end)) for start, end in itertools.pairwise(bounds)]


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        (
            "# The Old Mill\n- Big wheels\n- small ones",
            ["The Old Mill", "Big wheels", "small ones"],
        ),
        (
            "Use **the tool** by [Ana](http://a.b/c).[2] It works",
            ["Use the tool by Ana .", "It works"],
        ),
        ("Run\n```\nit: she\n```\nThen stop", ["Run", "Then stop"]),
        ("[![a](http://a.b/c.svg)](http://a.b) 2 * 3 * 4", ["2 * 3 * 4"]),
        (
            "Our new plan\nThe council met on a wet morning in the old hall.",
            ["Our new plan", "The council met on a wet morning in the old hall ."],
        ),
        (
            "The council met on a wet morning in\nLeeds, and then it went home to bed.",
            ["The council met on a wet morning in Leeds , and then it went home to bed ."],
        ),
        ('Ana said;--"Go home."', ['Ana said ; -- " Go home . "']),
        ("[09:01] Ana: hi\n[09:02] Bo: so am I.", ["Ana :", "hi", "Bo :", "so am I ."]),
    ],
)
def test_markup_is_hidden_and_layout_ends_sentences(text, sentences):
    assert seen(text) == sentences


def test_no_mention_crosses_a_heading_or_an_item(nlp):
    doc = nlp("## Release Notes\n- Faster Search\n- New Themes\n\n1. The Editor\n2. The Viewer")
    assert len(doc.spans["mentions"]) >= 4
    assert not any(re.search(r"[\n#]|^-", span.text) for span in doc.spans["mentions"])


def test_wrapping_keeps_the_mentions_and_labels(nlp):
    wrapped = "\n\n".join(textwrap.fill(part, 72) for part in LONG.split("\n\n"))
    assert results(nlp(wrapped))[0] == results(nlp(LONG))[0]


def known_entities(marked):
    """What the rules alone make of the marked mentions."""
    text, marks = parse(marked)
    doc = BLANK(text)
    words, spans = Words([doc], get_profile("en")), [doc.char_span(*mark) for mark in marks]
    mentions, rows = from_tokens(words, [[(span.start, span.end, -1) for span in spans]])
    entity = Analysis(words, mentions).identities.root[rows]
    return partition(dict(zip(marks, entity.tolist()))), partition(marks)


@pytest.mark.parametrize(
    "marked",
    [
        "{1 Ida Berg} met {2 Tom Berg}. {2 Mr. Berg} thanked {1 Ms. Berg}, and {1 Ida} left.",
        "{1 Mrs. Lucas} has a daughter. {2 Charlotte Lucas}, or {2 Miss Lucas}, sings.",
        "{1 Elizabeth Dunn} waved. {1 Lizzy} ran to {2 Jane Dunn} and {3 Mrs. John Dunn}, not {4 John Dunn}.",
        "{1 The World Sailing Club} met. {1 The WSC} voted, and {2 the WHO} did not.",
        '{1 Acme Tools Ltd.} (the "Supplier") sells. {1 The Supplier} ships, and {1 Acme} bills.',
        '{1 Jo Reed} (the "Landlord") lets a flat. {1 The Landlord} pays.',
        "{1 The Bank of Japan} wrote to {2 the Bank of Spain}.",
        '"{1 I} see {2 you}," said {1 Tom}.\n\n"{2 I} hid," said {2 Ida}.\n\n"{1 I} know."',
        '{1 Ida} told {2 Tom}, "{1 I} trust {2 you}."',
        '"Have {2 you} seen {1 my} hat?" {1 Ida} asked {2 Tom}.',
        '"{1 I} give up." {1 Ida} said.',
        'Tom: {1 I} have no cat.\nMia: {1 You} wrote "{1 I} have no cat". Well, {2 I} have three.',
        '"{1 I} give up." {1 Ida} sat down.',
        '"{1 I} am back," said {1 Ida}. Then, more softly: "{1 I} lost."',
        '{1 Ann Hale} said: "{1 I} agree." {2 Tom Reed} said that all was well.',
        '{1 Ida} asked, "Am {1 I} late?" {2 Tom} said no.',
        '{1 Ida} stood up. "{1 I} resign." {2 Tom} said nothing.',
        '"{1 I} won," said {1 Ida}. "{1 I} always do." {2 Tom} said, "{2 I} know."',
        "{1 Nurse}: Do {2 you} smoke?\n{2 Visitor}: {2 I} did.\n{1 Nurse}: {1 I} see.",
        "Dear {1 Dr. Voss},\n\n{2 I} thank {1 you}.\n\nWith gratitude,\n{2 Ida Berg}",
        "Thanks, {1 Ida}. {1 You} saved {2 me}.",
    ],
)
def test_what_names_and_speakers_tell(marked):
    found, expected = known_entities(marked)
    assert found == expected


def test_a_namesake_is_a_singleton_and_a_label_is_not(nlp):
    assert dict(results(nlp("Ida Berg met Tom Berg."))[0]) == {
        "Ida Berg": "SINGLETON",
        "Tom Berg": "SINGLETON",
    }
    assert dict(results(nlp("Ida: I won.\nTom: I lost."))[0])["Tom"] == "COREFERENT"


def test_the_text_can_overrule_a_names_gender(resolver):
    assert cluster_texts(resolver("Mr. Kim lost his keys.")) == [["Mr. Kim", "his"]]
    assert cluster_texts(resolver("Andrea lost his keys.")) == [["Andrea", "his"]]


def test_the_users_speakers(resolver):
    doc = resolver.make_doc("I baked. I cooked. I ate. I slept.")
    doc.user_data["speakers"] = [speaker for speaker in "abab" for _ in range(3)]
    assert get_clusters(resolver(doc)) == [[(0, 1), (6, 7)], [(3, 4), (9, 10)]]


@pytest.mark.parametrize("field", ["kb_id", "span_id"])
def test_equal_ids_join_and_different_ones_never_do(resolver, field):
    doc = resolver.make_doc("Twain visited Paris. Later Clemens saw Paris.")
    doc.ents = [Span(doc, i, i + 1, "NAME", **{field: q}) for i, q in zip((0, 2, 5, 7), "abac")]
    assert cluster_texts(resolver(doc)) == [["Twain", "Clemens"]]
    assert doc[5:6]._.singleton_prob < 0.5


def test_a_name_is_one_entity_however_far_apart(resolver):
    doc = resolver(
        "Edith Marlow arrived. " + "The rain fell on a roof. " * 2000 + "Then Edith left."
    )
    assert doc[0]._.coref_entity == doc[-3]._.coref_entity is not None
    assert doc[-3:-2]._.singleton_prob < 0.5


@pytest.mark.parametrize("marked", [FIRST_SENTENCES[n] for n in (0, 1, 2, 3, 4, 5, 6)])
def test_the_sieve_shares_the_attributes_and_the_speakers(host, nlp, marked):
    text, marks = parse(marked)
    doc = nlp.get_pipe("singleton_detector")(host(text))
    spacy.blank("en").add_pipe("coref_sieve", config={"filter": None})(doc)
    assert partition({m: doc.char_span(*m)._.coref_entity or m for m in marks}) == partition(marks)


@pytest.mark.parametrize(("model", "least"), [("en_fast", 0.935), ("en_accurate", 0.935)])
def test_the_shipped_models_do_not_get_worse(model, least):
    """The sample is model-written and model-labelled. Raise `least` when the models gain."""
    if model == "en_accurate":
        pytest.importorskip("transformers", reason="needs the transformers extra")
    nlp = spacy.blank("en")
    nlp.add_pipe("singleton_detector", config={"pretrained": model})
    nlp.add_pipe("coref_ranker")
    pairs = []
    for sample in (DATA / "labelled-sample.txt").read_text(encoding="utf-8").split("\n=\n"):
        text, marks = parse(sample)
        found = [
            [(m.start_char, m.end_char) for m in e.mentions] for e in nlp(text)._.coref_entities
        ]
        pairs.append((partition(marks), found))
    assert score(pairs, singletons=False)["conll"] >= least


@pytest.mark.parametrize(
    ("text", "apart"),
    [
        ("I came to the studio in May and edited his film.", [("his", "I")]),
        ("My aunt gave me a coat and I thanked her.", [("her", "I")]),
        ('"I won," was his answer.', []),
        ("I cannot come said her note", []),
        ("I am the man who lost his hat.", []),
        ("I left. His dog barked.", []),
        ("His dog and I left.", []),
    ],
)
def test_nobody_is_both_i_and_him_in_one_clause(text, apart):
    doc = BLANK(text)
    pronouns = [t for t in doc if t.lower_ in ("i", "me", "my", "his", "her")]
    words = Words([doc], get_profile("en"))
    mentions, _ = from_tokens(words, [[(t.i, t.i + 1, t.i) for t in pronouns]])
    pairs = Analysis(words, mentions).identities.apart
    assert [(pronouns[later].text, pronouns[earlier].text) for later, earlier in pairs] == apart


@pytest.mark.parametrize(
    ("text", "apart"),
    [("They say it works", [(1, 0)]), ("They left. Then it closed", []), ("It says they work", [])],
)
def test_an_it_right_after_a_they_is_something_else(text, apart):
    doc = BLANK(text)
    words = Words([doc], get_profile("en"))
    pronouns = [(token.i, token.i + 1, -1) for token in doc if token.lower_ in ("it", "they")]
    mentions, _ = from_tokens(words, [pronouns])
    assert Analysis(words, mentions).identities.apart == apart
