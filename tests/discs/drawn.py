"""Reading the discs back out of a picture."""

from tests.drawn import labels, points, tick_labels, tiles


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
