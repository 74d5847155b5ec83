"""CoNLL-2011/2012, with the dialects of OntoNotes, LitBank, OntoGUM and SemEval."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

from spacy.tokens import Doc

from ...annotations.speakers import speakers_of
from ..draft import Draft, Report, blank_to_none
from ..export import Export
from ..source import Source, stem
from .brackets import Brackets, Opening, bracket_cells

BEGIN = re.compile(r"\s*#\s*begin document\b(.*)", re.IGNORECASE)
_END = re.compile(r"\s*#\s*end document\b", re.IGNORECASE)
_NAME = re.compile(r"\((.*)\)\s*(?:;\s*(?:part\s+(\d{1,9}))?)?")
_NUMBER = re.compile(r"\d{1,9}", re.ASCII)
_RANGE = re.compile(r"\d{1,9}[-.]\d{1,9}", re.ASCII)
_COUNTER = re.compile(r"\d{1,9}(?:[-.]\d{1,9})?", re.ASCII)
_BRACKETS = re.compile(r"(?:\(\d+\)?\|?)+")
_SAMPLE_ROWS = 50
_NO_PART = "0000"
"""In the part column: the document is no part, although e2e-coref needs its header to name one."""
_GUM_ENTITY = re.compile(r"[a-z]+-\d+(?=-)")

Row = tuple[int, list[str], bool]
"""The line number, the columns, and whether a sentence starts."""


def read_conll(source: Source, report: Report) -> Iterator[Callable[[], Draft]]:
    """Yield a function that parses each document, so that one's error spares the others."""
    path, draft = source.path, None
    body: list[tuple[int, str]] = []
    for number, line in source.lines():
        if begin := BEGIN.match(line):
            if draft is not None:
                yield partial(_unfinished, draft)
            draft, body = Draft(path, _document_id(begin[1]) or stem(path), number, report), []
        elif draft is None:
            if line.strip():
                report.warn(f"{path}, line {number}: skipped a line outside any document.")
        elif _END.match(line):
            yield partial(_parse, draft, body)
            draft = None
        else:
            body.append((number, line))
    if draft is not None:
        yield partial(_unfinished, draft)


def _unfinished(draft: Draft) -> Draft:
    raise draft.error(
        draft.line, "The document that begins here has no '#end document'. Is the file cut short?"
    )


def _document_id(header: str) -> str:
    match = _NAME.fullmatch(header.strip())
    if match is None:
        return header.strip()
    return match[1] if match[2] is None else f"{match[1]}_{int(match[2])}"


def _rows(body: list[tuple[int, str]]) -> list[Row]:
    rows, fresh = [], True
    for number, line in body:
        if not line.strip():
            fresh = True
        elif not line.startswith("#") or _is_row(line):
            cells = [cell.strip(" ") for cell in line.split("\t")]
            if len(cells) < 3 or (" " in cells[0] and not any(cells[1:])):
                cells = re.split(r"[ \t]+", line.strip(" \t")) if " " in line.strip() else cells
            rows.append((number, cells, fresh))
            fresh = False
    return rows


def _is_row(line: str) -> bool:
    """A document's name may itself start with #, like a comment."""
    cells = line.split()
    return len(cells) >= 5 and cells[1].isdigit() and cells[2].isdigit()


def _word_column(draft: Draft, rows: list[Row]) -> int:
    line, first, _ = rows[0]
    while len(first) > 4 and not first[-1]:  # Tabs at the end of a line add no columns.
        first = first[:-1]
    sample = [cells for _, cells, _ in rows[:_SAMPLE_ROWS]]

    def values(column: int) -> list[str]:
        return ["".join(cells[column : column + 1]) for cells in sample]

    def is_number(column: int) -> bool:
        return bool(_COUNTER.fullmatch(values(column)[0]))

    def numbers(column: int) -> bool:
        return all(map(_COUNTER.fullmatch, values(column)))

    def counts(column: int) -> bool:
        found = map(int, filter(_NUMBER.fullmatch, values(column)))
        rises = sum(later == earlier + 1 for earlier, later in pairwise(found))
        return 2 * rises >= max(len(sample) - 1, 1) or (numbers(column) and rises > 0)

    # A document's name may be a number too, but it does not count upwards.
    if not (numbers(0) and counts(0)) and len(first) >= 4 and is_number(1) and is_number(2):
        # A masked file has one name down its first column, where this one has its words.
        if len({*values(0)}) > 1 and {*values(3)} == {"_"}:
            return 0
        return 3 if len(first) > 4 or not counts(1) else 2
    starts_with_counter = is_number(0) and len(first) >= 2 and (counts(0) or numbers(0))
    if starts_with_counter and not (len(first) == 4 and counts(1)):
        return 1
    if len(first) == 4 and is_number(1):
        return 2
    has_one_name = len(sample) > 1 and len({*values(0)}) == 1
    if not has_one_name and not any(map(counts, range(len(first) - 1))):
        return 0
    raise draft.error(
        line,
        "The columns fit no known layout. Use 'name part number word ... brackets', "
        "'number word ... brackets' or 'word ... brackets'.",
    )


def _parse(draft: Draft, body: list[tuple[int, str]]) -> Draft:
    rows = _rows(body)
    if not rows:
        return draft
    # The reference scorer needs no words, so its files may have only a name there.
    first_cell, *other_names = {cells[0] for _, cells, _ in rows}
    has_two_columns = all(len(cells) == 2 for _, cells, _ in rows)
    if has_two_columns and not other_names and not first_cell.isdigit():
        draft.has_words = False
        rows = [(line, ["0", "_", cells[1]], fresh) for line, cells, fresh in rows]
    column = _word_column(draft, rows)
    if column == 0:
        rows, column = [(line, ["0", *cells], fresh) for line, cells, fresh in rows], 1
    rows = _without_ranges(draft, rows, column)
    if column == 3 and all(cells[1:2] == [_NO_PART] for _, cells, _ in rows):
        draft.id = draft.id.removesuffix("_0")
    # LitBank leaves its last column empty, and an editor may have trimmed that away.
    empty_last = any(len(cells) == column + 2 and not cells[-1] for _, cells, _ in rows)
    brackets, name = Brackets(draft), None
    for position, (line, cells, fresh) in enumerate(rows):
        counter = cells[column - 1] if len(cells) > column else ""
        if not _NUMBER.fullmatch(counter) or (len(cells) == column + 1 and not empty_last):
            raise draft.error(
                line, "This line lacks the word's number, the word or the brackets. Mend it."
            )
        full = column == 3 and len(cells) >= 12
        tag = blank_to_none(cells[4]) if full else None
        draft.add_word(line, draft.unescape(cells[column]), fresh, tags=tag)
        if full:
            if opens := re.match(r"\(([^*()]+)", cells[10]):
                name = position, opens[1]
            if name and cells[10].endswith(")"):
                draft.names.append((name[0], position + 1, name[1]))
                name = None
        cell = brackets.without_continuations(_last_cell(cells, column))
        for opens_here, label, closes in brackets.split(line, cell):
            entity = match[0] if (match := _GUM_ENTITY.match(label)) else label
            if opens_here:
                brackets.open(entity, Opening(line, label, position, position))
            if closes:
                draft.add_mention(entity, brackets.close(entity, line).word, position + 1)
    brackets.finish()
    draft.speakers = _speakers(rows, column)
    for line, cells, _ in () if draft.clusters else rows:
        if any(map(_BRACKETS.fullmatch, cells[column + 2 : -1])):
            raise draft.unknown_links(line, "an inner column", "the last")
    return draft


def _speakers(rows: list[Row], word_column: int) -> list[str]:
    """OntoNotes has them in its tenth column, and ANCOR in its eleventh. There SemEval has the
    dependency labels, which change within a sentence.
    """
    column = 9 if word_column == 3 else 10
    speakers = [cells[column] if len(cells) > column + 2 else "-" for _, cells, _ in rows]
    steady = (a == b or fresh for (a, b), (_, _, fresh) in zip(pairwise(speakers), rows[1:]))
    return speakers if word_column == 3 or all(steady) else []


def _without_ranges(draft: Draft, rows: list[Row], column: int) -> list[Row]:
    """Less the lines of multiword tokens and empty nodes, which are no words."""
    words, starts_sentence = [], False
    for line, cells, fresh in rows:
        starts_sentence = starts_sentence or fresh
        if not _RANGE.fullmatch("".join(cells[column - 1 : column])):
            words.append((line, cells, starts_sentence))
            starts_sentence = False
        elif re.search(r"\(\d|\d\)", _last_cell(cells, column)):
            raise draft.error(line, f"Move the brackets from {cells[column - 1]} to its words.")
    return words


def _last_cell(cells: list[str], column: int) -> str:
    """The brackets. Tabs after them add no column, but LitBank's empty 13th column counts."""
    rest = cells[column + 1 :]
    while rest and not rest[-1]:
        rest.pop()
        if column == 3 and len(rest) == 8 and not re.search(r"\d", rest[-1]):
            return ""
    return "" if not rest or rest[-1] in ("-", "_", "*") else rest[-1]


def write_conll(doc: Doc, export: Export) -> str:
    """One document in OntoNotes' twelve columns."""
    match = re.fullmatch(r"(.+)_(0|[1-9]\d{0,8})", export.id)
    name, part = (match[1], match[2]) if match else (export.id, _NO_PART)
    lines = [f"#begin document ({name}); part {int(part):03}"]
    cells = bracket_cells(export.clusters)
    speakers = speakers_of(doc)
    position = 0
    for sentence in export.sentences:
        for number, token in enumerate(sentence):
            brackets = "|".join(
                f"{'(' * ('(' in shape)}{cluster}{')' * (')' in shape)}"
                for cluster, _, shape in cells.get(position, [])
            )
            ends_name = token.i + 1 == len(doc) or doc[token.i + 1].ent_iob_ != "I"
            entity = f"({token.ent_type_}" if token.ent_iob_ == "B" else ""
            entity += "*)" if token.ent_type and ends_name else "*"
            speaker = speakers[token.i] if speakers else "-"
            row = [re.sub(r"\s", "_", name), part, number, export.word(token), token.tag_ or "-"]
            row += ["*", "-", "-", "-", re.sub(r"\s", "_", speaker) or "-", entity, brackets or "-"]
            lines.append("\t".join(map(str, row)))
            position += 1
        lines.append("")
    return "\n".join([*lines, "#end document\n"])
