"""The pronouns that guide the choice of passages, and that always get a mark.

A form that is also an article, such as Italian "la", is left to the detector.
"""

import re

from .records import Span

_THIRD_PERSON = {
    "en": "he him his himself she her hers herself it its itself they them their theirs themselves",
    "de": "er ihn ihm sie ihnen ihr(e[mnrs]?)? seine[mnrs]?",
    "nl": "hij hem zij ze haar hen hun hunne diens z'n",
    "fr": "ils? elles? lui eux leurs? son sa ses",
    "it": "lui lei egli ella ess[oaie] loro su[oae] suoi ne glie(l[oaie]|ne)",
    "pt": "[dn]?el[ea]s? lhes? seus? suas? (?<=-)[ln]?[oa]s?(?!-)",
    "pl": "on[aoie]? go jego niego mu jemu niemu nim jej niej ją nią je ich nich im nimi",
    "ru": "он[аои]? н?его н?ему н?им н[её]м н?е[её] н?ей н?ею н?их н?ими",
}
_OTHERS = {
    "en": "i me my mine myself we our ours ourselves you your yours yourself",
    "de": "es ich mich mir wir uns du dich dir euch (mein|dein|unser|eur)(e[mnrs]?)? dessen deren",
    "nl": "ik mij me mijn wij we ons onze jij je jou jouw jullie u uw zich zichzelf",
    "fr": "je me moi mon ma mes tu te toi ta tes nous notre nos vous votre vos qui dont",
    "it": "io me mi mi[oae] miei tu te ti tu[oae] tuoi noi voi [nv]ostr[oaie] sé propri[ae]",
    "pt": "eu me mim meus? minhas? tu te ti teus? tuas? nós noss[oa]s? vocês? si",
    "pl": "ja mnie mi mną my nas nam nami ty ciebie cię ci tobie siebie sobie sobą "
    "(mój|twój|swój) (moj|twoj|swoj)(a|ą|e|ej|ego|emu) (mo|two|swo)i(ch|m|mi)? "
    "nasz(a|ą|e|ej|ego|emu|ych|ym|ymi)? sw(ą|e|ej|ego|ych|ym)",
    "ru": "я меня мне мной мы нас нам нами ты тебя тебе вы вас вам вами себя себе собой "
    "(мо|тво|сво)(й|я|ю|[её]|и|его|ему|ей|[её]м|их|им|ими) "
    "[нв]аш(а|у|е|и|его|ему|ей|ем|их|им|ими)?",
}


def _any_word(forms: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(forms.split())})\b", re.IGNORECASE)


_THIRD_PERSON_PATTERNS = {lang: _any_word(forms) for lang, forms in _THIRD_PERSON.items()}
_ALL_PATTERNS = {lang: _any_word(f"{_THIRD_PERSON[lang]} {_OTHERS[lang]}") for lang in _OTHERS}


def third_person_pronouns(text: str, lang: str) -> list[Span]:
    return [match.span() for match in _THIRD_PERSON_PATTERNS[lang].finditer(text)]


def all_pronouns(text: str, lang: str) -> list[Span]:
    return [match.span() for match in _ALL_PATTERNS[lang].finditer(text)]
