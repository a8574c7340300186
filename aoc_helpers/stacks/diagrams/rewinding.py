"""The films that run backwards: a ring follows one place as moves are undone."""

from collections.abc import Sequence

from aoc_helpers._films.colours import GOLD, INK
from aoc_helpers._films.film import EARLY, LATE, Film, stops
from aoc_helpers._films.shapes import Shape, group, text, tile
from aoc_helpers.stacks.diagrams.scenery import LIT, LOAD_COLOUR, PLAIN, Run, fitted_run, fly
from aoc_helpers.stacks.parsing import Move, Stacks, describe
from aoc_helpers.stacks.solvers import Place


class _Marker:
    """A ring round one place, which says its depth."""

    def __init__(self, run: Run, place: Place) -> None:
        self.run, yard = run, run.yard
        size = (yard.rise + 3, yard.pitch) if yard.lying else (yard.rise + 5, yard.rise + 2)
        ring = tile((0, 0), *size, fill="none", stroke=GOLD, stroke_width=3)
        self.shape = run.scene.add(
            group(ring, translate=self._spot(run.now, place), role="marker")
        )
        self._count_down(place, when=0)

    def _count_down(self, place: Place, when: float) -> None:
        """Write each depth beside its crate, from the top of the stack to the ring."""
        self._depths = self.run.film.show(self.run.scene.add(group()), when)
        for depth in range(place[1] + 1) if not self.run.yard.lying and place[1] < 30 else ():
            x, y = self._spot(self.run.now, (place[0], depth))
            weight = 700 if depth == place[1] else 400
            self._depths.add(
                text((x + self.run.yard.rise / 2 + 12, y), depth, 13, font_weight=weight)
            )

    def _spot(self, state: int, place: Place) -> tuple[float, float]:
        (stack, depth), piles = place, self.run.history[state]
        height = len(piles[stack]) if 0 <= stack < len(piles) else 1  # a bug may lead anywhere
        return self.run.yard.spot(min(stack, self.run.yard.stacks), height - 1 - depth)

    def rewind(self, state: int, move: Move | None, place: Place) -> None:
        """Undo to `state`. The ring rides on its crate only if `place` is where that goes."""
        run, end = self.run, self._spot(state, place)
        routes = run.routes(state, move)
        under = [
            r
            for c, r in routes.items()
            if c.attributes["translate"] == self.shape.attributes["translate"]
        ]
        run.tint(
            [c for c in run.crates.values() if c not in routes or not move], PLAIN, (0, 0.1)
        )
        run.tint(routes if move else [], LOAD_COLOUR[True], (0, 0.1))
        fly(
            run.film, self.shape, under[0] if under and under[0][-1] == end else [end], (0.1, 1)
        )
        run.go(state, move, (0.1, 1))
        run.film.show(self._depths, 0.1, visible=False)
        self._count_down(place, when=1)


def _why(move: Move, later: Place, earlier: Place) -> str:
    change = earlier[1] - later[1]
    if earlier[0] != later[0]:
        flipped = later[1] != earlier[1] == move.amount - 1 - later[1]
        how = (
            f", which turns over: depth {move.amount} − 1 − {later[1]} ="
            if flipped
            else ", at depth"
        )
        return f"Our crate rides back to stack {earlier[0] + 1} in the load{how} {earlier[1]}."
    if change:
        what = "goes back on top of our crate" if change > 0 else "lifts off our crate"
        return (
            f"The load {what}: depth {later[1]} {'+' if change > 0 else '−'} {abs(change)} ="
            f" {earlier[1]}."
        )
    return "Our place does not change."


def undoing(move: Move, before: Stacks, after: Stacks, places: dict[Place, Place]) -> Film:
    """One move of part 1, undone side by side for up to three places: from later to earlier."""
    about = "one move is undone three times over, each time with a different place ringed."
    film = Film(f'Undoing "{describe(move)}" changes a place in three ways', about, 310)
    film.step(
        f"Just after {describe(move)}. A ringed crate's depth is the number of crates above it."
    )
    markers = []
    for n, (later, earlier) in enumerate(list(places.items())[:3]):
        run = fitted_run(
            film, (213 * n + 8, 58, 197, 206), [before, after], [move], True, start=1
        )
        on_target = "in the load" if later[1] < move.amount else "under the load"
        kind = {move.source: "on the source stack", move.target: on_target}.get(
            later[0], "elsewhere"
        )
        film.add(text((213 * n + 106, 44), kind, font_weight=600))
        film.add(text((213 * n + 106, 278), f"after: stack {later[0] + 1}, depth {later[1]}"))
        run.tint(run.routes(0, move), LOAD_COLOUR[True], (0, 0))
        markers.append((_Marker(run, later), later, earlier))
    for n, (marker, later, earlier) in enumerate(markers):
        film.step(_why(move, later, earlier), 2.5)
        marker.rewind(0, move, earlier)
        words = f"before: stack {earlier[0] + 1}, depth {earlier[1]}"
        film.fade_in(film.add(text((213 * n + 106, 298), words, font_weight=600)))
    return film


def rewind(
    moves: Sequence[Move], states: Sequence[Stacks], places: Sequence[Place], flips: bool
) -> Film:
    """A run played backwards. `places` has one crate's place in each state."""
    about = (
        "the moves are undone, last first, while a ring follows one crate back to the start."
    )
    film = Film("Two numbers lead from a final top back to its letter", about, 340)
    run = fitted_run(film, (4, 34, 340, 300), states, moves, flips, start=len(moves))
    film.step(
        "All the moves are done, and we have hidden the letters. Which crate is on top of"
        f" stack {places[-1][0] + 1}?{run.thinning()}"
    )
    marker = _Marker(run, places[-1])
    shown = [len(moves) - undone for undone in stops(len(moves), singly=6, strides=4)]
    top, pitch = 68, min(27, 258 / max(1, len(shown)))
    for x, name in ((440, "undo"), (556, "stack"), (608, "depth")):
        film.add(text((x, 44), name, 13, font_weight=600))
    pointer = film.add(
        group(tile((494, 0), 284, pitch - 1, fill=LIT + "55"), translate=(0, top))
    )

    def note(row: int, place: Place) -> Shape:
        cells = ((556, place[0] + 1), (608, place[1]))
        return film.add(
            group(
                *(text((x, top + pitch * row), n, font_weight=600) for x, n in cells),
                role="place",
            )
        )

    film.add(text((440, top), "(at the end)", 13))
    note(0, places[-1])
    for crate in run.crates.values():
        crate.children[1].attributes["opacity"] = 0
    question = marker.shape.add(
        text((0, 0), "?", min(16, run.yard.rise), fill=INK, font_weight=700)
    )
    for row, state in enumerate(shown, 1):
        move = moves[state] if state == run.now - 1 else None
        name = describe(move) if move else f"moves {run.now:,} to {state + 1:,}"
        why = (
            _why(move, places[state + 1], places[state])
            if move
            else "They are thinned to one step."
        )
        film.add(text((440, top + pitch * row), name, 13))
        film.step(f"Undo {name}. {why}", 2)
        film.move(pointer, (0, 0.15), translate=(0, top + pitch * row))
        marker.rewind(state, move, places[state])
        film.fade_in(note(row, places[state]))
    stack, depth = places[0]
    found = "".join(states[0][stack : stack + 1])[::-1][depth : depth + 1] * (
        min(stack, depth) >= 0
    )
    film.step(
        f"This is the drawing, whose letters we know. At depth {depth} in stack {stack + 1} is"
        f" {found or 'no crate'}. Only the two numbers were needed: no crate had to move."
    )
    film.move(question, EARLY, opacity=0)
    run.tint(run.crates.values(), PLAIN, EARLY)
    for crate in run.crates.values():
        film.move(crate.children[1], LATE, opacity=1)
    return film
