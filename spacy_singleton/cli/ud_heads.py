"""Give the clusters the detector's heads, by the convention of Universal Dependencies."""

from spacy.tokens import Doc

from ..annotations.clusters import Offsets, cluster_keys, offsets
from ..annotations.table import NONE, MentionTable
from ..lang.guess import written_in
from ..lang.profile import Profile, profile_of_language


def add_heads(doc: Doc, spans_key: str) -> None:
    """A Doc's own parse tells them better, so such a Doc is left as it is."""
    if doc.has_annotation("DEP"):
        return
    table, profile = MentionTable.read(doc.spans[spans_key]), profile_of_language(written_in(doc))
    ours = dict(zip(map(tuple, table.spans.tolist()), table.heads.tolist()))
    for key in cluster_keys(doc):
        group = doc.spans[key]
        group.attrs["heads"] = [_head(doc, mention, ours, profile) for mention in offsets(group)]


def _head(doc: Doc, mention: Offsets, ours: dict[Offsets, int], profile: Profile) -> int:
    """Ours are a coordination's conjunction and a person's last name. UD's are the first part's."""
    start, head = mention[0], ours.get(mention, NONE)
    if head == NONE:
        return NONE
    if doc[head].lower_ in profile["conjunction"] and head > start:
        parts = ((start, end) for end in range(head, start, -1))
        first_part = next((part for part in parts if part in ours), None)
        return head - 1 if first_part is None else _head(doc, first_part, ours, profile)
    first = head
    while first > start and doc[first].text[0].isupper() and doc[first - 1].text[0].isupper():
        first -= 1
    names = (
        i
        for i in range(first, head)
        if doc[i].lower_ in profile.female_share or doc[i].lower_ in profile["title"]
    )
    return head if doc[head].lower_ in profile["not_surname"] else next(names, head)
