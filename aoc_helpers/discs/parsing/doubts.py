"""Signs that a valid input is not the one that the site gave."""

from collections.abc import Iterator

from aoc_helpers._wording import in_full
from aoc_helpers.discs.parsing import Discs
from aoc_helpers.discs.solvers import EXTRA_SIZE, NeverAlignsError, part1, part2


def doubts(discs: Discs) -> Iterator[str]:
    above, last = discs[:-1], discs[-1]
    if above and (last.size, last.start) == (EXTRA_SIZE, 0):
        answers = []
        for solve in (part1, part2):
            try:
                answers.append(in_full(solve(above)))
            except NeverAlignsError:
                answers.append("none")
        yield (
            "the last disc looks like part 2's, typed in by hand; "
            f"without it the answers are {answers[0]} and {answers[1]}"
        )
