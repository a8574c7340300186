"""The reference solver, and the step-by-step results that the pictures and checks need."""

from bisect import bisect_left
from collections.abc import Callable, Sequence

from aoc_helpers.stacks.parsing import Move, Puzzle, Stacks

Place = tuple[int, int]  # a stack's index, and how many crates lie above
Step = Callable[[Stacks, Move, bool], Stacks]

TALL = 200  # above this average height, tracing the tops is quicker than moving the crates


def part1(puzzle: Puzzle) -> str:
    """The top crates after a crane that lifts one crate at a time."""
    return top_crates(puzzle, flips=True)


def part2(puzzle: Puzzle) -> str:
    """The top crates after a crane that lifts a whole load at once."""
    return top_crates(puzzle, flips=False)


def top_crates(puzzle: Puzzle, flips: bool) -> str:
    if sum(map(len, puzzle.stacks)) > TALL * len(puzzle.stacks):
        return trace_tops(puzzle, flips)
    stacks = list(puzzle.stacks)
    for amount, source, target in puzzle.moves:
        if amount and source != target:
            load = stacks[source][-amount:]
            stacks[source] = stacks[source][:-amount]
            stacks[target] += load[::-1] if flips else load
    return tops(stacks)


def tops(stacks: Sequence[str]) -> str:
    return "".join(stack[-1:] for stack in stacks)


def trace_tops(puzzle: Puzzle, flips: bool) -> str:
    """Find the top crates by following their places back through the moves. No crate moves."""
    # Heights and levels count from each stack's final height, so every final top is at -1.
    heights = [0] * len(puzzle.stacks)
    # For each stack, lowest first, the crates that we follow: (level, the stack it ends on).
    followed = [[(-1, final)] for final in range(len(heights))]
    for amount, source, target in reversed(puzzle.moves):
        heights[target] = base = heights[target] - amount  # the level of the load's bottom
        pile = followed[target]
        if source != target and pile and pile[-1][0] >= base:
            cut = bisect_left(pile, (base,))
            followed[target], load = pile[:cut], pile[cut:]
            for level, final in reversed(load) if flips else load:
                in_load = base + amount - 1 - level if flips else level - base
                followed[source].append((heights[source] + in_load, final))
        heights[source] += amount
    letters = [""] * len(heights)
    for stack, height, pile in zip(puzzle.stacks, heights, followed):
        for level, final in pile:
            # If a stack ends empty, its top leads back to a place below the floor.
            if height - level <= len(stack):
                letters[final] = stack[level - height]
    return "".join(letters)


def height_history(puzzle: Puzzle, every: int = 1) -> list[list[int]]:
    """The heights at the start, and after each `every` moves."""
    heights = [len(stack) for stack in puzzle.stacks]
    rows = [heights.copy()]
    for made, (amount, source, target) in enumerate(puzzle.moves, 1):
        heights[source] -= amount
        heights[target] += amount
        if made % every == 0:
            rows.append(heights.copy())
    return rows


def peak_heights(puzzle: Puzzle) -> list[int]:
    """The greatest height that each stack ever has."""
    heights = [len(stack) for stack in puzzle.stacks]
    peaks = heights.copy()
    for amount, source, target in puzzle.moves:
        heights[source] -= amount
        heights[target] += amount
        peaks[target] = max(peaks[target], heights[target])
    return peaks


def apply_move(stacks: Stacks, move: Move, flips: bool) -> Stacks:
    """The stacks after one move. `flips` is True for part 1's crane."""
    amount, source, target = move
    if source == target:
        return stacks
    after = list(stacks)
    cut = len(stacks[source]) - amount
    after[source], load = stacks[source][:cut], stacks[source][cut:]
    after[target] += load[::-1] if flips else load
    return tuple(after)


def history(puzzle: Puzzle, flips: bool, step: Step = apply_move) -> list[Stacks]:
    """The stacks at the start and after every move. `flips` is True for part 1's crane."""
    states = [puzzle.stacks]
    for move in puzzle.moves:
        states.append(step(states[-1], move, flips))
    return states


def final_heights(puzzle: Puzzle) -> list[int]:
    return height_history(puzzle, every=len(puzzle.moves))[-1]


def undo_move(place: Place, move: Move, capacity: int | None) -> Place:
    """Where the crate that is at `place` after this move was before it.

    The crane lifts `capacity` crates at a time. That is 1 in part 1, and None (all) in part 2.
    """
    (stack, depth), (amount, source, target) = place, move
    if source == target or stack not in (source, target):
        return place
    if stack == source or depth >= amount:
        return stack, depth + (amount if stack == source else -amount)
    trip, above_its_base = divmod(amount - 1 - depth, capacity or amount)
    return source, min((trip + 1) * (capacity or amount), amount) - 1 - above_its_base


def crates_at(puzzle: Puzzle, places: list[Place], capacity: int | None) -> str:
    """The letters that end at these places."""
    for move in reversed(puzzle.moves):
        places = [undo_move(place, move, capacity) for place in places]
    return "".join(puzzle.stacks[stack][-1 - depth] for stack, depth in places)
