"""The explorer in which the reader chooses what goes into the cache's key."""

from collections.abc import Collection

import ipywidgets as widgets

from aoc_helpers._explorers.controls import slider
from aoc_helpers._explorers.explorer import Explorer, View
from aoc_helpers._films.shapes import bold, heading
from aoc_helpers.dice.cases import EXAMPLE
from aoc_helpers.dice.explorers import keys
from aoc_helpers.dice.explorers.keys import CachedCount, Game, future, is_mix_up
from aoc_helpers.dice.parsing import Starts
from aoc_helpers.dice.solvers import Wins, count_wins
from slow_to_fast.drawing.colours import GOLD, GREEN, GREY, ORANGE
from slow_to_fast.drawing.shapes import (
    FAINT,
    TEXT,
    Diagram,
    Shape,
    group,
    line,
    rect,
    small_print,
    text,
)
from slow_to_fast.wording import plural

# For each part of a game: its name, and the left edge and width of its column in the table.
_COLUMNS = {
    "squares": ("the squares", 64, 88),
    "scores": ("the scores", 156, 88),
    "turn": ("whose turn", 248, 88),
    "rolls": ("the rolls so far", 340, 152),
}
_FUTURE_X = 568
_WINS_X = (345, 535)  # the middle of each player's column of wins


def choose_the_key(starts: Starts = EXAMPLE) -> Explorer:
    """Tick what goes into the cache's key, and see what it costs and whether it is right."""
    target = slider("target", 12, 1, 21)
    spacing = {"width": "auto", "margin": "2px 4px 2px 24px"}
    boxes = {
        part: widgets.Checkbox(
            part == "squares", description=name, indent=False, layout=spacing
        )
        for part, (name, _, _) in _COLUMNS.items()
    }

    def draw(target: int, **ticked: bool) -> View:
        parts = [part for part in ticked if ticked[part]]
        truth = count_wins(starts, target)
        count = keys.try_key(starts, target, parts)
        uncached = keys.calls_for(keys.unfinished_games(starts, target))
        scene = group(
            _answer(count.wins, truth),
            _costs(count, uncached),
            _table_of_games(count, parts, target),
        )
        caption = (
            f"From squares {starts[0]} and {starts[1]} to a target of {target}, this key takes"
            f" {plural(count.calls, 'call')}, and the answer is"
            f" {'right' if count.wins == truth else 'wrong'}. {_reason(count, parts, target)}"
        )
        return View(caption, Diagram(318, scene))

    alt = "Explorer: the calls, the entries and the answer for each choice of the cache's key."
    rows = [[widgets.Label("Put in the key:"), *boxes.values()], [target]]
    return Explorer(alt, draw, {"target": target} | boxes, rows)


def _reason(count: CachedCount, parts: Collection[str], target: int) -> str:
    """A sentence that says why the key behaves as it does."""
    if not count.example:
        return "No two games share an entry at so low a target, so try a higher one."
    if "rolls" in parts:
        return "No two games have the same rolls, so nothing in the cache is ever used again."
    if is_mix_up(count.example, target):
        return "The key leaves out something that matters, so one game is given another's wins."
    return "Here, games with equal keys have equal futures, so each is worked out only once."


def _answer(wins: Wins, truth: Wins) -> Shape:
    """The wins that the cache gave, and the true ones too if they differ."""
    is_right = wins == truth
    words, colour = ("✓ right", GREEN) if is_right else ("✗ wrong", ORANGE)
    answer = group(rect(4, 2, 632, 62, rx=8, fill=colour + "22"))
    answer.add(heading((16, 33), words, 20, fill=colour, role="verdict"))
    rows = [(33, "with this key", wins)]
    if not is_right:
        rows.append((52, "the true count", truth))
    for player, x in enumerate(_WINS_X, 1):
        answer.add(text((x, 14), f"player {player}'s wins", 12, role="whose"))
    for y, name, counts in rows:
        answer.add(text((240, y), name, 13, text_anchor="end"))
        for x, count in zip(_WINS_X, counts):
            answer.add(bold((x, y), f"{count:,}", 13, role="wins"))
    return answer


def _costs(count: CachedCount, uncached: int) -> Shape:
    """A bar for the calls and one for the entries, under the calls that no cache would take."""
    costs = group()
    rows = (
        (82, "calls with no cache", uncached, GREY),
        (105, "calls with this key", count.calls, GOLD),
        (128, "entries in the cache", count.entries, GOLD + "88"),
    )
    for y, name, amount, colour in rows:
        length = max(1, 380 * amount / uncached)
        costs.add(text((146, y), name, 13, text_anchor="end"))
        costs.add(rect(154, y - 8, length, 16, fill=colour, role="bar"))
        costs.add(heading((160 + length, y), f"{amount:,}", 13, role="tally"))
    return costs


def _table_of_games(count: CachedCount, parts: Collection[str], target: int) -> Shape:
    """A table of two games that the recursion met, with the key's columns in gold."""
    if not count.example:
        return small_print((320, 220), "The recursion never meets the same key or state twice.")
    finding = "A saving: these two games have the same key, and the same future"
    if "rolls" in parts:
        finding = "A waste: these two games have the same future, but different keys"
    elif is_mix_up(count.example, target):
        finding = "A mix-up: these two games have the same key, but different futures"
    table = group(line((4, 148), (636, 148), stroke=FAINT))
    table.add(heading((8, 168), finding, role="finding"))
    for part, (name, left, width) in _COLUMNS.items():
        if part in parts:
            table.add(rect(left, 186, width, 110, rx=6, fill=GOLD + "44", role="key"))
        table.add(bold((left + width / 2, 200), name, 12))
        table.add(
            small_print((left + width / 2, 216), "in the key" if part in parts else "left out")
        )
    table.add(bold((_FUTURE_X, 200), "the future", 12))
    table.add(small_print((_FUTURE_X, 216), "wins from here on"))
    first, second = (_cells(game, target) for game in count.example)
    centres = [left + width / 2 for _, left, width in _COLUMNS.values()] + [_FUTURE_X]
    for y, name, cells in ((240, "game A", first), (280, "game B", second)):
        table.add(text((8, y), name, 13, text_anchor="start"))
        for x, words in zip(centres, cells):
            table.add(text((x, y), words, min(13, 250 / len(words)), role="cell"))
    for x, one, other in zip(centres, first, second):
        sign, colour = ("=", TEXT) if one == other else ("≠", ORANGE)
        table.add(bold((x, 260), sign, 17, fill=colour, role="sign"))
    table.add(small_print((320, 308), "In each pair of numbers, player 1's comes first."))
    return table


def _cells(game: Game, target: int) -> list[str]:
    """The words in one row of the table."""
    pairs = (game.squares, game.scores, future(game, target))
    squares, scores, wins = (f"{one:,} and {two:,}" for one, two in pairs)
    rolls = " ".join(map(str, game.rolls))
    return [squares, scores, f"player {game.turn + 1}", rolls, wins]
