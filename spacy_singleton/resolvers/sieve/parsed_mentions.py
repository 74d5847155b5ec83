"""What the sieves know of a mention: number, gender, animacy, speaker and modifiers."""

from dataclasses import dataclass

from spacy.tokens import Doc, Span, Token

from ...analysis.analysis import Analysis
from ...analysis.attributes import MAN, WOMAN
from ...lang.lists import CLASS, PRONOUNS
from ...lang.profile import get_profile

# Number, gender and animacy. None agrees with everything.
Agreement = tuple[str | None, str | None, bool | None]
_PRONOUNS: dict[str, Agreement] = {
    "i": ("one", None, True),
    "you": (None, None, True),
    "he": ("one", "male", True),
    "she": ("one", "female", True),
    "it": ("one", "neuter", False),
    "we": ("many", None, True),
    "they": ("many", None, None),
}
_NOT_NAMES = {"", "DATE", "TIME", "CARDINAL", "ORDINAL", "PERCENT", "MONEY", "QUANTITY"}


@dataclass(eq=False)
class Mention:
    span: Span
    head: Token
    sentence: int
    pronoun: str | None
    agreement: Agreement
    string: str
    """In lower case, without a possessive ending."""
    up_to_head: str
    content: frozenset[str]
    modifiers: frozenset[str]
    is_name: bool
    is_indefinite: bool
    """Indefinite or a bare plural, so that it starts an entity and joins none."""
    row: int
    """Its place in the analysis."""
    turn: int
    singleton_prob: float


def describe(
    doc: Doc, analysis: Analysis, spans: list[Span], singleton_probs: list[float]
) -> list[Mention]:
    """The spans are the analysis's mentions."""
    sentence = [number for number, sent in enumerate(doc.sents) for _ in sent]
    lexicon, mentions = get_profile("en"), []
    for row, (span, prob) in enumerate(zip(spans, singleton_probs)):
        head = span.root
        words = [t for t in span if not t.is_space and t.tag_ != "POS"] or [head]
        pronoun = next((p for p in PRONOUNS if len(span) == 1 and head.lower_ in lexicon[p]), None)
        if head.pos_ == "PROPN" and head.text.isupper() and len(head) > 1:
            pronoun = None  # US, IT
        first = words[0]
        bare_plural = head.tag_ == "NNS" and not any(c.dep_ in ("det", "poss") for c in head.lefts)
        modifiers = (t for t in words if t.pos_ in ("NOUN", "PROPN", "ADJ", "NUM") and t != head)
        mentions.append(
            Mention(
                span=span,
                head=head,
                sentence=sentence[head.i],
                pronoun=pronoun,
                agreement=_PRONOUNS[pronoun] if pronoun else _agreement(span, analysis, row),
                string=" ".join(t.lower_ for t in words),
                up_to_head=" ".join(t.lower_ for t in words if t.i <= head.i),
                content=frozenset(t.lower_ for t in words if not (t.is_stop or t.is_punct)),
                modifiers=frozenset(t.lower_ for t in modifiers),
                is_name=head.pos_ == "PROPN" or head.ent_type_ not in _NOT_NAMES,
                is_indefinite=bare_plural
                or first.lower_ in lexicon["indefinite"] | lexicon["indefinite_pronoun"],
                row=row,
                turn=int(analysis.speech.turn[row]),
                singleton_prob=prob,
            )
        )
    return mentions


def is_coordination(span: Span) -> bool:
    return any(child.dep_ == "conj" and child.i < span.end for child in span.root.rights)


def _agreement(span: Span, analysis: Analysis, row: int) -> Agreement:
    head, attributes = span.root, analysis.attributes
    if is_coordination(span):
        return "many", None, None
    number = "many" if head.tag_ in ("NNS", "NNPS") else "one"
    gender = {MAN: "male", WOMAN: "female"}.get(int(attributes.likely[row]))
    if attributes.is_persons_name[row] and head.ent_type_ in ("ORG", "GPE", "LOC"):
        return number, gender, None  # Either the list or the host is wrong, as about "Austin".
    if gender or head.ent_type_ == "PERSON" or attributes.classes[row] & CLASS["person"]:
        return number, gender, True
    if head.pos_ == "PROPN" and not head.ent_type_:
        return number, None, None
    return number, "neuter" if number == "one" else None, False if number == "one" else None


def is_pleonastic(mention: Mention) -> bool:
    """As in "it is easy to see" and "it seems that"."""
    token, lexicon = mention.head, get_profile("en")
    if token.lower_ != "it" or token.dep_ not in ("nsubj", "nsubjpass"):
        return False
    clause = any(c.dep_ in ("xcomp", "ccomp") for c in token.head.rights)
    return clause and token.head.lemma_ in lexicon["raising_verb"]
