"""Make one language's sheets, from the sources to the files."""

from collections.abc import Iterator
from pathlib import Path

from .choosing import choose
from .controls import some_controls
from .reading import Model
from .records import LabelError
from .sheets import Entry, deal, write_sheet
from .store import stored


def make_sheets(
    lang: str, folder: Path, sources: Path, labels: Path, banned: Path, controls: Path | None
) -> Iterator[str]:
    """Yields a line of progress after each step."""
    if any(folder.glob("*.sheet")):
        raise LabelError(f"{folder} has sheets, which its answers rely on. Give another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    banned_texts = banned.read_text("utf-8").splitlines()
    accurate = Model("en_accurate" if lang == "en" else "xx_accurate", lang, folder)
    labelled = [record for record in stored(labels) if record["lang"] == lang]
    passages = some_controls(controls, lang) if controls else []
    for quota, chosen in choose(lang, sources, banned_texts, labelled, accurate):
        passages += chosen
        words = sum(passage.words for passage in chosen)
        yield f"{quota.source}, {quota.genre}: {words:,} of {quota.words:,} words"
    sheets = deal([Entry(passage, accurate.read(passage).marks) for passage in passages])
    for number, entries in enumerate(sheets, 1):
        write_sheet(entries, folder / f"{number}.sheet")
    yield f"Wrote {len(sheets)} sheets to {folder}"
