import os
import signal
import subprocess
import sys
from decimal import Decimal
from importlib.metadata import version

import pytest

from aoc_helpers import __version__, discs
from aoc_helpers._input.shipped_files import HOME, inputs, lessons
from aoc_helpers.discs import cases
from tests.sample_inputs import MESSY

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell and signals")


@pytest.fixture
def run(tmp_path):
    """Run the command from an empty folder, with a terminal that knows only ASCII."""
    environment = os.environ | {"PYTHONIOENCODING": "ascii", "LC_ALL": "C"}
    environment |= dict.fromkeys(["HOME", "USERPROFILE"], str(tmp_path / "home"))

    def command(*arguments, stdin=b""):
        done = subprocess.run(
            [sys.executable, "-m", "aoc_helpers", *arguments],
            input=stdin,
            capture_output=True,
            cwd=tmp_path,
            env=environment,
        )
        return done.returncode, done.stdout.decode().splitlines(), done.stderr.decode()

    return command


@pytest.mark.parametrize(
    ("name", "first", "second"),
    [("stacks", "CMZ", "MCD"), ("discs", 5, 85), ("dice", 739785, 444356092776315)],
)
def test_solve_recognises_each_puzzle(run, name, first, second):
    file = HOME / "inputs" / f"{name}_example.txt"
    expected = (0, [f"Part 1: {first}", f"Part 2: {second}"], "")
    assert run("solve", file) == run("solve", "-", stdin=file.read_bytes()) == expected


@pytest.mark.parametrize(
    ("file", "stdin", "message"),
    [
        ("missing.txt", b"", "missing.txt"),
        (".", b"", "aoc-notebooks: .:"),
        ("-", b"4 11", "line 1: "),
        ("-", "\ncafé".encode(), "line 2: "),
        ("-", b"PK\3\4\0\0", "binary"),
    ],
)
def test_errors_are_one_line_on_standard_error(run, file, stdin, message):
    status, output, error = run("solve", file, stdin=stdin)
    assert (status, output, len(error.splitlines())) == (1, [], 1)
    assert message in error


def test_a_doubt_goes_to_standard_error_beside_the_answers(run):
    status, output, error = run("solve", MESSY / "stacks-no-moves.txt")
    assert (status, output) == (0, ["Part 1: TBW", "Part 2: TBW"]) and "no moves" in error
    status, output, error = run("solve", MESSY / "discs-extra-disc-typed-in.txt")
    assert (status, output) == (1, ["Part 1: 2768"])
    assert "without it the answers are 38 and 2768" in error and "conflict" in error


def test_part_1_is_printed_when_only_part_2_has_no_answer(run):
    disc = b"Disc #1 has 11 positions; at time=0, it is at position 0."
    status, output, error = run("solve", "-", stdin=disc)
    assert (status, output) == (1, ["Part 1: 10"])
    assert "part 2's extra disc, discs 1 and 2 conflict" in error


def test_a_very_long_answer_prints_in_full(run):
    puzzle = cases.deal(cases.primes(1500, at_least=13))
    _, (first, _), _ = run("solve", "-", stdin=discs.to_text(puzzle).encode())
    assert len(first) > 4400
    assert Decimal(first.removeprefix("Part 1: ")) == discs.part1(puzzle)


def test_copy_fills_gaps_and_overwrites_nothing(run, tmp_path):
    name = os.fsdecode("leçons".encode())
    assert run("copy", name)[0] == 0
    (folder,) = tmp_path.iterdir()
    edited, deleted, *_ = (folder / lesson for lesson in lessons())
    edited.write_bytes(b"my work")
    deleted.unlink()
    counts, _, warning, *_ = run("copy", name)[1]
    assert f"1 file written, {len(lessons() + inputs()) - 1} kept" in counts
    assert "not whole notebooks: 01_supply_stacks.ipynb." in warning
    assert edited.read_bytes() == b"my work"
    assert deleted.read_bytes() == (HOME / lessons()[1]).read_bytes()


def test_solving_imports_no_plotting_library():
    code = "import sys, aoc_helpers.cli; print({'matplotlib', 'ipywidgets'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b"set()"


@pytest.mark.parametrize("before", [[], ["--no-browser"]])
def test_version_is_ours(run, before):
    assert __version__ == version("aoc-notebooks")
    assert run(*before, "--version") == (0, [f"aoc-notebooks {__version__}"], "")


def test_a_tilde_is_the_home_folder(run, tmp_path):
    assert run("copy", "~/lessons")[0] == 0
    assert [path.name for path in tmp_path.iterdir()] == ["home"]
    assert run("solve", "~/lessons/inputs/discs_example.txt")[1] == ["Part 1: 5", "Part 2: 85"]


@posix_only
def test_a_closed_input_gives_no_traceback():
    command = ["sh", "-c", '"$0" -m aoc_helpers solve - <&-', sys.executable]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 1)


@posix_only
@pytest.mark.parametrize("arguments", [["solve", "-"], ["copy", "here"], ["--help"]])
def test_a_reader_of_our_output_may_go_away(tmp_path, arguments):
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "aoc_helpers", *arguments]
    done = subprocess.run(
        command, cwd=tmp_path, input=b"4 8", stdout=writing, stderr=subprocess.PIPE
    )
    os.close(writing)
    assert done.stderr == b""


@posix_only
def test_ctrl_c_gives_no_traceback():
    with subprocess.Popen(
        [sys.executable, "-m", "aoc_helpers", "solve", "-"],
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as waiting:
        waiting.stdin.write(b"\n" * 1_000_000)  # more than a pipe holds, so it is reading
        waiting.send_signal(signal.SIGINT)
        assert (waiting.communicate(timeout=60)[1], waiting.returncode) == (b"", 130)
