"""The films of the first method for part 2, a recursion that visits every universe."""

from collections.abc import Callable, Sequence
from itertools import product

from aoc_helpers._films.film import Film, only_first
from aoc_helpers._films.shapes import bold, circle, path, tile
from aoc_helpers.dice.diagrams.scenery import PLAYER_COLOURS, short
from aoc_helpers.dice.parsing import Starts
from aoc_helpers.dice.solvers import Pawn
from slow_to_fast.drawing.colours import GREY, WHITE
from slow_to_fast.drawing.shapes import FAINT, PAPER, TEXT, Point, Shape, group, rect, text
from slow_to_fast.wording import plural

MOST_LEAVES, MOST_CALLS = 200, 5
_TOTALS = [sum(faces) for faces in product((1, 2, 3), repeat=3)]
_PAWN_X, _WINS_X = (150, 310), (470, 580)  # the mover's column and the waiter's, in `calls`


class _Tree:
    """A tree with a dot for each universe, in the winner's colour or TEXT if nobody has won."""

    def __init__(self, film: Film) -> None:
        self.film = film
        self._playing: list[Point] = [(320, 40)]
        self._won = [0, 0]
        film.add(circle((320, 40), 5))
        film.add(text((332, 36), "each dot is a universe", 12, text_anchor="start"))
        self._legend = film.add(group())

    def grow(self, colours: list[str], y: float) -> None:
        """Add a row of dots, shared out equally among the universes that are still playing."""
        dots = [((10 + 620 * (n + 0.5) / len(colours), y), c) for n, c in enumerate(colours)]
        each = len(dots) // len(self._playing)
        for n, parent in enumerate(self._playing):
            self._fan_out(parent, dots[each * n : each * (n + 1)])
        self._playing = [at for at, colour in dots if colour == TEXT]
        for player, colour in enumerate(PLAYER_COLOURS):
            self._won[player] += colours.count(colour)
        self.show_counts()

    def _fan_out(self, parent: Point, dots: list[tuple[Point, str]]) -> None:
        """Shoot branches out of a universe, with a dot at the tip of each."""
        tips = [(x - parent[0], y - parent[1]) for (x, y), _ in dots]
        branches = [step for tip in tips for step in ("M0 0L", tip)]
        fan = group(path(*branches, stroke=GREY, stroke_width=0.7), scale=0, role="fan")
        for tip, (_, colour) in zip(tips, dots):
            crowded_radius = 3.5 if colour == TEXT else 1.6
            radius = 5 if len(dots) <= 3 else crowded_radius
            fan.add(circle(tip, radius, fill=colour, role="universe"))
        self.film.add(group(fan, translate=parent))
        self.film.move(fan, scale=1)

    def show_counts(self) -> None:
        words = f"● still playing: {len(self._playing)}"
        counts = group(bold((110, 318), words, fill=TEXT, role="tally"))
        for player, colour in enumerate(PLAYER_COLOURS):
            words = f"● won by player {player + 1}: {self._won[player]}"
            counts.add(bold((320 + 200 * player, 318), words, fill=colour, role="tally"))
        self.film.swap(self._legend, counts)


def splitting(starts: Starts, target: int, move: Callable[[Pawn, int], Pawn]) -> Film:
    """Show the tree of universes growing, turn by turn, in a game to `target` points.

    `starts` holds the pawns' first squares. A pawn is (square, score), and `move(pawn, steps)`
    must return the pawn after it has moved that many steps.
    """
    about = "one universe branches into 27, and each that is still playing branches again."
    title = f"In a game to {plural(target, 'point')}, each turn splits a universe into 27"
    film = Film(title, about, 330)
    tree = _Tree(film)
    first, second = starts
    film.step(
        f"One universe, with the pawns on {first} and {second}. Player 1 is about to roll."
    )
    tree.show_counts()
    games = [((first, 0), (second, 0))]  # the mover and the waiter in each unfinished game
    for turn in range(3):
        if not games or 27 * len(games) > MOST_LEAVES:
            break
        games = [(waiter, move(mover, total)) for mover, waiter in games for total in _TOTALS]
        player = turn % 2
        colours = [PLAYER_COLOURS[player] if moved[1] >= target else TEXT for _, moved in games]
        if turn == 0:
            _grow_roll_by_roll(tree, colours)
        else:
            _grow_whole_turn(tree, colours, player, y=148 + 74 * turn)
        games = [(waiter, moved) for waiter, moved in games if moved[1] < target]
    if games:
        universes = 27 * len(games)
        film.step(f"Thinned: the {universes:,} universes of the next turn would not fit.", 0.2)
    return film


def _grow_roll_by_roll(tree: _Tree, colours: list[str]) -> None:
    wins = colours.count(PLAYER_COLOURS[0])
    for roll, name in enumerate(("first", "second", "third"), 1):
        caption = f"The {name} roll splits each universe in three. That makes {3**roll}."
        if roll == 3:
            caption += f" Player 1 moves, and has won in {wins} of them."
        tree.film.step(caption, 1.3)
        tree.grow(colours if roll == 3 else [TEXT] * 3**roll, 40 + 36 * roll)
        tree.film.fade_in(text((4, 24 + 36 * roll), f"roll {roll}", 11, text_anchor="start"))


def _grow_whole_turn(tree: _Tree, colours: list[str], player: int, y: float) -> None:
    games = len(colours) // 27
    wins = colours.count(PLAYER_COLOURS[player])
    tree.film.step(
        f"Player {player + 1}'s three rolls split the {plural(games, 'unfinished game')} into"
        f" {games} × 27 = {len(colours)}. Player {player + 1} wins {wins} of those.",
        2,
    )
    tree.grow(colours, y)
    words = f"player {player + 1}'s whole turn"
    name = text((320, y - 30), words, 12, stroke=PAPER, stroke_width=4, paint_order="stroke")
    tree.film.fade_in(name)


def calls(pawns: Sequence[tuple[Pawn, Pawn]], results: Sequence[tuple[int, int]]) -> Film:
    """Show one chain of recursive calls, with pawns passed down and counts of wins passed up.

    `pawns` holds the (mover, waiter) that each call is given, outermost call first. `results`
    holds the (mover's wins, waiter's wins) that each call returns.
    """
    about = (
        "each call passes its pawns down to the next, crossed over; the counts come back up,"
        " crossed again."
    )
    note = only_first(pawns, MOST_CALLS, "calls")
    pawns = pawns[:MOST_CALLS]
    title = "Pawns swap places going down, and counts swap coming up"
    film = Film(title, about, 66 + 66 * len(pawns))
    for x, name in zip(_PAWN_X + _WINS_X, ("mover", "waiter", "mover's wins", "waiter's wins")):
        film.add(bold((x, 46), name, 13))
    for depth in range(len(pawns)):
        film.add(rect(4, _row_y(depth) - 22, 632, 44, rx=8, fill=FAINT))
        film.add(text((12, _row_y(depth)), f"call {depth + 1}", 13, text_anchor="start"))
    film.step(f"Blue is player 1's pawn, and orange is player 2's. Player 1 moves first.{note}")
    for seat, pawn in enumerate(pawns[0]):
        film.add(_pawn_chip(0, seat, pawn))
    for depth, (waiter, moved) in enumerate(pawns[1:]):
        _pass_down(film, depth, moved, waiter)
    for depth in reversed(range(len(pawns))):
        mine, theirs = results[depth]
        if depth < len(pawns) - 1:
            _pass_up(film, depth, results)
        elif (mine, theirs) == (0, 1):
            film.step("The waiter has reached the target, so this call returns (0, 1).")
        else:
            film.step(f"This call returns ({mine}, {theirs}).")
        for seat, wins in enumerate(results[depth]):
            film.fade_in(_wins_chip(depth, seat, wins), (0.8, 1))
    return film


def _pass_down(film: Film, depth: int, moved: Pawn, waiter: Pawn) -> None:
    """Add the step in which the two pawns cross over, on their way to the next call."""
    film.step(
        f"Follow one of the 27 outcomes: the mover lands on {moved[0]}, and so has"
        f" {moved[1]}. For the next call, the two change places.",
        2,
    )
    for seat, pawn, span in ((0, moved, (0, 0.6)), (1, waiter, (0.4, 1))):
        copy = film.fade_in(_pawn_chip(depth, seat, pawn), (0, 0.15))
        film.move(copy, span, translate=(_PAWN_X[1 - seat], _row_y(depth + 1)))


def _pass_up(film: Film, depth: int, results: Sequence[tuple[int, int]]) -> None:
    """Add the step in which the next call's two counts cross over, on their way back."""
    mine, theirs = results[depth]
    film.step(
        "The counts cross back. Adding those of the other 26 outcomes, call"
        f" {depth + 1} returns ({mine}, {theirs}).",
        2.4,
    )
    film.fade_in(text((525, _row_y(depth) + 33), "↑ plus 26 other outcomes", 12))
    for seat, span in ((0, (0, 0.45)), (1, (0.3, 0.75))):
        copy = film.show(_wins_chip(depth + 1, seat, results[depth + 1][seat]), when=0)
        film.move(copy, span, translate=(_WINS_X[1 - seat], _row_y(depth)))
        film.hide(copy)


def _row_y(depth: int) -> float:
    return 82 + 66 * depth


def _pawn_chip(depth: int, seat: int, pawn: Pawn) -> Shape:
    """A pawn in its player's colour. Seat 0 is the mover's, and seat 1 is the waiter's."""
    body = tile((0, 0), 140, 26, fill=PLAYER_COLOURS[(depth + seat) % 2])
    words = text((0, 0), f"square {pawn[0]}, score {pawn[1]}", 13, fill=WHITE)
    return group(body, words, translate=(_PAWN_X[seat], _row_y(depth)), role="pawn")


def _wins_chip(depth: int, seat: int, wins: int) -> Shape:
    body = tile((0, 0), 84, 26, fill=PLAYER_COLOURS[(depth + seat) % 2])
    words = text((0, 0), short(wins) if wins > 99_999 else wins, fill=WHITE, font_weight=700)
    return group(body, words, translate=(_WINS_X[seat], _row_y(depth)), role="wins")
