import re
import shutil
import warnings
import zipfile

import pytest
import spacy

from scripts.labels.written import read_written
from spacy_singleton.annotations.clusters import offsets, set_clusters

from ..helpers import ROOT, SAMPLE, python

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page):
    return re.findall(
        r"```python\n(.*?)```(?:\n\n```text\n(.*?)```)?",
        page.read_text(encoding="utf-8"),
        re.DOTALL,
    )


@pytest.mark.parametrize(
    "page", [page for page in PAGES if examples(page)], ids=lambda page: page.name
)
def test_examples_run_and_print_what_is_shown(page, request, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    names = {}
    for code, shown in examples(page):
        if "en_core_web_sm" in code:
            request.getfixturevalue("host")
        if "_accurate" in code or re.search(r'blank\("(?!en)', code):
            pytest.importorskip("ctranslate2", reason="needs the accurate extra")
        exec(code, names)
        assert capsys.readouterr().out == shown


def test_the_tuning_recipe_leaves_a_calibrated_model_that_prunes_as_before(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (code,) = (code for code, _ in examples(ROOT / "docs/recipes.md") if "def tune" in code)
    exec(code, names := {"spacy": spacy})
    nlp = spacy.blank("en")
    nlp.add_pipe("singleton_detector")
    nlp.add_pipe("coref_ranker")
    written, _ = read_written(ROOT / "assets/labels/written/en/news-1.txt")
    docs = list(nlp.tokenizer.pipe(passage.text for passage, _ in written))
    for doc, (_, labels) in zip(docs, written):
        spans = [[doc.char_span(*m, alignment_mode="expand") for m in c] for c in labels.clusters]
        set_clusters(doc, map(offsets, spans))
    before = len(nlp(SAMPLE).spans["coref_mentions"])
    names["tune"](nlp, docs[:20], docs[20:])
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        after = len(spacy.load("my_model")(SAMPLE).spans["coref_mentions"])
    assert after >= 0.75 * before


def test_links_lead_somewhere():
    for page in PAGES:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), (page.name, target)


def test_the_wheel_holds_all_that_the_package_reads(tmp_path):
    for name in ("setup.cfg", "pyproject.toml", "README.md", "LICENSE", "NOTICE"):
        shutil.copy(ROOT / name, tmp_path)
    package = tmp_path / "spacy_singleton"
    shutil.copytree(ROOT / package.name, package, ignore=shutil.ignore_patterns("__pycache__"))
    result = python("-m", "build", "--wheel", tmp_path)
    assert result.returncode == 0, result.stderr
    with zipfile.ZipFile(next(tmp_path.glob("dist/*.whl"))) as wheel:
        files = {
            path.relative_to(tmp_path).as_posix() for path in package.rglob("*") if path.is_file()
        }
        assert files <= set(wheel.namelist())
        assert any(name.endswith("licenses/NOTICE") for name in wheel.namelist())
