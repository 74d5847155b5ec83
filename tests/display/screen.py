"""What a reader sees, measured without the page's own script."""

_FRAMES = "async () => { for (let n = 0; n < 4; n++) await new Promise(requestAnimationFrame); }"
_TOP_LINE = """() => {
  const [bar, first] = ["aside", ".text"].map((name) => document.querySelector(name));
  const { right, bottom } = bar.getBoundingClientRect();
  const { left } = first.getBoundingClientRect();
  const top = right > left ? bottom : 0;
  for (let y = top + 1; y < innerHeight; y += 4) {
    const { offsetNode: node, offset } = document.caretPositionFromPoint(left + 5, y);
    if (!node.data) continue;
    const range = new Range();
    range.setStart(node, offset);
    range.setEnd(node, Math.min(offset + 1, node.length));
    if (range.getBoundingClientRect().top < top) continue;
    range.setStart(first, 0);
    range.setEnd(node, offset);
    return range.toString().split("\\n").length - 1;
  }
  throw new Error("No line is on screen.");
}"""


def texts(page, selector):
    return page.locator(f"main {selector}").all_text_contents()


def settle(page):
    """Waits until the browser has laid out what came into view, and the page has heard of it."""
    page.evaluate(_FRAMES)


def scroll(page, pixels):
    page.evaluate("pixels => scrollBy(0, pixels)", pixels)
    settle(page)


def top_line(page):
    """The number, in the first document, of the first line that is wholly on screen."""
    settle(page)
    return page.evaluate(_TOP_LINE)


def chapter(page):
    """As the list to jump by has it."""
    settle(page)
    return page.locator("#jump option:checked").text_content().strip()


def jump_to(page, title):
    page.locator("#jump").select_option(label=f"\u2003{title}")
    settle(page)


def open_settings(page):
    """A phone folds them away."""
    if not page.locator("#threshold").is_visible():
        page.get_by_text("Settings").click()
