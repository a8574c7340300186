"""The explorer that follows one place back, against crates that are really moved."""

from itertools import product

import pytest

from aoc_helpers import InputError, stacks
from aoc_helpers.stacks.cases import EXAMPLE, deal, full_size
from aoc_helpers.stacks.diagrams.scenery import LIT
from aoc_helpers.stacks.explorers import follow_back
from aoc_helpers.stacks.parsing import Move, Puzzle
from slow_to_fast.wording import plural
from tests.controls import set_controls, sweep
from tests.filmed import on_show
from tests.stacks.drawn import filled, state


def numbered_history(puzzle, scale, flips):
    """Every state of the multiplied puzzle, in which each crate is (its letter, its number)."""
    piles = [
        [
            (letter, (n, level, copy))
            for level, letter in enumerate(stack)
            for copy in range(scale)
        ]
        for n, stack in enumerate(puzzle.stacks)
    ]
    states = [[list(pile) for pile in piles]]
    for amount, source, target in puzzle.moves:
        if source != target:
            load = [piles[source].pop() for _ in range(amount * scale)]
            piles[target] += load if flips else load[::-1]
        states.append([list(pile) for pile in piles])
    return states


@pytest.mark.parametrize(("scale", "flips"), list(product([1, 10], [True, False])))
@pytest.mark.parametrize(
    "puzzle",
    [EXAMPLE, deal(2, 5, 4, seed=3), Puzzle(("ABC", "D"), (Move(2, 0, 0), Move(0, 0, 1)))],
)
def test_every_final_place_is_followed_along_its_crates_own_path(puzzle, scale, flips):
    explorer, states = follow_back(puzzle), numbered_history(puzzle, scale, flips)
    for stack, pile in enumerate(states[-1], 1):
        for depth, crate in enumerate(reversed(pile)):
            set_controls(explorer, scale=scale, flips=flips, stack=stack, depth=depth)
            shown = on_show(explorer)
            assert list(zip(shown.texts("stack"), shown.texts("depth"))) == [
                (f"stack {n}", f"depth {each[::-1].index(crate)}")
                for piles in states
                for n, each in enumerate(piles, 1)
                if crate in each
            ]
            assert {filled(yard, LIT) for yard in shown.all("yard")} == {crate[0]}
            assert f"its letter is {crate[0]}." in explorer.caption
    assert list(map(state, shown.all("yard"))) == stacks.history(puzzle, flips)


def test_the_crates_moved_soar_while_the_path_takes_as_many_steps():
    explorer, lengths = follow_back(), []
    set_controls(explorer, depth=1)
    for scale in explorer.controls["scale"].options.values():
        set_controls(explorer, scale=scale)
        shown = on_show(explorer)
        assert shown.texts("tally") == [f"{7 * scale:,}", "4"]
        assert shown.texts("load") == [plural(n * scale, "crate") for n in (1, 3, 2, 1)]
        assert "its letter is N." in explorer.caption  # the depth grows with the blocks
        lengths.append([float(bar.look["width"]) for bar in shown.all("bar")])
    moved, steps = zip(*lengths)
    assert list(moved) == sorted(set(moved)) and len(set(steps)) == 1
    assert "4 steps, where the crane moves 7,000,000 crates" in explorer.caption


def test_the_first_picture_explains_its_reversed_load_and_its_colours():
    explorer = follow_back()
    assert explorer.caption.endswith(
        "At step 3 it is inside a load of 3 that the crane reversed, so depth 0 goes back to"
        " depth 2."
    )
    for flips in (True, False):
        set_controls(explorer, flips=flips)
        shown = on_show(explorer)
        assert ("reversed" in explorer.caption) == flips
        for swatch in shown.all("swatch"):
            assert any(filled(yard, swatch.look["fill"]) for yard in shown.all("yard"))
        assert len(shown.all("swatch")) == 2


def test_the_depth_never_leaves_the_chosen_stack():
    explorer = follow_back()
    set_controls(explorer, scale=10**6, depth=3_999_999)
    for now in sweep(explorer):
        assert explorer.controls["depth"].max == [1, 1, 4][now["stack"] - 1] * now["scale"] - 1
        assert "its letter is" in explorer.caption


def test_an_empty_stack_and_a_large_puzzle_are_explained():
    explorer = follow_back(Puzzle(("AB", ""), (Move(2, 0, 1),)))
    set_controls(explorer, stack=1)
    assert explorer.caption.startswith("Stack 1 ends empty")
    with pytest.raises(InputError, match="small puzzle"):
        follow_back(full_size())
