"""Films of the game and of its universes. Each is drawn from the data that it is given."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import product

from aoc_helpers._films.colours import GOLD, GREEN, GREY, INK, WHITE
from aoc_helpers._films.film import Film, only_first, slices, stops
from aoc_helpers._films.shapes import (
    FAINT,
    PAPER,
    TEXT,
    Point,
    Shape,
    circle,
    group,
    line,
    path,
    rect,
    text,
    tile,
)
from aoc_helpers.dice.diagrams.merging import folding
from aoc_helpers.dice.diagrams.playing_alone import flowing, meeting
from aoc_helpers.dice.diagrams.scenery import PLAYER_COLOURS, Board, Pawn, chip, rolled, short
from aoc_helpers.dice.parsing import Starts
from aoc_helpers.dice.solvers import Turn, practice_game, practice_rolls
from aoc_helpers.errors import InputError

__all__ = [
    "calls",
    "flowing",
    "folding",
    "heaps",
    "meeting",
    "practice",
    "repeating",
    "splitting",
]

MOST_LEAVES = 200


def practice(starts: Starts) -> Film:
    """The practice game: its first turns one by one, then fast forward to the end."""
    about = "two pawns walk round a track of ten squares, and their scores grow."
    film = Film("A pawn scores the square that it lands on", about, 284)
    turns = list(practice_game(starts))
    final = turns[-1].scores
    board = Board(Turn(0, 0, starts, (0, 0)), 1000)
    film.add(board.shape)
    film.step(f"Player 1 starts on square {starts[0]}, and player 2 on square {starts[1]}.")
    sign, played = film.add(group()), 0
    for number in stops(len(turns), singly=4, strides=5):
        turn = turns[number - 1]
        if number == played + 1:
            faces = practice_rolls(played)
            total = " + ".join(map(str, faces))
            film.step(
                f"Player {turn.player + 1} moves {turn.rolled} squares, lands on"
                f" {turn.positions[turn.player]}, and scores that.",
                1.2 + min(turn.rolled, 40) / 12,
            )
            film.swap(sign, rolled(f"rolls {total} = {turn.rolled}", turn.player), when=0)
            board.play(film, turn, laps=min(3, turn.rolled // 10))
        else:
            film.step(
                f"Fast forward, thinned: turns {played + 1:,} to {number:,} at once.", 0.9, 0.1
            )
            film.swap(sign, rolled(f"{3 * number:,} rolls so far"))
            board.play(film, turn)
        played = number
    film.step(
        f"Player {turns[-1].player + 1} wins. The answer is the loser's score times the rolls.",
        0.4,
    )
    film.swap(sign, rolled(f"{min(final)} × {3 * played} rolls = {min(final) * 3 * played}"))
    return film


def splitting(starts: Starts, target: int, move: Callable[[Pawn, int], Pawn]) -> Film:
    """The tree of universes, turn by turn. `move(pawn, steps)` gives the pawn after a turn."""
    about = "one universe branches into 27, and each that is still playing branches again."
    film = Film(f"Even a game to {target} points splits into hundreds of universes", about, 330)
    totals = [sum(faces) for faces in product((1, 2, 3), repeat=3)]

    def grow(parent: Point, children: list[Point], colours: list[str]) -> None:
        """Branches shoot out of the parent, with a dot at each tip."""
        tips = [(x - parent[0], y - parent[1]) for x, y in children]
        fan = group(
            path(
                *(part for tip in tips for part in ("M0 0L", tip)),
                stroke=GREY,
                stroke_width=0.7,
            ),
            scale=0,
            role="fan",
        )
        radius = 5 if len(tips) <= 3 else 1.6
        fan.children += [
            circle(tip, max(radius, 3.5 * (fill == TEXT)), fill=fill, role="universe")
            for tip, fill in zip(tips, colours)
        ]
        film.add(group(fan, translate=parent))
        film.move(fan, scale=1)

    def row(count: int, y: float) -> list[Point]:
        return [(10 + 620 * (n + 0.5) / count, y) for n in range(count)]

    def outcome(pawn: Pawn, player: int) -> str:
        return PLAYER_COLOURS[player] if pawn[1] >= target else TEXT

    film.add(circle((320, 40), 5))
    film.add(text((332, 36), "each dot is a universe", 12, text_anchor="start"))
    legend = film.add(group())
    won, player = [0, 0], 0

    def count(playing: int) -> None:
        parts = [
            (110, TEXT, f"● still playing: {playing}"),
            *(
                (320 + 200 * n, PLAYER_COLOURS[n], f"● won by player {n + 1}: {won[n]}")
                for n in (0, 1)
            ),
        ]
        film.swap(
            legend,
            group(
                *(
                    text((x, 318), words, fill=fill, font_weight=600, role="tally")
                    for x, fill, words in parts
                )
            ),
        )

    film.step(
        f"One universe, with the pawns on {starts[0]} and {starts[1]}. Player 1 is about to"
        " roll."
    )
    count(1)
    pawns, parents = [move((starts[0], 0), total) for total in totals], [(320.0, 40.0)]
    for roll, name in enumerate(("first", "second", "third"), 1):
        children = row(3**roll, 40 + 36 * roll)
        colours = [outcome(pawn, 0) for pawn in pawns] if roll == 3 else [TEXT] * 3**roll
        won[0] = colours.count(PLAYER_COLOURS[0])
        ending = f" Player 1 moves, and has won in {won[0]} of them." * (roll == 3)
        film.step(
            f"The {name} roll splits each universe in three. That makes {3**roll}.{ending}", 1.3
        )
        for n, parent in enumerate(parents):
            grow(parent, children[3 * n : 3 * n + 3], colours[3 * n : 3 * n + 3])
        film.fade_in(
            film.add(text((4, 24 + 36 * roll), f"roll {roll}", 11, text_anchor="start"))
        )
        count(3**roll - won[0])
        parents = children
    games = [(at, (starts[1], 0), pawn) for at, pawn in zip(parents, pawns) if pawn[1] < target]
    for y in (222, 296):
        if not games or 27 * len(games) > MOST_LEAVES:
            break
        player, leaves = 1 - player, row(27 * len(games), y)
        following = [
            (leaves[27 * n + k], waiter, move(mover, total))
            for n, (_, mover, waiter) in enumerate(games)
            for k, total in enumerate(totals)
        ]
        colours = [outcome(moved, player) for *_, moved in following]
        won[player] += (wins := colours.count(PLAYER_COLOURS[player]))
        film.step(
            f"Player {player + 1}'s three rolls split the {len(games)} unfinished games into"
            f" {len(games)} × 27 = {len(leaves)}. Player {player + 1} wins {wins} of those.",
            2,
        )
        for n, (at, _, _) in enumerate(games):
            grow(at, leaves[27 * n : 27 * n + 27], colours[27 * n : 27 * n + 27])
        games = [game for game in following if game[2][1] < target]
        name = f"player {player + 1}'s whole turn"
        film.fade_in(
            film.add(
                text(
                    (320, y - 30), name, 12, stroke=PAPER, stroke_width=4, paint_order="stroke"
                )
            )
        )
        count(len(games))
    if games:
        film.step(
            f"Thinned: the {27 * len(games):,} universes of the next turn would not fit.", 0.2
        )
    return film


def calls(pawns: Sequence[tuple[Pawn, Pawn]], results: Sequence[tuple[int, int]]) -> Film:
    """One chain of calls, outermost first: each one's (mover, waiter), and what it returned."""
    about = (
        "each call passes its pawns down to the next, crossed over; the counts come back up,"
        " crossed again."
    )
    note, pawns = (
        only_first(pawns, 5, "calls"),
        pawns[:5],
    )
    film = Film(
        "Pawns swap places going down, and counts swap coming up", about, 66 + 66 * len(pawns)
    )
    rows = [82 + 66 * depth for depth in range(len(pawns))]
    for x, name in (
        (150, "mover"),
        (310, "waiter"),
        (470, "mover's wins"),
        (580, "waiter's wins"),
    ):
        film.add(text((x, 46), name, 13, font_weight=600))
    for depth, y in enumerate(rows):
        film.add(rect(4, y - 22, 632, 44, rx=8, fill=FAINT))
        film.add(text((12, y), f"call {depth + 1}", 13, text_anchor="start"))
    film.step(f"Blue is player 1's pawn, and orange is player 2's. Player 1 moves first.{note}")
    film.scene.children += [
        chip((150, rows[0]), pawns[0][0], 0),
        chip((310, rows[0]), pawns[0][1], 1),
    ]
    for depth, (waiter, moved) in enumerate(pawns[1:]):
        film.step(
            f"Follow one of the 27 outcomes: the mover lands on {moved[0]}, and so has"
            f" {moved[1]}. For the next call, the two change places.",
            2,
        )
        for start, end, pawn, player in (
            (150, 310, moved, depth % 2),
            (310, 150, waiter, 1 - depth % 2),
        ):
            copy = film.fade_in(film.add(chip((start, rows[depth]), pawn, player)), (0, 0.15))
            film.move(
                copy, (0, 0.6) if start < end else (0.4, 1), translate=(end, rows[depth + 1])
            )

    def count(at: Point, number: int, player: int) -> Shape:
        body, words = (
            tile((0, 0), 84, 26, fill=PLAYER_COLOURS[player % 2]),
            text(
                (0, 0),
                short(number) if number > 99_999 else number,
                fill=WHITE,
                font_weight=700,
            ),
        )
        return film.add(group(body, words, translate=at, role="wins"))

    for depth in reversed(range(len(pawns))):
        mine, theirs = results[depth]
        if depth == len(pawns) - 1:
            why = (
                "The waiter has reached the target, so this"
                if (mine, theirs) == (0, 1)
                else "This"
            )
            film.step(f"{why} call returns ({mine}, {theirs}).")
        else:
            film.step(
                "The counts cross back. Adding those of the other 26 outcomes, call"
                f" {depth + 1} returns ({mine}, {theirs}).",
                2.4,
            )
            film.fade_in(
                film.add(text((525, rows[depth] + 33), "↑ plus 26 other outcomes", 12))
            )
            for seat, (start, end) in enumerate(((470, 580), (580, 470))):
                copy = film.show(
                    count((start, rows[depth + 1]), results[depth + 1][seat], depth + 1 + seat),
                    0,
                )
                film.move(copy, (0.3 * seat, 0.45 + 0.3 * seat), translate=(end, rows[depth]))
                film.show(copy, visible=False)
        for seat, x in enumerate((470, 580)):
            film.fade_in(count((x, rows[depth]), results[depth][seat], depth + seat), (0.8, 1))
    return film


def heaps(rolls: Sequence[Sequence[int]], totals: Sequence[int]) -> Film:
    """Each outcome of a turn falling on to the heap of its total."""
    ways = Counter(totals)
    if len(rolls) > 64 or len(ways) > 10:
        raise InputError("The limit for this film is 64 outcomes, with 10 totals.")
    about = "the outcomes of three rolls drop, one by one, into a heap for each total."
    tray, pitch = 44 + 26 * -(-len(rolls) // 9), 620 / len(ways)
    floor = tray + 26 + 22 * max(ways.values())
    film = Film(
        f"{len(rolls)} outcomes, but only {len(ways)} different totals", about, floor + 42
    )
    film.step("Each tile is one way for a turn's three rolls to fall.")
    tiles = [
        film.add(
            group(
                tile((0, 0), 58, 20, fill="#A8E0CF"),
                text((0, 0), "+".join(map(str, faces)), 13, fill=INK),
                translate=(48 + 68 * (n % 9), 48 + 26 * (n // 9)),
                role="outcome",
            )
        )
        for n, faces in enumerate(rolls)
    ]
    film.add(text((320, floor + 32), "total of the three rolls", 12, opacity=0.7))
    for column, total in enumerate(sorted(ways)):
        x, same = (
            10 + pitch * (column + 0.5),
            [shape for shape, its in zip(tiles, totals) if its == total],
        )
        film.add(line((x - 34, floor), (x + 34, floor), stroke=GREY))
        film.add(text((x, floor + 13), total, font_weight=600, role="total"))
        words = f"{len(same)} way{'s' * (len(same) > 1)}"
        film.step(f"{words} to move {total} squares.", 0.6 + 0.25 * len(same), 0.4)
        for level, (shape, turn) in enumerate(zip(same, slices(len(same), (0, 0.6)))):
            film.move(shape, (turn[0], turn[1] + 0.4), translate=(x, floor - 12 - 22 * level))
        film.show(
            film.add(
                text(
                    (x, floor - 12 - 22 * len(same)),
                    words,
                    13,
                    fill=GREEN,
                    font_weight=700,
                    role="ways",
                )
            )
        )
    return film


def repeating(points: Sequence[int], every: int) -> Film:
    """The points of each turn, with the first `every` turns laid over those that follow."""
    note = f" Thinned to the first {3 * every}." * (len(points) > 3 * every)
    points = points[: 3 * every]
    repeats = all(now == points[n % every] for n, now in enumerate(points))
    about = (
        "bars show the points of each turn; an outline of the first block slides over the later"
        " ones."
    )
    film = Film(
        f"The points {'repeat' if repeats else 'do not repeat'} every {every} turns", about, 244
    )
    pitch = 600 / len(points)

    def bar(number: int, **look: str) -> Shape:
        height = 14 * points[number]
        return rect(32 + pitch * number, 204 - height, 0.8 * pitch, height, **look)

    film.scene.children += [
        text((22, 204 - 14 * n), n, 12, text_anchor="end") for n in (0, 5, 10)
    ]
    film.scene.children += [
        text((32 + pitch * (n - 0.6), 216), n, 12) for n in range(10, len(points) + 1, 10)
    ]
    film.scene.children += [
        text((320, 234), "turn", 12),
        text((8, 44), "points scored by", 13, text_anchor="start"),
    ]
    film.scene.children += [
        text((160 + 70 * n, 44), f"player {n + 1}", 13, fill=PLAYER_COLOURS[n], font_weight=600)
        for n in (0, 1)
    ]
    film.scene.children += [
        bar(n, fill=PLAYER_COLOURS[n % 2], role="bar") for n in range(len(points))
    ]
    film.step(f"The points that each of the first {len(points)} turns scores.{note}")
    film.step(f"Trace the outline of the first {every} turns.")
    frame = rect(
        30, 56, pitch * every + 1, 150, rx=4, fill=GOLD + "22", stroke=GOLD, stroke_width=2
    )
    tracing = group(
        frame,
        *(
            bar(n, fill="none", stroke=TEXT, role="tracing")
            for n in range(min(every, len(points)))
        ),
    )
    film.fade_in(film.add(tracing), (0, 1))
    for block in range(1, len(points) // every):
        fits = points[every * block : every * (block + 1)] == points[:every]
        film.step(
            f"Slide it on by {every} turns. It {'fits exactly' if fits else 'does not fit'}.",
            2.2,
        )
        film.move(tracing, translate=(pitch * every * block, 0))
    return film
