"""The paragraphs of marked-up text. A heading or an item of a list is a paragraph too."""

import html
import re
from collections.abc import Iterator
from itertools import pairwise
from xml.etree import ElementTree

import mwparserfromhell
from markdown_it import MarkdownIt

_MARKDOWN = MarkdownIt().enable("table")
_FRONT_MATTER = re.compile(r"\A---\n.*?\n---\n", re.DOTALL)
_TEMPLATE_TAG = re.compile(r"{%.*?%}|{{.*?}}")
_TEXT_TOKENS = ("text", "code_inline")
_BREAK_TOKENS = ("softbreak", "hardbreak")

_CNXML = "{http://cnx.rice.edu/cnxml}"
_CNXML_BLOCKS = ("para", "title", "item")
_CNXML_ASIDES = ("exercise", "figure", "table", "glossary", "metadata", "footnote")
_CITATION = re.compile(r"\s*\([^()]*\b(?:19|20)\d\d[a-z]?\)")

_WIKI_NOTE = re.compile(r"(?s)<ref[^>]*/>|<(ref|math|gallery)\b.*?</\1>")
_WIKI_ASIDE = re.compile(r"(?m)^(\[\[(File|Image|Category):|[*#|!:{]\s*[^{|]).*$")
_WIKI_MEASURE = re.compile(r"{{convert\|([^|]*)\|([^|}]*)[^}]*}}")
_EMPTY_BRACKETS = re.compile(r" \([\s;,]*\)")


def of_markdown(text: str) -> Iterator[str]:
    """Without front matter, code blocks, tables, HTML and the targets of links."""
    tokens = _MARKDOWN.parse(_FRONT_MATTER.sub("", text))
    for opening, token in pairwise(tokens):
        if opening.type not in ("paragraph_open", "heading_open"):
            continue
        parts = [
            " " if child.type in _BREAK_TOKENS else child.content
            for child in token.children or []
            if child.type in _TEXT_TOKENS + _BREAK_TOKENS
        ]
        yield _TEMPLATE_TAG.sub("", "".join(parts))


def of_html(text: str) -> Iterator[str]:
    for _, content in re.findall(r"(?s)<(p|h[1-4])>(.*?)</\1>", text):
        without_tags = re.sub(r"<[^>]+>", "", content)
        yield html.unescape(without_tags).replace("\N{SOFT HYPHEN}", "")


def of_cnxml(text: str) -> Iterator[str]:
    """A Polish OpenStax module, without its exercises, figures and citations."""
    root = ElementTree.fromstring(text)
    for link in root.iter(f"{_CNXML}link"):
        if not link.text and not len(link):
            link.text = "ilustracja"  # The publisher fills in the figure's number.
    for block in _cnxml_blocks(root):
        yield _CITATION.sub("", _cnxml_text(block))


def _cnxml_blocks(element: ElementTree.Element) -> Iterator[ElementTree.Element]:
    for child in element:
        tag = child.tag.removeprefix(_CNXML)
        if tag in _CNXML_BLOCKS:
            yield child
        elif tag not in _CNXML_ASIDES:
            yield from _cnxml_blocks(child)


def _cnxml_text(element: ElementTree.Element) -> str:
    if element.tag.removeprefix(_CNXML) in _CNXML_ASIDES:
        return ""
    inner = (_cnxml_text(child) + (child.tail or "") for child in element)
    return (element.text or "") + "".join(inner)


def of_wikitext(text: str) -> Iterator[str]:
    """Without notes, pictures, lists, tables and templates."""
    text = _WIKI_NOTE.sub("", text)
    text = _WIKI_ASIDE.sub("", text)
    text = _WIKI_MEASURE.sub(r"\1 \2", text)
    for line in mwparserfromhell.parse(text).strip_code().splitlines():
        if "|" not in line:
            yield _EMPTY_BRACKETS.sub("", line)
