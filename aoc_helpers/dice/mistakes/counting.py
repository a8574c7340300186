"""Part 2's counts under changed rules, fast enough to try every pair of mistakes."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from itertools import product
from operator import mul

from aoc_helpers.dice.mistakes.rules import Rolls, Rules
from aoc_helpers.dice.parsing import Starts
from aoc_helpers.errors import InputError

Wins = tuple[int, int]
MOST_TURNS = 25  # for one player in part 2. A game that lasts longer never ends.
# Its share of a cache key, while waiting and while moving; its wins in this turn; and the key,
# ways and pawn of every other outcome.
_Pawn = tuple[int, int, int, list[tuple[int, int, "_Pawn"]]]


def all_outcomes(rules: Rules) -> list[Rolls]:
    if rules.one_face:
        return list(rules.kept([(face,) * rules.rolls for face in rules.faces]))
    return list(rules.kept(list(product(rules.faces, repeat=rules.rolls))))


@lru_cache(maxsize=64)
def _turns(rules: Rules) -> Callable[[int], list[tuple[int, int, int]]]:
    """From a square to each square, points and ways that a turn can give."""
    grouped = [(rolls, 1) for rolls in all_outcomes(rules)]
    if not rules.moving.scores_each_roll:
        sums: list[Rolls] = [(sum(rolls),) for rolls, _ in grouped]
        grouped = sorted(Counter(sums).items()) if rules.groups_sums else [(s, 1) for s in sums]

    @cache
    def turns(square: int) -> list[tuple[int, int, int]]:
        options: list[tuple[int, int, int]] = []
        for rolls, ways in grouped:
            before, points, _ = options[-1] if options else (square, 0, 0)
            landed, gained = rules.moving.turn(
                before if "square" in rules.leaks else square, rolls
            )
            options.append((landed, gained + points * ("score" in rules.leaks), ways))
        if any(points < 0 for _, points, _ in options):
            raise InputError("a score that falls need never reach the target")
        return options

    return turns


@lru_cache(maxsize=256)
def count_universes(starts: Starts, rules: Rules) -> Wins:
    way = -1 if rules.first else 1
    shared = rules._replace(first=0, rolls_on="", forgets="", one_score=False)
    is_ordered = rules.assigns or rules.after_a_win
    is_joint = rules.forgets or rules.one_score  # the players cannot be followed alone
    if is_joint and (
        is_ordered or not rules.groups_sums or (rules.forgets and rules.one_score)
    ):
        raise InputError("a faulty recursion is tried only with the usual loop of seven sums")
    alone = _alone_in_order if is_ordered else _alone
    mover, waiter = (alone(start, shared) for start in starts[::way])  # fails if endless
    if is_joint:
        recursion = (
            partial(_remembering, forgets=rules.forgets) if rules.forgets else _one_score
        )
        one, two = recursion(starts[::way], shared)
        extra = len(all_outcomes(rules)) if rules.rolls_on else 1
        wins = one * extra, two * (extra if rules.rolls_on == "a turn late" else 1)
    else:
        wins = _tally(mover, waiter, len(all_outcomes(rules)), rules.rolls_on)
    return wins[::way]  # type: ignore[return-value]


Alone = tuple[list[int], list[int]]  # by turn: the universes still playing, and just finished


@lru_cache(maxsize=1024)
def _alone(start: int, rules: Rules) -> Alone:
    """A square's counts for each score are the digits of one integer, so points are a shift."""
    needed = rules.dirac_target - start * rules.scores_start
    width = len(all_outcomes(rules)).bit_length() * MOST_TURNS + 8
    turns, live, digit = _turns(rules), max(0, needed) * width, (1 << width) - 1
    below, counts, playing, finishing = (1 << live) - 1, {start: 1}, [1], [0]
    while counts:
        if len(playing) > MOST_TURNS:
            raise InputError("the game never ends")
        following, excess = defaultdict[int, int](int), 0
        for square, packed in counts.items():
            for landed, points, ways in turns(square):
                following[landed] += packed * ways << points * width
                if not rules.weighs_wins:
                    excess += packed * (ways - 1) << points * width >> live
        finished = (sum(following.values()) >> live) - excess
        counts = {at: n for at, packed in following.items() if (n := packed & below)}
        playing.append(sum(counts.values()) % digit)  # which adds up its digits
        finishing.append(finished % digit)
    return playing, finishing


@lru_cache(maxsize=256)
def _alone_in_order(start: int, rules: Rules) -> Alone:
    """State by state, for the mistakes whose result depends on the order of the work."""
    target, turns = rules.dirac_target, _turns(rules)
    counts, playing, finishing = {(start, start * rules.scores_start): 1}, [1], [0]
    assigns, weighs_wins = rules.assigns, rules.weighs_wins

    @cache
    def step(square: int, score: int) -> tuple[int, list[tuple[tuple[int, int], int]]]:
        """The ways to win at once, and to reach each other state."""
        options = [((landed, score + points), ways) for landed, points, ways in turns(square)]
        wins = [after[1] >= target for after, _ in options]
        if rules.after_a_win and any(wins):
            options = options[rules.after_a_win(wins.index(True))]
        won = sum(ways if weighs_wins else 1 for after, ways in options if after[1] >= target)
        return won, [option for option in options if option[0][1] < target]

    while counts:
        if len(playing) > MOST_TURNS:
            raise InputError("the game never ends")
        following, finished = defaultdict[tuple[int, int], int](int), 0
        for state, count in counts.items():
            won, onwards = step(*state)
            finished += count * won
            for after, ways in onwards:
                following[after] = (
                    assigns(count, ways) if assigns else following[after] + count * ways
                )
        playing.append(sum((counts := following).values()))
        finishing.append(finished)
    return playing, finishing


def _tally(mover: Alone, waiter: Alone, outcomes: int, rolls_on: str) -> Wins:
    def pairs(these: Sequence[int], those: Sequence[int]) -> int:
        return sum(map(mul, these, those))

    first, second = pairs(mover[1][1:], waiter[0]), pairs(waiter[1], mover[0])
    both = pairs(mover[1], waiter[1])  # they finish in the same round
    match rolls_on:
        case "a turn late":
            return first * outcomes, second * outcomes
        case "each round":
            return first * outcomes, second
        case "each round, player 2 first":
            return first * outcomes - both, second + both
        case "each round, both":
            return first * outcomes, second + both
    return first, second


@lru_cache(maxsize=64)
def _one_score(starts: Sequence[int], rules: Rules) -> Wins:
    turns, target = _turns(rules), rules.dirac_target

    @cache
    def wins(mover: int, waiter: int, score: int) -> Wins:
        mine = theirs = 0
        for landed, points, ways in turns(mover):
            if score + points >= target:
                mine += ways if rules.weighs_wins else 1
            else:
                lost, won = wins(waiter, landed, score + points)
                mine, theirs = mine + ways * won, theirs + ways * lost
        return mine, theirs

    return wins(*starts, starts[0] * rules.scores_start)


@lru_cache(maxsize=64)
def _remembering(starts: Sequence[int], rules: Rules, forgets: str) -> Wins:
    """The usual recursion, since a faulty cache's result depends on the order of calls."""
    turns, target = _turns(rules), rules.dirac_target
    half = 2 * len(all_outcomes(rules)).bit_length() * MOST_TURNS  # one integer holds both wins
    slots: list[dict[object, int]] = [{}, {}]

    @cache
    def pawn(player: int, square: int, score: int) -> _Pawn:
        won, onwards = 0, []
        for landed, points, ways in turns(square):
            if score + points >= target:
                won += ways if rules.weighs_wins else 1
            else:
                after = pawn(player, landed, score + points)
                onwards.append((after[0], ways, after))
        known = score if forgets == "squares" else (square, score)
        slot = slots[player].setdefault(known, len(slots[player]))
        # Player 1's slots are all given first.
        key = 2 * slot * (len(slots[0]) if player else 1)
        return key, key + player * (forgets != "turn"), won << half * player, onwards

    def wins(mover: _Pawn, waiter: _Pawn) -> int:
        _, moving, total, onwards = mover
        next_moving = waiter[1]
        for key, ways, after in onwards:
            total += ways * (seen[next_moving + key] or wins(waiter, after))
        seen[moving + waiter[0]] = total
        return total

    one, two = (pawn(n, start, start * rules.scores_start) for n, start in enumerate(starts))
    seen = [0] * (2 * len(slots[0]) * len(slots[1]))
    second, first = divmod(wins(one, two), 1 << half)
    return first, second
