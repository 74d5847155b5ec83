"""The forms of mention, such as a name or a pronoun, told from word lists and capitals."""

import numpy as np

from ..lang.lists import KIND, PRONOUNS
from .matches import Matches

FORMS = ("name", "definite", "indefinite", "bare", "list", "demonstrative", *PRONOUNS)
FORM = {name: number for number, name in enumerate(FORMS)}
_BY_HEAD = {"conjunction": "list", **{kind: kind for kind in (*PRONOUNS, "demonstrative")}}
_BY_FIRST_WORD = {
    "indefinite": "indefinite",
    **dict.fromkeys(("definite", "demonstrative", *PRONOUNS), "definite"),
}
_FORM_OF_HEAD = np.array([FORM[_BY_HEAD[kind]] if kind in _BY_HEAD else -1 for kind in KIND])
_FORM_OF_FIRST_WORD = np.array([FORM[_BY_FIRST_WORD.get(kind, "bare")] for kind in KIND])


def mention_forms(matches: Matches) -> np.ndarray:
    """Each mention's place in FORMS."""
    words, mentions = matches.words, matches.mentions
    # At the start of a sentence a capital says nothing, unless the word has one elsewhere.
    telling = words.capital.copy()
    telling[words.sentence_starts] = False
    capitalised = np.bincount(matches.word.key, telling, len(words) + 1) > 0
    is_name = matches.name & capitalised[matches.word.key[mentions.heads]]
    forms = np.where(is_name, FORM["name"], _FORM_OF_FIRST_WORD[words.kind[mentions.starts]])
    by_head = _FORM_OF_HEAD[matches.kind]
    return np.where(by_head >= 0, by_head, forms)


def one_hot(values: np.ndarray, size: int) -> np.ndarray:
    return np.eye(size, dtype="float32")[np.minimum(values, size - 1)]
