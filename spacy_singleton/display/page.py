"""One HTML file that shows mentions and clusters, and works offline."""

from collections.abc import Iterable
from html import escape
from pathlib import Path

from spacy.tokens import Doc

from ..core.probabilities import MENTIONS_KEY
from .view import Shown, nest, shown_mentions

_BLOCK_CHARACTERS = 4000  # The browser lays out only the blocks that are in view.
_CONTROLS = """<header>
<strong>Mentions</strong>
<span class="legend">coreferent <i></i> singleton</span>
<label>Prune from a singleton probability of
<input id="threshold" type="range" min="0" max="1" step="0.01" value="0.85">
<output id="value" for="threshold"></output></label>
<output id="pruned" for="threshold" aria-live="polite"></output>
</header>
<div id="tip" role="tooltip" hidden></div>
<main>
"""


def _static(name: str) -> str:
    return (Path(__file__).with_name("static") / name).read_text(encoding="utf-8")


def html_start(title: str) -> str:
    return (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(title)}</title>\n<style>\n{_static('page.css')}</style>\n<body>\n"
    )


def page_start() -> str:
    return html_start("Mentions") + _CONTROLS


def page_end() -> str:
    return f"</main>\n<script>\n{_static('page.js')}</script>\n</body>\n</html>\n"


def _opening(mention: Shown) -> str:
    values = {"s": mention.singleton_prob, "a": mention.anaphoric_prob, "c": mention.cluster}
    data = "".join(f' data-{name}="{value}"' for name, value in values.items() if value is not None)
    shade = 0.5 if mention.singleton_prob is None else mention.singleton_prob
    return f'<span class="m" tabindex="0" style="--p:{shade:.2f}"{data}>'


def page_section(name: str, text: str, mentions: list[Shown]) -> str:
    parts, depth, size = [f'<section>\n<h2>{escape(name)}</h2>\n<div class="text">'], 0, 0
    for event, item in nest(text, mentions):
        if isinstance(item, Shown):
            depth += 1 if event == "open" else -1
            parts.append(_opening(item) if event == "open" else "</span>")
            continue
        size += len(item)
        # A block ends at a line's end or, in a text that has none, at a sentence's.
        cut = "\n" if "\n" in item or size < 3 * _BLOCK_CHARACTERS else ". "
        if not depth and size > _BLOCK_CHARACTERS and cut in item:
            before, _, after = item.rpartition(cut)
            parts.append(f'{escape(before + cut)}</div><div class="text">{escape(after)}')
            size = 0
        else:
            parts.append(escape(item))
    return "".join([*parts, "</div>\n</section>\n"])


class Page:
    """`html` is the whole file. In a notebook it shows in a frame, apart from other cells."""

    def __init__(self, html: str, height: int) -> None:
        self.html, self._height = html, height

    def _repr_html_(self) -> str:
        return (
            f'<iframe title="Mentions" sandbox="allow-scripts" srcdoc="{escape(self.html)}" '
            f'style="width:100%;height:{self._height:d}px;border:0"></iframe>'
        )


def render(docs: Doc | Iterable[Doc], *, spans_key: str = MENTIONS_KEY, height: int = 420) -> Page:
    """The page for Docs that the detector has annotated."""
    sections = (
        page_section(
            str(doc.user_data.get("id", f"Document {number}")),
            doc.text,
            shown_mentions(doc, spans_key=spans_key),
        )
        for number, doc in enumerate([docs] if isinstance(docs, Doc) else docs, 1)
    )
    return Page(page_start() + "".join(sections) + page_end(), height)
