"""JSON objects from a file: one on each line, or all in an array."""

import json
import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from ...core.errors import CorpusError
from ..source import MAX_LINE_CHARACTERS, TOO_LONG, Source

MAX_DEPTH = 100
Parse = Callable[[], dict[str, Any]]
_SURROGATE = re.compile("[\ud800-\udfff]")
_ESCAPED_SURROGATE = re.compile(r"\\u[dD]")
_BETWEEN_RECORDS = re.compile(r"[\s,]*")
_NOT_JSON = re.compile(r'"(?:\\.|[^"\\])*"|Infinity|NaN')
_LINE_BREAKS = re.compile("[\x85\u2028\u2029]")  # Legal in JSON, but some readers split at them.
_READ_CHARACTERS = 1 << 16


def starts_json(source: Source) -> bool:
    start = "".join(source.sample[:3])[:1000]
    return bool(re.match(r'\s*(\[\s*)?\{\s*"[^"]*"\s*:', start))


def json_records(source: Source) -> Iterator[tuple[int, Parse]]:
    """Each record's line, and a function that parses it, so that its error spares the others."""
    first = "".join(source.sample[:1]).strip()
    if first.startswith("[") or first == "{":  # An array, or objects that are spread over lines.
        yield from _spread_records(source)
        return
    for number, line in source.lines():
        if line.strip():
            yield number, partial(parse_record, source.path, number, line)


def parse_record(path: Path, line: int, text: str) -> dict[str, Any]:
    if text is TOO_LONG:
        raise _too_long(path, line)
    try:
        record = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise _invalid(path, line, error, "Put one whole object on each line.") from None
    return _checked(path, line, record, bool(_ESCAPED_SURROGATE.search(text)))


def _too_long(path: Path, line: int) -> CorpusError:
    reason = f"The record has more than {MAX_LINE_CHARACTERS:,} characters. Split it into parts."
    return CorpusError(path, line, reason)


def _invalid(path: Path, line: int, error: Exception, remedy: str) -> CorpusError:
    cause = "too deep or too large"
    if isinstance(error, json.JSONDecodeError):
        cause = f"{error.msg}, column {error.colno}"
    return CorpusError(path, line, f"This is not valid JSON ({cause}). {remedy}")


def _checked(path: Path, line: int, record: Any, has_surrogates: bool) -> dict[str, Any]:
    if not isinstance(record, dict):
        raise CorpusError(path, line, "This is not a JSON object. Give one for each document.")
    level: list[Any] = [record]
    for _ in range(MAX_DEPTH):
        values = (v for item in level for v in (item.values() if isinstance(item, dict) else item))
        level = [value for value in values if isinstance(value, dict | list)]
        if not level:
            break
    if level:
        raise CorpusError(path, line, f"The record is nested over {MAX_DEPTH} deep. Flatten it.")
    if has_surrogates:  # Half an emoji is legal in JSON, but cannot be stored or printed.
        record = json.loads(_SURROGATE.sub("\ufffd", json.dumps(record, ensure_ascii=False)))
    return record


def _spread_records(source: Source) -> Iterator[tuple[int, Parse]]:
    """Only one record is held at a time. After broken JSON nothing more can be read."""
    decoder, pieces = json.JSONDecoder(), source.pieces()
    text, place, line, is_open = "", 0, 1, False

    def read_more() -> bool:
        nonlocal text, place
        wanted = max(len(text) - place, _READ_CHARACTERS)  # Doubling keeps the retries linear.
        more = ""
        while len(more) < wanted and (piece := next(pieces, "")):
            more += piece
        text, place = text[place:] + more, 0
        return bool(more)

    while True:
        start = _BETWEEN_RECORDS.match(text, place).end()  # type: ignore[union-attr]
        line, place = line + text.count("\n", place, start), start
        if place == len(text):
            if read_more():
                continue
            if is_open:
                raise CorpusError(source.path, line, "The array has no ']'. Is the file cut short?")
            return
        if text[place] == "[]"[is_open]:
            is_open, place = not is_open, place + 1
            continue
        try:
            record, end = decoder.raw_decode(text, place)
        except (ValueError, RecursionError) as error:
            at = line + text.count("\n", place, getattr(error, "pos", place))
            if len(text) - place > MAX_LINE_CHARACTERS:
                raise _too_long(source.path, line) from None
            if isinstance(error, json.JSONDecodeError) and read_more():
                continue
            raise _invalid(source.path, at, error, "Mend it, or export it again.") from None
        has_surrogates = bool(_ESCAPED_SURROGATE.search(text, place, end))
        yield line, partial(_checked, source.path, line, record, has_surrogates)
        line, place = line + text.count("\n", place, end), end


def dumps(value: Any) -> str:
    """Strict JSON on one line. A number too large for a float stays one, and NaN becomes null."""
    line = json.dumps(value, ensure_ascii=False)
    if "Infinity" in line or "NaN" in line:
        strict = {"Infinity": "1e999", "NaN": "null"}
        line = _NOT_JSON.sub(lambda match: strict.get(match[0], match[0]), line)
    return _LINE_BREAKS.sub(lambda match: f"\\u{ord(match[0]):04x}", line)
