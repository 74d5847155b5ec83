"""The page's marks and controls, in a browser."""

import json
import textwrap

from spacy_singleton import resolve_text
from spacy_singleton.display.page import render

from ..cli.test_commands import records
from ..helpers import DATA, EXAMPLE, SAMPLE
from .book import annotated
from .screen import open_settings, settle, texts

HOSTILE = (
    "😀 <script>window.ran = 1</script> \"Bo's\" &amp; <img src=x onerror='window.ran = 1'> </div>"
)
LONG = (DATA / "long.txt").read_text(encoding="utf-8")


def test_markup_shows_as_text(annotate):
    text = f"{HOSTILE} Dr. <b>Ito</b> left. He ran."
    page = annotate(json.dumps({"id": "</title><img src=x>", "text": text}))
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


def test_the_flags_on_screen_give_what_is_on_screen(annotate, cli):
    page = annotate(LONG, "--threshold", 0.625, "--max-loss", 0.025)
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
    for key, place in (("n", 1), ("n", 2), ("n", 3), ("p", 2), ("p", 1), ("p", count)):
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


def test_the_rewritten_text_is_that_of_resolve_text(show, resolver):
    page, doc = show(LONG), resolver(LONG)
    page.locator("#rewrite").check()
    assert "".join(texts(page, ".text")) == resolve_text(doc) != LONG
    page.locator("#rewrite").uncheck()
    assert "".join(texts(page, ".text")) == LONG


def test_each_rewritten_mention_switches_where_it_stands(visit, monkeypatch):
    text = "<Ana> left, and <they>'ll be late. Do\n<they> know? Ask <her>."
    edits = [(14, 21, "Ana will"), (31, 38, "Does Ana"), (44, 44, "!"), (49, 52, HOSTILE)]
    monkeypatch.setattr("spacy_singleton.display.page.replacements", lambda _: edits)
    doc = annotated(text, [{"Ana", "they", "her"}])
    page = visit(render(doc).html)
    page.locator("#rewrite").check()
    assert texts(page, ".text") == [
        f"Ana left, and Ana will be late. Does Ana know?! Ask {HOSTILE}."
    ]
    assert texts(page, ".m") == ["Ana", "Ana will", "Does Ana", HOSTILE]
    page.locator(".m").nth(2).hover()
    assert "in place of “they”" in page.locator("#tip").inner_text()
    assert len(texts(page, ".lit")) == 4
    page.locator("#rewrite").uncheck()
    assert texts(page, ".text") == [doc.text]
    assert texts(page, ".m") == ["Ana", "they", "they", "her"]


def test_the_marks_change_with_the_count_of_singletons(width, show):
    page, counts = show(textwrap.fill(SAMPLE)), []
    open_settings(page)
    edges = "all => all.map(n => getComputedStyle(n).borderTopColor)"
    amber = page.locator(".key.singleton:not(.pruned)").evaluate_all(edges)[0]
    assert texts(page, ".singleton.pruned")
    for threshold in ("0.6", "1"):
        page.locator("#threshold").fill(threshold)
        counts.append(int(page.locator("#singletons").text_content().split()[0]))
        assert page.locator(".m").evaluate_all(edges).count(amber) == counts[-1]
    assert counts[0] > counts[1]


def test_jumping_among_documents_and_chapters(annotate):
    novel = "".join(f"Chapter {n}\n\n{SAMPLE * 2}\n" for n in range(1, 9))
    lines = [{"id": "novel", "text": novel}, {"id": "bike", "text": EXAMPLE}]
    page = annotate("\n".join(map(json.dumps, lines)))
    assert page.title() == "2 documents · stdin · mentions"
    assert "".join(texts(page, "section:first-child .text")) == novel
    page.locator("#jump").select_option(label="\u2003Chapter 5")
    assert 0 <= round(page.locator('.text[data-chapter="Chapter 5"]').bounding_box()["y"]) < 200
    page.locator("#jump").select_option(label="bike")
    settle(page)
    assert page.locator("#jump option:checked").text_content() == "bike"
    assert "the bike (2)" in page.locator("#entities option").all_text_contents()


def test_no_box_cuts_a_grapheme(visit, nlp):
    doc = nlp("We love Brazil 🇧🇷 and a programmer 👩‍💻.")
    flag, woman = (next(t.i for t in doc if t.text[0] == c) for c in "🇧👩")
    doc.spans["mentions"] = [doc[flag - 1 : flag + 1], doc[woman : woman + 1]]
    page = visit(render(doc).html)
    assert texts(page, ".m") == ["Brazil 🇧🇷", "👩‍💻"]


def test_each_paragraph_has_its_own_direction_and_no_line_break_is_added(visit):
    page = visit(
        render(annotated("Ana left.\nGoogle פתחה משרד חדש בעיר.\nShe came back.", [])).html
    )
    assert page.locator(".text").evaluate_all(
        "all => all.map(n => getComputedStyle(n).direction)"
    ) == ["ltr", "rtl", "ltr"]
    doc = annotated("<The rain> fell. " * 2000, [])
    assert texts(visit(render(doc).html), ".text") == [doc.text]


def test_the_legend(show):
    page = show(EXAMPLE)
    assert {"coreferent", "singleton", "pruned", "entity", "anaphoric"} <= set(
        page.locator("dt").all_text_contents()
    )
    assert page.locator("dt .pruned").evaluate("n => getComputedStyle(n).borderStyle") == "dashed"


def test_dark_mode(show):
    page = show(EXAMPLE)
    page.emulate_media(color_scheme="dark")
    paper = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.emulate_media(color_scheme="light")
    assert paper == "rgb(20, 24, 31)"


def test_on_a_phone(show, page):
    page.set_viewport_size({"width": 360, "height": 700})
    open_settings(show(SAMPLE))
    slider, first = (
        page.locator("#max-loss").bounding_box(),
        page.locator(".m").first.bounding_box(),
    )
    assert slider["width"] > 300 and slider["height"] >= 44
    assert first["y"] + first["height"] < page.locator(".sheet").bounding_box()["y"]
    page.locator(".m").first.click()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_notebook_view_with_crossing_spans(visit, nlp):
    doc = nlp(HOSTILE + EXAMPLE)
    doc.spans["mentions"] = [doc[0:4], doc[2:8]]
    page = visit('<meta charset="utf-8">' + render(doc)._repr_html_())
    frame = page.frame_locator("iframe")
    assert frame.locator(".text").text_content() == doc.text
    frame.locator(".m").first.hover()
    assert frame.locator("#tip").is_visible()


def test_after_escape_the_entities_are_of_the_document_on_screen(annotate):
    lines = [{"id": "bike", "text": EXAMPLE}, {"id": "long", "text": LONG}]
    page = annotate("\n".join(map(json.dumps, lines)))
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


def test_only_controls_that_can_be_used_show(visit, show, nlp):
    page = visit(render(nlp(EXAMPLE)).html)
    assert page.locator("dt:visible").all_text_contents() == [
        "coreferent",
        "singleton",
        "pruned",
        "anaphoric",
    ]
    assert not show(EXAMPLE).locator("#next").is_visible()
    page.locator(".m", has_text="She").click()
    assert page.locator("#next").is_visible()


def test_a_name_in_another_script_does_not_turn_a_line(visit):
    direction = "node => getComputedStyle(node).direction"
    page = visit(render(annotated("Thanks, محمد علي!", [])).html)
    assert page.locator(".text").evaluate(direction) == "ltr"
