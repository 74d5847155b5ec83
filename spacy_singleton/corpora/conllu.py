"""CoNLL-U with CorefUD's `Entity=` attribute."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from spacy.tokens import Doc, Token

from .brackets import Brackets, Opening, bracket_cells
from .draft import Draft, Report
from .export import Export
from .source import Lines, stem

NEWDOC = re.compile(r"#\s*newdoc\b(?:\s+id\s*=(.*))?")
NODE_ID = re.compile(r"(\d{1,9})(?:([-.])(\d{1,9}))?", re.ASCII)
_FIELDS = re.compile(r"#\s*global\.Entity\s*=(.*)")
_SPEAKER = re.compile(r"#\s*speaker\s*=(.*)")
_PART = re.compile(r"(.*)\[(\d{1,4})/(\d{1,4})\]")
_DEFAULT_FIELDS = ["eid", "etype", "head", "other"]


def read_conllu(path: Path, lines: Lines, report: Report) -> Iterator[Callable[[], Draft]]:
    """Yield a function that parses each document, so that one's error spares the others."""
    draft, fields, count = Draft(path, stem(path), 1, report), _DEFAULT_FIELDS, 0
    body: list[tuple[int, str]] = []
    started = False
    for number, line in lines:
        if newdoc := NEWDOC.match(line):
            if started:
                count += 1
                yield partial(_Parser(draft, fields).parse, body)
            unnamed = f"{stem(path)}-{count + 1}" if count else stem(path)
            draft = Draft(path, (newdoc[1] or "").strip() or unnamed, number, report)
            body, started = [], True
        elif declared := _FIELDS.match(line):
            fields = declared[1].strip().split("-")
        else:
            body.append((number, line))
            started = started or bool(line.strip() and not line.startswith("#"))
    if started:
        yield partial(_Parser(draft, fields).parse, body)


class _Part(NamedTuple):
    opening: Opening
    end: int
    nodes: int


class _Parser:
    def __init__(self, draft: Draft, fields: list[str]) -> None:
        self.draft = draft
        self.id_field = next((fields.index(f) for f in ("eid", "GRP") if f in fields), 0)
        self.head_field = fields.index("head") if "head" in fields else None
        self.brackets = Brackets(draft)
        # For each entity, its discontinuous mentions that still lack parts.
        self.unfinished: dict[str, list[list[_Part]]] = defaultdict(list)
        self.nodes = 0

    def parse(self, body: list[tuple[int, str]]) -> Draft:
        draft = self.draft
        first, speaker, joined_until, space_after_joined = 0, "-", 0, True
        for line, text in body:
            if not text.strip() or text.startswith("#"):
                if match := _SPEAKER.match(text):
                    self._end_sentence(first)
                    first, speaker = len(draft.words), match[1].strip()
                elif not text.strip() and first < len(draft.words):
                    self._end_sentence(first)
                    first, speaker, joined_until = len(draft.words), "-", 0
                continue
            cells = text.rstrip().split("\t")
            node = NODE_ID.fullmatch(cells[0])
            if len(cells) != 10 or node is None:
                raise draft.error(
                    line, "A CoNLL-U line needs a number and nine more columns, between tabs."
                )
            misc = dict(item.partition("=")[::2] for item in cells[9].split("|"))
            space, start = misc.get("SpaceAfter") != "No", len(draft.words)
            if node[2] == "-":
                if "Entity" in misc:
                    raise draft.error(
                        line, f"Move Entity= from the multiword token {cells[0]} to its words."
                    )
                joined_until, space_after_joined = int(node[3]), space
                continue
            if node[2] is None:
                number = int(node[1])
                if number == 1 and first < start:  # The blank line is missing.
                    self._end_sentence(first)
                    first = start
                if number != start - first + 1:
                    raise draft.error(
                        line, f"Word {start - first + 1} should come here, not {number}. Mend it."
                    )
                if number <= joined_until:
                    space = number == joined_until and space_after_joined
                    joined_until *= number < joined_until
                self._add_word(line, cells, first, space)
                draft.speakers.append(speaker)
            self._add_brackets(line, misc.get("Entity", ""), start)
        self._end_sentence(first)
        self.brackets.finish()
        for entity, mentions in self.unfinished.items():
            for parts in mentions:
                raise draft.error(
                    parts[0].opening.line,
                    f"A mention of {entity} in several parts starts here, but part "
                    f"{len(parts) + 1} never follows. Add it, or remove the part numbers.",
                )
        return draft

    def _add_word(self, line: int, cells: list[str], first: int, space: bool) -> None:
        position = len(self.draft.words)
        lemma, pos, tag, _, head, dep = (None if cell == "_" else cell for cell in cells[2:8])
        parent = None
        if head and re.fullmatch(r"[0-9]{1,9}", head):
            parent = first + int(head) - 1 if int(head) else position
        self.draft.add_word(
            line,
            cells[1],
            position == first,
            spaces=space,
            lemmas=lemma,
            pos=pos,
            tags=tag,
            heads=parent,
            deps="ROOT" if dep == "root" else dep,
        )

    def _end_sentence(self, first: int) -> None:
        """Give up the parse unless it is a tree: spaCy would loop on a cycle."""
        heads = self.draft.columns.get("heads", [])
        if None in heads[first:]:
            return
        rooted: set[int] = set()
        for word in range(first, len(heads)):
            path = set()
            while word not in rooted and word < len(heads) and word not in path:
                path.add(word)
                if heads[word] == word:
                    rooted.add(word)
                word = heads[word]
            if word not in rooted:
                self.draft.report.changes["parses that are not trees ignored"] += 1
                heads[first] = None
                return
            rooted |= path

    def _add_brackets(self, line: int, cell: str, start: int) -> None:
        for opens, label, closes in self.brackets.split(line, cell):
            fields = label.split("-")
            entity = fields[self.id_field] if opens and self.id_field < len(fields) else fields[0]
            if opens:
                self.brackets.open(entity, Opening(line, label, start, self.nodes))
            if closes:
                opening = self.brackets.close(entity, line)
                part = _Part(opening, len(self.draft.words), self.nodes - opening.node + 1)
                self._add_part(entity, part)
        self.nodes += 1

    def _add_part(self, entity: str, part: _Part) -> None:
        parts = [part]
        if numbered := _PART.fullmatch(entity):
            entity, number, total = numbered[1], int(numbered[2]), int(numbered[3])
            waiting = self.unfinished[entity]
            if number > 1:
                earlier = next((p for p in reversed(waiting) if len(p) == number - 1), None)
                if earlier is None:
                    raise self.draft.error(
                        part.opening.line,
                        f"Part {number} of a mention of {entity} has no part before it. Add it.",
                    )
                waiting.remove(earlier)
                parts = [*earlier, part]
            if number < total:
                waiting.append(parts)
                return
            self.draft.report.changes["discontinuous mentions cut to one part"] += 1
            part = self._part_with_head(parts)
        if 0 < part.end - part.opening.word < part.nodes:
            self.draft.report.changes["mentions that lost empty nodes"] += 1
        self.draft.add_mention(entity, part.opening.word, part.end)

    def _part_with_head(self, parts: list[_Part]) -> _Part:
        fields = parts[0].opening.label.split("-")
        given = "" if self.head_field is None else "".join(fields[self.head_field :][:1])
        head = int(given) if re.fullmatch(r"[0-9]{1,9}", given) else 1
        for part in parts:
            if head <= part.nodes:
                return part
            head -= part.nodes
        return parts[0]


def write_conllu(doc: Doc, export: Export, number: int) -> str:
    """One document. CorefUD wants entity ids to be unique in a file, hence its `number`."""
    lines = [f"# newdoc id = {export.id}", "# global.Entity = eid-etype-head-other"]
    cells = bracket_cells(export.clusters)
    parsed = doc.has_annotation("DEP")
    speakers = doc.user_data.get("speakers")
    for count, sentence in enumerate(export.sentences, 1):
        spaces = [_space_after(token) for token in sentence]
        text = "".join(export.word(t) + " " * s for t, s in zip(sentence, spaces, strict=True))
        sentence_id = re.sub(r"[\s/]", "_", export.id)
        lines += [f"# sent_id = {sentence_id}-{count}", f"# text = {text.strip()}"]
        if speakers and speakers[sentence[0].i] != "-":
            lines.append(f"# speaker = {' '.join(speakers[sentence[0].i].split())}")
        numbers = {token.i: n for n, token in enumerate(sentence, 1)}
        for token, space in zip(sentence, spaces, strict=True):
            entity = ""
            for cluster, (start, end), shape in cells.get(export.position[token.i], []):
                entity += "(" * ("(" in shape) + f"d{number}e{cluster + 1}"
                if "(" in shape:
                    entity += f"--{_head(export.tokens[start:end], parsed)}"
                entity += ")" * (")" in shape)
            misc = [f"Entity={entity}"] * bool(entity) + ["SpaceAfter=No"] * (not space)
            head = 0 if token.head == token else numbers.get(token.head.i, 0)
            tree = [head, token.dep_ if head else "root"] if parsed else ["_", "_"]
            row = [numbers[token.i], export.word(token), " ".join(token.lemma_.split())]
            row += [token.pos_, token.tag_, token.morph, *tree, "_", "|".join(misc)]
            lines.append("\t".join(str(cell) or "_" for cell in row))
        lines.append("")
    return "\n".join(lines) + "\n" * (1 if export.sentences else 2)


def _space_after(token: Token) -> bool:
    return bool(token.whitespace_) or (token.i + 1 < len(token.doc) and token.nbor().is_space)


def _head(tokens: list[Token], parsed: bool) -> int:
    """The head's place in a mention, from 1. Without a parse, the last word stands in."""
    if parsed:
        for number, token in enumerate(tokens, 1):
            if token.head == token or not tokens[0].i <= token.head.i <= tokens[-1].i:
                return number
    return len(tokens)
