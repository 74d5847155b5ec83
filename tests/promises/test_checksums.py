"""Released records are never written again. A new one gets a new line here."""

import pytest

from spacy_singleton.core.provenance import digest

from ..helpers import DATA, ROOT

RELEASED = {
    "format-1": "c7e5ec98f549ed4c95fd33caff7e0e4f30cd3ade97affd827ad33498ffee5670",
    "format-2": "0585afd9366b1a2187d9366794fc24774228ec4785c7b674456fb94b1547c801",
    "format-3": "a70d249d5e2a97febd8f60a7badc62da298f370072a8515a4e7a6c75110aaede",
    "format-3-languages": "32e33336bd1aa555afaafcb8a5da9d4f534eb7ae61e8179babc9f6417ce3ae0b",
    "long.spacy": "21b1a4f1d50e56f372809f22be88f5ab7497023f7d4fae57b7dc8a7aaf9ae55e",
    "long.txt": "762ecb148caa9d6036514fcb54632b245a298972424d126ace7e9ac94fb7a265",
    "tiny-encoder": "19309babf41e219792d83b77fcbad3ba6b23736ac0cd23f663fc50bff69286d4",
}
FROZEN_PROFILES = {
    "en-1.json": "6a5b268265e57a44bc249bee5cc2787287107543de757f2dd76f8bfee942b24d",
    "en-2.json": "f2d58a9ec11ec956e78257ab6585c8b7520754fae38e670a5de634b5f1e32ac9",
}


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_record_is_as_it_was(name):
    assert digest(DATA / name) == RELEASED[name]


def test_each_format_has_its_checksum():
    assert {path.name for path in DATA.glob("format-*")} <= set(RELEASED)


@pytest.mark.parametrize("name", FROZEN_PROFILES)
def test_a_frozen_profile_is_as_it_was(name):
    assert digest(ROOT / "spacy_singleton/lang/frozen" / name) == FROZEN_PROFILES[name]
