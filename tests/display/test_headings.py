import re
from itertools import pairwise

import pytest

from spacy_singleton.display.headings import find_headings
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
    lines = [number for number, block in find_blocks(text).items() if "data-chapter" in block]
    assert max(b - a for a, b in pairwise([*lines, 9000])) * 20 < 40_000
    assert re.search(r'"17%: A line', find_blocks(text)[lines[1]])
