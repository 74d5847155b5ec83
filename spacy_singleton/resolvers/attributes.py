"""What the sieves know of a mention: number, gender, animacy, speaker and modifiers."""

from dataclasses import dataclass

from spacy.tokens import Doc, Span, Token

from ..mentions.profile import PRONOUNS, get_profile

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
    speaker: str
    singleton_prob: float


def describe(doc: Doc, spans: list[Span], singleton_probs: list[float]) -> list[Mention]:
    sentence = [number for number, sent in enumerate(doc.sents) for _ in sent]
    speakers = _speakers(doc, sentence)
    lexicon, mentions = get_profile("en"), []
    for span, prob in zip(spans, singleton_probs):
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
                agreement=_PRONOUNS[pronoun] if pronoun else _agreement(span, head),
                string=" ".join(t.lower_ for t in words),
                up_to_head=" ".join(t.lower_ for t in words if t.i <= head.i),
                content=frozenset(t.lower_ for t in words if not (t.is_stop or t.is_punct)),
                modifiers=frozenset(t.lower_ for t in modifiers),
                is_name=head.pos_ == "PROPN" or head.ent_type_ not in _NOT_NAMES,
                is_indefinite=bare_plural
                or first.lower_ in lexicon["indefinite"] | lexicon["indefinite_pronoun"],
                speaker=speakers[head.i],
                singleton_prob=prob,
            )
        )
    return mentions


def is_coordination(span: Span) -> bool:
    return any(child.dep_ == "conj" and child.i < span.end for child in span.root.rights)


def _agreement(span: Span, head: Token) -> Agreement:
    lexicon = get_profile("en")
    if is_coordination(span):
        return "many", None, None
    number = "many" if head.tag_ in ("NNS", "NNPS") else "one"
    clues = {
        head.lower_,
        head.lemma_.lower(),
        *(c.lower_ for c in head.lefts if c.dep_ == "compound"),
    }
    gender = next((g for g in ("male", "female") if clues & lexicon[g]), None)
    if gender or head.ent_type_ == "PERSON" or head.lemma_.lower() in lexicon["person"]:
        return number, gender, True
    if head.pos_ == "PROPN" and not head.ent_type_:
        return number, None, None
    return number, "neuter" if number == "one" else None, False if number == "one" else None


def _speakers(doc: Doc, sentence: list[int]) -> list[str]:
    """The corpus's speakers. Within quotation marks, the subject of the nearest verb of saying."""
    given = doc.user_data.get("speakers")
    speakers = list(given) if given and len(given) == len(doc) else ["-"] * len(doc)
    sayers, opened = {}, None
    for token in doc:
        if token.dep_ == "nsubj" and token.head.lemma_ in get_profile("en")["speech_verb"]:
            sayers[sentence[token.i]] = token
    for token in doc:
        if token.text in ('"', "“", "”", "``", "''"):
            if opened is not None and token.text not in ("“", "``"):
                sayer = sayers.get(sentence[opened], sayers.get(sentence[token.i]))
                outside = sayer is not None and not opened < sayer.i < token.i
                name = f"@{sayer.i}" if sayer is not None and outside else "quoted"
                speakers[opened : token.i] = [name] * (token.i - opened)
                opened = None
            else:
                opened = token.i
    return speakers


def is_pleonastic(mention: Mention) -> bool:
    """As in "it is easy to see" and "it seems that"."""
    token, lexicon = mention.head, get_profile("en")
    if token.lower_ != "it" or token.dep_ not in ("nsubj", "nsubjpass"):
        return False
    clause = any(c.dep_ in ("xcomp", "ccomp") for c in token.head.rights)
    return clause and token.head.lemma_ in lexicon["raising_verb"]
