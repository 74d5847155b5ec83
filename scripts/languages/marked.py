"""A corpus's words and mentions, and the way from there to Docs as users' texts would give them."""

import re
import zlib
from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from itertools import accumulate, pairwise

from spacy.language import Language
from spacy.tokens import Doc, SpanGroup

from spacy_singleton.annotations.clusters import Offsets, get_clusters, set_clusters
from spacy_singleton.annotations.probabilities import GOLD_KEY
from spacy_singleton.annotations.supervision import ATTR, Supervision
from spacy_singleton.lang.lists import normalise
from spacy_singleton.lang.profile import get_profile
from spacy_singleton.mentions.paired_marks import closes

from .heads import choose_heads

PIECE_WORDS = 900
_CLOSES = re.compile(r"[.,;:!?)\]%…”]+|-\w.*")
_OPENS = re.compile(r"[(\[¿¡„“]")
_SPACED_IN_FRENCH = frozenset("«»;:!?")
_DASHES = frozenset("-–—―")


@dataclass
class Word:
    text: str
    is_noun: bool | None = None
    """A pronoun is one too. None if the corpus has no tags."""
    starts_sentence: bool = False
    starts_line: bool = False
    space_after: bool | None = None
    """None if the corpus has lost its spacing."""


@dataclass
class Marked:
    id: str
    words: list[Word] = field(default_factory=list)
    entities: dict[Offsets, Hashable] = field(default_factory=dict)
    supervision: Supervision = Supervision.GOLD

    def add_mention(self, start: int, end: int, entity: Hashable | None) -> None:
        """Without the punctuation at its edges. With no entity it is a singleton."""
        spelt = [n for n in range(start, end) if any(map(str.isalnum, self.words[n].text))]
        if not spelt:
            return
        span = spelt[0], spelt[-1] + 1
        if self.entities.get(span, span) == span:
            self.entities[span] = span if entity is None else entity

    def replaced(self, new_words: list[list[Word]]) -> "Marked":
        """With each word's list in its place. Mentions keep the words that theirs became."""
        firsts = [0, *accumulate(map(len, new_words))]
        words = [word for some in new_words for word in some]
        result = Marked(self.id, words, supervision=self.supervision)
        for (start, end), entity in self.entities.items():
            result.add_mention(firsts[start], firsts[end], entity)
        return result

    def with_closing_marks(self) -> "Marked":
        """As a detector is to give the mentions. It learns them bare, and a rule closes them."""
        texts = [normalise(word.text) for word in self.words]
        entities = {}
        for (start, end), entity in self.entities.items():
            while end < len(texts) and closes(texts[end], texts[start:end]):
                end += 1
            entities[start, end] = entity
        return Marked(self.id, self.words, entities, self.supervision)

    def with_opening_guillemets(self) -> "Marked":
        """For a mention that fills a quotation or reaches beyond it, as NARC has it."""
        texts = [word.text for word in self.words]
        entities = {}
        for (start, end), entity in self.entities.items():
            is_title = texts[start - 1 : start] == ["«"] and "»" in texts[start : end + 1]
            entities[start - is_title, end] = entity
        return Marked(self.id, self.words, entities, self.supervision)

    def is_one_in(self, count: int) -> bool:
        """Whether it is among the documents that its id picks, one in so many."""
        return zlib.crc32(self.id.encode()) % count == 0


def from_doc(doc: Doc, nouns: re.Pattern, has_spacing: bool = False) -> Marked:
    """`nouns` matches the start of their tags or parts of speech."""
    marked = Marked(doc.user_data["id"])
    for token in doc:
        is_noun = bool(nouns.match(token.pos_ or token.tag_))
        space = bool(token.whitespace_) if has_spacing else None
        marked.words.append(Word(token.text, is_noun, bool(token.is_sent_start), space_after=space))
    for number, cluster in enumerate(get_clusters(doc)):
        for start, end in cluster:
            marked.add_mention(start, end, number)
    return marked


def pieces(marked: Marked) -> Iterator[Marked]:
    """Of about PIECE_WORDS each, in whole sentences."""
    length = len(marked.words)
    count = max(round(length / PIECE_WORDS), 1)
    starts = [n for n, word in enumerate(marked.words) if word.starts_sentence]
    wanted = (number * length / count for number in range(1, count))
    cuts = {min(starts, key=lambda start: abs(start - place)) for place in wanted}
    for number, (first, end) in enumerate(pairwise(sorted({0, *cuts, length}))):
        entities = {
            (start - first, stop - first): entity
            for (start, stop), entity in marked.entities.items()
            if first <= start and stop <= end
        }
        yield Marked(f"{marked.id}#{number}", marked.words[first:end], entities, marked.supervision)


def _gaps(marked: Marked, language: str) -> list[str]:
    """What stands before each word. Half of the texts get lines, and the others run on."""
    has_lines, gaps = marked.is_one_in(2), [""]
    is_open = marked.words[0].text == '"'
    for last, word in pairwise(marked.words):
        opened_before, is_open = is_open, is_open ^ (word.text == '"')
        if last.space_after is not None:
            is_solid = not last.space_after
        elif language == "fr" and has_lines and {last.text, word.text} & _SPACED_IN_FRENCH:
            is_solid = word.text in ",."
        else:
            opens = _OPENS.fullmatch(last.text) or (last.text == '"' and opened_before)
            closes = _CLOSES.fullmatch(word.text) or (word.text == '"' and not is_open)
            guillemets = "»«" if language == "de" else "«»"
            is_quoted = last.text == guillemets[0] or word.text == guillemets[1]
            is_elided = language == "fr" and normalise(last.text).endswith("'")
            is_solid = bool(opens or closes or is_quoted or is_elided)
        follows_heading = last.text[-1].isalnum()
        may_break = word.starts_sentence and (follows_heading or word.text in _DASHES)
        is_line = word.starts_line or (has_lines and may_break)
        gaps.append("\n\n" if is_line else "" if is_solid else " ")
    return gaps


def to_doc(marked: Marked, nlp: Language) -> Doc:
    """In the tokens of spaCy's tokenizer."""
    text, starts, ends = "", [], []
    for gap, word in zip(_gaps(marked, nlp.vocab.lang), marked.words):
        starts.append(len(text) + len(gap))
        text += gap + word.text
        ends.append(len(text))
    doc = nlp.make_doc(text)
    texts, nouns = zip(*((word.text, word.is_noun) for word in marked.words))
    heads: dict[Offsets, int] = {}
    clusters = defaultdict(list)
    for (start, end), head in choose_heads(texts, nouns, marked.entities, get_profile(doc.lang_)):
        span = doc.char_span(starts[start], ends[end - 1], alignment_mode="expand")
        in_head = doc.char_span(starts[head], ends[head], alignment_mode="expand")
        assert span is not None and in_head is not None
        if (span.start, span.end) not in heads:
            spelt = [token.i for token in in_head if not token.is_punct]
            heads[span.start, span.end] = max(spelt, default=in_head.start)
            clusters[marked.entities[start, end]].append((span.start, span.end))
    set_clusters(doc, [sorted(cluster) for cluster in clusters.values() if len(cluster) > 1])
    spans = sorted(heads)
    attrs = {"heads": [heads[span] for span in spans], ATTR: marked.supervision.value}
    doc.spans[GOLD_KEY] = SpanGroup(doc, attrs=attrs, spans=[doc[s:e] for s, e in spans])
    doc.user_data["id"] = marked.id
    return doc
