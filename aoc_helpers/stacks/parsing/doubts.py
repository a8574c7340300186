"""Signs that a valid input is not the one that the site gave."""

from collections import Counter
from collections.abc import Iterator

from aoc_helpers.stacks.parsing import AmbiguousPuzzle, Puzzle, Stacks
from aoc_helpers.stacks.solvers import final_heights, part1, part2

MOST_LISTED = 5
MOST_PLACINGS = 9  # a real drawing has nine stacks, and so has no more


def doubts(puzzle: Puzzle) -> Iterator[str]:
    if isinstance(puzzle, AmbiguousPuzzle) and (others := list(_other_answers(puzzle))):
        yield (
            "check the drawing's first row, which also fits further right and may have lost its"
            f" leading spaces; the answers would be {', or '.join(others)}"
        )
    if filler := _filler(puzzle.stacks):
        yield f"every [{filler}] sits where a gap would be; if they are fillers, remove them"
    if not puzzle.moves:
        yield "there are no moves: the rest of the input may be cut off"
    elif empty := [n for n, height in enumerate(final_heights(puzzle), 1) if not height]:
        listed = ", ".join(map(str, empty[:MOST_LISTED]))
        if len(empty) > MOST_LISTED:
            listed += " and more"
        which = f"each of the stacks {listed}" if len(empty) > 1 else f"stack {listed}"
        yield f"{which} ends empty, which is unusual: the last moves may be cut off"


def _other_answers(puzzle: AmbiguousPuzzle) -> Iterator[str]:
    """The answers for each playable placing of the first row, where they are different."""
    answers = part1(puzzle), part2(puzzle)
    for placing in puzzle.placings[1:MOST_PLACINGS]:
        other = _with_first_row_moved(puzzle, puzzle.placings[0], placing)
        if _is_playable(other) and (found := (part1(other), part2(other))) != answers:
            yield f"{found[0]} and {found[1]} if that row begins on stack {placing[0] + 1}"


def _with_first_row_moved(puzzle: Puzzle, old: list[int], new: list[int]) -> Puzzle:
    stacks = [stack[:-1] if n in old else stack for n, stack in enumerate(puzzle.stacks)]
    for source, target in zip(old, new):
        stacks[target] += puzzle.stacks[source][-1]
    return Puzzle(tuple(stacks), puzzle.moves)


def _is_playable(puzzle: Puzzle) -> bool:
    heights = [len(stack) for stack in puzzle.stacks]
    for amount, source, target in puzzle.moves:
        if amount > heights[source]:
            return False
        heights[source] -= amount
        heights[target] += amount
    return True


def _filler(stacks: Stacks) -> str:
    """A symbol that seems to have been typed into the drawing's gaps."""
    tops = Counter(stack[-1] for stack in stacks if stack)
    is_rectangle = len(set(map(len, stacks))) == 1
    for symbol, _ in tops.most_common():
        if symbol.isupper() and not is_rectangle:
            continue
        under = "".join(stack.rstrip(symbol) for stack in stacks)
        padding = sum(map(len, stacks)) - len(under)
        if symbol.isupper():  # it could be a real crate, so we suspect it only if it is common
            if padding >= 3 and padding > 6 * under.count(symbol) and len(set(under)) > 2:
                return symbol
        elif under.isalpha() and under.isupper():
            return symbol
    return ""
