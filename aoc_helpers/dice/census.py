"""The turn-by-turn counts behind the universe-growth plot."""

from itertools import count
from typing import NamedTuple

from aoc_helpers.dice.parsing import TRACK, Starts
from aoc_helpers.dice.solvers import Outlook, advance, steps_and_ways


class Census(NamedTuple):
    playing: int
    won_by_1: int  # so far
    won_by_2: int
    states: int  # how many of the universes still playing are really different


def censuses(starts: Starts, target: int, view: Outlook) -> list[Census]:
    """One census before the first turn and one after each, until no universe is playing."""
    solos = [view.solo(start) for start in starts]
    states = [_distinct_states(start, target, view.sides) for start in starts]
    taken, won = [0, 0], [0, 0]
    rows = [Census(1, 0, 0, 1)]
    for turn in count():
        mover, other = turn % 2, 1 - turn % 2
        taken[mover] += 1
        waiting = solos[other].playing[taken[other]]
        won[mover] += solos[mover].finishing[taken[mover]] * waiting
        playing = solos[mover].playing[taken[mover]] * waiting
        rows.append(Census(playing, won[0], won[1], states[0][taken[0]] * states[1][taken[1]]))
        if not playing:
            break
    return rows


def _distinct_states(start: int, target: int, sides: int) -> list[int]:
    """How many (position, score) pairs one player can be in after each turn."""
    rolls = steps_and_ways(sides)
    scores = {start: 1}  # for each position, bit n is set if a score of n is possible
    counts = [1]
    while counts[-1]:
        arriving = dict.fromkeys(TRACK, 0)
        for position, possible in scores.items():
            for steps, _ in rolls:
                arriving[advance(position, steps)] |= possible
        scores = {label: (bits << label) % (1 << target) for label, bits in arriving.items()}
        counts.append(sum(bits.bit_count() for bits in scores.values()))
    return counts
