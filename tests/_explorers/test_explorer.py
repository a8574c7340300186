import io

import PIL.Image
import pytest

from aoc_helpers import InputError
from aoc_helpers._explorers.controls import slider
from aoc_helpers._explorers.explorer import Explorer, View, live_chart
from aoc_helpers.dice import explorers as dice_explorers
from aoc_helpers.discs import cases as discs_cases
from aoc_helpers.discs import explorers as discs_explorers
from aoc_helpers.discs.parsing import Disc
from aoc_helpers.stacks import cases as stacks_cases
from aoc_helpers.stacks import explorers as stacks_explorers
from aoc_helpers.stacks.parsing import Move, Puzzle
from tests.controls import press, set_controls, sweep


@pytest.mark.slow
@pytest.mark.parametrize(
    ("make", "puzzle", "words"),
    [
        (stacks_explorers.heights, Puzzle(("A",), ()), "the tops"),
        (stacks_explorers.heights, Puzzle(("", ""), (Move(0, 0, 1),)), "the tops"),
        (stacks_explorers.heights, stacks_cases.deal(2, 30, stacks=12), "the tops"),
        (stacks_explorers.heights, Puzzle(("",), ()), "the tops"),
        (stacks_explorers.heights, stacks_cases.deal(1000, 5, stacks=30), "Only the top 60"),
        (stacks_explorers.heights, stacks_cases.deal(2, 10_001), "Too many moves"),
        (discs_explorers.phases, (Disc(1, 10**99, 5), Disc(10**50, 7, 0)), "Released"),
        (discs_explorers.sculpture, (Disc(1, 1, 0),), "Released"),
        (discs_explorers.sculpture, (Disc(1, 10**99, 5), Disc(10**50, 7, 0)), "Released"),
        (discs_explorers.sculpture, discs_cases.deal(discs_cases.primes(200)), "Released"),
    ],
    ids=range(10),
)
def test_any_puzzle_is_drawn_or_clearly_refused(make, puzzle, words):
    explorer = make(puzzle)
    if make is discs_explorers.sculpture:
        press(explorer, "Jump to the answer")
    assert all(words in explorer.caption for _ in sweep(explorer))


def test_a_repainted_picture_leaves_nothing_behind():
    explorer = dice_explorers.growth((4, 8))

    def pixels():
        return PIL.Image.open(io.BytesIO(explorer.children[-1].value)).tobytes()

    first = pixels()
    opening = {name: control.value for name, control in explorer.controls.items()}
    set_controls(explorer, first=1, target=40, sides=2)  # this changes the axes too
    assert pixels() != first
    set_controls(explorer, **opening)
    assert pixels() == first


def test_an_error_in_a_callback_is_raised_and_shown():
    explorer = discs_explorers.sculpture(discs_cases.EXAMPLE, lambda discs: 1 // discs[0].start)
    with pytest.raises(ZeroDivisionError):
        set_controls(explorer, start1=0)
    assert explorer.caption.startswith("ZeroDivisionError")


def test_a_refusal_hides_the_chart_and_a_later_picture_is_whole():
    chart = live_chart(2)

    def draw(level):
        chart.ax.plot([0, level], color="black")
        chart.ax.set_ylim(0, level)
        if level == 2:
            raise InputError("Too high.")
        return View("Drawn.")

    explorer = Explorer("A line.", draw, {"level": slider("level", 1, 1, 2)}, chart=chart)
    image, first = explorer.children[-1], explorer.children[-1].value
    set_controls(explorer, level=2)
    assert (explorer.caption, image.value, image.layout.display) == ("Too high.", b"", "none")
    set_controls(explorer, level=1)
    assert (image.value, image.layout.display) == (first, None)
