import re
import shutil
import zipfile

import pytest

from ..helpers import ROOT, python

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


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
