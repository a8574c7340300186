import pytest

from aoc_helpers._running import guard
from aoc_helpers.notebook import stop_after


@stop_after(seconds=60)
def double(number):
    return 2 * number


def test_a_guarded_function_works_as_before():
    assert (double(number=4), double.__name__) == (8, "double")


def test_an_endless_loop_is_stopped_even_if_it_calls_a_more_patient_guard():
    @stop_after(seconds=0.1)
    def endless():
        while double(1):
            pass

    with pytest.raises(
        TimeoutError,
        match=r"(?s)endless was stopped after 0.1 seconds.*in endless:.*never ends",
    ):
        endless()


def test_it_works_with_no_brackets(monkeypatch):
    monkeypatch.setattr(guard, "PATIENCE_SECONDS", 0.1)

    @stop_after
    def halve(number):
        while number % 2:
            pass
        return number // 2

    assert halve(8) == 4
    with pytest.raises(TimeoutError, match="halve was stopped"):
        halve(7)


def test_a_short_limit_holds_inside_a_patient_one():
    @stop_after(seconds=0.1)
    def endless():
        while True:
            pass

    with pytest.raises(TimeoutError, match=r"^endless was stopped after 0\.1 seconds"):
        stop_after(seconds=60)(lambda: endless())()


def test_a_guarded_recursion_can_go_deep():
    @stop_after(seconds=60)
    def depth(calls):
        return calls and 1 + depth(calls - 1)

    assert depth(400) == 400
