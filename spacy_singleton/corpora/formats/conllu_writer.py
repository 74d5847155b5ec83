"""Write CoNLL-U that CorefUD's tools accept. A Doc that came from CoNLL-U keeps its own lines."""

import re
import unicodedata
import warnings
from dataclasses import dataclass, field
from itertools import accumulate

from spacy.tokens import Doc, Token

from ...annotations.clusters import Offsets, given_heads
from ...annotations.speakers import speakers_of
from ..export import Export
from .brackets import bracket_cells
from .conllu import NODE_ID, OWN_DEPREL, SOURCE_KEY, STANZA_KEY

ID, FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS, MISC = range(10)
_OURS = ("Entity=", "Bridge=", "SplitAnte=", STANZA_KEY)  # They name the old entities.
_OUR_COMMENTS = re.compile(r"#\s*(newdoc\b|global\.Entity\b)")
_RELATIONS = frozenset(
    """acl advcl advmod amod appos aux case cc ccomp clf compound conj cop csubj dep det discourse
    dislocated expl fixed flat goeswith iobj list mark nmod nsubj nummod obj obl orphan parataxis
    punct reparandum vocative xcomp""".split()
)


@dataclass
class _Sentence:
    comments: list[str] = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=list)
    """Of words, multiword tokens and empty nodes."""

    @property
    def words(self) -> list[list[str]]:
        return [row for row in self.rows if row[ID].isdigit()]

    def lacks(self, name: str) -> bool:
        return not any(re.match(rf"#\s*{name}\s*=", comment) for comment in self.comments)


def write_conllu(doc: Doc, export: Export, number: int) -> str:
    """One document. CorefUD wants entity ids to be unique in a file, hence its `number`."""
    if not export.tokens:
        warnings.warn(f"{export.id} has no words, so CoNLL-U cannot hold it.", stacklevel=2)
        return ""
    sentences = _kept_sentences(doc, export) or _new_sentences(doc, export)
    _add_entities(doc, export, number, [word for each in sentences for word in each.words])
    lines = [f"# newdoc id = {export.id}", "# global.Entity = eid-etype-head-other"]
    last_id = sentences[-1].words[-1][ID]
    last_token = next(row for row in sentences[-1].rows if row[ID].rpartition("-")[2] == last_id)
    _change_misc(last_token, remove=("SpaceAfter=No",))  # A document cannot run into the next.
    has_empty_nodes = any("." in row[ID] for sentence in sentences for row in sentence.rows)
    for count, sentence in enumerate(sentences, 1):
        if sentence.lacks("text"):
            sentence.comments.insert(0, f"# text = {_text(sentence)}")
        if sentence.lacks("sent_id"):
            name = re.sub(r"[\s/]", "_", export.id)
            sentence.comments.insert(0, f"# sent_id = {name}-{count}")
        _complete_columns(sentence.words)
        if has_empty_nodes:
            _complete_enhanced_graph(sentence)
        lines += [*sentence.comments, *map("\t".join, sentence.rows), ""]
    return "\n".join(lines) + "\n"


def _kept_sentences(doc: Doc, export: Export) -> list[_Sentence] | None:
    """None if the Doc has no lines of its own, or they do not suit its words and mentions."""
    sentences = [_Sentence()]
    for line in str(doc.user_data.get(SOURCE_KEY, "")).split("\n"):
        cells = line.rstrip().split("\t")
        is_row = len(cells) == MISC + 1 and NODE_ID.fullmatch(cells[ID])
        restarts = is_row and re.fullmatch(r"1|1-\d+", cells[ID])
        if (not is_row or restarts) and sentences[-1].words:
            sentences.append(_Sentence())
        if is_row:
            sentences[-1].rows.append([cell or "_" for cell in cells])
        elif line.strip() and not _OUR_COMMENTS.match(line):
            sentences[-1].comments.append(line.rstrip())
    sentences = [sentence for sentence in sentences if sentence.words]
    forms = [word[FORM] for sentence in sentences for word in sentence.words]
    starts = set(accumulate(len(sentence.words) for sentence in sentences))
    if forms != [token.text for token in export.tokens] or starts & _inner_places(export):
        return None
    for row in (row for sentence in sentences for row in sentence.rows):
        _change_misc(row, remove=_OURS)
    return sentences


def _inner_places(export: Export) -> set[int]:
    """The words that cannot start a sentence, as a mention would cross into it."""
    return {
        i for cluster in export.clusters for start, end in cluster for i in range(start + 1, end)
    }


def _new_sentences(doc: Doc, export: Export) -> list[_Sentence]:
    inner, runs = _inner_places(export), list[list[Token]]()
    for tokens in export.sentences:
        if export.position[tokens[0].i] not in inner:
            runs.append([])
        runs[-1] += tokens
    speakers, parsed = speakers_of(doc), doc.has_annotation("DEP")
    sentences = []
    for tokens in runs:
        numbers = {token.i: str(n) for n, token in enumerate(tokens, 1)}
        sentence = _Sentence(rows=[_row(token, numbers, parsed) for token in tokens])
        if speakers and speakers[tokens[0].i] != "-":
            sentence.comments.append(f"# speaker = {_cell(speakers[tokens[0].i])}")
        sentences.append(sentence)
    if "genre" in doc.user_data:
        sentences[0].comments.append(f"# meta::genre = {_cell(doc.user_data['genre'])}")
    return sentences


def _cell(value: object) -> str:
    return unicodedata.normalize("NFC", " ".join(str(value).split())) or "_"


def _row(token: Token, numbers: dict[int, str], parsed: bool) -> list[str]:
    features = sorted(str(token.morph).split("|"), key=str.lower)
    cells = [numbers[token.i], token.text, token.lemma_, token.pos_, token.tag_, "|".join(features)]
    row = [*map(_cell, cells), "_", "_", "_", "_"]
    if parsed:
        row[HEAD] = next((numbers[a.i] for a in token.ancestors if a.i in numbers), "0")
        row[DEPREL] = token.dep_
        if row[HEAD] != "0" and token.dep_.partition(":")[0] not in _RELATIONS:
            row[DEPREL] = "dep"  # spaCy's English labels are not UD's.
            _change_misc(row, add=f"{OWN_DEPREL}={token.dep_}")
    after = token.doc[token.i + 1 : token.i + 2]
    if not token.whitespace_ and not after.text.isspace():
        _change_misc(row, add="SpaceAfter=No")
    return row


def _change_misc(row: list[str], add: str = "", remove: tuple[str, ...] = ()) -> None:
    items = [item for item in row[MISC].split("|") if item != "_" and not item.startswith(remove)]
    if add:
        items.insert(sum(item < add for item in items), add)
    row[MISC] = "|".join(items) or "_"


def _text(sentence: _Sentence) -> str:
    text, joined_until = "", 0
    for row in sentence.rows:
        first, _, last = row[ID].partition("-")
        if first.isdigit() and int(first) > joined_until:
            is_glued = "SpaceAfter=No" in row[MISC].split("|")
            text += row[FORM] if is_glued else f"{row[FORM]} "
            joined_until = int(last or 0)
    return text.strip()


def _complete_columns(words: list[list[str]]) -> None:
    """The tools need one tree and a part of speech. Without a parse, the tree is flat."""
    if not all(word[HEAD].isdigit() for word in words):
        for word in words:
            word[HEAD] = "0"
    root, *others = [word for word in words if word[HEAD] == "0"] or [words[0]]
    root[HEAD], root[DEPREL] = "0", "root"
    for word in others:
        word[HEAD], word[DEPREL] = root[ID], "dep"
    for word in words:
        word[UPOS] = "X" if word[UPOS] in ("_", "SPACE") else word[UPOS]
        word[DEPREL] = "dep" if word[DEPREL] == "_" else word[DEPREL]


def _complete_enhanced_graph(sentence: _Sentence) -> None:
    """The tools take empty nodes only as part of a graph that reaches every word."""
    root = next(word[ID] for word in sentence.words if word[HEAD] == "0")
    for row in sentence.rows:
        if row[DEPS] == "_" and "-" not in row[ID]:
            row[DEPS] = f"{root}:dep" if "." in row[ID] else f"{row[HEAD]}:{row[DEPREL]}"


def _add_entities(doc: Doc, export: Export, number: int, words: list[list[str]]) -> None:
    position, parsed = export.position, doc.has_annotation("DEP")
    heads = {(position[s], position[e]): position[h] for (s, e), h in given_heads(doc).items()}

    def head_of(mention: Offsets) -> int:
        """From 1: as the Doc was told, or by its parse, or else the last word."""
        start, end = mention
        if start <= heads.get(mention, -1) < end:
            return heads[mention] - start + 1
        if parsed:
            root = doc[export.tokens[start].i : export.tokens[end - 1].i + 1].root
            return min(position[root.i] + 1, end) - start
        return end - start

    for place, brackets in bracket_cells(export.clusters).items():
        cell = ""
        for cluster, mention, shape in brackets:
            name = f"d{number}e{cluster + 1}"
            cell += f"({name}--{head_of(mention)}" if "(" in shape else name
            cell += ")" if ")" in shape else ""
        _change_misc(words[place], add=f"Entity={cell}")
