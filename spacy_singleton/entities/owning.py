"""Whether an English pronoun owns something, which the form of "her" does not show."""

from enum import Enum, auto

from spacy.tokens import Doc

from ..annotations.probabilities import MENTIONS_KEY
from ..lang.en import objects
from ..lang.lists import CLASS, KIND, normalise
from .index import Index

_PEOPLE = CLASS["male"] | CLASS["female"] | CLASS["person"]


class Role(Enum):
    OWNER = auto()
    OTHER = auto()
    EITHER = auto()
    """The words allow both, as in "sent her flowers"."""


def role_of(doc: Doc, index: Index, token: int, pronoun: str) -> Role:
    """`pronoun` is the token's, in lower case and without any marks that are glued to it."""
    profile, texts = index.namer.profile, index.namer.texts
    if pronoun not in profile["object"] or pronoun not in profile["possessive"]:
        return _owner_if(pronoun in profile["possessive"] | profile["absolute_possessive"])
    if tag := doc[token].tag_:
        return _owner_if(tag == "PRP$")
    following = next((text for text in texts[token + 1 : token + 3] if text.strip()), ".")
    if following == "own" or following in profile["conjunction"]:
        return _owner_if(following == "own")
    before = texts[token - 1].lower() if token else ""
    if (end := index.longest_from.get(token, token + 1)) > token + 1:
        return Role.EITHER if _may_be_object(index, before, token + 1, end) else Role.OWNER
    may_be_object = before.isalpha() and before not in profile["conjunction"]
    if may_be_object and MENTIONS_KEY in doc.spans:
        return Role.OTHER
    word = normalise(following).lower()
    if texts[token].lower() != pronoun or word in objects.NOT_OWNED or word.endswith("ly"):
        return _owner_if(word == "family")
    return _owner_if(profile.describe(following).kind == KIND["content"])


def _owner_if(is_owner: bool) -> Role:
    return Role.OWNER if is_owner else Role.OTHER


def _may_be_object(index: Index, verb: str, start: int, end: int) -> bool:
    """Of a "her" between this verb and these tokens, which the detector took it to own."""
    texts, profile = index.namer.texts, index.namer.profile
    head = index.namer.heads.detected(start - 1, end) or end - 1
    is_person = bool(profile.describe(texts[head]).classes & _PEOPLE)
    return objects.may_follow_object(verb, texts[start:end], is_person)
