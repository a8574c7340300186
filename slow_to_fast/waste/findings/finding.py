"""What a finding holds, and the two small pictures that can show its evidence."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from slow_to_fast.drawing.colours import BLUE, GOLD, GREEN, ORANGE, PINK, SKY
from slow_to_fast.drawing.shapes import Diagram, group, line, rect, small_print, text
from slow_to_fast.waste.source import Statement

LEFT, WIDTH = 10, 620


class Waste(NamedTuple):
    """One kind of waste, and where its cure is taught."""

    heading: str
    cure: str
    taught_in: str
    address: str


class Finding(NamedTuple):
    """In its sentences, the reader's own code stands between backticks."""

    waste: Waste
    statement: Statement
    share: float  # of all the work that we watched, from 0 to 1
    evidence: str
    question: str
    picture: Diagram
    is_enough: bool = True  # if not, we watch on, since a deeper cause may be behind it


def bars(title: str, counts: Sequence[tuple[str, int]]) -> Diagram:
    """A labelled bar for each count."""
    scene, most = group(), max(count for _, count in counts)
    scene.add(small_print((LEFT, 12), title, text_anchor="start"))
    for row, (label, count) in enumerate(counts):
        y, width = 36 + 22 * row, max(1, 330 * count / most)
        short_label = label if len(label) < 27 else f"{label[:25]}…"
        scene.add(text((190, y), short_label, 13, text_anchor="end"))
        scene.add(rect(200, y - 8, width, 16, fill=BLUE, role="bar"))
        scene.add(text((206 + width, y), f"{count:,}", 13, text_anchor="start"))
    return Diagram(30 + 22 * len(counts), scene)


def strip(colours: Sequence[str], label: str, spans: Sequence[tuple[str, int]] = ()) -> Diagram:
    """A row of tiles, one for each round. Each of `spans` names that many of them, in order."""
    scene, width = group(), WIDTH / len(colours)
    # A long row is sampled, since a tile cannot be narrower than a pixel or two.
    every = 1 + len(colours) // 300
    gap = 1 if width > 4 else 0
    for n in range(0, len(colours), every):
        size = width * min(every, len(colours) - n) - gap
        scene.add(rect(LEFT + n * width, 26, size, 22, fill=colours[n], role="round"))
    scene.add(small_print((LEFT, 12), label, text_anchor="start"))
    start = float(LEFT)
    for name, count in spans:
        end = start + count * width
        scene.add(line((start + 1, 54), (max(start + 2, end - 2), 54), stroke_width=2))
        if end - start > 6 * len(name):
            scene.add(small_print(((start + end) / 2, 66), name))
        start = end
    return Diagram(78 if spans else 56, scene)


def coloured(values: Sequence[Hashable]) -> list[str]:
    """A colour for each value, so that equal values look alike."""
    palette = [BLUE, GOLD, GREEN, PINK, SKY, ORANGE]
    number = {value: n for n, value in enumerate(dict.fromkeys(values))}
    return [palette[number[value] % 6] for value in values]
