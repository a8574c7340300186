"""What a check says about a function."""

import io
import re
from contextlib import redirect_stdout
from functools import partial

import pytest


def passes(check, function):
    with redirect_stdout(io.StringIO()) as printed:
        check(function)
    verdict = printed.getvalue()
    assert re.fullmatch(r"✓ Agrees with .* on all \d+ cases\.\n", verdict), verdict
    return True


def note(check, function):
    """What a check adds after passing a function that goes wrong on an odd case."""
    with redirect_stdout(io.StringIO()) as printed:
        check(function)
    assert printed.getvalue().startswith("✓")
    return " ".join(printed.getvalue().partition("Note: ")[2].split())


def insisting(check):
    return partial(check, insist=True)


def failure(check, function):
    with pytest.raises(AssertionError) as failed:
        check(function)
    return str(failed.value)


def pasted_case(report):
    """The arguments that pasting a failure's code into a cell would give."""
    names = {}
    exec(report.split("cell:\n")[1].split("\nexpected: ")[0], names)
    return tuple(value for name, value in names.items() if name.startswith("failing_"))


def calls(check, right):
    """Every case that a check tries."""
    seen = []
    assert passes(check, lambda *case: seen.append(case) or right(*case))
    return seen


def assert_failures_can_be_pasted(check, right):
    cases = calls(check := insisting(check), right)
    for bad in [*cases[:: len(cases) // 8], cases[-1]]:
        report = failure(check, lambda *case, bad=bad: "?" if case == bad else right(*case))
        assert pasted_case(report) == bad
