import pytest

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
