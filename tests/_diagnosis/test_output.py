"""A program's whole output, with no part given: which answers it holds, and for which parts."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aoc_helpers import InputError
from aoc_helpers.dice import mistakes as dice
from aoc_helpers.dice.solvers import count_wins
from aoc_helpers.discs import cases as discs_cases
from aoc_helpers.discs import mistakes as discs
from aoc_helpers.discs.parsing import Disc
from aoc_helpers.stacks import cases as stacks_cases
from aoc_helpers.stacks import mistakes as stacks
from tests.wrong_programs import quick_reply

STARTS = (7, 9)
INPUTS = {stacks: stacks_cases.full_size(), discs: discs_cases.full_size(), dice: STARTS}
each_puzzle = pytest.mark.parametrize("module", INPUTS, ids=["stacks", "discs", "dice"])


def rights(module):
    return [module.RECORD.solve(INPUTS[module], part) for part in (1, 2)]


def ask(module, output, part=None):
    return quick_reply(module, INPUTS[module], part, output)


def said(module, output, part=None):
    return " ".join(ask(module, output, part).split())


def verdicts(reply):
    """Such as ["1 right", "2 wrong"]."""
    found = re.findall(r"(?ms)^Part (\d): .*?\bis\s(right|wrong|not an answer)", reply)
    return [" ".join(verdict) for verdict in found]


BOTH_PARTS = [
    "Part 1: {0}\nPart 2: {1}",
    "Part 2: {1}\nPart 1: {0}",
    "Part One: {0}\nPart Two: {1}",
    "PART 1 {0}\nPART 2 {1}",
    "p1={0} p2={1}",
    "Solution 1: {0}\nSolution 2: {1}",
    "Answer #1 = {0}\nAnswer #2 = {1}",
    "First star: {0}\nSecond star: {1}",
    "Silver: {0}\nGold: {1}",
    "day05_part1 -> {0}\nday05_part2 -> {1}",
    "Day 21a: {0}\nDay 21b: {1}",
    "1) {0}\n2) {1}",
    "A: {0}\nB: {1}",
    "{0} (part 1)\n{1} (part 2)",
    "{0}\n{1}",
    "{0}\r\n{1}\r\n",
    "({0!r}, {1!r})",
    "{{'part1': {0!r}, 'part2': {1!r}}}",
    "Answer: {0}\nAnswer: {1}",
    "{0}\nPart 2: {1}",
    "The answer to part 1 is {0}.\nThe answer to part 2 is {1}.",
    "--- Part 1 ---\nread 12 lines\n{0}\n--- Part 2 ---\nread 12 lines\n{1}",
    "Part 1: {0} (1.2 ms)\nPart 2: {1} (3s)\nTotal: 3.001s",
    "Part 1: {0}\nPart 1 took 3ms\nPart 2: {1}\nPart 2 took 2 seconds",
    "{0}\n0.0012\n{1}\n0.5312",
    "count: 993\n{0}\nsize: 12\n{1}",
    "main.js:12 Part 1: {0}\nmain.js:13 Part 2: {1}",
    "Part 1: {0}\n" + "thinking\n" * 10_000 + "Part 2: {1}",
    "Part 1: {0}\nscores: [1000, 745]\nPart 2: {1}\nstates: 16172",
    "$ python part2.py input.txt\nAdvent of Code 2021, day 21\n{0}\n{1}",
    "Compiling aoc v0.1.0 (/home/me/2021)\nFinished dev [unoptimized] target(s) in 0.52s\n"
    "Running `target/debug/day21`\n{0}\n{1}",
]


@each_puzzle
def test_both_answers_are_judged_however_they_are_printed(module):
    one, two = rights(module)
    wrong = two[::-1] if module is stacks else two + 1
    for form in BOTH_PARTS:
        assert verdicts(ask(module, form.format(one, two))) == ["1 right", "2 right"], form
        reply = ask(module, form.format(one, wrong))
        assert verdicts(reply) == ["1 right", "2 wrong"] and str(two) not in reply, form


@pytest.mark.parametrize("part", [None, 1, 2])
def test_a_right_part_1_does_not_hide_a_wrong_part_2(part):
    reply = ask(dice, "Part 1: 679329 Part 2: 353242407657025", part)
    assert verdicts(reply) == ["1 right", "2 wrong"] and "That is right" not in reply


def test_a_label_decides_unless_the_caller_names_the_part_of_a_lone_answer():
    _, two = rights(discs)
    assert "Giving the answer to part 2, not part 1" in said(discs, f"Part 1: {two}")
    assert said(discs, f"Part 1: {two}", part=2).startswith("That is right")
    with pytest.raises(InputError, match="part must be 1 or 2"):
        ask(discs, two, part=3)


@pytest.mark.parametrize(
    ("module", "part", "words"),
    [
        (stacks, 1, "Using the other part's crane"),
        (stacks, 2, "Using the other part's crane"),
        (discs, 1, "Never testing the last disc"),
        (discs, 2, "Giving the answer to part 2, not part 1"),
        (dice, 1, "Giving the answer to part 1, not part 2"),
        (dice, 2, "Giving the answer to part 2, not part 1"),
    ],
)
def test_a_bare_right_answer_says_what_went_wrong_if_the_other_part_was_meant(
    module, part, words
):
    right, other = rights(module)[part - 1], rights(module)[2 - part]
    reply = said(module, right)
    assert reply.startswith(
        f"Part {part}: {right} is right. It is not the answer to part {3 - part}."
    )
    assert words in reply and str(other) not in reply and "Tiny" not in reply


def test_an_answer_can_be_right_for_both_parts():
    puzzle = stacks.RECORD.parse("[A] [B]\n 1   2\n\nmove 1 from 1 to 2")
    assert stacks.why_wrong(puzzle, None, "A") == "A is right for both parts."


def test_the_same_word_twice_is_the_same_crane_twice():
    one, _ = rights(stacks)
    reply = ask(stacks, f"{one}\n{one}")
    assert verdicts(reply) == ["1 right"] and "other part's crane" in reply


def test_a_bare_wrong_answer_is_taken_for_the_part_that_explains_it():
    one, _ = rights(dice)
    reply = said(dice, one // 3)
    assert "We took it for part 1" in reply and "Counting turns" in reply
    reply = said(dice, min(count_wins(STARTS)))
    assert "We took it for part 2" in reply and "wrong player's count" in reply
    reply = said(stacks, "".join(stack[-1] for stack in INPUTS[stacks].stacks))
    assert "either" in reply and reply.count("tops from before the moves") == 1


def test_an_unexplained_answer_gets_clues_for_each_part_that_it_could_be_for():
    reply = said(dice, 123456789012345)
    assert "We took it for part 2" in reply and "for which part 2 is" in reply
    reply = said(discs, 123457)
    assert "For part 1: It is too" in reply and "For part 2: It is too" in reply
    assert not any(str(right) in reply for right in rights(discs))


def test_a_tiny_input_that_is_the_readers_own_is_not_offered_with_its_answer():
    tiny = next(iter(discs.CLUES.tiny_inputs(INPUTS[discs], 1)))
    reply = discs.why_wrong(tiny, 1, 987654321)
    assert "Tiny input 1" in reply and discs.RECORD.to_text(tiny) not in reply


@pytest.mark.parametrize(
    "form",
    [
        "({0}, {1})",
        "[{1} {0}]",
        "{0},{1}",
        "wins = [{0}, {1}]",
        "{0:,} {1:,}",
        "Part 2: [{1}, {0}]",
        "{{1: {0}, 2: {1}}}",
        "Player 1 wins in {0} universes, and player 2 in {1}",
    ],
)
def test_a_pair_of_counts_is_judged_by_the_larger(form):
    first, second = count_wins(STARTS)
    reply = ask(dice, form.format(first, second))
    assert verdicts(reply) == ["2 right"] and reply.endswith(f"this: {max(first, second)}")
    reply = ask(dice, f"{rights(dice)[0]}\n{form.format(27 * first, 27 * second)}")
    assert verdicts(reply) == ["1 right", "2 wrong"] and "one turn late" in reply


def test_a_tuple_may_be_given_as_it_is():
    assert verdicts(ask(dice, count_wins(STARTS))) == ["2 right"]
    assert verdicts(ask(stacks, tuple(rights(stacks)))) == ["1 right", "2 right"]


def test_two_short_answers_on_one_line_are_not_one_number_with_a_space_in_it():
    puzzle = (Disc(1, 13, 5), Disc(2, 7, 1))
    one, two = discs.RECORD.part1(puzzle), discs.RECORD.part2(puzzle)
    assert one < 100 <= two < 999
    assert verdicts(discs.why_wrong(puzzle, None, f"{one} {two}")) == ["1 right", "2 right"]
    assert verdicts(ask(dice, f"{rights(dice)[0]:,}".replace(",", " "))) == ["1 right"]


@each_puzzle
@pytest.mark.parametrize("form", ["Part 1: {}\nPart 2: {}\n", "{}\n{}\n"])
def test_the_worked_examples_answers_are_passed_over_if_others_follow(module, form):
    examples = [module.RECORD.solve(module.IMITATOR.example, part) for part in (1, 2)]
    reply = ask(module, form.format(*examples) + form.format(*rights(module)))
    assert verdicts(reply) == ["1 right", "2 right"]
    reply = ask(module, form.format(*examples))
    assert "is wrong" in reply and "Reading the worked example" in reply
    assert "together with" not in reply


def test_the_working_and_the_scores_are_not_answers():
    one, _ = rights(dice)
    assert verdicts(ask(dice, f"Part 1: 789 * 861 = {one}")) == ["1 right"]
    for scores in ("Score: 1004, rolls: 861", "P1: 1004 P2: 789"):
        reply = ask(dice, f"{scores}\n{one}")
        assert verdicts(reply) == ["1 right"] and "1004" not in reply
    assert f'expected {one}"' in said(dice, f"got {one + 1}, expected {one}")


@each_puzzle
@pytest.mark.parametrize(
    "placeholder",
    [
        *["???", "?", "None", "null", "nil", "NaN", "undefined", "TODO", "not implemented"],
        *[
            "N/A",
            "no solution",
            "<function part2 at 0x7f3a2c>",
            "[object Object]",
            "[I@1b6d3586",
        ],
    ],
)
def test_a_placeholder_is_called_one_and_no_bug_is_named(module, placeholder):
    reply = ask(module, placeholder)
    assert "is not an answer" in reply and "get from" not in reply and "wrong" not in reply
    reply = ask(module, f"Part 1: {rights(module)[0]}\nPart 2: {placeholder}")
    assert verdicts(reply) == ["1 right", "2 not an answer"] and "get from" not in reply


def test_a_zero_is_said_to_be_a_usual_stand_in_and_gets_no_pairs():
    reply = said(dice, "Part 2: 0")
    assert "Many programs print 0" in reply and "together with" not in reply


TOWER = (Disc(1, 13, 4), Disc(2, 17, 9), Disc(3, 19, 2))  # its answers are 1230 and 34822


def counting(end):
    return "".join(f"t={time}\n" for time in range(end - 40, end + 1))


@pytest.mark.parametrize(
    ("output", "expected"),
    [
        ("t=1230\nPart 1: 1231", ["1 wrong"]),
        ("t=1230\nPart 1:\n1231", ["1 wrong"]),
        ("Part 1\n1000\nfound 1230", ["1 right"]),
        ("Part 1: 0.25\nPart 2: 12 ms", []),
        ("1230\nPart 1: 3 ms\n34822\nPart 2: 41 ms", ["1 right", "2 right"]),
        ("Rounds in part 1: 1532\n1230", ["1 right"]),
        ("Part 1: 1230\nPart 1: 34822", ["1 right", "2 right"]),
        ("1230 (part 1)\n34822 (part 2)", ["1 right", "2 right"]),
        ("Answer: 5\nAnswer: 34822", ["2 right"]),
        ("34000\n34822", ["2 right"]),
        ("12\n30", []),
        ("1230\n[34000, 12]", ["1 right"]),
        ("Part 1 (2016):\n1230\nPart 2 (2016):\n34822", ["1 right", "2 right"]),
        ("1230\nPart 1: 1231", ["1 wrong"]),
        (counting(1240) + "Result: 1532", []),
        (counting(1230), ["1 right"]),
    ],
)
def test_a_plain_value_comes_first_and_then_a_right_one(output, expected):
    assert verdicts(quick_reply(discs, TOWER, None, output)) == expected


def test_a_right_answer_among_other_things_is_shown_in_its_line():
    reply = quick_reply(discs, TOWER, None, "press 1230\nt=1231 disc 1 open")
    assert reply == 'Part 1: 1230 is right.\nWe found it in the line "press 1230".'
    assert "at 1230 at last" in quick_reply(discs, TOWER, None, f"{'so ' * 50}at 1230 at last")


@pytest.mark.parametrize("output", ["Part 1: 1230 - 1 = 1229", "hit at 1230\n1229"])
def test_a_value_that_follows_a_right_one_is_pointed_out(output):
    reply = quick_reply(discs, TOWER, None, output)
    assert verdicts(reply) == ["1 right"] and "After it your program printed 1229" in reply


@pytest.mark.parametrize("output", [counting(1231), f"{counting(1230)}1231"])
def test_a_right_answer_is_not_picked_out_of_a_long_run(output):
    reply = quick_reply(discs, TOWER, None, output)
    assert "no verdict on 1231" in " ".join(reply.split()) and "1230" not in reply


def test_wrong_values_on_the_last_lines_get_their_bugs_named():
    reply = quick_reply(discs, TOWER, None, "read 3 discs\n1231\n34823\n0.02")
    assert reply.count("is wrong") == 2 and reply.count("a second too late") == 2


@pytest.mark.parametrize("output", ["tried 1231, then 1232, best 1233", "1231\n1232\n1233"])
def test_with_no_plain_answer_the_reply_asks(output):
    reply = " ".join(quick_reply(discs, TOWER, None, output).split())
    assert "no verdict on 1231, 1232 and 1233. Which number did you enter" in reply


def test_a_word_of_another_length_does_not_displace_a_right_answer():
    assert verdicts(ask(stacks, f"Part 1: RUNNING\nTops: {rights(stacks)[0]}")) == ["1 right"]


def test_a_word_is_not_joined_across_lines_and_its_first_letter_is_not_judged():
    reply = said(stacks, "Part 1: " + "\n".join(rights(stacks)[0]))
    assert "no verdict" in reply and not verdicts(reply)


@pytest.mark.parametrize("part", [1, 2])
def test_the_tiny_inputs_are_for_the_part_whose_answer_is_nearly_right(part):
    nearly = "Q" + rights(stacks)[part - 1][1:]
    for output in (nearly, f"Part {3 - part}: QJQJQJQJQ\nPart {part}: {nearly}"):
        assert f"Run your program for part {part} on" in said(stacks, output)


CRASHES = {
    "IndexError: pop from empty list": (
        'Traceback (most recent call last):\n  File "day5.py", line 31, in part2\n'
        '    print("Part 2:", go(STACKS, 21))\nIndexError: pop from empty list'
    ),
    "KeyError: 10": "-----\nKeyError    Traceback (most recent call last)\nCell In[3], line 2\n"
    "----> 2 go(7)\nKeyError: 10",
    "ArrayIndexOutOfBoundsException: Index 9": (
        'Exception in thread "main" java.lang.ArrayIndexOutOfBoundsException: Index 9 out of'
        " bounds for length 9\n\tat Day5.part2(Day5.java:41)"
    ),
    "attempt to add with overflow": (
        "thread 'main' panicked at src/main.rs:14:9:\nattempt to add with overflow\n"
        "note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace"
    ),
    "index out of range [-1]": (
        "panic: runtime error: index out of range [-1]\n\ngoroutine 1 [running]:\n"
        "main.part2()\n\t/home/me/main.go:52 +0x1d\nexit status 2"
    ),
    "TypeError: Cannot read": (
        "/home/me/day5.js:18\n  STACKS[9].push(x)\n     ^\n\nTypeError: Cannot read properties"
        " of undefined\n    at part2 (/home/me/day5.js:18:9)\n\nNode.js v20.11.0"
    ),
    "Segmentation fault": "Segmentation fault (core dumped)",
}


@each_puzzle
@pytest.mark.parametrize("error", CRASHES)
def test_a_crash_is_called_one_and_an_answer_beside_it_is_still_judged(module, error):
    crash, answer = CRASHES[error], f"Part 1: {rights(module)[0]}"
    reply = said(module, crash)
    assert reply.startswith("Your program stopped with an error") and error in reply
    for output in (answer + "\n" + crash, crash + "\n" + answer):
        reply = ask(module, output, part=2)
        assert verdicts(reply) == ["1 right"] and "stopped with an error" in reply


def test_a_part_with_no_answer_does_not_stop_the_other_from_being_judged():
    puzzle = (Disc(1, 11, 0),)
    assert discs.why_wrong(puzzle, None, "10").startswith("Part 1: 10 is right")
    assert "Part 2 has no answer" in discs.why_wrong(puzzle, None, "Part 1: 10 Part 2: 5")


PIECES = [
    *["Part 1", "p2", "Answer", "1)", "2)", "Player 1", "Error", "None", "?", "ms", "s"],
    *["0", "-1", "12", "345", "1e9", "2.5", "739785", "444356092776315", "CMZ", "C", "é", "²"],
    *" \n,.:=[](){}",
]


@pytest.mark.slow
@each_puzzle
@settings(max_examples=300, deadline=None)
@given(
    pieces=st.lists(st.sampled_from(PIECES), max_size=12), part=st.sampled_from([None, 1, 2])
)
def test_any_output_gets_a_reply_that_gives_no_answer_away(module, pieces, part):
    reply = ask(module, "".join(pieces), part)
    assert reply and not any(str(right) in reply for right in rights(module))
