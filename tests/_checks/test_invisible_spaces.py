from importlib import import_module

import pytest

from aoc_helpers import stacks
from aoc_helpers.stacks import checks
from tests.sample_inputs import SOLVERS
from tests.verdicts import failure


def report_on(check, function):
    return " ".join(failure(check, function).split())


def needs_padding(text):
    *rows, labels = text.split("\n\n")[0].split("\n")
    for row in rows:
        row[4 * len(labels.split()) - 3]
    return stacks.parse(text)


def needs_trimming(text):
    return None if " \n" in text else stacks.parse(text)


@pytest.mark.parametrize(
    ("parser", "words"),
    [
        (needs_padding, "if its trimmed trailing spaces are put back."),
        (needs_trimming, "if the spaces at the ends of its lines are trimmed."),
    ],
)
def test_a_parser_that_trips_on_trailing_spaces_is_told_so(parser, words):
    assert words in report_on(checks.parse, parser)


@pytest.mark.parametrize("name", SOLVERS)
def test_a_parser_that_trips_on_the_final_newline_is_told_so(name):
    check, parse = import_module(f"aoc_helpers.{name}.checks").parse, SOLVERS[name].parse
    assert "if a newline is added at the end." in report_on(
        check, lambda text: parse(text[:-1])
    )
    report = report_on(check, lambda text: text.split("\n")[-1][0] and parse(text))
    assert "if the newline at its end is removed." in report


def test_any_other_fault_is_not_blamed_on_spaces():
    assert "invisible" not in failure(checks.parse, lambda text: stacks.parse(text).stacks)
