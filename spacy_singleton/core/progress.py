"""Progress bars that stay out of logs."""

from collections.abc import Iterable
from typing import Any

from tqdm import tqdm


def progress(items: Iterable | None = None, *, hidden: bool = False, **options: Any) -> tqdm:
    """A bar on standard error, if that is a terminal."""
    return tqdm(items, disable=True if hidden else None, **options)
