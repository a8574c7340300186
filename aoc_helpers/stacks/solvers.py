"""The reference solver, which traces the top crates backwards, and what the plots show."""

from bisect import bisect_left
from collections.abc import Callable

from aoc_helpers.stacks.parsing import Move, Puzzle, Stacks

Place = tuple[int, int]  # a stack's index, and how many crates lie above
Step = Callable[[Stacks, Move, bool], Stacks]


def part1(puzzle: Puzzle) -> str:
    """The top crates after a crane that lifts one crate at a time."""
    return top_crates(puzzle, flips=True)


def part2(puzzle: Puzzle) -> str:
    """The top crates after a crane that lifts a whole load at once."""
    return top_crates(puzzle, flips=False)


def top_crates(puzzle: Puzzle, flips: bool) -> str:
    heights = final_heights(puzzle)
    # A mark is (level, the stack that this crate ends on top of). Levels count from the
    # floor, and marks stay sorted, so undoing a move disturbs only its target's top marks.
    marks = [[(height - 1, i)] if height else [] for i, height in enumerate(heights)]
    for amount, source, target in reversed(puzzle.moves):
        if source == target:
            continue
        heights[target] = load_base = heights[target] - amount
        on_target = marks[target]
        if on_target and on_target[-1][0] >= load_base:
            first_carried = bisect_left(on_target, (load_base,))
            carried = on_target[first_carried:]
            del on_target[first_carried:]
            for level, final in reversed(carried) if flips else carried:
                in_load = level - load_base
                was_at = amount - 1 - in_load if flips else in_load
                marks[source].append((heights[source] + was_at, final))
        heights[source] += amount
    tops = {
        final: stack[level]
        for stack, on_stack in zip(puzzle.stacks, marks)
        for level, final in on_stack
    }
    return "".join(tops[final] for final in sorted(tops))


def final_heights(puzzle: Puzzle) -> list[int]:
    heights = [len(stack) for stack in puzzle.stacks]
    for amount, source, target in puzzle.moves:
        heights[source] -= amount
        heights[target] += amount
    return heights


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


def apply_move(stacks: Stacks, move: Move, flips: bool) -> Stacks:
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


def path_of_top(puzzle: Puzzle, stack: int, flips: bool) -> list[Place]:
    """Where the crate that ends on top of `stack` is at the start and after every move."""
    if not final_heights(puzzle)[stack]:
        return []
    depth = 0
    path = [(stack, depth)]
    for amount, source, target in reversed(puzzle.moves):
        if stack == source != target:
            depth += amount
        elif stack == target != source:
            if depth >= amount:
                depth -= amount
            else:
                stack, depth = source, amount - 1 - depth if flips else depth
        path.append((stack, depth))
    return path[::-1]
