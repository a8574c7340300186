from itertools import count

import pytest

from aoc_helpers import InputError, dice, discs
from aoc_helpers.discs.parsing import Disc
from aoc_helpers.notebook import Budget, Lesson
from tests.kernel import running_kernel, text_of


def test_an_answer_is_labelled_with_the_input_that_was_last_read(mine, capsys):
    lesson = Lesson(dice)
    ours = dice.parse(lesson.input_text())
    mine.mkdir()
    (mine / "dice.txt").write_bytes(b"4 8")
    Lesson(dice).print_answer("Starts", tuple, ours)  # the set-up alone reads nothing
    lesson.print_answer("Wins", dice.count_wins, dice.parse(lesson.input_text()), target=2)
    assert capsys.readouterr().out.splitlines() == [
        f"Starts, on our input: {ours}",
        "Wins, on your input: (183, 156)",
    ]


def test_a_method_is_not_called_on_an_input_that_it_does_not_suit(mine, capsys):
    tower = (Disc(1, 4, 0), Disc(2, 5, 0), Disc(3, 6, 1))
    for puzzle in (tower, tower[:2]):
        Lesson(discs).print_answer("Part 1", discs.part1, puzzle, unless=discs.shared_factor)
    declined, answered = capsys.readouterr().out.splitlines()
    assert declined.endswith("because the sizes of discs 1 and 3 share the factor 2.")
    assert answered == "Part 1: 3"


def test_a_slow_method_gives_a_sentence_but_a_bug_still_raises(mine, capsys, impatient):
    lesson = Lesson(dice)
    lesson.print_answer("Part 1", lambda _: any(n < 0 for n in count()), None)
    lesson.print_answer("Part 2", lambda steps, budget: budget.spend(steps), 9, Budget(8))
    timed, counted = capsys.readouterr().out.splitlines()
    assert "stopped after 0.3 seconds" in timed and "budget of 8 steps" in counted
    with pytest.raises(ZeroDivisionError):
        lesson.print_answer("Part 1", lambda zero: 1 / zero, 0)


@pytest.mark.parametrize(
    ("my_input", "words"),
    [("absent.txt", "there is no file"), ((4, 8), "Give the name of a file")],
)
def test_the_set_up_says_what_is_wrong_with_my_input_and_goes_on(mine, capsys, my_input, words):
    lesson = Lesson(dice, my_input)
    assert words in capsys.readouterr().out
    assert lesson.input_text() == Lesson(dice).input_text()


@pytest.mark.parametrize("seconds", ["60", 0, -1])
def test_a_limit_that_makes_no_sense_is_refused(seconds):
    with pytest.raises(InputError, match="above 0"):
        Lesson(seconds_per_cell=seconds)


@pytest.mark.parametrize("comes_first", [False, True])
def test_changing_folder_does_not_lose_the_readers_input(mine, tmp_path_factory, comes_first):
    mine.mkdir()
    (mine / "dice.txt").write_bytes(b"4 8")
    (mine / "other.txt").write_bytes(b"5 6")
    steps = [
        "from aoc_helpers import dice\nfrom aoc_helpers.notebook import Lesson",
        f"import os\nos.chdir({str(tmp_path_factory.mktemp('elsewhere'))!r})",
    ]
    with running_kernel() as kernel:
        kernel.run("\n".join(reversed(steps) if comes_first else steps))
        for my_input, starts in ((None, "(4, 8)"), ("inputs/mine/other.txt", "(5, 6)")):
            code = f"print(dice.parse(Lesson(dice, {my_input!r}).input_text()))"
            assert text_of(kernel.run(code)) == f"{starts}\n"
