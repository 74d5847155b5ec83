"""The workflows read the pinned assets, and stop at anything else."""

import json
import re
import shutil
import zipfile

import pytest
import spacy
import srsly
from typer.testing import CliRunner
from weasel.cli.assets import convert_asset_url
from weasel.util import load_project_config

from scripts.__main__ import app
from scripts.data.checksums import checksum
from scripts.data.shards import prepare_text
from scripts.languages.prepare import Sources, prepare_languages
from spacy_singleton import write_corpus
from spacy_singleton.core.errors import InputError
from spacy_singleton.corpora.draft import Report
from spacy_singleton.training.steps.convert import prepare_gum, prepare_splits

from ..helpers import ROOT, STORIES, labelled, python
from . import tiny_sources

RELEASE = ROOT / "scripts/release"
CHECKSUMS = ROOT / "assets/checksums.json"
ACT = "conll/part/Cato_Act2.part.xml.nks0.0.CoNLL2012.conll"


def write(folder, *names, content="a"):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)


@pytest.mark.parametrize("project", [ROOT, RELEASE], ids=["top", "release"])
def test_spacy_reads_a_project_as_it_is_written(project):
    """A variable that ends a line can glue it to the next, and some addresses are rewritten."""
    written = srsly.read_yaml(project / "project.yml")
    filled = load_project_config(project)
    for command, own in zip(written["commands"], filled["commands"], strict=True):
        for key in ("script", "deps", "outputs"):
            assert len(own.get(key, [])) == len(command.get(key, [])), command["name"]
    urls = [asset["url"] for asset in filled["assets"] if "url" in asset]
    assert [convert_asset_url(url) for url in urls] == urls


def test_no_release_step_reads_an_asset_before_it_is_verified():
    project = srsly.read_yaml(RELEASE / "project.yml")
    scripts = {command["name"]: command["script"] for command in project["commands"]}
    settings = {"weights", "multilingual", "processes", "step", "script", "verify"}
    # Each of our own labelled passages has a checksum of its source's text.
    assets = set(project["vars"]) - settings - {"labels", "sources"}
    assert assets == set(json.loads(CHECKSUMS.read_bytes()))
    for steps in (*project["workflows"].values(), ["tables"]):
        unverified = set(assets)
        for line in (line for step in steps for line in scripts[step]):
            used = set(re.findall(r"\$\{vars\.(\w+)\}", line))
            if "verify" in used:
                unverified -= used
            assert not used & unverified, line


def test_a_checksum_is_of_the_content_however_it_is_packed(tmp_path):
    write(tmp_path, "gap/gap-test.tsv")
    for content in "ab":
        with zipfile.ZipFile(tmp_path / f"{content}.zip", "w") as archive:
            archive.writestr("gap-main/gap-test.tsv", content)
    folder, same, other = (checksum("gap", tmp_path / name) for name in ("gap", "a.zip", "b.zip"))
    assert folder == same != other


@pytest.mark.parametrize(
    ("name", "read", "unread"),
    [
        ("gum", "dep/GUM_a.conllu", "_build/src/dep/GUM_a.conllu"),
        ("gerdracor", ACT, ACT.replace("Act2", "Act2_Scene1")),
        ("gerdracor", ACT, ACT.replace("CoNLL2012", "Dirndl")),
        ("fr_litbank", "xml/nemoville.xml", "xml/sarrasine.xml"),
        ("narc", "UD_ALIGNED_bokmaal/dev/a.conllu", "UD_ALIGNED_nynorsk/dev/b.conllu"),
        ("narc_nynorsk", "UD_ALIGNED_nynorsk/dev/a.conllu", "UD_ALIGNED_bokmaal/dev/b.conllu"),
    ],
)
def test_only_the_files_that_are_read_count(tmp_path, name, read, unread):
    write(tmp_path, read)
    first = checksum(name, tmp_path)
    write(tmp_path, unread, content="b")
    assert checksum(name, tmp_path) == first
    write(tmp_path, read, content="b")
    assert checksum(name, tmp_path) != first


def test_a_document_in_another_split_is_a_difference(tmp_path):
    write(tmp_path, "pinned/dev/a.conllu", "other/train/a.conllu")
    assert checksum("narc", tmp_path / "pinned") != checksum("narc", tmp_path / "other")


def test_another_version_of_an_asset_stops_the_step(tmp_path):
    write(tmp_path, "gap-test.tsv")
    result = python("run.py", "verify", CHECKSUMS, f"gap={tmp_path}", cwd=RELEASE)
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    assert line.startswith(f"Error: {tmp_path} differs from GAP at commit 83135f2.")
    assert line.endswith(checksum("gap", tmp_path))


def test_a_missing_asset_is_named_with_its_version():
    result = CliRunner().invoke(app, ["verify", str(CHECKSUMS), "vectors=en_absent"])
    assert result.exit_code == 1
    assert "en_absent is not there. Get en_core_web_lg 3.8.0" in result.stderr


@pytest.mark.filterwarnings("ignore:.*has no mentions at all")
def test_a_language_without_documents_stops_the_conversion(tmp_path):
    """AnCora had no coreference in its first releases for Universal Dependencies."""
    conllu = "# newdoc id = a\n1\tAna\t_\tPROPN\t_\t_\t0\troot\t_\t_\n\n"
    names = (f"es_ancora-ud-{split}.conllu" for split in ("train", "dev", "test"))
    write(tmp_path / "ancora", *names, content=conllu)
    sources = Sources(*(tmp_path / name for name in Sources._fields))
    with pytest.raises(InputError, match="ancora gives no training document"):
        prepare_languages(sources, tmp_path / "out", print)


def test_a_source_without_text_stops_the_gathering(tmp_path):
    sources = tiny_sources.write_texts(tmp_path)
    for terms in sources.craft.rglob("*.copyright"):
        terms.unlink()
    with pytest.raises(InputError, match="craft gives no usable document"):
        prepare_text(sources, [], tmp_path / "text")


def test_a_split_without_documents_stops_the_conversion(tmp_path):
    tiny_sources.write_gum(tmp_path / "gum")
    for path in list(tmp_path.rglob("GUM_*_dev*")):
        path.unlink()
    with pytest.raises(InputError, match="gum gives no dev document"):
        prepare_gum(tmp_path / "gum", tmp_path / "out", "", Report())
    assert not (tmp_path / "out").exists()


def test_a_checkout_with_both_standards_gives_the_one_that_is_named(tmp_path):
    for standard in ("bokmaal", "nynorsk"):
        doc = labelled(spacy.blank("nb").vocab, STORIES[0], standard)
        write_corpus([doc], tmp_path / "narc" / standard / "train/a.conllu")
        for split in ("dev", "test"):
            shutil.copytree(*(tmp_path / "narc" / standard / name for name in ("train", split)))
    splits = prepare_splits(tmp_path / "narc", tmp_path / "out", "", Report(), within="bokmaal")
    assert [doc.user_data["id"] for docs in splits.values() for doc in docs] == ["bokmaal"] * 3


def test_the_notice_credits_each_corpus_that_the_model_cards_link():
    cards = (ROOT / "docs/model-cards.md").read_text(encoding="utf-8")
    rows = "".join(line for line in cards.splitlines() if line.startswith("|"))
    links = set(re.findall(r"\]\((https://[^)]+)\)", rows))
    assert links and links <= set((ROOT / "NOTICE").read_text(encoding="utf-8").split())
