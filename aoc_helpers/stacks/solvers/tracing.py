"""The top crates of huge stacks, by following their places backwards through the moves.

A mark is one such place. Marks that ride in one load are tied into a bundle, which later moves
shift or turn over whole. So a move costs about the same with 1,000 stacks as with 9.
"""

from bisect import bisect_left

from aoc_helpers.stacks.parsing import Puzzle

Mark = tuple[int, int]  # an offset, and the stack that this crate ends on top of
# A bundle is (highest level, lowest level, origin, direction, marks sorted by offset). Each
# mark is at the level origin + direction * offset, so changing those two moves them all.
Bundle = tuple[int, int, int, int, list[Mark]]

MOST_LOOSE = 6  # a load of more bundles than this is tied into one


def trace_tops(puzzle: Puzzle, flips: bool) -> str:
    # Heights and levels count from each stack's final height, so every final top is at -1.
    heights = [0] * len(puzzle.stacks)
    piles = [[_bundle(0, 1, [(-1, final)])] for final in range(len(heights))]  # lowest first
    for amount, source, target in reversed(puzzle.moves):
        if source == target:
            continue
        heights[target] = base = heights[target] - amount
        pile = piles[target]
        if pile and pile[-1][0] >= base:
            load, landing = _lift(pile, base), piles[source]
            if flips:
                mirror = base + heights[source] + amount - 1
                for high, low, origin, way, marks in load:
                    landing.append((mirror - low, mirror - high, mirror - origin, -way, marks))
            else:
                rise = heights[source] - base
                for high, low, origin, way, marks in reversed(load):
                    landing.append((high + rise, low + rise, origin + rise, way, marks))
        heights[source] += amount
    tops = [""] * len(heights)
    for stack, height, pile in zip(puzzle.stacks, heights, piles):
        for level, final in _untied(pile):
            # If a stack ends empty, its mark leads to a place below the floor.
            if height - level <= len(stack):
                tops[final] = stack[level - height]
    return "".join(tops)


def _lift(pile: list[Bundle], base: int) -> list[Bundle]:
    """Take off every mark at `base` or above, highest first."""
    load = []
    while pile and pile[-1][1] >= base:
        load.append(pile.pop())
    if pile and pile[-1][0] >= base:
        _, _, origin, way, marks = pile.pop()
        cut = bisect_left(marks, (base - origin if way > 0 else origin - base + 1,))
        lower, upper = (marks[:cut], marks[cut:])[::way]
        pile.append(_bundle(origin, way, lower))
        load.append(_bundle(origin, way, upper))
    return load if len(load) <= MOST_LOOSE else [_bundle(0, 1, sorted(_untied(load)))]


def _bundle(origin: int, way: int, marks: list[Mark]) -> Bundle:
    low, high = (origin + way * marks[0][0], origin + way * marks[-1][0])[::way]
    return high, low, origin, way, marks


def _untied(bundles: list[Bundle]) -> list[Mark]:
    return [
        (origin + way * offset, final)
        for _, _, origin, way, marks in bundles
        for offset, final in marks
    ]
