"""The words of WebVTT and SubRip subtitles, with a label where the speaker changes."""

import html
import re
from contextlib import suppress

import webvtt

from ...core.errors import CorpusError
from ..source import MAX_LINE_CHARACTERS, Source

TIMING = re.compile(r"\s*\d[\d:.,]+ *--> *\d")
_WELL_FORMED = re.compile(r"\s*(?:(?:\d+:)+\d+[.,]\d+\s*(?:-->)?\s*){2}")
_SUBRIP_CUE = re.compile(rf"(?m)^(?:\d+\n)?({TIMING.pattern}.*)")
_VOICE = re.compile(r"<v(?:\.\S+)? ([^<>]+)>")
_MARKUP = re.compile(r"</?\w[^<>]*>|\{\\[^{}]*\}")  # A "<" of the words themselves stays.
_WORD_TIMES = re.compile(r"<\d\d:[\d:.]+>")
_NAME = re.compile(r"[^\W\d_a-z][\w'’-]*(?: [^\W_a-z][\w'’-]*){0,3}")


def subtitle_text(source: Source) -> str:
    text = source.text(MAX_LINE_CHARACTERS)
    cues = _cues(source, text)
    has_name_lines = cues[1:] and all(cue[1:] and _NAME.fullmatch(cue[0]) for cue in cues)
    rolls = bool(_WORD_TIMES.search(text))  # Automatic captions show each line twice.
    lines, speaker, last = [], "", ""
    for cue in cues:
        payload = "\n".join([f"<v {cue[0]}>{cue[1]}", *cue[2:]] if has_name_lines else cue)
        for line in re.split(r"\n|(?=<v[ .])", payload):
            voice = _VOICE.search(line)
            words = html.unescape(_MARKUP.sub("", line)).strip()
            if not words or (rolls and words == last):
                continue
            is_new = voice and voice[1] != speaker
            speaker, last = voice[1] if voice else speaker, words
            lines.append(f"{html.unescape(speaker)}: {words}" if is_new else words)
    return "\n".join(lines)


def _cues(source: Source, text: str) -> list[list[str]]:
    """The parser passes over a cue that it cannot read, so they are counted."""
    lines = text.strip().split("\n")
    if not lines[0].startswith("WEBVTT"):  # As SubRip, it fails on empty cues and blank lines.
        dense = "\n".join(filter(None, map(str.strip, lines)))
        if dense and not _SUBRIP_CUE.match(dense):
            raise CorpusError(source.path, 1, "No cue starts the file. Give --input-format text.")
        as_webvtt = _SUBRIP_CUE.sub(lambda cue: "\n" + cue[1].replace(",", "."), dense)
        lines = ["WEBVTT", *as_webvtt.split("\n")]
    with suppress(webvtt.errors.MalformedFileError):
        cues = [cue.lines for cue in webvtt.from_buffer(lines, format="vtt").captions]
        if len(cues) >= sum(bool(TIMING.match(line)) for line in lines):
            return cues
    numbered = enumerate(text.split("\n"), 1)
    faulty = (n for n, line in numbered if TIMING.match(line) and not _WELL_FORMED.match(line))
    reason = "A cue's times are malformed. Mend them, or give --input-format text."
    raise CorpusError(source.path, next(faulty, None), reason)
