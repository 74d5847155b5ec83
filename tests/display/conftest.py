import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from spacy_singleton.display.page import render

DESKTOP, PHONE, SCREEN_HEIGHT = 1280, 360, 700


def _launch(playwright):
    if firefox := os.environ.get("TEST_FIREFOX"):  # The path of its program.
        # Playwright never hears of a page that comes back from Firefox's cache.
        prefs = {"browser.sessionhistory.max_total_viewers": 0}
        return playwright.firefox.launch(
            channel="moz-firefox", executable_path=firefox, firefox_user_prefs=prefs
        )
    paths = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    path = next(paths, None) or pytest.skip("needs Chromium on the PATH")
    return playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="package")
def tab():
    """One for all the tests, as opening it costs more than most of them. With what went wrong."""
    with sync_playwright() as playwright:
        page, trouble = _launch(playwright).new_page(), []
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("request", lambda sent: sent.url.startswith("file:") or trouble.append(sent.url))
        yield page, trouble


@pytest.fixture
def page(tab):
    page, trouble = tab
    trouble.clear()
    page.set_viewport_size({"width": DESKTOP, "height": SCREEN_HEIGHT})
    page.mouse.move(0, 0)
    yield page
    assert not trouble


@pytest.fixture(params=[DESKTOP, PHONE])
def width(request, page):
    """Runs the test on a desktop's screen and on a phone's."""
    page.set_viewport_size({"width": request.param, "height": SCREEN_HEIGHT})
    return request.param


@pytest.fixture
def visit(page, tmp_path):
    def visit(html):
        path = tmp_path / "visited.html"
        path.write_text(html, encoding="utf-8")
        page.goto(path.as_uri())
        return page

    return visit


@pytest.fixture
def show(visit, resolver):
    return lambda text: visit(render(resolver(text)).html)


@pytest.fixture
def annotate(visit, cli):
    return lambda text, *flags: visit(
        cli("annotate", "--resolve", "-f", "html", *flags, input=text).stdout
    )
