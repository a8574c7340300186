"""Each film's frames, against the solver's states."""

import re
from itertools import pairwise

import pytest
from matplotlib.colors import to_rgb

from aoc_helpers import stacks
from aoc_helpers.stacks import cases, diagrams
from aoc_helpers.stacks.cases import EXAMPLE
from aoc_helpers.stacks.diagrams.scenery import LIT, LOAD_COLOUR
from aoc_helpers.stacks.parsing import Move, Puzzle
from aoc_helpers.stacks.solvers import apply_move
from slow_to_fast.drawing.colours import BLUE, ORANGE
from tests.filmed import frames, midway, svg_of
from tests.stacks.drawn import filled, ringed, state
from tests.stacks.paths import path_of_top

FLIPPED, KEPT = (stacks.history(EXAMPLE, flips) for flips in (True, False))


def test_two_cranes_show_each_cranes_states_under_its_own_name():
    shown = frames(diagrams.two_cranes(EXAMPLE.moves, FLIPPED, KEPT))
    for side, states, flips, colour in ((0, FLIPPED, True, BLUE), (1, KEPT, False, ORANGE)):
        yards = [frame.all("yard")[side] for frame in shown]
        assert [state(yard) for yard in yards] == [*states, states[-1]]
        assert filled(yards[2], LOAD_COLOUR[flips]) == states[2][2][1:]
        red, _, blue = to_rgb(LOAD_COLOUR[flips])
        assert (blue > red) == (colour == BLUE)  # a load is a tint of its crane's colour
        assert filled(yards[-1], LIT) == ("CMZ", "MCD")[side]
        name = shown[0].nearest("name", yards[0].all("label")[1].at)
        assert (name.words[:6], name.look["fill"]) == (f"Part {side + 1}", colour)


def test_two_cranes_carry_one_crate_or_the_whole_load_through_the_air():
    film = diagrams.two_cranes(EXAMPLE.moves, FLIPPED, KEPT)
    shown = frames(film)
    resting = [
        {crate.at for n in (1, 2) for crate in shown[n].all("yard")[side].all("crate")}
        for side in (0, 1)
    ]
    flying = [
        {crate.words for crate in yard.all("crate") if crate.at not in spots}
        for yard, spots in zip(midway(film, 2, 0.55).all("yard"), resting)
    ]
    assert flying == [{"N"}, {"Z", "N", "D"}]


@pytest.mark.parametrize(
    "bug",
    [
        lambda state, move, flips: apply_move(state, move, not flips),
        lambda state, move, flips: (state[0] + "Q", *apply_move(state, move, flips)[1:]),
        lambda state, move, flips: apply_move(state, move._replace(amount=1), flips),
        lambda state, move, flips: tuple(stack[1:] for stack in apply_move(state, move, flips)),
    ],
)
def test_two_cranes_show_what_a_faulty_function_did(bug):
    states = stacks.history(EXAMPLE, True, bug)
    film = diagrams.two_cranes(EXAMPLE.moves, states, KEPT)
    assert [state(frame.all("yard")[0]) for frame in frames(film)[:-1]] == states
    assert (
        f"crates: {''.join(stack[-1:] for stack in states[-1])} and" in film.steps[-1].caption
    )


def test_two_cranes_keep_a_readers_letters_as_text():
    odd = Puzzle(("<&", '"\x01'), (Move(1, 0, 1),))
    film = diagrams.two_cranes(odd.moves, *[stacks.history(odd, True)] * 2)
    assert state(frames(film)[1].all("yard")[0]) == ("<", '"\ufffd&')
    assert film._repr_mimebundle_()["text/html"].count("<script") == 1


def test_quarter_turn_swings_every_character_to_its_new_row():
    rows, turned = (
        ["[A]    ", "[B] [C]", " 1   2 "],
        [" [[", "1BA", " ]]", "   ", " [ ", "2C ", " ] "],
    )

    def grid(frame):
        cells = sorted((round(c.at[1] / 13), c.at[0], c.words) for c in frame.all("character"))
        return [
            "".join(w for y, _, w in cells if y == row)
            for row in sorted({y for y, *_ in cells})
        ]

    film = diagrams.quarter_turn(rows, turned)
    assert grid(frames(film)[0]) == rows
    assert grid(midway(film, 1, 0.998)) == grid(frames(film)[1]) == turned
    assert frames(film)[-1].texts("stack") == ['→ "BA"', '→ "C"']


def test_pop_or_slice_moves_the_same_crates_in_many_trips_or_one():
    before, after = ("ABCD", "E"), ("A", "EDCB")
    shown = frames(diagrams.pop_or_slice(Move(3, 0, 1), before, after))
    assert [[state(yard) for yard in frame.all("yard")] for frame in shown] == [
        [before, before],
        [after, before],
        [after, after],
    ]
    assert shown[-1].texts("tally") == ["3 trips, 3 crates moved", "1 trip, 3 crates moved"]


def test_wasted_work_lights_the_final_tops_and_counts_their_share():
    puzzle = cases.full_size()
    states = stacks.history(puzzle, True)
    film = diagrams.wasted_work(puzzle.moves, states, True)
    shown, made = frames(film), 0
    for frame, step in zip(shown[1:-1], film.steps[1:]):
        thinned = re.search(r"thinned: moves \d+ to (\d+)", step.caption)
        made = int(thinned[1]) if thinned else made + 1
        assert state(frame.one("yard")) == states[made]
    assert made == 500
    assert filled(shown[-1].one("yard"), LIT) == stacks.part1(puzzle)
    paths = [path_of_top(puzzle, stack, True) for stack in range(9)]
    lit = sum(a[0] != b[0] for path in paths for a, b in pairwise(path))
    total = sum(move.amount for move in puzzle.moves)
    assert shown[-1].texts("tally") == [f"{lit:,}", f"{total - lit:,}"]
    assert f"{1 - lit / total:.0%} of the work" in film.description


def test_undoing_rings_each_place_after_and_before_the_move():
    before, after = ("ABCDE", "FG"), ("AB", "FGEDC")
    places = {(0, 0): (0, 3), (1, 3): (1, 0), (1, 0): (0, 2)}
    film = diagrams.undoing(Move(3, 0, 1), before, after, places)
    first, *_, last = frames(film)
    assert [(state(yard), ringed(yard)) for yard in first.all("yard")] == [
        (after, p) for p in places
    ]
    assert [(state(yard), ringed(yard)) for yard in last.all("yard")] == [
        (before, p) for p in places.values()
    ]
    sums = [step.caption.partition("depth ")[2] for step in film.steps[1:]]
    assert sums == ["0 + 3 = 3.", "3 − 3 = 0.", "3 − 1 − 0 = 2."]


@pytest.mark.parametrize("flips", [True, False])
def test_rewind_follows_the_path_back_with_the_letters_hidden_until_the_end(flips):
    puzzle = cases.deal(4, 9, 4, seed=1856)
    states, path = stacks.history(puzzle, flips), path_of_top(puzzle, 3, flips)
    film = diagrams.rewind(puzzle.moves, states, path, flips)
    *undone, last = frames(film)
    assert [ringed(frame.one("yard")) for frame in undone] == path[::-1]
    assert {"".join(frame.texts("crate")) for frame in undone} == {""}
    assert last.texts("place") == [f"{stack + 1}{depth}" for stack, depth in path[::-1]]
    assert state(last.one("yard")) == puzzle.stacks
    assert f" is {states[-1][3][-1]}. " in film.steps[-1].caption
    in_flight = midway(film, 1)
    assert (
        in_flight.one("marker").at == in_flight.nearest("crate", in_flight.one("marker").at).at
    )


@pytest.mark.parametrize("place", [(0, -4), (1, 99), (7, 0), (-1, 0)])
def test_rewind_shows_a_faulty_path_that_leaves_the_crates(place):
    film = diagrams.rewind(EXAMPLE.moves, FLIPPED, [place] * 4 + [(2, 0)], True)
    assert "is no crate" in film.steps[-1].caption


def test_handing_on_leaves_every_state_standing():
    shown = frames(diagrams.handing_on(EXAMPLE.moves, FLIPPED, True))
    for n, frame in enumerate(shown, 1):
        assert [state(yard) for yard in frame.all("yard")] == FLIPPED[:n]


def films_of_a_run(puzzle, states):
    path, move = path_of_top(puzzle, 0, True), puzzle.moves[0]
    return [
        diagrams.two_cranes(puzzle.moves, states, states),
        diagrams.rewind(puzzle.moves, states, path, True),
        diagrams.handing_on(puzzle.moves, states, True),
        diagrams.wasted_work(puzzle.moves, states, flips=True),
        diagrams.pop_or_slice(move, *states[:2]),
        diagrams.undoing(move, *states[:2], {(0, 0): (0, 0)}),
    ]


@pytest.mark.parametrize("puzzle", [cases.deal(43, 20, stacks=7), cases.deal(2, 20, stacks=13)])
def test_a_film_of_too_many_crates_or_stacks_is_skipped_and_names_its_limit(puzzle):
    for film in films_of_a_run(puzzle, stacks.history(puzzle, True)):
        assert "This film is skipped" in film.description
        assert [step.caption for step in film.steps] == [
            "This run is too large: a film shows up to 300 crates and 12 stacks."
        ]


@pytest.mark.parametrize("kept", [slice(2), slice(1, 3), slice(0)])
def test_a_film_of_a_function_that_drops_a_stack_is_skipped_and_says_why(kept):
    states = [FLIPPED[0], *(state[kept] for state in FLIPPED[1:])]
    for film in films_of_a_run(EXAMPLE, states):
        assert "This film is skipped" in film.description
        assert "lost a whole stack" in film.steps[0].caption


@pytest.mark.slow
def test_a_long_run_of_the_largest_stacks_draws_every_crate_in_a_few_steps():
    puzzle = cases.deal(25, 2000, stacks=12)
    for film in films_of_a_run(puzzle, stacks.history(puzzle, True)):
        assert len(frames(film)[0].all("yard")[0].all("crate")) == 300
        assert len(film.steps) < 30 and len(list(svg_of(film).iter())) < 12_000


@pytest.mark.parametrize(
    ("after", "words"),
    [
        (("A", "EDCB"), "and turns it over"),
        (("A", "EBCD"), "lands in the same order"),
        (("ABC", "ED"), "not those that part 1's crane would leave"),
    ],
)
def test_pop_or_slice_says_that_the_load_turns_over_only_if_it_does(after, words):
    caption = diagrams.pop_or_slice(Move(3, 0, 1), ("ABCD", "E"), after).steps[-1].caption
    assert words in caption
    assert ("turns it over" in caption) == (after[1] == "EDCB")


def test_two_cranes_do_not_claim_a_difference_that_is_not_there():
    assert (
        "leave different crates"
        in diagrams.two_cranes(EXAMPLE.moves, FLIPPED, KEPT).description
    )
    assert "leave the same crates" in diagrams.two_cranes(EXAMPLE.moves, KEPT, KEPT).description


@pytest.mark.parametrize(
    ("puzzle", "finding"),
    [
        (Puzzle(("AB", "C"), ()), "No crate moves"),
        (Puzzle(("AB", "C"), (Move(0, 0, 1),)), "No crate moves"),
        (Puzzle(("AB", "C"), (Move(1, 0, 1),)), ". 0% of the work"),
        (Puzzle(("A" * 299, "C"), (Move(298, 0, 1),)), "Over 99% of the work"),
    ],
)
def test_wasted_work_agrees_with_its_own_tallies_at_the_extremes(puzzle, finding):
    film = diagrams.wasted_work(puzzle.moves, stacks.history(puzzle, True), True)
    assert finding in film.description
    grey = frames(film)[-1].texts("tally")[1]
    assert ("grey crate's journey" in film.steps[-1].caption) == (grey != "0")


@pytest.mark.parametrize("wrong", [(1, 0), (0, 0), (1, 5)])
def test_undoing_does_not_explain_a_faulty_place_as_if_it_were_right(wrong):
    film = diagrams.undoing(Move(3, 0, 1), ("ABCDE", "FG"), ("AB", "FGEDC"), {(1, 0): wrong})
    assert film.steps[1].caption.endswith("but our crate does not.")
