"""The reader keeps their place in a hard-wrapped book, on a desktop and on a phone."""

import pytest

from spacy_singleton.display.page import render

from .book import annotated, book
from .screen import chapter, jump_to, scroll, settle, texts, top_line

pytestmark = pytest.mark.usefixtures("width")
CHAPTERS = 14
TO_THE_END = 10**7


@pytest.fixture(scope="module")
def novel():
    return render(book([f"Chapter {n}" for n in range(1, CHAPTERS + 1)])).html


@pytest.fixture
def reading(visit, width, novel):
    """Some way into Chapter 9, with the chapters before it never laid out."""
    page = visit(novel)
    jump_to(page, "Chapter 9")
    scroll(page, 500)
    return page


def switch(page):
    """By the pointer where the box is, as Playwright's own click would scroll to it."""
    box = page.locator("#rewrite").bounding_box()
    was_checked = page.locator("#rewrite").is_checked()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert page.locator("#rewrite").is_checked() != was_checked


def is_on_screen(page, selector):
    return 0 <= page.locator(selector).bounding_box()["y"] < page.viewport_size["height"]


def test_one_switch_keeps_the_top_line(reading):
    for pixels in (0, 730, 1900, -4100, 2600, 370):
        scroll(reading, pixels)
        line, words = top_line(reading), texts(reading, ".text")
        switch(reading)
        assert top_line(reading) == line
        assert texts(reading, ".text") != words


def test_a_switch_at_the_very_end_keeps_the_top_line(reading):
    switch(reading)
    reading.keyboard.press("End")
    line = top_line(reading)
    switch(reading)  # The text gets shorter, and there is no more below it.
    assert top_line(reading) == line


def test_the_end_key_reaches_the_end(reading):
    reading.keyboard.press("End")
    settle(reading)
    assert is_on_screen(reading, ".m >> nth=-1")


def test_tab_from_the_chapters_through_the_controls_into_the_text(reading):
    line = top_line(reading)
    reading.locator("#jump").focus()
    for _ in range(reading.locator("aside :is(select, input, summary):visible").count()):
        reading.keyboard.press("Tab")
        if reading.locator("#rewrite:focus").count():
            reading.keyboard.press("Space")
        assert top_line(reading) == line
    assert is_on_screen(reading, ".m:focus") and reading.locator("#rewrite").is_checked()


def test_choosing_an_entity_moves_nothing_until_n_or_p(reading):
    switch(reading)
    line = top_line(reading)
    reading.locator("#entities").select_option(index=1)
    assert {name.split()[0] for name in texts(reading, ".lit")} == {"Wilhelmina"}
    assert top_line(reading) == line
    reading.locator("#entities").press("ArrowDown")
    assert {name.split()[0] for name in texts(reading, ".lit")} == {"Bartholomew"}
    assert top_line(reading) == line
    reading.keyboard.press("n")
    assert is_on_screen(reading, ".lit:focus") and top_line(reading) == line
    reading.keyboard.press("Escape")
    assert top_line(reading) == line and reading.locator("#rewrite").is_checked()


def test_n_and_p_go_on_from_the_screen(reading):
    reading.locator("#entities").select_option(index=1)
    reading.keyboard.press("n")
    jump_to(reading, "Chapter 13")
    reading.keyboard.press("n")
    assert is_on_screen(reading, ".lit:focus")
    assert reading.locator('[data-chapter="Chapter 13"] .lit').first.get_attribute("tabindex")
    jump_to(reading, "Chapter 4")
    reading.keyboard.press("p")
    assert is_on_screen(reading, ".lit:focus") and chapter(reading) == "Chapter 3"


@pytest.mark.parametrize("is_rewritten", [False, True])
def test_a_reload_comes_back_to_the_same_line(reading, is_rewritten):
    reading.locator("#rewrite").set_checked(is_rewritten)
    while chapter(reading) in ("Chapter 9", "Chapter 10"):
        scroll(reading, 1100)
    line, title = top_line(reading), chapter(reading)
    reading.reload()
    assert (top_line(reading), chapter(reading)) == (line, title)
    assert reading.locator("#rewrite").is_checked() == is_rewritten


def test_the_figures_cover_neither_the_mention_nor_its_next_lines(reading):
    near = """(node) => {
      const [tip, own] = [document.querySelector("#tip"), node].map((n) => n.getBoundingClientRect());
      const threeLines = 3 * parseFloat(getComputedStyle(node).lineHeight);
      const isBeside = tip.right <= node.closest(".text").getBoundingClientRect().left;
      return !isBeside && tip.bottom > own.top && tip.top < own.bottom + threeLines;
    }"""
    reading.locator("#entities").select_option(index=2)
    for _ in range(8):
        reading.keyboard.press("n")
        assert is_on_screen(reading, "#tip") and not reading.locator(".m:focus").evaluate(near)


def test_chapters_whose_numbers_start_again_are_all_listed(visit):
    parts = [(f"BOOK {n}", "Chapter i.", "Chapter ii.") for n in range(1, 13)]
    doc = book([title for part in parts for title in part], most_paragraphs=3)
    page = visit(render(doc).html)
    assert page.locator("#jump option", has_text="Chapter").count() == 24
    jump_to(page, "Chapter ii. · BOOK 7")
    lines = doc.text.splitlines()
    assert top_line(page) == lines.index("Chapter ii.", lines.index("BOOK 7"))
    assert chapter(page) == "Chapter ii. · BOOK 7"


def test_n_finds_a_mention_below_short_blocks(visit):
    rain = "It rained all day, and nobody came to the house or went out of it.\n" * 50
    parts = [f"# {n}\n{rain}" for n in range(8)]
    text = "".join(["<Ana> left.\n", *parts, "# Book\n# Chapter\n<Ana> ran.\n", *parts])
    page = visit(render(annotated(text, [{"Ana"}])).html)
    page.locator(".m").first.click()
    page.keyboard.press("n")
    settle(page)
    assert page.locator("#place").text_content() == "2 of 2" and is_on_screen(page, ".m:focus")


def test_the_entities_are_those_of_the_documents_in_view(visit):
    def listed():
        settle(page)
        return page.locator("#entities optgroup option").all_text_contents()

    notes = [annotated(f"<{name}> left. <She> ran.", [{name, "She"}]) for name in ("Ana", "Eva")]
    plain = annotated("<Rain> fell.\n" * 30, [])
    page = visit(render([book(["Chapter 1", "Chapter 2"]), plain, *notes]).html)
    assert [name.split()[0] for name in listed()] == ["Wilhelmina", "Bartholomew"]
    scroll(page, TO_THE_END)
    assert is_on_screen(page, "section:last-of-type .text")
    assert listed() == ["Ana (2)", "Eva (2)"]
    page.locator("#entities").select_option(label="Eva (2)")
    assert texts(page, "section:last-of-type .lit") == texts(page, ".lit") == ["Eva", "She"]
