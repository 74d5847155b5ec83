"""Who "I" and "you" are, in text as programs lay it out. The cases are model-written."""

import itertools
import re
import string
from collections import Counter

import pytest

from spacy_singleton.analysis import people
from spacy_singleton.analysis.names import Name
from spacy_singleton.lang.profile import get_profile

from ..helpers import assert_same, cluster_texts, parse, partition

MAIL = [
    "{1 Tom Reed} wrote:\n> {1 I} lost the key. Have {2 you} got it?\n\n{2 I} gave it to {1 you}.\n\n{2 Ann}",
    "{2 I} agree with {1 you}.\n\nOn Fri, 3 May 2024 at 10:02, {1 Olu Adeyo} <olu@a.org>\nwrote:\n\n> {1 I} vote no.",
    "Am 03.05.24 um 10:02 schrieb {1 Tom Reed}:\n> {1 I} vote no.\n\n{2 I} do not.",
    "{1 Tom Reed} <tom@a.org> writes:\n\n> {2 Ida Berg} <ida@a.org> writes:\n>> {2 I} fixed it.\n> {1 I} doubt that {2 you} did.\n\n{3 I} tested it for {1 you}.",
    "On 3 May 2024, tom@a.org wrote:\n> {1 I} am out.\n\n{2 I} am in.\n\n> {1 I} am sorry.\n\n{2 I} am not.",
    "From: {1 Reed, Tom} <t@a.org>\nSent: 3 May 2024 10:02\nTo: {2 Berg, Ida} <i@a.org>\nSubject: RE: Keys\n\n{1 I} told {2 you}.\n\n________________________________\nFrom: {2 Berg, Ida}\nSent: 2 May 2024 09:00\nTo: {1 Reed, Tom}\nSubject: Keys\n\n{2 I} never heard from {1 you}.",
    "Hi {1 Lena},\n\n{2 I} thought {1 you} should see this.\n\n{2 Tom}\n\nBegin forwarded message:\n\n> From: {3 Ida Berg} <i@a.org>\n> Subject: Rent\n> Date: 3 May 2024 at 10:02:11 BST\n> To: {2 Tom Reed} <t@a.org>\n>\n> {3 I} am raising {2 your} rent.",
    "From: tom at a.org ({1 Tom Reed})\nDate: Fri, 3 May 2024 10:02:11 +0200\nSubject: [dev] Keys\n\nQuoting {2 Ida Berg} (2024-05-02 09:00:00)\n> {2 I} lost them.\n\n{1 I} have {2 your} spare.\n\n- {1 Tom}",
    "From: {1 Kit Noon}\n\nDone.\n\n{2 Ida Berg} wrote:\n> {2 I} think {1 you} forgot.",
    "{1 I} thought {2 you} should see this.\n\nBegin forwarded message:\n\n> From: {3 Ida Berg} <i@a.org>\n>\n> {3 I} am raising the rent.",
    "From: {1 Tom Reed}\n\nHave {2 you} seen it?\n\n{1 Tom Reed} wrote:\n> {1 I} sent the plan.",
    "Hello {1 Wanjiru},\n\n{2 I} have sent {1 you} the plans.\n\n{2 Oksana Hrytsenko}\nHead of Works, Mill Ltd",
    "Hi {1 Jo},\n\n{2 I} have sent {1 you} the files.\n\n-- \n{2 Mara Holt}\nHolt Design",
]
ADDRESSED = [
    "{1 Tom}: Sales are up.\n{2 Ann}: {3 Raj}, can {3 you} send the slides?\n{3 Raj}: {3 I} will.",
    "{1 Tom}: Sales are up.\n{2 Ann}: Can {3 you} send the slides? {2 I} need them today, {3 Raj}.\n{3 Raj}: {3 I} will.",
    "{1 Tom}: {1 I} am done.\n{2 Ann}: {1 Tom}, {1 you} may go. {3 Olumide}, {3 you} are next.\n{3 Olumide}: {3 I} am ready.",
    "{1 Ida}: {1 I} am here.\n{2 Tom}: So am {2 I}.\n{3 Lena}: Over to {1 Ida}. What did {1 you} find?",
    "{1 Tom}: Hello.\n{2 Ida}: {2 I} am new.\n{3 Lena}: {1 Tom} is {2 your} boss.",
    "<{1 wren}> {1 I} broke the build\n<{2 kit}> {2 I} saw\n<{3 moss}> {1 wren}: can {1 you} revert it?",
    "{1 Ida Berg}  10:02 AM\n{1 I} pushed it.\n\n{2 Tom Reed}  10:03 AM\nGood.\n\n{3 Lena Marsh}  10:04 AM\n{1 @Ida} did {1 you} tag it?",
]
TRANSCRIPTS = [
    "WEBVTT\n\n1\n00:00:01.000 --> 00:00:03.000\n<v {1 Ida Berg}>{1 I} can hear {2 you}.</v>\n\n2\n00:00:03.500 --> 00:00:05.000\n<v {2 Tom Reed}>{2 I} am muted.</v>",
    "1\n00:00:01,000 --> 00:00:03,000\n{1 Ida Berg}: {1 I} can start.\n\n2\n00:00:03,500 --> 00:00:05,000\n{2 Tom Reed}: {2 I} cannot.",
    "0:0:1.20 --> 0:0:3.10\n{1 Ida Berg}\n{1 I} can start.\n\n0:0:3.50 --> 0:0:5.0\n{2 Tom Reed}\n{2 I} cannot.",
    "{1 Speaker 1}  0:01\n{1 I} sell boats.\n\n{2 Speaker 2}  0:09\n{2 I} buy them from {1 you}.\n\n{1 Speaker 1}  1:02:11\n{1 I} know.",
    "{1 ida.berg}\n  9:02 AM\n{1 I} am late\n{2 tom}\n  9:03 AM\n{2 I} am not",
    "{1 Ida} — Today at 9:02 PM\n{1 I} am late\n{2 Tom} — Today at 9:03 PM\n{2 I} am not",
    "[03/05/2024, 10:02:11] {1 Ida}: {1 I} am late\n[03/05/2024, 10:03:00] {2 Mum}: {2 I} will wait for {1 you}",
    "5/3/24, 10:02\u202fAM - {1 Ida Berg}: {1 I} am late\n5/3/24, 10:03\u202fAM - {2 Tom}: {2 I} am not",
    "[10:02] <@{1 wren}> {1 I} am late\n[10:03] < {2 kit_}> {2 I} am not",
    "{1 MR. HALE}: {1 I} object.\n{2 THE COURT}: {2 I} heard {1 you}.\n{1 MR. HALE}: Then {1 I} rest.",
    "Q. Did {1 you} see the car?\nA. {1 I} did.\nQ. {2 I} want {1 you} to describe it.\nA. {1 I} cannot.",
    "BY {1 MS. REED}:\nQ. {1 I} have one question. Do {2 you} drive?\nA. {2 I} do.",
    "{1 Émile}: {1 I} am late.\n{2 Åsa}: {2 I} am early.",
    "{1 IDA BERG}, HOST: {1 I} have a guest.\n{2 TOM REED}: {2 I} am glad to come.\n{1 BERG}: {1 I} thank {2 you}.",
    "{1 Ida Berg} (00:01):\n{1 I} can start.\n\n{2 Tom Reed} (00:09):\n{2 I} cannot.",
]
INTRODUCTIONS = [
    "{1 I}, {1 Ada Okafor}, agree to these terms.",
    "{1 I}, {1 Dr. Sam Reyes}, have examined {2 Joan Pike} in {1 my} surgery.",
    "{1 Agent}: How can {1 I} help?\n{2 Customer}: {2 My} name is {2 Dana Wolfe}, and {2 I} lost a card.",
    "{1 Speaker 1}: Hello, this is {1 Olumide Ade} from the bank.\n{2 Speaker 2}: Hi, {2 I}'m {2 Ida}.\n{1 Speaker 1}: {1 I} have news.",
    "{1 Ida}: {1 I} am {2 Tom's} sister.\n{3 Lena}: {3 I} know. This is {4 Robert Hale}.",
    "Good morning, this is {1 Lena Marsh}. The van is ready, and {1 I} can bring it at two.",
    "{1 My} name is {1 Dana Wolfe} and {1 I} keep bees.",
]
STORIES = [
    '{1 I} knocked. "{2 I} am busy, {1 Weller}," said {2 Dr. Crane}.\n\n"{1 I} can wait," {1 I} said.\n\n{2 He} sighed, and {1 I} sat down.',
    '{1 I} was late. "{1 Lena}, {2 I} told {1 you} to hurry," said {2 Tom}. {1 I} shrugged.',
    '"{1 I} can wait," {1 I} said.\n\n"{2 I} am busy, {1 Weller}," said {2 Dr. Crane}.',
    '{1 Ida Berg} opened the door.\n\n"{1 I} am home."',
    '"{1 I} am cold."\n\n"Take {2 my} coat, {1 Tom}," said {2 Ida}.',
    "« {1 I} am leaving », said {1 Ida}. « {2 I} am not », said {2 Tom}.",
    "„{1 I} am leaving“, said {1 Ida}.\n»{2 I} am not«, said {2 Tom}.",
    "—{1 I} am leaving, said {1 Ida}. {1 I} am tired.\n—{2 I} am not, {2 Tom} said.\n—Then {1 I} go alone.",
    "— {1 I} am leaving — said {1 Ida} —. Are {2 you}?\n\n— {2 I} am not — said {2 Tom}.",
]
NAMES = [
    "{1 King Oswald} opened the fair, and {2 Mayor Oswald Finch} gave a speech.",
    "We spoke to {1 Carl Dunn - Rivera's former manager}. {2 Rivera} declined, but {1 Dunn} talked.",
    "{1 Clara Hale Brooks} spoke first. Nobody answered {1 Mrs Hale Brooks}.",
    "{1 BlueRiver} raised its prices. Customers left {1 Blue River} in May.",
    "{1 Ida DeVries} owns the mill. Nobody has met {1 De Vries}.",
    "{1 José} came late. Nobody had told {1 Jose} the time.",
    "She saw {1 a grey cat} on a wall. Later {1 the gray cat} ran off.",
    "He bought {1 a little boat}. In May {1 the small boat} sank.",
]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"], ids=["lf", "crlf"])
@pytest.mark.parametrize(
    "marked", [*MAIL, *ADDRESSED, *TRANSCRIPTS, *INTRODUCTIONS, *STORIES, *NAMES]
)
def test_who_is_who(splitting, marked, line_end):
    text, marks = parse(marked.replace("\n", line_end))
    doc = splitting(text)
    spans = {mark: doc.char_span(*mark, alignment_mode="expand") for mark in marks}
    found = partition({mark: span._.coref_entity or mark for mark, span in spans.items()})
    assert found == partition(marks), [entity.mentions for entity in doc._.coref_entities]


def assert_same_as_alone(nlp, texts):
    for doc in nlp.pipe(texts):
        alone = nlp(doc.text)
        assert_same(doc, alone)
        assert cluster_texts(doc) == cluster_texts(alone)


def test_a_text_has_the_same_voices_in_any_batch(splitting):
    texts = [parse(marked)[0] for marked in (*MAIL, *TRANSCRIPTS, *INTRODUCTIONS, *STORIES)]
    texts += [
        'I sat. "Go," said Tom. I went.',
        "Olu Adeyo ran. Adeyo won. My name is",
        "Ida. I am.",
    ]
    assert_same_as_alone(splitting, texts)


@pytest.mark.parametrize(
    "text",
    [
        "Hello Wanjiru,\n\nI have sent you the plans.",
        "Good morning, Ms. Carver. Your room is ready.",
        'It binds Harbour Ltd (the "Landlord") and Joan. The Landlord signs.',
        '"Will you ring me?" said Ida Berg. Doctor Voss nodded, and I left.',
        'Bo said: "I will go." Ana said . She left.',
        "Two unrelated men bear the same name, as Tom Hale is a cook and Tom Hale is a judge.",
    ],
)
def test_nothing_reaches_from_one_doc_into_the_next(splitting, text):
    gaps = re.finditer(r"\s+", text)
    halves = [half for gap in gaps for half in (text[: gap.start()], text[gap.end() :])]
    assert_same_as_alone(splitting, halves)


@pytest.mark.parametrize(
    "text",
    [
        'Tom Reed was upset. "He never rang, and I waited," Reed said.',
        'Ida Berg rose. "I think that she is right," Berg said.',
    ],
)
def test_a_third_person_in_a_quotation_is_not_its_speaker(splitting, text):
    (speaker,) = cluster_texts(splitting(text))
    assert "I" in speaker and not {"He", "she"} & set(speaker)


def test_time_stamps_are_no_mentions(splitting):
    for marked in TRANSCRIPTS:
        doc = splitting(parse(marked)[0])
        spans = doc.spans["mentions"]
        assert spans and not [span for span in spans if re.search(r"\d[:/]\d|AM", span.text)]


@pytest.mark.parametrize(
    "text",
    [
        "A. Bring a coat.\nB. Bring a hat.",
        "Doors  7:30\nThe band plays later.",
        "Darwin wrote:\nI was wrong.",
        "<b> bold </b>",
    ],
)
def test_what_only_looks_like_a_speaker(splitting, text):
    assert (
        not splitting.get_pipe("singleton_detector").words_of([splitting.make_doc(text)]).named_cues
    )


def test_namesakes_are_found_by_an_index(monkeypatch):
    """Each of thousands of Smiths was once compared with all the others."""
    firsts = ["".join(letters) for letters in itertools.product(string.ascii_lowercase, repeat=2)]
    reads = []

    class Counted(people.Person):
        def __getattribute__(self, name):
            reads.append(name)
            return super().__getattribute__(name)

    monkeypatch.setattr(people, "Person", Counted)
    names = Counter(Name((first, "smith"), "dr", may_be_person=True) for first in firsts)
    cast = people.Cast(names, get_profile("en"), True, set())
    assert len(reads) < 100 * len(names)
    assert len(set(cast.people.values())) == len(names)
