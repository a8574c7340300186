"""The films that run backwards: a ring follows one place as moves are undone."""

from collections.abc import Sequence

from aoc_helpers._films.film import EARLY, LATE, Film, stops
from aoc_helpers._films.shapes import bold, tile
from aoc_helpers.stacks.diagrams.numbering import skipped_if_unfit
from aoc_helpers.stacks.diagrams.scenery import LIT, LOAD_COLOUR, PLAIN, Run, add_run, fly
from aoc_helpers.stacks.parsing import Move, Stacks, describe
from aoc_helpers.stacks.solvers import Place, undo_move
from slow_to_fast.drawing.colours import GOLD, INK
from slow_to_fast.drawing.shapes import Point, Shape, group, text

MOST_DEPTHS = 30  # the depths are not written beside a place that is deeper than this


class _Marker:
    """A ring round one place in a run, with the depths written beside the stack."""

    def __init__(self, run: Run, place: Place) -> None:
        self.run = run
        yard = run.yard
        size = (yard.rise + 3, yard.pitch) if yard.lying else (yard.rise + 5, yard.rise + 2)
        ring = tile((0, 0), *size, fill="none", stroke=GOLD, stroke_width=3)
        self.shape = group(ring, translate=self._spot(run.now, place), role="marker")
        run.shape.add(self.shape)
        self._write_depths(place, when=0)

    def _write_depths(self, place: Place, when: float) -> None:
        """Write each depth beside its crate, from the top of the stack to the ring."""
        run = self.run
        stack, ringed = place
        self._depths = run.film.show(group(), when, inside=run.shape)
        if run.yard.lying or ringed >= MOST_DEPTHS:
            return
        for depth in range(ringed + 1):
            x, y = self._spot(run.now, (stack, depth))
            at = (x + run.yard.rise / 2 + 12, y)
            self._depths.add(text(at, depth, 13, font_weight=700 if depth == ringed else 400))

    def _spot(self, state: int, place: Place) -> Point:
        stack, depth = place
        piles = self.run.history[state]
        # A reader's faulty function may name a stack that does not exist.
        height = len(piles[stack]) if 0 <= stack < len(piles) else 1
        return self.run.yard.spot(min(stack, self.run.yard.stacks), height - 1 - depth)

    def rewind(self, state: int, move: Move | None, place: Place) -> None:
        """Take the crates back to `state`, and the ring to `place`."""
        run = self.run
        routes = run.routes(state, move)
        ring_route = [self._spot(state, place)]
        for crate, route in routes.items():
            if crate.position == self.shape.position and route[-1] == ring_route[-1]:
                ring_route = route  # the ring rides on its crate, since both go the same way
        run.highlight(routes if move else [], LOAD_COLOUR[True], (0, 0.1))
        fly(run.film, self.shape, ring_route, (0.1, 1))
        run.go(state, move, (0.1, 1))
        run.film.hide(self._depths, 0.1)
        self._write_depths(place, when=1)


def _explain(move: Move, later: Place, earlier: Place, flips: bool) -> str:
    """A sentence that says how undoing a move leads from place `later` to place `earlier`."""
    (stack, depth), (old_stack, old_depth) = later, earlier
    if tuple(earlier) != undo_move((stack, depth), move, 1 if flips else None):
        place = f"stack {old_stack + 1}, depth {old_depth}"
        return f"The ring goes to {place}, but our crate does not."
    if old_stack != stack:
        rides = f"Our crate rides back to stack {old_stack + 1} in the load"
        if old_depth != depth:
            sum_shown = f"{move.amount} − 1 − {depth} = {old_depth}"
            return f"{rides}, which turns over: depth {sum_shown}."
        return f"{rides}, at depth {old_depth}."
    if old_depth > depth:
        sum_shown = f"{depth} + {old_depth - depth} = {old_depth}"
        return f"The load goes back on top of our crate: depth {sum_shown}."
    if old_depth < depth:
        sum_shown = f"{depth} − {depth - old_depth} = {old_depth}"
        return f"The load lifts off our crate: depth {sum_shown}."
    return "Our place does not change."


@skipped_if_unfit
def undoing(move: Move, before: Stacks, after: Stacks, places: dict[Place, Place]) -> Film:
    """Show one `move` of part 1 being undone, side by side for up to three ringed places.

    `before` and `after` are the stacks before and after the move. `places` maps a crate's
    (stack, depth) after the move to its (stack, depth) before it.
    """
    about = "one move is undone several times over, each time with a different place ringed."
    ways = ("no ways", "one way", "two ways", "three ways")[min(3, len(places))]
    film = Film(f'Undoing "{describe(move)}" changes a place in {ways}', about, 310)
    film.step(
        f"Just after {describe(move)}. A ringed crate's depth is the number of crates above it."
    )
    markers = []
    for n, (stack, depth) in enumerate(list(places)[:3]):
        run = add_run(film, (213 * n + 8, 58, 197, 206), [before, after], [move], True, start=1)
        film.add(bold((213 * n + 106, 44), _kind_of_place(move, stack, depth)))
        film.add(text((213 * n + 106, 278), f"after: stack {stack + 1}, depth {depth}"))
        run.highlight(run.routes(0, move), LOAD_COLOUR[True], (0, 0))
        markers.append(_Marker(run, (stack, depth)))
    for n, (marker, (later, earlier)) in enumerate(zip(markers, places.items())):
        film.step(_explain(move, later, earlier, flips=True), 2.5)
        marker.rewind(0, move, earlier)
        words = f"before: stack {earlier[0] + 1}, depth {earlier[1]}"
        film.fade_in(bold((213 * n + 106, 298), words))
    return film


def _kind_of_place(move: Move, stack: int, depth: int) -> str:
    if stack == move.target:
        return "in the load" if depth < move.amount else "under the load"
    return "on the source stack" if stack == move.source else "elsewhere"


@skipped_if_unfit
def rewind(
    moves: Sequence[Move], states: Sequence[Stacks], places: Sequence[Place], flips: bool
) -> Film:
    """Show the `moves` being undone, last first, while a ring follows one crate to the start.

    `states` holds the stacks at the start and after each move, and `places` holds the crate's
    (stack, depth) in each of those states. `flips` is True for part 1.
    """
    about = (
        "the moves are undone, last first, while a ring follows one crate back to the start."
    )
    film = Film("Two numbers lead from a final top back to its letter", about, 340)
    run = add_run(film, (4, 34, 340, 300), states, moves, flips, start=len(moves))
    film.step(
        "All the moves are done, and we have hidden the letters. Which crate is on top of"
        f" stack {places[-1][0] + 1}?"
    )
    letters = [crate.children[1] for crate in run.crates.values()]
    for letter in letters:
        letter.attributes["opacity"] = 0
    marker = _Marker(run, places[-1])
    question = text((0, 0), "?", min(16, run.yard.rise), fill=INK, font_weight=700)
    marker.shape.add(question)
    _undo_every_move(marker, moves, places, flips)
    stack, depth = places[0]
    film.step(
        f"This is the drawing, whose letters we know. At depth {depth} in stack {stack + 1} is"
        f" {_letter_at(states[0], stack, depth)}. Only the two numbers were needed: no crate"
        " had to move."
    )
    film.move(question, EARLY, opacity=0)
    run.highlight([], PLAIN, EARLY)
    for letter in letters:
        film.move(letter, LATE, opacity=1)
    return film


def _undo_every_move(
    marker: _Marker, moves: Sequence[Move], places: Sequence[Place], flips: bool
) -> None:
    """Rewind the run step by step, and write each place that the ring reaches in a table."""
    run, film = marker.run, marker.run.film
    shown = [len(moves) - undone for undone in stops(len(moves), singly=6, strides=4)]
    top = 68
    pitch = min(27, 258 / max(1, len(shown)))
    for x, name in ((440, "undo"), (556, "stack"), (608, "depth")):
        film.add(bold((x, 44), name, 13))
    band = tile((494, 0), 284, pitch - 1, fill=LIT + "55")
    pointer = film.add(group(band, translate=(0, top)))
    film.add(text((440, top), "(at the end)", 13))
    film.add(_table_entry(top, places[-1]))
    for row, state in enumerate(shown, 1):
        move = moves[state] if state == run.now - 1 else None
        if move:
            name = describe(move)
            reason = _explain(move, places[state + 1], places[state], flips)
            film.step(f"Undo {name}. {reason}", 2)
        else:
            name = f"moves {run.now:,} to {state + 1:,}"
            film.step(f"Undo {name}. They are thinned to one step.", 2)
        y = top + pitch * row
        film.add(text((440, y), name, 13))
        film.move(pointer, (0, 0.15), translate=(0, y))
        marker.rewind(state, move, places[state])
        film.fade_in(_table_entry(y, places[state]))


def _table_entry(y: float, place: Place) -> Shape:
    stack, depth = place
    return group(bold((556, y), stack + 1), bold((608, y), depth), role="place")


def _letter_at(state: Stacks, stack: int, depth: int) -> str:
    if 0 <= stack < len(state) and 0 <= depth < len(state[stack]):
        return state[stack][-1 - depth]
    return "no crate"
