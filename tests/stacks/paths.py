"""One crate's places over a whole run, as the lesson works them out for a film."""

from aoc_helpers.stacks.solvers import final_heights, undo_move


def path_of_top(puzzle, stack, flips):
    """Where the crate that ends on top of `stack` is at the start and after every move."""
    if not final_heights(puzzle)[stack]:
        return []
    path = [(stack, 0)]
    for move in reversed(puzzle.moves):
        path.append(undo_move(path[-1], move, 1 if flips else None))
    return path[::-1]
