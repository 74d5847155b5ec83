"""The report of `evaluate`, in a browser."""

import pytest
from typer.testing import CliRunner

from spacy_singleton import write_corpus
from spacy_singleton.cli.main import app

from ..corpora.test_corpora import VOCAB
from ..helpers import STORIES, labelled
from .screen import texts

BROKEN_WORDS = """() => Array.from(document.querySelectorAll("th, td"))
  .flatMap((cell) => Array.from(cell.childNodes).filter((node) => node.data))
  .flatMap((node) => Array.from(node.data.matchAll(/[a-z]+|[0-9.]+/g)).filter((word) => {
    const range = new Range();
    range.setStart(node, word.index);
    range.setEnd(node, word.index + word[0].length);
    return range.getClientRects().length > 1;
  }).map(String))"""
RIGHTMOST_CELL = """() => Math.max(
  ...Array.from(document.querySelectorAll("td"), (cell) => cell.getBoundingClientRect().right))"""
CLIPPED = "all => all.filter(n => n.scrollWidth > n.clientWidth + 1).map(n => n.textContent)"
ROWS = """(rows) => rows.map((row) => ({
  genre: row.cells[0].textContent, gold: +row.cells[1].textContent, f1: +row.cells[2].textContent,
  isShaded: getComputedStyle(row).backgroundColor !== "rgba(0, 0, 0, 0)"}))"""


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    far = "[1 A <b> tag ] fell " + "and rolled onwards " * 9 + "to [1 the floor ] ."
    docs = [
        labelled(VOCAB, story, name) for story, name in zip([*STORIES[:2], far], ("a", "b", "nw/c"))
    ]
    docs[0].user_data["genre"], docs[1].user_data["genre"] = "bio", "conversation"
    docs.append(labelled(VOCAB, "Rain fell .", "d"))
    docs[-1].user_data["genre"] = "a_genre_with_nothing_to_find"
    for doc, name in zip(docs, ("a.conllu", "b.jsonl", "c.conll", "d.jsonl")):
        write_corpus([doc], folder / "corpus" / name)
    arguments = ["evaluate", str(folder / "corpus"), "--report", str(folder / "r.html")]
    assert CliRunner().invoke(app, arguments, catch_exceptions=False).exit_code == 0
    return (folder / "r.html").read_text(encoding="utf-8")


@pytest.fixture
def report(visit, written):
    return visit(written)


def test_every_figure_is_whole_and_on_screen(width, report):
    assert report.evaluate("document.documentElement.scrollWidth") <= width
    assert report.evaluate(RIGHTMOST_CELL) <= width
    assert report.evaluate(BROKEN_WORDS) == []
    assert report.locator("table, td").evaluate_all(CLIPPED) == []


def test_the_worst_genre_is_marked(width, report):
    rows = report.locator("table.genre tr:has(td)").evaluate_all(ROWS)
    scores = {row["genre"]: row["f1"] for row in rows if row["gold"]}
    assert len(scores) < len(rows) and min(scores.values()) < max(scores.values())
    assert [row["genre"] for row in rows if row["isShaded"]] == [min(scores, key=scores.get)]


def test_the_tables_and_the_mistakes(report):
    assert "coreferent wrongly called singleton" in texts(report, "th")
    assert "en_fast on 4 documents" in report.locator("p").first.text_content()
    firsts = set(texts(report, "td:first-child"))
    assert {"bio", "conversation", "nw", "--threshold 0.5", "--max-loss 0.05"} <= firsts
    assert all(texts(report, "table:first-of-type td:last-child"))
    mistake = report.locator(
        "li", has_text="corefers with", has=report.locator("mark", has_text="the floor")
    ).first
    assert sorted(mistake.locator("mark").all_text_contents()) == ["A <b> tag", "the floor"]
    cut = [text for text in mistake.locator("span").all_text_contents() if text.startswith("…")]
    assert cut[0].split()[0] in ("…and", "…rolled", "…onwards")
