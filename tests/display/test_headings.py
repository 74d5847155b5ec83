from itertools import pairwise

import pytest

from spacy_singleton.display.headings import find_headings
from spacy_singleton.display.marks import Mark
from spacy_singleton.display.paragraphs import find_blocks

BODY = '\n\nIt rained on the roof all day, and nobody came.\n\n"Go."\n\nI went.\n\nHe left.\n\n' * 8


@pytest.mark.parametrize(
    "titles",
    [
        ["CHAPTER FOUR", "CHAPTER FIVE", "CHAPTER TWENTY-ONE"],
        ["I", "II", "XXIV"],
        ["1.", "2.", "3. The Mill"],
        ["Chapter i.", "Chapter ii."],
        ["I The Old Family", "II A Day behind the Counter"],
        ["Kapitel 1", "Kapitel 2"],
        ["Erstes Kapitel", "Zweites Kapitel", "Drittes Kapitel"],
        ["Capítulo primero", "Capítulo segundo", "Capítulo tercero"],
        ["第一章 雨", "第二章 雪"],
        ["THE OLD MILL BY NIGHT", "A LETTER COMES AT LAST", "HOME"],
    ],
)
def test_headings_but_not_the_contents(titles):
    contents = "\n\n".join(titles) + "\n\n"
    text = contents + "".join(title + BODY for title in titles)
    found = find_headings(text.splitlines(keepends=True))
    assert list(found.values()) == titles and min(found) == 2 * len(titles)


def test_no_long_stretch_lacks_an_entry():
    text = "# One\n" + "A line of the text.\n" * 9000
    entries = [block for block in find_blocks(text, []) if "data-chapter" in block.opening]
    starts = [entry.start for entry in entries]
    assert max(b - a for a, b in pairwise([*starts, len(text)])) < 40_000
    assert '"17%: A line' in entries[1].opening


def test_a_block_waits_for_the_end_of_a_mention():
    text = "A line of the text.\n" * 300
    assert [block.start for block in find_blocks(text, [])] == [0, 4000]
    assert [block.start for block in find_blocks(text, [Mark(3990, 4006)])] == [0, 4020]


def test_numbering_may_start_again_in_each_part():
    books, chapters = range(1, 13), ("Chapter i.", "Chapter ii.", "Chapter iii.")
    text = "".join(f"BOOK {n}\n\n" + BODY.join([*chapters, ""]) for n in books)
    found = find_headings(text.splitlines(keepends=True))
    parts = [[f"BOOK {n}", *(f"{chapter} · BOOK {n}" for chapter in chapters)] for n in books]
    assert list(found.values()) == [title for part in parts for title in part]


def test_numbered_speakers_are_not_chapters():
    turns = BODY.join(["Speaker 1", "Speaker 2", ""]) * 6
    text = f"PART 1\n\n{turns}PART 2\n\n{turns}"
    assert list(find_headings(text.splitlines(keepends=True)).values()) == ["PART 1", "PART 2"]
