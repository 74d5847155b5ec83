"""What must change in an English sentence when a name takes a pronoun's place."""

import re
from typing import NamedTuple

_CONTRACTION = re.compile(r"['’](re|ve|ll|d|m)\b", re.IGNORECASE)
_SPELT_OUT = {"re": "are", "ve": "have", "ll": "will", "d": "would", "m": "am"}
_NEXT_WORDS = re.compile(r"\W+(?:(?:not|never|already|just|always|also|\w+ly)\s+)?(\w+)")
_PARTICIPLE = re.compile(
    r"\w+[^e]ed|agreed|\w+ought|\w+aught|been|better|gone|done|seen|had|made|said|got|gotten|taken|"
    r"given|known|left|lost|found|told|met|heard|kept|felt|sent|spent|built|paid|sold|won|written|"
    r"eaten|fallen|forgotten|broken|chosen|spoken|stolen|driven|grown|thrown|shown|begun|slept|held"
)

_OF_ONE = {"am": "is", "are": "is", "were": "was", "have": "has", "do": "does"}
_OF_SEVERAL = {"am": "are"}
_ADVERBS = r"(?:(?:also|always|never|just|still|already|often|only|now|really|\w+ly) +)?"
_VERB_AFTER = re.compile(rf"( +{_ADVERBS})(am|are|were|have|do)(?=\b|n['’]t)", re.IGNORECASE)
_VERB_BEFORE = re.compile(r"\b(am|are|were|have|do)((?:n['’]t)? +)$", re.IGNORECASE)
_OPENS_QUESTION = re.compile(
    r"(?:^|[.!?,:;\"“\n]|\b(?:what|where|when|why|how|who|and|but|so|or)) *$", re.IGNORECASE
)
_MODALS = "can|could|will|would|shall|should|may|might|must"
_PAST = (
    r"\w+[^e]ed|\w+ought|said|saw|went|took|gave|got|made|came|knew|told|found|left"
    r"|lost|met|heard|kept|felt|sent|spent|built|paid|sold|won|wrote|ate|fell|forgot|broke|chose"
    r"|spoke|drove|grew|threw|began|slept|held|ran|sat|stood"
)
_SAME_FOR_ALL = re.compile(
    rf" +{_ADVERBS}(?:(?:{_MODALS}|was|had|did)(?:n?['’]t)?|cannot|won['’]t|{_PAST})\b",
    re.IGNORECASE,
)
_AUXILIARY_BEFORE = re.compile(rf"\b(?:{_MODALS}|did|had|was)(?:n?['’]t)? +$", re.IGNORECASE)
_FORM_OF_VERB = re.compile(
    rf"{_PAST}|{_PARTICIPLE.pattern}|be|am|is|are|was|were|has|have|do|does|did|['’]\w{{1,2}}"
)
_LEADS_TO_VERB = re.compile(
    rf"(?:^| )(?:{_MODALS}|to|not|n['’]t|['’](?:ll|d|m|re)|i|you|we|they|he|she|who) {_ADVERBS}$"
)
_LEADS_TO_ADJECTIVE = re.compile(
    r"(?<!what)(?<!who)(?<!where)(?<!why)(?<!how)(?<=\w) (?:am|is|are|was|were|be|been"
    r"|['’](?:s|re|m)|becomes?|became|seems?|seemed|remains?)(?: \w+ly)?$"
    r"| (?:very|so|too|quite|most|more|less)$"
)
_OBJECT = re.compile(
    r" *(?:[.,;:!?)\"”]|$)| +(?:an?|the|to|at|in|on|for|with|about|that|this|it|my|our|some)\b",
    re.IGNORECASE,
)
_PART_OF = re.compile(
    r"\b(?:one|two|three|both|each|either|neither|none|all|any|some|few|several|many|most|which)"
    r" of +$",
    re.IGNORECASE,
)
_CONTEXT_CHARACTERS = 24

_PAIRED = "(?:he|she|him|her|his|hers|they|them|their)"
FIXED_PHRASES = re.compile(
    rf"\b{_PAIRED}(?: ?/ ?{_PAIRED})+\b|\(s\)he\b"
    r"|\b(?:he or she|she or he|him or her|her or him|his or hers?|her or his)\b"
    r"|\b(?:his|her|your|their) (?:royal |imperial |serene )?(?:majest|highness|excellenc|holiness"
    r"|eminence|lordship|ladyship|(?-i:Hono|Grace|Worship))"
    r"|(?-i:\bHe) (?:gas|atoms?|ions?|isotopes?|nuclei|plasma)\b"
    r"|\b(?:thank|bless|mind|damn) you\b|\bsee you\b(?= ?[.,!]| (?:soon|later|then|tomorrow))"
    r"|\b(?:you know|you see|I mean|I guess|I see)(?= ?[.,!?])|\byou(?:['’]re| are) welcome\b"
    r"|\b(?:excuse|pardon|dear) me\b|\bmy (?:god|goodness|dear|lord|lady|pleasure)\b|\blet us\b"
    r"|\bhow do you do\b|\byours (?:sincerely|faithfully|truly)\b"
    r"|\b(?:keep|keeps|keeping|kept|have|hard|go|going) at it\b|\bat it again\b|\bas it were\b"
    r"|\b(?:so be|damn|darn|wing|winging|rough|roughing|face|come off|go for) it(?= ?[.,!:])"
    r"|\b(?:take|takes|taking|took) it easy\b|\bcall(?:ed)? it (?:a day|a night|quits)\b"
    r"|\b(?:do|does|did|done|doing|try|tries|tried|trying) (?:his|her|its|their|my|our|your)"
    r" (?:very |level )?(?:best|utmost)(?= ?[.,;!?]| (?:to|with|and|but|in|for|at|not)\b)"
    r"|\b(?:on|of|hold|holds|held) (?:his|her|its|their|my|our|your) own"
    r"(?= ?[.,;:!?)\"”]|$| (?:to|with|and|but|or|in|for|at|as|when|if|after|without|that)\b)"
    r"|\bthe (?:two|three|four) of (?:them|us|you)\b"
    rf"|, (?:{_MODALS}|is|are|was|were|has|have|had|do|does|did|wo|ca)(?:n['’]t)? \w{{1,4}}\?"
    r"|\bhit it off\b|\b(?:believe|like) it or not\b|\bwhen it (?:comes|came) to\b"
    r"|\bthat(?:['’]s| is) it(?= ?[.,!])|\bit (?:turns|turned) out(?= ?,| that)",
    re.IGNORECASE,
)
"""In which a pronoun stands for nobody, or cannot be taken out."""
UNSPECIFIC = frozenset(
    """all any anybody anyone anything both each either every everybody everyone everything few many
    most much neither no nobody none nothing one others several some somebody someone something such
    that these this those what which who whoever here there then how so too""".split()
)
"""Said again, a phrase that starts with one of these need not mean the same ones."""
WITHOUT_NOUN = frozenset(
    f"the {word}" for word in "first second third last former latter other same one ones".split()
) | {"the", "a", "an", "another", "another one", "the two of them", "the two of us"}
"""These say no more than a pronoun does."""
ROLES = frozenset("user assistant human ai bot system agent customer speaker q a me".split())
"""As a chat's labels."""
PLURAL_WITHOUT_ENDING = frozenset(
    """data personnel alumni people police staff crew folk youth clergy media poor rich wealthy
    needy elderly young old sick wounded injured dead living homeless unemployed disabled
    faithful""".split()
)
NATION = re.compile(
    r"[Tt]he (?:\w+ )?(?:[A-Z]\w+[^ce]ese|French|Dutch|Swiss|Welsh"
    r"|(?:Am|Brit|Corn|Dan|Engl|Finn|Flem|Ir|Kurd|Pol|Scott|Span|Swed|Turk)ish)"
)
"""These are plural, and take no possessive ending."""
BEFORE_ASIDE = frozenset(
    """such like including especially particularly notably mostly mainly chiefly e.g. also formerly
    sometimes often commonly collectively whether""".split()
)
"""After a comma, these bring in examples or other names."""
PARTIES = frozenset(
    "Democrats Republicans Conservatives Liberals Greens Catholics Protestants".split()
)
"""Common nouns too, but more often names."""
VAGUE_AMOUNTS = frozenset("number lot couple handful total variety range host".split())
"""Of these, "a number of firms" is said again as "the firms"."""
COURTESIES = frozenset("Mr Mrs Ms Miss Dr".split())
SAID_AGAIN_WITH_THE = frozenset("this that these those one several".split())
BEFORE_PREDICATE = frozenset("is was are were be been being 's ’s as became become".split())
GIVING_NAME = [
    words.split() for words in ("named", "called", "nicknamed", "known as", "by the name of")
]
LEADING_ON = frozenset(", ; : - -- – — and or but as so".split())
ABSTRACT_NOUN = re.compile(
    r"\w{4,}(?:[st]ion|ity|ment|ness|ism|ics|[ae]nc[ey]|ogy|ship|ure|etes|osis|itis|erty|acy)"
)
PARTICIPLE = re.compile(r"^[a-z]{3,}(?:ing|[^e]ed)$")
APOSTROPHE_S = ("'s", "’s")
PLURAL_ENDING = re.compile(r"(?![aiosu])[a-z]s$")
"""As in "the United States", which owns things as a plural does. Not as in "bus" or "Texas"."""


class Subject(NamedTuple):
    """How the words around a pronoun change with it."""

    start: int
    end: int
    before: str = ""
    after: str = ""


def may_be_verb(word: str, before: list[str]) -> bool:
    """Of a word that is a whole mention, as "grew" is in "Sales grew. It was a surprise"."""
    lead = "".join(f"{token.lower()} " for token in before)
    return bool(_FORM_OF_VERB.fullmatch(word.lower()) or _LEADS_TO_VERB.search(lead))


def is_adverb(word: str) -> bool:
    return bool(re.fullmatch(_ADVERBS, f"{word} "))


def leads_to_adjective(before: list[str]) -> bool:
    """As "it is quite" does, and "what is" does not."""
    return bool(_LEADS_TO_ADJECTIVE.search("".join(f" {word}" for word in before)))


def with_verb(text: str, start: int, end: int, is_one: bool) -> Subject | None:
    """The pronoun at these characters with its "be", "have" or "do", or its contraction.

    `is_one` says whether a singular takes its place. Gives None if there is no such verb.
    """
    forms = _OF_ONE if is_one else _OF_SEVERAL

    def agreeing(verb: str) -> str:
        form = forms.get(verb.lower(), verb.lower())
        return form.upper() if verb.isupper() else form.title() if verb.istitle() else form

    if contraction := _CONTRACTION.match(text, end):
        verb = _spelt_out(contraction[1].lower(), text, contraction.end())
        verb = verb.upper() if contraction[1].isupper() else verb
        return Subject(start, contraction.end(), after=f" {agreeing(verb)}")
    reach = max(start - _CONTEXT_CHARACTERS, 0)
    asked = _VERB_BEFORE.search(text, reach, start)
    if asked and _OPENS_QUESTION.search(
        text[max(asked.start() - _CONTEXT_CHARACTERS, 0) : asked.start()]
    ):
        return Subject(asked.start(), end, before=agreeing(asked[1]) + asked[2])
    if (verb_after := _VERB_AFTER.match(text, end)) and not _AUXILIARY_BEFORE.search(
        text, reach, start
    ):
        return Subject(start, verb_after.end(), after=verb_after[1] + agreeing(verb_after[2]))
    return None


def needs_no_agreement(text: str, start: int, end: int) -> bool:
    """Whether the pronoun there is an object, or has a verb that is the same for any person."""
    follows_auxiliary = _AUXILIARY_BEFORE.search(text, max(start - _CONTEXT_CHARACTERS, 0), start)
    return bool(follows_auxiliary or _SAME_FOR_ALL.match(text, end) or _OBJECT.match(text, end))


def follows_part(text: str, start: int) -> bool:
    """As "them" does in "one of them"."""
    return bool(_PART_OF.search(text, max(start - _CONTEXT_CHARACTERS, 0), start))


def is_article(word: str, following: str) -> bool:
    """Unlike the "An" of "An Nguyen", and the "A" of "A* search". `following` has its space."""
    if word.lower() not in ("a", "an") or not following[:1].isspace():
        return False
    next_word = following.strip()
    return word.lower() == "a" or not next_word.istitle() or next_word[0] in "AEIOUH"


def _spelt_out(contraction: str, text: str, end: int) -> str:
    verb = _NEXT_WORDS.match(text, end)
    if contraction == "d" and verb and _PARTICIPLE.fullmatch(verb[1].lower()):
        return "had"
    return _SPELT_OUT[contraction]
