"""The words of WebVTT and SubRip subtitles, with a label where the speaker changes."""

import html
import re
from contextlib import suppress

import webvtt

from ...core.errors import CorpusError
from ..source import MAX_LINE_CHARACTERS, Source

TIMING = re.compile(r"\s*\d[\d:.,]+ *--> *\d")
_WELL_FORMED = re.compile(r"\s*(?:(?:\d+:)+\d+[.,]\d+\s*(?:-->)?\s*){2}")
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
        for line in [f"<v {cue[0]}>{cue[1]}", *cue[2:]] if has_name_lines else cue:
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
    kind = "vtt" if lines[0].startswith("WEBVTT") else "srt"
    if kind == "srt":  # It would take a blank line within a cue for the cue's end.
        lines = [line.strip() for line in lines if line.strip()]
    with suppress(webvtt.errors.MalformedFileError):
        cues = [cue.lines for cue in webvtt.from_buffer(lines, format=kind).captions]
        if len(cues) >= sum(bool(TIMING.match(line)) for line in lines):
            return cues
    numbered = enumerate(text.split("\n"), 1)
    faulty = (n for n, line in numbered if TIMING.match(line) and not _WELL_FORMED.match(line))
    reason = "A cue's number or times are malformed. Mend it, or give --input-format text."
    raise CorpusError(source.path, next(faulty, None), reason)
