import re
import signal
import subprocess
import sys
import time
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from aoc_helpers.dice import checks
from slow_to_fast.running import limits
from slow_to_fast.running.limits import LimitError, run_within

with_signals = pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="no timer signal")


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


each_timer = pytest.mark.parametrize("run", [run_within, on_another_thread])


@each_timer
@pytest.mark.parametrize(
    "job", [spin, catching(Exception), catching(BaseException), bare_except, giving_up]
)
def test_an_endless_loop_is_stopped_whatever_it_catches(run, job):
    tracer = sys.gettrace()
    with pytest.raises(LimitError):
        run(0.05, job)
    assert sys.gettrace() is tracer
    assert sys.exception() is None


@each_timer
def test_a_job_that_ends_gives_its_result_or_its_error(run):
    assert run(60, lambda: "done") == "done"
    with pytest.raises(KeyError):
        run(60, lambda: {}["missing"])


@with_signals
@pytest.mark.parametrize("job", [lambda: re.match("(a+)+b", "a" * 99), lambda: 7**10**9])
def test_long_work_inside_python_itself_is_stopped(job):
    with pytest.raises(LimitError):
        run_within(0.05, job)


@with_signals
def test_the_timer_is_left_as_it_was_found():
    handler = signal.getsignal(signal.SIGALRM)
    with pytest.raises(LimitError):
        run_within(0.05, spin)
    assert signal.getsignal(signal.SIGALRM) is handler
    assert signal.getitimer(signal.ITIMER_REAL) == (0, 0)


@each_timer
def test_waiting_does_not_count(run):
    assert run(0.1, lambda: time.sleep(0.6) or "rested") == "rested"


def test_the_little_that_waiting_costs_never_adds_up(monkeypatch):
    monkeypatch.setattr(limits, "processor_time", lambda: time.monotonic() / 50)
    monkeypatch.setattr(limits, "shared_processor_time", lambda: limits.processor_time)
    assert run_within(0.001, lambda: time.sleep(0.3) or "rested") == "rested"


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the whole process is timed")
def test_another_threads_work_does_not_count():
    with ThreadPoolExecutor() as pool:
        resting = pool.submit(run_within, 0.1, lambda: [time.sleep(0.1) for _ in range(6)])
        while not resting.done():
            pass
        assert len(resting.result()) == 6


@each_timer
def test_an_inner_limit_holds_inside_an_outer_one(run):
    def outer():
        with pytest.raises(LimitError, match="inner was stopped"):
            run_within(0.05, spin, "inner")
        return "carried on"

    assert run(60, outer) == "carried on"


@each_timer
def test_an_outer_limit_holds_however_an_inner_job_behaves(run):
    def outer():
        while True:
            with suppress(BaseException):
                run_within(60, spin, "inner")

    with pytest.raises(LimitError, match="outer was stopped"):
        run(0.05, outer, "outer")


@each_timer
def test_a_list_that_keeps_growing_is_stopped_and_freed(run, monkeypatch):
    class Hoard(list):
        pass

    def hoarding():
        watched.append(weakref.ref(hoard := Hoard()))
        while True:
            hoard.append(b"x" * 100_000 + bytes([sum(range(10_000)) % 256]))

    monkeypatch.setattr(limits, "MOST_BYTES", 50_000_000)
    watched = []
    with pytest.raises(LimitError, match="of memory") as stopped:
        run(5, hoarding)
    assert "in hoarding" in str(stopped.value) and watched[0]() is None


@pytest.mark.parametrize("ending", [LimitError, MemoryError])
def test_an_outer_limit_is_not_charged_for_what_a_stopped_function_left(monkeypatch, ending):
    used = [0]  # as in a browser, which never gives memory back
    monkeypatch.setattr(limits, "memory_in_use", lambda: used[0])

    def hoard():
        used[0] = 2 * limits.MOST_BYTES
        if ending is MemoryError:
            raise MemoryError
        spin()

    def carry_on():
        with pytest.raises(ending):
            run_within(5, hoard)
        time.sleep(0.3)  # long enough for the outer limit to look
        return "finished"

    assert run_within(5, carry_on) == "finished"


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak as Linux gives it")
@pytest.mark.parametrize("line", ["fish = fish + fish", "fish += fish"])
@pytest.mark.parametrize("start", [1, 3, 7])
def test_a_list_that_doubles_is_stopped_near_a_gigabyte(line, start):
    program = f"""
from aoc_helpers.dice import checks
def doubling(starts):
    fish = [0] * {start}
    while True:
        {line}
try:
    checks.part1(doubling)
except AssertionError as failure:
    # Not getrusage, whose peak is inherited from the process that started this one.
    print(failure, open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""
    report = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert "1 GB of memory" in report and int(report.split()[-1]) < 1_600_000


def test_a_process_that_ignores_sigint_is_stopped_too():
    program = """
import signal
from slow_to_fast.running import attempt
from aoc_helpers.dice import checks
signal.signal(signal.SIGINT, signal.SIG_IGN)
attempt.PATIENCE_SECONDS = 0.1
def endless(starts):
    while True: pass
checks.part1(endless)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=120)
    assert b"stopped after 0.1 seconds" in done.stderr


def test_a_check_says_in_words_that_the_memory_ran_out():
    with pytest.raises(AssertionError, match="no answer; it ran out of memory"):
        checks.part1(lambda starts: [0] * 2**59)
