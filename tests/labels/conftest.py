import pytest

from scripts.labels.records import TRAIN, Passage
from scripts.labels.sheets import Entry, write_sheet

TEXT = "Ana met Bo at the old mill. They liked it, and Ana’s dog did too."
MARKED = ["Ana", "Bo", "old mill", "They", "it", "Ana’s dog", "Ana’s"]


@pytest.fixture
def entry():
    """The second paragraph of Policies/mill.md, which begins with the heading 'Mill'."""
    passage = Passage(
        "site-policy", "Policies/mill.md", len("Mill\n\n"), "en", "policy", TRAIN, TEXT
    )
    return Entry(passage, [(TEXT.index(words), TEXT.index(words) + len(words)) for words in MARKED])


@pytest.fixture
def answer(entry, tmp_path):
    """Writes these lines as the answer to a sheet that holds `entry`."""

    def write(lines):
        folder = tmp_path / "sheets"
        folder.mkdir(exist_ok=True)
        write_sheet([entry], folder / "1.sheet")
        (folder / "1.answer").write_text(f"## {entry.id}\n{lines}\n", "utf-8")
        return folder / "1.answer"

    return write
