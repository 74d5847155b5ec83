"""The page and the report, in a browser."""

import json
import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from spacy_singleton import write_corpus
from spacy_singleton.display.page import render

from ..cli.test_commands import records
from ..corpora.test_corpora import VOCAB
from ..entities.test_entities import RESOLVED
from ..helpers import DATA, EXAMPLE, SAMPLE, STORIES, labelled

HOSTILE = (
    "😀 <script>window.ran = 1</script> \"Bo's\" &amp; <img src=x onerror='window.ran = 1'> </div>"
)
LONG = (DATA / "long.txt").read_text(encoding="utf-8")
BROKEN_WORDS = """() => Array.from(document.querySelectorAll("th, td"))
  .flatMap((cell) => Array.from(cell.childNodes).filter((node) => node.data))
  .flatMap((node) => Array.from(node.data.matchAll(/[a-z]+/g)).filter((word) => {
    const range = new Range();
    range.setStart(node, word.index);
    range.setEnd(node, word.index + word[0].length);
    return range.getClientRects().length > 1;
  }).map(String))"""
PHONE = {"width": 390, "height": 700}


@pytest.fixture(scope="module")
def browser():
    if firefox := os.environ.get("TEST_FIREFOX"):  # The path of its program.
        with sync_playwright() as playwright:
            # Playwright never hears of a page that comes back from Firefox's cache.
            prefs = {"browser.sessionhistory.max_total_viewers": 0}
            yield playwright.firefox.launch(
                channel="moz-firefox", executable_path=firefox, firefox_user_prefs=prefs
            )
        return
    path = next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )
    if path is None:
        pytest.skip("needs Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser):
    page, trouble = browser.new_page(), []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on(
        "request", lambda request: request.url.startswith("file:") or trouble.append(request.url)
    )
    yield page
    page.close()
    assert not trouble


@pytest.fixture
def show(page, cli, tmp_path):
    def show(text, *flags):
        cli("annotate", "--resolve", "-o", tmp_path / "page.html", *flags, input=text)
        page.goto((tmp_path / "page.html").as_uri())
        return page

    return show


def texts(page, selector):
    return page.locator(f"main {selector}").all_text_contents()


def test_markup_shows_as_text(show):
    text = f"{HOSTILE} Dr. <b>Ito</b> left. He ran."
    page = show(json.dumps({"id": "</title><img src=x>", "text": text}))
    assert texts(page, ".text") == [text]
    assert page.evaluate("window.ran") is None and not page.locator("img, b").count()


def test_hover_and_focus(show, resolver):
    page, doc = show(EXAMPLE), resolver(EXAMPLE)
    spans = doc.spans["mentions"]
    page.locator(".m", has_text="She").hover()
    tip = page.locator("#tip").inner_text()
    assert f"anaphoric {spans[3]._.anaphoric_prob:.2f}" in tip and "Ana: 2 mentions" in tip
    assert f"link {spans[3]._.link_prob:.2f}" in tip
    assert texts(page, ".lit") == ["Ana", "She"]
    page.locator(".m").first.focus()
    page.keyboard.press("Tab")
    assert f"singleton {spans[1]._.singleton_prob:.2f}" in page.locator("#tip").inner_text()
    assert texts(page, ".lit") == ["a bike", "it"]


def test_the_flags_on_screen_give_what_is_on_screen(show, cli):
    page = show(LONG, "--threshold", 0.625, "--max-loss", 0.025)
    for moves in (
        {},
        {"#threshold": "0.6", "#max-loss": "0.6"},
        {"#threshold": "0.903", "#max-loss": "0"},
    ):
        for slider, value in moves.items():
            page.locator(slider).fill(value)
        flags = " ".join(page.locator("aside code").all_text_contents()).split()
        assert moves or flags == ["--threshold", "0.625", "--max-loss", "0.025"]
        mentions = records(cli("annotate", "-f", "jsonl", *flags, input=LONG))[0]["mentions"]
        pruned = [m["text"] for m in mentions if not m["kept"]]
        assert sorted(texts(page, ".pruned")) == sorted(pruned)
        assert page.locator("#pruned").text_content() == f"{len(pruned)} of {len(mentions)} pruned"
        assert len(texts(page, ".singleton")) == sum(m["label"] == "SINGLETON" for m in mentions)


def test_after_back_the_thumb_and_the_marks_agree(show):
    page = show(EXAMPLE)
    page.locator("#threshold").fill("0")
    page.goto("about:blank")
    page.go_back()
    value = page.locator("#threshold").input_value()
    assert page.locator("#threshold-flag").text_content() == f"--threshold {value}"
    assert len(texts(page, ".singleton")) == {"0": 5, "0.5": 1}[value]


def test_following_an_entity(show):
    page = show(LONG)
    first = page.locator("#entities option").nth(1)
    assert first.text_content().startswith("Nora")
    page.locator("#entities").select_option(first.get_attribute("value"))
    count = len(texts(page, ".lit"))
    assert first.text_content().endswith(f"({count})")
    page.mouse.move(700, 300)
    page.mouse.move(800, 400)
    for key, place in (("n", 2), ("n", 3), ("p", 2), ("p", 1), ("p", count)):
        page.keyboard.press(key)
        assert page.locator("#place").text_content() == f"{place} of {count}"
    assert page.locator(".lit").last.bounding_box()["y"] < page.viewport_size["height"]
    page.keyboard.press("Escape")
    assert not texts(page, ".lit")
    page.locator(".m", has_text="Tobias Kemp").last.click()
    page.mouse.move(1, 1)
    assert "Tobias" in texts(page, ".lit")
    assert page.locator(".m[tabindex]").count() == 1  # More would make a novel's first Tab slow.


def test_tab_goes_through_the_controls_and_into_the_text(show):
    page, stops = show(EXAMPLE), []
    for key in ["Tab"] * 6 + ["Shift+Tab"]:
        page.keyboard.press(key)
        stops.append(page.evaluate("document.activeElement.id || document.activeElement.innerText"))
    legend = "What the marks mean"
    assert stops == ["entities", "rewrite", "threshold", "max-loss", legend, "Ana", legend]


def test_the_rewritten_text(show):
    page = show(EXAMPLE)
    page.locator("#rewrite").check()
    assert page.locator("section > div:visible").all_text_contents() == [RESOLVED]


def test_jumping_among_documents_and_chapters(show):
    novel = "".join(f"Chapter {n}\n\n{SAMPLE * 10}\n" for n in range(1, 9))
    lines = [{"id": "novel", "text": novel}, {"id": "bike", "text": EXAMPLE}]
    page = show("\n".join(map(json.dumps, lines)))
    assert page.title() == "2 documents · stdin · mentions"
    assert "".join(texts(page, "section:first-child .text")) == novel
    page.locator("#jump").select_option(label="\u2003Chapter 5")
    assert 0 <= round(page.locator('.text[data-chapter="Chapter 5"]').bounding_box()["y"]) < 200
    page.locator("#jump").select_option(label="bike")
    page.wait_for_timeout(300)  # For the page to see where it has scrolled to.
    assert "the bike (2)" in page.locator("#entities option").all_text_contents()


def test_no_box_cuts_a_grapheme(page, nlp):
    doc = nlp("We love Brazil 🇧🇷 and a programmer 👩‍💻.")
    flag, woman = (next(t.i for t in doc if t.text[0] == c) for c in "🇧👩")
    doc.spans["mentions"] = [doc[flag - 1 : flag + 1], doc[woman : woman + 1]]
    page.set_content(render(doc).html)
    assert texts(page, ".m") == ["Brazil 🇧🇷", "👩‍💻"]


def test_each_paragraph_has_its_own_direction_and_no_line_break_is_added(show):
    page = show("Ana left.\nGoogle פתחה משרד חדש בעיר.\nShe came back.")
    assert page.locator(".text").evaluate_all(
        "all => all.map(n => getComputedStyle(n).direction)"
    ) == ["ltr", "rtl", "ltr"]
    text = "The rain fell. " * 2000
    assert texts(show(text), ".text") == [text]


def test_the_legend_and_dark_mode(show):
    page = show(EXAMPLE)
    assert {"coreferent", "singleton", "pruned", "entity", "anaphoric"} <= set(
        page.locator("dt").all_text_contents()
    )
    assert page.locator("dt .pruned").evaluate("n => getComputedStyle(n).borderStyle") == "dashed"
    if "TEST_FIREFOX" in os.environ:
        pytest.skip("Playwright cannot switch Firefox to dark mode")
    page.emulate_media(color_scheme="dark")
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(20, 24, 31)"


def test_on_a_phone(show, page):
    page.set_viewport_size(PHONE)
    show(SAMPLE).locator(".m").first.click()
    slider, tip = page.locator("#max-loss").bounding_box(), page.locator("#tip").bounding_box()
    assert slider["width"] > 300 and slider["height"] >= 44
    assert tip["y"] > slider["y"] + slider["height"]
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_the_notebook_view_with_crossing_spans(page, nlp):
    doc = nlp(HOSTILE + EXAMPLE)
    doc.spans["mentions"] = [doc[0:4], doc[2:8]]
    page.set_content(render(doc)._repr_html_())
    assert page.frame_locator("iframe").locator(".text").text_content() == doc.text


def test_the_report(page, cli, tmp_path):
    far = "[1 A <b> tag ] fell " + "and rolled onwards " * 9 + "to [1 the floor ] ."
    docs = [
        labelled(VOCAB, story, name) for story, name in zip([*STORIES[:2], far], ("a", "b", "nw/c"))
    ]
    docs[0].user_data["genre"], docs[1].user_data["genre"] = "bio", "conversation"
    for doc, name in zip(docs, ("a.conllu", "b.jsonl", "c.conll")):
        write_corpus([doc], tmp_path / "corpus" / name)
    cli("evaluate", tmp_path / "corpus", "--report", tmp_path / "r.html")
    page.set_viewport_size(PHONE)
    page.goto((tmp_path / "r.html").as_uri())
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate(BROKEN_WORDS) == []
    assert "coreferent wrongly called singleton" in texts(page, "th")
    assert "en_fast on 3 documents" in page.locator("p").first.text_content()
    firsts = set(texts(page, "td:first-child"))
    assert {"bio", "conversation", "nw", "--threshold 0.5", "--max-loss 0.05"} <= firsts
    assert all(texts(page, "table:first-of-type td:last-child"))
    mistake = page.locator(
        "li", has_text="corefers with", has=page.locator("mark", has_text="the floor")
    ).first
    assert sorted(mistake.locator("mark").all_text_contents()) == ["A <b> tag", "the floor"]
    cut = [text for text in mistake.locator("span").all_text_contents() if text.startswith("…")]
    assert cut[0].split()[0] in ("…and", "…rolled", "…onwards")


NOVEL = "".join(f"{n}.\n\n" + f"{SAMPLE}\n" * 12 for n in range(1, 13))


def settled(page):
    """The title in the list to jump by, once the page has seen where it is."""
    page.wait_for_timeout(300)
    return page.locator("#jump option:checked").text_content().strip()


def test_the_reader_keeps_their_place(show):
    page = show(NOVEL)
    page.locator("#jump").select_option(label="\u20038.")
    page.locator("#rewrite").check()
    assert settled(page) == "8."
    assert abs(page.locator('.rewritten[data-chapter="8."]').bounding_box()["y"]) < 50
    page.locator("#jump").select_option(label="\u20035.")
    assert settled(page) == "5." and page.locator("#rewrite").is_checked()
    page.locator("#rewrite").uncheck()
    page.locator("#legend summary").focus()
    page.keyboard.press("Tab")
    assert settled(page) == "5." and page.evaluate("document.activeElement.matches('.m')")
    page.locator("#entities").select_option(index=1)
    assert settled(page) == "5."
    page.locator('.text[data-chapter="10."]').evaluate("node => node.scrollIntoView()")
    assert settled(page) == "10."
    page.keyboard.press("n")
    assert settled(page) == "10."


def test_after_escape_the_entities_are_of_the_document_on_screen(show):
    lines = [{"id": "bike", "text": EXAMPLE}, {"id": "long", "text": LONG}]
    page = show("\n".join(map(json.dumps, lines)))
    page.locator(".m", has_text="She").first.click()
    page.locator(".text").last.evaluate("node => node.scrollIntoView()")
    page.keyboard.press("Escape")
    assert page.locator("#entities option").nth(1).text_content().startswith("Nora")


def test_the_legend_has_every_kind_of_mark(show):
    page = show(LONG)
    page.locator("#max-loss").fill("0.6")

    def looks(selector, part):
        return set(
            page.locator(selector).evaluate_all(f"all => all.map(n => getComputedStyle(n).{part})")
        )

    assert page.locator(".m.pruned:not(.singleton)").count()
    assert looks(".m", "borderTopColor") <= looks(".key", "borderTopColor")
    assert looks(".m[data-c]", "borderBottomWidth") == looks(".linked", "borderBottomWidth")
    assert looks(".m:not([data-c])", "borderBottomWidth").isdisjoint(
        looks(".linked", "borderBottomWidth")
    )


def test_only_controls_that_can_be_used_show(page, show, nlp):
    page.set_content(render(nlp(EXAMPLE)).html)
    assert page.locator("dt:visible").all_text_contents() == [
        "coreferent",
        "singleton",
        "pruned",
        "anaphoric",
    ]
    assert not show(EXAMPLE).locator("#next").is_visible()
    page.locator(".m", has_text="She").click()
    assert page.locator("#next").is_visible()


def test_a_name_in_another_script_does_not_turn_a_line(show):
    direction = "node => getComputedStyle(node).direction"
    assert show("Thanks, محمد علي!").locator(".text").evaluate(direction) == "ltr"
