"""The fifth notebook: each section stands alone, its turns can fail, and its prose is true."""

import re
from collections import deque
from functools import cache
from itertools import accumulate, product
from math import factorial, log2
from types import SimpleNamespace

import pytest

from tests.lesson_runner import WAYS_OUT, has_tag, read, run_cell, sections_of, sources

SECTIONS = sections_of(WAYS_OUT)
# For each section: a piece of our version of its turn, and a slip that a reader might make.
SLIPS = {
    "Change it in place": ("rotate(-card)", "rotate(card)"),
    "Give up early": (" and runner not in row", ""),
    "Halve the search": ("return high", "return low"),
    "Do the arithmetic": ("(low - 1) // gap", "low // gap"),
    "Keep numbers small": ("lcm(7, 10_000)", "10_000"),
    "Take the nearest first": ("heappop(waiting)", "waiting.pop(0)"),
}
each_section = pytest.mark.parametrize("section", SLIPS)
COSTLY_CALL = re.compile(r"^(why_slow|compare|solve)\(.*(\n[ )].*)*", re.MULTILINE)


def code_of(section):
    return [cell for cell in SECTIONS[section] if cell.cell_type == "code"]


def tagged(section, tag):
    (cell,) = [cell for cell in SECTIONS[section] if has_tag(cell, tag)]
    return cell


@cache
def names_in(section):
    """What the set-up and one section define, with no pictures and no costly calls."""
    names = {}
    run_cell(sources(WAYS_OUT)[0], names)
    for cell in code_of(section):
        if not has_tag(cell, "picture"):
            source = re.sub(r"(?m)^(max\()?fast_\w+\(.*", "", cell.source)
            run_cell(COSTLY_CALL.sub("", source), names)
    return names


def says(words):
    return any(words in cell.source for cell in read(WAYS_OUT).cells)


def test_the_sections_are_those_that_the_reports_name():
    assert list(SECTIONS) == [*SLIPS, "How your turns went"]


@pytest.mark.slow
@each_section
def test_a_section_needs_only_the_set_up_and_each_cell_can_be_run_twice(section):
    names = {}
    run_cell(sources(WAYS_OUT)[0], names)
    for cell in code_of(section):
        # nbval makes the reports. Here it is enough that their arguments exist.
        source = cell.source.replace("why_slow(", "slow_arguments = (")
        run_cell(COSTLY_CALL.sub("", source), names)
        value = run_cell(source, names)[1]
        if value is not None:
            assert repr(value).split() == cell.outputs[-1].data["text/plain"].split()


@each_section
def test_a_turn_waits_gives_three_hints_passes_our_version_and_fails_a_slip(section):
    stub, hints, ours = (tagged(section, tag) for tag in ("exercise", "hints", "solution"))
    names = dict(names_in(section))
    assert run_cell(stub.source, names)[0].startswith("Waiting")
    assert has_tag(stub, "raises-exception")
    assert has_tag(tagged(section, "giant"), "raises-exception")
    assert re.findall(r"</?details>", hints.source) == ["<details>"] * 3 + ["</details>"] * 3
    assert ours.metadata.jupyter.source_hidden

    check = COSTLY_CALL.search(stub.source)[0]
    name = re.search(r"my_(\w+)", check)[1]
    theirs = COSTLY_CALL.sub(check, ours.source.replace(f"def {name}(", f"def my_{name}("))
    assert "✓ Agrees" in run_cell(theirs, names)[0]
    with pytest.raises(AssertionError, match=r"(?s)expected: .*actual: "):
        run_cell(theirs.replace(*SLIPS[section]), names)


def test_the_last_cell_lists_each_turn_with_its_own_check():
    names = {"lesson": SimpleNamespace(list_turns=dict)}
    for section in SLIPS:
        names = names_in(section) | names
    listed = run_cell(sources(WAYS_OUT)[-1], names)[1]
    for section, (name, turn) in zip(SLIPS, listed.items(), strict=True):
        prose = "\n".join(cell.source for cell in SECTIONS[section])
        heading = re.search(r"^### (Your turn.*)", prose, re.MULTILINE)[1]
        slow, sizes = re.search(
            rf"compare\(\s*{name}, (\w+), \w+, (sizes=range\(.*?\))", prose
        ).groups()
        assert vars(turn) == vars(
            eval(f"Turn({heading!r}, compare, slow={slow}, {sizes})", names)
        )


def test_numbers_in_the_prose_that_no_cell_shows():
    assert says("14 cooks") and says("over 6 billion") and factorial(13) // 10**9 == 6
    totals = [0, *accumulate([3, 0, 4, 1])]
    assert says(f"For the rain `[3, 0, 4, 1]` they are `{totals}`")
    assert says(f"they become {5 * 101} and {17 * 101}, and both of those are in column 1")
    assert 5 * 101 % 12 == 17 * 101 % 12 == 1
    assert says(f"their halves, {5 // 2} and {17 // 2}, do not")
    assert says(f"about {round(log2(10**6))} steps, even in a heap of a million")
    ring = deque("abcde")
    ring.rotate(-2)
    assert says("`ring.rotate(-2)` moves two items from the front") and "".join(ring) == "cdeab"


def test_the_formula_for_a_rectangle_of_a_grid():
    formula = re.search(r"rectangle is then `(.*?)`", str(SECTIONS["Do the arithmetic"]))[1]

    def total(top, bottom, left, right):
        return sum(2 ** (3 * y + x) for y in range(top, bottom) for x in range(left, right))

    before = [[total(0, y, 0, x) for x in range(4)] for y in range(4)]
    for top, bottom, left, right in product([0, 1], [2, 3], [0, 1], [2, 3]):
        edges = {"top": top, "bottom": bottom, "left": left, "right": right}
        assert eval(formula, edges | {"before": before}) == total(**edges)
