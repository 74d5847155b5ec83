"""Compare two sets of clusters by the nouns that they give the third-person pronouns."""

from .pronouns import all_pronouns, third_person_pronouns
from .records import Span

Clusters = list[list[Span]]


def nouns_of_pronouns(text: str, lang: str, clusters: Clusters) -> dict[Span, list[Span]]:
    """The nouns in each pronoun's cluster, the nearest earlier one first, if it has any."""
    pronouns = set(all_pronouns(text, lang))
    third_person = set(third_person_pronouns(text, lang))
    found = {}
    for cluster in clusters:
        nouns = sorted(set(cluster) - pronouns)
        for pronoun in third_person.intersection(cluster) if nouns else ():
            earlier = [noun for noun in nouns if noun < pronoun]
            found[pronoun] = earlier[::-1] + nouns[len(earlier) :]
    return found


def agreement(text: str, lang: str, key: Clusters, response: Clusters) -> tuple[int, int, int]:
    """How many pronouns' nearest noun is right, have a noun in the key, and have one in either.

    A noun is right if it starts or ends with a noun of the pronoun's cluster in the key.
    """
    expected = nouns_of_pronouns(text, lang, key)
    given = nouns_of_pronouns(text, lang, response)
    right = sum(
        any(start == nouns[0][0] or end == nouns[0][1] for start, end in expected.get(pronoun, []))
        for pronoun, nouns in given.items()
    )
    return right, len(expected), len(expected.keys() | given.keys())
