"""Each prompt's answer against the state that it leads to, and numbers that no cell shows."""

import re
from itertools import accumulate, product

import pytest

from aoc_helpers.dice import solvers
from tests.controls import set_controls
from tests.dice.drawn import board, counts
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


def values(explorer, slider):
    return range(explorer.controls[slider].min, explorer.controls[slider].max + 1)


def says(lesson, words):
    return any(words in cell.source for cell in read(lesson).cells)


def test_the_final_top_of_stack_3_always_starts_second_from_the_top_of_stack_1():
    assert says(STACKS, "always starts second from the top of stack 1")
    explorer = explorer_in(STACKS, "starting_stacks")
    for heights in product(*(values(explorer, f"height{n}") for n in range(3))):
        set_controls(explorer, **{f"height{n}": height for n, height in enumerate(heights)})
        set_controls(explorer, shuffle=sum(heights))
        start, flipped, _ = map(state, on_show(explorer).all("yard"))
        assert flipped[2][-1] == start[0][-2]


def test_the_crate_that_follow_back_starts_on_is_reversed_only_by_the_first_crane():
    assert says(STACKS, "the top crate of stack 3. At step 3, its depth goes from 0 to 2.")
    explorer = explorer_in(STACKS, "follow_back")
    assert explorer.caption.startswith("The crate that ends at depth 0 of stack 3")
    for flips, depth_before in ((True, "depth 2"), (False, "depth 0")):
        set_controls(explorer, flips=flips)
        shown = on_show(explorer)
        assert shown.texts("depth")[1:3] == [depth_before, "depth 0"]
        assert shown.texts("load")[1] == "3 crates"


@pytest.mark.parametrize("flips", [True, False])
def test_a_million_times_the_crates_take_no_more_steps_from_any_place(flips):
    assert says(STACKS, "go from 7 to 7,000,000, but following one place back still takes 4")
    explorer = explorer_in(STACKS, "follow_back")
    for stack in values(explorer, "stack"):
        set_controls(explorer, flips=flips, stack=stack, scale=1)
        for depth in values(explorer, "depth"):
            for scale in (1, 1_000_000):
                set_controls(explorer, scale=scale, depth=depth * scale)
                assert (
                    f"4 steps, where the crane moves {7 * scale:,} crates" in explorer.caption
                )


def test_the_predictions_about_the_stacks():
    names = names_in(STACKS)
    assert says(STACKS, "About 20 minutes") and names["hours"] > 24
    assert round(names["hours"] * 60 / 100) == 20
    assert says(STACKS, "At depth 3 of stack 1")
    assert names["undo"]((1, 1), names["Move"](5, 0, 1), flips=True) == (0, 3)


def test_the_worked_examples_about_the_stacks():
    names = names_in(STACKS)
    assert says(STACKS, "In a load of 3, for example, depth 0 came from depth 2")
    assert names["undo"]((1, 0), names["Move"](3, 0, 1), flips=True) == (0, 2)
    assert says(STACKS, "For C, that is 4 − 1 − 1 = 2")
    depths = [
        names["undo_weak"]((1, depth), names["Move"](5, 0, 1), 2)[1] for depth in range(5)
    ]
    assert "".join("ABCDE"[-1 - depth] for depth in reversed(depths)) == "DEBCA"
    assert depths[1] == 2


def test_the_other_crane_changes_letters_and_no_height():
    explorer, seen = explorer_in(STACKS, "heights"), []
    for flips in (True, False):
        set_controls(explorer, move=250, flips=flips)
        seen.append(state(on_show(explorer).one("yard")))
    assert seen[0] != seen[1] and list(map(len, seen[0])) == list(map(len, seen[1]))


@pytest.mark.slow
def test_the_starts_that_let_a_press_at_0_through():
    assert says(DISCS, "With the sizes at 5 and 2")
    assert says(DISCS, "Disc 1 starts at 4 and disc 2 at 0")
    explorer = explorer_in(DISCS, "sculpture")
    for starts in product(range(5), range(2)):
        set_controls(explorer, start1=starts[0], start2=starts[1])
        assert ("time 0, the capsule falls" in explorer.caption) == (starts == (4, 0))


@pytest.mark.parametrize("first", range(4))
@pytest.mark.slow
def test_sizes_4_and_6_line_up_for_half_of_the_starts(first):
    assert says(DISCS, "Only 3 of the 6")
    explorer, working = explorer_in(DISCS, "sculpture"), 0
    for second in range(6):
        set_controls(explorer, size1=4, size2=6, start1=first, start2=second)
        working += "First time that works" in explorer.caption
    assert working == 3


def test_only_multiples_of_the_period_keep_the_discs_and_larger_ones_miss_the_answer():
    assert says(DISCS, "Only the multiples of 15 keep both")
    explorer, captions = explorer_in(DISCS, "be_the_sieve"), {}
    for stride in values(explorer, "stride"):
        set_controls(explorer, hops=10, stride=stride)
        captions[stride] = explorer.caption
        assert ("keeps discs 1 and 2 open" in explorer.caption) == (stride % 15 == 0)
    assert says(DISCS, "A stride of 15 finds the first time, 53")
    assert "time 53 opens discs 1, 2 and 3, and it is the first" in captions[15]
    assert says(DISCS, "A stride of 30 misses it and finds 158")
    assert "time 158 opens discs 1, 2 and 3, but you jumped over" in captions[30]
    assert says(DISCS, "A stride of 105 never finds anything")
    assert "it will never open" in captions[105]


def test_the_predictions_about_the_discs():
    names = names_in(DISCS)
    assert says(DISCS, "a 16th disc, of size 53") and says(DISCS, "About a million years")
    sixteen = names["worst_case"](16)
    assert sixteen[-1].size == 53
    assert round(names["sieve"](sixteen) / 1_000_000 / (365 * 24 * 3600), -5) == 1_000_000

    assert says(DISCS, "Discs of sizes 4 and 7 are both open at time 9")
    pair = [names["Disc"](depth, size, -(9 + depth) % size) for depth, size in [(1, 4), (2, 7)]]
    first, second, *_ = [time for time in range(100) if names["gets_through"](pair, time)]
    assert first == 9 and says(DISCS, f"At time {second}. Both discs must make whole turns")


def test_the_merge_is_worked_through_with_numbers_that_all_differ():
    (press, stride), (goal, size) = solved, wanted = (2, 7), (6, 11)
    names = names_in(DISCS)
    short, inverse = goal - press, names["inverse"](stride, size)
    time, period = names["merge"](solved, wanted)
    hops = (time - press) // stride
    for words in [
        f"{goal} − {press} = **{short}**",
        f"**{inverse}**: {inverse} × {stride} = {inverse * stride}",
        f"{short} × {inverse} = **{short * inverse}**",
        f"`{short * inverse} % {size}` = **{hops}**",
        f"{press} + {hops} × {stride} = **{time}**",
        f"For `{solved}` and `{wanted}`, that is `{time, period}`",
    ]:
        assert says(DISCS, words)
    numbers = [*solved, *wanted, short, inverse, short * inverse, hops, time, period]
    assert len(set(numbers)) == len(numbers)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lesson", "finding"),
    [(DISCS, "A test passes at regular intervals"), (DICE, "The same call, again and again")],
)
def test_why_slow_finds_only_the_waste_that_the_prose_discusses(lesson, finding):
    report = run_cell(cell_with(lesson, "why_slow("), names_in(lesson))[1]
    assert re.findall("<strong.*?>(.*?)</strong>", report._repr_html_()) == [finding]


@pytest.mark.slow
def test_one_players_start_leaves_the_others_score_alone():
    explorer, scores = explorer_in(DICE, "practice"), set()
    for first in range(1, 11):
        set_controls(explorer, turn=20, first=first)
        scores.add(board(on_show(explorer))[1])
    assert len(scores) > 1 and len({second for _, second in scores}) == 1


@pytest.mark.parametrize(("first", "second"), [(1, 8), (4, 8), (10, 10), (7, 2)])
def test_more_sides_make_more_universes_but_hardly_more_states(first, second):
    assert says(DICE, "With the target at 21, give the die more sides")
    explorer, peaks = explorer_in(DICE, "growth"), []
    for sides in (3, 6):
        set_controls(explorer, first=first, second=second, sides=sides)
        peaks.append([max(column) for column in zip(*counts(explorer.chart.ax))])
    assert peaks[1][0] > 10**9 * peaks[0][0] and peaks[1][3] < 3 * peaks[0][3]


def test_too_little_in_the_key_is_wrong_and_too_much_is_slow():
    explorer = explorer_in(DICE, "choose_the_key")
    assert says(DICE, "with the target at 12") and explorer.controls["target"].value == 12
    for scores, turn in product([False, True], repeat=2):
        set_controls(explorer, squares=True, scores=scores, turn=turn)
        assert ("the answer is right" in explorer.caption) == (scores and turn)
    assert says(DICE, "it then takes 20,770 calls") and "20,770 calls" in explorer.caption
    set_controls(explorer, rolls=True)
    assert says(DICE, "it takes 64,786 calls, which is as many as with no cache at all")
    assert "64,786 calls, and the answer is right" in explorer.caption
    assert names_in(DICE)["calls"]["grouped"][12] == 64_786


def test_a_budget_of_a_billion_reaches_a_target_of_12():
    assert says(DICE, "Only to a target of 12") and says(DICE, "786 trillion")
    universes = {target: sum(solvers.count_wins((4, 8), target)) for target in (7, 12, 13, 21)}
    assert universes[12] <= 10**9 < universes[13]
    assert round((universes[12] / universes[7]) ** (1 / 5)) == 5
    assert universes[21] // 10**12 == 786


def test_share_and_chance_are_as_the_prompts_say():
    assert says(DICE, "With the target at 21, start player 1 on square 4")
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
    candidates = ", ".join(map(str, names["survivors"][1]))
    assert says(DISCS, f"the only candidates are {candidates} and so on")

    names = names_in(DICE)
    assert says(DICE, f"For the example, that is {names['part1']((4, 8))}.")
    assert says(DICE, f"a target of 2, that is `{names['many_players']((4, 8), 2)}`")
    by_9 = [(4, 0)]
    for _ in range(4):
        by_9 = [names["move"](pawn, total) for pawn in by_9 for total in (3, 9)]
    assert len(set(by_9)) > len(set(names["tree"][4]))  # fewer boxes merge
    names["visit_once"]((4, 0), (8, 0), 21, seen := {})
    rows, columns = names["turn_matrix"](21).shape
    assert says(DICE, f"There are {columns} columns") and says(DICE, f"there are {rows} rows")
    assert len(seen) <= columns**2 and says(DICE, f"At most {columns**2:,}.")
    game = list(solvers.practice_game((4, 8)))
    moved = [sum(turn.rolled for turn in game[player:10:2]) for player in (0, 1)]
    assert says(DICE, "player 1 moves {} squares and player 2 moves {}.".format(*moved))
    assert names["by_matrix"]((4, 8), 27) == names["independent"]((4, 8), 27)


@pytest.mark.parametrize("method", ["part1_arrays", "part1_skipping"])
def test_part_1_methods_agree_with_the_loop_at_other_targets(method):
    names = names_in(DICE)
    for starts in [(4, 8), (10, 1), (3, 3), (7, 9)]:
        for target in [*range(1, 130), 5000]:
            assert names[method](starts, target) == names["part1"](starts, target)


@pytest.mark.slow
def test_the_table_of_dances():
    names, rows = names_in(PRACTICE), ["01234", "10342", "01423", "10234", "01342", "10423"]
    assert says(PRACTICE, " | ".join(f"`{row}`" for row in rows))
    dances = [
        names["slow_fewest_dances"]((1, 0, 3, 4, 2), tuple(map(int, row))) for row in rows
    ]
    assert dances == list(range(6))
    assert len(str(names["fewest_dances"](*names["cases"].giant("fewest_dances")))) == 20
