"""What the rules make of given mentions in other languages. The cases are model-written."""

import re
from functools import cache

import numpy as np
import pytest
import spacy

from spacy_singleton.analysis.analysis import Analysis
from spacy_singleton.lang.profile import profile_of_language
from spacy_singleton.mentions.spans import from_tokens
from spacy_singleton.text.words import Words

from ..helpers import parse, partition

KNOWN = [
    ("es", "«{1 Yo} pago», dijo {1 Marta}."),
    ("es", "—{1 Yo} no voy —le dijo {1 Marta} a {2 Luis}—. Ve {2 tú}."),
    ("es", "{1 Pedro Ruiz Gómez} habló con {2 Ana Gómez}. {1 Ruiz} dimitió."),
    ("es", "{1 Marta}: {1 Yo} pago.\n{2 Luis}: {2 Yo} no."),
    ("fr", "« {1 Je} pars », a dit {1 Marie}."),
    ("fr", "« {1 Je} reste », répondit-{1 il}."),
    ("fr", "{1 Émile} : {1 Je} suis en retard.\n{2 Zoé} : {2 Je} pars."),
    ("fr", "{1 Claire Morel} rencontre {2 Paul Morel}. {1 Mme Morel} sourit."),
    ("de", "„{1 Ich} gehe“, sagte {1 Anna}."),
    ("de", "Da sagte {1 Anna}: »{1 Ich} gehe.«"),
    ("de", "{1 Anna Berg} kam. {1 Annas} Rad war weg."),
    ("de", "{1 Anna}: Kommen {2 Sie} mit?\n{2 Jan}: {2 Ich} bleibe."),
    ("de", "{1 Die Tür} war zu. {2 Die Tür} daneben war offen."),
    ("de", "{1 Torwart Hans Meier} hielt. {1 Meier} jubelte."),
    ("nl", "‘{1 Ik} ga weg,’ zei {1 Femke}."),
    ("nl", "{1 Jan de Vries} sprak {2 Els de Vries}. {2 Mevrouw De Vries} lachte."),
    ("nl", "{1 Jan de Vries} sprak {2 Els Bakker}. {1 De Vries} lachte."),
    ("fr", "{1 Claire Le Goff} rencontre {2 Paul Morel}. {1 Le Goff} sourit."),
    ("nb", "– {1 Jeg} går nå, sa {1 Kari}."),
    ("nb", "{1 Kari Nilsen} vant. {1 Nilsens} tid var god."),
    ("nb", "{1 Per} kom. – {2 Jeg} går, påpeker {2 Kari Berg}. {3 Jeg} vet ikke hvorfor."),
    ("nb", "– {1 Jeg} går, sa {1 Kari}. – {2 Jeg} blir, sa {2 Per}."),
    ("nb", "– {1 Jeg} går, lille {2 Kari}.\n– Hvorfor?"),
    ("es", "—{1 Yo} no voy —refunfuñó {1 Marta}."),
    ("fr", "« {1 Je} pars », regrette {1 Karim Bensaïd}."),
    ("de", "„{1 Ich} gehe“, poltert {1 Uwe Lindner}."),
    ("de", "Das Wort „{1 mein}“ stört {2 Uwe Lindner}."),
    ("de", "»{1 Ich} gehe«, sagte {1 Anna}. »{1 Mein} Bus kommt.«\n{2 Jan} seufzte."),
    ("nl", "‘{1 Ik} ga weg.’\n{2 Joost} zuchtte."),
    ("nn", "– {1 Eg} går no, seier {1 Kari}."),
    ("nl", '{1 Ik} las " Arti ". {1 Ik} zweeg. " {2 Ik} ga, " zei {2 Femke}. {1 Ik} bleef.'),
    ("fr", "{1 Marie} se leva, prit {2 un verre} et, très pâle : « {1 Je} pars. »"),
    ("fr", "{1 Il} hésita : « {1 Je} pars. » {2 Zoé}, sans voir {3 Paul}, fit : « {2 Je} reste. »"),
    ("fr", "Quand {1 Zoé} vit {2 Paul}, {3 le marquis} dit : « {3 Je} sors. »"),
    ("es", "{1 Marta} miró a {2 Luis} y se encogió de hombros: «{1 Yo} pago»."),
    ("nl", "{1 Joost} keek op: ‘{2 Ik} ga weg,’ zei {2 Femke}."),
    ("fr", "{1 Charles de Gaulle} parle. {1 M. de Gaulle} quitte {2 la Banque de France}."),
    ("it", "{1 Giulia Conti} incontra {2 Marco Neri}. {1 Conti} sorride."),
    ("it", "«{1 Io} pago», ha detto {1 Chiara}."),
    ("it", "{1 Luigi Di Palma} saluta {2 Anna Di Palma}. {1 Il signor Di Palma} esce."),
    ("pt", "— {1 Eu} pago — disse {1 a Joana}."),
    ("pt", "{1 O Rui Matos} viu {2 a Inês Matos}. Depois {2 a senhora Matos} saiu."),
    ("pt", "{1 Pedro da Costa Lima} visitou {2 o Banco de Lisboa}. {1 Lima} saiu de {3 Lisboa}."),
    ("pl", "– {1 Ja} płacę – zgodziła się {1 Ewa}."),
    ("pl", "{1 Paweł Wójcik} zna {2 Martę Sowę}. {2 Marcie} brakuje {1 Pawła}. Oto list {2 Sowy}."),
    ("pl", "{1 Jan Wilk} i {2 Ewa Wilk} wyszli. Czekam na {2 panią Wilk} i {1 pana Wilka}."),
    ("pl", "{1 Kowalski} zna {2 Kowalską}. {2 Kowalska} ufa {1 Kowalskiemu}."),
    ("pl", "{1 Katarzyna Mróz} wyszła. Dzwonię do {1 Kasi}."),
    ("pl", "Lubię {1 Kraków} i {2 Polskę}. Mieszkam w {1 Krakowie}, na południu {2 Polski}."),
    ("ru", "— {1 Я} плачу, — сказала {1 Ольга}."),
    ("ru", "{1 Пётр Орлов} знает {2 Анну Белову}. {2 Беловой} нужен совет {1 Петра}."),
    ("ru", "{1 Александр Громов} ушёл. Все ждут {1 Александра Громова}."),
    ("ru", "{1 Мэр Тулы Олег Зуев} ушёл. Все говорят с {1 Зуевым} о {2 Туле}."),
    ("ru", "{1 Мэр Тулы} ушёл. {2 Брат Анны} живёт в {3 Туле} с {4 Анной}."),
    ("ru", "{1 Олег Зуев} ушёл. Все спорят с {1 мэром Зуевым}."),
    ("de", "Nachdem {1 Ute} geklopft hatte, rief {2 Olaf}: „{2 Ich} komme.“"),
    ("de", "{1 Ute Falk}, 52, sagte {2 der Zeitung}: „{1 Ich} bleibe.“"),
    ("nl", "Terwijl {1 Els} kookte, riep {2 Joost}: ‘{2 Ik} heb honger.’"),
    ("nb", "Mens {1 Kari} ventet, sa {2 Per}: «{2 Jeg} går.»"),
    ("pl", "Gdy {1 Ewa} wróciła, powiedziała {2 Markowi}: „{1 Ja} zostaję”."),
    ("nl", "{1 Lotte van der Wal} sprak. Toen ging {1 Van der Wal} weg."),
]
BARRED = [
    ("de", "{1 Das Mädchen} kam. {1 Es} lachte.", False),
    ("de", "{1 Die Frau} kam. {1 Sie} lachte.", False),
    ("de", "{1 Die Kinder} kamen. {1 Sie} lachten.", False),
    ("de", "{1 Der Tisch} kam. {1 Er} wackelte.", False),
    ("de", "{1 Frau Berg} kam. {1 Er} lachte.", True),
    ("fr", "{1 La victime} parle. {1 Il} a peur.", False),
    ("fr", "{1 M. Morel} parle. {1 Elle} a peur.", True),
    ("fr", "{1 Mme de Vire} parle. {1 Il} a peur.", True),
    ("es", "{1 La señora Ruiz} abrió {1 su} tienda.", False),
    ("nl", "{1 Het meisje} kwam. {1 Zij} lachte.", False),
    ("de", "{1 Paula} kam. {1 Sie} haben Zeit.", True),
    ("de", "{1 Paula} kam. {1 Sie} hat Zeit.", False),
    ("de", "{1 Paula} kam. {1 Sie} schien müde.", False),
    ("de", "{1 Paula} kam. Die Eltern sahen {1 sie} lachen.", False),
    ("de", "{1 Paula} kam. „Bitte. {1 Sie} haben Zeit.“", False),
    ("nl", "{1 Femke} kwam. {1 Ze} hebben tijd.", True),
    ("nl", "{1 Femke} kwam. {1 Ze} verdween weer.", False),
    ("pl", "Widzę {1 pana Wilka}. {1 Ona} śpi.", True),
    ("ru", "{1 Книга} упала. {1 Она} тяжёлая.", False),
]
HEADS = [
    ("fr", "{1 la voiture rouge}", "voiture"),
    ("fr", "{1 une petite maison blanche}", "maison"),
    ("es", "{1 el coche nuevo de Ana}", "coche"),
    ("de", "{1 das rote Auto}", "Auto"),
]
blank = cache(spacy.blank)


def analysed(language, marked):
    """With each mention's entity, by its row."""
    text, marks = parse(marked)
    doc = blank(language)(text)
    spans = [doc.char_span(*mark, alignment_mode="expand") for mark in marks]
    words = Words([doc], profile_of_language(language))
    mentions, rows = from_tokens(words, [[(span.start, span.end, -1) for span in spans]])
    return Analysis(words, mentions), dict(zip(rows.tolist(), marks.values()))


@pytest.mark.parametrize(("language", "marked"), KNOWN)
def test_names_and_speakers_are_known(language, marked):
    analysis, entities = analysed(language, marked)
    assert partition(dict(enumerate(analysis.identities.root.tolist()))) == partition(entities)


@pytest.mark.parametrize(("language", "marked", "is_barred"), BARRED)
def test_gender_bars_a_pronoun_only_from_a_persons_name(language, marked, is_barred):
    analysis, _ = analysed(language, marked)
    assert analysis.constraints.barred(np.array([1]), np.array([0])).tolist() == [is_barred]


@pytest.mark.parametrize(("language", "marked", "head"), HEADS)
def test_the_head_of_a_given_span(language, marked, head):
    analysis, _ = analysed(language, marked)
    word = int(analysis.mentions.heads[0])
    assert analysis.words.spelt(word, word + 1) == [head]


def roots_in_batch(language, cases):
    """Each case is a text, and those of its marks that lie in it."""
    docs = [blank(language)(text) for text, _ in cases]
    rows = [
        [doc.char_span(*mark, alignment_mode="expand") for mark in marks if mark[1] <= len(text)]
        for doc, (text, marks) in zip(docs, cases)
    ]
    words = Words(docs, profile_of_language(language))
    mentions, _ = from_tokens(words, [[(span.start, span.end, -1) for span in own] for own in rows])
    return Analysis(words, mentions).identities.root.tolist()


@pytest.mark.parametrize(
    ("language", "marked"),
    [*KNOWN, ("en", '"Will {1 you} ring {2 me}?" said {2 Ida Berg} to {1 Tom}.')],
)
def test_a_text_that_breaks_off_takes_nobody_from_the_next(language, marked):
    text, marks = parse(marked)
    first_end = min(end for _, end in marks)
    following = parse("{1 Anna}, {2 Maria}")
    for gap in re.finditer(r"(?<=\S)\s|$", text):
        if gap.start() >= first_end:
            alone = roots_in_batch(language, [cut := (text[: gap.start()], marks)])
            both = roots_in_batch(language, [cut, following])
            assert both == [*alone, len(alone), len(alone) + 1], cut
