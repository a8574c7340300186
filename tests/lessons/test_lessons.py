"""What nbval cannot see: widgets' callbacks, reruns, exercises, a reader's own input."""

import re
from functools import cache
from itertools import accumulate

import pytest

from aoc_helpers._display.explorer import Explorer
from aoc_helpers._feedback.check import CheckError
from aoc_helpers._reading.readers_copy import EDITION, fingerprint
from aoc_helpers._reading.shipped_files import HOME, lessons
from tests.controls import sweep
from tests.lesson_runner import code_cells, read, run_cell, run_on, solved_exercises, tagged
from tests.sample_inputs import EXPECTED, MESSY

STACKS, DISCS, DICE = lessons()
each_lesson = pytest.mark.parametrize("lesson", lessons(), ids=lambda path: path.stem)

# For each exercise, a plausible slip in its solution, and the bug that the check should name.
SLIPS = {
    "part2_with_strings": ("len(stacks[source]) - amount :", "-amount:", "[-0:]"),
    "bottom_crates": ("reversed(puzzle.moves)", "puzzle.moves", ""),
    "undo_all": ("reversed(moves)", "moves", ""),
    "weak_crane": ("min((trip + 1) * capacity, move.amount)", "(trip + 1) * capacity", ""),
    "slow_fall": (" + delay * disc.depth", "", "same moment"),
    "safe_sieve": ("lcm(period, disc.size)", "period * disc.size", "product of the sizes"),
    "count_presses": ("lcm(*[", "prod([", ""),
    "geared": (" - disc.depth", "", ""),
    "part1_from_zero": ("start - 1 for", "start for", "label as an index"),
    "longest_game": ("1 + max(", "1 + min(", ""),
    "handicap": ("finishing1[1:]", "finishing1", ""),
    "many_players": ("turn if other < me else turn - 1", "turn", ""),
}


@cache
def run_twice(lesson):
    """The lesson's names, and each cell's two results when it is run twice in a row."""
    names = {}
    cells = code_cells(read(lesson))
    return names, [
        (run_cell(cell.source, names), run_cell(cell.source, names)) for cell in cells
    ]


@each_lesson
def test_every_cell_can_be_run_twice(lesson):
    def shown(printed, value):
        return printed, getattr(value, "alt", value), getattr(value, "caption", "")

    for first, second in run_twice(lesson)[1]:
        assert shown(*first) == shown(*second)


@each_lesson
def test_the_lessons_own_explorers_survive_every_control(lesson):
    explorers = [value for (_, value), _ in run_twice(lesson)[1] if isinstance(value, Explorer)]
    assert len(explorers) >= 2
    for explorer in explorers:
        assert len({explorer.caption for _ in sweep(explorer)}) > 1


@each_lesson
def test_exercises_wait_then_pass_their_solutions_and_fail_a_slip(lesson):
    names, notebook = dict(run_twice(lesson)[0]), read(lesson)
    stubs = tagged(notebook, "exercise")
    assert len(stubs) >= 4
    assert all("<summary>Hint</summary>" in hidden for hidden in tagged(notebook, "solution"))
    for stub, solution in zip(stubs, solved_exercises(notebook)):
        assert run_cell(stub, names)[0].startswith("Waiting")
        assert run_cell(solution, names)[0].startswith("✓")
        right, wrong, bug = SLIPS[re.match(r"def (\w+)", stub)[1]]
        with pytest.raises(CheckError, match=r"(?s)expected: .*actual: .*" + re.escape(bug)):
            run_cell(solution.replace(right, wrong), names)


@pytest.mark.parametrize(
    ("lesson", "file"),
    [
        (STACKS, "stacks-twelve-stacks.txt"),
        (STACKS, "stacks-first-indent-lost.txt"),
        (DISCS, "discs-seen-at-another-time.txt"),
        (DISCS, "discs-shared-factor.txt"),
        (DICE, "dice-utf-16.txt"),
    ],
)
def test_one_line_switches_the_whole_lesson_to_a_readers_file(lesson, file):
    printed = run_on(lesson, MESSY / file)
    for part in (1, 2):
        answers = set(re.findall(rf"^Part {part}: ([A-Z0-9]+)", printed, re.MULTILINE))
        assert answers == {str(EXPECTED[file][f"part{part}"])}


@each_lesson
def test_the_stored_notebook_is_whole_and_readable_with_no_kernel(lesson):
    notebook, raw = read(lesson), (HOME / lesson).read_text(encoding="utf-8")
    cells = code_cells(notebook)
    assert [cell.execution_count for cell in cells] == list(range(1, len(cells) + 1))
    assert notebook.metadata[EDITION] == fingerprint(notebook), "run tools/refresh.py"
    outputs = [output for cell in cells for output in cell.outputs]
    pictures = [output for output in outputs if "image/png" in output.get("data", {})]
    assert len(pictures) >= 7
    assert all(len(picture.metadata["image/png"]["alt"]) > 30 for picture in pictures)
    assert not [o for o in outputs if o.output_type == "error" or o.get("name") == "stderr"]
    assert not re.search(r"jupyter\.widget|VBox\(|site-packages", raw)
    assert len(raw.encode()) < 1_500_000
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    assert re.findall(r"^## (.*)", prose, re.MULTILINE) == [
        "The puzzle",
        "Parsing",
        "The naive solution",
        "The optimised solution",
        "Explore",
        "Your own input",
        "Exercises",
        "What to take away",
    ]


def test_numbers_in_the_prose_that_no_cell_shows():
    names = run_twice(STACKS)[0]
    assert names["path_to_top"](2, names["example"].moves, True)[:3] == [(0, 1), (0, 2), (2, 0)]

    names = run_twice(DISCS)[0]
    demands = [names["demand"](disc) for disc in names["trio"]]
    assert list(accumulate(demands, names["merge"])) == [(2, 3), (8, 15), (53, 105)]
    assert names["survivors"][2] == [53, 158]

    names = run_twice(DICE)[0]
    for totals, squares in (([3, 4, 5], [7, 1, 6]), ([7, 6, 9], [1, 7, 6])):
        pawns = list(accumulate(totals, names["move"], initial=(4, 0)))[1:]
        assert ([square for square, _ in pawns], pawns[-1]) == (squares, (6, 14))
    game = names["game"]
    assert [sum(turn.rolled for turn in game[player:10:2]) for player in (0, 1)] == [210, 255]
    assert [(t.rolled, t.positions[0], t.scores[0]) for t in game[0:6:2]] == [
        (6, 10, 10),
        (24, 4, 14),
        (42, 6, 20),
    ]
    assert len({turn.positions[0] for turn in game}) == 3
    assert names["share"]((3, 1)) < 0.5
    assert round(100 * names["chance"]((3, 1))) == 73


@pytest.mark.parametrize("method", ["part1_arrays", "part1_skipping"])
def test_part_1_methods_agree_with_the_loop_at_other_targets(method):
    names = run_twice(DICE)[0]
    for starts in [(4, 8), (10, 1), (3, 3), (7, 9)]:
        for target in [*range(1, 130), 5000]:
            assert names[method](starts, target) == names["part1"](starts, target)
