import pytest

from aoc_helpers._lesson.budget import Budget
from slow_to_fast.errors import OverBudgetError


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
