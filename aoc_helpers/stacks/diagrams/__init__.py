"""Films of the crates. Each is drawn from the states or places that it is given."""

from collections.abc import Sequence

from aoc_helpers._films.colours import GREEN, GREY
from aoc_helpers._films.film import EARLY, Film, Span, only_first, slices, stops
from aoc_helpers._films.shapes import (
    FAINT,
    TEXT,
    Shape,
    circle,
    group,
    line,
    path,
    rect,
    text,
    tile,
    window,
)
from aoc_helpers.stacks.diagrams.rewinding import rewind, undoing
from aoc_helpers.stacks.diagrams.scenery import (
    CRANE_COLOUR,
    LIT,
    LOAD_COLOUR,
    PLAIN,
    Run,
    Yard,
    fitted_run,
    fly,
    headroom,
    identify,
    tops,
)
from aoc_helpers.stacks.parsing import Move, Stacks, describe

__all__ = [
    "handing_on",
    "pop_or_slice",
    "quarter_turn",
    "rewind",
    "two_cranes",
    "undoing",
    "wasted_work",
]

MOST_TRIPS = 12  # a larger load is not shown crate by crate
MOST_PLACES = 3_000_000  # of crates and stacks, summed over the states of a whole run


def _counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"


class _Crane:
    """A hook on a rail, which fetches each load."""

    def __init__(self, run: Run, colour: str, fill: str) -> None:
        self.run, self.fill = run, fill
        left, top, width, height = run.yard.box
        grip = -run.yard.rise / 2
        self._rest = top - grip - 2
        self._hook = group(
            line((0, -height), (0, grip), stroke=colour, stroke_width=2),
            rect(-9, grip - 4, 18, 4, fill=colour),
            translate=(left + width / 2, self._rest),
        )
        if not run.yard.lying:
            run.scene.add(window(left, top - 14, width, height, self._hook))
            run.scene.add(rect(left + 12, top - 16, width - 24, 4, rx=2, fill=colour))

    def carry(
        self, state: int, move: Move | None, singly: bool, span: Span = (0, 1)
    ) -> list[Span]:
        """Returns the span of each trip."""
        run, film = self.run, self.run.film
        singly = singly and move is not None and move.amount <= MOST_TRIPS
        routes = run.routes(state, move, singly)
        run.tint([c for c in run.crates.values() if c not in routes], PLAIN, (0, 0.05))
        run.tint(routes, self.fill, (0, 0.05))
        trips = [[crate] for crate in routes] if singly else [list(routes)] * bool(routes)
        spans = slices(len(trips), span)
        for load, (start, end) in zip(trips, spans):
            grab, drop = start + 0.3 * (end - start), start + 0.92 * (end - start)
            route, (x, y) = routes[load[0]], load[0].attributes["translate"]  # type: ignore[misc,str-unpack]
            film.travel(self._hook, [(x, self._rest), (x, y)], (start, grab))  # type: ignore[list-item]
            fly(film, self._hook, route, (grab, drop))
            film.move(self._hook, (drop, end), translate=(route[-1][0], self._rest))
            for crate in load:
                fly(film, crate, routes[crate], (grab, drop))
        run.arrive(state, span)
        return spans


def two_cranes(
    moves: Sequence[Move], flipped: Sequence[Stacks], kept: Sequence[Stacks]
) -> Film:
    """Both cranes side by side, from each one's history."""
    about = "two cranes make the same moves, one crate by crate and one load by load."
    film, cranes = Film("The same moves leave different crates on top", about, 262), {}
    for left, flips, states in ((0, True, flipped), (320, False, kept)):
        name = "Part 1: one crate at a time" if flips else "Part 2: the whole load at once"
        film.add(
            text((left + 160, 42), name, fill=CRANE_COLOUR[flips], font_weight=600, role="name")
        )
        run = fitted_run(film, (left + 10, 72, 300, 190), states, moves, flips)
        cranes[flips] = _Crane(run, CRANE_COLOUR[flips], LOAD_COLOUR[flips])
    film.step(
        "Both cranes start with these stacks, and make"
        f" {_counted(len(moves), 'move')}.{run.thinning()}"
    )
    for made in stops(len(moves), singly=10, strides=10):
        move = moves[made - 1] if made == run.now + 1 else None
        if move is None:
            film.step(f"Thinned: moves {run.now + 1:,} to {made:,} at once.")
        else:
            one, other = (states[made][move.target][-1:] for states in (flipped, kept))
            result = (
                f"{one} ends on top on the left, but {other} on the right."
                if one != other
                else "Both leave the same crate on top."
            )
            film.step(f"{describe(move)}. {result}", 0.6 + 1.1 * min(move.amount, 5))
        for flips, crane in cranes.items():
            crane.carry(made, move, singly=flips)
    film.step(f"The answers are the top crates: {tops(flipped[-1])} and {tops(kept[-1])}.", 0.6)
    for crane in cranes.values():
        on_top = {pile[-1] for pile in crane.run.history[-1] if pile}
        for number, crate in crane.run.crates.items():
            crane.run.tint([crate], LIT if number in on_top else PLAIN, (0, 1))
    return film


def quarter_turn(rows: Sequence[str], turned: Sequence[str]) -> Film:
    """A drawing's characters swinging round, to become the rows of `turned`."""
    about = "the drawing's characters swing a quarter turn clockwise."
    film = Film(
        "After a quarter turn, each stack is a row that starts with its label", about, 330
    )
    note = ""
    if max(len(rows), len(turned)) > 15:
        rows, turned = [row[:15] for row in rows[-15:]], [row[:15] for row in turned[:15]]
        note = " Thinned to its bottom left corner."
    wide, high = max(map(len, rows)), len(rows)
    cell = min(26, 280 / max(wide, high))

    def grid(lines: Sequence[str], columns: int) -> list[Shape]:
        def character(x: int, y: int, char: str) -> Shape:
            at = ((x - (columns - 1) / 2) * cell, (y - (len(lines) - 1) / 2) * cell)
            glyph = group(text((0, 0), char, 0.68 * cell, font_family="monospace"))
            box = tile((0, 0), cell - 2, cell - 2, fill=FAINT)
            return group(box, glyph, translate=at, role="character")

        return [
            group(*(character(x, y, c) for x, c in enumerate(row.ljust(columns))))
            for y, row in enumerate(lines)
        ]

    before, after = group(*grid(rows, wide)), grid(turned, high)
    stage = film.add(group(before, translate=(300, 180)))
    film.step(f"Python reads text by rows, but each stack is a column.{note}")
    film.step(
        "Turn the text clockwise. The bottom row, with the labels, becomes the first column.",
        2.5,
    )
    film.move(before, rotate=90)
    for character in (character for row in before.children for character in row.children):
        film.move(character.children[1], rotate=-90)
    film.show(before, visible=False)
    film.show(stage.add(group(*after)))

    kept = [n for n, row in enumerate(turned) if row[:1].isdigit()]
    film.step(f"Keep the rows that start with a label: rows {', '.join(map(str, kept))}.")
    for n, row in enumerate(after):
        y = (n - (len(after) - 1) / 2) * cell
        row.add(
            film.fade_in(
                text((-high / 2 * cell - 10, y), f"row {n}", 12, text_anchor="end"), EARLY
            )
        )
        film.move(row, opacity=1 if n in kept else 0.18)
        for character in row.children[:-1] if n in kept else ():
            film.move(character.children[0], fill=GREEN + "55")
    stacks = [turned[n][1:].rstrip() for n in kept]
    film.step(
        f"Drop each label and the blanks. That leaves {', '.join(stacks)}, bottom crate first."
    )
    for n, stack in zip(kept, stacks):
        at = (high / 2 * cell + 14, (n - (len(after) - 1) / 2) * cell)
        result = text(
            at, f'→ "{stack}"', 17, text_anchor="start", font_family="monospace", role="stack"
        )
        film.fade_in(stage.add(result))
    return film


def pop_or_slice(move: Move, before: Stacks, after: Stacks) -> Film:
    """One move of part 1, crate by crate and as one slice."""
    about = "one load is popped crate by crate, beside the same load lifted as one slice."
    film = Film("A slice takes one line of Python, but still copies every crate", about, 330)
    runs = [
        fitted_run(film, (left + 10, 72, 300, 232), [before, after], [move], True)
        for left in (0, 320)
    ]
    tallies = [film.add(group()) for _ in runs]
    for x, name in ((160, "pop and append"), (480, "one slice, reversed")):
        film.add(text((x, 42), name, font_weight=600))

    def tally(side: int, trips: int, crates: int, when: float) -> None:
        words = f"{_counted(trips, 'trip')}, {_counted(crates, 'crate')} moved"
        film.swap(tallies[side], text((160 + 320 * side, 318), words, role="tally"), when)

    film.step(f"Both sides are about to {describe(move)}.{runs[0].thinning()}")
    tally(0, 0, 0, 0)
    tally(1, 0, 0, 0)
    film.step(
        "On the left, Python goes round our loop once for each crate.",
        1.1 * min(move.amount, 6) + 0.3,
    )
    trips = _Crane(runs[0], CRANE_COLOUR[True], LOAD_COLOUR[True]).carry(1, move, singly=True)
    for done, (_, end) in enumerate(trips[:-1], 1):
        tally(0, done, done, end)
    tally(0, move.amount, move.amount, 1)
    film.step(
        "On the right, one slice lifts the load and turns it over. The same crates move.", 2.5
    )
    runs[1].tint(runs[1].routes(1, move), LOAD_COLOUR[True], (0, 0.1))
    runs[1].go(1, move)
    tally(1, 1, move.amount, 1)
    return film


def wasted_work(moves: Sequence[Move], states: Sequence[Stacks], flips: bool) -> Film:
    """A whole run, with only the crates that end on top lit."""
    if len(states) * (sum(map(len, states[0])) + 5 * len(states[0])) > MOST_PLACES:
        film = Film("This film is skipped", "the run is too large to follow.", 30)
        film.step("It keeps track of every crate after every move, and this run has too many.")
        return film
    letters, history = identify(states, moves, flips)
    wanted = {pile[-1] for pile in history[-1] if pile}
    work = [(0, 0)]  # so far: crates moved, and how many of those were lit
    for move, piles in zip(moves, history[1:]):
        load = piles[move.target][::-1][: move.amount * (move.source != move.target)]
        work.append((work[-1][0] + len(load), work[-1][1] + len(wanted.intersection(load))))
    total, useful = max(1, work[-1][0]), work[-1][1]
    title = f"{1 - useful / total:.0%} of the work is on crates that nobody asks about"
    film = Film(title, "a whole run, with only the crates that end on top lit.", 300)
    tallest = max(len(stack) for state in states for stack in state)
    yard = Yard.fitted(
        (4, 32, 632, 204), len(states[0]), max(tallest, headroom(states[:9], moves))
    )
    run = Run(film, yard, letters, history, lit=sorted(wanted))
    meters = []
    for y, name, fill in ((260, "yellow crates moved", LIT), (284, "grey crates moved", GREY)):
        film.add(text((160, y), name, text_anchor="end"))
        meters.append((y, film.add(rect(170, y - 8, 0, 16, fill=fill)), film.add(group())))

    def measure(made: int) -> None:
        moved, lit = work[made]
        for (y, bar, number), count in zip(meters, (lit, moved - lit)):
            film.move(bar, width=410 * count / total)
            film.move(number, translate=(410 * count / total, 0))
            film.swap(
                number,
                text(
                    (176, y),
                    f"{count:,}",
                    text_anchor="start",
                    role="tally",
                ),
            )

    lying = " The stacks lie on their sides, tops to the right." * yard.lying
    film.step(f"The yellow crates are the ones that will end on top.{lying}{run.thinning()}")
    measure(0)
    for made in stops(len(moves), singly=8, strides=16):
        if made == run.now + 1:
            moved, lit = (now - then for now, then in zip(work[made], work[made - 1]))
            film.step(
                f"{describe(moves[made - 1])}: {moved - lit} grey, {lit} yellow.", 1.1, 0.5
            )
            run.go(made, moves[made - 1])
        else:
            film.step(
                f"Fast forward, thinned: moves {run.now + 1:,} to {made:,} at once.", 0.7, 0.15
            )
            run.go(made)
        measure(made)
    film.step(
        f"The answer is the yellow crates, {tops(states[-1])}. No grey crate's journey"
        " mattered.",
        0.6,
    )
    for number, crate in run.crates.items():
        if number not in wanted and crate.attributes.get("opacity") != 0:
            film.move(crate, opacity=0.4)
    return film


def handing_on(moves: Sequence[Move], states: Sequence[Stacks], flips: bool) -> Film:
    """Each state passing through one move, and on to the next. It shows the first four."""
    about = "a copy of the stacks passes from one call to the next, and each makes one move."
    film = Film("Each call hands on a new state, and leaves the old one intact", about, 250)
    note = only_first(moves, 4, "moves")
    moves, states = moves[:4], states[:5]
    letters, history = identify(states, moves, flips)
    pitch = 640 / len(states)
    yard = Yard.fitted((14, 96, pitch - 28, 150), len(states[0]), headroom(states, moves))
    for n in range(len(states)):
        film.add(
            rect(
                pitch * n + 5,
                96,
                pitch - 10,
                152,
                rx=6,
                fill="none",
                stroke=FAINT,
                stroke_width=2,
            )
        )
    Run(film, yard, letters, history)
    film.step(f"The first state is the drawing.{note}")
    for n, move in enumerate(moves):
        x, end = pitch * (n + 0.5) + 14, pitch * (n + 1.5) - 14
        arrow = path(
            "M", (x, 92), "Q", ((x + end) / 2, 58), (end, 92), stroke=TEXT, stroke_width=1.5
        )
        name = text(((x + end) / 2, 58), describe(move), 11.5)
        call = film.add(
            group(
                arrow,
                circle((end, 92), 3.5),
                name,
                text(((x + end) / 2, 41), f"call {n + 1}", 13, font_weight=600),
                opacity=0.3,
            )
        )
        film.step(
            f"Call {n + 1} is handed {_spelled(states[n])}, and returns"
            f" {_spelled(states[n + 1])}.",
            2.6,
        )
        film.move(call, EARLY, opacity=1)
        copy = Run(film, yard, letters, history, start=n)
        copy.scene.attributes["translate"] = (pitch * n, 0)
        film.show(copy.scene, when=0)
        film.move(copy.scene, (0, 0.4), translate=(pitch * (n + 1), 0))
        copy.tint(copy.routes(n + 1, move), LOAD_COLOUR[flips], (0.4, 0.45))
        copy.go(n + 1, move, (0.45, 1))
    return film


def _spelled(state: Stacks) -> str:
    return (
        "(" + ", ".join(f'"{stack[:8]}{"…" * (len(stack) > 8)}"' for stack in state[:4]) + ")"
    )
