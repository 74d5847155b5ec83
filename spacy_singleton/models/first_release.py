"""What the `.v1` architectures and format version 1 take for granted. It never changes."""

from ..lang.profile import Profile, get_profile
from ..text.limits import Limits

LexiconSpec = str | dict[str, str]
"""A language code, or the word lists themselves: a name, then words between spaces."""

LIMITS = Limits(
    horizon=1500,
    nearest=28,
    top_antecedents=5,
    piece_words=96,
    rae_words=48,
    lstm_mention_words=20,
    svm_mention_words=12,
    window_pieces=500,
    margin_pieces=48,
)
ENCODER_REVISIONS = {"FacebookAI/roberta-base": "e2da8e2f811d1448a5b465c236feacd80ffbac7b"}


def profile_of(lexicon: LexiconSpec) -> Profile:
    if isinstance(lexicon, str):
        return get_profile("en-1" if lexicon == "en" else lexicon)
    return get_profile(
        {"words": lexicon, "sentence_enders": ".!?。", "stem_length": 5, "suffix_length": 3}
    )
