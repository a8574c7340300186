import time
from functools import cache

import pytest

from slow_to_fast.growth import timing


def test_waiting_is_not_work():
    seconds = timing.timed(time.sleep, lambda: (0.1,), None).tried.seconds
    assert seconds < 0.05


@pytest.mark.parametrize("cost", [3e-5, 1e-3, 0.02])
def test_a_coarse_clock_still_gives_a_fair_reading(monkeypatch, cost):
    tick, now = 1 / 64, [0.007]  # as on Windows
    monkeypatch.setattr(timing, "clock_tick", lambda: tick)
    monkeypatch.setattr(timing, "processor_time", lambda: now[0] // tick * tick)
    seconds = timing.timed(lambda: now.append(now.pop() + cost), tuple, None).tried.seconds
    assert seconds == pytest.approx(cost, rel=0.3)


def test_every_call_starts_with_an_empty_cache():
    calls, worked = [], []
    remembering = cache(worked.append)
    timing.timed(remembering, lambda: calls.append(0) or (0,), None)
    assert len(worked) == len(calls) > 1
