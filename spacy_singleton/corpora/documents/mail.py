"""Saved mail: one message as .eml, or many as mbox."""

import codecs
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from email import message_from_bytes, policy
from email.headerregistry import HeaderRegistry
from functools import partial
from typing import Any

from ...core.errors import CorpusError
from ..draft import Report
from ..formats.json_records import Parse
from ..source import MAX_LINE_CHARACTERS, Source, check_length
from .pages import page_text

_DATE = rb"\w{3},? (?:\w{3} +\d\d?|\d\d? \w{3} \d{4}) \d\d:\d\d"
MBOX_START = re.compile(rb"From (?:\S.{0,200} %b|(?:\S{1,64}@\S+|MAILER-DAEMON)\r?\n)" % _DATE)
_ESCAPED_FROM = re.compile(rb"^>(?=>*From )")
_IN_TEXT = ("From", "To", "Cc", "Subject")
_STUB_SHARE = 0.3
"""A version with less of the fullest one's text only says where to see the mail."""
_FORWARDED = "---------- Forwarded message ----------"
# Headers stay as they were written: parsing a faulty address loses its name, or fails.
_HEADER = HeaderRegistry(use_default_map=False)
_POLICY = policy.default.clone(header_factory=lambda name, value: _HEADER(name, value.strip()))


def mail_records(source: Source, report: Report) -> Iterator[tuple[int, Parse]]:
    """Each message's first line, and a function that gives its `text` and its head's fields."""
    first, data = 1, bytearray()
    is_mbox = MBOX_START.match(source.head)
    lines = iter(partial(source.stream.readline, MAX_LINE_CHARACTERS), b"")
    for number, line in enumerate(lines, 1):
        if is_mbox and data and MBOX_START.match(line):
            yield first, partial(_Mail(source, first, report).fields, data)
            first, data = number, bytearray()
        if len(data) <= MAX_LINE_CHARACTERS:
            data += _ESCAPED_FROM.sub(b"", line) if is_mbox else line
    yield first, partial(_Mail(source, first, report).fields, data)


@dataclass
class _Mail:
    source: Source
    line: int
    report: Report

    def fields(self, data: bytearray) -> dict[str, Any]:
        check_length(len(data), self.source.path, self.line, MAX_LINE_CHARACTERS)
        try:
            mail = message_from_bytes(data.removeprefix(codecs.BOM_UTF8), policy=_POLICY)
            head = (name for name in (*_IN_TEXT, "Date", "Message-ID") if mail[name])
            return {"text": self._whole(mail), **{name.lower(): str(mail[name]) for name in head}}
        except (RecursionError, UnicodeError):
            reason = "This mail is damaged. Save it again, or as plain text."
            raise CorpusError(self.source.path, self.line, reason) from None

    def _whole(self, mail: Any) -> str:
        """The head comes as mail programs quote it, which tells the models who writes to whom."""
        head = "\n".join(f"{name}: {mail[name]}" for name in _IN_TEXT if mail[name])
        return "\n\n".join(filter(None, [head, *self._texts(mail)]))

    def _texts(self, part: Any) -> list[str]:
        kind = part.get_content_type()
        if kind == "message/rfc822":
            return [f"{_FORWARDED}\n{self._whole(inner)}" for inner in part.get_payload()]
        if part.is_multipart():
            found = list(map(self._texts, part.get_payload()))
            if kind == "multipart/alternative":  # The plainest comes first.
                least = _STUB_SHARE * max((len("".join(texts)) for texts in found), default=0)
                return next((texts for texts in found if len("".join(texts)) > least), [])
            return [text for texts in found for text in texts]
        is_text = kind in ("text/plain", "text/html") or kind.startswith("multipart/")
        if not is_text or part.get_content_disposition() == "attachment":
            self.report.changes["attachments passed over"] += 1
            return []
        text = re.sub(r"\r\n?", "\n", self._decoded(part)).strip()
        return [page_text(text, self.source.path, self.line) if kind == "text/html" else text]

    def _decoded(self, part: Any) -> str:
        """A part that names no charset, or a false one, is read as a file is."""
        data, source = part.get_payload(decode=True), self.source
        charset = part.get_content_charset("utf-8")
        with suppress(LookupError, ValueError):
            return data.decode("cp1252" if charset == "iso-8859-1" else charset)  # As browsers do.
        stream = io.BytesIO(data)
        return Source(source.path, stream, source.given_encoding, source.warn, len(data)).text()
