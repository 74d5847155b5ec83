"""The few words of a mention that name its entity: a name if it has one, else a description."""

from collections import Counter

from ...annotations.clusters import Offsets
from .descriptions import description, goes_on, narrowed
from .names import after_long_post, given_name, name, people_with_ages, with_own_ending
from .spelling import is_common_noun, spell
from .titles import quoted_title
from .words import EntityWords, Phrase, between


def short_phrase(words: EntityWords, mention: Offsets) -> Phrase:
    core = words.namer.core(*mention)
    if core.is_pronoun:
        return Phrase(between(core.start, core.end), False)
    for find in (quoted_title, people_with_ages, after_long_post, given_name):
        if named := find(words, mention, core):
            return named
    is_word = core.end == core.start + 1 and words.texts[core.start].istitle()
    is_word &= words.is_content(core.start) and (words.is_english or words.is_person)
    if is_word and is_common_noun(words, core.start):
        noun = Phrase([core.start], False, loses_capital=True)
        return narrowed(words, noun) if goes_on(words, mention, core.end) else noun
    if core.is_name or is_word:
        named = name(words, core.start, core.end)
        return with_own_ending(words, named) if words.is_english else named
    return description(words, mention, core.start, core.end)


def aliases(words: EntityWords) -> list[str]:
    """Each way to name the entity, or else to describe it, the commonest first."""
    nouns = (each for each in words.cluster.mentions if not words.namer.core(*each).is_pronoun)
    phrases = [short_phrase(words, mention) for mention in nouns]
    phrases = [phrase for phrase in phrases if phrase.is_name] or phrases
    uses = Counter(spell(words, phrase) for phrase in phrases)
    return [alias for alias, _ in uses.most_common()]
