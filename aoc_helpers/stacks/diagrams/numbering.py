"""Giving each crate a number, so that a film can follow it even though letters repeat."""

from collections.abc import Sequence

from aoc_helpers.errors import InputError
from aoc_helpers.stacks.parsing import Move, Stacks

MOST_CRATES, MOST_STACKS = 300, 12

Piles = list[list[int]]  # the stacks, with each crate's number in place of its letter


def number_crates(
    states: Sequence[Stacks], moves: Sequence[Move], flips: bool
) -> tuple[str, list[Piles]]:
    """The letter of each numbered crate, and the piles in each state.

    The states may come from a reader's faulty function, and a film should show the fault. So
    wherever a state disagrees with its move, the piles follow the state.
    Raises InputError if there are too many crates or stacks to draw.
    """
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
        raise InputError(f"A film shows up to {MOST_CRATES} crates and {MOST_STACKS} stacks.")
    return piles
