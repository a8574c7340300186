import subprocess
import sys
import time
from functools import cache

import pytest

from slow_to_fast import stop_after
from slow_to_fast.errors import ArgumentError
from tests.running.test_limits import with_signals


@stop_after(seconds=60)
def double(number):
    return 2 * number


def test_a_guarded_function_works_as_before():
    assert (double(number=4), double.__name__) == (8, "double")


def test_an_endless_loop_is_stopped_even_if_it_calls_a_more_patient_guard():
    @stop_after(seconds=0.1)
    def endless():
        while double(1):
            pass

    with pytest.raises(
        TimeoutError,
        match=r"(?s)endless was stopped after 0.1 seconds.*in endless:.*never ends",
    ):
        endless()


def test_it_works_with_no_brackets(monkeypatch):
    monkeypatch.setattr("slow_to_fast.running.stop_after.PATIENCE_SECONDS", 0.1)

    @stop_after
    def halve(number):
        while number % 2:
            pass
        return number // 2

    assert halve(8) == 4
    with pytest.raises(TimeoutError, match="halve was stopped"):
        halve(7)


def test_a_short_limit_holds_inside_a_patient_one():
    @stop_after(seconds=0.1)
    def endless():
        while True:
            pass

    with pytest.raises(TimeoutError, match=r"^endless was stopped after 0\.1 seconds"):
        stop_after(seconds=60)(lambda: endless())()


@with_signals
def test_a_long_wait_is_stopped_too_since_the_reader_asked_for_a_limit():
    assert stop_after(0.5)(lambda: time.sleep(0.6) or "rested")() == "rested"
    with pytest.raises(TimeoutError, match=r"(?s)after waiting .* sleep\(\)"):
        stop_after(0.05)(time.sleep)(600)


RECURSIONS = {
    "function": "{}\ndef down(): {} down()",
    "under a cache": "@cache\n{}\ndef down(): {} down()",
    "method": "class Well:\n {}\n def down(self): {} self.down()\ndown = Well().down",
    "inner": "def make():\n {}\n def down(): {} down()\n return down\ndown = make()",
}


@pytest.mark.parametrize("kind", RECURSIONS)
def test_a_guarded_function_recurses_as_deep_as_any_other(kind):
    def deepest(decorator):
        names = {"stop_after": stop_after, "cache": cache, "calls": []}
        exec(RECURSIONS[kind].format(decorator, "calls.append(1);"), names)
        before = names["down"]
        with pytest.raises(RecursionError):
            names["down"]()
        assert names["down"] is before
        return len(names["calls"])

    limit = sys.getrecursionlimit()
    assert deepest("@stop_after(60)") > deepest("") - 10  # the limit itself takes a few calls
    assert sys.getrecursionlimit() == limit


@pytest.mark.slow
def test_a_loop_that_is_very_deep_in_a_recursion_is_stopped():
    program = """
import sys
from slow_to_fast import stop_after
sys.setrecursionlimit(10**6)
@stop_after(1)
def down(calls):
    if calls:
        down(calls - 1)
    while True: pass
down(900_000)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=120)
    assert b"down was stopped after 1 second" in done.stderr


def yields():
    yield


async def awaits():
    pass


@pytest.mark.parametrize("function", [yields, awaits])
def test_a_function_whose_code_runs_only_later_is_refused(function):
    for decorate in (stop_after, stop_after(seconds=1)):
        with pytest.raises(ArgumentError, match=f"cannot guard `{function.__name__}`"):
            decorate(function)
