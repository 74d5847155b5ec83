"""Read CoNLL-U with CorefUD's `Entity=` attribute, or Stanza's `coref_chains=`."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from ..draft import Draft, Report
from ..source import Source, stem
from .brackets import Brackets, Opening

NEWDOC = re.compile(r"#\s*newdoc\b(?:\s+id\s*=(.*))?")
NODE_ID = re.compile(r"(\d{1,9})(?:([-.])(\d{1,9}))?", re.ASCII)
_FIELDS = re.compile(r"#\s*global\.Entity\s*=(.*)")
_SPEAKER = re.compile(r"#\s*speaker\s*=(.*)")
_PART = re.compile(r"(.*)\[(\d{1,4})/(\d{1,4})\]")
_GENRE = re.compile(r"#\s*(?:meta::)?genre\s*=(.*)")
SOURCE_KEY = "conllu"
"""In `user_data`: the document's own lines, so that it can be written back with them."""
OWN_DEPREL = "Deprel"
"""In MISC: a relation that UD does not have."""
STANZA_KEY = "coref_chains"
_STANZA_MARK = re.compile(r"(start|middle|end|unit)-(?:repr-)?(id\d+)")
_STANZA_BRACKETS = {"end": "{})", "start": "({}", "unit": "({})"}
_OTHER_LINKS = re.compile(r"cluster|coref|chain|antecedent|mentionspan|markable|identity", re.I)
_DEFAULT_FIELDS = ["eid", "etype", "head", "other"]


def read_conllu(source: Source, report: Report) -> Iterator[Callable[[], Draft]]:
    """Yield a function that parses each document, so that one's error spares the others."""
    path = source.path
    draft, fields, count = Draft(path, stem(path), 1, report), _DEFAULT_FIELDS, 0
    body: list[tuple[int, str]] = []
    started = False
    for number, line in source.lines():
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
        self.nodes, self.has_entities = 0, False
        self.word_of_node: list[int] = []

    def parse(self, body: list[tuple[int, str]]) -> Draft:
        draft = self.draft
        draft.user_data[SOURCE_KEY] = "\n".join(text for _, text in body)
        self.has_entities = "Entity=" in str(draft.user_data[SOURCE_KEY])
        first, speaker, joined_until, space_after_joined = 0, "-", 0, True
        joined_form, joined_from = "", 0
        for line, text in body:
            if not text.strip() or text.startswith("#"):
                if genre := _GENRE.match(text):
                    draft.genre = genre[1].strip()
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
                joined_form, joined_from = cells[1], start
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
                ends_joined = number == joined_until
                if number <= joined_until:
                    space = ends_joined and space_after_joined
                    joined_until *= not ends_joined
                self._add_word(line, [*cells[:7], misc.get(OWN_DEPREL, cells[7])], first, space)
                if ends_joined and "".join(draft.words[joined_from:]) != joined_form:
                    # "Du" is "de le", which would run together as a word that nobody wrote.
                    draft.columns["spaces"][joined_from:-1] = [True] * (start - joined_from)
                draft.speakers.append(speaker)
            self._add_brackets(line, self._brackets_in(line, misc), start)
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
        parents = {word: {heads[word]} - {word} for word in range(first, len(heads))}
        with suppress(CycleError):
            if len(list(TopologicalSorter(parents).static_order())) == len(parents):
                return
        self.draft.report.changes["parses that are not trees ignored"] += 1
        heads[first] = None

    def _brackets_in(self, line: int, misc: dict[str, str]) -> str:
        if "Entity" in misc:
            return misc["Entity"]
        marks = [_STANZA_MARK.fullmatch(mark) for mark in misc.get(STANZA_KEY, "").split(",")]
        if found := list(filter(None, marks)):
            forms = _STANZA_BRACKETS.items()
            return "|".join(form.format(m[2]) for at, form in forms for m in found if m[1] == at)
        if self.has_entities or not (key := next(filter(_OTHER_LINKS.search, misc), None)):
            return ""
        raise self.draft.unknown_links(line, f"{key}=", "CorefUD 1's Entity=, as udapi can")

    def _add_brackets(self, line: int, cell: str, start: int) -> None:
        self.word_of_node.append(start)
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
        elif (head := self._head_number(part)) and head <= part.nodes:
            head_word = self.word_of_node[part.opening.node + head - 1]
            self.draft.heads[part.opening.word, part.end] = head_word
        if 0 < part.end - part.opening.word < part.nodes:
            self.draft.report.changes["mentions that lost empty nodes"] += 1
        self.draft.add_mention(entity, part.opening.word, part.end)

    def _head_number(self, part: _Part) -> int | None:
        """The head's place among the mention's nodes, from 1."""
        fields = part.opening.label.split("-")
        given = "" if self.head_field is None else "".join(fields[self.head_field :][:1])
        return int(given) if re.fullmatch(r"[0-9]{1,9}", given) else None

    def _part_with_head(self, parts: list[_Part]) -> _Part:
        head = self._head_number(parts[0]) or 1
        for part in parts:
            if head <= part.nodes:
                return part
            head -= part.nodes
        return parts[0]
