from decimal import Decimal

import numpy as np
import pytest

from aoc_helpers.dice.mistakes import why_wrong
from aoc_helpers.discs import mistakes as discs
from aoc_helpers.discs.cases import EXAMPLE as DISCS
from aoc_helpers.stacks import mistakes as stacks
from aoc_helpers.stacks.cases import EXAMPLE as STACKS

WINS = 444356092776315


@pytest.mark.parametrize(
    "printed",
    [
        *(
            form.format(WINS)
            for form in [
                "Part 2: {}",
                "part2 = {}",
                "Day 21, part two: {}.",
                "Part 2: {}\nTime: 12ms",
                "{}, elapsed: 1.2 s",
                "2021/12/21 06:12:01 {}",
                "[06:12:01.250] Part 2: {}",
                '"Elapsed time: 41.2 msecs"\n{}',
                "{}\n\nreal\t0m0.041s\nuser\t0m0.030s\nsys\t0m0.008s",
                "{}\n\nProcess finished with exit code 0",
                "\x1b[1;32m{}\x1b[0m",
                "{} - part 2",
                "{} is the answer",
                "p2 {}",
                "Part 2 - {} (12.5 ms)",
                "The answer is {}",
                "Player 1 wins in {} universes",
                "=> {}",
                "[1] {}",
                "{}.00",
                "{},00",
                "{}L",
                "{}n",
                "{}ULL",
                "{}u64",
                "np.int64({})",
                "Some({})",
                "'{}'",
                " [{}]\n",
                "{:,}",
                "{:_}",
                "{:.14e}",
            ]
        ),
        "444 356 092 776 315",
        "444\u202f356\u202f092\u202f776\u202f315",
        "444.356.092.776.315",
        "44,43,56,09,27,76,315",
        "4.44356092776315E14",
        "4,44356092776315E+14",
        float(WINS),
        Decimal(WINS),
        np.int64(WINS),
        np.uint64(WINS),
        np.float64(WINS),
        np.array(WINS),
    ],
)
def test_a_right_number_as_programs_print_it(printed):
    verdict = why_wrong((4, 8), 2, printed).splitlines()[0]
    assert verdict.removeprefix("Part 2: ").startswith(("That is right", f"{WINS} is right"))


@pytest.mark.parametrize(
    "printed", ["85 seconds", "time: 85s (3 ms)", "85.000", "85.", "8.5e1", "+85", np.int8(85)]
)
def test_a_short_one(printed):
    assert discs.why_wrong(DISCS, 2, printed).startswith("That is right")


@pytest.mark.parametrize(
    "printed",
    [
        "cmz",
        "2022/12/05 06:12:01 CMZ",
        '"Elapsed time: 41.2 msecs"\nCMZ',
        'Just "CMZ"',
        "{:ok, CMZ}",
        "CMZ - part 1",
        "CMZ is the answer",
        "Part 1: CMZ\nElapsed: 1.2ms",
        "['C', 'M', 'Z']",
        "Part 1: CMZ",
        'Ok("CMZ")',
        "b'CMZ'",
        b"CMZ",
        "part1 CMZ",
        "ANSWER CMZ",
        "TOP CRATES: CMZ",
        "CM Z",
        "A crane gives CMZ",
        "[INFO] day 5 -> CMZ",
        "['Z', 'N']\n['M', 'C', 'D']\n['P']\nCMZ",
        "The tops are CMZ.",
    ],
)
def test_right_letters_as_programs_print_them(printed):
    reply = stacks.why_wrong(STACKS, 1, printed)
    assert "exactly like this: CMZ" in reply or reply.startswith("Part 1: CMZ is right")


@pytest.mark.parametrize("printed", ["4.44356e+14", "4.4435609277632E+14", np.float32(WINS)])
def test_a_rounded_float_is_wrong_and_is_named(printed):
    reply = why_wrong((4, 8), 2, printed)
    assert "- Counting in floats" in reply and str(WINS) not in reply


@pytest.mark.parametrize("printed", ["-85", "85.5", "8.5", "850", "85e1"])
def test_a_near_miss_is_not_right(printed):
    assert discs.why_wrong(DISCS, 2, printed).startswith("That is wrong")


@pytest.mark.parametrize(
    ("printed", "words"),
    [
        (None, "no `return`"),
        ([WINS], "That is a list"),
        (np.array([WINS, 3, 4]), "That is a list"),
        (True, "That is a bool"),
        ("hello", "found no number"),
        ("", "found no number"),
    ],
)
def test_what_is_not_one_number_gets_a_sentence(printed, words):
    reply = " ".join(why_wrong((4, 8), 2, printed).split())
    assert words in reply and "That is right" not in reply and len(reply) < 200


def test_a_list_of_letters_is_told_how_to_become_a_word():
    assert '"".join(letters)' in stacks.why_wrong(STACKS, 1, ["C", "M", "Z"])
    assert "None" in stacks.why_wrong(STACKS, 1, None)
