"""One check for each kind of function that the lesson and its exercises define."""

from math import lcm

from aoc_helpers.checking import Check
from aoc_helpers.discs import parsing, solvers
from aoc_helpers.discs.cases import small_coprime, small_shared
from aoc_helpers.discs.mistakes import MISTAKES
from aoc_helpers.discs.parsing import Discs

__all__ = [
    "any_sizes",
    "count_presses",
    "geared",
    "parse",
    "part1",
    "part2",
    "slow_fall",
]


def _first_press_if_any(discs: Discs) -> int | None:
    try:
        return solvers.part1(discs)
    except solvers.NeverAlignsError:
        return None


def _slowed(discs: Discs, delay: int) -> Discs:
    return tuple(disc._replace(depth=disc.depth * delay) for disc in discs)


def _slow_fall(discs: Discs, delay: int) -> int:
    return solvers.part1(_slowed(discs, delay))


def _count_presses(discs: Discs, limit: int) -> int:
    press, period = solvers.schedule(discs)
    return len(range(press, limit, period))


def _geared(discs: Discs, speeds: tuple[int, ...]) -> int | None:
    for press in range(lcm(*(disc.size for disc in discs))):
        if not any((d.start + v * (press + d.depth)) % d.size for d, v in zip(discs, speeds)):
            return press
    return None


_COPRIME = small_coprime()
_ANY = _COPRIME + small_shared()
_SOLVABLE = [discs for discs in _ANY if _first_press_if_any(discs) is not None]
_PUZZLES = [(discs,) for discs in _COPRIME]

parse = Check(parsing.parse, [(parsing.to_text(discs),) for discs in _ANY])
part1 = Check(solvers.part1, _PUZZLES, MISTAKES, lambda wrong, discs: wrong(discs, 1))
part2 = Check(solvers.part2, _PUZZLES, MISTAKES, lambda wrong, discs: wrong(discs, 2))
any_sizes = Check(
    _first_press_if_any,
    [(discs,) for discs in _ANY],
    MISTAKES,
    lambda wrong, discs: wrong(discs, 1),
)
slow_fall = Check(
    _slow_fall,
    [(discs, delay) for discs in _COPRIME for delay in (1, 2, 5)],
    MISTAKES,
    lambda wrong, discs, delay: wrong(_slowed(discs, delay), 1),
)
count_presses = Check(
    _count_presses,
    [
        (discs, limit)
        for discs in _SOLVABLE
        for limit in (solvers.part1(discs), solvers.part1(discs) + 1, 100, 10**18)
    ],
)
geared = Check(
    _geared,
    [
        (discs, tuple(1 + (turn + disc.depth) % 3 for disc in discs))
        for discs in _ANY
        for turn in range(3)
    ],
)
