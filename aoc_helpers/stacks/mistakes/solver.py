"""One solver, written as people write theirs, with a switch for each thing that goes wrong."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import cycle
from typing import Any, NamedTuple, TypeVar

from aoc_helpers._diagnosis.switches import unchanged
from aoc_helpers.errors import InputError
from aoc_helpers.stacks.parsing import Puzzle, Stacks

GAP = " "
Rows = list[str]  # the drawing, top first, with one character for each stack
Moves = Sequence[tuple[int, int, int]]
Lift = Callable[[str, int], tuple[str, str]]  # splits a stack into the load and what is left
Group = TypeVar("Group")
MOST_HELD = 100  # crates kept of a load that is never cleared; no ordinary move digs deeper
MOST_COPIED = 30_000  # crates; a program that copies its loads could otherwise fill memory


class DrawingRules(NamedTuple):
    """How the drawing is read. Here and below, the defaults are the right rules."""

    rows: Callable[[Rows], Rows] = unchanged  # which rows are read
    columns: Callable[[Rows], Rows] = unchanged  # where each row's crates land
    keeps_gaps: Callable[[str], str] | None = None  # gives the part of a row that is stacked
    finds_by_letter: bool = False


class Procedure(NamedTuple):
    """How the moves are read."""

    lines: Callable[[Moves], Moves] = unchanged
    amount: Callable[[int], int] = unchanged
    label_is_index: bool = False
    swaps_ends: bool = False


class Crane(NamedTuple):
    """How a move is made."""

    takes_bottom: bool = False
    puts_under: bool = False
    leaves: Callable[[str, str], str] | None = None  # what stays, given a stack and its load
    lift: Lift | None = None
    piles_up: Callable[[str, str], str] | None = None  # joins the last load to this one
    zero_takes_all: bool = False


class Rules(NamedTuple):
    """All the switches. They are grouped so that each stage is cached on only its own group."""

    drawing: DrawingRules
    procedure: Procedure
    crane: Crane
    upside_down: bool = False
    one_list: bool = False  # every stack is the same list
    # For stacks left by an earlier run: whether its crane flipped, given whether ours does.
    earlier_flips: Callable[[bool], bool] | None = None
    interleaved: bool = False  # both cranes make each move, on the same stacks


def solve(
    puzzle: Puzzle,
    part: int,
    pick: Callable[[str], str] = lambda stack: stack[-1:],  # the letter that is reported
    order: Callable[[list[str]], list[str]] = unchanged,
    **switches: Any,
) -> Iterator[str]:
    is_alone = len(switches) < 2
    start, moves = tuple(puzzle.stacks), tuple(puzzle.moves)
    # Trying every kind of overdraft on every pair would be slow, so pairs get the commonest.
    overdrafts = _OVERDRAFTS if is_alone else _OVERDRAFTS[:1]
    drawing = _take_group(DrawingRules, switches)
    procedure = _take_group(Procedure, switches)
    crane = _take_group(Crane, switches)
    rules = Rules(drawing, procedure, crane, **switches)
    endings = _endings(start, moves, part == 1, rules, overdrafts)
    # A program that moves crates singly, and uses one wrong end, also reverses each load.
    if crane.takes_bottom != crane.puts_under and (part == 1 or is_alone):
        endings = endings + _endings(start, moves, part != 1, rules, overdrafts)
    for ending in endings:
        yield "".join(order([pick(stack) for stack in ending]))


def _take_group(kind: type[Group], switches: dict[str, Any]) -> Group:
    """Build a named tuple of this kind from its switches, and remove those from `switches`."""
    names = switches.keys() & kind._fields  # type: ignore[attr-defined]
    return kind(**{name: switches.pop(name) for name in names})


# An overdraft is a move that takes more crates than its stack holds. Depending on the language,
# it takes what there is, cuts at a negative index, takes blanks too, or does nothing.
_OVERDRAFTS: tuple[Lift, ...] = (
    lambda stack, _: (stack, ""),
    lambda stack, amount: (stack[len(stack) - amount :], stack[: len(stack) - amount]),
    lambda stack, amount: (stack.rjust(amount, GAP), ""),
    lambda stack, _: ("", stack),
)


@lru_cache(maxsize=64)
def _endings(
    start: Stacks, moves: Moves, flips: bool, rules: Rules, overdrafts: Sequence[Lift]
) -> list[Stacks]:
    """Each way in which the stacks might stand when the program ends."""
    start, moves = _read_stacks(start, rules.drawing), _read_moves(moves, rules.procedure)
    if rules.upside_down:
        start = tuple(stack[::-1] for stack in start)
    if rules.procedure.label_is_index:
        start += ("",)  # without a spare stack, the highest label would crash the program
    if rules.one_list:
        return _one_list_endings(start)
    cranes: tuple[bool, ...] = (flips,)
    if rules.interleaved:
        moves, cranes = tuple(move for move in moves for _ in range(2)), (True, False)
    endings = []
    for overdraft in overdrafts:
        stacks, fell_short = start, False
        if rules.earlier_flips:
            before = rules.earlier_flips(flips)
            stacks, fell_short = _run(start, moves, (before,), rules.crane, overdraft)
        stacks, falls_short = _run(stacks, moves, cranes, rules.crane, overdraft)
        endings.append(stacks)
        if not (fell_short or falls_short):
            break  # with no overdraft, the other kinds would end the same way
    if rules.procedure.label_is_index:  # the program may leave its spare stack out
        endings += [ending[:-1] for ending in endings]
    return endings


@lru_cache(maxsize=64)
def _read_stacks(stacks: Stacks, rules: DrawingRules) -> Stacks:
    if rules == DrawingRules():
        return stacks
    height = max(map(len, stacks))
    if height * len(stacks) > 1_000_000:
        raise InputError("too large to misread")
    rows = ["".join(row) for row in zip(*(s.ljust(height, GAP)[::-1] for s in stacks))]
    columns = [""] * len(stacks)
    for row in reversed(rules.columns(rules.rows(rows))):
        for n, crate in enumerate(rules.keeps_gaps(row) if rules.keeps_gaps else row):
            if rules.keeps_gaps or crate != GAP:
                columns[row.index(crate) if rules.finds_by_letter else n] += crate
    return tuple(columns)


@lru_cache(maxsize=64)
def _read_moves(moves: Moves, rules: Procedure) -> Moves:
    shift = 1 if rules.label_is_index else 0
    read = [(rules.amount(amount), s + shift, t + shift) for amount, s, t in rules.lines(moves)]
    return tuple([(amount, t, s) for amount, s, t in read] if rules.swaps_ends else read)


def _one_list_endings(stacks: Stacks) -> list[Stacks]:
    """The endings when every stack is the same list. Only that list's two ends matter."""
    height = max(map(len, stacks))
    top_row, bottom_row = ("".join(s[n : n + 1] for s in stacks) for n in (height - 1, 0))
    ends = [bottom_row + top_row, bottom_row[::-1] + top_row[::-1]]
    # Moves may bring any crate to the top. With under three stacks, that could fit by chance.
    if len(stacks) > 2:
        ends += sorted(set("".join(stacks)))
    return [(shared,) * len(stacks) for shared in ends]


@lru_cache(maxsize=256)
def _run(
    start: Stacks, moves: Moves, cranes: tuple[bool, ...], crane: Crane, overdraft: Lift
) -> tuple[Stacks, bool]:
    """The stacks at the end, and whether any move took more crates than there were.

    The cranes take turns to make a move. Each is True if it flips its loads.
    """
    takes_bottom, puts_under, leaves, lift, piles_up, zero_takes_all = crane
    stacks, held, falls_short = list(start), "", False
    room = sum(map(len, start)) + MOST_COPIED
    for (amount, source, target), flips in zip(moves, cycle(cranes)):
        if source == target:
            continue
        stack = stacks[source]
        if amount <= 0:
            load, rest = (stack, "") if zero_takes_all else ("", stack)
        elif lift:
            load, rest = lift(stack, amount)
        elif amount > len(stack):
            (load, rest), falls_short = overdraft(stack, amount), True
        elif takes_bottom:
            load, rest = stack[:amount], stack[amount:]
        else:
            load, rest = stack[-amount:], stack[:-amount]
        stacks[source] = leaves(stack, load) if leaves else rest
        if flips:
            load = load[::-1]
        if piles_up:
            load = held = piles_up(held, load)[-MOST_HELD:]
        stacks[target] = load + stacks[target] if puts_under else stacks[target] + load
        if len(stacks[target]) > room:
            raise InputError("it runs out of memory")
    return tuple(stacks), falls_short
