"""The shape of the lessons, and what nbval cannot see."""

import re

import pytest

from aoc_helpers import discs, stacks
from aoc_helpers._explorers.explorer import WAKE, Explorer
from aoc_helpers._input.shipped_files import HOME, lessons
from aoc_helpers._input.text import tidy
from aoc_helpers._launch.readers_copy import EDITION, digest_of, fingerprint, shipped_digests
from aoc_helpers.discs import cases as discs_cases
from aoc_helpers.discs.parsing import Disc
from aoc_helpers.notebook import in_full
from aoc_helpers.stacks.cases import deal
from aoc_helpers.stacks.parsing import Puzzle
from benchmarks.hard_cases import all_riding
from tests.controls import set_controls, sweep
from tests.lesson_runner import (
    DICE,
    DISCS,
    LESSON_OF,
    NOTEBOOKS,
    PUZZLE_LESSONS,
    STACKS,
    cell_with,
    code_cells,
    has_tag,
    names_in,
    read,
    run_cell,
    run_quickly,
    sources,
)
from tests.sample_inputs import EXPECTED, MESSY

each_lesson = pytest.mark.parametrize("lesson", PUZZLE_LESSONS, ids=lambda path: path.stem)
each_notebook = pytest.mark.parametrize("lesson", lessons(), ids=lambda path: path.stem)


def before(heading, lesson):
    cells = read(lesson).cells
    return cells[: next(n for n, cell in enumerate(cells) if heading in cell.source) + 1]


def words(cells):
    prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    return len(re.sub(r"(?s)<details>.*?</details>(\s*</details>)*", "", prose).split())


def films(cell):
    return sum(
        "aoc-film" in o.get("data", {}).get("text/html", "") for o in cell.get("outputs", ())
    )


@each_notebook
def test_the_stored_notebook_is_whole_and_readable_with_no_kernel(lesson):
    notebook, raw = read(lesson), (HOME / lesson).read_text(encoding="utf-8")
    cells = code_cells(notebook)
    assert [cell.execution_count for cell in cells] == list(range(1, len(cells) + 1))
    assert notebook.metadata[EDITION] == fingerprint(notebook), "run tools/refresh.py"
    assert shipped_digests().get(lesson) == digest_of(HOME / lesson), "run tools/refresh.py"
    outputs = [output for cell in cells for output in cell.outputs]
    charts = [output for output in outputs if "image/png" in output.get("data", {})]
    assert charts and all(len(chart.metadata["image/png"]["alt"]) > 30 for chart in charts)
    assert not [o for o in outputs if o.output_type == "error" or o.get("name") == "stderr"]
    assert all(WAKE in str(cell.outputs) for cell in cells if "explorers." in cell.source)
    assert not re.search(r"jupyter\.widget|VBox\(|site-packages", raw)
    assert len(raw.encode()) < 2_000_000
    assert max(len(cell.source.splitlines()) for cell in cells) <= 40


@each_lesson
def test_a_lesson_takes_the_road_and_its_main_path_is_short(lesson):
    prose = "\n".join(
        cell.source for cell in read(lesson).cells if cell.cell_type == "markdown"
    )
    assert re.findall(r"^## (.*)", prose, re.MULTILINE) == [
        "The puzzle",
        "Your own input",
        "Parsing",
        "The naive solution",
        "The optimised solution",
        "Exercises",
        "What to take away",
        "Going deeper",
        "How your turns went",
    ]
    main = before("## Exercises", lesson)
    assert words(main) <= 2000
    assert any(has_tag(cell, "turn") and "at_scale=True" in cell.source for cell in main)
    assert any(has_tag(cell, "giant") for cell in main)
    assert any(has_tag(cell, "exercise") for cell in read(lesson).cells)


def test_the_tests_know_every_notebook():
    assert sorted(NOTEBOOKS) == lessons()


@pytest.mark.parametrize("lesson", [STACKS, DISCS, DICE], ids=lambda path: path.stem)
def test_our_first_lessons_move_from_the_first_screen_and_give_the_reader_plenty_to_do(lesson):
    cells = read(lesson).cells
    assert sum(has_tag(cell, "turn") for cell in before("## Exercises", lesson)) >= 3
    assert sum(has_tag(cell, "exercise") for cell in cells) >= 4
    assert sum("explorers." in source for source in sources(lesson)) >= 3
    assert (
        sum(
            cell.source.count("### ")
            for cell in cells[len(before("## Going deeper", lesson)) :]
        )
        >= 2
    )
    assert films(cells[1]) and words(cells[:1]) < 100
    assert sum(map(films, cells)) >= 6 and max(map(films, cells)) == 1


@pytest.mark.slow
@pytest.mark.parametrize("lesson", LESSON_OF.values(), ids=lambda path: path.stem)
def test_every_cell_can_be_run_twice(lesson):
    """test_ways_out.py does the same for the fifth notebook, one section at a time."""
    names = {}
    for source in sources(lesson):
        assert run_quickly([source], names) == run_quickly([source], names)


@pytest.mark.slow
@each_lesson
def test_each_deeper_section_needs_only_the_main_path(lesson):
    main = before("## Going deeper", lesson)
    run_quickly(
        [c.source for c in before("## Exercises", lesson) if c.cell_type == "code"], names := {}
    )
    sections = [[]]
    for cell in read(lesson).cells[len(main) :]:
        if cell.cell_type == "code":
            sections[-1].append(cell.source)
        elif "### " in cell.source:
            sections.append([])
    assert any(sections)
    for section in sections:
        run_quickly(section, dict(names))


@pytest.mark.slow
@each_lesson
def test_the_lessons_own_explorers_survive_every_control(lesson):
    calls = [source for source in sources(lesson) if "explorers." in source]
    explorers = [run_cell(source, names_in(lesson))[1] for source in calls]
    assert explorers and all(isinstance(each, Explorer) for each in explorers)
    first_slider = next(iter(explorers[0].controls.values()))
    assert "start" in first_slider.description, "the first explorer sets the starting positions"
    for explorer in explorers:
        assert len({explorer.caption for _ in sweep(explorer)}) > 1


@each_lesson
def test_the_input_box_is_one_cell_that_needs_no_other(lesson, mine):
    cells = before("## Parsing", lesson)[len(before("## Your own input", lesson)) : -1]
    (box,) = [run_cell(cell.source, {})[1] for cell in cells]
    assert "has not read an input yet" in box.caption


@each_notebook
def test_the_set_up_prints_nothing_and_no_cell_holds_our_machinery(lesson, mine):
    set_up, *others = sources(lesson)
    assert "Lesson(" in set_up and run_cell(set_up, {})[0] == ""
    assert not re.search(r"stop_after|MY_INPUT|lesson_input", "".join(others))


def run_after_pasting(lesson, text):
    cells, names = sources(lesson), {}
    run_quickly(cells[:1], names)
    set_controls(run_cell(cell_with(lesson, "own_input()"), names)[1], paste=text)
    return run_quickly(cells, names)


@pytest.mark.parametrize(
    ("lesson", "file"),
    [
        (STACKS, "stacks-twelve-stacks.txt"),
        (STACKS, "stacks-first-indent-lost.txt"),
        (STACKS, "stacks-ends-with-an-empty-stack.txt"),
        (DISCS, "discs-seen-at-another-time.txt"),
        (DISCS, "discs-shared-factor.txt"),
        (DICE, "dice-utf-16.txt"),
    ],
)
@pytest.mark.slow
def test_one_paste_switches_the_whole_lesson_to_a_readers_input(lesson, file, mine):
    printed = run_after_pasting(lesson, tidy((MESSY / file).read_bytes()))
    assert "on your input" in printed and not re.search(r"\bour input", printed)
    for part in (1, 2):
        answers = set(
            re.findall(rf"^Part {part}, on your input: ([A-Z0-9]+)$", printed, re.MULTILINE)
        )
        assert answers == {str(EXPECTED[file][f"part{part}"])}


@pytest.mark.slow
def test_my_input_still_switches_it(mine):
    switched = f"MY_INPUT = {str(MESSY / 'dice-utf-16.txt')!r}"
    printed = run_quickly([s.replace("MY_INPUT = None", switched) for s in sources(DICE)], {})
    assert "Part 2, on your input: 106768284484217" in printed


AWKWARD = {
    "21 stacks": deal(5, 200, stacks=21),
    "999 stacks": all_riding(999, 2000),
    "tall": deal(4000, 2000, stacks=2),
    "many moves": deal(2, 5000, stacks=2),
    "no moves": Puzzle(("AB", "", "C"), ()),
    "no crates": Puzzle(("", "", ""), ()),
    "many discs": (*(Disc(n, 1, 0) for n in range(1, 1500)), Disc(1500, 999_983, 1)),
    "long numbers": discs_cases.deal(range(10**99, 10**99 + 150)),
    "deep": (Disc(10**99, 7, 3),),
    "one huge disc": (Disc(1, 10**12 + 39, 3),),
    "never line up": (Disc(1, 4, 0), Disc(2, 6, 0)),
    "part 2 typed in": (Disc(1, 7, 3), Disc(2, 11, 0)),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", AWKWARD)
def test_no_valid_input_stops_run_all(name, mine, impatient):
    lesson, solver = (STACKS, stacks) if isinstance(AWKWARD[name], Puzzle) else (DISCS, discs)
    text = "\n".join(map(str.rstrip, solver.to_text(AWKWARD[name]).splitlines()))
    printed = run_after_pasting(lesson, text)
    assert "on your input" in printed and "on our input" not in printed
    if name not in ("never line up", "no crates"):
        assert f"Part 1, on your input: {in_full(solver.part1(AWKWARD[name]))}\n" in printed
