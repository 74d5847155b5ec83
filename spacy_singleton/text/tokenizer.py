"""Mend two habits of spaCy's tokenizer: it glues marks to words, and stalls on long runs."""

import re
from collections.abc import Callable
from itertools import pairwise

from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc

_PREFIXES = [r"`", r"/>", r"-->"]
_SUFFIXES = [
    r"`",
    r"(?<=^I)\.",
    r"(?<=[\u0300-\u036f])\.",
    r"\]\([^\s()]{0,500}\)",  # A link's target.
    r"\[\^?\w{1,4}(?:[-–,]\d{1,3}){0,9}\]",  # A citation mark, or the bracket of a longer one.
    r"(?<=\S)\[(?:citation|note)",
    r"</\w{1,6}>",
]
_TAG_EDGES = r"""[.,;:!?)"](?=[.!?)"]{0,3}</?[A-Za-z])|</?[A-Za-z]\w*/?>?|(?<=[\w"'/])>(?=[\w"])"""
_INFIXES = [r"\]\([^\s()]{0,500}\)", r"\[\^?\d{1,3}\]", r"\*\*+", _TAG_EDGES, r"(?<=\w)`"]
_PIECE_CHARACTERS = 64
_LONG_RUN = re.compile(rf"\S{{{2 * _PIECE_CHARACTERS},}}")
_ADDRESS = re.compile(r"[^\s:]{0,200}://[\w/.,:;?&=%#+~@()!*-]{0,2000}\w\S{0,9}")


def make_doc(nlp: Language, text: str) -> Doc:
    """As `nlp.make_doc`, in linear time. spaCy's is quadratic in a run without whitespace, so such
    a run is cut into pieces, unless it is a web address.
    """
    runs = (run for run in _LONG_RUN.finditer(text) if not _ADDRESS.fullmatch(run[0]))
    cuts = [cut for run in runs for cut in range(*run.span(), _PIECE_CHARACTERS)[1:]]
    if not cuts:
        return nlp.make_doc(text)
    parts = (nlp.make_doc(text[start:end]) for start, end in pairwise([0, *cuts, len(text)]))
    tokens = [(token.text, bool(token.whitespace_)) for part in parts for token in part]
    return Doc(nlp.vocab, [word for word, _ in tokens], [space for _, space in tokens])


def split_marks(nlp: Language) -> Language:
    """`Vienna.[1]`, `Salas](https://…)`, `shop.<br>` and `I.` then end in tokens of their own."""
    tokenizer = nlp.tokenizer
    if isinstance(tokenizer, Tokenizer):
        prefixes = [f"^{prefix}" for prefix in _PREFIXES]
        suffixes = [f"{suffix}$" for suffix in _SUFFIXES]
        tokenizer.prefix_search = _extended(tokenizer.prefix_search, prefixes).search
        tokenizer.suffix_search = _extended(tokenizer.suffix_search, suffixes).search
        tokenizer.infix_finditer = _extended(tokenizer.infix_finditer, _INFIXES).finditer
    return nlp


def _extended(method: Callable | None, patterns: list[str]) -> re.Pattern:
    own = getattr(getattr(method, "__self__", None), "pattern", None)
    return re.compile("|".join([*patterns, *filter(None, [own])]))


def make_split_marks() -> Callable[[Language], Language]:
    """For `[nlp.after_creation]`."""
    return split_marks
