"""Model-written sentences whose heads have types, as in "A wolf/animal ate the bread/substance".

Only English has a corpus with types, and it has few animals, plants and substances.
"""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from spacy_singleton.annotations.probabilities import GOLD_KEY
from spacy_singleton.annotations.supervision import ATTR, Supervision
from spacy_singleton.annotations.table import MentionTable
from spacy_singleton.annotations.types import TYPES, one_hot_types

_MARK = re.compile(f"/({'|'.join(TYPES).lower()})")


def read_typed(nlp: Language, path: Path) -> Iterator[Doc]:
    """One for each line. They teach nothing of boundaries or verdicts."""
    for line in path.read_text("utf-8").splitlines():
        pieces = _MARK.split(line)
        texts, types = pieces[::2], pieces[1::2]
        doc = nlp.make_doc("".join(texts))
        ends = np.cumsum(list(map(len, texts[:-1])))
        heads = np.searchsorted(doc.to_array("IDX"), ends) - 1
        table = MentionTable(np.column_stack([heads, heads + 1]), heads)
        table.type_probs = one_hot_types([name.upper() for name in types])
        doc.spans[GOLD_KEY] = table.to_group(doc, GOLD_KEY)
        doc.spans[GOLD_KEY].attrs[ATTR] = Supervision.LINKS.value
        yield doc
