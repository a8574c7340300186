"""One solver, written as people write theirs, with a switch for each thing that goes wrong."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import cycle, zip_longest
from typing import Any, NamedTuple

from aoc_helpers._diagnosis.switches import taken, unchanged
from aoc_helpers.errors import InputError
from aoc_helpers.stacks.parsing import Puzzle, Stacks

GAP = " "
Rows = list[str]  # the drawing, top first, with one character for each stack
Moves = Sequence[tuple[int, int, int]]
Report = list[tuple[Any, int]]  # each stack's letter, and its height in the drawing
Lift = Callable[[str, int], tuple[str, str]]  # from a stack and an amount: load and rest
MOST_HELD = 100  # of a buffer that is never cleared. No ordinary move digs deeper.
MOST_COPIED = 30_000  # some pairs of mistakes double the crates with each move


class DrawingRules(NamedTuple):
    """How it is read. Here and below, the defaults are the right rules."""

    rows: Callable[[Rows], Rows] = unchanged  # which rows are read
    columns: Callable[[Rows], Rows] = unchanged  # where each row's crates land
    keeps_gaps: Callable[[str], str] | None = None  # from a row to the part with its gaps
    finds_by_letter: bool = False


class Procedure(NamedTuple):
    """How the moves are read."""

    lines: Callable[[Moves], Moves] = unchanged
    amount: Callable[[int], int] = unchanged
    label_is_index: bool = False
    swaps_ends: bool = False


class Crane(NamedTuple):
    takes_bottom: bool = False
    puts_under: bool = False
    leaves: Callable[[str, str], str] | None = None  # from a stack and its load, what stays
    lift: Lift | None = None
    piles_up: Callable[[str, str], str] | None = None  # from the last load and this, what lands
    zero_takes_all: bool = False
    turns_in_place: bool = False  # a move on to the same stack


class Rules(NamedTuple):
    drawing: DrawingRules
    procedure: Procedure
    crane: Crane
    upside_down: bool = False
    neighbour: int = 0  # how far each label is from the stack that it is taken for
    one_list: bool = False  # every stack is the same list
    earlier_flips: Callable[[bool], bool] | None = None  # the crane of a run that came before
    inherits: Callable[[str, str], str] | None = None  # from a stack as drawn, and after part 1
    interleaved: bool = False


def tops(stacks: Stacks) -> list[str]:
    return [stack[-1:] for stack in stacks]


def solve(
    puzzle: Puzzle,
    part: int,
    pick: Callable[[Stacks], list[str]] = tops,
    order: Callable[[Report], Report] = unchanged,
    spell: Callable[[str], str] = str,
    follows_part_1: bool = False,
    **switches: Any,
) -> Iterator[str]:
    start, moves = tuple(puzzle.stacks), tuple(puzzle.moves)
    # Every pair in every language would take too long, so pairs get only the commonest.
    overdrafts = _OVERDRAFTS if (is_alone := len(switches) < 2) else _OVERDRAFTS[:1]
    earlier = next(solve(puzzle, 1, pick, order, spell, **switches)) if follows_part_1 else ""
    drawing, procedure = taken(DrawingRules, switches), taken(Procedure, switches)
    crane = taken(Crane, switches)
    rules = Rules(drawing, procedure, crane, **switches)
    endings = _endings(start, moves, part == 1, rules, overdrafts)
    # Crate by crate, or with a deque, working at one wrong end changes a load's order too.
    if crane.takes_bottom != crane.puts_under and (part == 1 or is_alone):
        endings = endings + _endings(start, moves, part != 1, rules, overdrafts)
    for ending in endings:
        report = order(list(zip_longest(pick(ending), map(len, start), fillvalue=0)))
        yield earlier + "".join(spell(letter) for letter, _ in report)


# A wrong program may take more than a stack holds. Each gives the load and the rest, as some
# language would: slices that take what there is, a cut below 0, `undefined`, or no move.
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
    spare = rules.procedure.label_is_index
    start, moves = _read_stacks(start, rules.drawing), _read_moves(moves, rules.procedure)
    start = (
        tuple(stack[::-1] if rules.upside_down else stack for stack in start) + ("",) * spare
    )
    if rules.one_list:
        return _shared(start)
    start = start[rules.neighbour :] + start[: rules.neighbour]
    cranes: tuple[bool, ...] = (flips,)
    if rules.interleaved:
        moves, cranes = tuple(move for move in moves for _ in range(2)), (True, False)
    endings = []
    for overdraft in overdrafts:
        stacks, fell_short = start, False
        if rules.earlier_flips or rules.inherits:
            before = rules.earlier_flips(flips) if rules.earlier_flips else True
            stacks, fell_short = _run(start, moves, (before,), rules.crane, overdraft)
            stacks = tuple(map(rules.inherits, start, stacks)) if rules.inherits else stacks
        stacks, falls_short = _run(stacks, moves, cranes, rules.crane, overdraft)
        endings.append(stacks[-rules.neighbour :] + stacks[: -rules.neighbour])
        if not (fell_short or falls_short):
            break
    # Such a program may print its spare stack, or not.
    return endings + [ending[:-1] for ending in endings if spare]


@lru_cache(maxsize=64)
def _read_stacks(stacks: Stacks, rules: DrawingRules) -> Stacks:
    if rules == DrawingRules():
        return stacks
    if (height := max(map(len, stacks))) * len(stacks) > 1_000_000:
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
    shift = rules.label_is_index
    read = [(rules.amount(amount), s + shift, t + shift) for amount, s, t in rules.lines(moves)]
    return tuple([(amount, t, s) for amount, s, t in read] if rules.swaps_ends else read)


def _shared(stacks: Stacks) -> list[Stacks]:
    """Its ends are the first and last crates to be read, unless a move shuffles it."""
    height = max(map(len, stacks))
    top_row, bottom_row = ("".join(s[n : n + 1] for s in stacks) for n in (height - 1, 0))
    ends = [bottom_row + top_row, bottom_row[::-1] + top_row[::-1]]
    ends += sorted(set("".join(stacks))) if stacks[2:] else []  # a letter thrice is no chance
    return [(shared,) * len(stacks) for shared in ends]


@lru_cache(maxsize=256)
def _run(
    start: Stacks, moves: Moves, cranes: tuple[bool, ...], crane: Crane, overdraft: Lift
) -> tuple[Stacks, bool]:
    """The stacks at the end, and whether a move may have taken more than there was."""
    if crane == Crane() and overdraft is _OVERDRAFTS[0] and len(cranes) == 1:
        return _run_plainly(start, moves, *cranes), True
    takes_bottom, puts_under, leaves, lift, piles_up, zero_takes_all, turns_in_place = crane
    stacks, held, falls_short = list(start), "", False
    room = sum(map(len, start)) + MOST_COPIED
    for (amount, source, target), flips in zip(moves, cycle(cranes)):
        if source == target and not turns_in_place:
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
        stacks[target] = stack = load + stacks[target] if puts_under else stacks[target] + load
        if len(stack) > room:
            raise InputError("it runs out of memory")
    return tuple(stacks), falls_short


def _run_plainly(start: Stacks, moves: Moves, flips: bool) -> Stacks:
    """Many pairs leave the crane alone, and a slice by itself takes what there is."""
    stacks = list(start)
    for amount, source, target in moves:
        if amount > 0 and source != target:
            stack = stacks[source]
            stacks[source] = stack[:-amount]
            stacks[target] += stack[:~amount:-1] if flips else stack[-amount:]
    return tuple(stacks)
