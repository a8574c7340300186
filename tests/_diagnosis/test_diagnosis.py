import json
import random
import re
from importlib import import_module
from pathlib import Path
from string import ascii_uppercase

import pytest

from aoc_helpers._diagnosis import diagnosis, search
from aoc_helpers._diagnosis.switches import Mistake, as_blocks
from aoc_helpers.dice import mistakes as dice
from aoc_helpers.dice.solvers import practice_game
from aoc_helpers.discs import cases as discs_cases
from aoc_helpers.discs import mistakes as discs
from aoc_helpers.discs.parsing import Disc
from aoc_helpers.stacks import cases as stacks_cases
from aoc_helpers.stacks import mistakes as stacks
from aoc_helpers.stacks.solvers import history
from tests.wrong_programs import quick_reply

STACKS, DISCS = stacks_cases.full_size(), discs_cases.full_size()
BLAMED = "what you get from"
REPORTED = json.loads(Path(__file__).with_name("wrong_answers.json").read_bytes())
# For each wrong answer: words from the name of its mistake, and words from the advice.
WORDS = [
    ("still roll after player 1 has won", "loop"),
    ("32-bit integers, signed or not; together with", "after player 1 has won"),
    ("worked example", "file name"),
    ("where part 1 left the pawns", "copy()"),
    ("one roll a turn", "range(3)"),
    ("winner's score", "min(scores)"),
    ("> where >= is meant", ">= 1000"),
    ("start of 10 as 1", r"\d+"),
    ("bottom crates", "stack[-1]"),
    ("slides crates left", "split()"),
    ("the period, not the first time", "lcm()"),
    ("at the last disc", "time += 1"),
    ("last digit of a position", r"\d+"),
    ("not resetting the die after running the worked example", "starts at 94"),
    ("universes from the wrong turn", "n - 1 turns"),
    ("universes that have finished so far", "still playing"),
    ("a move of a whole stack leaves its top crate", "splice("),
]


def on_one_line(reply):
    return " ".join(reply.split())


@pytest.mark.parametrize(("report", "words"), list(zip(REPORTED, WORDS, strict=True)))
@pytest.mark.parametrize("names_part", [True, False])
def test_a_reported_bug_is_named_and_no_answer_is_given(report, words, names_part):
    module = import_module(f"aoc_helpers.{report['puzzle']}.mistakes")
    puzzle = module.RECORD.parse(report["input"])
    part = report["part"] if names_part else None
    reply = on_one_line(quick_reply(module, puzzle, part, report["printed"]))
    assert names_part or re.search(f"(?i)for (part {report['part']}|either)", reply)
    assert ("together with" in reply) == ("together with" in words[0])
    assert all(each in reply.partition(BLAMED)[2].lower() for each in words)
    assert module.RECORD.solve(puzzle, report["part"]) == report["right"]
    assert not any(str(module.RECORD.solve(puzzle, each)) in reply for each in (1, 2))


def test_a_right_answer_is_never_called_a_mistake():
    for module, puzzles in [
        (stacks, stacks_cases.small_puzzles()),
        (discs, discs_cases.small_coprime()),
        (dice, [(a, b) for a in range(1, 11) for b in range(1, 11)]),
    ]:
        for puzzle in puzzles:
            for part in (1, 2):
                right = module.RECORD.solve(puzzle, part)
                assert quick_reply(module, puzzle, part, right).startswith("That is right")


@pytest.mark.parametrize(
    ("module", "text", "answer"),
    [
        (stacks, "[A] [B]\n 1   2\n\nmove 0 from 1 to 2\nmove 1 from 2 to 2", "QJQJQ"),
        (stacks, "[A]\n 1", "QJQJQ"),
        (stacks, " 1   2\n\nmove 0 from 1 to 2", "QJQJQ"),
        (discs, "Disc #1 has 1 positions; at time=0, it is at position 0.", 987654),
        (discs, "Disc #9 has 1009 positions; at time=0, it is at position 0.", 98765432),
    ],
)
@pytest.mark.parametrize("part", [1, 2])
def test_every_pair_can_be_tried_on_an_odd_input(module, text, answer, part):
    assert "We tried pairs too" in quick_reply(module, module.RECORD.parse(text), part, answer)


def test_one_mistake_is_preferred_to_two_and_a_tie_is_admitted():
    reply = quick_reply(discs, DISCS, 1, discs.RECORD.part1(DISCS) + 1)
    assert "first second" in reply and "a second too late" in reply and "together" not in reply
    assert (
        re.search(r"Each of these \d fits", reply)
        and "chance" not in reply
        and "Tiny" not in reply
    )


@pytest.mark.parametrize("part", [1, None])
def test_a_pair_is_offered_as_a_possibility_before_it_is_named(part):
    turns = list(practice_game((7, 9)))
    reply = on_one_line(quick_reply(dice, (7, 9), part, max(turns[-1].scores) * len(turns)))
    heading, _, named = reply.partition("It could be what you get from:")
    assert "only a possibility" in heading and "is what you get" not in reply
    assert "winner's score; together with counting turns" in named


def test_trying_both_parts_raises_the_stated_doubt():
    def one_in(part):
        reply = on_one_line(quick_reply(discs, puzzle, part, discs.RECORD.part1(puzzle) + 1))
        return int(re.search(r"about 1 in (\d+)", reply)[1])

    puzzle = (Disc(1, 13, 5), Disc(2, 7, 1))
    assert one_in(None) < one_in(1)


BOTTOMS = "".join(stack[0] for stack in history(STACKS, flips=True)[-1])


@pytest.mark.parametrize("part", [1, None])
@pytest.mark.parametrize("middle", ["", "Q", f"Q{BOTTOMS[4]}"])
def test_a_word_one_letter_from_a_mistakes_result_is_a_near_match(part, middle):
    reply = on_one_line(quick_reply(stacks, STACKS, part, BOTTOMS[:4] + middle + BOTTOMS[5:]))
    assert "near match" in reply and "Reporting the bottom crates" in reply
    assert "is what you get" not in reply and "Tiny input 1" in reply


def test_two_letters_away_or_one_from_the_right_answer_is_no_near_match():
    assert "near match" not in quick_reply(stacks, STACKS, 1, f"QQ{BOTTOMS[2:]}")
    right = stacks.RECORD.part1(STACKS)
    assert "near match" not in quick_reply(stacks, STACKS, None, f"{right[:4]}Q{right[5:]}")


@pytest.mark.parametrize(
    ("answer", "has_brackets", "has_digits"),
    [
        ("[C] [M] [Z]", True, False),
        ("Part 1: [N][D][P]", True, False),
        ("[[[", True, False),
        ("C]Z", True, False),
        ("C2Z", False, True),
        ("123", False, True),
        ("67 77 90", False, True),
        ("[N, D, P]", False, False),
        ("Part 1: [NDP] (3 ms)", False, False),
    ],
)
def test_brackets_and_digits_in_a_word_are_explained(answer, has_brackets, has_digits):
    reply = on_one_line(quick_reply(stacks, stacks_cases.EXAMPLE, None, answer))
    assert ("has brackets in it" in reply, "has a digit in it" in reply) == (
        has_brackets,
        has_digits,
    )


def test_a_digit_that_is_on_a_crate_needs_no_explaining():
    puzzle = stacks.RECORD.parse("[7] [B]\n 1   2\n\nmove 1 from 1 to 2")
    assert "has a digit" not in stacks.why_wrong(puzzle, 1, "7B")


def test_pairs_that_share_a_mistake_name_it_once_and_no_line_breaks_inside_code():
    a, b, c, d, e = (Mistake(name, f"Look for {'start - 1, ' * 40}") for name in "abcde")
    items = [block.as_text() for block in as_blocks([(d, e), (b, a), (a, c), (a, d)])]
    assert items[:5] == [
        "- A; together with any one of these:",
        "    - B.",
        "    - C.",
        "    - D.",
        "- D; together with e.",
    ]
    assert "".join(items).count("start - 1") == 5 * 40


def test_a_match_on_a_short_answer_is_listed_but_doubted():
    reply = quick_reply(discs, discs_cases.EXAMPLE, 2, 86)
    assert reply.index("could be chance") < reply.index(BLAMED) < reply.index("Tiny input 1")


def test_a_lone_match_on_a_small_number_still_offers_the_tiny_inputs():
    rolls = 3 * len(list(practice_game((4, 8))))
    reply = quick_reply(dice, (4, 8), 1, rolls)
    assert "only the number of rolls" in reply and "chance" in reply and "Tiny input 1" in reply


def test_the_other_parts_answer_is_listed():
    reply = quick_reply(discs, DISCS, 2, discs.RECORD.part1(DISCS))
    assert "the answer to part 1, not part 2" in reply.partition(BLAMED)[2]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("module", "puzzle", "part"),
    [
        (stacks, STACKS, 1),
        (stacks, stacks_cases.EXAMPLE, 2),
        (discs, DISCS, 1),
        (discs, DISCS, 2),
        (discs, discs_cases.deal([7, 5, 13, 11], seed=3), 1),  # four digits
        (dice, (1, 8), 1),
        (dice, (1, 8), 2),
    ],
)
@pytest.mark.parametrize("names_part", [True, False])
def test_a_random_answer_is_seldom_blamed_on_a_bug(module, puzzle, part, names_part):
    right, rng = str(module.RECORD.solve(puzzle, part)), random.Random(30)
    if module is stacks:
        guesses = ["".join(rng.choices(ascii_uppercase, k=len(right))) for _ in range(150)]
    else:
        guesses = [rng.randrange(10 ** (len(right) - 1), 10 ** len(right)) for _ in range(150)]
    replies = [quick_reply(module, puzzle, part if names_part else None, g) for g in guesses]
    assert sum(BLAMED in reply for reply in replies) <= 5


@pytest.mark.parametrize(
    ("module", "puzzle", "answer"),
    [(stacks, STACKS, "QQQQQQQQJ"), (discs, DISCS, 123457), (dice, (7, 7), 123457)],
)
@pytest.mark.parametrize("part", [1, 2])
def test_an_unknown_mistake_gets_whole_tiny_inputs_with_answers_and_steps(
    module, puzzle, answer, part
):
    reply = quick_reply(module, puzzle, part, answer)
    tiny = re.findall(
        r"(?s)for which part \d is (\w+) ---\n\n(.*?)\nStep by step:\n  \S", reply
    )
    assert len(tiny) >= 2 and "None of the common mistakes" in reply
    for stated, text in tiny:
        assert str(module.RECORD.solve(module.RECORD.parse(text), part)) == stated
    assert str(module.RECORD.solve(puzzle, part)) not in reply


def test_the_steps_are_the_real_ones():
    assert "move 2 from 2 to 1 1: ABED 2: C 3: F" in on_one_line(
        quick_reply(stacks, STACKS, 1, "Q")
    )
    assert "move 2 from 2 to 1 1: ABDE 2: C 3: F" in on_one_line(
        quick_reply(stacks, STACKS, 2, "Q")
    )
    assert "disc 3 at time 66, at position (0 + 66) % 11 = 0" in quick_reply(
        discs, DISCS, 2, 123457
    )
    assert "turn 34: player 2 rolls 100+1+2" in quick_reply(dice, (7, 7), 1, 123457)


def test_clues():
    right = stacks.RECORD.part1(STACKS)
    reply = on_one_line(quick_reply(stacks, STACKS, 1, f"Q{right[1:4]}QQQ"))
    assert "Its length is 7, and the answer's is 9" in reply and "right place: 3." in reply
    press = discs.RECORD.part1(DISCS)
    reply = on_one_line(quick_reply(discs, DISCS, 1, press - 7 * 13 * 3 * 2))
    assert "too low" in reply and "bounces off disc 4" in reply
    reply = on_one_line(quick_reply(discs, DISCS, 1, press + 1000 * 440_895))
    assert "too high" in reply and "does get through" in reply
    assert "not negative" in on_one_line(quick_reply(discs, DISCS, 1, -123457))


def test_inputs_that_cannot_be_diagnosed_get_a_sentence(monkeypatch):
    assert "Part 2 has no answer" in discs.why_wrong((Disc(1, 11, 0),), 2, 5)
    assert "too large" in stacks.why_wrong(stacks_cases.deal(50_000, 9), 1, "Q")
    monkeypatch.setattr(search, "PATIENCE_SECONDS", -1)
    assert "too slow" in discs.why_wrong(DISCS, 1, 3)


@pytest.mark.parametrize(
    ("record", "puzzle", "answer", "reply"),
    [
        (
            discs.RECORD,
            discs_cases.EXAMPLE,
            "Part 1: 5",
            "That is right. Enter it exactly like this: 5",
        ),
        (discs.RECORD, discs_cases.EXAMPLE, 6, "That is wrong. It is too high."),
        (discs.RECORD, discs_cases.EXAMPLE, 4, "That is wrong. It is too low."),
        (
            stacks.RECORD,
            stacks_cases.EXAMPLE,
            "CM",
            "That is wrong. Its length is 2, and the answer's is 3."
            " Letters that are right and in the right place: 2.",
        ),
    ],
)
def test_a_puzzle_with_no_catalogue_gets_a_verdict_and_general_clues(
    record, puzzle, answer, reply
):
    assert on_one_line(diagnosis.Diagnosis(record).reply(puzzle, 1, answer)) == reply
