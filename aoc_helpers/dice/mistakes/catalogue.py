"""The ways in which people get Dirac Dice wrong. Each sets switches in `solver.py`."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations, product
from operator import add, itemgetter, mul

from aoc_helpers._diagnosis.common_mistakes import (
    NUMBER_TYPES,
    OTHER_PART,
    RUN_ALONE,
    WORKED_EXAMPLE,
)
from aoc_helpers._diagnosis.switches import Either, Mistake
from aoc_helpers.dice.mistakes.combining import COMBINING
from aoc_helpers.dice.mistakes.rules import Rolls, WinTest

_WRAP = "Use (position + steps - 1) % 10 + 1."
_LOOK_EACH_TURN = "Look for a loop that plays both players, and test for a winner after each."


def _from_table(ways: list[int]) -> Callable[[list[Rolls]], list[Rolls]]:
    """Replace a turn's outcomes with a typed table of the ways to roll the sums 3 to 9."""
    return lambda _: [(total,) for total, count in enumerate(ways, 3) for _ in range(count)]


def _mistyped() -> Iterator[list[int]]:
    """Tables in which one entry is a little out, alone or together with its mirror image."""
    for place, error in product(range(7), (-3, -2, -1, 1, 2, 3)):
        table = [1, 3, 6, 7, 6, 3, 1]
        table[place] += error
        yield table
        if place < 3:
            yield [*table[:4], *reversed(table[:3])]


def _not_resetting(
    what: str,
    culprit: str,
    *left: str,
    perhaps: Sequence[str] = ("turn",),
    part: int | None = 1,
) -> Mistake:
    """The mistake of keeping what the worked example has `left`, and `perhaps` more of it."""
    more = (some for n in range(len(perhaps)) for some in combinations(perhaps, n + 1))
    name = f"not resetting {what} after running the worked example"
    ways = Either([left], rare=[left + some for some in more])
    return Mistake(name, f"Look for {culprit}. {RUN_ALONE}", part, left=ways)


def _only_in_part(part: int, *mistakes: Mistake) -> tuple[Mistake, ...]:
    return tuple(Mistake(each.name, each.advice, part, **each.switches) for each in mistakes)


_PARSING = (
    Mistake(
        "reading a start of 10 as 1",
        r"A start can have two digits. Look for line[28], or for \d where \d+ is meant.",
        read=lambda starts: tuple(1 if start == 10 else start for start in starts),
    ),
    Mistake(
        "swapping the players' starts",
        "Look for pop(), which takes the last line first, or arguments in the wrong order.",
        read=lambda starts: starts[::-1],
    ),
    Mistake(
        "reading the player's number as the start",
        "Each line has two numbers. Take the last: line.split()[-1].",
        read=lambda _: (1, 2),
    ),
    Mistake(
        "giving both players the first line's start",
        "Look for lines[0] written twice.",
        read=lambda starts: (starts[0], starts[0]),
    ),
    Mistake(
        "giving both players the second line's start",
        "Look for one object that both share, as in [Player()] * 2, or lines[1] written twice.",
        read=lambda starts: (starts[1], starts[1]),
    ),
    Mistake(
        "using a digit's character code as the start",
        "The character '4' has the code 52. Subtract '0', or parse it with int().",
        read=lambda starts: tuple(start + ord("0") for start in starts),
    ),
    Mistake(
        "using a starting label as an index",
        "If positions run from 0 to 9 in your program, write start - 1.",
        start_offset=1,
    ),
    Mistake(
        "taking 1 from each start, though positions are labels",
        "If positions run from 1 to 10 in your program, leave out the start - 1.",
        start_offset=-1,
    ),
)

_MOVING = (
    Mistake(
        "wrapping with % 10, so that square 10 scores 0",
        f"Labels run from 1 to 10. {_WRAP}",
        move=lambda square, steps: (square + steps) % 10,
    ),
    Mistake(
        "wrapping with % 10 only past square 10, so that 20 and 30 score 0",
        f"Look for `if position > 10: position %= 10`. {_WRAP}",
        part=1,
        move=lambda square, steps: 10 if square + steps == 10 else (square + steps) % 10,
    ),
    Mistake(
        "moving one square too far on each turn",
        f"Look for % 10 + 1 with no - 1 before it. {_WRAP}",
        move=lambda square, steps: (square + steps) % 10 + 1,
    ),
    Mistake(
        "moving one square too few on each turn",
        f"Look for a - 1 before % 10, with no + 1 after it. {_WRAP}",
        move=lambda square, steps: (square + steps - 1) % 10,
    ),
    Mistake(
        "taking off only one lap",
        f"A turn can go round many times. Look for `if position > 10`. {_WRAP}",
        part=1,
        move=lambda square, steps: square + steps - (10 if square + steps > 10 else 0),
    ),
    Mistake(
        "scoring the roll",
        "A player scores the label of the square that the pawn lands on: score += position.",
        points=lambda left, landed, steps: steps,
    ),
    Mistake(
        "scoring the square's index, not its label",
        "If positions run from 0 to 9 in your program, write score += position + 1.",
        points=lambda left, landed, steps: landed - 1,
    ),
    Mistake(
        "scoring one more than the square's label",
        "If positions run from 1 to 10 in your program, write score += position.",
        points=lambda left, landed, steps: landed + 1,
    ),
    Mistake(
        "scoring the square that the pawn has left",
        "Move first, and only then score += position. Look for the old position's name there.",
        points=lambda left, landed, steps: left,
    ),
    Mistake(
        "scoring after each of the three rolls",
        "A turn scores once. Move score += position out of the loop over the rolls.",
        scores_each_roll=True,
    ),
)

_ROLLS = (
    Mistake("one roll a turn", "A turn is the sum of three rolls: range(3).", rolls=1),
    Mistake("two rolls a turn", "A turn has three. Look for range(1, 3).", rolls=2),
    Mistake("four rolls a turn", "A turn has three. Look for <= 3, or 0..=3.", rolls=4),
    Mistake(
        "using one roll three times",
        "Each of a turn's rolls is a new one. Look for 3 * roll.",
        one_face=True,
    ),
)

_PRACTICE_DIE = _only_in_part(
    1,
    Mistake(
        "a die that counts from 0",
        "Its faces are 1 to 100: rolls % 100 + 1.",
        face=lambda rolled: rolled % 100,
    ),
    Mistake(
        "a die whose first roll is 2",
        "Look for die += 1 before the first read, on a die that starts at 1.",
        face=lambda rolled: (rolled + 1) % 100 + 1,
    ),
    Mistake(
        "a die that never shows 100",
        "Look for range(1, 100), or >= 100 where > 100 is meant.",
        face=lambda rolled: rolled % 99 + 1,
    ),
    Mistake(
        "a die that shows 101",
        "After 100 comes 1. Look for a > 100 that is tested too late.",
        face=lambda rolled: rolled % 101 + 1,
    ),
    Mistake(
        "a die that goes back to 0",
        "After 100 comes 1. Look for % 101, or die = 0.",
        face=lambda rolled: (rolled + 1) % 101,
    ),
    Mistake(
        "wrapping the die only between turns",
        "The die can pass 100 in the middle of a turn. Use % 100 on every roll.",
        face=lambda rolled: rolled % 102 + 1,
    ),
)

_DIRAC_DIE = _only_in_part(
    2,
    *(
        Mistake(
            f"a die with the faces {faces[0]} to {faces[-1]}",
            f"Its faces are 1, 2 and 3. Look for {code}.",
            faces=faces,
        )
        for code, faces in {
            "range(3)": range(3),
            "range(1, 3)": range(1, 3),
            "1..=4, or <= 4": range(1, 5),
        }.items()
    ),
    Mistake(
        "counting each of the seven sums once",
        "Multiply by the ways to roll each sum: 1, 3, 6, 7, 6, 3, 1. Look for a set().",
        kept=lambda outcomes: {sum(rolls): rolls for rolls in outcomes}.values(),
    ),
    Mistake(
        "ignoring the order of the three rolls",
        "1, 2, 2 and 2, 1, 2 are two universes. Use product(), not combinations.",
        kept=lambda outcomes: [rolls for rolls in outcomes if list(rolls) == sorted(rolls)],
    ),
    Mistake(
        "never rolling the same face twice in a turn",
        "Faces can repeat. Use product(), not permutations().",
        kept=lambda outcomes: [rolls for rolls in outcomes if len(set(rolls)) == len(rolls)],
    ),
    Mistake(
        "leaving out the highest sum",
        "The sums are 3 to 9. Look for range(3, 9).",
        kept=lambda outcomes: outcomes[:-1],
    ),
    Mistake(
        "a slip in a typed table of the ways to roll each sum",
        "For the sums 3 to 9 they are 1, 3, 6, 7, 6, 3, 1, and add up to 27.",
        kept=Either(
            map(_from_table, ([1, 3, 6, 6, 6, 3, 1], [1, 2, 3, 4, 3, 2, 1])),
            rare=map(_from_table, _mistyped()),
        ),
    ),
    Mistake(
        "counting a winning sum once, however many ways it can be rolled",
        "Look for wins += 1, or += count, where the ways should multiply it.",
        weighs_wins=False,
    ),
)

_TURNS = (
    Mistake(
        "testing with > where >= is meant",
        "Reaching the target exactly wins: score >= 1000 in part 1, and >= 21 in part 2.",
        beyond=1,
    ),
    Mistake(
        "stopping one point short of the target",
        "Look for >= 999 or >= 20, or a score that starts at 1.",
        beyond=-1,
    ),
    Mistake(
        "playing part 1 to part 2's target",
        "The practice game goes to 1000. Look for a 21 that both parts share.",
        part=1,
        target=21,
    ),
    Mistake(
        "playing on until both players have reached the target",
        "Look for `while a < 1000 or b < 1000`, where `and` is meant.",
        part=1,
        tested=min,
    ),
    Mistake(
        "testing only one player's score",
        "Either player can win. Look for scores[0] >= 1000, where max(scores) is meant.",
        part=1,
        tested=Either(map(itemgetter, (0, 1))),
    ),
    Mistake(
        "letting player 2 move first",
        "Look for a turn that is switched before the move, and not after it.",
        first=1,
    ),
    Mistake(
        "letting player 2 finish the round, and so still roll after player 1 has won",
        f"The game stops the moment that player 1 gets there. {_LOOK_EACH_TURN}",
        win_test=Either(
            [
                WinTest.EACH_ROUND,
                WinTest.EACH_ROUND_PLAYER_2_WINS_TIES,
                WinTest.EACH_ROUND_BOTH_WIN_TIES,
            ]
        ),
    ),
    Mistake(
        "noticing a win one turn late, so that the loser still rolls",
        "Test the score of the player who has just moved, not of the one who is about to.",
        win_test=WinTest.A_TURN_LATE,
    ),
)

_UNIVERSES = _only_in_part(
    2,
    Mistake(
        "changing a position or score inside the loop over the rolls",
        "Each roll must start from the same pawn. Look for position = or score += in that loop,"
        " and give the results new names.",
        leaks=Either([("square",), ("score",), ("square", "score")]),
        groups_sums=Either([True, False]),
    ),
    Mistake(
        "leaving the loop over the rolls at the first one that wins",
        "The other rolls are universes too. Look for break or return, where continue is meant.",
        after_a_win=Either([lambda n: slice(n + 1)], rare=[lambda n: slice(n, n + 1)]),
        groups_sums=Either([True], rare=[False]),
    ),
    Mistake(
        "overwriting a state's count of universes",
        "Several states lead to the same one. Look for counts[state] = where += is meant.",
        assigns=Either([mul, lambda count, _: count]),
    ),
    Mistake(
        "counting the states that win, not their universes",
        "Look for wins += 1, where the state's count of universes should be added.",
        assigns=lambda *_: 1,
        weighs_wins=False,
        groups_sums=Either([True], rare=[False]),
    ),
    Mistake(
        "a cache key that forgets whose turn it is",
        "Equal pawns have different futures if a different player is to move. Add it to the"
        " key.",
        cache_key=lambda pawns, mover: pawns,
    ),
    Mistake(
        "a cache key that forgets the positions",
        "The key needs both positions, both scores, and whose turn it is.",
        cache_key=lambda pawns, mover: (pawns[0][1], pawns[1][1], mover),
    ),
)

_STATE = _only_in_part(
    2,
    Mistake(
        "starting part 2 where part 1 left the pawns",
        "Look for a list of positions that part 1 changes. Parse again, or copy() it.",
        carried="squares",
    ),
    Mistake(
        "starting part 2 with part 1's scores",
        "Then the game is over at once. Set both to score = 0 again.",
        carried="scores",
    ),
    Mistake(
        "starting part 2 with the player whose turn it was when part 1 ended",
        "Player 1 begins again. Look for a `turn` that both parts share.",
        carried="turn",
    ),
    Mistake(
        "adding on to the wins from the worked example",
        f"Look for a global count of wins that is not set to 0 between runs. {RUN_ALONE}",
        carried="totals",
    ),
)

_AFTER_THE_EXAMPLE = (
    _not_resetting("the die", "a global die, which then starts at 94", "die"),
    _not_resetting("the count of rolls", "a global count, which then starts at 993", "rolls"),
    _not_resetting(
        "the die or its count of rolls", "one die that both runs share", "die", "rolls"
    ),
    _not_resetting(
        "the scores",
        "global scores, which end the next game at once",
        "scores",
        perhaps=("die", "rolls", "turn", "squares"),
    ),
    _not_resetting(
        "the positions",
        "a global list of players that the parser appends to",
        "squares",
        perhaps=("die", "rolls", "turn"),
        part=None,
    ),
)

_PRACTICE_REPORT = _only_in_part(
    1,
    Mistake(
        "using the winner's score",
        "The answer uses the loser's: min(scores). The loser may be either player.",
        score=max,
    ),
    Mistake(
        "using the target in place of the loser's score",
        "The answer uses min(scores), and not 1000.",
        score=lambda _: 1000,
    ),
    Mistake(
        "counting turns, not rolls",
        "Each turn is three rolls: rolls += 3.",
        count=lambda rolls: rolls // 3,
    ),
    *(
        Mistake(f"counting {words}", f"Look for {code}.", count=partial(add, extra))
        for extra, words, code in [
            (1, "one roll too many", "a count that starts at 1, or the die's next face"),
            (-1, "one roll too few", "an index from 0 that is used as the count"),
            (3, "three rolls too many", "rolls += 3 after the game has been won"),
            (-3, "three rolls too few", "a break that comes before rolls += 3"),
        ]
    ),
    Mistake(
        "using the die's face as the number of rolls",
        "The face goes back to 1 after 100. Keep a count that has no % 100.",
        count=lambda rolls: (rolls - 1) % 100 + 1,
    ),
    Mistake(
        "reporting only the number of rolls",
        "The answer is the loser's score * the number of rolls.",
        score=lambda _: 1,
    ),
)

_DIRAC_REPORT = _only_in_part(
    2,
    Mistake(
        "reporting the wrong player's count",
        "The answer is the larger count, whoever's it is. Look for wins[0], or min(); use"
        " max().",
        report=min,
    ),
    Mistake(
        "reporting all the universes, or crediting every win to one player",
        "Look for sum() where max() is meant. If the players change places in a call, the two"
        " counts that it returns must change back.",
        report=sum,
    ),
)

MISTAKES = (
    WORKED_EXAMPLE,
    *OTHER_PART,
    *_PARSING,
    *_MOVING,
    *_ROLLS,
    *_PRACTICE_DIE,
    *_DIRAC_DIE,
    *_TURNS,
    *_UNIVERSES,
    *_STATE,
    *_AFTER_THE_EXAMPLE,
    *_PRACTICE_REPORT,
    *_DIRAC_REPORT,
    *COMBINING,
    *NUMBER_TYPES,
)
# Counting part 2 is too slow to repeat for every pair. The pairs that people have been seen
# to make include one of these: what is reported, state that is left over, or a number type.
PART_2_PAIRS_NEED = {*OTHER_PART, *_DIRAC_REPORT, *_STATE, *NUMBER_TYPES}
