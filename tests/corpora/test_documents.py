"""Pages, mail, subtitles and chats give the text that a reader sees."""

import json
from email.message import EmailMessage

import pytest

from spacy_singleton import CorpusError
from spacy_singleton.corpora.draft import Report
from spacy_singleton.corpora.records import Reading, read_records

from ..cli.test_commands import records
from ..helpers import DATA

CASES = DATA / "fault-cases/documents"
EXPECTED = json.loads(CASES.with_suffix(".json").read_bytes())
HEAD = "From: Ana Diaz <ana@example.com>\nTo: Bo Lund <bo@example.com>"


@pytest.fixture
def texts(tmp_path):
    def read(name, content):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return [record.text for record in read_records(path, "a", Reading(), Report(warn=print))]

    return read


@pytest.mark.parametrize("name", EXPECTED)
def test_cases(cli, texts, name):
    arguments = "annotate", CASES / name, "-f", "resolved", "--min-prob", 0.3
    if EXPECTED[name] is None:
        assert "RTF" in cli(*arguments, code=1).stderr
        return
    assert EXPECTED[name] in cli(*arguments).stdout
    if not name.endswith(".csv"):
        content = (CASES / name).read_bytes()
        assert texts("nameless", content.replace(b"\n", b"\r\n")) == texts(name, content)


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ((CASES / "page.html").read_text(), "Renée Dupont opened a café.\n\nShe sold it."),
        ("<b>A</b>na<a href=x>'s</a>\n <span>shop</span><br>shut", "Ana's shop\nshut"),
        ("<table><tr><td>Ana<br>left<td>Bo<br>came</table>", "Ana\nleft\n\nBo\ncame"),
        ("<div style='display:flex; margin-top:99em'>Ana</div><section>Bo", "Ana\n\nBo"),
        ("<p hidden>a</p><p style='display: none'>b</p><noscript>c</noscript><!-- d -->Bo", "Bo"),
        ("<head><title>News</title><main>Ana</main></body></html>Bo", "Ana\n\nBo"),
        (
            "<p>Run<pre><code>it = 1\nprint(it)</code></pre>it",
            "Run\n\n```\nit = 1\nprint(it)\n```\n\nit",
        ),
        ("<?xml version='1.0' encoding='latin1'?><html><p>Zoë", "Zoë"),
        ("<font>" * 400 + "Ana", "Ana"),
        ("<ul><li>a<ul><li>b<ul><li>c", "* a\n\n* b\n\n* c"),
        ("", ""),
    ],
    ids=range(11),
)
def test_pages(texts, html, text):
    assert texts("a.html", html) == [text]


@pytest.mark.parametrize(
    ("tag", "count", "cause"),
    [
        ("<div>", 1500, "too deep"),
        ("<div>", 100_000, "too deep"),
        ("<br>", 600_000, "Split it"),
        (f"<p{' a=1' * 1000}>", 1, "attributes"),
    ],
    ids=["deep", "deeper", "long", "crowded"],
)
def test_a_page_is_refused_rather_than_cut_short(texts, tag, count, cause):
    with pytest.raises(CorpusError, match=cause):
        texts("a.html", f"Ana left.{tag * count}Bo came.")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.md", '<p align="center">Ana</p>\n\n# Bo\n'),
        ("a.txt", f"{HEAD}\nSubject: Hi\n\nI left.\n"),
        ("a.txt", "From Monday on, Ana is away.\n"),
        ("a.txt", "1\nAna left at 10:30.\n"),
    ],
)
def test_plain_text_stays_as_it_is(texts, name, text):
    assert texts(name, text) == [text]


def mail(body, subtype="plain", **options):
    message = EmailMessage()
    message["From"], message["To"] = (line.partition(": ")[2] for line in HEAD.split("\n"))
    message.set_content(body, subtype, **options)
    return message


def test_the_sender_and_the_recipient_speak_and_listen(cli):
    saved = bytes(mail("<p>I sold the bike. Did you want it?", "html", cte="base64"))
    (record,) = records(
        cli("annotate", "-f", "jsonl", "--first-person", "--min-prob", 0, input=saved)
    )
    assert "Ana Diaz sold the bike. Did Bo Lund want" in record["resolved"]
    assert (record["id"], record["from"]) == ("stdin", "Ana Diaz <ana@example.com>")


def test_all_that_a_mail_shows_is_read_and_no_attachment(texts):
    message = mail("")
    message.add_alternative("Yes.<blockquote type=cite>Come?<br>Do.</blockquote>Soon.", "html")
    message.add_attachment("A secret.", filename="a.txt")
    message.add_attachment("A footer.", disposition="inline")
    message.add_attachment(mail("Zoë left.", charset="cp850", cte="base64"))
    body = "Yes.\n\n> Come?\n> Do.\n\nSoon.\n\nA footer.\n\n---------- Forwarded message ----------"
    assert texts("a.eml", bytes(message)) == [f"{HEAD}\n\n{body}\n{HEAD}\n\nZoë left."]


@pytest.mark.parametrize("charset", ["us-ascii", "iso-8859-1", "unknown-8bit", "utf-8"])
def test_a_mail_whose_charset_is_false(texts, charset):
    saved = f"{HEAD}\nContent-Type: text/plain; charset={charset}\n\nZoë’s café shut."
    assert texts("a.eml", saved.encode("cp1252")) == [f"{HEAD}\n\nZoë’s café shut."]


def test_a_plain_version_that_only_points_to_the_html_is_passed_over(texts):
    message, story = mail("View it online."), "Ana Diaz opened a shop. She sold it." * 3
    message.add_alternative(f"<p>{story}", "html")
    assert texts("a.eml", bytes(message)) == [f"{HEAD}\n\n{story}"]


def test_spaces_after_a_header(texts):
    saved = bytes(mail("Ana left.", cte="base64")).replace(b"\n", b" \n").replace(b"\n \n", b"\n\n")
    assert texts("a.eml", saved) == [f"{HEAD}\n\nAna left."]


@pytest.mark.parametrize(
    "sender", ["ana at example.com  Mon Jan  5 10:00:00 2026", "a@example.com"]
)
def test_an_mbox_has_a_document_for_each_message(texts, sender):
    start = f"From {sender}\n{HEAD}\n\n"
    saved = f"{start}From here on.\n>From Oslo.\n\n{start}Bye.\n"
    assert texts("Inbox", saved) == [f"{HEAD}\n\nFrom here on.\nFrom Oslo.", f"{HEAD}\n\nBye."]


def cues(*payloads, comma=False):
    blocks = (
        f"{n}\n00:00:0{n}.000 --> 00:00:0{n}.900\n{payload}\n\n"
        for n, payload in enumerate(payloads, 1)
    )
    text = "".join(blocks)
    return (
        text.replace(".000", ",000").replace(".900", ",900")
        if comma
        else f"WEBVTT\n\nNOTE a\n\n{text}"
    )


@pytest.mark.parametrize(
    ("content", "text"),
    [
        (
            cues("<v Ana Diaz>I sold</v>", "<v Ana Diaz>it.\n<v.loud Bo>Q&amp;A"),
            "Ana Diaz: I sold\nit.\nBo: Q&A",
        ),
        (cues("Ana Diaz\nI left.", "Bo\nI came."), "Ana Diaz: I left.\nBo: I came."),
        (
            cues(" \nTom<00:00:01.200><c> left</c>", "Tom left\n ", "Tom left\nearly"),
            "Tom left\nearly",
        ),
        (cues("No.", "No.", "<i>1 < 2</i>\n\nand 3 > 2", comma=True), "No.\nNo.\n1 < 2\nand 3 > 2"),
        (cues("<v Ana>Hi.</v> <v Bo>Yes?</v>"), "Ana: Hi.\nBo: Yes?"),
        (cues("Count.", "", "42", "Good.", comma=True), "Count.\n42\nGood."),
        (cues("Ana left.", "Bo came.", comma=True).replace("\n\n", "\n"), "Ana left.\nBo came."),
    ],
    ids=["voices", "lines for names", "rolling", "subrip", "one line", "empty cue", "no gaps"],
)
def test_subtitles(texts, content, text):
    assert texts("a.txt", content) == [text]


def test_a_cue_that_cannot_be_read_is_not_lost(texts):
    with pytest.raises(CorpusError, match=r"line 10: .*cue"):
        texts("a.vtt", cues("Ana left.", "Bo came.").replace("00:00:02.000", "2.0"))


def test_the_roles_of_a_chat_are_its_speakers(cli):
    parts = [{"type": "image_url", "image_url": {}}, {"type": "text", "text": "I cooked."}]
    messages = [
        {"role": "user", "content": "I baked."},
        {"role": "assistant", "content": None, "tool_calls": []},
        {"role": "assistant", "content": parts},
        {"role": "user", "content": "I ate."},
    ]
    chat = json.dumps({"messages": messages})
    (record,) = records(cli("annotate", "--resolve", "-f", "jsonl", input=chat))
    turns = [(t["speaker"], record["text"][t["start"] : t["end"]]) for t in record["turns"]]
    assert turns == [("user", "I baked."), ("assistant", "I cooked."), ("user", "I ate.")]
    assert record["clusters"] == [[[0, 1], [21, 22]]] and record["messages"] == messages
