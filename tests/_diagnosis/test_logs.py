"""Random logs round a right answer: whatever else is printed, it is never called wrong."""

import random
import re
from string import ascii_uppercase

import pytest

from aoc_helpers._diagnosis.output import Output
from tests._diagnosis.test_output import ask, each_puzzle, rights

# In these, N is a number, W a word in capitals, L some loose letters and F a fraction.
TIMINGS = [
    *["F", "took F s", "Part # took N ms", "Part #: F", "Part #: Nus", "real 0mFs"],
    *["Time for part #: N", "Part # (N ns)", "elapsed: N", "Part #: N seconds"],
]
COUNTERS = ["N", "t=N", "N states", "Part #: N rounds", "p#: N", "best answer so far: N"]
BANNERS = [
    *["--- Part # ---", "Part #:", "Running part #", "BUILD SUCCESSFUL in 2s", "W", "DAY 5"],
    *["a.exe (process N) exited with code 0.", "CacheInfo(hits=N, misses=N)", "[INFO] W"],
]
DUMPS = ["[N, N]", "(N, N, N)", "L", "#: L", "{#: N}", "Player #: N", "Stack # W", "Result: N"]
ANSWERS = ["{}", "Part #: {}", "Part #\n{}", "Answer: {}", "found it at {}!", "{} (F ms)"]


def filled(form, rng, right):
    """Its numbers and words are about as long as the answer, and so are easy to mistake."""
    size = len(str(right)) + rng.choice([-3, -1, 0, 0, 1])
    makers = {
        "N": lambda: str(rng.randrange(10 ** (size - 1), 10**size)),
        "W": lambda: "".join(rng.choices(ascii_uppercase, k=size)),
        "L": lambda: " ".join(f"[{each}]" for each in rng.choices(ascii_uppercase, k=size)),
        "F": lambda: f"{rng.uniform(0.1, 200):.{rng.choice([3, 6])}f}",
        "#": lambda: rng.choice("12"),
    }
    return re.sub(r"(?<![A-Z])[NWLF](?![A-Z])|#", lambda found: makers[found[0]](), form)


def noise(rng, right):
    for form in rng.choices(TIMINGS + COUNTERS + BANNERS + DUMPS, k=rng.randrange(4)):
        # A value directly under a part's label is that part's answer, so put a line between.
        is_heading = form.startswith(("---", "Part #:")) and "N" not in form and "F" not in form
        for _ in range(rng.choice([1, 1, 1, 2, 12])):
            yield filled(form, rng, right) + ("\nreading the input" if is_heading else "")


def log(rng, right, part):
    answer = filled(rng.choice(ANSWERS).replace("#", str(part)), rng, right).format(right)
    return "\n".join([*noise(rng, right), answer, *noise(rng, right)])


@each_puzzle
@pytest.mark.parametrize("part", [1, 2])
def test_no_log_round_a_right_answer_gets_a_verdict_of_wrong_on_its_part(module, part):
    rng, answers = random.Random(part), dict(enumerate(rights(module), 1))
    confirmed = 0
    for _ in range(400):
        text = log(rng, answers[part], part)
        claims = Output(text, answers, set(), module.CLUES.pair_part).claims
        judged = {claim.printed.value for claim in claims if part in claim.parts}
        assert judged <= {answers[part]}, text
        confirmed += bool(judged)
    assert confirmed > 350  # in the rest, the answer is lost in a long run


@each_puzzle
def test_no_reply_to_a_log_round_both_right_answers_calls_anything_wrong(module):
    rng = random.Random(3)
    for _ in range(40):
        text = "\n".join(log(rng, right, part) for part, right in enumerate(rights(module), 1))
        assert "wrong" not in ask(module, text), text
