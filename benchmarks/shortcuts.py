"""The time of each shortcut in core/arrays.py beside NumPy's own call, on a short text's array.

python benchmarks/shortcuts.py
"""

from timeit import repeat

import numpy as np

from spacy_singleton.core import arrays
from spacy_singleton.display.terminal import table

CALLS = 2000
PAIRS = {
    "rows_where(flags)": "np.flatnonzero(flags)",
    "before(values)": "np.roll(values, 1)",
    "after(values)": "np.roll(values, -1)",
    "appended(values, 0)": "np.append(values, 0)",
    "running(flags)": "np.concatenate([[0], np.cumsum(flags)])",
    "run_starts(values)": "np.diff(values, prepend=np.nan) != 0",
    "distinct(values)": "np.unique(values, return_index=True, return_inverse=True)",
    "or_else(values, 0)": "np.nan_to_num(values, nan=0)",
    "within(values, 0, 1)": "np.clip(values, 0, 1)",
}


def main() -> None:
    values = np.random.default_rng(0).random(25)
    names = {**vars(arrays), "values": values, "flags": values > 0.5}

    def microseconds(code: str) -> str:
        return f"{1e6 * min(repeat(code, number=CALLS, globals=names)) / CALLS:.1f}"

    rows = [[ours, microseconds(ours), microseconds(theirs)] for ours, theirs in PAIRS.items()]
    print(table(["µs", "ours", "NumPy's"], rows))


if __name__ == "__main__":
    main()
