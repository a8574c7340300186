import pytest

from aoc_helpers import stacks
from aoc_helpers.stacks import cases as stacks_cases
from aoc_helpers.stacks import explorers as stacks_explorers
from aoc_helpers.stacks.diagrams import wasted_work
from aoc_helpers.stacks.diagrams.scenery import LIT, LOAD_COLOUR
from aoc_helpers.stacks.parsing import Puzzle
from aoc_helpers.stacks.solvers import apply_move
from tests.controls import press, set_controls, sweep
from tests.drawn import labels
from tests.filmed import on_show
from tests.stacks.drawn import cursor, filled, rows_of_heights, state


def test_own_input_draws_the_heights_of_what_was_pasted(mine):
    box = stacks_explorers.own_input()
    set_controls(box, paste="[A]    \n[B] [C]\n 1   2 \n\nmove 2 from 1 to 2")
    press(box, "Show the answers")
    assert rows_of_heights(box.chart.ax) == [[2, 1], [0, 3]]


def test_own_input_states_a_height_that_falls_between_the_moves_that_it_draws(mine):
    box, to_and_fro = stacks_explorers.own_input(), "move 2 from 1 to 2\nmove 2 from 2 to 1\n"
    set_controls(box, paste="[A]    \n[B] [C]\n 1   2 \n\n" + to_and_fro * 400)
    press(box, "Show the answers")
    assert "one move in 2" in box.chart.ax.get_xlabel()
    assert "reaches 3 crates" in box.chart.ax.get_title()


def test_starting_stacks_draw_what_each_crane_makes_of_the_start_on_show():
    explorer, seen = stacks_explorers.starting_stacks(stacks_cases.EXAMPLE), set()
    for now in sweep(explorer):
        start, *ends = on_show(explorer).all("yard")
        assert list(map(len, state(start))) == [now[f"height{n}"] for n in range(3)]
        puzzle = Puzzle(state(start), stacks_cases.EXAMPLE.moves)
        assert list(map(state, ends)) == [stacks.history(puzzle, f)[-1] for f in (True, False)]
        tops = stacks.part1(puzzle), stacks.part2(puzzle)
        assert tuple(filled(end, LIT) for end in ends) == tops
        assert "{} in part 1, and {} in part 2".format(*tops) in explorer.caption
        seen.add(puzzle)
    assert len(seen) > 4


def loses_a_crate(stacks, move, flips):
    after = apply_move(
        stacks, move._replace(amount=min(move.amount, len(stacks[move.source]))), flips
    )
    return (after[0][:-1], *after[1:])


@pytest.mark.parametrize("step", [apply_move, loses_a_crate])
@pytest.mark.parametrize("flips", [True, False])
def test_heights_ties_the_crates_the_chart_and_the_caption_to_the_same_function(step, flips):
    puzzle = stacks_cases.full_size()
    explorer, states = (
        stacks_explorers.heights(puzzle, step),
        stacks.history(puzzle, flips, step),
    )
    for move in (12, 192):  # at the second, one stack is 40 high
        set_controls(explorer, move=move, flips=flips)
        assert state(on_show(explorer).one("yard")) == states[move]
        assert f"are {''.join(stack[-1:] for stack in states[move])}." in explorer.caption
    chart = explorer.chart.ax
    assert rows_of_heights(chart) == [list(map(len, each)) for each in states]
    assert cursor(chart) == [(n, 192, len(stack)) for n, stack in enumerate(states[192], 1)]


@pytest.mark.parametrize("count", [3, 10, 13, 999])
def test_the_first_twelve_heights_can_be_read_from_the_scale_and_are_written_out(count):
    puzzle = stacks_cases.deal(20, 300, count)
    explorer = stacks_explorers.heights(puzzle)
    set_controls(explorer, move=250)
    chart = explorer.chart.ax
    then = list(enumerate(map(len, stacks.history(puzzle, True)[250]), 1))[:12]
    assert cursor(chart) == [(stack, 250, height) for stack, height in then]
    written = [words for words in labels(chart).values() if words.startswith("now")]
    assert written == [f"now {height}" for _, height in then]
    assert chart.get_xlabel().endswith(f"stacks 1 to 12 of {count}") == (count > 12)


@pytest.mark.parametrize(
    ("puzzle", "name"),
    [
        (stacks_cases.EXAMPLE, "the worked example"),
        (stacks_cases.full_size(), "our input"),
        (Puzzle(*map(list, stacks_cases.full_size())), "our input"),
        (stacks_cases.EXAMPLE._replace(moves=stacks_cases.EXAMPLE.moves[:3]), "your input"),
    ],
)
def test_heights_and_wasted_work_say_whose_input_they_show(puzzle, name):
    assert stacks_explorers.heights(puzzle).caption.startswith(f"This is {name}.")
    film = wasted_work(puzzle.moves, stacks.history(puzzle, True), True)
    assert name in film.steps[0].caption and name in film.steps[-1].caption


@pytest.mark.parametrize("flips", [True, False])
def test_heights_shows_the_last_load_in_its_cranes_colour(flips):
    explorer = stacks_explorers.heights(stacks_cases.EXAMPLE)
    set_controls(explorer, move=2, flips=flips)
    assert filled(on_show(explorer).one("yard"), LOAD_COLOUR[flips]) == (
        "DNZ" if flips else "ZND"
    )
