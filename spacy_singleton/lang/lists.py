"""The names of a profile's word lists, and the spelling in which words are looked up."""

import unicodedata

PRONOUNS = ("i", "you", "he", "she", "it", "we", "they")
KINDS = (
    *("content", *PRONOUNS, "demonstrative", "definite", "indefinite", "conjunction", "function"),
    *("stop", "quote", "closer", "punctuation"),
)
KIND = {name: number for number, name in enumerate(KINDS)}
PRONOUN_KINDS = frozenset(KIND[kind] for kind in PRONOUNS)
REFERENT_CLASSES = ("for_man", "for_woman", "for_thing", "for_several")
"""All that a pronoun may stand for, where its kind does not tell."""
CLASSES = (
    *("possessive", "reflexive", "object", "indefinite_pronoun", "quantifier", "other"),
    *("male", "female", "person", "animal", "group", "time", "place", "thing", "plural"),
    *("title", "first_name", "company_suffix", "speech_verb", "greeting", "preposition"),
    *("subordinator", "comma", "polite", "before_verb"),
    *REFERENT_CLASSES,
)
"""The word lists that `Words.has` can ask about. A word may be in several."""
CLASS = {name: 1 << bit for bit, name in enumerate(CLASSES)}
FEMALE_SHARES = {
    "male_name": 0.01,
    "mostly_male_name": 0.15,
    "either_name": 0.5,
    "mostly_female_name": 0.85,
    "female_name": 0.99,
}
"""The lists of first names, and the chance that one who bears such a name is a woman."""
NOUNS = sum(
    CLASS[name]
    for name in ("male", "female", "person", "animal", "group", "time", "place", "thing")
)
_QUOTES = str.maketrans(dict.fromkeys("‘’‚`´", "'") | dict.fromkeys("“”„«»", '"'))
_SAME = {"''": '"', "—": "--", "–": "-", "…": "..."}


def normalise(text: str) -> str:
    """One spelling for the accents and marks that keyboards and typesetters write differently."""
    text = unicodedata.normalize("NFC", text).strip("\ufeff").translate(_QUOTES) or text
    return _SAME.get(text, text)


def without_accents(text: str) -> str:
    letters = unicodedata.normalize("NFD", text)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
