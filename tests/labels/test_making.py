import json

import pytest

from scripts.labels import making, store
from scripts.labels.cutting import cut
from scripts.labels.quality import table_of_scores
from scripts.labels.quotas import QUOTAS, Quota
from scripts.labels.reading import Model
from scripts.labels.records import TRAIN, Labels, Passage
from scripts.labels.sheets import read_sheet

CONTROL_TEXT = "Ana met Eve. She smiled."


def test_a_passage_starts_at_an_opening_and_never_ends_with_a_heading():
    def paragraph(first, words):
        return first + " word" * (words - 1) + "."

    parts = [
        paragraph("Ana", 450),
        "Later life",
        paragraph("Bo", 600),
        paragraph("He", 200),
        paragraph("Eve", 400),
    ]
    text = "\n\n".join(parts)
    assert [text[start:end] for start, end in cut(text, "en")] == [
        parts[0],
        "\n\n".join(parts[1:3]),
        parts[4],
    ]


@pytest.fixture
def sheet(tmp_path, monkeypatch):
    """One sheet from four pages, of which one is banned, one labelled and one has no pronoun."""
    pages = {
        "hard": "The firm told the board that it had sold them its stake. " * 10,
        "plain": "Rain fell on the hills all through the long dark night. " * 10,
        "banned": "The bank told the fund that it had lent it its cash. " * 10,
        "labelled": "The club told the team that it had paid it its dues. " * 10,
    }
    (tmp_path / "site-policy/Policies").mkdir(parents=True)
    for name, text in pages.items():
        (tmp_path / f"site-policy/Policies/{name}.md").write_text(text)
    (tmp_path / "banned.txt").write_text("So the bank told the fund that it had won.")
    done = Passage("site-policy", "Policies/labelled.md", 0, "en", "policy", TRAIN, "The club")
    store.pack([(done, Labels())], tmp_path / "labels")
    control = {"id": "key", "text": CONTROL_TEXT, "clusters": [[[0, 3], [13, 16]]]}
    (tmp_path / "controls.jsonl").write_text(json.dumps(control))
    monkeypatch.setattr(making, "Model", lambda _, lang, folder: Model("en_fast", lang, folder))

    def make(words):
        monkeypatch.setitem(QUOTAS, "en", [Quota("site-policy", "policy", words)])
        others = (tmp_path / name for name in ("labels", "banned.txt", "controls.jsonl"))
        list(making.make_sheets("en", tmp_path / "sheets", tmp_path, *others))
        return tmp_path / "sheets/1.sheet"

    return make


@pytest.mark.parametrize(("words", "pages"), [(100, ["hard"]), (1000, ["hard", "plain"])])
def test_doubtful_text_comes_first_and_banned_or_labelled_text_never(sheet, words, pages):
    documents = {entry.passage.document for entry in read_sheet(sheet(words))}
    assert documents == {"key", *(f"Policies/{page}.md" for page in pages)}


@pytest.mark.parametrize(
    ("noun", "scores"), [("Ana", "100.0 | 100.0 | 100.0"), ("Eve", "25.0 | 50.0 | 0.0")]
)
def test_an_answer_to_a_control_is_scored(sheet, tmp_path, noun, scores):
    path = sheet(100)
    [control] = [entry for entry in read_sheet(path) if entry.passage.text == CONTROL_TEXT]
    path.with_suffix(".answer").write_text(f'## {control.id}\n"{noun}"@1 "She"@1')
    assert table_of_scores(path.parent, tmp_path / "controls.jsonl", []).endswith(f"| {scores} |")
