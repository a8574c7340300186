from itertools import product

import pytest

from aoc_helpers.dice import cases, checks, mistakes
from tests.verdicts import failure
from tests.wrong_programs import Bugs

PROGRAM = r"""
from collections import Counter
from itertools import *

def take_turn(square, score, rolls):
    for steps in [sum(rolls)]:
        landed = (square + steps - 1) % 10 + 1
        score += landed
        square = landed
    return square, score

def is_over(pawns, mover, target):
    return pawns[1 - mover][1] >= target

def practice(pawns, mover, rolls=0):
    for turn in range(9999):
        if is_over(pawns, mover, 1000):
            return pawns, mover, rolls
        pawns[mover] = take_turn(*pawns[mover], [(rolls + n) % 100 + 1 for n in range(EACH)])
        mover, rolls = 1 - mover, rolls + EACH
    raise ValueError

def dirac(pawns, mover):
    outcomes = list(product(range(1, 4), repeat=EACH))
    seen, ways = {}, Counter((sum(rolls),) for rolls in outcomes)
    def wins(pawns, mover):
        if is_over(pawns, mover, 21):
            return (0, 1) if pawns[0][1] < pawns[1][1] else (1, 0)
        if (key := (pawns, mover)) not in seen:
            one = two = 0
            for rolls, n in ways.items():
                pawn = take_turn(*pawns[mover], rolls)
                later = wins((pawns[0], pawn) if mover else (pawn, pawns[1]), 1 - mover)
                one, two = one + n * later[0], two + n * later[1]
            seen[key] = one, two
        return seen[key]
    return wins(tuple(pawns), mover)

def forwards(pawns, mover):
    ways = Counter((sum(dice),) for dice in product((1, 2, 3), repeat=3))
    states, won = {tuple(pawns): 1}, [0, 0]
    while states:
        following = Counter()
        for (state, count), (dice, n) in product(states.items(), ways.items()):
            moved = take_turn(*state[mover], dice)
            after = (state[0], moved) if mover else (moved, state[1])
            if moved[1] >= 21:
                won[mover] += count * n
            else:
                following[after] += count * n
        states, mover = following, 1 - mover
    return won

def alone(start):
    live, done, states = Counter({0: 1}), Counter(), {(start, 0): 1}
    for taken in range(1, 22):
        following = Counter()
        for (state, many), throw in product(states.items(), product((1, 2, 3), repeat=3)):
            reached = take_turn(*state, throw)
            (done if reached[1] > 20 else live)[taken] += many
            if reached[1] <= 20:
                following[reached] += many
        states = following
    return live, done

def apart(pawns, mover):
    players = [alone(start) for start, _ in pawns]
    for me in (0, 1):
        (own, finish), (live, done) = players[me], players[1 - me]
        lag = 1 - me
        yield sum(finish[t] * live[t - lag] for t in finish)

EACH = 3

def solve(text, part):
    starts = [int(line.split()[-1]) for line in text.splitlines()]
    pawns, mover = [(start, 0) for start in starts], 0
    if part == 1:
        pawns, _, rolls = practice(pawns, mover)
        scores = [score for _, score in pawns]
        return STORE(min(scores) * rolls)
    counts = dirac(pawns, mover)
    return STORE(max(map(STORE, counts)))

STORE = int
"""
MOVE, POINTS, OVER = "(square + steps - 1) % 10 + 1", "+= landed", "pawns[1 - mover][1] >="
READ, LINES, FACE = "line.split()[-1]", "text.splitlines()", "(rolls + n) % 100 + 1"
ROLLS, DIRAC, ALL = " * rolls)", "    counts = dirac", "for rolls in outcomes"
WINNER = "pawns[0][1] < pawns[1][1]"


def stored(code):
    return "STORE = int", f"STORE = lambda n: {code}"


def combined(code):
    return "= dirac(", "= apart(", "finish[t] * live[t - lag]", code


def after_the_example(code):
    """Play the example first. `old` is its pawns, the next player, and its count of rolls."""
    start = "    if part == 1:\n"
    return start, f"    old = practice([(4, 0), (8, 0)], 0)\n    {code}\n{start}"


PLAY = "pawns, _, rolls = practice(pawns, mover)"
SLIPS = {
    "reading the worked example": (LINES, '["4", "8"]'),
    "answer to part 1": ("if part == 1", "if True"),
    "answer to part 2": ("if part == 1", "if False"),
    "10 as 1": (READ, "line[28]"),
    "swapping": (LINES, f"{LINES}[::-1]"),
    "player's number": (READ, "line.split()[1]"),
    "first line's": (LINES, f"({LINES}[:1] * 2)"),
    "second line's": (LINES, f"({LINES}[1:] * 2)"),
    "character code": (READ, f"int({READ}) + ord('0')"),
    "as an index": ("(start, 0)", "(start + 1, 0)"),
    "taking 1 from each": ("(start, 0)", "(start - 1, 0)"),
    "so that square 10": (MOVE, "(square + steps) % 10"),
    "only past square 10": (MOVE, "(at := square + steps) % (10 if at > 10 else 99)"),
    "too far": (MOVE, "(square + steps) % 10 + 1"),
    "too few on each": (MOVE, "(square + steps - 1) % 10"),
    "one lap": (MOVE, "square + steps if square + steps <= 10 else square + steps - 10"),
    "scoring the roll": (POINTS, "+= steps"),
    "square's index": (POINTS, "+= landed - 1"),
    "one more than": (POINTS, "+= landed + 1"),
    "has left": (POINTS, "+= square"),
    "after each of the three": ("[sum(rolls)]", "rolls", "(sum(rolls),)", "rolls"),
    "one roll a turn": ("EACH = 3", "EACH = 1"),
    "two rolls": ("EACH = 3", "EACH = 2"),
    "four rolls": ("EACH = 3", "EACH = 4"),
    "one roll three times": ("(rolls + n)", "(rolls)", ALL, f"{ALL} if len(set(rolls)) == 1"),
    "counts from 0": (FACE, "(rolls + n) % 100"),
    "first roll is 2": (FACE, "(rolls + n + 1) % 100 + 1"),
    "never shows 100": (FACE, "(rolls + n) % 99 + 1"),
    "shows 101": (FACE, "(rolls + n) % 101 + 1"),
    "back to 0": (FACE, "(rolls + n + 1) % 101"),
    "faces 0 to 2": ("range(1, 4)", "range(3)"),
    "faces 1 to 2": ("range(1, 4)", "range(1, 3)"),
    "faces 1 to 4": ("range(1, 4)", "range(1, 5)"),
    "seven sums": (ALL, "for rolls in {sum(r): r for r in outcomes}.values()"),
    "ignoring the order": (
        "product(range",
        "combinations_with_replacement(range",
        "repeat=E",
        "r=E",
    ),
    "same face twice": ("product(range", "permutations(range", "repeat=E", "r=E"),
    "highest sum": (ALL, f"{ALL}[:-1]"),
    "typed table": (
        "ways.items():",
        "zip([(total,) for total in range(3, 10)], [1, 2, 3, 4, 3, 2, 1]):",
    ),
    "first one that wins": (
        "n * later[1]\n",
        "n * later[1]\n                if pawn[1] >= 21: break\n",
    ),
    "winning sum once": (
        "                one, two = one",
        "                n = 1 if pawn[1] >= 21 else n\n                one, two = one",
    ),
    "with > where": (">= target", "> target"),
    "one point short": (">= target", ">= target - 1"),
    "part 2's target": ("mover, 1000", "mover, 21"),
    "between turns": (FACE, "rolls % 102 + n + 1"),
    "both players have reached": (
        OVER,
        "min(pawns[0][1], pawns[1][1]) >= target or target < 99 and " + OVER,
    ),
    "only one player's": (OVER, "pawns[1 - mover if target < 99 else 0][1] >="),
    "inside the loop": (
        "            one = two = 0",
        "            one = two = 0; pawn = pawns[mover]",
        "pawn = take_turn(*pawns[mover], rolls)",
        "pawn = take_turn(pawn[0], pawns[mover][1], rolls)",
    ),
    "overwriting": ("= dirac(", "= forwards(", "[after] += ", "[after] = "),
    "states that win": ("= dirac(", "= forwards(", "[mover] += count * n", "[mover] += 1"),
    "move first": ("in starts], 0", "in starts], 1"),
    "finish the round": (
        OVER,
        "mover == 0 and max(pawns[0][1], pawns[1][1]) >=",
        WINNER,
        "pawns[0][1] < 21",
    ),
    "one turn late": (OVER, "pawns[mover][1] >=", WINNER, "mover"),
    "whose turn it is": ("(pawns, mover)) not", "pawns) not"),
    "forgets the positions": ("(pawns, mover)) not", "(pawns[0][1], pawns[1][1], mover)) not"),
    "left the pawns": (
        DIRAC,
        f"    pawns = [(at, 0) for at, _ in practice(pawns, 0)[0]]\n{DIRAC}",
    ),
    "part 1's scores": (DIRAC, f"    practice(pawns, 0)\n{DIRAC}"),
    "whose turn it was": (DIRAC, f"    mover = practice([*pawns], 0)[1]\n{DIRAC}"),
    "adding on to": (
        "= dirac(pawns, mover)",
        "= map(sum, zip(dirac([(4, 0), (8, 0)], mover), dirac(pawns, mover)))",
    ),
    "the die after": (
        *after_the_example("pass"),
        PLAY,
        f"{PLAY[:-1]}, old[2]); rolls -= old[2]",
    ),
    "the count of rolls after": (*after_the_example("pass"), PLAY, f"{PLAY}; rolls += old[2]"),
    "die or its count": (*after_the_example("pass"), PLAY, f"{PLAY[:-1]}, old[2])"),
    "the scores after": after_the_example(
        "pawns = [(p[0], o[1]) for p, o in zip(pawns, old[0])]"
    ),
    "the positions after": after_the_example("pawns = [(at, 0) for at, _ in old[0]]"),
    "from the wrong turn": combined("finish[t] * live[t]"),
    "finished so far": combined("finish[t] * sum(done[u] for u in done if u <= t - lag)"),
    "finish on one turn": combined("finish[t] * done[t]"),
    "finish later": combined("finish[t] * sum(done[u] for u in done if u > t - lag)"),
    "finished or not": combined("finish[t] * 27 ** (t - lag)"),
    "own universes": combined("finish[t] * own[t - lag]"),
    "their totals": combined("finish[t] * done.total()"),
    "universes out": combined("finish[t]"),
    "winner's score": ("min(scores)", "max(scores)"),
    "target in place": ("min(scores)", "1000"),
    "counting turns": (ROLLS, " * (rolls // 3))"),
    "one roll too many": (ROLLS, " * (rolls + 1))"),
    "one roll too few": (ROLLS, " * (rolls - 1))"),
    "rolls too many": (ROLLS, " * (rolls + 3))"),
    "rolls too few": (ROLLS, " * (rolls - 3))"),
    "die's face as": (ROLLS, " * (rolls % 100 or 100))"),
    "only the number": ("min(scores) * ", ""),
    "wrong player's": ("max(map", "min(map"),
    "all the universes": ("max(map", "sum(map"),
    "16-bit": stored("(n + 2**15) % 2**16 - 2**15"),
    "32-bit integers": stored("n % 2**32"),
    "in floats": stored("int(__import__('numpy').float32(n))"),
    "64-bit": stored("(n + 2**63) % 2**64 - 2**63"),
}
BUGS = Bugs(mistakes, PROGRAM, SLIPS)
CASES = [(starts, part) for starts in [(8, 10), (2, 9), (7, 7), (4, 1)] for part in (1, 2)]


def test_the_program_that_counts_the_players_apart_is_right_until_it_is_edited():
    plain = BUGS._replace(slips={"apart": ("= dirac(", "= apart(")})
    assert plain.printed(["apart"], (4, 8), 2) == 444356092776315


def test_each_mistake_has_a_slip():
    BUGS.assert_each_mistake_has_a_slip()


@pytest.mark.parametrize(
    "name", ["10 as 1", "shows 101", "whose turn it is", "inside the loop"]
)
def test_a_slip_is_named(name):
    BUGS.assert_named(name, CASES)


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in SLIPS if name != "64-bit"])
def test_every_slip_is_named(name):
    BUGS.assert_named(name, CASES)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "edits"),
    [
        ("from the wrong turn", combined("finish[t] * live[t + me]")),
        ("from the wrong turn", combined("finish[t] * live[t - 1 - lag]")),
        ("finished or not", combined("finish[t] * (live[t] + done[t])")),
        ("typed table", ("ways.items():", "zip(ways, [1, 3, 6, 9, 6, 3, 1]):")),
        ("typed table", ("ways.items():", "zip(ways, [1, 3, 5, 7, 5, 3, 1]):")),
        (
            "first one that wins",
            (
                "later = ",
                "if pawn[1] >= 21: return n - n * mover, n * mover\n                later = ",
            ),
        ),
        (
            "in floats",
            ("= dirac(", "= forwards(", "[0, 0]", "__import__('numpy').zeros(2, 'float32')"),
        ),
    ],
)
def test_a_rarer_way_to_make_a_slip_is_named(name, edits):
    BUGS._replace(slips={name: edits}).assert_named(name, [((7, 7), 2), ((4, 1), 2)])


@pytest.mark.slow
def test_64_bits_overflow_together_with_another_slip():
    assert "together with overflowing 64-bit" in BUGS.reply(["four rolls", "64-bit"], (7, 7), 2)


@pytest.mark.slow
def test_two_slips_together_are_explained_in_part_1():
    BUGS.assert_pairs_explained((3, 10), 1, tries=30)


@pytest.mark.slow
def test_two_slips_together_are_explained_in_part_2():
    reported = ["answer to part 1", "wrong player's", "all the universes"]
    left_over = ["left the pawns", "part 1's scores", "whose turn it was", "adding on to"]
    number_types = ["16-bit", "32-bit integers", "in floats"]
    BUGS.assert_pairs_explained((3, 10), 2, 9, including=reported + left_over + number_types)


@pytest.mark.slow
@pytest.mark.parametrize("other", ["wrong player's", "left the pawns", "32-bit integers"])
def test_part_2_pairs_a_slip_with_a_report_with_old_state_or_with_a_number_type(other):
    reply = BUGS.reply(["too far", other], (7, 7), 2)
    assert "together with" in reply and other in reply


def test_part_2_admits_that_it_does_not_try_every_pair():
    reply = BUGS.reply(["so that square 10", "seven sums"], (7, 7), 2)
    assert "none of the common mistakes" in reply and "not every pair" in reply


@pytest.mark.slow
@pytest.mark.parametrize("part", [1, 2])
def test_the_tiny_inputs_expose_every_mistake_and_never_hold_the_readers_answer(part):
    solve, offered = mistakes.RECORD.solve, set()
    for starts in cases.ALL_STARTS:
        offered.add(games := mistakes.CLUES.tiny_inputs(starts, part))
        assert solve(starts, part) not in [solve(game, part) for game in games]
    for program, games in product(mistakes.IMITATOR.programs(1), offered):

        def spoils(starts, program=program):
            return program.answer(starts, part) not in (None, solve(starts, part))

        is_exposed = any(map(spoils, games)) or not any(map(spoils, cases.ALL_STARTS[::7]))
        assert is_exposed, (program.suspects[0].name, games)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("finish the round", "- Letting player 2 finish the round"),
        ("whose turn it is", "- A cache key that forgets whose turn"),
    ],
)
def test_the_check_of_count_wins_names_a_slip_from_the_same_switches(name, words):
    source = PROGRAM.replace("mover, 21", "mover, TARGET")
    for old, new in zip(SLIPS[name][::2], SLIPS[name][1::2]):
        source = source.replace(old, new.replace("21", "TARGET"))
    exec(source, program := {})

    def count_wins(starts, target):
        program["TARGET"] = target
        return program["dirac"]([(start, 0) for start in starts], 0)

    assert words in " ".join(failure(checks.count_wins, count_wins).split())


@pytest.mark.slow
def test_the_check_of_part_1_names_a_pair_of_slips():
    report = failure(
        checks.part1, lambda starts: BUGS.printed(["too far", "counting turns"], starts, 1)
    )
    assert "too far on each turn; together with counting turns" in " ".join(report.split())
