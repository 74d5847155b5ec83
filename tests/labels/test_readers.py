import json
from pathlib import Path

import pytest

from scripts.labels.sources import SOURCES, table_of_sources

CNXML = '<document xmlns="http://cnx.rice.edu/cnxml"><para>Kot <term>śpi</term> (Nowak, 2001).</para><exercise><para>Co?</para></exercise></document>'
CANARD = [
    {"QuAC_dialog_id": "c", "History": ["Bo", "Life"], "Question": "Who?"},
    {"QuAC_dialog_id": "c", "History": ["Bo", "Life", "Who?", "A cook."], "Question": "Where?"},
]
LASSY = "# sent_id = w.p.10.s.1\n# text = Drie.\n\n# sent_id = w.p.2.s.10\n# text = Twee.\n\n# sent_id = w.p.2.s.9\n# text = Een.\n"
CASES = {
    "masc_tagged": (
        {"categories.txt": "written/a.txt blog", "written/a.txt": "It_P 's_V ok_J ._.\n\nGo_V !_."},
        ["It's ok.\nGo!"],
    ),
    "canard": (
        {"data/release/dev.json": json.dumps(CANARD)},
        ["Bo (Life)\n\nUser: Who?\nAssistant: A cook.\nUser: Where?"],
    ),
    "klexikon": (
        {"data/raw/wiki/A.txt": "Eins.\nZwei.\n\n== Leben\n\nDrei."},
        ["Eins. Zwei.\n\nLeben\n\nDrei."],
    ),
    "lassy": ({"nl_lassysmall-ud-dev.conllu": LASSY}, ["Een. Twee.\n\nDrie."]),
    "vikidia": (
        {"base/vikibest_div/a.txt": "<h3>\nChat\n</h3><p>Il <b>dort</b> &amp; rêve.</p>"},
        ["Chat\n\nIl dort & rêve."],
    ),
    "kind": (
        {"dataset/wikinews_test.tsv": "Uno\tO\n\nL'\tO\nape\tO\n.\tO\n\nQuest'\tO\nanno\tO\n"},
        ["Uno\n\nL'ape.", "Quest'anno"],
    ),
    "psychologia": ({"modules/m1/index.cnxml": CNXML}, ["Kot śpi."]),
}


@pytest.mark.parametrize("source", CASES)
def test_a_source_gives_its_running_text(source, tmp_path):
    files, texts = CASES[source]
    for name, content in files.items():
        path = tmp_path / source / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content, "utf-8")
    assert [document.text for document in SOURCES[source].documents(tmp_path).values()] == texts


def test_the_data_card_credits_every_source():
    card = Path(__file__).parents[2] / "assets/labels/README.md"
    assert table_of_sources() in card.read_text("utf-8")
