"""Each prompt's answer against the state that it leads to, and numbers that no cell shows."""

from itertools import accumulate, product

import pytest

from aoc_helpers.dice import solvers
from tests.controls import set_controls
from tests.dice.drawn import board, counts
from tests.drawn import panels
from tests.filmed import on_show
from tests.lesson_runner import (
    DICE,
    DISCS,
    PRACTICE,
    STACKS,
    cell_with,
    names_in,
    read,
    run_cell,
)
from tests.stacks.drawn import state


def explorer_in(lesson, name):
    return run_cell(cell_with(lesson, f"explorers.{name}("), names_in(lesson))[1]


def says(lesson, words):
    return any(words in cell.source for cell in read(lesson).cells)


def test_the_final_top_of_stack_3_always_starts_at_the_bottom_of_stack_1():
    assert says(STACKS, "Always at the bottom of stack 1")
    explorer = explorer_in(STACKS, "starting_stacks")
    for shuffle in range(21):
        set_controls(explorer, shuffle=shuffle)
        start, flipped, _ = map(state, on_show(explorer).all("yard"))
        assert flipped[2][-1] == start[0][0]


def test_the_other_crane_changes_letters_and_no_height():
    explorer, seen = explorer_in(STACKS, "heights"), []
    for flips in (True, False):
        set_controls(explorer, move=250, flips=flips)
        seen.append(state(on_show(explorer).one("yard")))
    assert seen[0] != seen[1] and list(map(len, seen[0])) == list(map(len, seen[1]))


def test_the_starts_that_let_a_press_at_0_through():
    assert says(DISCS, "Disc 1 starts at 4 and disc 2 at 0")
    explorer = explorer_in(DISCS, "sculpture")
    for starts in product(range(5), range(2)):
        set_controls(explorer, start1=starts[0], start2=starts[1])
        assert ("time 0, the capsule falls" in explorer.caption) == (starts == (4, 0))


@pytest.mark.parametrize("first", range(4))
def test_sizes_4_and_6_line_up_for_half_of_the_starts(first):
    assert says(DISCS, "For 3 of the 6")
    explorer, working = explorer_in(DISCS, "sculpture"), 0
    for second in range(6):
        set_controls(explorer, size1=4, size2=6, start1=first, start2=second)
        working += "First time that works" in explorer.caption
    assert working == 3


def test_one_players_start_leaves_the_others_score_alone():
    explorer, scores = explorer_in(DICE, "practice"), set()
    for first in range(1, 11):
        set_controls(explorer, turn=20, first=first)
        scores.add(board(on_show(explorer))[1])
    assert len(scores) > 1 and len({second for _, second in scores}) == 1


def test_more_sides_make_more_universes_but_hardly_more_states():
    explorer, peaks = explorer_in(DICE, "growth"), []
    for sides in (3, 6):
        set_controls(explorer, sides=sides)
        peaks.append([max(column) for column in zip(*counts(panels(explorer)[0]))])
    assert peaks[1][0] > 10**9 * peaks[0][0] and peaks[1][3] < 3 * peaks[0][3]


def test_share_and_chance_are_as_the_prompts_say():
    explorer = explorer_in(DICE, "odds")
    set_controls(explorer, first=4, second=1)
    share, _, chance, _ = (float(bar.look["width"]) for bar in on_show(explorer).all("bar"))
    assert share < 310 < chance
    chances = []
    for target in (1, 21, 100):
        set_controls(explorer, second=4, target=target)
        chances.append(explorer.caption.split("chance of ")[1].split(". ")[0])
    assert says(DICE, "It falls from {} to {}, and then to {}.".format(*chances))


def test_numbers_in_the_prose_that_no_cell_shows():
    names = names_in(DISCS)
    demands = [names["demand"](disc) for disc in names["trio"]]
    assert list(accumulate(demands, names["merge"])) == [(2, 3), (8, 15), (53, 105)]
    assert names["merge"]((2, 5), (6, 7)) == (27, 35)
    assert names["survivors"][1][:2] == [8, 23]

    names = names_in(DICE)
    assert names["part1"]((4, 8)) == 739785
    assert names["many_players"]((4, 8), 2) == [183, 156]
    by_9 = [(4, 0)]
    for _ in range(4):
        by_9 = [names["move"](pawn, total) for pawn in by_9 for total in (3, 9)]
    assert len(set(by_9)) > len(set(names["tree"][4]))  # fewer boxes merge
    names["visit_once"]((4, 0), (8, 0), 21, seen := {})
    assert len(seen) <= names["turn_matrix"](21).shape[1] ** 2 == 44_100
    game = list(solvers.practice_game((4, 8)))
    assert [sum(turn.rolled for turn in game[player:10:2]) for player in (0, 1)] == [210, 255]
    assert names["turn_matrix"](21).shape == (310, 210)
    assert names["by_matrix"]((4, 8), 27) == names["independent"]((4, 8), 27)


@pytest.mark.parametrize("method", ["part1_arrays", "part1_skipping"])
def test_part_1_methods_agree_with_the_loop_at_other_targets(method):
    names = names_in(DICE)
    for starts in [(4, 8), (10, 1), (3, 3), (7, 9)]:
        for target in [*range(1, 130), 5000]:
            assert names[method](starts, target) == names["part1"](starts, target)


def test_the_table_of_dances():
    names, rows = names_in(PRACTICE), ["01234", "10342", "01423", "10234", "01342", "10423"]
    assert says(PRACTICE, " | ".join(f"`{row}`" for row in rows))
    dances = [
        names["slow_fewest_dances"]((1, 0, 3, 4, 2), tuple(map(int, row))) for row in rows
    ]
    assert dances == list(range(6))
    assert len(str(names["fewest_dances"](*names["cases"].giant("fewest_dances")))) == 20
