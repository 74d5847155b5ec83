import os

import pytest
import spacy
from hypothesis import HealthCheck, settings
from typer.testing import CliRunner

from spacy_singleton.cli.main import app

from .helpers import ROOT

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"No test may skip in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def nlp():
    nlp = spacy.blank("en")
    nlp.add_pipe("singleton_detector")
    return nlp


@pytest.fixture(scope="session")
def resolver():
    nlp = spacy.blank("en")
    nlp.add_pipe("singleton_detector")
    nlp.add_pipe("coref_ranker")
    return nlp


@pytest.fixture(scope="session")
def host():
    """Shared, so add nothing to it."""
    if not spacy.util.is_package("en_core_web_sm"):
        pytest.skip("needs a host model: python -m spacy download en_core_web_sm")
    return spacy.load("en_core_web_sm")


@pytest.fixture(scope="session")
def shared():
    if not (ROOT.parent / "shared/data").is_dir():
        pytest.skip("needs the corpora and the scorer's cases in ../shared")
    return ROOT.parent / "shared"


@pytest.fixture
def cli():
    """Run a command in this process. A traceback fails the test."""

    def run(*arguments, input=None, code=0):
        result = CliRunner().invoke(app, list(map(str, arguments)), input, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    return run


@pytest.fixture(scope="session")
def splitting():
    nlp = spacy.blank(
        "en", config={"nlp": {"after_creation": {"@callbacks": "spacy-singleton.SplitMarks.v1"}}}
    )
    nlp.add_pipe("singleton_detector")
    nlp.add_pipe("coref_ranker")
    return nlp
