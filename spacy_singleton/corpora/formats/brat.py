"""brat's standoff format: NAME.ann beside NAME.txt."""

import codecs
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path

from spacy.tokens import Doc

from ...core.errors import CorpusError, InputError
from ...core.output import whole_folder
from ...lang.profile import get_profile
from ..draft import Draft, Report
from ..source import Source, open_source, stem
from .standoff import (
    MENTION_LABEL,
    RELATION_LABEL,
    Link,
    Mark,
    add_text,
    character_clusters,
    is_coreference,
    linked,
)

_TEXT_BOUND = re.compile(
    r"(?P<id>T\S*)\t(?P<type>\S+) (?P<places>\d{1,9} \d{1,9}(?:;\d{1,9} \d{1,9})*)"
    r"(?:\t(?P<text>.*))?"
)
_EVENT = re.compile(r"(?P<id>E\S*)\t(?P<type>[^\s:]+):(?P<trigger>\S+)(?P<others>.*)")
_CHAIN_EVENT = re.compile(r"(?:^|-)coref(?:erence)?(?:link|chain)?$", re.IGNORECASE)  # As DKPro's.
_ENTITY_TYPE = re.compile(r".+-\d+")
_RELATION = re.compile(r"(?:R\S*|\*)\t(\S+)((?: +\S+){2,})\s*")
_OTHER = re.compile(r"[AEMN#]\S*\t")
_CONFIG = f"""[entities]
{MENTION_LABEL}
[relations]
{RELATION_LABEL}\tArg1:{MENTION_LABEL}, Arg2:{MENTION_LABEL}
<OVERLAP>\tArg1:{MENTION_LABEL}, Arg2:{MENTION_LABEL}, <OVL-TYPE>:<ANY>
[events]
[attributes]
"""
_UNSAFE_IN_NAME = re.compile(r"[^\w.~-]")
_NAME_CHARACTERS = 60


def annotations_of(path: Path) -> Path | None:
    """The .ann file that labels this .txt file, if there is one."""
    labels = path.with_suffix(".ann") if path.suffix == ".txt" else None
    return labels if labels and labels.is_file() else None


def read_brat(source: Source, report: Report) -> Iterator[Callable[[], Draft]]:
    yield partial(
        _parse,
        Draft(source.path, stem(source.path), 1, report),
        list(source.lines()),
        source.given_encoding,
    )


def _parse(draft: Draft, lines: list[tuple[int, str]], encoding: str | None) -> Draft:
    text_path = draft.path.with_name(f"{stem(draft.path)}.txt")
    if not text_path.is_file():
        raise CorpusError(
            draft.path, None, f"Its text, {text_path.name}, is not beside it. Add it."
        )
    with open_source(text_path, encoding, draft.report.warn) as source:
        text = source.text(keep_line_ends=True)  # brat counts both of CR LF.
        has_mark = source.head.startswith(codecs.BOM_UTF8)
    marks, kinds, triggers, relations = {}, {}, {}, []
    for number, line in lines:
        if bound := _TEXT_BOUND.fullmatch(line):
            marks[bound["id"]] = _mark(draft, text, has_mark, number, bound)
            kinds[bound["id"]] = bound["type"]
        elif event := _EVENT.match(line):
            triggers[event["id"]] = event["trigger"]
            if _CHAIN_EVENT.search(event["type"]):  # Linked to itself, a lone one stays a mention.
                relations.append((number, f"{event['id']} {event['id']} {event['others']}"))
        elif relation := _RELATION.fullmatch(line):
            if is_coreference(draft, [relation[1]]):
                relations.append((number, relation[2]))
        elif line.strip() and not _OTHER.match(line):
            raise draft.error(number, "This is not a line of brat's standoff format. Mend it.")
    links: list[Link] = []
    for number, arguments in relations:
        ends = (argument.rpartition(":")[2] for argument in arguments.split())
        links += [(number, *pair) for pair in pairwise(triggers.get(end, end) for end in ends)]
    # An event that corefers with something is a mention all the same.
    for name in set(triggers.values()).difference(*links).intersection(marks):
        draft.report.changes["events' triggers passed over"] += 1
        del marks[name]
    links += _links_by_type(marks, kinds)
    return add_text(draft, text, linked(draft, marks, links))


def _mark(draft: Draft, text: str, has_mark: bool, line: int, bound: re.Match) -> Mark:
    """`has_mark` says that the text had a byte order mark, which brat counts and others do not."""
    parts = [(int(start), int(end)) for start, end in map(str.split, bound["places"].split(";"))]
    words = bound["text"] and bound["text"].lstrip("\ufeff")
    if has_mark:
        counted = [(max(start - 1, 0), end - 1) for start, end in parts]
        found = " ".join(text[start:end] for start, end in counted)
        parts = counted if not words or found.split() == words.split() else parts
    gaps = (text[end:start] for (_, end), (start, _) in pairwise(parts))
    if not any(map(str.strip, gaps)):  # brat also cuts a mention at each line end.
        return Mark(parts[0][0], parts[-1][-1], line, words)
    draft.report.changes["discontinuous mentions cut to one part"] += 1
    head = _part_with_head([text[start:end] for start, end in parts])
    start, end = parts[head]
    before = sum(last - first + 1 for first, last in parts[:head])
    return Mark(start, end, line, (words or "")[before : before + end - start] or None)


def _part_with_head(parts: list[str]) -> int:
    """The last, as in "the red … cars", but not one that only adds to it: "a man … who sang"."""
    profile = get_profile("en")
    adding = profile["preposition"] | profile["subordinator"]
    later = (n for n, part in enumerate(parts[1:]) if adding.intersection(part.split()[:1]))
    return next(later, len(parts) - 1)


def _links_by_type(marks: dict[str, Mark], kinds: dict[str, str]) -> list[Link]:
    """A span that is labelled twice is one mention. In LitBank its second type names its entity."""
    first_of: dict[object, str] = {}
    uses = Counter((mark.start, mark.end) for mark in marks.values())
    links: list[Link] = []
    for name, mark in marks.items():
        place = mark.start, mark.end
        links.append((mark.line, name, first_of.setdefault(place, name)))
        if uses[place] > 1 and _ENTITY_TYPE.fullmatch(kinds[name]):
            links.append((mark.line, name, first_of.setdefault(kinds[name], name)))
    return links


def brat_files(doc: Doc) -> tuple[str, str]:
    """The text and its annotations. Each mention is linked to the one before it."""
    text, lines, count = doc.text, [], 0
    for cluster in character_clusters(doc):
        for nth, (start, end) in enumerate(cluster):
            parts = list(
                re.finditer(r"\S(?:[^\r\n\t\x0b\x0c\x85\u2028\u2029]*\S)?", text[start:end])
            )
            places = ";".join(f"{start + part.start()} {start + part.end()}" for part in parts)
            count += 1
            words = " ".join(part[0] for part in parts)
            lines.append(f"T{count}\t{MENTION_LABEL} {places or f'{start} {end}'}\t{words}\n")
            if nth:
                lines.append(f"R{count}\t{RELATION_LABEL} Arg1:T{count} Arg2:T{count - 1}\n")
    return text, "".join(lines)


def write_brat(documents: Iterable[tuple[str, str, str]], path: str | Path) -> None:
    """A new folder, from each document's name, text and annotations."""
    path = Path(path)
    if str(path) == "-" or path.is_file() or any(path.glob("*")):
        raise InputError(f"brat's files need a new or empty folder, and {path} is not one.")
    taken: set[str] = set()
    with whole_folder(path) as folder:
        (folder / "annotation.conf").write_bytes(_CONFIG.encode())
        for given, text, annotations in documents:
            name = base = (
                _UNSAFE_IN_NAME.sub("_", given)[:_NAME_CHARACTERS].lstrip(".") or "document"
            )
            if name.lower() in taken:
                name = f"{base}~{len(taken) + 1}"
            taken.add(name.lower())
            (folder / f"{name}.txt").write_bytes(text.encode("utf-8"))
            (folder / f"{name}.ann").write_bytes(annotations.encode("utf-8"))
