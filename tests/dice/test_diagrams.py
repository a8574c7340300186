"""Each film's frames, against the solver's states."""

import re
from collections import Counter
from itertools import product

import pytest

from aoc_helpers import InputError, dice
from aoc_helpers.dice import diagrams, solvers
from slow_to_fast.drawing.colours import BLUE, ORANGE
from tests.dice.drawn import board
from tests.filmed import frames, midway

OUTCOMES = list(product((1, 2, 3), repeat=3))


def move(pawn, steps):
    return (landing := solvers.advance(pawn[0], steps)), pawn[1] + landing


def toy_tree(totals, turns=6):
    tree = [[(4, 0)]]
    for _ in range(turns):
        tree.append([move(pawn, total) for pawn in tree[-1] for total in totals])
    return tree


@pytest.mark.parametrize("starts", [(4, 8), (10, 1)])
def test_practice_shows_the_pawns_and_scores_after_each_turn_that_it_names(starts):
    film, turns, played = diagrams.practice(starts), list(solvers.practice_game(starts)), 0
    first, *middle, last = frames(film)
    assert board(first) == (starts, (0, 0))
    for frame, step in zip(middle, film.steps[1:]):
        thinned = re.search(r"thinned: turns \d+ to (\d+)", step.caption)
        played = int(thinned[1]) if thinned else played + 1
        assert board(frame) == turns[played - 1][2:]
    assert last.one("roll").words.endswith(f"= {dice.part1(starts)}")


def test_splitting_has_a_dot_of_the_winners_colour_for_every_universe():
    shown = frames(diagrams.splitting((4, 8), 2, move))
    for frame, census in zip(shown[3:], solvers.censuses((4, 8), 2)[1:], strict=True):
        dots = Counter(
            dot.look["fill"]
            for fan in frame.all("fan")
            if fan.look["transform"] != "scale(0.0)"
            for dot in fan.all("universe")
        )
        assert (dots[BLUE], dots[ORANGE]) == census[1:3]
        assert [int(words.split()[-1]) for words in frame.texts("tally")] == list(census[:3])


def test_calls_keep_each_pawn_and_count_in_its_players_colour():
    pawns = [((4, 0), (8, 0)), ((8, 0), (1, 1)), ((1, 1), (4, 4))]
    last = frames(diagrams.calls(pawns, [(183, 156), (26, 27), (0, 1)]))[-1]

    def reading_order(role):
        marks = sorted(last.all(role), key=lambda mark: mark.at[::-1])
        return [(mark.words, mark.inside[0].look["fill"]) for mark in marks]

    colours = [BLUE, ORANGE, ORANGE, BLUE, BLUE, ORANGE]
    words = [f"square {square}, score {score}" for pair in pawns for square, score in pair]
    assert reading_order("pawn") == list(zip(words, colours))
    assert reading_order("wins") == list(zip(["183", "156", "26", "27", "0", "1"], colours))


def test_heaps_drop_each_outcome_on_its_total():
    last = frames(diagrams.heaps(OUTCOMES, list(map(sum, OUTCOMES))))[-1]
    total_at = {total.at[0]: int(total.words) for total in last.all("total")}
    assert len({tile.at for tile in last.all("outcome")}) == 27
    assert all(
        total_at[t.at[0]] == sum(map(int, t.words.split("+"))) for t in last.all("outcome")
    )
    assert [int(words.split()[0]) for words in last.texts("ways")] == [1, 3, 6, 7, 6, 3, 1]


def columns(frame):
    """For each turn, its (pawn, count) pairs."""
    found = {}
    for node in frame.all("node"):
        pawn = tuple(map(int, node.one("state").words.split(",")))
        found.setdefault(node.at[0], []).append((pawn, int(node.one("count").words)))
    return [found[x] for x in sorted(found)]


@pytest.mark.parametrize("totals", [(3, 8), (3, 9), (4, 9), (3, 5, 8)])
def test_folding_never_loses_a_universe_and_ends_with_one_box_a_state(totals):
    tree = toy_tree(totals)
    for frame in (shown := frames(diagrams.folding(tree))):
        for boxes, level in zip(columns(frame), tree):
            assert Counter(pawn for pawn, count in boxes for _ in range(count)) == Counter(
                level
            )
        assert [int(words.split()[0]) for words in frame.texts("boxes")] == list(
            map(len, columns(frame))
        )
    sizes = [len(boxes) for boxes in columns(shown[-1])]
    assert len(sizes) >= 3
    assert sizes == [len(set(level)) for level in tree[: len(sizes)]]


def test_folding_asks_for_a_total_if_it_is_given_none():
    with pytest.raises(InputError, match="Give at least one total"):
        diagrams.folding(toy_tree([], turns=6))


def test_folding_leaves_exactly_the_edges_of_the_moves():
    tree = toy_tree((3, 8))
    film = diagrams.folding(tree)
    shown = frames(film)
    last = shown[-1]

    def box(x, y):
        node = last.nearest("node", (float(x), float(y)))
        assert node.at[1] == pytest.approx(float(y), abs=0.1)
        return tuple(map(int, node.one("state").words.split(",")))

    edges = {
        (box(e.look["x1"], e.look["y1"]), box(e.look["x2"], e.look["y2"]))
        for e in last.all("edge")
    }
    assert edges == {
        (pawn, move(pawn, total)) for level in tree[:-1] for pawn in level for total in (3, 8)
    }
    twins = [
        [n.at[1] for n in frame.all("node") if n.words.startswith("8, 20")]
        for frame in (shown[5], midway(film, 6))
    ]
    assert 0 < abs(twins[1][0] - twins[1][1]) < abs(twins[0][0] - twins[0][1])  # they travel


def test_flowing_puts_each_count_at_its_square_and_score():
    counts = [Counter(level) for level in toy_tree(list(map(sum, OUTCOMES)), turns=2)]
    for frame, expected in zip(frames(diagrams.flowing(counts, 21)), counts, strict=True):
        assert expected == {
            tuple(int(frame.nearest(axis, cell.at).words) for axis in ("square", "score")): int(
                cell.words
            )
            for cell in frame.all("count")
        }


def test_meeting_multiplies_the_rows_that_line_up():
    first, second = solvers.count_alone((4, 8), 21)
    last = frames(diagrams.meeting(first[::-1], second[::-1]))[-1]
    finishing, playing, won = (
        {m.at[1]: int(m.words.replace(",", "")) for m in last.all(role)}
        for role in ("finishing", "playing", "product")
    )
    assert won == {y: finishing[y] * playing[y] for y in won}
    assert sum(won.values()) == dice.count_wins((4, 8))[0]
    assert last.one("total").words.endswith(f"{sum(won.values()):,}")


@pytest.mark.parametrize(("every", "fits"), [(20, True), (10, False)])
def test_repeating_lays_the_first_block_over_the_later_ones(every, fits):
    points = [turn.positions[turn.player] for turn in solvers.practice_game((4, 8))][
        : 3 * every
    ]
    film = diagrams.repeating(points, every)
    frame = frames(film)[2]
    assert [
        (float(bar.look["height"]) / 14, bar.look["fill"]) for bar in frame.all("bar")
    ] == list(zip(points, [BLUE, ORANGE] * 30))
    bars, tracing = (
        [bar.at for bar in frame.all("bar")[every : 2 * every]],
        [bar.at for bar in frame.all("tracing")],
    )
    assert (
        (bars == tracing)
        == fits
        == ("fits exactly" in film.steps[2].caption)
        == ("points repeat" in film.description)
    )


def test_a_film_of_a_big_game_is_thinned_and_says_so():
    first, second = solvers.count_alone((4, 8), 100)
    for film in (
        diagrams.splitting((4, 8), 21, move),
        diagrams.folding(toy_tree(range(3, 10), turns=4)),
        diagrams.flowing([{(4, 0): 1}, {(7, 70): 10**40}], 100),
        diagrams.meeting(first[::-1], second[::-1]),
    ):
        assert any("Thinned" in step.caption for step in film.steps)


@pytest.mark.parametrize(
    ("count", "words"),
    [(3947, "3947"), (19_947, "20k"), (999_600, "1.0M"), (3_947_000, "3.9M"), (10**20, "1e20")],
)
def test_a_count_in_a_small_cell_is_exact_or_else_rounded_to_the_nearest(count, words):
    assert frames(diagrams.flowing([{(4, 0): count}], 21))[0].texts("count") == [words]


def test_flowing_owns_up_to_the_turns_and_the_scores_that_it_leaves_out():
    counts = [{(4, turn): 1} for turn in range(15)]
    assert "Thinned" not in diagrams.flowing(counts[:12], 21).steps[0].caption
    assert "first 11 of 14 turns" in diagrams.flowing(counts, 21).steps[0].caption
    off_the_grid = diagrams.flowing([{(4, 0): 1}, {(7, 30): 27}], 40)
    assert "27 universes are still playing" in off_the_grid.steps[1].caption
