"""Tell what a file holds, from its name and its start."""

import re

from ...core.errors import CorpusError
from ..formats.csv_records import is_table
from ..formats.json_records import starts_json
from ..read import corpus_format
from ..source import Source, suffix
from .mail import MBOX_START
from .subtitles import TIMING

_SUFFIXES = {
    "jsonl": ".json .jsonl .jsonlines .ndjson".split(),
    "csv": ".csv .tsv".split(),
    "html": ".html .htm .xhtml".split(),
    "mail": ".eml .mbox".split(),
    "subtitles": ".vtt .srt".split(),
}
INPUT_FORMATS = ("auto", "text", *_SUFFIXES)
# Only a mail program writes these. A letter that starts with "From:" is plain text.
_SAVED_MAIL = re.compile(
    rb"(?:[!-9;-~]+:.*\n(?:[ \t].*\n)*)*(?:MIME-Version|Message-ID|Received|Content-Type):",
    re.IGNORECASE,
)
_PAGE = re.compile(r"\s*(?:<[?!][^>]*>\s*)*<(?:!doctype html|html|head|body)\b", re.IGNORECASE)
_PART_OF_PAGE = re.compile(r"\s*<(?:p|div|h[1-6]|table|[ou]l|article|section)[\s>]", re.IGNORECASE)


def kind_of(source: Source, text_field: str) -> str:
    """One of INPUT_FORMATS, or a corpus's format."""
    named = next((kind for kind, names in _SUFFIXES.items() if suffix(source.path) in names), None)
    if named == "mail" or MBOX_START.match(source.head) or _is_mail(source.head):
        return "mail"  # Each of its parts has an encoding of its own.
    if kind := corpus_format(source):
        return kind
    lines, is_prose = source.sample, suffix(source.path) in (".txt", ".text", ".md")
    start = "\n".join(lines)
    if start.startswith("{\\rtf"):
        raise CorpusError(source.path, None, "This is an RTF file. Save it as plain text or HTML.")
    if starts_json(source):
        return "jsonl"
    if _PAGE.match(start) or (_PART_OF_PAGE.match(start) and not is_prose):
        return "html"
    if start.startswith("WEBVTT") or (lines[1:] and lines[0].isdigit() and TIMING.match(lines[1])):
        return "subtitles"
    # A spreadsheet's "text" file has tabs. With commas, such a file is prose.
    return named or ("csv" if is_table(lines, text_field, only_tabs=is_prose) else "text")


def _is_mail(head: bytes) -> bool:
    """Pages of documents that quote a mail's head, and HTTP's replies, have no sender."""
    return bool(_SAVED_MAIL.match(head) and re.search(rb"(?m)^From:", head))
