"""The ways people get Timing is Everything wrong. Each sets switches in `solver.py`."""

from collections.abc import Callable
from functools import partial
from operator import add, mul

from aoc_helpers._diagnosis.common_mistakes import (
    NUMBER_TYPES,
    OTHER_PART,
    RUN_ALONE,
    WORKED_EXAMPLE,
)
from aoc_helpers._diagnosis.switches import Either, Mistake
from aoc_helpers.discs.cases import EXAMPLE
from aoc_helpers.discs.mistakes.solver import numbered
from aoc_helpers.discs.parsing import Disc, Discs
from aoc_helpers.discs.solvers import part1, part2


def _first_digit(number: int) -> int:
    return int(str(number)[0])


def _keeping(is_read: Callable[[Disc], bool]) -> Either:
    """Read only some of the discs. They either keep their numbers, or are numbered afresh."""

    def read(discs: Discs) -> Discs:
        return tuple(filter(is_read, discs))

    return Either([read, lambda discs: numbered(read(discs))])


_DIGITS = r"That number can have two digits. Look for {}, or for \d where \d+ is meant."
_COUNT_DISCS = "Print how many discs you have read."
_PARSE_AGAIN = "Parse again for part 2, or work out each position with % and change nothing."

_PARSING = (
    Mistake(
        "reading only the last digit of a position",
        _DIGITS.format("line[-2], for a greedy .* before the number"),
        read_start=lambda start: start % 10,
    ),
    Mistake(
        "reading only the first digit of a position",
        _DIGITS.format("word[0]"),
        read_start=_first_digit,
    ),
    Mistake(
        "reading only the last digit of a size",
        _DIGITS.format("a greedy .* before the number"),
        read_size=lambda size: size % 10,
    ),
    Mistake(
        "reading only the first digit of a size",
        _DIGITS.format("line[12]"),
        read_size=_first_digit,
    ),
    Mistake(
        'starting every disc at 0, as if "time=0" were its position',
        "A line has four numbers, and the position is the last. Look at which you unpack.",
        read_start=lambda _: 0,
    ),
    Mistake(
        "taking 1 from each position as it is read",
        "Positions already count from 0. Look for int(word) - 1.",
        read_start=lambda start: start - 1,
    ),
    Mistake(
        "losing the last line",
        f"Look for [:-1], or a loop that needs a final newline. {_COUNT_DISCS}",
        lines=lambda discs: discs[:-1],
    ),
    Mistake(
        "losing the first line, and numbering the rest from 1",
        f"Look for [1:], or a line that is read and thrown away. {_COUNT_DISCS}",
        lines=lambda discs: numbered(discs[1:]),
    ),
    Mistake(
        "skipping each line whose position has two digits",
        _DIGITS.format("a pattern that fails to match"),
        lines=_keeping(lambda disc: disc.start < 10),
    ),
    Mistake(
        "skipping each line whose size has two digits",
        _DIGITS.format("a pattern that fails to match"),
        lines=_keeping(lambda disc: disc.size < 10),
    ),
)

_RULES = (
    Mistake(
        "forgetting the first second of the fall",
        "The capsule reaches disc 1 a second after the press. Look for enumerate() from 0.",
        fall=lambda depth: depth - 1,
    ),
    Mistake(
        "adding a second too many to the fall",
        "Disc n is reached n seconds after the press. Look for a + 1 on the disc's own number.",
        fall=lambda depth: depth + 1,
    ),
    Mistake(
        "waiting for all discs to show 0 at the same moment",
        "Disc n must show 0 when the capsule gets there. Look for a missing + depth.",
        fall=lambda _: 0,
    ),
    Mistake(
        "reaching every disc after one second",
        "Each disc is one second further down. Look for + 1 where + depth is meant.",
        fall=lambda _: 1,
    ),
    Mistake(
        "subtracting the fall from the time",
        "The capsule arrives later than the press: start + time + depth. Check that sign.",
        fall=lambda depth: -depth,
    ),
    Mistake(
        "giving the remainder the wrong sign",
        "The press must leave the remainder -(start + depth) % size. Check the minus.",
        direction=-1,
        fall=lambda depth: -depth,
    ),
    Mistake(
        "turning the discs backwards",
        "Positions go up with time: (start + time) % size. Check the sign of the start.",
        direction=-1,
    ),
    Mistake(
        "giving each disc one position too many",
        "A disc of size 5 has positions 0 to 4. Look for > where >= is meant, or % (size + 1).",
        size=lambda size: size + 1,
    ),
    Mistake(
        "giving each disc one position too few",
        "A disc of size 5 has positions 0 to 4. Look for % (size - 1).",
        size=lambda size: size - 1,
    ),
    Mistake(
        "counting positions from 1",
        "The slot is at 0, and starts need no change. Look for start - 1, or == 1.",
        slot=1,
    ),
    Mistake(
        "putting the slot at the last position",
        "The slot is at 0. Look for == size - 1, or start + 1.",
        slot=-1,
    ),
    Mistake(
        "never testing the first disc",
        "Look for range(1, len(discs)) on a list that counts from 0.",
        tested=lambda discs: discs[1:],
    ),
    Mistake(
        "never testing the last disc",
        "Look for range(len(discs) - 1), or < where <= is meant.",
        tested=lambda discs: discs[:-1],
    ),
    Mistake(
        "letting the last disc alone decide",
        "Look for a flag that each disc overwrites. Use all().",
        tested=lambda discs: discs[-1:],
    ),
    Mistake(
        "letting the first disc alone decide",
        "Look for a `return True` inside the loop over the discs. Use all().",
        tested=lambda discs: discs[:1],
    ),
    Mistake(
        "stopping when any one disc is open",
        "Look for any() where all() is meant, or `or` for `and`.",
        any_will_do=True,
    ),
    Mistake(
        "starting the search at time 1",
        "Time 0 can be the answer. Test it before time += 1.",
        earliest=1,
    ),
    Mistake(
        "stepping by the product of the sizes",
        "Where sizes share a factor, the product jumps over answers. Step by math.lcm().",
        stride=mul,
    ),
    Mistake(
        "stepping by only the last disc's size",
        "That loses the discs before it. Look for stride = size, where *= is meant.",
        stride=lambda _, size: size,
    ),
)

_EXTRA_DISC = (
    Mistake(
        "putting part 2's disc at the wrong depth, level with the last",
        "The new disc is one deeper than the last: len(discs) + 1, not len(discs).",
        part=2,
        extra_depth=lambda last: last,
    ),
    Mistake(
        "putting part 2's disc a second too deep",
        "The new disc is one deeper than the last. Look for a + 1 that is added twice.",
        part=2,
        extra_depth=lambda last: last + 2,
    ),
    Mistake(
        "giving part 2's disc no fall",
        "The new disc needs its own + depth, as the others had before you added it.",
        part=2,
        extra_depth=lambda _: 0,
    ),
    Mistake(
        "putting part 2's disc on top",
        "The new disc goes below the last. Look for insert(0, ...) where append() is meant.",
        part=2,
        extra_on_top=True,
        extra_depth=lambda _: 0,
    ),
    Mistake(
        "giving part 2's disc 10 or 12 positions",
        "The new disc has 11, numbered 0 to 10. Look at the line where you append() it.",
        part=2,
        extra_size=Either([10, 12]),
    ),
    Mistake(
        "starting part 2's disc at position 1",
        "The new disc starts at 0. Look at the line where you append() it.",
        part=2,
        extra_start=lambda _: 1,
    ),
)

_STATE = (
    *(
        Mistake(
            f"starting part 2 from where part 1 left the discs, {when}",
            _PARSE_AGAIN,
            part=2,
            turned=by,
        )
        for when, by in {
            "at its press": lambda disc, press, count: press,
            "a second after its press": lambda disc, press, count: press + 1,
            "as its capsule passed each": lambda disc, press, count: press + disc.depth,
            "once its capsule was through": lambda disc, press, count: press + count,
        }.items()
    ),
    Mistake(
        "turning each disc ahead by its depth in part 1, and again in part 2",
        f"Look for position += depth on a list that both parts use. {_PARSE_AGAIN}",
        part=2,
        turned=lambda disc, press, count: disc.depth,
    ),
    Mistake(
        "adding part 2's disc at position 0 when part 1 ends, and not at time 0",
        _PARSE_AGAIN,
        part=2,
        extra_start=Either([lambda first: -first(), lambda first: -first() - 1]),
    ),
    Mistake(
        "going on with part 2 from the second after part 1's answer",
        "The same time can answer both parts. Set time = 0 again.",
        part=2,
        after_part_1=True,
    ),
    Mistake(
        "counting part 2's time from part 1's answer",
        "Part 2 starts again from time 0. Look for a counter that is reset, while the discs are"
        " not.",
        part=2,
        report=lambda found: found.press - found.first_answer(),
    ),
    Mistake(
        "keeping the worked example's discs in the list, above yours",
        f"Look for a global list that the parser appends to. {RUN_ALONE}",
        lines=Either([lambda discs: numbered(EXAMPLE + discs)], rare=[partial(add, EXAMPLE)]),
    ),
    Mistake(
        "not resetting the clock after running the worked example",
        f"Look for a global counter of the time. {RUN_ALONE}",
        report=Either(
            [lambda found: found.press + part1(EXAMPLE)],
            rare=[lambda found: found.press + part2(EXAMPLE)],
        ),
    ),
)

_REPORT = (
    Mistake(
        "reporting the period, not the first time",
        "The product of the sizes, or their lcm(), is the time between two presses that work.",
        report=lambda found: found.period,
    ),
    Mistake(
        "reporting the second time that works",
        "Look for a missing break, or for one stride too many at the end.",
        report=lambda found: found.press + found.period,
    ),
    Mistake(
        "reporting a second too late",
        "Look for time += 1 between the test and the print, or the time at disc 1.",
        report=lambda found: found.press + 1,
    ),
    Mistake(
        "reporting a second too early",
        "Look for discs that turn once before the first test, or a time - 1 in the print.",
        report=lambda found: found.press - 1,
    ),
    Mistake(
        "reporting the time at the last disc, not at the press",
        "Look for a clock that goes on counting, by time += 1, while the capsule falls.",
        report=lambda found: found.press + found.read,
    ),
    Mistake(
        "reporting the time after the capsule has left the last disc",
        "Look for a clock that goes on counting, by time += 1, while the capsule falls.",
        report=lambda found: found.press + found.read + 1,
    ),
    Mistake(
        "a remainder that stays negative",
        "In C, Java, Rust and JavaScript, % keeps the sign. Add the period, and use % again.",
        report=lambda found: found.press - found.period,
    ),
)

MISTAKES = (
    WORKED_EXAMPLE,
    *OTHER_PART,
    *_RULES,
    *_PARSING,
    *_EXTRA_DISC,
    *_STATE,
    *_REPORT,
    *NUMBER_TYPES,
)
