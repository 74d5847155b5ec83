import shutil

import pytest
from playwright.sync_api import sync_playwright

from spacy_singleton.display.page import render

from .helpers import EXAMPLE, SAMPLE

HOSTILE = (
    "😀 <script>window.ran = 1</script> \"Bo's\" &amp; <img src=x onerror='window.ran = 1'> </div>"
)


@pytest.fixture(scope="module")
def browser():
    path = next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )
    if path is None:
        pytest.skip("needs Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def show(browser, cli, tmp_path):
    page, trouble = browser.new_page(), []
    page.on("pageerror", trouble.append)
    page.on(
        "request", lambda request: request.url.startswith("file:") or trouble.append(request.url)
    )

    def show(text):
        cli("annotate", "--resolve", "-o", tmp_path / "page.html", input=text)
        page.goto((tmp_path / "page.html").as_uri())
        return page

    yield show
    assert not trouble


def test_markup_shows_as_text(show):
    page = show(HOSTILE)
    assert page.locator(".text").text_content() == HOSTILE
    assert page.evaluate("window.ran") is None


def test_hover_focus_and_slider(show, nlp):
    page, doc = show(EXAMPLE), nlp(EXAMPLE)
    spans = doc.spans["mentions"]
    page.locator(".m", has_text="She").hover()
    assert f"anaphoric {spans[3]._.anaphoric_prob:.2f}" in page.locator("#tip").inner_text()
    assert page.locator(".lit").all_text_contents() == ["Ana", "She"]
    page.locator(".m").first.focus()
    page.keyboard.press("Tab")
    assert f"singleton {spans[1]._.singleton_prob:.2f}" in page.locator("#tip").inner_text()
    assert page.locator(".lit").all_text_contents() == ["a bike", "it"]
    for threshold, pruned in (("0", [s.text for s in spans]), ("0.5", ["the market"]), ("1", [])):
        page.locator("#threshold").fill(threshold)
        assert page.locator(".pruned").all_text_contents() == pruned
        assert page.locator("#pruned").text_content() == f"{len(pruned)} of 5 pruned"


def test_a_long_text_is_whole_in_blocks(show):
    blocks = show(SAMPLE * 40).locator(".text").all_text_contents()
    assert len(blocks) > 3 and "".join(blocks) == SAMPLE * 40


def test_the_notebook_view_with_crossing_spans(browser, nlp):
    doc = nlp(HOSTILE + EXAMPLE)
    doc.spans["mentions"] = [doc[0:4], doc[2:8]]
    page = browser.new_page()
    page.set_content(render(doc)._repr_html_())
    assert page.frame_locator("iframe").locator(".text").text_content() == doc.text
