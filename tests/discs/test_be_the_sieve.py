"""The explorer in which the reader chooses the hops, against trying every time."""

import pytest

from aoc_helpers import InputError
from aoc_helpers.discs.cases import EXAMPLE, TRIO, deal, full_size
from aoc_helpers.discs.explorers import be_the_sieve
from tests.controls import set_controls
from tests.discs.drawn import pointed_at
from tests.filmed import on_show


def positions(discs, time):
    return [(start + time + depth) % size for depth, size, start in discs]


def working(discs, limit):
    return [time for time in range(limit) if not any(positions(discs, time))]


@pytest.mark.parametrize(
    ("stride", "hops", "words"),
    [
        (15, 2, "No landing so far opens discs 1, 2 and 3 together."),
        (15, 3, "After 3 hops, time 53 opens discs 1, 2 and 3, and it is the first time"),
        (30, 5, "time 158 opens discs 1, 2 and 3, but you jumped over the first answer, 53."),
        (105, 10, "Every hop leaves disc 3 just where it was, so it will never open."),
    ],
)
def test_a_multiple_of_the_period_keeps_the_discs_but_may_miss_the_answer(stride, hops, words):
    explorer = be_the_sieve()
    set_controls(explorer, stride=stride, hops=hops)
    assert on_show(explorer).texts("time")[0] == "8"
    assert "keeps discs 1 and 2 open" in explorer.caption
    assert words in explorer.caption


@pytest.mark.parametrize(
    ("discs", "opened"), [(TRIO, 1), (TRIO, 2), (EXAMPLE, 1), (deal([4, 6, 10]), 2)]
)
def test_every_stride_draws_and_says_what_trying_each_time_finds(discs, opened):
    explorer, in_play = be_the_sieve(discs), discs[: opened + 1]
    start = working(discs[:opened], 200)[0]
    for stride in range(1, explorer.controls["stride"].max + 1):
        hops = 1 + stride % 10
        set_controls(explorer, opened=opened, stride=stride, hops=hops)
        shown, caption = on_show(explorer), explorer.caption
        times = [start + stride * hop for hop in range(hops + 1)]
        assert shown.texts("time") == list(map(str, times))
        table = [positions(in_play, time) for time in times]
        assert shown.texts("position") == [str(n) for row in zip(*table) for n in row]
        assert pointed_at(shown) == table[-1]
        assert ["open" in words for words in shown.texts("verdict")] == [
            n == 0 for n in table[-1]
        ]
        assert ("keeps" in caption) == (not any(any(row[:-1]) for row in table))

        answers = working(in_play, times[-1] + 1)
        first_x, second_x = (mark.at[0] for mark in shown.all("time")[:2])
        stars = [(star.at[0] - first_x) / (second_x - first_x) for star in shown.all("answer")]
        assert [round(start + stride * hop) for hop in stars] == answers
        landed = [time for time in times if time in answers]
        assert ("After" in caption) == bool(landed)
        assert not landed or f"time {landed[0]:,} opens" in caption
        assert ("first time that does" in caption) == bool(landed and landed[0] == answers[0])
        if "never open" in caption:
            assert all(row[-1] == table[0][-1] > 0 for row in table)


def test_discs_that_would_not_fit_are_refused():
    with pytest.raises(InputError, match="2 or 3 discs"):
        be_the_sieve(full_size())
