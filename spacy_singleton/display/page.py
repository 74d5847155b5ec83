"""One HTML file that shows mentions and clusters, and works offline."""

import json
from collections.abc import Iterable
from html import escape
from pathlib import Path

from spacy.tokens import Doc

from ..annotations.probabilities import KEPT_KEY, MENTIONS_KEY, SETTINGS
from ..entities.entity import entities_of
from ..entities.rewriting import replacements
from ..lang.guess import ANY_LANGUAGE
from .paragraphs import Tag, find_blocks, in_blocks
from .view import Shown, nest, shown_mentions


def _static(name: str) -> str:
    return (Path(__file__).with_name("static") / name).read_text(encoding="utf-8")


def html_start(title: str) -> str:
    return (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(title)}</title>\n<style>\n{_static('page.css')}</style>\n<body>\n"
    )


def page_start(title: str) -> str:
    return html_start(f"{title} · mentions") + _static("controls.html")


def page_end() -> str:
    return f"</main>\n</div>\n<script>\n{_static('page.js')}</script>\n</body>\n</html>\n"


def _opening(mention: Shown) -> Tag:
    """The singleton probability keeps all its digits, so that the sliders count as the flags do."""
    rounded = mention.rounded()
    values = {
        "s": mention.singleton_prob,
        "a": rounded.anaphoric_prob,
        "c": mention.cluster,
        "l": rounded.link_prob,
    }
    data = "".join(f' data-{name}="{value}"' for name, value in values.items() if value is not None)
    sureness = 0 if mention.singleton_prob is None else abs(2 * mention.singleton_prob - 1)
    return Tag(f'<span class="m" style="--p:{sureness:.1f}"{data}>', 1)


def _marked(text: str, blocks: dict[int, str], mentions: list[Shown]) -> str:
    items = (
        item if isinstance(item, str) else _opening(item) if event == "open" else Tag("</span>", -1)
        for event, item in nest(text, mentions)
    )
    return in_blocks(text, blocks, items, "text")


def _rewritten(doc: Doc, text: str, blocks: dict[int, str]) -> str:
    items: list[str | Tag] = []
    done = 0
    for start, end, name in replacements(doc):
        items += [text[done:start], Tag(f'<ins title="{escape(text[start:end])}">', 1), name]
        items.append(Tag("</ins>", -1))
        done = end
    items.append(text[done:])
    return in_blocks(
        "".join(item for item in items if isinstance(item, str)), blocks, items, "rewritten"
    )


def page_section(
    doc: Doc,
    name: str,
    *,
    is_first: bool,
    clusters: bool = True,
    spans_key: str = MENTIONS_KEY,
    kept_key: str = KEPT_KEY,
) -> str:
    """The first one also brings the detector's settings, on which the page opens."""
    text, mentions = doc.text, shown_mentions(doc, clusters, spans_key, kept_key)
    entities = [(e.id, e.name, len(e.mentions)) for e in entities_of(doc)] if clusters else []
    data = f' data-entities="{escape(json.dumps(entities, ensure_ascii=False))}"'
    if is_first and (settings := doc.spans[spans_key].attrs.get(SETTINGS)):
        data += f' data-settings="{escape(json.dumps(settings, default=list))}"'
    if doc.lang_ not in ("en", *ANY_LANGUAGE):
        data += f' lang="{escape(doc.lang_)}"'
    blocks = find_blocks(text)
    body = _marked(text, blocks, mentions) + (_rewritten(doc, text, blocks) if entities else "")
    return f'<section{data}>\n<h2 dir="auto">{escape(name)}</h2>\n{body}</section>\n'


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
    docs = [docs] if isinstance(docs, Doc) else list(docs)
    names = [str(doc.user_data.get("id", f"Document {n}")) for n, doc in enumerate(docs, 1)]
    sections = (
        page_section(doc, name, is_first=not number, spans_key=spans_key)
        for number, (doc, name) in enumerate(zip(docs, names))
    )
    return Page(page_start("".join(names[:1])) + "".join(sections) + page_end(), height)
