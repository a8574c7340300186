"""The film at the lesson's heart: a tree of universes that folds into a graph of states."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from aoc_helpers._films.colours import BLUE, GOLD, GREY, WHITE
from aoc_helpers._films.film import EARLY, Film, Span
from aoc_helpers._films.shapes import PAPER, Point, Shape, circle, group, line, text, tile
from aoc_helpers.dice.diagrams.scenery import Pawn, short

MOST_ROWS, MOST_TURNS = 16, 6
_TOP, _HEIGHT, _HALF = 50, 288, 26  # _HALF is half a node's width


@dataclass(eq=False)
class _Node:
    pawn: Pawn
    count: int
    at: Point
    shape: Shape
    ends: list[tuple[Shape, str]] = field(default_factory=list)  # the edges that follow it
    children: list["_Node"] = field(default_factory=list)


class _Graph:
    def __init__(self, film: Film, turns: int) -> None:
        self.film, self.pitch = film, 552 / max(1, turns)
        self.edges, self.nodes = film.add(group()), film.add(group())
        self.columns: list[list[_Node]] = []
        self._footers: list[Shape] = []

    def spot(self, turn: int, row: int, rows: int) -> Point:
        return 36 + self.pitch * turn, _TOP + _HEIGHT * (row + 0.5) / rows

    def node(self, pawn: Pawn, count: int, at: Point) -> _Node:
        body = tile((0, 0), 2 * _HALF, 16, fill=PAPER, stroke=GREY)
        glow = tile((0, 0), 2 * _HALF, 16, fill=GOLD + "88", stroke=GOLD, opacity=0)
        label = text((0, 0), f"{pawn[0]}, {pawn[1]}", 12, role="state")
        shape = self.nodes.add(group(body, glow, label, group(), translate=at, role="node"))
        node = _Node(pawn, count, at, shape)
        self.recount(node, count)
        return node

    def recount(self, node: _Node, count: int, when: float = 1) -> None:
        node.count = count
        disc = circle((_HALF + 3, 0), 8.5, fill=BLUE if count > 1 else GREY)
        number = text(
            (_HALF + 3, 0), short(count), 11, fill=WHITE, font_weight=700, role="count"
        )
        self.film.swap(node.shape.children[-1], group(disc, number), when)

    def link(self, parent: _Node, child: _Node, span: Span) -> None:
        start = (parent.at[0] + _HALF, parent.at[1])
        edge = self.film.show(
            self.edges.add(line(start, start, stroke=GREY, role="edge")), when=0
        )
        self.film.move(edge, span, x2=child.at[0] - _HALF, y2=child.at[1])
        parent.ends.append((edge, "y1"))
        child.ends.append((edge, "y2"))
        parent.children.append(child)

    def add_column(self, nodes: list[_Node]) -> None:
        x = self.spot(len(self.columns), 0, 1)[0]
        self.film.show(
            self.film.add(text((x, 38), f"turn {len(self.columns)}", 12.5, font_weight=600)),
            when=0,
        )
        self.columns.append(nodes)
        self._footers.append(self.film.add(group()))
        self.tally(len(self.columns) - 1)

    def tally(self, turn: int) -> None:
        nodes, x = self.columns[turn], self.spot(turn, 0, 1)[0]
        boxes, universes = len(nodes), sum(node.count for node in nodes)
        words = text(
            (x, 350), f"{boxes} box{'es' * (boxes > 1)}", 12, font_weight=600, role="boxes"
        )
        below = text(
            (x, 366),
            f"{short(universes)} universe{'s' * (universes > 1)}",
            12,
            fill=BLUE,
            role="universes",
        )
        self.film.swap(self._footers[turn], group(words, below))

    def slide(self, node: _Node, y: float, span: Span) -> None:
        node.at = (node.at[0], y)
        self.film.move(node.shape, span, translate=node.at)
        for edge, end in node.ends:
            self.film.move(edge, span, **{end: y})

    def light(self, node: _Node, strength: float, span: Span) -> None:
        """A node, and all that follows from it."""
        self.film.move(node.shape.children[1], span, opacity=strength)
        for child in node.children:
            self.light(child, strength, span)

    def merge(self, turn: int, keeper: _Node, twin: _Node, moving: dict[_Node, _Node]) -> None:
        """Equal states have equal futures, so their branches merge too, pair by pair."""
        if twin is keeper or twin not in self.columns[turn]:
            return
        self.columns[turn].remove(twin)
        moving[twin] = keeper
        for kept, same in zip(keeper.children, twin.children):
            if kept.pawn == same.pawn:
                self.merge(turn + 1, kept, same, moving)

    def fold(self, turn: int, twins: list[list[_Node]]) -> None:
        """Slide each group of equal nodes together, add their counts, and close the gaps."""
        moving: dict[_Node, _Node] = {}
        for keeper, *others in twins:
            for twin in others:
                self.merge(turn, keeper, twin, moving)
        for column, nodes in enumerate(self.columns):
            if turn == len(self.columns) - 1:  # the last fold also untangles the edges
                nodes.sort(key=lambda node: _by_score(node.pawn))
            for row, node in enumerate(nodes):
                self.slide(node, self.spot(column, row, len(nodes))[1], (0, 0.85))
        for twin, keeper in moving.items():
            self.slide(twin, keeper.at[1], (0, 0.85))
            self.film.show(twin.shape, 0.85, visible=False)
            self.recount(keeper, keeper.count + twin.count, 0.85)
            keeper.ends += twin.ends
            for parent in (node for nodes in self.columns for node in nodes):
                parent.children = [
                    keeper if child is twin else child for child in parent.children
                ]
        for column in range(turn, len(self.columns)):
            self.tally(column)


def _by_score(pawn: Pawn) -> tuple[int, int]:
    return -pawn[1], -pawn[0]


def _twins(nodes: list[_Node]) -> list[list[_Node]]:
    by_state: dict[Pawn, list[_Node]] = {}
    for node in nodes:
        by_state.setdefault(node.pawn, []).append(node)
    return [same for same in by_state.values() if len(same) > 1]


def folding(tree: Sequence[Sequence[Pawn]]) -> Film:
    """`tree[n]` lists a pawn for each universe after n turns, each one's children together."""
    about = (
        "a tree of universes grows; equal states slide together and their counts add; then the"
        " graph grows on."
    )
    film = Film("Equal states merge, and their counts add", about, 376)
    shown = [level for level in tree[: MOST_TURNS + 1] if len(set(level)) <= MOST_ROWS]
    note = f" Thinned to the first {len(shown) - 1} turns." * (len(shown) < len(tree))
    graph = _Graph(film, len(shown) - 1)
    film.add(text((8, 62), "box: square, score", 12, text_anchor="start"))
    film.add(text((8, 79), "circle: universes", 12, text_anchor="start", fill=BLUE))
    film.step(
        "A box is a pawn's square and score. Its circle counts the universes in that"
        f" box.{note}"
    )
    graph.add_column([graph.node(tree[0][0], 1, graph.spot(0, 0, 1))])
    for level in (level for level in shown[1:] if len(level) <= MOST_ROWS):
        _branch(graph, level)
    for turn, nodes in enumerate(graph.columns):
        _fold_column(graph, turn, nodes)
    for before, level in zip(shown[len(graph.columns) - 1 :], shown[len(graph.columns) :]):
        _flow_on(graph, before, level)
    return film


def _branch(graph: _Graph, level: Sequence[Pawn]) -> None:
    turn, parents, nodes = len(graph.columns), graph.columns[-1], []
    ways = len(level) // len(parents)
    graph.film.step(
        f"Turn {turn} splits each universe in {ways}, and we give each of the {len(level)} its"
        " own box.",
        1.2,
    )
    for row, pawn in enumerate(level):
        parent, node = (
            parents[row // ways],
            graph.node(pawn, 1, graph.spot(turn, row, len(level))),
        )
        node.shape.attributes["translate"] = parent.at
        graph.film.move(graph.film.fade_in(node.shape, EARLY), translate=node.at)
        graph.link(parent, node, (0, 1))
        nodes.append(node)
    graph.add_column(nodes)


def _fold_column(graph: _Graph, turn: int, nodes: list[_Node]) -> None:
    """One pair at a time while there are futures to compare; in the last column, all."""
    while twins := _twins(nodes):
        if twins[0][0].children:
            twins, (square, score) = twins[:1], twins[0][0].pawn
            graph.film.step(
                f"Different histories both reach square {square} with {score} points. Look to"
                " their right: their futures are the same."
            )
            caption = (
                "So one box will do for both, and its count is"
                f" {' + '.join(str(n.count) for n in twins[0])}. Their futures merge with them."
            )
        else:
            graph.film.step(f"Turn {turn} still has equal boxes.")
            caption = (
                "They merge too, and their counts add. No universe is lost. (We also sort each"
                " column by score.)"
            )
        for node in (node for same in twins for node in same):
            graph.light(node, 1, (0, 1))
        graph.film.step(caption, 3)
        graph.fold(turn, twins)
        for same in twins:
            graph.light(same[0], 0, (0.9, 1))


def _flow_on(graph: _Graph, before: Sequence[Pawn], level: Sequence[Pawn]) -> None:
    """Grow a column with no tree: counts travel along the edges, and add on arrival."""
    film, turn, ways = graph.film, len(graph.columns), len(level) // len(before)
    futures = {pawn: level[ways * n : ways * (n + 1)] for n, pawn in enumerate(before)}
    flows = [(parent, pawn) for parent in graph.columns[-1] for pawn in futures[parent.pawn]]
    counts = Counter(level)
    film.step(
        "Now we need no tree. Send each count along its edges, and add what arrives:"
        f" {len(level):,} universes in {len(counts)} boxes.",
        3,
    )
    order = sorted(counts, key=_by_score)
    nodes = {
        p: graph.node(p, counts[p], graph.spot(turn, row, len(order)))
        for row, p in enumerate(order)
    }
    for node in nodes.values():
        film.fade_in(node.shape, EARLY)
    for parent, pawn in flows:
        graph.link(parent, nodes[pawn], EARLY)
        token = group(
            circle((0, 0), 8.5, fill=BLUE),
            text((0, 0), short(parent.count), 11, fill=WHITE, font_weight=700),
            translate=(parent.at[0] + _HALF + 3, parent.at[1]),
        )
        film.show(film.show(film.add(token), 0.3), visible=False)
        x, y = nodes[pawn].at
        film.move(token, (0.3, 0.9), translate=(x - _HALF - 4, y))
    graph.add_column(list(nodes.values()))
