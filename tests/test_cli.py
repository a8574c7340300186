import os
import subprocess
import sys
from decimal import Decimal

import pytest

from aoc_helpers import discs
from aoc_helpers.discs import cases
from aoc_helpers.files import HOME, lessons


@pytest.fixture
def run(tmp_path):
    """Run the command from an empty folder, with a terminal that knows only ASCII."""
    environment = os.environ | {"PYTHONIOENCODING": "ascii", "LC_ALL": "C"}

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
    edited, deleted, _ = (folder / lesson for lesson in lessons())
    edited.write_bytes(b"my work")
    deleted.unlink()
    assert "1 files written, 8 kept" in run("copy", name)[1][0]
    assert edited.read_bytes() == b"my work"
    assert deleted.read_bytes() == (HOME / lessons()[1]).read_bytes()


def test_solving_imports_no_plotting_library():
    code = "import sys, aoc_helpers.cli; print({'matplotlib', 'ipywidgets'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b"set()"
