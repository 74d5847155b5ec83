"""Names and nouns that change with their case, as in Polish and Russian."""

from collections.abc import Mapping, Sequence

BASE, MAY_BE_BASE, DECLINED = range(3)
_LEAST_STEM = 2
_ALTERNATING = str.maketrans("ёó", "еo")  # Пётр and Петра, Kraków and Krakowa.


class Declension:
    """Words are in lower case. Without `cases`, each is its own base form."""

    def __init__(self, cases: list[str], words: Mapping[str, str]) -> None:
        """Each of the `cases` is a word or an _ending, and then those that stand for it."""

        def listed(*names: str) -> list[str]:
            return " ".join(words.get(name, "") for name in names if cases).split()

        self._first_of = {form: forms[0] for forms in map(str.split, cases) for form in forms}
        self._base_endings, self._titles = tuple(listed("base_ending")), set(listed("title"))
        # "Александра" is also a man's genitive, so it stands for both names and tells no gender.
        first_names = listed("either_name", "male_name", "female_name")
        people = listed("title", "male", "female", "person")
        every = [*first_names, *people, *listed("group", "time")]
        self._first_names, self._people, self._listed = set(first_names), set(people), set(every)
        self._by_stem = {self._stem(w).translate(_ALTERNATING): w for w in reversed(every)}

    def _stem(self, word: str) -> str:
        """Endings go until none is left, as a base form may itself seem to have one: "Крым"."""
        cuts = range(_LEAST_STEM, len(word))
        for kept, ending in ("", word), *((word[:cut], f"_{word[cut:]}") for cut in cuts):
            if ending in self._first_of:
                stem = kept + self._first_of[ending].lstrip("_")
                return word if stem == word else self._stem(stem)
        return word

    def base(self, word: str) -> str:
        """What all its cases have in common: a listed word, or else their stem."""
        if not self._first_of or not word.isalpha():
            return word
        stem = self._stem(word).translate(_ALTERNATING)
        return self._by_stem.get(stem, stem)

    def case_of(self, word: str) -> int:
        """By their endings alone, "Москва" and "Путина" may both be base forms."""
        if self.base(word) == word or word in self._listed or self._stem(word) == word:
            return BASE
        is_possible = word.endswith(self._base_endings) and self.base(word) not in self._listed
        return MAY_BE_BASE if is_possible else DECLINED

    def ends_in_genitive(self, phrase: Sequence[str]) -> bool:
        """Whether its name may be another's, as in "мэр Москвы" and unlike "мэром Собяниным"."""
        if not self._first_of:
            return False
        words = [word.lower() for word in phrase]
        bases, start = list(map(self.base, words)), len(words)
        while start and phrase[start - 1][0].isupper() and bases[start - 1] not in self._people:
            start -= 1
        start = next((n for n in range(start, len(words)) if bases[n] in self._first_names), start)
        if start in (0, len(words)) or bases[start - 1] in self._titles:
            return False
        nouns = (word for word, base in zip(words[:start], bases) if base in self._people)
        agrees = any(self.case_of(noun) != BASE and noun[-1] == words[start][-1] for noun in nouns)
        return self.case_of(words[start]) != BASE and not agrees
