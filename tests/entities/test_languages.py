"""Names and rewriting in other languages, from given clusters. The cases are model-written."""

import pytest
import spacy

from spacy_singleton import resolve_text
from spacy_singleton.annotations.clusters import set_clusters

from ..helpers import parse, partition

REWRITTEN = [
    ("es", "{1 María} llegó. Yo he visto a {1 su} hijo.", "Yo he visto a su [María] hijo."),
    ("es", "Llegó {1 el ministro Luis Vega}. {1 Él} habló.", "Él [Luis Vega] habló."),
    ("fr", "{1 Claire} est là. Paul {1 l'}aime.", "Paul l'aime [Claire]."),
    ("fr", "{1 Une voiture} passe. {1 Elle} freine.", "Elle [une voiture] freine."),
    ("fr", "{1 Mme de Lorme} attend. {1 Elle} lit.", "Elle [Mme de Lorme] lit."),
    ("es", "Leyó {1 la novela «La Regenta»} y {1 la} vendió.", "la [La Regenta] vendió."),
    ("de", "{1 Der Hund} bellt. {1 Er} hat Hunger.", "Er [der Hund] hat Hunger."),
    ("de", "{1 Die Ärztin} kam. {1 Anna Berg} half. {1 Sie} ging.", "Sie [Anna Berg] ging."),
    ("nl", "{1 Jan van Dijk} kwam. {1 Hij} lachte.", "Hij [Jan van Dijk] lachte."),
    ("de", "{1 Vorstandschefin Katrin Berg} kam. {1 Sie} ging.", "Sie [Katrin Berg] ging."),
    ("de", "{1 Hans Peter Berg} kam. {1 Er} ging.", "Er [Hans Peter Berg] ging."),
    ("nl", "{1 Winkelketen Velda} groeit. {1 Velda} opent {1 haar} deur.", "haar [Velda] deur."),
    ("nl", "{1 Bank Velda} groeit. {1 Ze} wint.", "Ze [Bank Velda] wint."),
    ("es", "{1 Ana} busca {2 {1 sus} llaves}. No {2 las} ve.", "No las [sus llaves] ve."),
    ("nb", "{1 Direktør Kari Berg} kom. {1 Hun} lo.", "Hun [Kari Berg] lo."),
    ("nb", "{1 Kari} kom. {1 Hun} lo.", "Hun [Kari] lo."),
    ("de", "{1 Der Chef der SPD} kam. {1 Er} ging.", "Er [der Chef der SPD] ging."),
    ("de", "{1 Ute von der Au} kam. {1 Sie} ging.", "Sie [Ute von der Au] ging."),
    ("nl", "Daar is {1 mevrouw Van der Wal}. {1 Ze} lacht.", "Ze [Van der Wal] lacht."),
    ("fr", "Voici {1 le vin du Jura}. {1 Il} plaît.", "Il [le vin du Jura] plaît."),
    (
        "fr",
        "Voici {1 l'Union des vins du Jura}. {1 Elle} plaît.",
        "[l'Union des vins du Jura] plaît.",
    ),
    ("de", "{1 Ein alter, müder Hund} bellt. {1 Er} friert.", "[ein alter, müder Hund] friert."),
    ("nl", "Daar is {1 de bakker, een oude man}. {1 Hij} lacht.", "Hij [de bakker] lacht."),
    ("ru", "{1 Высокий, худой сосед} ушёл. {1 Он} устал.", "Он [Высокий, худой сосед] устал."),
    ("pl", "{1 Ewa, nowa sąsiadka}, śpi. Lubię {1 ją}.", "Lubię ją [Ewa]."),
    ("it", "{1 La Banca d'Italia} tace. {1 Essa} aspetta.", "[la Banca d'Italia] aspetta."),
    ("fr", "Voici {1 Jeanne d’Arc}. {1 Elle} prie.", "Elle [Jeanne d’Arc] prie."),
    ("fr", "J'ai vu {1 le film « Retour en ville »}. {1 Il} plaît.", "[Retour en ville] plaît."),
    ("it", "{1 Chiara} è qui. Marco {1 l'}aspetta.", "Marco l'aspetta [Chiara]."),
    ("pt", "Chegou {1 a Joana}. O carro {1 dela} é novo.", "O carro dela [a Joana] é novo."),
    ("pt", "Fiz {1 uma viagem a Lisboa}. {1 Ela} cansou.", "Ela [uma viagem a Lisboa] cansou."),
    ("pl", "Znam {1 Ewę Sowę}. {1 Ewa} śpi. Lubię {1 ją}.", "Lubię ją [Ewa]."),
    ("pl", "Znam {1 Ewę}. Lubię {1 ją}.", "Lubię ją [Ewę]."),
    ("ru", "Все ждут {1 Зуева}. Пришёл {1 Зуев}. {1 Он} устал.", "Он [Зуев] устал."),
    ("ru", "Я в {1 Туле}. Это {1 Тула}. {1 Она} растёт.", "Она [Тула] растёт."),
    ("ru", "Пришёл {1 мэр Тулы}. {1 Он} устал.", "Он [мэр Тулы] устал."),
    ("ru", "Пришёл {1 мэр Тулы Олег Зуев}. {1 Он} устал.", "Он [Олег Зуев] устал."),
]


def with_clusters(language, marked):
    text, marks = parse(marked)
    doc = spacy.blank(language)(text)
    spans = ([doc.char_span(*mark) for mark in cluster] for cluster in partition(marks))
    set_clusters(doc, [[(span.start, span.end) for span in cluster] for cluster in spans])
    return doc


@pytest.mark.parametrize(("language", "marked", "end"), REWRITTEN)
def test_a_pronoun_stays_and_its_name_stands_beside_it(language, marked, end):
    doc = with_clusters(language, marked)
    assert resolve_text(doc).endswith(end)
    assert resolve_text(doc, style="bracket") == resolve_text(doc)


def test_a_description_gets_its_name_by_its_article_or_its_ending():
    german = with_clusters("de", "{1 Norvex} wächst. {1 Der Konzern} baut.")
    assert resolve_text(german, descriptions=True).endswith("Der Konzern [Norvex] baut.")
    norwegian = with_clusters("nb", "Vi liker {1 Norvex}. {1 Selskapet} bygger.")
    assert resolve_text(norwegian, descriptions=True).endswith("Selskapet [Norvex] bygger.")


@pytest.mark.parametrize("language", ["en", "xx"])
def test_english_grammar_stays_out_of_a_foreign_text_in_any_pipeline(language):
    marked = (
        "{1 María} llegó ayer a la ciudad con los niños y yo {1 he} visto a su hermano en el "
        "mercado de los lunes."
    )
    doc = with_clusters(language, marked)
    assert "yo he visto" in resolve_text(doc)
