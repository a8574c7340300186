"""Signs that a valid input is not the one that the site gave."""

from collections import Counter
from collections.abc import Iterator

from aoc_helpers.stacks.parsing import Puzzle, Stacks
from aoc_helpers.stacks.solvers import final_heights

MOST_LISTED = 5


def doubts(puzzle: Puzzle) -> Iterator[str]:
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
