"""The text of a web page, as a browser shows it."""

import re
from contextlib import suppress
from pathlib import Path

from inscriptis import Inscriptis
from inscriptis.css_profiles import STRICT_CSS_PROFILE as BROWSER
from inscriptis.html_properties import Display
from inscriptis.model.config import ParserConfig
from inscriptis.model.html_element import HtmlElement
from inscriptis.model.tag import CustomHtmlTagHandlerMapping
from lxml import etree

from ...core.errors import CorpusError

_MAX_TAGS = 500_000
# The parser's time is quadratic in a tag's attributes.
_CROWDED_TAG = re.compile(r"""<\w+(?:\s+[\w:-]+(?:=(?:"[^"]*"|'[^']*'|[^\s<>"']+))?){1000}""")
_PARAGRAPHS = """div section article aside header footer main nav blockquote figcaption address ul
    ol caption dl dt dd details summary center form button hr""".split()
_UNSEEN = "noscript template svg select iframe rt annotation dialog textarea".split()
_LAYOUT = ParserConfig(
    BROWSER
    | dict.fromkeys(_PARAGRAPHS, BROWSER["p"])
    | dict.fromkeys(_UNSEEN, HtmlElement(display=Display.none)),
    # Inner lists would have the bullet "o", which is a word.
    custom_html_tag_handler_mapping=CustomHtmlTagHandlerMapping(
        {"ul": lambda state, _: state.li_counter.append("* ")}, {}
    ),
)
_STYLE_OF_TEXT = re.compile(r"display\s*:\s*none|white-space\s*:[^;!]*", re.IGNORECASE)
_PAGE_END = re.compile(r"</(?:body|html)\s*>", re.IGNORECASE)  # Browsers show what follows it.
_NOT_XML = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]")
_HIDDEN = "//*[@hidden] | //a[@class='headerlink' or @class='anchor']"
_CODE = "//pre[code or contains(concat(@class, ../@class), 'highlight')]"
_QUOTED_MAIL = "//blockquote[@type='cite' or contains(@class, '_quote')][not(ancestor::*[99])]"


def page_text(html: str, path: Path, line: int | None = None) -> str:
    """With a blank line between paragraphs. Code and quoted mail are marked as in plain text."""
    if html.count("<") > _MAX_TAGS:
        raise CorpusError(path, line, f"The page has over {_MAX_TAGS:,} tags. Split it into parts.")
    if _CROWDED_TAG.search(html):
        raise CorpusError(path, line, "A tag has a thousand attributes. Save the page as text.")
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True, remove_comments=True)
    page = etree.fromstring(f"<html>{_PAGE_END.sub('', html)}".encode(), parser)
    with suppress(RecursionError):
        if not parser.error_log.filter_from_fatals():  # After one, the rest is left out.
            return _laid_out(_simplified(page))
    raise CorpusError(path, line, "The page's tags are nested too deep. Save it as plain text.")


def _simplified(page: etree._Element) -> etree._Element:
    for element in page.xpath(_HIDDEN):
        element.clear(keep_tail=True)
    for element in page.xpath("//*[@style]"):
        element.set("style", ";".join(_STYLE_OF_TEXT.findall(element.get("style"))))
    # Side by side, two cells' lines would run into each other. A head may lack its end.
    for element in page.iter("table", "tr", "td", "th", "head"):
        element.tag = "div"
    for code in page.xpath(_CODE):
        _set_lines(code, f"```\n{code.xpath('string()').strip()}\n```")
    for quoted in reversed(page.xpath(_QUOTED_MAIL)):
        tail, quoted.tail = quoted.tail, None  # It would be laid out with the quotation.
        _set_lines(quoted, re.sub(r"(?m)^", "> ", _laid_out(quoted)))
        quoted.tail = tail
    return page


def _set_lines(element: etree._Element, text: str) -> None:
    element.clear(keep_tail=True)
    element.tag = "div"
    etree.SubElement(element, "pre").text = _NOT_XML.sub(" ", text)


def _laid_out(element: etree._Element) -> str:
    text = Inscriptis(element, _LAYOUT).get_text()
    return re.sub(r"\n\s*\n", "\n\n", text).strip()
