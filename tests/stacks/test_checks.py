import re
from itertools import zip_longest

import numpy as np
import pytest

from aoc_helpers.stacks import checks
from aoc_helpers.stacks.cases import start_of_giant
from aoc_helpers.stacks.parsing import Puzzle
from tests.verdicts import assert_failures_can_be_pasted, failure, insisting, note, passes


def parse(text, move=r"move (\d+) from (\d+) to (\d+)", columns=zip_longest):
    rows = text.split("\n\n")[0].split("\n")[::-1]
    turned = ["".join(filter(None, column)) for column in columns(*rows)]
    moves = [(int(n), int(a) - 1, int(b) - 1) for n, a, b in re.findall(move, text)]
    return [column[1:].strip() for column in turned[1::4]], moves


def final(stacks, moves, capacity):
    piles = [list(stack) for stack in stacks]
    for amount, source, target in moves:
        for done in range(0, amount, capacity):
            trip = [piles[source].pop() for _ in range(min(capacity, amount - done))]
            piles[target] += trip[::-1]
    return ["".join(pile) for pile in piles]


def weak_crane(puzzle, capacity):
    return "".join(stack[-1:] for stack in final(*puzzle, capacity))


def top_crates(puzzle, flips):
    return weak_crane(puzzle, 1 if flips else 10**9)


def bottom_crates(puzzle, flips):
    return "".join(stack[:1] for stack in final(*puzzle, 1 if flips else 10**9))


def undo_all(stacks, moves, flips):
    return final(stacks, [(n, b, a) for n, a, b in reversed(moves)], 1 if flips else 10**9)


def undo(place, move, flips):
    """By making the move on numbered crates."""
    before = [[(stack, depth) for depth in reversed(range(2100))] for stack in range(3)]
    after, (amount, source, target) = [pile.copy() for pile in before], move
    load = [after[source].pop() for _ in range(amount)]
    after[target] += load if flips and source != target else load[::-1]
    return after[place[0]][-1 - place[1]]


RIGHT = {
    "parse": parse,
    "part1": lambda puzzle: top_crates(puzzle, True),
    "part2": lambda puzzle: top_crates(puzzle, False),
    "top_crates": top_crates,
    "bottom_crates": bottom_crates,
    "undo": undo,
    "undo_all": undo_all,
    "weak_crane": weak_crane,
}
WRONG = {
    "parse": [
        lambda text: parse(text, move=r"move (\d)\d* from (\d+) to (\d+)"),
        lambda text: parse(text, move=r"move (\d\d?)\d* from (\d+) to (\d+)"),
        lambda text: parse(text, move=r"move (\d+) from (\d)\d* to (\d+)"),
        lambda text: parse(text, move=r"move (\d+) from (\d+) to (\d)"),
        lambda text: parse(text, move=r"move (\d+) from (\d+) to (\d+)\n"),
        lambda text: parse(text, columns=zip),
        lambda text: parse(text.strip()),
        lambda text: ([stack for stack in parse(text)[0] if stack], parse(text)[1]),
    ],
    "top_crates": [lambda puzzle, _: top_crates(puzzle, True)],
    "bottom_crates": [lambda puzzle, _: bottom_crates(puzzle, False)],
    "undo_all": [
        lambda stacks, moves, _: undo_all(stacks, moves, True),
        lambda stacks, moves, flips: undo_all(stacks, moves[-100:], flips),
    ],
    "weak_crane": [
        lambda puzzle, n: weak_crane(puzzle, n if n < 4 else 1000),
        lambda puzzle, n: weak_crane(puzzle, n if n < 10 else 1000),
        lambda puzzle, n: weak_crane(puzzle, min(n, 99)),
    ],
}
# Each is the same as its puzzle unless the puzzle is large or odd in one way.
MISREADINGS = {
    "nine stacks": lambda p: Puzzle(p.stacks[:9], p.moves) if len(p.stacks) > 9 else p,
    "twenty stacks": lambda p: Puzzle(p.stacks[:20], p.moves),
    "a hundred moves": lambda p: Puzzle(p.stacks, p.moves[:100]),
    "two digits": lambda p: Puzzle(p.stacks, [(int(str(n)[:2]), *r) for n, *r in p.moves]),
    "no repeated line": lambda p: Puzzle(p.stacks, list(dict.fromkeys(p.moves))),
    "no empty stack": lambda p: Puzzle([stack or "?" for stack in p.stacks], p.moves),
    "at least one move": lambda p: p.moves[0] and p,
    "two stacks": lambda p: p.stacks[1] is not None and p,
}


@pytest.mark.parametrize("name", checks.__all__)
def test_a_right_function_passes(name):
    assert passes(getattr(checks, name), RIGHT[name])


@pytest.mark.slow
@pytest.mark.parametrize("name", checks.__all__)
def test_a_failing_case_can_be_pasted(name):
    assert_failures_can_be_pasted(getattr(checks, name), RIGHT[name])


@pytest.mark.parametrize(("name", "wrong"), [(n, f) for n in WRONG for f in WRONG[n]])
def test_a_wrong_function_fails(name, wrong):
    assert "expected: " in failure(insisting(getattr(checks, name)), wrong)


@pytest.mark.parametrize(
    "name", ["part1", "part2", "top_crates", "bottom_crates", "weak_crane"]
)
@pytest.mark.parametrize("assumption", MISREADINGS)
def test_a_solver_that_assumes_too_much_fails(name, assumption):
    def assuming(puzzle, *rest):
        return RIGHT[name](MISREADINGS[assumption](puzzle), *rest)

    assert "expected: " in failure(insisting(getattr(checks, name)), assuming)


def test_an_array_of_the_right_stacks_passes():
    assert passes(checks.undo_all, lambda *case: np.array(undo_all(*case)))


def test_a_failing_case_is_written_as_the_puzzle_writes_it():
    report = failure(checks.top_crates, lambda puzzle, flips: top_crates(puzzle, not flips))
    assert " 1   2 \n\nmove 2 from 1 to 2\n" in report
    assert "source=" not in report
    assert "Using the other part's crane" in report


def test_a_list_of_the_right_letters_is_told_to_join_them():
    assert '"".join' in failure(checks.top_crates, lambda *case: list(top_crates(*case)))


def test_a_slip_deep_in_a_parsed_puzzle_is_pointed_at():
    report = failure(checks.parse, WRONG["parse"][0])
    assert re.search(r"At \.moves\[\d+\]\.amount, ours is 1\d and yours is 1\.", report)


def moving_carelessly(puzzle, flips):
    """As many people write it: right for every real input."""
    piles = list(puzzle.stacks)
    for amount, source, target in puzzle.moves:
        load = piles[source][-amount:]
        piles[target] += load[::-1] if flips else load
        piles[source] = piles[source][:-amount]
    return piles


def unless(is_odd):
    return lambda puzzle, flips: "?" if is_odd(puzzle) else top_crates(puzzle, flips)


@pytest.mark.parametrize(
    ("function", "oddity"),
    [
        (unless(lambda p: any(m.source == m.target for m in p.moves)), "on to itself"),
        (unless(lambda p: any(m.amount == 0 for m in p.moves)), "a move of 0 crates"),
        (unless(lambda p: len(p.stacks) > 9), "more than nine"),
        (lambda *case: "".join(pile[-1] for pile in moving_carelessly(*case)), "ends empty"),
    ],
    ids=range(4),
)
def test_a_solver_that_is_right_for_every_real_input_passes_with_a_note(function, oddity):
    words = note(checks.top_crates, function)
    assert oddity in words and "failing_puzzle = " in words


def test_the_large_cases_are_not_odd_either():
    assert not checks._oddities(start_of_giant(4096))


@pytest.mark.parametrize("assumption", ["a hundred moves", "no repeated line"])
def test_an_assumption_that_a_real_input_breaks_still_fails(assumption):
    def assuming(puzzle, flips):
        return top_crates(MISREADINGS[assumption](puzzle), flips)

    assert "expected: " in failure(checks.top_crates, assuming)
