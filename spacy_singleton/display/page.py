"""One HTML file that shows mentions and clusters, and works offline."""

import json
from collections.abc import Iterable, Iterator
from html import escape
from itertools import pairwise
from pathlib import Path

from spacy.tokens import Doc

from ..annotations.probabilities import KEPT_KEY, MENTIONS_KEY, SETTINGS
from ..entities.entity import entities_of
from ..entities.rewriting import replacements
from ..lang.guess import ANY_LANGUAGE
from .marks import Mark, marked
from .paragraphs import find_blocks
from .view import Shown, shown_mentions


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


def _box(mention: Shown) -> Mark:
    """The singleton probability keeps all its digits, so that the sliders count as the flags do."""
    prob, rounded = mention.singleton_prob, mention.rounded()
    values = {"s": prob, "a": rounded.anaphoric_prob, "c": mention.cluster, "l": rounded.link_prob}
    data = "".join(f' data-{name}="{value}"' for name, value in values.items() if value is not None)
    sureness = 0 if prob is None else abs(2 * prob - 1)
    return Mark(mention.start, mention.end, f'<span class="m" style="--p:{sureness:.1f}"{data}>')


def _swaps(doc: Doc, mentions: list[Shown]) -> Iterator[Mark]:
    """An edit that takes in a verb is cut at the mention's edges. The mention gets its words."""
    starts = {mention.start for mention in mentions}
    edges = starts | {mention.end for mention in mentions}
    for start, end, words in replacements(doc):
        cuts = [start, *sorted(edges.intersection(range(start + 1, end))), end]
        bearer = min(starts.intersection(range(start, end)), default=start)
        for first, last in pairwise(cuts):
            other = escape(words) if first == bearer else ""
            yield Mark(first, last, f'<span class="swap" data-other="{other}">')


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
    marks = [*map(_box, mentions), *(_swaps(doc, mentions) if entities else ())]
    body = marked(text, find_blocks(text, marks) + marks, escape)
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
