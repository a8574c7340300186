"""The one loop that tries a function at growing sizes, and the rule for when to stop."""

from collections.abc import Callable, Iterable, Iterator

from slow_to_fast.running.attempt import Attempt

MOST_SECONDS_IN_ALL = 3.0


def try_growing_sizes(
    sizes: Iterable[int],
    try_size: Callable[[int], Attempt],
    enough_seconds: float,
    fewest: int = 1,
) -> Iterator[tuple[int, Attempt]]:
    """Try each size in turn, and yield it with its attempt. The first error ends the loop.

    The loop also ends once an attempt has taken `enough_seconds`, or all of them together have
    taken 3 seconds. It tries at least the `fewest` sizes before that.
    """
    total = 0.0
    for count, size in enumerate(sizes, start=1):
        tried = try_size(size)
        yield size, tried
        if tried.error:
            return
        total += tried.seconds
        if count >= fewest and (tried.seconds > enough_seconds or total > MOST_SECONDS_IN_ALL):
            return
