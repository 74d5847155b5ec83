"""Chat exports, reply headers and tags, as programs write them. The cases are model-written."""

import json

import pytest
import spacy

from spacy_singleton.lang.profile import get_profile
from spacy_singleton.text.layout import read_layout
from spacy_singleton.text.words import Words

from ..helpers import DATA, cluster_texts

ENGLISH = get_profile("en")
CHATS = json.loads((DATA / "fault-cases/chats.json").read_bytes())
FRAMES = [
    "4/7/21, 2:1{n} p.m. - {name}: {text}",
    "04-07-2021, 02.1{n} PM - {name}: {text}",
    "14.07.21 20.1{n}.05: {name}: {text}",
    "14.7.2021 klo 20.1{n}.05 - {name}: {text}",
    "14. 7. 2021. 20:1{n}:05 {name}: {text}",
    "14.07.21, 2:1{n} nachm. - {name}: {text}",
    "14/07/2021 à 20h1{n} - {name}\u00a0: {text}",
    "\u200e[4/7/21 2:1{n}:00 p.\u00a0m.] ~\u202f{name}: {text}",
    "[07/2021/14, 20:1{n}:05] {name}: {text}",
    "[2021/7/14 下午2:1{n}:05] {name}: {text}",
    "2021년 7월 14일 오후 2:1{n}, {name} : {text}",
    "Jul 14, 2021 at 2:1{n} PM | {name}: {text}",
    "[2021-07-14T20:1{n}:05Z] {name}: {text}",
    "20:1{n}:05 Von {name} an Alle:\n\t{text}",
    "20:1{n}:05\t From  {name}  to  Raj Patel(Direct Message) : {text}",
    "20:1{n}\t{name}\t{text}",
    "[14-Jul-21 08:1{n} PM] {name}\n{text}\n",
    "{name}, [14.07.2021 20:1{n}]\n{text}\n",
    "{name} — Heute um 20:1{n} Uhr\n{text}",
    "{name} (14 July 2021, 20:1{n}): {text}",
    "From {name} to Everyone:  08:1{n} PM\n{text}",
    "{name}\n:palm_tree:  8:1{n} PM\n{text}\n",
    "{name}   0:0{n}\n{text}\n",
    "{name}\nJul 14, 2021, 8:1{n} PM\n{text}\n",
    "[{name}] [오후 2:1{n}] {text}",
    "[{name}] {text}",
    "{name}> {text}",
    "{name}: {text}",
]
NAMES = [
    ("Ana Diaz", "Raj", ""),
    ("Ana", "Raj", " ❤️"),
    ("Diaz, Ana", "Diaz, Raj", ""),
    ("Ana Diaz", "Raj Patel", " (she/her)"),
]
HEADERS = [
    " On Friday, May 3, 2024 at 10:02:11 AM GMT+2, Ana Diaz <ana@a.org> wrote:  \n\n ",
    "   On Friday, 3 May 2024, 10:02:11 am GMT-03:00, Ana Diaz <ana1@a.org> wrote: \n\n",
    "--- On Fri, 5/3/24, Ana Diaz <ana@a.org> wrote:\n\n",
    "Am Freitag, 3. Mai 2024 um 10:02:11 MESZ hat Ana Diaz <a@a.org> Folgendes geschrieben:\n\n",
    "Le vendredi 3 mai 2024 à 10:02:11 UTC+2, Ana Diaz <ana@a.org> a écrit :\n\n",
    "Op 3 mei 2024 om 10:02 heeft Ana Diaz <ana@a.org> het volgende geschreven:\n\n",
    "fre. 3. mai 2024 kl. 10:02 skrev Ana Diaz <ana@a.org>:\n\n> ",
    "Il giorno ven 3 mag 2024 alle ore 10:02 Ana Diaz <ana@a.org> ha scritto:\n\n> ",
    "On Fri, May 3, 2024 at 10:02\u202fAM Ana Diaz <\nana.diaz@a.org> wrote:\n\n> ",
    "On Fri, May 3, 2024 at 10:02 AM Ana Diaz <ana.diaz@a.org\n> wrote:\n\n> ",
    "> On Fri, May 3, 2024 at 10:02 AM Ana Diaz (she/her) <\n> ana@a.org> wrote:\n>\n>> ",
    "Am Fr., 3. Mai 2024 um 10:02 Uhr schrieb Ana Diaz <\nana@a.org>:\n\n> ",
    'Am 03.05.24, 10:02 schrieb "Ana Diaz" <ana@a.org<mailto:ana@a.org>>:\n\n    ',
    "Von: Ana Diaz <a@a.org>\nGesendet: Freitag, 3. Mai 2024 10:02\nAn: Raj\nBetreff: AW: X\n\n",
    "-----Message d'origine-----\nDe\u00a0: Ana Diaz [mailto:a@a.org]\n"
    "Envoyé\u00a0: vendredi 3 mai 2024 10:02\nÀ\u00a0: Raj <r@a.org>\nObjet\u00a0: RE: X\n\n",
    "Van: Ana Diaz <a@a.org>\nVerzonden: vrijdag 3 mei 2024 10:02\nAan: Raj\nOnderwerp: X\n\n",
    "Fra: Ana Diaz <a@a.org>\nSendt: fredag 3. mai 2024 10.02\nTil: Raj\nKopi: Bo\nEmne: X\n\n",
]


def chat(frame, first, second):
    turns = [(first, "I fixed the pump."), (second, "I ordered the valve."), (first, "I am done.")]
    return "\n".join(
        frame.format(n=n, name=name, text=text) for n, (name, text) in enumerate(turns)
    )


def voices(doc):
    """The entity of each "I"."""
    return [doc[t.i : t.i + 1]._.coref_entity or t.i for t in doc if t.text == "I"]


def assert_first_speaks_again(doc):
    first, second, third = voices(doc)
    assert first == third != second


@pytest.mark.parametrize("name", CHATS)
def test_chat_exports(resolver, splitting, name):
    assert_first_speaks_again(resolver(CHATS[name]))
    assert_first_speaks_again(splitting(CHATS[name]))


@pytest.mark.parametrize("frame", FRAMES)
def test_any_name_in_any_frame(resolver, frame):
    for first, second, trim in NAMES:
        text = chat(frame, first + trim, second + trim)
        for lines in (text, text.replace("\n", "\r\n")):
            labels = [cue.text for cue in read_layout(lines, ENGLISH).cues if cue.kind == "label"]
            assert labels == [first, second, first]
        assert_first_speaks_again(resolver(text))


@pytest.mark.parametrize("names", [("my love", "bo from work"), ("🌸", "🔧"), ("अनु", "राज")])
def test_a_contact_may_have_any_name(resolver, names):
    assert_first_speaks_again(resolver(chat(FRAMES[0], *names)))


@pytest.mark.parametrize("line_end", ["\n", "\r\n"], ids=["lf", "crlf"])
@pytest.mark.parametrize("header", HEADERS)
def test_reply_headers(resolver, header, line_end):
    text = f"I have ordered the valve, and it should be here in the morning.\n\n{header}I fixed it."
    doc = resolver(text.replace("\n", line_end))
    reply, quoted = voices(doc)
    assert reply != quoted
    assert quoted.mentions[0].text == "Ana Diaz"
    assert not [span for span in doc.spans["mentions"] if "2024" in span.text or "@" in span.text]


@pytest.mark.parametrize(
    "text",
    [
        "Oslo | 12 | wet\nBergen | 14 | wet\nOslo | 11 | dry",
        "[Ana] went home, and I stayed.\n[Tom] did not.",
        "It opened at 10:30\nand was full by noon.\nIt closed at 11:30\nas usual.",
        "Tea 10.50\nCake 12.25",
        "1.10 Scope and aims\n1.11 Terms of sale",
        "In 1859 Darwin wrote:\nI was wrong.",
        "<sent> I ran. </sent>\n<sent> I fell. </sent>",
        "2024-05-03 10:02:11 CRITICAL: I/O failed\n2024-05-03 10:02:14 NOTICE: back",
        "2024/05/03 10:02:11 worker: job done\n2024/05/03 10:02:12 worker: job done",
        "May  3 10:02:11 host sshd[12]: Accepted key\nMay  3 10:02:12 host cron[2]: ran",
        "[10:02:11] Starting server on port: 80\n[10:02:12] Connection refused by peer: retrying",
        "9:00 - Welcome: coffee\n10:00 - Keynote: what you can do\n12:00 - Lunch: on the lawn",
        "Breakfast 7:30\nLunch 12:30\nDinner 19:00",
        "Opened\n3 May 2024 10:02\nClosed\n4 May 2024 11:00",
        "Paris, France: a city you will love.\nRome, Italy: old and warm.",
        "Anaphor: a word that refers back.\nMention: a span of text.",
        "Ctrl | copies what you chose\nAlt | opens the menu\nCtrl | copies again",
    ],
)
def test_what_only_looks_like_a_frame(text):
    assert not [cue for cue in read_layout(text, ENGLISH).cues if cue.kind != "name_line"]


@pytest.mark.parametrize(
    "tag", ["<br /><br />", "<BR>", "<br/>", " </sent> ", '</p><p class="a b">', "</x><!-- y -->"]
)
def test_a_tag_separates_words(splitting, tag):
    text = f'Ana opened a <font color="red">new</font> shop.{tag}She sold it.'
    for doc in (spacy.blank("en")(text), splitting.make_doc(text)):
        words = Words([doc], ENGLISH)
        assert " ".join(words.spelt(0, len(words))) == "Ana opened a new shop . She sold it ."
        assert words.sentence_starts.tolist() == [0, 6]
    doc = splitting(f"Ana Diaz opened a shop.{tag}She sold it.")
    assert cluster_texts(doc) == [["Ana Diaz", "She"], ["a shop", "it"]]


def test_irc_with_tabs_and_a_tag(resolver):
    text = chat("Jul 14 20:1{n}:05 <{name}>\t{text} <b>Yes</b>.", "wren", "kit")
    assert_first_speaks_again(resolver(text))


@pytest.mark.parametrize("text", ["If x<y and z is 3, then a>b.", "Fill a List<Row> at <Enter>."])
def test_what_only_looks_like_a_tag(text):
    assert not read_layout(text, ENGLISH).hidden


@pytest.mark.parametrize(
    "text",
    [
        "It rained.<br /><br />Ana Diaz opened a <b>new</b> shop.<br />She sold it.",
        '<p><a href="http://a.b/c">Ana Diaz</a> opened a new shop.</p><p>She sold it.</p>',
        "> After a long and rather wet winter Ana Diaz opened a new\n> shop. She sold it.",
    ],
)
def test_no_name_holds_markup(resolver, splitting, text):
    for doc in (resolver(text), splitting(text)):
        assert [entity.name for entity in doc._.coref_entities] == ["Ana Diaz", "the new shop"]
