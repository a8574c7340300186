import re
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from aoc_helpers._running.time_limit import TimeIsUp, run_within

with_signals = pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="no alarm signal")


def spin():
    while True:
        pass


def catching(kind):
    def job():
        while True:
            with suppress(kind):
                spin()

    return job


def bare_except():
    while True:
        try:
            spin()
        except:  # noqa: E722
            continue


def giving_up():
    with suppress(BaseException):
        spin()
    return "half an answer"


def on_another_thread(*arguments):
    with ThreadPoolExecutor() as pool:
        return pool.submit(run_within, *arguments).result()


each_alarm = pytest.mark.parametrize("run", [run_within, on_another_thread])


@each_alarm
@pytest.mark.parametrize(
    "job", [spin, catching(Exception), catching(BaseException), bare_except, giving_up]
)
def test_an_endless_loop_is_stopped_whatever_it_catches(run, job):
    tracer = sys.gettrace()
    with pytest.raises(TimeIsUp):
        run(0.05, job)
    assert sys.gettrace() is tracer
    assert sys.exception() is None


@each_alarm
def test_a_job_that_ends_gives_its_result_or_its_error(run):
    assert run(60, lambda: "done") == "done"
    with pytest.raises(KeyError):
        run(60, lambda: {}["missing"])


@with_signals
@pytest.mark.parametrize(
    "job", [lambda: time.sleep(600), lambda: re.match("(a+)+b", "a" * 99), lambda: 7**10**9]
)
def test_a_wait_inside_python_itself_is_stopped(job):
    with pytest.raises(TimeIsUp):
        run_within(0.05, job)


@with_signals
def test_the_alarm_is_left_as_it_was_found():
    handler = signal.getsignal(signal.SIGALRM)
    with pytest.raises(TimeIsUp):
        run_within(0.05, spin)
    assert signal.getsignal(signal.SIGALRM) is handler
    assert signal.getitimer(signal.ITIMER_REAL) == (0, 0)


def test_a_process_that_ignores_sigint_is_stopped_too():
    program = """
import signal
from aoc_helpers._running import attempt
from aoc_helpers.dice import checks
signal.signal(signal.SIGINT, signal.SIG_IGN)
attempt.PATIENCE_SECONDS = 0.1
def endless(starts):
    while True: pass
checks.part1(endless)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=120)
    assert b"no answer after 0.1 seconds" in done.stderr
