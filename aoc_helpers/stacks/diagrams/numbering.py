"""Giving each crate a number, so that a film can follow it even though letters repeat."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import ParamSpec

from aoc_helpers._films.film import Film
from aoc_helpers.stacks.parsing import Move, Stacks

MOST_CRATES, MOST_STACKS = 300, 12

Piles = list[list[int]]  # the stacks, with each crate's number in place of its letter
Arguments = ParamSpec("Arguments")


class _CannotFollowError(Exception):
    """No film can follow these crates. The message is the caption that says why."""


def skipped_if_unfit(make_film: Callable[Arguments, Film]) -> Callable[Arguments, Film]:
    """Give a short film that says why, if `number_crates` refuses. Run All then goes on."""

    @wraps(make_film)
    def film_or_notice(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Film:
        try:
            return make_film(*args, **kwargs)
        except _CannotFollowError as reason:
            notice = Film("This film is skipped", "the run cannot be drawn.", 30)
            notice.step(str(reason))
            return notice

    return film_or_notice


def number_crates(
    states: Sequence[Stacks], moves: Sequence[Move], flips: bool
) -> tuple[str, list[Piles]]:
    """The letter of each numbered crate, and the piles in each state.

    The states may come from a reader's faulty function, and a film should show the fault. So
    wherever a state disagrees with its move, the piles follow the state.
    It refuses states that have lost a stack, or have too many crates or stacks to draw.
    """
    if min(map(len, states)) < len(states[0]):
        raise _CannotFollowError("A move has lost a whole stack. Keep even an empty one.")
    letters: list[str] = []
    history = [_corrected([], states[0], letters)]
    for (amount, source, target), after in zip(moves, states[1:]):
        piles = history[-1].copy()
        if source != target:
            cut = max(0, len(piles[source]) - amount)
            piles[source], load = piles[source][:cut], piles[source][cut:]
            piles[target] = piles[target] + (load[::-1] if flips else load)
        history.append(_corrected(piles, after, letters))
    return "".join(letters), history


def _corrected(piles: Piles, state: Stacks, letters: list[str]) -> Piles:
    """Rebuild any pile that does not match `state`. New crates are added to `letters`."""
    piles = piles[: len(state)] + [[] for _ in state[len(piles) :]]
    spelled = ["".join([letters[crate] for crate in pile]) for pile in piles]
    wrong = [n for n, stack in enumerate(state) if stack != spelled[n]]
    spare: dict[str, list[int]] = {}
    for n in wrong:
        for crate in reversed(piles[n]):
            spare.setdefault(letters[crate], []).append(crate)
    for n in wrong:
        piles[n] = []
        for letter in state[n]:
            if not spare.get(letter):
                spare[letter] = [len(letters)]
                letters.append(letter)
            piles[n].append(spare[letter].pop())
    if len(letters) > MOST_CRATES or len(piles) > MOST_STACKS:
        limit = f"{MOST_CRATES} crates and {MOST_STACKS} stacks"
        raise _CannotFollowError(f"This run is too large: a film shows up to {limit}.")
    return piles
