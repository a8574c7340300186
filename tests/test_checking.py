import pytest

from aoc_helpers import checking
from aoc_helpers.budget import Budget, OverBudgetError
from aoc_helpers.checking import Check, CheckError


def double(number):
    return 2 * number


check = Check(double, [(1000,), (2,), (30,)])


def test_a_right_function_gets_one_line(capsys):
    check(lambda number: number + number)
    assert capsys.readouterr().out == "✓ Agrees with the reference on all 3 cases.\n"


def test_a_wrong_function_is_shown_its_smallest_failure():
    with pytest.raises(CheckError, match=r"number = 30\s+expected: 60\s+actual: +900$"):
        check(lambda number: number * number)


def test_a_crash_is_shown_with_its_case():
    with pytest.raises(CheckError, match=r"(?s)number = 2.*ZeroDivisionError"):
        check(lambda number: number / 0)


def test_an_endless_loop_is_stopped(monkeypatch):
    def endless(number):
        while True:
            number += 0

    monkeypatch.setattr(checking, "PATIENCE_SECONDS", 0.05)
    with pytest.raises(CheckError, match="no answer after"):
        check(endless)


def test_a_budget_raises_alone_and_prints_in_a_with_block(capsys):
    with pytest.raises(OverBudgetError):
        Budget(5).spend(6)
    with Budget(5) as budget:
        budget.spend(5)
        print("within")
        budget.spend()
        print("beyond")
    expected = "within\nStopped: this needs more than its budget of 5 steps.\n"
    assert capsys.readouterr().out == expected


def test_a_budget_hides_no_other_error():
    with pytest.raises(KeyError), Budget():
        raise KeyError
