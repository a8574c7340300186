"""The replies of the page "Why is my program slow?". None of this needs a browser."""

import json
import tempfile
from importlib import import_module

import pytest
from bs4 import BeautifulSoup

from tools.website.live import watching
from tools.website.live.headway import Headway, comparison
from tools.website.live.script_io import MOST_PRINTED_BYTES
from tools.website.sources import EXAMPLES

pytestmark = pytest.mark.slow

ENDLESS = "n = 0\nwhile True:\n    n += 1\n"
LESSON_OF_EXAMPLE = {
    "breeding_fish": "04_find_the_trick.html#keep-counts",
    "climbing_stairs": "03_dirac_dice.html#equal-states-have-equal-futures",
    "endless_shuffle": "04_find_the_trick.html#skip-whole-periods",
    "first_repeat": "04_find_the_trick.html#choose-the-container",
}


@pytest.fixture(autouse=True)
def short_runs_in_a_private_folder(monkeypatch, tmp_path):
    """The scripts here make files beside their own folder, and never further away."""
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(import_module("slow_to_fast.waste.why_slow"), "SCRIPT_STEPS", 500_000)
    monkeypatch.setattr(watching, "SCRIPT_SECONDS", 600)


def watch(script, text="7 9\n", earlier="", tell=lambda progress: False):
    reply = json.loads(watching.watch(script, text, earlier, tell))
    return reply | {"page": BeautifulSoup(reply["html"], "html.parser")}


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.stem)
def test_each_example_has_a_finding_that_links_to_its_cure(example):
    script, text = (f.read_text("utf-8") for f in (example, example.with_suffix(".txt")))
    page = watch(script, text)["page"]
    assert page.a["href"] == LESSON_OF_EXAMPLE[example.stem]
    rows = page.select(".aoc-script .aoc-line")
    assert [row.text[9:] for row in rows] == script.splitlines()
    assert 0 < len(page("mark")) < len(rows)


def test_the_costly_line_is_marked_with_its_share():
    script = "seen = []\nfor n in range(3000):\n    if n not in seen:\n        seen.append(n)\n"
    share, number, *code = watch(script)["page"].mark.text.split()
    assert int(share.removesuffix("%")) > 90 and number == "3"
    assert " ".join(code) == "if n not in seen:"


@pytest.mark.parametrize(
    "reading",
    [
        "input()",
        "sys.stdin.buffer.read().decode()",
        "open(0).read()",
        "open('/dev/stdin').read()",
        "open('day7').read()",
        "open('../inputs/2021/07.txt', 'rb').read().decode()",
        "(pathlib.Path(__file__).parent / 'data' / 'seven').read_text()",
        "os.read(os.open('mine', os.O_RDONLY), 99).decode()",
        "os.path.exists('7.in') and pathlib.Path('8.txt').is_file() and open('7.in').read()",
        "''.join(fileinput.FileInput())",
        "open(sys.argv[1]).read()",
        "open(sys.argv[1] if len(sys.argv) > 1 else 'x').read()",
        "' '.join(numpy.loadtxt('day7.txt', dtype=str))",
    ],
)
@pytest.mark.filterwarnings("ignore::ResourceWarning")  # such scripts do not close their files
def test_the_input_is_served_however_it_is_read(reading, tmp_path):
    script = f"import fileinput, numpy, os, pathlib, sys\nprint(({reading}).strip())"
    assert watch(script)["printed"] == "7 9\n"
    assert watch(script, "8 1\n")["printed"] == "8 1\n"
    assert not list(tmp_path.iterdir())


def test_a_scripts_own_files_and_optional_arguments_are_left_alone():
    script = """
import os, pathlib, sys
print(os.path.exists("cache.pickle"), sys.argv[1:])
pathlib.Path("out.txt").write_text("mine")
print(pathlib.Path("out.txt").read_text())
"""
    assert watch(script)["printed"] == "False []\nmine\n"


@pytest.mark.parametrize(
    ("script", "words", "suggests_home"),
    [
        (" \n", "Paste your program first", False),
        ("x = 1\ndef f(:", "line 2", False),
        ("x = []\nx[1]", "crashed on line 2, with IndexError", False),
        ("from not_here.graphs import bfs", 'needs the module "not_here"', True),
        ("def f():\n    f()\nf()", "less room for recursion", True),
        ("try:\n    import not_here\nexcept ImportError:\n    pass", "finished by", False),
    ],
)
def test_a_fault_gets_a_plain_sentence(script, words, suggests_home):
    reply = watch(script)
    assert words in reply["page"].text and "Traceback" not in reply["html"]
    assert reply.get("suggestsHome", False) == suggests_home


def test_an_early_crash_is_not_buried_under_costly_lines():
    page = watch("print(int(input()))", text="")["page"]
    crash, hint = (paragraph.text for paragraph in page("p"))
    assert "EOFError" in crash and "your input is empty" in hint and not page.mark


@pytest.mark.parametrize(
    ("script", "packages"),
    [
        ("import os, numpy as np", ["numpy"]),
        ("def f():\n    from numpy.linalg import solve", ["numpy"]),
        ("# import numpy\nprint('import numpy')", []),
        ("import numpy as", []),
    ],
)
def test_numpy_is_asked_for_only_if_it_is_imported(script, packages):
    assert json.loads(watching.packages_for(script)) == packages


def test_the_script_and_what_it_prints_stay_text():
    reply = watch("print('<img src=x>')\nraise ValueError('<img src=x>')")
    assert reply["printed"] == "<img src=x>\n"
    assert reply["page"].text.count("<img src=x>") >= 3 and not reply["page"].img


def test_only_the_end_of_a_long_output_is_kept():
    printed = watch("for n in range(5000):\n    print(n)")["printed"]
    assert printed.startswith("…") and printed.endswith("\n4999\n")
    assert len(printed) == 1 + MOST_PRINTED_BYTES


def test_stop_gives_a_report_and_the_next_version_is_compared_with_it():
    def stop_once_it_is_in_the_loop(progress):
        return json.loads(progress)["words"].endswith(("on line 2", "on line 3"))

    stopped = watch(ENDLESS, tell=stop_once_it_is_in_the_loop)
    assert "You stopped program.py" in stopped["page"].text
    assert "headway" not in watch("1 / 0", earlier=stopped["headway"])
    words = watch("print(1)", earlier=stopped["headway"])["page"].p.text
    assert words.startswith("This version finished in")
    assert "The last one was stopped" in words and "of “while True:”" in words


@pytest.mark.parametrize(
    ("loops", "words"),
    [
        ([("for day", 250), ("for fish", 1)], "25 times as far: to round 250 of “for day”"),
        ([("for day", 10), ("for fish", 150)], "1.5 times as far: to round 150 of “for fish”"),
        ([("for day", 10), ("for fish", 101)], "about as far"),
        ([("for day", 5)], "less far"),
        ([("for week", 250)], "This version was stopped after 2.0 s, in round 250 of"),
        ([], "This version was stopped after 2.0 s and 77 steps."),
    ],
)
def test_rounds_are_compared_only_within_the_same_loop(loops, words):
    before = Headway(False, 4.0, 99, [("for day", 10), ("for fish", 100)])
    assert words in comparison(before, Headway(False, 2.0, 77, loops))
