"""What a finding holds, and the two small pictures that can show its evidence."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from slow_to_fast.drawing.colours import BLUE, GOLD, GREEN, ORANGE, PINK, SKY
from slow_to_fast.drawing.shapes import Diagram, group, rect, small_print, text
from slow_to_fast.waste.places import Place

# Where a cure is taught: the words for a notebook, and its file.
LESSON_1 = "lesson 1", "01_supply_stacks.ipynb"
LESSON_2 = "lesson 2", "02_timing_is_everything.ipynb"
LESSON_3 = "lesson 3", "03_dirac_dice.ipynb"
NOTEBOOK_4 = "notebook 4", "04_find_the_trick.ipynb"
NOTEBOOK_5 = "notebook 5", "05_more_ways_out.ipynb"


class Waste(NamedTuple):
    """One kind of waste, its cure, and the notebook and the heading that teach the cure."""

    heading: str
    cure: str
    example: str  # a few lines of Python
    notebook: tuple[str, str]
    section: str


class Finding(NamedTuple):
    """In its sentences, the reader's own code stands between backticks."""

    waste: Waste
    place: Place
    share: float  # of the recent work, from 0 to 1
    evidence: str
    picture: Diagram | None = None
    is_settled: bool = True  # if not, we watch on, since more of the run may tell otherwise


def bars(title: str, counts: Sequence[tuple[str, int]]) -> Diagram:
    """A labelled bar for each count."""
    scene, most = group(), max(count for _, count in counts)
    scene.add(small_print((10, 12), title, text_anchor="start"))
    for row, (label, count) in enumerate(counts):
        y, width = 36 + 22 * row, max(1, 330 * count / most)
        short_label = label if len(label) < 27 else f"{label[:25]}…"
        scene.add(text((190, y), short_label, 13, text_anchor="end"))
        scene.add(rect(200, y - 8, width, 16, fill=BLUE, role="bar"))
        scene.add(text((206 + width, y), f"{count:,}", 13, text_anchor="start"))
    return Diagram(30 + 22 * len(counts), scene)


def strip(title: str, values: Sequence[Hashable]) -> Diagram:
    """A row of tiles, one for each value. Equal values have the same colour."""
    values = values[:: 1 + len(values) // 300]  # a tile cannot be much narrower than 2 pixels
    scene, width = group(small_print((10, 12), title, text_anchor="start")), 620 / len(values)
    order = list(dict.fromkeys(values))
    for n, value in enumerate(values):
        colour = [SKY, ORANGE, BLUE, GOLD, GREEN, PINK][order.index(value) % 6]
        scene.add(rect(10 + n * width, 26, width - (width > 4), 22, fill=colour, role="round"))
    return Diagram(56, scene)
