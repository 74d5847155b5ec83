"""Heads for the mentions of corpora that mark none, by one convention for all languages."""

from collections.abc import Iterable, Iterator, Sequence

from spacy_singleton.annotations.clusters import Offsets
from spacy_singleton.lang.lists import KIND
from spacy_singleton.lang.profile import Profile


def choose_heads(
    texts: Sequence[str], nouns: Sequence[bool | None], spans: Iterable[Offsets], profile: Profile
) -> Iterator[tuple[Offsets, int]]:
    """Each span with its head: a list's conjunction, a name's last word, or else the first noun.

    Inner mentions come first, and the words of one head no other.
    """
    kinds = [profile.describe(text).kind for text in texts]
    is_content = [kind == KIND["content"] for kind in kinds]
    is_noun = [
        noun if noun is not None else content and _may_be_noun(text, profile)
        for text, noun, content in zip(texts, nouns, is_content)
    ]
    is_inner, is_head = [False] * len(texts), [False] * len(texts)
    for start, end in sorted(spans, key=lambda span: span[1] - span[0]):
        own = [word for word in range(start, end) if not is_inner[word]]
        own_nouns = [word for word in own if is_noun[word]]
        conjunctions = [word for word in own if kinds[word] == KIND["conjunction"]]
        if conjunctions and is_inner[start] and not (own_nouns and own_nouns[0] < conjunctions[0]):
            head = conjunctions[0]
        elif own_nouns:
            head = own_nouns[0]
            is_titled = texts[head].lower() in profile["title"] and head + 2 in own_nouns
            if is_titled and texts[head + 1] in profile["name_particle"]:  # "Mme de Staël"
                head += 2 * texts[head + 2][0].isupper()
            while head + 1 in own_nouns and texts[head + 1][0].isupper():
                if profile.declension.ends_in_genitive(texts[head : head + 2]):
                    break
                head += 1
        else:
            free = [word for word in range(start, end) if not is_head[word]]
            head = max(free, key=lambda w: (w in own, is_content[w], -w), default=start)
        is_inner[start:end] = [True] * (end - start)
        is_head[head] = True
        yield (start, end), head


def _may_be_noun(text: str, profile: Profile) -> bool:
    return not text.isdigit() and text.lower() not in profile["before_noun"]
