"""Each film's frames, against the solver's states."""

import re
from math import dist

import pytest

from aoc_helpers.discs import cases, diagrams
from aoc_helpers.discs.cases import TRIO
from aoc_helpers.discs.parsing import Disc
from aoc_helpers.discs.solvers import bounces_at, position_on_arrival
from slow_to_fast.drawing.colours import GREEN, ORANGE
from tests.discs.drawn import in_front, pointed_at
from tests.filmed import frames, midway


@pytest.mark.parametrize(("discs", "presses"), [(cases.EXAMPLE, [0, 5]), (TRIO, [0, 2, 8, 53])])
def test_falling_turns_the_discs_with_the_clock_and_stops_the_capsule_at_a_shut_one(
    discs, presses
):
    film = diagrams.falling(discs, presses)
    arrivals = 0
    for frame, step in zip(shown := frames(film), film.steps):
        time = int(frame.one("clock").words.split()[1])
        positions = [(disc.start + time) % disc.size for disc in discs]
        assert in_front(frame) == positions
        assert frame.texts("position") == [
            f"position {n}: {'shut' if n else 'open'}" for n in positions
        ]
        if met := re.match(r"Time (\d+)\. It reaches disc (\d)", step.caption):
            arrivals += 1
            plates = sorted(frame.all("disc"), key=lambda plate: plate.at[1])
            assert frame.nearest("disc", frame.one("capsule").at) is plates[int(met[2]) - 1]
            assert int(met[1]) == time
            assert ("no slot" in step.caption) == (positions[int(met[2]) - 1] > 0)
    assert arrivals == sum(bounces_at(discs, press) or len(discs) for press in presses)
    assert [(mark.words, mark.look["fill"]) for mark in shown[-1].all("verdict")] == [
        (f"✗ bounces off disc {stop}", ORANGE)
        if (stop := bounces_at(discs, press))
        else ("✓ falls through", GREEN)
        for press in presses
    ]


def test_opening_brings_each_dial_to_its_slot_and_leaves_the_earlier_ones_there():
    film = diagrams.opening(TRIO, [2, 8, 53])
    shown = frames(film)
    for frame, press, stride in zip(shown, [0, 2, 8, 53], [1, 3, 15, 105]):
        assert pointed_at(frame) == [position_on_arrival(disc, press) for disc in TRIO]
        assert frame.texts("press") + frame.texts("stride") == [
            f"press {press}",
            f"stride {stride}",
        ]
    assert shown[-1].texts("verdict") == [f"✓ open, in {n} hops" for n in (2, 2, 3)]
    assert "7 hops in all" in film.steps[-1].caption
    assert frames(diagrams.opening(TRIO, [2, 5]))[-1].texts("verdict")[1] == "✗ at 2"


def test_turning_ahead_brings_the_ringed_zeros_into_one_column():
    first, *_, last = frames(diagrams.turning_ahead(TRIO, [1, 2, 3], press=53))
    for frame, columns, hands in ((first, 3, [0, 0, 0]), (last, 1, [1, 2, 3])):
        assert len({ring.at[0] for ring in frame.all("ring")}) == columns
        assert [frame.nearest("position", ring.at).words for ring in frame.all("ring")] == [
            "0"
        ] * 3
        assert pointed_at(frame) == hands


def test_sieve_hops_through_the_times_that_the_method_tries():
    survivors = [[t for t in range(60) if not bounces_at(TRIO[:n], t)] for n in (1, 2, 3)]
    tried, left = [], []
    for frame in (shown := frames(diagrams.sieve(TRIO, survivors, 60))):
        dots = frame.all("time")
        tried.append(now := dots.index(frame.nearest("time", frame.one("marker").at)))
        left.append([time for time, dot in enumerate(dots) if float(dot.look["r"]) > 2])
        positions = [position_on_arrival(disc, now) for disc in TRIO]
        assert pointed_at(frame) == positions
        verdicts = ["open" in words for words in frame.texts("verdict")]
        assert verdicts == [position == 0 for position in positions[: len(verdicts)]]
    assert verdicts == [True, True, True]
    assert list(dict.fromkeys(tried)) == [0, 1, 2, 5, 8, 23, 38, 53]
    assert list(map(list, dict.fromkeys(map(tuple, left)))) == [list(range(60)), *survivors]
    assert list(dict.fromkeys(frame.one("stride").words for frame in shown)) == [
        "stride 1",
        "stride 3",
        "stride 15",
    ]


def test_counting_back_turns_the_hand_anticlockwise():
    film = diagrams.counting_back(5, [0, 4, 3, 2, 1, 0, 4])
    assert [pointed_at(frame) for frame in frames(film)] == [[0], [4], [3], [2], [1], [0], [4]]
    assert frames(film)[2].one("sum").words == "-2 % 5 == 3"
    assert pointed_at(midway(film, 1, 0.8)) == [4]  # and not by way of 1, 2 and 3


@pytest.mark.parametrize(
    ("sizes", "period", "finding"), [((3, 5), 15, "all 15"), ((4, 6), 12, "only 12 of the 24")]
)
def test_walk_puts_each_time_at_its_own_remainders(sizes, period, finding):
    film = diagrams.walk(sizes, [(t % sizes[0], t % sizes[1]) for t in range(30)])
    shown = frames(film)
    assert (len(shown), finding in film.description) == (period + 1, True)
    for time, frame in enumerate(shown):
        at = frame.all("ring")[0].at
        assert dist(at, frame.nearest("visit", at).at) < 1
        assert frame.nearest("visit", at).words == str(time % period)
        assert [int(frame.nearest(axis, at).words) for axis in ("row", "column")] == [
            time % n for n in sizes
        ]


def test_euclid_leaves_each_rectangle_to_scale_and_notes_its_strides():
    rectangles = [(15, 11, 1, 0), (4, 11, 1, 0), (4, 7, 1, -1), (4, 3, 1, -2), (1, 3, 3, -2)]
    shown = frames(diagrams.euclid(rectangles))
    unit = float(shown[0].one("rest").look["width"]) / 15
    for frame, (width, height, *_) in zip(shown, rectangles):
        sides = [float(frame.one("rest").look[side]) / unit for side in ("width", "height")]
        assert sides == pytest.approx([width, height], abs=0.01)
    assert shown[-1].texts("square") == ["11", "4", "4", "3"]
    assert [[part.words for part in row.inside[:2]] for row in shown[-1].all("side")[-2:]] == [
        ["3", "−2 strides"],
        ["1", "3 strides"],
    ]


def test_a_film_of_a_big_input_is_thinned_and_says_so():
    discs = cases.deal(cases.primes(200, at_least=1000))
    for film in (
        diagrams.falling(discs, [10**50 + 40 * n for n in range(99)]),
        diagrams.turning_ahead(discs, [0] * 200, 10**50),
        diagrams.sieve(discs, [[]] * 200, 10**6),
        diagrams.counting_back(10**9, list(range(99))),
    ):
        assert "Thinned" in film.steps[0].caption
        assert len(frames(film)) < 30


@pytest.mark.parametrize(
    "survivors",
    [
        [[t for t in range(60) if not bounces_at(TRIO[:n], t)] for n in (1, 2, 3)],
        [range(1, 60, 4), range(9, 60, 8), [25]],  # from a faulty function
    ],
)
def test_the_sieves_captions_agree_with_the_verdicts_beside_them(survivors):
    film, claims = diagrams.sieve(TRIO, survivors, 60), 0
    for frame, step in zip(frames(film), film.steps):
        verdicts = frame.texts("verdict")
        for disc, state in re.findall(
            r"[Dd]isc (\d) (?:is )?(?:still )?(open|shut)", step.caption
        ):
            assert verdicts[int(disc) - 1].endswith(state), step.caption
            claims += 1
        if "stay open" in step.caption:
            assert all(words.endswith("open") for words in verdicts[:-1])
        if "Every disc is open" in step.caption:
            assert all(words.endswith("open") for words in verdicts)
    assert claims > 5


def test_opening_shows_and_says_that_a_faulty_time_loses_an_earlier_disc():
    film = diagrams.opening(TRIO, [2, 3])
    last = frames(film)[2]
    assert pointed_at(last) == [position_on_arrival(disc, 3) for disc in TRIO]
    assert last.texts("verdict")[0] == "✗ at 1"
    assert film.steps[2].caption == "At 3, disc 1 is shut."


@pytest.mark.parametrize("depth", [1, 12, 13, 20, 100])
def test_turning_ahead_turns_as_far_as_it_says_however_far_that_is(depth):
    disc = Disc(depth, 11, 3)
    position = (3 + depth) % 11
    film = diagrams.turning_ahead((disc,), [position], press=0)
    last = frames(film)[-1]
    assert f"ahead by {depth}, from 3 round to {position}." in film.steps[-1].caption
    assert pointed_at(last) == [position]
    ring = last.one("ring").at
    in_view = [mark.words for mark in last.all("position") if mark.at[0] >= ring[0]]
    assert in_view == [str((position + time) % 11) for time in range(12)]
