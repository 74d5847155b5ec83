"""A document while it is being read. Every text format builds its Docs through this."""

import warnings
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from spacy.parts_of_speech import IDS as POS_TAGS
from spacy.tokens import Doc, Span, SpanGroup
from spacy.vocab import Vocab

from ..annotations.clusters import Offsets, set_groups
from ..core.errors import CorpusError

UNCHECKED = "unchecked"
"""In `user_data`: true if the clusters are a model's, which a labelling tool only suggested."""
ESCAPES = {
    **{"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"},
    **{"/.": ".", "/?": "?", "/-": "-"},
}


@dataclass
class Report:
    """What a reader changed or left out, and what it is told beside the file."""

    warn: Callable[[str], None] = warnings.warn
    changes: Counter[str] = field(default_factory=Counter)
    skipped: list[CorpusError] = field(default_factory=list)
    language: str = "en"
    """Whose tokenizer cuts the texts of formats that have no tokens."""
    relations: Collection[str] = ()
    """The user's own labels for coreference."""
    unknown_relation: CorpusError | None = None
    """About the first one that may have meant coreference."""

    @contextmanager
    def skipping(self, skip_bad: bool) -> Iterator[None]:
        """If `skip_bad`, a fault in a file ends only this block, and is reported."""
        try:
            yield
        except CorpusError as error:
            if not skip_bad:
                raise
            self.skipped.append(error)
            self.changes["documents or files left out"] += 1
            self.warn(f"Left out: {error}")


@dataclass
class Draft:
    path: Path
    id: str
    line: int
    report: Report
    words: list[str] = field(default_factory=list)
    sent_starts: list[bool] = field(default_factory=list)
    # Other arguments of `Doc`, such as tags or heads: one value for each word, None if blank.
    columns: dict[str, list] = field(default_factory=dict)
    speakers: list[str] = field(default_factory=list)
    names: list[tuple[int, int, str]] = field(default_factory=list)
    clusters: dict[str, list[Offsets]] = field(default_factory=dict)
    # For each entity, the positions of the mentions that had no words.
    dropped: dict[str, list[int]] = field(default_factory=dict)
    first_word_line: int | None = None
    has_words: bool = True
    genre: str | None = None
    heads: dict[Offsets, int] = field(default_factory=dict)
    user_data: dict[str, str | bool] = field(default_factory=dict)

    def error(self, line: int | None, reason: str) -> CorpusError:
        return CorpusError(self.path, line, f"{reason} (document {self.id})")

    def unknown_links(self, line: int | None, place: str, form: str) -> CorpusError:
        return self.error(line, f"We cannot read the links in {place}. Convert them to {form}.")

    def add_word(self, line: int, word: str, starts_sentence: bool, **columns: object) -> None:
        if not word:
            self.report.changes["empty words replaced by _"] += 1
        self.first_word_line = self.first_word_line or line
        self.words.append(word or "_")
        self.sent_starts.append(starts_sentence)
        for name, value in columns.items():
            self.columns.setdefault(name, []).append(value)

    def unescape(self, word: str) -> str:
        if word in ESCAPES:
            self.report.changes["escaped words replaced"] += 1
        return ESCAPES.get(word, word)

    def add_mention(self, entity: str, start: int, end: int) -> None:
        if start < end:
            self.clusters.setdefault(entity, []).append((start, end))
        else:
            self.dropped.setdefault(entity, []).append(start)
            self.report.changes["mentions without words dropped"] += 1

    def to_doc(self, vocab: Vocab, need_text: bool) -> Doc:
        if need_text:
            self._check_text()
        doc = Doc(vocab, words=self.words, **self._annotations())
        doc.user_data.update(self.user_data, id=self.id)
        if self.genre:
            doc.user_data["genre"] = self.genre
        if len(self.speakers) == len(doc) and set(self.speakers) - {"-", "_", ""}:
            doc.user_data["speakers"] = self.speakers
        if self.names:
            doc.set_ents([Span(doc, *name) for name in self.names])
        groups = []
        for entity, given in sorted(self.clusters.items(), key=lambda item: sorted({*item[1]})):
            mentions = sorted(set(given))
            self.report.changes["repeated mentions kept once"] += len(given) - len(mentions)
            group = SpanGroup(doc, spans=[Span(doc, *mention) for mention in mentions])
            if self.heads:
                group.attrs["heads"] = [self.heads.get(mention, -1) for mention in mentions]
            if entity in self.dropped:
                group.attrs["dropped"] = True
                group.attrs["dropped_first"] = min(self.dropped[entity]) <= mentions[0][0]
            groups.append(group)
        uses = Counter(mention for cluster in self.clusters.values() for mention in set(cluster))
        self.report.changes["spans kept in two clusters"] += sum(n > 1 for n in uses.values())
        set_groups(doc, groups, joinable=False)  # `user_data` holds only what the file gave.
        return doc

    def _check_text(self) -> None:
        if not self.has_words:
            raise self.error(
                self.first_word_line,
                "The columns hold a name and brackets, but no words. Use the whole CoNLL file.",
            )
        if set(self.words) == {"[WORD]"}:
            raise self.error(
                self.first_word_line,
                "Every word is [WORD]: this is a *_skel file. Build the *_conll file from it.",
            )
        if self.words and not any(word.strip("_") for word in self.words):
            raise self.error(
                self.first_word_line,
                "Every word is underscores: the text is masked. Restore the text first.",
            )

    def _annotations(self) -> dict:
        columns = {
            name: values
            for name, values in self.columns.items()
            if len(values) == len(self.words) and any(value is not None for value in values)
        }
        if "pos" in columns:
            columns["pos"] = [tag if tag in POS_TAGS else "" for tag in columns["pos"]]
        heads, deps = columns.pop("heads", None), columns.pop("deps", None)
        is_flat = set(deps or ()) <= {"ROOT", "dep", None}  # It only stands in for a parse.
        if heads and deps and None not in heads and not is_flat:
            columns.update(heads=heads, deps=[dep or "dep" for dep in deps])
        elif sum(self.sent_starts) > 1:
            columns["sent_starts"] = self.sent_starts
        for name in ("tags", "lemmas"):
            if name in columns:
                columns[name] = [value or "" for value in columns[name]]
        return columns


def blank_to_none(value: str) -> str | None:
    return None if value in ("", "_", "-") else value
