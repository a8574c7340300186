"""Supply Stacks: tracing the top crates backwards, or moving every crate."""

from dataclasses import dataclass

import numpy as np

from aoc_helpers.stacks.parsing import Move, Puzzle


def final_heights(puzzle: Puzzle) -> list[int]:
    heights = [len(stack) for stack in puzzle.stacks]
    for amount, source, target in puzzle.moves:
        heights[source] -= amount
        heights[target] += amount
    return heights


def backwards_after_copying_to_lists(puzzle: Puzzle, flips: bool) -> str:
    stacks = [list(stack) for stack in puzzle.stacks]
    moves = [move for move in puzzle.moves if move.source != move.target]
    moves.reverse()
    letters = []
    for stack, height in enumerate(final_heights(puzzle)):
        if height == 0:
            continue
        depth = 0
        for amount, source, target in moves:
            if stack == source:
                depth += amount
            elif stack == target and depth >= amount:
                depth -= amount
            elif stack == target:
                stack = source
                if flips:
                    depth = amount - 1 - depth
        letters.append(stacks[stack][-1 - depth])
    return "".join(letters)


@dataclass
class Crate:
    stack: int
    depth: int = 0

    def rewind(self, move: Move, flips: bool) -> None:
        if move.source == move.target:
            return
        if self.stack == move.source:
            self.depth += move.amount
        elif self.stack == move.target:
            if self.depth >= move.amount:
                self.depth -= move.amount
            else:
                self.stack = move.source
                self.depth = move.amount - 1 - self.depth if flips else self.depth


def backwards_with_crate_objects(puzzle: Puzzle, flips: bool) -> str:
    crates = [Crate(stack) for stack, height in enumerate(final_heights(puzzle)) if height]
    for move in reversed(puzzle.moves):
        for crate in crates:
            crate.rewind(move, flips)
    return "".join(puzzle.stacks[crate.stack][-1 - crate.depth] for crate in crates)


def backwards_with_a_dictionary_for_each_stack(puzzle: Puzzle, flips: bool) -> str:
    """Each dictionary gives, for the final tops now in that stack, the index from below."""
    heights = final_heights(puzzle)
    watched = [{top: height - 1} if height else {} for top, height in enumerate(heights)]
    for amount, source, target in reversed(puzzle.moves):
        if source == target:
            continue
        heights[target] -= amount
        for top, index in list(watched[target].items()):
            offset = index - heights[target]
            if offset >= 0:
                del watched[target][top]
                offset = amount - 1 - offset if flips else offset
                watched[source][top] = heights[source] + offset
        heights[source] += amount
    letters = {
        top: stack[index]
        for stack, tops in zip(puzzle.stacks, watched)
        for top, index in tops.items()
    }
    return "".join(letters[top] for top in sorted(letters))


def forwards_crate_by_crate(puzzle: Puzzle, flips: bool) -> str:
    stacks = [list(stack) for stack in puzzle.stacks]
    for amount, source, target in puzzle.moves:
        if source == target:
            continue
        load = [stacks[source].pop() for _ in range(amount)]
        if not flips:
            load.reverse()
        for crate in load:
            stacks[target].append(crate)
    return "".join(stack[-1] for stack in stacks if stack)


def forwards_by_numpy_slices_in_place(puzzle: Puzzle, flips: bool) -> str:
    heights = [len(stack) for stack in puzzle.stacks]
    rows = [np.empty(sum(heights), dtype=np.uint8) for _ in heights]
    for row, stack in zip(rows, puzzle.stacks):
        row[: len(stack)] = np.frombuffer(stack.encode(), dtype=np.uint8)
    for amount, source, target in puzzle.moves:
        if source == target:
            continue
        cut, landing = heights[source] - amount, heights[target]
        load = rows[source][cut : cut + amount]
        rows[target][landing : landing + amount] = load[::-1] if flips else load
        heights[source], heights[target] = cut, landing + amount
    return "".join(chr(row[height - 1]) for row, height in zip(rows, heights) if height)


FAST = {
    "top_crates": [
        backwards_after_copying_to_lists,
        backwards_with_crate_objects,
        backwards_with_a_dictionary_for_each_stack,
    ],
}
SLOW = {"top_crates": [forwards_crate_by_crate, forwards_by_numpy_slices_in_place]}
