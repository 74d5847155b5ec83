"""How a Doc's tokens are written: their capitals, hyphens and headlines."""

import re
from functools import cached_property

from spacy.tokens import Doc

from ..lang.lists import CLASS, KIND
from ..lang.profile import Profile
from ..text.words import Words

NOUNS = sum(
    CLASS[kind] for kind in ("male", "female", "person", "animal", "group", "time", "thing")
)
_BODIES = CLASS["group"] | CLASS["person"]
_OF_NAME = re.compile(r"(?:of|for) (?:the )?[A-Z]")
_INITIAL = re.compile(r"[A-Z]\.")
_ITEMS_LABEL = re.compile(r"\n\s*\(?\w{1,4}\)$")
_LABEL_TOKENS = 4
_HEADLINE_WORDS = 20


class Writing:
    """`texts` has each token's, but a space for markup. `spaces` are those after the tokens."""

    def __init__(self, doc: Doc, profile: Profile) -> None:
        self.profile = profile
        strings, orths = doc.vocab.strings, doc.to_array("ORTH").tolist()
        spelt = {orth: strings[orth] for orth in set(orths)}
        self.texts = [spelt[orth] for orth in orths]
        self.spaces: list[int] = doc.to_array("SPACY").tolist()
        self.lower_case = {text for text in spelt.values() if text.islower()}
        self._sentence_starts: set[int] = set()
        if any(">" in text for text in spelt.values()):
            self._hide_markup(Words([doc], profile))

    def _hide_markup(self, words: Words) -> None:
        """So that no name holds a tag or a quoted line's mark, however the tokens were cut."""
        tokens, types = words.token[words.primary].tolist(), words.type[words.primary].tolist()
        shown = {token: words.texts[spelling] for token, spelling in zip(tokens, types)}
        in_tag = False
        for token, text in enumerate(self.texts):
            if "<" in text or ">" in text:
                self.texts[token], in_tag = shown.get(token, " "), text.rfind("<") > text.rfind(">")
            elif in_tag and token not in shown:
                self.texts[token] = " "
        self._sentence_starts = set(words.token[words.sentence_starts].tolist())

    def headline_over(self, token: int) -> list[str]:
        """The words of its line, if that is short, has no stop and stands apart. Otherwise none."""
        texts = self.texts
        before = range(token - 1, max(token - _HEADLINE_WORDS, -1), -1)
        start = next((i + 1 for i in before if "\n" in texts[i]), 0)
        after = range(token, min(start + _HEADLINE_WORDS, len(texts) - 1))
        end = next((i for i in after if "\n" in texts[i]), None)
        if end is None or not texts[end - 1][-1].isalnum() or ":" in texts[start:end]:
            return []
        follows_gap = start == 0 or texts[start - 1].count("\n") > 1
        has_gap = texts[end].count("\n") > 1 or (start == 0 and texts[end + 1].istitle())
        has_stop = any(text in self.profile.sentence_enders for text in texts[start:end])
        return texts[start:end] if follows_gap and has_gap and not has_stop else []

    def is_hyphenated(self, token: int) -> bool:
        """Whether it goes on with the word before it, as the "in" of "Jae-in" does."""
        follows_hyphen = token > 1 and self.texts[token - 1 : token] == ["-"]
        return follows_hyphen and not any(self.spaces[token - 2 : token])

    def is_also_lower_case(self, token: int) -> bool:
        return self.texts[token].lower() in self.lower_case

    @cached_property
    def _last_words_of_names(self) -> set[str]:
        trios = zip(self.texts, self.texts[1:], self.texts[2:])
        return {
            word
            for before, word, after in trios
            if word.istitle() and before.isalpha() and not after[0].isupper()
        }

    def is_only_a_name(self, token: int) -> bool:
        """Whether the text has it with a capital inside a sentence, and never without."""
        text = self.texts[token]
        return not self.is_also_lower_case(token) and text in self._last_words_of_names

    def opens_sentence(self, token: int) -> bool:
        if token in self._sentence_starts or self._follows_items_label(token):
            return True
        for text in reversed(self.texts[max(token - 4, 0) : token]):
            if text.isspace() and text.count("\n") < 2:
                continue
            is_abbreviated = _INITIAL.fullmatch(text) or text.lower() in self.profile["title"]
            if text[-1].isalnum() or text in (",", ";") or is_abbreviated:
                return False
            if text.isspace() or text[-1] in self.profile.sentence_enders + ":":
                return True
        return True

    def _follows_items_label(self, token: int) -> bool:
        """As "(a)" or "2)" at the start of a line."""
        if self.texts[token - 1] != ")":
            return False
        lead = "".join(self.texts[max(token - _LABEL_TOKENS, 0) : token])
        return bool(_ITEMS_LABEL.search(lead if token >= _LABEL_TOKENS else f"\n{lead}"))

    def has_own_capital(self, token: int) -> bool:
        """Whether it would keep a capital in the middle of a sentence."""
        text = self.texts[token]
        if not text[0].isupper() or not self.opens_sentence(token):
            return text[0].isupper()
        spelling = self.profile.describe(text)
        if spelling.kind != KIND["content"]:
            return text == "I" or (
                spelling.kind == KIND["function"] and bool(spelling.classes & CLASS["first_name"])
            )
        following = "".join(self.texts[token + 1 : token + 2])
        if "capital_nouns" in self.profile.rules or text.lower() in self.profile["courtesy_title"]:
            return True
        if not text[1:].islower() or following == "&":
            return True
        if (following[:1].isupper() and following != "I") or self._opens_bodys_name(token):
            return True
        is_ordinary = (
            spelling.classes & NOUNS or spelling.contrast or self.is_also_lower_case(token)
        )
        return bool(spelling.classes & CLASS["first_name"]) or not is_ordinary

    def _opens_bodys_name(self, token: int) -> bool:
        """As "Bank" does in "Bank of Peru", where the common noun would need an article."""
        spelling = self.profile.describe(self.texts[token])
        if "english_grammar" not in self.profile.rules or not spelling.classes & NOUNS:
            return False
        is_linked = _OF_NAME.match(" ".join(self.texts[token + 1 : token + 4]))
        is_several = spelling.classes & CLASS["plural"] or spelling.contrast
        may_be_bare = self.is_also_lower_case(token) and not spelling.classes & _BODIES
        return bool(is_linked) and not (is_several or may_be_bare)

    def is_function(self, text: str) -> bool:
        return self.profile.describe(text).kind != KIND["content"]
