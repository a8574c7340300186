"""The reference solver: the Chinese remainder theorem, for sizes that may share factors."""

from math import gcd

from aoc_helpers.discs.parsing import Disc, Discs
from aoc_helpers.errors import InputError

EXTRA_SIZE = 11  # of the disc that part 2 adds


class NeverAlignsError(InputError):
    """No release time gets the capsule through. The message names two discs that conflict."""


def part1(discs: Discs) -> int:
    """The first release time that gets the capsule through every disc."""
    return schedule(discs)[0]


def part2(discs: Discs) -> int:
    """The same, with a disc of 11 positions added at the bottom."""
    try:
        return part1(with_extra_disc(discs))
    except NeverAlignsError as error:
        raise NeverAlignsError(f"with part 2's extra disc, {error}") from None


def with_extra_disc(discs: Discs) -> Discs:
    return (*discs, Disc(max(disc.depth for disc in discs) + 1, EXTRA_SIZE, 0))


def schedule(discs: Discs) -> tuple[int, int]:
    """The first release time that works, and the seconds from each such time to the next."""
    press, period = 0, 1
    for depth, size, start in discs:
        # Waiting one more period keeps the discs above open, and turns this one by `stride`.
        stride = period % size
        shortfall = -(start + depth + press) % size
        shared = gcd(stride, size)
        if shortfall % shared:
            raise _conflict(discs, Disc(depth, size, start))
        cycle = size // shared
        press += period * (shortfall // shared * pow(stride // shared, -1, cycle) % cycle)
        period *= cycle
    return press, period


def _conflict(discs: Discs, disc: Disc) -> NeverAlignsError:
    # If every pair of discs can line up then all can, so one earlier disc is to blame.
    other = next(
        other
        for other in discs
        if (other.start + other.depth - disc.start - disc.depth) % gcd(other.size, disc.size)
    )
    return NeverAlignsError(
        f"discs {other.depth} and {disc.depth} conflict, and never line up: their sizes share "
        f"the factor {gcd(other.size, disc.size)}, and they need release times that leave "
        "different remainders by it"
    )


def shared_factor(discs: Discs) -> str:
    """Words that name two discs whose sizes share a factor, or "" if there are none."""
    product = 1
    for disc in discs:
        if gcd(product, disc.size) > 1:  # this saves trying every pair of thousands of discs
            other = next(other for other in discs if gcd(other.size, disc.size) > 1)
            factor = gcd(other.size, disc.size)
            return (
                f"the sizes of discs {other.depth} and {disc.depth} share the factor {factor}"
            )
        product *= disc.size
    return ""


def position_on_arrival(disc: Disc, press: int) -> int:
    return (disc.start + press + disc.depth) % disc.size


def bounces_at(discs: Discs, press: int) -> int | None:
    """The depth of the first disc that is shut when the capsule arrives."""
    return next((disc.depth for disc in discs if position_on_arrival(disc, press)), None)
