import numpy as np
import pytest

from spacy_singleton.core import arrays
from spacy_singleton.layers.basics import used_rows


@pytest.mark.parametrize("size", [0, 1, 2, 50])
def test_each_shortcut_gives_what_numpy_does(size):
    values = np.random.default_rng(size).integers(0, 9, size)
    kinds, first, which = np.unique(values, return_index=True, return_inverse=True)
    floats = np.where(values == 3, np.nan, values)
    for ours, theirs in [
        (arrays.rows_where(values > 4), np.flatnonzero(values > 4)),
        (arrays.before(values), np.roll(values, 1)),
        (arrays.after(values), np.roll(values, -1)),
        (arrays.appended(values, -1), np.append(values, -1)),
        (arrays.running(values > 4), np.cumsum([0, *(values > 4)])),
        (arrays.run_starts(values), np.diff(values, prepend=-1) != 0),
        *zip(arrays.distinct(values), (first, which)),
        *zip(used_rows(values, 9), (kinds, which)),
        (arrays.or_else(floats, 0.5), np.nan_to_num(floats, nan=0.5)),
        (arrays.within(values, 2, 6), np.clip(values, 2, 6)),
    ]:
        assert ours.tolist() == theirs.tolist()
