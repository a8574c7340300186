"""The films about a whole run of moves: its wasted work, and the states that it makes."""

from collections.abc import Sequence

from aoc_helpers._films.film import EARLY, Film, Label, only_first, stops
from aoc_helpers._films.shapes import bold, circle, path
from aoc_helpers.stacks.cases import input_name
from aoc_helpers.stacks.diagrams.numbering import Piles, number_crates, skipped_if_unfit
from aoc_helpers.stacks.diagrams.scenery import LIT, LOAD_COLOUR, Run, Yard, headroom
from aoc_helpers.stacks.parsing import Move, Stacks, describe
from aoc_helpers.stacks.solvers import tops
from slow_to_fast.drawing.colours import GREY
from slow_to_fast.drawing.shapes import FAINT, TEXT, Shape, group, rect, text

MOST_CALLS = 4


@skipped_if_unfit
def wasted_work(moves: Sequence[Move], states: Sequence[Stacks], flips: bool) -> Film:
    """Show a run of `moves`, and count how few of them carry a crate that ends on top.

    `states` holds the stacks at the start and after each move. `flips` is True for part 1.
    """
    name = input_name(states[0], moves)
    letters, history = number_crates(states, moves, flips)
    wanted = {pile[-1] for pile in history[-1] if pile}
    yellow, grey = _crates_moved(moves, history, wanted)
    about = "a whole run, with only the crates that end on top lit."
    film = Film(_finding(yellow[-1], grey[-1]), about, 300)
    levels = headroom(states, moves[:8])  # only those moves are shown with a lift
    yard = Yard.fitted((4, 32, 632, 204), len(states[0]), levels)
    run = Run(film, yard, letters, history, lit=wanted)
    film.add(run.shape)
    _count_the_work(run, moves, yellow, grey, name)
    caption = f"For {name}, the answer is the yellow crates, {tops(states[-1])}."
    if not wanted:
        caption = f"In {name}, every stack ends empty."
    elif grey[-1]:
        caption += " No grey crate's journey mattered."
    film.step(caption, 0.6)
    for number, crate in run.crates.items():
        if number not in wanted and crate.attributes.get("opacity") != 0:
            film.move(crate, opacity=0.4)
    return film


def _finding(yellow: int, grey: int) -> str:
    """The film's title, given how many crates of each colour were moved."""
    if not yellow + grey:
        return "No crate moves in this run, so no work is wasted"
    percent = round(100 * grey / (yellow + grey))
    share = f"{percent}%"
    # Rounding must not claim all of the work, or none of it, while both bars have a count.
    if percent == 100 and yellow:
        share = "Over 99%"
    elif percent == 0 and grey:
        share = "Under 1%"
    return f"{share} of the work is on crates that nobody asks about"


def _crates_moved(
    moves: Sequence[Move], history: list[Piles], wanted: set[int]
) -> tuple[list[int], list[int]]:
    """How many wanted crates, and how many others, have been moved after 0, 1, 2... moves."""
    yellow, grey = [0], [0]
    for move, piles in zip(moves, history[1:]):
        load = piles[move.target][::-1][: move.amount] if move.source != move.target else []
        useful = len(wanted.intersection(load))
        yellow.append(yellow[-1] + useful)
        grey.append(grey[-1] + len(load) - useful)
    return yellow, grey


def _count_the_work(
    run: Run, moves: Sequence[Move], yellow: list[int], grey: list[int], name: str
) -> None:
    """Play the moves, while two bars count the yellow and the grey crates moved so far."""
    film = run.film
    total = max(1, yellow[-1] + grey[-1])
    meters = []
    for y, colour, fill, counts in ((260, "yellow", LIT, yellow), (284, "grey", GREY, grey)):
        film.add(text((160, y), f"{colour} crates moved", text_anchor="end"))
        bar = film.add(rect(170, y - 8, 0, 16, fill=fill))
        meters.append((counts, bar, Label(film, (176, y), text_anchor="start", role="tally")))
    lying = " The stacks lie on their sides, tops to the right." if run.yard.lying else ""
    for made in [0, *stops(len(moves), singly=8, strides=16)]:
        if made == 0:
            caption = f"This is {name}. The yellow crates are the ones that will end on top."
            film.step(caption + lying)
        elif made == run.now + 1:
            move = moves[run.now]
            load = f"{grey[made] - grey[run.now]} grey, {yellow[made] - yellow[run.now]} yellow"
            film.step(f"{describe(move)}: {load}.", 1.1, 0.5)
            run.go(made, move)
        else:
            caption = f"Fast forward, thinned: moves {run.now + 1:,} to {made:,} at once."
            film.step(caption, 0.7, 0.15)
            run.go(made)
        for counts, bar, number in meters:
            length = 410 * counts[made] / total
            film.move(bar, width=length)
            film.move(number.shape, translate=(length, 0))
            number.say(f"{counts[made]:,}")


@skipped_if_unfit
def handing_on(moves: Sequence[Move], states: Sequence[Stacks], flips: bool) -> Film:
    """Show each of the first four `moves` as a call that takes one state and returns the next.

    `states` holds the stacks at the start and after each move. `flips` is True for part 1.
    """
    about = "a copy of the stacks passes from one call to the next, and each makes one move."
    film = Film("Each call hands on a new state, and leaves the old one intact", about, 250)
    note = only_first(moves, MOST_CALLS, "moves")
    moves, states = moves[:MOST_CALLS], states[: MOST_CALLS + 1]
    letters, history = number_crates(states, moves, flips)
    pitch = 640 / len(states)
    yard = Yard.fitted((14, 96, pitch - 28, 150), len(states[0]), headroom(states, moves))
    for n in range(len(states)):
        box = (pitch * n + 5, 96, pitch - 10, 152)
        film.add(rect(*box, rx=6, fill="none", stroke=FAINT, stroke_width=2))
    film.add(Run(film, yard, letters, history).shape)
    film.step(f"The first state is the drawing.{note}")
    for n, move in enumerate(moves):
        arrow = film.add(_call_arrow(n + 1, move, pitch))
        given, returned = _as_python(states[n]), _as_python(states[n + 1])
        film.step(f"Call {n + 1} is handed {given}, and returns {returned}.", 2.6)
        film.move(arrow, EARLY, opacity=1)
        copy = Run(film, yard, letters, history, start=n)
        copy.shape.attributes["translate"] = (pitch * n, 0)
        film.show(copy.shape, when=0)
        film.move(copy.shape, (0, 0.4), translate=(pitch * (n + 1), 0))
        copy.highlight(copy.routes(n + 1, move), LOAD_COLOUR[flips], (0.4, 0.45))
        copy.go(n + 1, move, (0.45, 1))
    return film


def _call_arrow(number: int, move: Move, pitch: float) -> Shape:
    """A grey arrow from one state to the next, under the call's number and its move."""
    start, end = pitch * (number - 0.5) + 14, pitch * (number + 0.5) - 14
    middle = (start + end) / 2
    return group(
        path("M", (start, 92), "Q", (middle, 58), (end, 92), stroke=TEXT, stroke_width=1.5),
        circle((end, 92), 3.5),
        text((middle, 58), describe(move), 11.5),
        bold((middle, 41), f"call {number}", 13),
        opacity=0.6,
    )


def _as_python(state: Stacks) -> str:
    """The start of a state, written as a tuple, such as ("ZN", "MCD", "P")."""
    stacks = [stack if len(stack) <= 8 else stack[:8] + "…" for stack in state[:4]]
    more = ", …" if len(state) > 4 else ""
    return "(" + ", ".join(f'"{stack}"' for stack in stacks) + more + ")"
