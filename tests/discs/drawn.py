"""Reading the discs back out of a picture."""

from math import atan2, pi, tau

import numpy as np

from tests.drawn import colour, labels, points, tick_labels, tiles


def wheels(ax):
    """Each wheel's name, size, position by its slot, written number, verdict and colour."""
    text, found = labels(ax), []
    strokes = ax.collections[0]
    for stroke, ink in zip(strokes.get_segments(), strokes.get_colors(), strict=True):
        if len(stroke) > 2:  # a rim, which the marks of its other positions follow
            x = min({x for x, _ in text}, key=lambda x: abs(x - stroke[:, 0].mean()))
            across, up = np.mean([stroke[0], stroke[-1]], axis=0) - (x, 0)
            found.append({"x": x, "size": 1, "turn": (pi / 2 - atan2(up, across)) / tau})
            found[-1]["colour"] = colour(ink)
        else:
            found[-1]["size"] += 1
    return [
        {
            "name": text[wheel["x"], -1.5],
            "size": wheel["size"],
            "slot": round(wheel["turn"] * wheel["size"], 6) % wheel["size"],
            "number": int(text[wheel["x"], 0]),
            "verdict": text[wheel["x"], -2.05],
            "colour": wheel["colour"],
        }
        for wheel in found
    ]


def assert_phases_show(ax, discs, press, reached):
    """Every cell's number and colour, and the capsule's path, by the axis's own times."""
    tick, time = next(iter(tick_labels(ax.xaxis).items()))
    first = int(time.replace(",", "")) - tick
    seconds = range(round(ax.get_xlim()[1]))
    positions = {
        (t, row): (disc.start + first + t) % disc.size
        for row, disc in enumerate(discs, 1)
        for t in seconds
    }
    assert labels(ax) == {at: str(position) for at, position in positions.items()}
    assert tiles(ax).keys() == {at for at, position in positions.items() if position == 0}
    assert list(tick_labels(ax.yaxis).values())[1:] == [f"disc {d.depth}" for d in discs]
    assert points(ax.lines[0]) == [(press - first + n, n) for n in range(reached + 1)]


def in_front(frame):
    """The number that each plate has turned to the front, top plate first."""
    plates = sorted(frame.all("disc"), key=lambda plate: plate.at[1])
    fronts = [
        [n for n in p.all("number") if abs(n.at[0] - p.at[0]) < 1 < n.at[1] - p.at[1]]
        for p in plates
    ]
    return [int(number.words) for (number,) in fronts]


def pointed_at(frame):
    return [
        int(dial.nearest("number", dial.one("hand").at).words) for dial in frame.all("dial")
    ]
