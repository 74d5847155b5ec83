"""The names that a Doc's mentions give, in a form that can be compared between Docs."""

from typing import NamedTuple

from spacy.tokens import Doc

from ..analysis.names import parse_name
from ..annotations.clusters import Offsets
from ..lang.lists import KIND, without_accents
from .index import Index, IndexedCluster
from .naming.phrases import short_phrase
from .naming.words import EntityWords


class Form(NamedTuple):
    """A name, without all that does not tell two bearers apart."""

    words: tuple[str, ...]
    """In lower case, without titles, legal suffixes, accents and stops."""
    female: float | None
    """1 or 0, if a title tells."""
    kb_id: str
    is_somebodys: bool = False
    """For one word that a "he" or a "she" stands for, as it may be a place's name too."""

    @property
    def key(self) -> str:
        """Whatever the spacing."""
        return "".join(self.words)


class ProperName(NamedTuple):
    form: Form
    spelling: str
    tokens: list[int]
    is_post: bool


def proper_names(
    doc: Doc, index: Index, clusters: list[IndexedCluster]
) -> dict[Offsets, ProperName | None]:
    """None for what is only part of another name, as in "the Bank of Peru" or "Lima, Peru".

    So is a part of a post, as in "the President of Peru", unless the Doc names it nowhere else.
    """
    names: dict[Offsets, ProperName] = {}
    for cluster in clusters:
        own = EntityWords(index, cluster)
        names |= {m: name for m in cluster.mentions if (name := _name(doc, own, m))}
    by_length = sorted(names.values(), key=lambda name: len(name.tokens))
    longest = {token: name for name in by_length for token in name.tokens}
    free = {name.form for name in by_length if not longest[name.tokens[0]].is_post}

    def is_part(name: ProperName) -> bool:
        whole = longest[name.tokens[0]]
        return len(whole.tokens) > len(name.tokens) and (not whole.is_post or name.form in free)

    return {m: None if is_part(name) else name for m, name in names.items() if not name.is_post}


def _name(doc: Doc, own: EntityWords, mention: Offsets) -> ProperName | None:
    index, texts, profile = own.index, own.texts, own.profile
    phrase = short_phrase(own, mention)
    if not phrase.is_name or (kind := index.type_of([mention])) == "TIME":
        return None
    is_mark = {KIND["quote"], KIND["punctuation"]}
    tokens = [token for token in phrase.tokens if texts[token].strip()]
    while len(tokens) > 1 and profile.describe(texts[tokens[-1]]).kind in is_mark:
        tokens.pop()
    words = tuple(texts[token] for token in tokens)
    links = (n for n, word in enumerate(words) if n and word in profile["name_link"] - {"&"})
    head = next(links, len(words)) - 1
    name = parse_name(words, head, profile)
    if not name or _is_list(index, tokens):
        return None
    is_post = kind == "PERSON" and index.namer.is_post(tokens[0], tokens[-1] + 1)
    # A title stays only before a surname alone.
    opening = name.title if name.title and len(name.words) == 1 else name.words[0]
    starts = (n for n, word in enumerate(words) if word.lower().startswith(opening))
    tokens = tokens[next(starts, 0) :]
    ids = (doc[token].ent_kb_id_ for token in reversed(tokens))
    kb_id = next((each for each in ids if each not in ("", "NIL")), "")
    plain = tuple(filter(None, (without_accents(word).replace(".", "") for word in name.words)))
    form = Form(plain or name.words, name.female, kb_id)
    spelling = " ".join(doc[tokens[0] : tokens[-1] + 1].text.split())
    rest = range(tokens[-1] + 1, mention[1])
    has_region = kind == "PLACE" and not any(texts[token].islower() for token in rest)
    return ProperName(form, spelling, [*tokens, *rest] if has_region else tokens, is_post)


def _is_list(index: Index, tokens: list[int]) -> bool:
    """As "Ana and Bo" is, whose first name is a mention too."""
    conjunctions = index.namer.profile["conjunction"] - {"&"}
    links = (token for token in tokens if index.namer.texts[token] in conjunctions)
    return any({link, link - 1} & index.ends_of_mentions for link in links)
