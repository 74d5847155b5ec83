"""A phrase without a name, cut short and with the article that it needs when it is said again."""

from ...annotations.clusters import Offsets
from ...lang.en.grammar import (
    COURTESIES,
    LEADING_ON,
    PARTICIPLE,
    SAID_AGAIN_WITH_THE,
    UNSPECIFIC,
    VAGUE_AMOUNTS,
)
from ...lang.lists import KIND, PRONOUN_KINDS
from .words import MOST_WORDS, EntityWords, Phrase, between


def description(words: EntityWords, mention: Offsets, start: int, end: int) -> Phrase:
    """From the tokens of the mention's core."""
    short_end = _short_end(words, start, end)
    if not words.is_english:
        return Phrase(between(start, short_end), False)
    short_end = _without_loose_end(words, start, short_end)
    if short_end < end:
        short_end = _without_half_a_clause(words, mention, short_end)
    short_end = _without_clause(words, mention, start, short_end)
    return _said_again(words, mention, start, short_end)


def _short_end(words: EntityWords, start: int, end: int) -> int:
    """A long one loses the phrases after its head."""
    inner = range(start + 1, end)
    links = [token for token in inner if words.is_in(token, "preposition")]
    links = [token for token in links if not words.namer.is_hyphenated(token)]
    own = next((token for token in inner if (token, token + 1) in words.cluster.row_of), None)
    if own is not None:  # Of "a man with his dog", only "a man" can stand for "his".
        end = max((link for link in links if link < own), default=end)
    for link in reversed(links):
        if link < end and _is_long(words, start, end) and not words.is_partitive(link):
            end = link
    return end


def _is_long(words: EntityWords, start: int, end: int) -> bool:
    return sum(words.index.spaces[start : end - 1]) >= MOST_WORDS


def _without_loose_end(words: EntityWords, start: int, end: int) -> int:
    """The comma or the "and" that led on to the words which were cut off."""
    while end > start + 1 and words.texts[end - 1] in LEADING_ON:
        end -= 1
    return end


def _without_half_a_clause(words: EntityWords, mention: Offsets, end: int) -> int:
    """As the "wrapped" that is left of "the parcel wrapped in old brown paper"."""
    head, last = words.namer.heads.of(*mention), words.texts[end - 1]
    noun = words.namer.heads.last_among(head, end)
    if noun is None or noun == end - 1 or not (last.isalpha() and last.islower()):
        return end
    kept = noun if words.is_in(head + 1, "preposition") else head
    return kept + 1 if words.is_content(kept) else end


def _without_clause(words: EntityWords, mention: Offsets, start: int, end: int) -> int:
    """As in "the offer you turned down" and "a wall to lean on", or whatever makes it too long."""
    head = words.namer.heads.detected(*mention)
    if head is None or not start <= head < end - 1:
        return end
    if not words.is_content(head) or words.is_partitive(head + 1) or not words.index.spaces[head]:
        return end
    has_subject = words.kind(head + 1) in PRONOUN_KINDS and words.texts[head + 1].islower()
    ends_open = words.is_in(end - 1, "preposition") and not words.namer.is_hyphenated(end - 1)
    return head + 1 if has_subject or ends_open or _is_long(words, start, end) else end


def _said_again(words: EntityWords, mention: Offsets, start: int, end: int) -> Phrase:
    """ "This plan" is "the plan", and "another boat" is "the other boat"."""
    first, second = words.texts[start].lower(), words.after(start)
    has_noun = end > start + 1 and not words.is_in(start + 1, "preposition")
    has_noun &= first != "those" or not PARTICIPLE.search(second)
    noun_start = start + 1 + (second == "such")
    if has_noun and first in SAID_AGAIN_WITH_THE and noun_start < end:
        return Phrase(between(noun_start, end), False, "the ")
    if has_noun and first == "a" and second.rstrip(".") in COURTESIES:
        return Phrase(between(start + 1, end), True)  # "A Mr Holm"
    if first == "a" and second in VAGUE_AMOUNTS and _counts_several(words, start + 2, end):
        return Phrase(between(start + 3, end), False, "the ")
    if has_noun and first == "another" and second != "one":
        return Phrase(between(start + 1, end), False, "the other ")
    phrase = Phrase(between(start, end), False)
    if any(words.is_in(token, "conjunction") for token in phrase.tokens):
        return phrase
    is_of_headline = words.namer.headline_over(start) and not words.texts[end - 1].endswith("s")
    is_counted = has_noun and words.is_number(start)
    if words.is_content(start) and end > start + 1 and (is_counted or is_of_headline):
        return phrase._replace(article="the ")
    return narrowed(words, phrase) if goes_on(words, mention, end) else phrase


def _counts_several(words: EntityWords, link: int, end: int) -> bool:
    """As "of firms" does, unlike "of the firms", which are more than those that are meant."""
    is_bare = link + 1 < end and words.texts[link] == "of" and words.is_content(link + 1)
    return is_bare and KIND["they"] in words.kinds


def goes_on(words: EntityWords, mention: Offsets, end: int) -> bool:
    """With words that say which ones, as no comma sets them off."""
    return end < mention[1] and words.texts[end].isalpha() and not words.is_in(end, "reflexive")


def narrowed(words: EntityWords, phrase: Phrase) -> Phrase:
    """Without the words that said which, "people who smoke" are "the people", not "people"."""
    is_noun = words.texts[phrase.tokens[0]].lower() not in UNSPECIFIC
    needs_article = words.is_english and is_noun and words.is_bare(phrase)
    return phrase._replace(article="the ") if needs_article else phrase


def as_owner(words: EntityWords, phrase: Phrase, mention: Offsets) -> Phrase:
    """Without a phrase that would seem to be the owner, as in "the man in the hat's dog"."""
    if phrase.is_name:
        return phrase
    last, head = phrase.tokens[-1], words.namer.heads.detected(*mention)
    may_be_list = any(words.is_in(token, "conjunction") for token in phrase.tokens)
    for place, token in enumerate(phrase.tokens[1:-1], 1):
        follows_head = token - 1 == head
        if (may_be_list and not follows_head) or not _opens_modifier(words, token, follows_head):
            continue
        # "The mayor of Lima's plan" and "a group of monks' plan" are good English.
        is_clear = not words.is_plural(token - 1) or words.is_plural(last)
        if words.texts[token] != "of" or not is_clear:
            return narrowed(words, phrase._replace(tokens=phrase.tokens[:place]))
    return phrase


def _opens_modifier(words: EntityWords, token: int, follows_head: bool) -> bool:
    """Unlike the "in" of "the sign-in page"."""
    following, follows_noun = token + 1, follows_head or words.is_plural(token - 1)
    if follows_noun and PARTICIPLE.search(words.texts[token]):
        return True  # "Users filing reports"
    opens_noun = words.is_determiner(following) or words.is_in(following, "possessive")
    opens_noun |= words.texts[following][0].isupper()
    is_word = words.is_in(token, "preposition") and all(words.index.spaces[token - 1 : following])
    is_sure = opens_noun or (follows_noun and words.texts[token] != "of")
    return is_word and is_sure and not words.is_partitive(token)
