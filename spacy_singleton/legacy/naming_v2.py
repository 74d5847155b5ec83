"""The profile by which a ranker of format version 1 or 2 chooses its main mentions."""

from spacy.tokens import Doc

from ..lang.profile import Profile, get_profile


def naming_profile(doc: Doc) -> Profile:
    """Those releases took the installed profile of the Doc's language, and had only English."""
    return get_profile("en-2" if doc.lang_ in ("en", "xx", "") else {})
