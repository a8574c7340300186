"""The films in which a crane carries the crates."""

from collections.abc import Sequence

from aoc_helpers._films.film import WHOLE, Film, Label, Span, part_way, slices, stops
from aoc_helpers._films.shapes import bold, window
from aoc_helpers.stacks.diagrams.numbering import skipped_if_unfit
from aoc_helpers.stacks.diagrams.scenery import (
    CRANE_COLOUR,
    LIT,
    LOAD_COLOUR,
    Run,
    add_run,
    fly,
)
from aoc_helpers.stacks.parsing import Move, Stacks, describe
from aoc_helpers.stacks.solvers import apply_move, tops
from slow_to_fast.drawing.shapes import group, line, rect
from slow_to_fast.wording import plural

MOST_TRIPS = 12  # a larger load is not shown crate by crate


class _Crane:
    """A hook on a rail. If it `flips`, it is part 1's crane and lifts one crate at a time."""

    def __init__(self, run: Run, flips: bool) -> None:
        self.run = run
        self.flips = flips
        colour = CRANE_COLOUR[flips]
        left, top, width, height = run.yard.box
        grip = -run.yard.rise / 2
        self._resting_y = top - grip - 2
        cable = line((0, -height), (0, grip), stroke=colour, stroke_width=2)
        clamp = rect(-9, grip - 4, 18, 4, fill=colour)
        self._hook = group(cable, clamp, translate=(left + width / 2, self._resting_y))
        if not run.yard.lying:
            run.shape.add(window(left, top - 14, width, height, self._hook))
            run.shape.add(rect(left + 12, top - 16, width - 24, 4, rx=2, fill=colour))

    def carry(self, state: int, move: Move | None) -> list[Span]:
        """Carry the crates to `state`, and return the part of the step that each trip takes."""
        run, film = self.run, self.run.film
        singly = self.flips and move is not None and move.amount <= MOST_TRIPS
        routes = run.routes(state, move, singly)
        run.highlight(routes, LOAD_COLOUR[self.flips], (0, 0.05))
        loads = [[crate] for crate in routes]
        if routes and not singly:
            loads = [list(routes)]
        trips = slices(len(loads))
        for load, trip in zip(loads, trips):
            grab, drop = part_way(trip, 0.3), part_way(trip, 0.92)
            x, y = load[0].position
            route = routes[load[0]]
            film.travel(self._hook, [(x, self._resting_y), (x, y)], (trip[0], grab))
            fly(film, self._hook, route, (grab, drop))
            film.move(self._hook, (drop, trip[1]), translate=(route[-1][0], self._resting_y))
            for crate in load:
                fly(film, crate, routes[crate], (grab, drop))
        run.arrive(state)
        return trips


@skipped_if_unfit
def two_cranes(
    moves: Sequence[Move], flipped: Sequence[Stacks], kept: Sequence[Stacks]
) -> Film:
    """Show the cranes of both parts side by side, making the same `moves`.

    `flipped` holds the stacks at the start and after each move of part 1's crane, and `kept`
    holds the same for part 2's crane.
    """
    about = "two cranes make the same moves, one crate by crate and one load by load."
    crates = "the same crates" if tops(flipped[-1]) == tops(kept[-1]) else "different crates"
    film = Film(f"The same moves leave {crates} on top", about, 262)
    cranes = []
    for left, flips, states in ((0, True, flipped), (320, False, kept)):
        name = "Part 1: one crate at a time" if flips else "Part 2: the whole load at once"
        film.add(bold((left + 160, 42), name, fill=CRANE_COLOUR[flips], role="name"))
        run = add_run(film, (left + 10, 72, 300, 190), states, moves, flips)
        cranes.append(_Crane(run, flips))
    film.step(f"Both cranes start with these stacks, and make {plural(len(moves), 'move')}.")
    for made in stops(len(moves), singly=10, strides=10):
        move = moves[made - 1] if made == run.now + 1 else None
        if move:
            result = _compare_tops(flipped[made][move.target], kept[made][move.target])
            film.step(f"{describe(move)}. {result}", 0.6 + 1.1 * min(move.amount, 5))
        else:
            film.step(f"Thinned: moves {run.now + 1:,} to {made:,} at once.")
        for crane in cranes:
            crane.carry(made, move)
    film.step(f"The answers are the top crates: {tops(flipped[-1])} and {tops(kept[-1])}.", 0.6)
    for run in (crane.run for crane in cranes):
        run.highlight([run.crates[pile[-1]] for pile in run.history[-1] if pile], LIT, WHOLE)
    return film


def _compare_tops(left: str, right: str) -> str:
    if left[-1:] == right[-1:]:
        return "Both leave the same crate on top." if left else "Both leave that stack empty."
    on_left, on_right = left[-1:] or "nothing", right[-1:] or "nothing"
    return f"On the left, {on_left} ends on top, but on the right it is {on_right}."


@skipped_if_unfit
def pop_or_slice(move: Move, before: Stacks, after: Stacks) -> Film:
    """Show one `move` of part 1 twice: popped crate by crate, and lifted as one slice.

    `before` and `after` are the stacks before and after the move.
    """
    about = "one load is popped crate by crate, beside the same load lifted as one slice."
    film = Film("A slice takes one line of Python, but still copies every crate", about, 330)
    popped = add_run(film, (10, 72, 300, 232), [before, after], [move], True)
    sliced = add_run(film, (330, 72, 300, 232), [before, after], [move], True)
    popped_tally = Label(film, (160, 318), role="tally")
    sliced_tally = Label(film, (480, 318), role="tally")
    film.add(bold((160, 42), "pop and append"))
    film.add(bold((480, 42), "one slice"))

    film.step(f"Both sides are about to {describe(move)}.")
    popped_tally.say(_tally(0, 0))
    sliced_tally.say(_tally(0, 0))

    seconds = 1.1 * min(move.amount, 6) + 0.3
    film.step("On the left, Python goes round our loop once for each crate.", seconds)
    trips = _Crane(popped, flips=True).carry(1, move)
    for done, (_, end) in enumerate(trips[:-1], 1):
        popped_tally.say(_tally(done, done), end)
    popped_tally.say(_tally(move.amount, move.amount))

    film.step(
        f"On the right, one slice lifts the load{_how_it_lands(move, before, after)}", 2.5
    )
    sliced.highlight(sliced.routes(1, move), LOAD_COLOUR[True], (0, 0.1))
    sliced.go(1, move)
    sliced_tally.say(_tally(1, move.amount))
    return film


def _how_it_lands(move: Move, before: Stacks, after: Stacks) -> str:
    """The end of a sentence about a load. A reader's function may not turn it over."""
    if tuple(after) == apply_move(before, move, flips=True):
        turns = move.amount > 1 and move.source != move.target
        return f"{' and turns it over' if turns else ''}. The same crates move."
    if tuple(after) == apply_move(before, move, flips=False):
        return ". It lands in the same order, though part 1's crane would turn it over."
    return ". The stacks that it leaves are not those that part 1's crane would leave."


def _tally(trips: int, crates: int) -> str:
    return f"{plural(trips, 'trip')}, {plural(crates, 'crate')} moved"
