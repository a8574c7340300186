"""Reading the book: its search, the keyboard's focus, the drawers, and code on a phone."""

import io
import json
import re

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.lesson_runner import DICE, DISCS, NOTEBOOKS, STACKS, code_cells, has_tag, read
from tests.site.test_book import OPEN_ALL, SCREENS

# For each line of code that wraps: its text, and where each of its rows begins.
WRAPPED_LINES = """blocks => blocks.flatMap(block => {
    const lines = [{text: "", starts: []}], range = document.createRange();
    const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
    let rowBottom = -Infinity;
    for (let node; (node = walker.nextNode()); ) {
        node.data.split("").forEach((character, n) => {
            if (character === "\\n") return lines.push({text: "", starts: []});
            lines.at(-1).text += character;
            if (character === " ") return;
            range.setStart(node, n), range.setEnd(node, n + 1);
            const box = [...range.getClientRects()].at(-1);
            if (box.top < rowBottom - box.height / 2) return;
            rowBottom = box.bottom;
            lines.at(-1).starts.push(box.left);
        });
    }
    return lines.filter(line => line.starts.length > 1);
})"""


def phone(width):
    return SCREENS["phone"] | {"viewport": {"width": width, "height": 700}}


def search(visit, query, **options):
    """The page of results, once each has its quotation."""
    page = visit(f"search.html?q={query}", **options)
    expect(page.locator("#search-results h2")).to_have_text("Search Results")
    expect(page.locator(".search > li:not(.kind-object, :has(.context))")).to_have_count(0)
    return page


def result_in(page, lesson):
    return page.locator(f".search > li:has(a[href*='{lesson.stem}'])").first


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize(
    ("query", "lesson", "passage"),
    [
        ("Euclid", DISCS, "This is Euclid"),
        ("dynamic programming", DICE, "is known as dynamic programming"),
        ("vanishing", STACKS, "the last stack vanishes"),
        ("shallow_copy", STACKS, "shallow_copy = list(original)"),
    ],
)
def test_a_result_quotes_its_match_and_scrolls_to_it(visit, screen, query, lesson, passage):
    page = search(visit, query, **SCREENS[screen])
    expect(result_in(page, lesson)).to_contain_text(passage)
    result_in(page, lesson).get_by_role("link").click()
    match = page.locator("article :is(p, pre)", has_text=passage).locator(".highlighted")
    expect(match.first).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("screen", SCREENS)
def test_the_chinese_remainder_theorem_has_a_heading(visit, screen):
    page = search(visit, "Chinese remainder theorem", **SCREENS[screen])
    page.locator(".search a").first.click()
    expect(page.get_by_role("heading", name="Chinese remainder theorem")).to_be_in_viewport()


def test_the_index_holds_no_word_that_only_a_fold_or_a_film_has(visit, built):
    text = (built / "searchindex.js").read_text(encoding="utf-8")
    index = json.loads(text[text.index("{") : text.rindex("}") + 1])
    stem = search(visit, "crane").evaluate_handle("new Stemmer()")
    stems = "(stemmer, words) => words.map(word => stemmer.stemWord(word))"
    for lesson in NOTEBOOKS:
        page = visit(f"{lesson.stem}.html")
        hidden = page.locator("article :is(details, .aoc-film, script, style)")
        everything = page.locator("article").text_content()
        hidden.evaluate_all("all => all.forEach(each => each.remove())")
        shown = page.locator("article").text_content()
        all_stems, shown_stems = (
            set(stem.evaluate(stems, re.findall(r"\w+", words.lower())))
            for words in (everything, shown)
        )
        number = index["docnames"].index(lesson.stem)
        indexed = {
            term
            for term, pages in index["terms"].items()
            if number in (pages if isinstance(pages, list) else [pages])
        }
        assert len(all_stems - shown_stems) > 20 and len(indexed & shown_stems) > 200
        assert not indexed & (all_stems - shown_stems)


@pytest.mark.parametrize(
    ("query", "lesson", "secret"),
    [
        ("Your turn: never lose a disc", DISCS, "Hint 1"),
        ("spare", STACKS, "Otherwise pop them"),
        ("shut", DISCS, "at the first shut disc"),
        ("44,100 pairs", DICE, "At most 44,100"),
    ],
)
def test_a_result_does_not_quote_a_fold(visit, query, lesson, secret):
    assert any(secret in cell.source for cell in read(lesson).cells)
    page = search(visit, query)
    assert secret not in page.locator(".search").text_content()


@pytest.mark.parametrize(
    ("query", "lesson"), [("crane part", STACKS), ("disc time", DISCS), ("player", DICE)]
)
def test_the_highlight_leaves_pictures_alone(visit, query, lesson):
    page = search(visit, query)
    result_in(page, lesson).get_by_role("link").click()
    page.wait_for_url(f"**/{lesson.stem}.html*")  # the list of results has highlights too
    expect(page.locator("article p .highlighted").last).to_be_attached()
    word = query.split()[0]
    assert page.locator("article svg text", has_text=word).count()
    assert not page.locator(":is(svg, style, script) .highlighted").count()


def strongly_changed_pixels(before, after):
    pictures = (Image.open(io.BytesIO(png)).convert("L") for png in (before, after))
    return sum(ImageChops.difference(*pictures).histogram()[80:])


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize(
    "control", [".tag_turn .copybtn", ".tag_solution summary", "details:not(.hide) > summary"]
)
def test_the_keyboards_focus_draws_a_ring(visit, control, scheme):
    page = visit(f"{DISCS.stem}.html", color_scheme=scheme)
    target = page.locator(control).first
    target.evaluate("each => each.scrollIntoView({block: 'center', behavior: 'instant'})")
    before = page.screenshot(animations="disabled")
    page.keyboard.press("Shift")  # A browser shows the focus only to a user of the keyboard.
    target.focus()
    box = target.bounding_box()
    ring_two_pixels_wide = 2 * 2 * (box["width"] + box["height"])
    after = page.screenshot(animations="disabled")
    assert strongly_changed_pixels(before, after) > ring_two_pixels_wide


def test_a_fold_is_announced_by_its_own_words(visit):
    page = visit(f"{DISCS.stem}.html")
    expect(page.locator(".tag_setup summary")).to_have_accessible_name("Show the code")
    solution = page.locator(".tag_solution summary").first
    expect(solution).to_have_accessible_name("Show our version")
    solution.click()
    expect(solution).to_have_accessible_name("Hide our version")


@pytest.mark.parametrize(
    ("icon", "drawer", "link"),
    [
        (".toc-header-icon", ".toc-drawer", "Parsing"),
        (".nav-overlay-icon", ".sidebar-drawer", "Timing is Everything"),
    ],
)
def test_a_drawer_closes_once_a_link_is_chosen(visit, icon, drawer, link):
    page = visit(f"{DISCS.stem}.html", **SCREENS["phone"])
    page.locator(icon).tap()
    chosen = page.locator(drawer).get_by_role("link", name=link)
    expect(chosen).to_be_in_viewport(ratio=1)
    chosen.tap()
    expect(chosen).not_to_be_in_viewport()
    expect(page.get_by_role("heading", name=link)).to_be_in_viewport()


@pytest.mark.parametrize(
    ("width", "button", "first_link"),
    [
        (1280, "table of contents", ".toc-drawer li li a"),
        (900, "site navigation", ".sidebar-drawer a"),
    ],
)
def test_a_drawer_opens_and_closes_by_keyboard(visit, width, button, first_link):
    page = visit(f"{DISCS.stem}.html", viewport={"width": width, "height": 800})
    icon, link = page.get_by_role("button", name=button), page.locator(first_link).first
    expect(link).to_be_hidden()  # or Tab would lead off the screen
    for key in ("Enter", "Space"):
        icon.press(key)
        expect(link).to_be_in_viewport(ratio=1)
        expect(link).to_be_focused()
        expect(icon).to_have_attribute("aria-expanded", "true")
        page.keyboard.press("Escape")
        expect(link).to_be_hidden()
        expect(icon).to_be_focused()


@pytest.mark.parametrize(
    ("html", "scheme"),
    [
        ('<div class="aoc-reply"><div><details open><pre id="rows">{}</pre>', "light"),
        ('<div class="table-wrapper container" id="rows"><table><td nowrap>{}', "dark"),
    ],
    ids=["steps", "table"],
)
def test_a_table_that_scrolls_has_a_shadow_where_there_is_more(
    with_python, visit, html, scheme
):
    page = visit("why_wrong.html", color_scheme=scheme, **phone(320))

    def shadow_on_the_right(columns, scrolled=0):
        blank_row = "&nbsp;" * columns
        page.locator("article").evaluate(
            "(it, html) => it.innerHTML = html", html.format(blank_row)
        )
        page.locator("#rows").evaluate("(rows, left) => rows.scrollLeft = left", scrolled)
        picture = Image.open(io.BytesIO(page.locator("#rows").screenshot())).convert("L")
        middle, edge = (
            picture.getpixel((x, picture.height // 2))
            for x in (picture.width // 2, picture.width - 3)
        )
        return abs(middle - edge) > 40

    assert shadow_on_the_right(200)
    assert not shadow_on_the_right(200, scrolled=10_000)
    assert not shadow_on_the_right(5)


@pytest.mark.parametrize("width", [390, 320])
def test_a_wrapped_line_hangs_deeper_than_its_own_indent(visit, width):
    page = visit(f"{DICE.stem}.html", **phone(width))
    page.evaluate(OPEN_ALL)
    lines = page.locator(".cell_input pre").evaluate_all(WRAPPED_LINES)
    assert any(line["text"].startswith("        # ") for line in lines)
    for line in lines:
        first, *later = line["starts"]
        assert min(later) > first + 10, line["text"]


def test_wrapped_code_is_copied_exactly_by_the_button_and_by_a_selection(visit):
    allowed = ["clipboard-read", "clipboard-write"]
    page = visit(f"{DICE.stem}.html", permissions=allowed, **phone(320))
    clipboard = "navigator.clipboard.readText().then(text => text.replaceAll('\\r', ''))"
    cells = code_cells(read(DICE))
    for cell, block in zip(cells, page.locator(".cell_input").all(), strict=True):
        if has_tag(cell, "setup", "solution", "turn-list"):
            continue  # The book drops the first line of a folded cell.
        block.locator("pre").select_text()
        page.keyboard.press("ControlOrMeta+C")
        assert page.evaluate(clipboard).removesuffix("\n") == cell.source
        page.evaluate("navigator.clipboard.writeText('')")
        block.locator(".copybtn").press("Enter")
        assert page.evaluate(clipboard) == cell.source
