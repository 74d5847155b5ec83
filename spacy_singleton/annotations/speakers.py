"""The speakers that a user gives with a Doc."""

from collections.abc import Sized

from spacy.tokens import Doc

from ..core.errors import InputError


def speakers_of(doc: Doc) -> list | None:
    """One for each token, or None if the Doc has none."""
    given = doc.user_data.get("speakers")
    if given is None:
        return None
    is_list = isinstance(given, Sized) and not isinstance(given, str | dict)
    if not is_list or len(given) not in (0, len(doc)):
        found = f"has {len(given)}" if is_list else f"is a {type(given).__name__}"
        raise InputError(
            f"doc.user_data['speakers'] {found}, and the Doc has {len(doc)} tokens. Give a list "
            "with a name for each token, whitespace tokens too."
        )
    return (given.tolist() if hasattr(given, "tolist") else list(given)) or None
