"""The numbers that bound a model's work. They decide its results, so they are saved with it."""

from dataclasses import dataclass, fields

from ..core.errors import InputError


@dataclass(frozen=True)
class Limits:
    horizon: int = 1500
    """How many words away a match still counts. Without it, every "the door" in a novel would
    look coreferent to a model that learnt from short documents. Names match at any distance."""
    nearest: int = 16
    """How many of the mentions just before are candidate antecedents."""
    top_antecedents: int = 8
    """How many candidates a detector leaves on the Doc, or a ranker reads from it."""
    piece_words: int = 96
    """The LSTM reads a longer sentence in pieces."""
    sentence_words: int = 960
    """A longer sentence ends here. Memory follows the longest, as each is read at once."""
    rae_words: int = 48
    """Of a longer span only the last words are composed: earlier ones have faded by then."""
    lstm_mention_words: int = 20
    svm_mention_words: int = 12
    """Of a longer mention, the papers' LSTM and SVM read only the first words."""
    window_pieces: int = 500
    margin_pieces: int = 48
    """A transformer's window gives states only for word pieces this far from a cut edge."""

    @classmethod
    def from_dict(cls, values: dict[str, int]) -> "Limits":
        """Those that are not given keep their defaults."""
        names = [field.name for field in fields(cls)]
        for name, value in values.items():
            if name not in names or not isinstance(value, int) or value < 1:
                raise InputError(
                    f"{name} = {value!r} is not a limit. Give a whole number from 1 up for any "
                    f"of: {', '.join(names)}."
                )
        return cls(**values)
