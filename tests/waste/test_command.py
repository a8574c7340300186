"""`why-slow` runs a script as `python` would, and always ends with a report."""

import os
import signal
import subprocess
import sys

import pytest

from aoc_helpers._input.shipped_files import HOME
from tests.waste.reports import on_one_line, write

# With -S, nothing that is installed can be imported.
COMMAND = [sys.executable, "-S", "-m", "slow_to_fast.cli"]
ENVIRONMENT = os.environ | {"PYTHONPATH": str(HOME), "PYTHONUTF8": "1"}
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="it needs signals or a pty")


@pytest.fixture
def why_slow(tmp_path):
    def run(source, *options, arguments=(), given=""):
        write(tmp_path, source)
        call = [*COMMAND, *options, "script.py", *arguments]
        done = subprocess.run(
            call, cwd=tmp_path, env=ENVIRONMENT, input=given, capture_output=True, text=True
        )
        assert (done.returncode, done.stderr) == (0, "")
        return on_one_line(done.stdout)

    return run


def test_a_script_has_its_modules_files_arguments_and_input(why_slow, tmp_path):
    write(tmp_path, "def total(n):\n    return sum(k for k in range(n))", "helper.py")
    write(tmp_path, "1234", "input.txt")
    source = """
        import pathlib, sys, __main__
        from helper import total
        if __name__ == "__main__":
            size = int(pathlib.Path(__file__).with_name("input.txt").read_text())
            print(sys.argv, input(), total(size), __main__.size, open("input.txt").read())
    """
    report = why_slow(source, arguments=["--seconds", "x"], given="typed\n")
    assert report.startswith("['script.py', '--seconds', 'x'] typed 760761 1234 1234 After")
    assert "finished by itself" in report and "1,234 line 2 of helper.py: return" in report


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("import sys\nsys.stdout.buffer.write(b'x')\nsys.exit(0)", "finished by itself"),
        ("import sys\nsys.stdout.close()", "finished by itself"),
        ("import sys\nsys.exit('no input')", 'chose to exit on line 2, with "no input"'),
        ("x = 0\nprint(1 / x)", "crashed on line 2, with ZeroDivisionError"),
        ("def main():\n    pass", "never got past its set-up"),
        ("x = list(range(10**10))", "asked for 10,000,000,000 items at once on line 1"),
        ("def f(n):\n    return n and f(n - 1)\nf(990)", "finished by itself"),
    ],
    ids=range(7),
)
def test_it_says_how_the_script_ended(why_slow, source, words):
    assert words in why_slow(source)


@pytest.mark.parametrize(
    "body",
    [
        "while True:\n    try:\n        x = hash(str(1))\n    except:\n        pass",
        "import time\ntime.sleep(600)" if sys.platform != "win32" else "while 1: pass",
    ],
    ids=["catches everything", "sleeps"],
)
def test_the_clock_stops_it_and_says_what_was_never_reached(why_slow, body):
    report = why_slow(f"{body}\nfor n in range(9):\n    print(n)", "--seconds", "1")
    assert "The clock cut us short" in report and "did not recognise" in report
    assert "only its set-up" in report


def test_a_stop_at_the_foot_of_a_loop_still_has_its_line(why_slow):
    """The timer mostly fires as the loop jumps back, and that jump is on no line."""
    source = "for n in range(10**12):\n    if n & 1:\n        if n & 2:\n            n = 2"
    assert "of 1,000,000,000,000, on line 1" in why_slow(source, "--seconds", "0.5")


@pytest.mark.slow
def test_other_processes_are_ended_and_named_as_unseen(why_slow):
    source = """
        import multiprocessing, time
        if __name__ == "__main__":
            worker = multiprocessing.Process(target=time.sleep, args=(600,))
            worker.start()
            while True:
                time.sleep(0.01)
    """
    assert "other processes, and we could not see" in why_slow(source, "--seconds", "3")


@pytest.mark.parametrize(
    ("source", "words"), [(None, "could not be opened"), ("x = (", "line 1)")]
)
def test_a_script_that_cannot_be_run_gets_a_sentence(tmp_path, source, words):
    script = write(tmp_path, source) if source else tmp_path / "missing.py"
    done = subprocess.run([*COMMAND, script], env=ENVIRONMENT, capture_output=True, text=True)
    assert done.returncode == 1 and words in done.stderr and "Traceback" not in done.stderr


@posix_only
def test_a_terminal_shows_progress_and_ctrl_c_gives_the_report(tmp_path):
    source = "while True:\n    try:\n        x = hash(str(1))\n    except:\n        pass"
    screen, terminal = os.openpty()
    call = [*COMMAND, "--seconds", "600", write(tmp_path, source)]
    with subprocess.Popen(
        call, env=ENVIRONMENT, stdout=subprocess.PIPE, stderr=terminal
    ) as run:
        shown = b""
        while shown.count(b" steps") < 3:
            shown += os.read(screen, 1000)
        run.send_signal(signal.SIGINT)
        report = run.stdout.read().decode()
    os.close(screen), os.close(terminal)
    assert run.returncode == 0 and "You stopped `script.py`" in on_one_line(report)
