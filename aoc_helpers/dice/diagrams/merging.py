"""The film in which a tree of universes folds up into a graph of states."""

from collections import Counter
from collections.abc import Sequence

from aoc_helpers._films.film import EARLY, WHOLE, Film, Span, only_first
from aoc_helpers._films.shapes import bold, circle, tile
from aoc_helpers.dice.diagrams.scenery import short
from aoc_helpers.dice.solvers import Pawn
from aoc_helpers.errors import InputError
from slow_to_fast.drawing.colours import BLUE, GOLD, GREY, WHITE
from slow_to_fast.drawing.shapes import PAPER, Point, Shape, group, line, text
from slow_to_fast.wording import plural

MOST_ROWS, MOST_TURNS = 16, 6
_HALF = 26  # half the width of a node
_SLIDE = (0, 0.85)  # the part of a step in which nodes slide together


def _badge(at: Point, count: int, fill: str, **look: str) -> Shape:
    """A small circle that holds a count of universes."""
    number = text(at, short(count), 11, fill=WHITE, font_weight=700, **look)
    return group(circle(at, 8.5, fill=fill), number)


class _Node:
    """A box for one (square, score), with a badge that counts the universes in it."""

    def __init__(self, film: Film, pawn: Pawn, count: int, at: Point) -> None:
        self.film = film
        self.pawn = pawn
        self.children: list[_Node] = []
        self.edge_ends: list[tuple[Shape, str]] = []  # an edge, and its "y1" or "y2"
        body = tile((0, 0), 2 * _HALF, 16, fill=PAPER, stroke=GREY)
        self._glow = tile((0, 0), 2 * _HALF, 16, fill=GOLD + "88", stroke=GOLD, opacity=0)
        label = text((0, 0), f"{pawn[0]}, {pawn[1]}", 12, role="state")
        self._holder = group()
        self.shape = group(body, self._glow, label, self._holder, translate=at, role="node")
        self.set_count(count)

    def set_count(self, count: int, when: float = 1) -> None:
        self.count = count
        badge = _badge((_HALF + 3, 0), count, BLUE if count > 1 else GREY, role="count")
        self.film.swap(self._holder, badge, when)

    def slide_to(self, y: float) -> None:
        """Move up or down, and take the ends of the node's edges along."""
        self.film.move(self.shape, _SLIDE, translate=(self.shape.position[0], y))
        for edge, end in self.edge_ends:
            self.film.move(edge, _SLIDE, **{end: y})

    def light(self, strength: float, span: Span) -> None:
        """Set the glow of this node, and of every node that follows from it."""
        self.film.move(self._glow, span, opacity=strength)
        for child in self.children:
            child.light(strength, span)


class _Graph:
    """A column of nodes for each turn, and the edges between them."""

    def __init__(self, film: Film, turns: int) -> None:
        self.film = film
        self._pitch = 552 / max(1, turns)
        self._edges = film.add(group())
        self.nodes = film.add(group())
        self.columns: list[list[_Node]] = []
        self._footers: list[Shape] = []

    def spot(self, turn: int, row: int, rows: int) -> Point:
        return 36 + self._pitch * turn, 50 + 288 * (row + 0.5) / rows

    def link(self, parent: _Node, child: _Node, span: Span) -> None:
        """Grow an edge from one node to another."""
        (x, y), (end_x, end_y) = parent.shape.position, child.shape.position
        edge = line((x + _HALF, y), (x + _HALF, y), stroke=GREY, role="edge")
        self.film.show(edge, when=0, inside=self._edges)
        self.film.move(edge, span, x2=end_x - _HALF, y2=end_y)
        parent.edge_ends.append((edge, "y1"))
        child.edge_ends.append((edge, "y2"))
        parent.children.append(child)

    def add_column(self, nodes: list[_Node]) -> None:
        turn = len(self.columns)
        x, _ = self.spot(turn, 0, 1)
        self.film.show(bold((x, 38), f"turn {turn}", 12.5), when=0)
        self.columns.append(nodes)
        self._footers.append(self.film.add(group()))
        self._write_footer(turn)

    def _write_footer(self, turn: int) -> None:
        nodes = self.columns[turn]
        x, _ = self.spot(turn, 0, 1)
        boxes = bold((x, 350), plural(len(nodes), "box"), 12, role="boxes")
        words = plural(sum(node.count for node in nodes), "universe", short)
        universes = text((x, 366), words, 12, fill=BLUE, role="universes")
        self.film.swap(self._footers[turn], group(boxes, universes))

    def _merge(self, turn: int, keeper: _Node, twin: _Node, merged: dict[_Node, _Node]) -> None:
        """Take a twin out of its column, and note in `merged` which node it joins."""
        if twin is keeper or twin not in self.columns[turn]:
            return
        self.columns[turn].remove(twin)
        merged[twin] = keeper
        # Equal states have equal futures, so their children merge too, pair by pair.
        for kept, same in zip(keeper.children, twin.children):
            if kept.pawn == same.pawn:
                self._merge(turn + 1, kept, same, merged)

    def fold(self, turn: int, twins: list[list[_Node]]) -> None:
        """Slide each group of equal nodes together, add their counts, and close the gaps."""
        merged: dict[_Node, _Node] = {}
        for keeper, *others in twins:
            for twin in others:
                self._merge(turn, keeper, twin, merged)
        for column, nodes in enumerate(self.columns):
            if turn == len(self.columns) - 1:  # the last fold also untangles the edges
                nodes.sort(key=lambda node: _by_score(node.pawn))
            for row, node in enumerate(nodes):
                node.slide_to(self.spot(column, row, len(nodes))[1])
        for twin, keeper in merged.items():
            twin.slide_to(keeper.shape.position[1])
            self.film.hide(twin.shape, _SLIDE[1])
            keeper.set_count(keeper.count + twin.count, _SLIDE[1])
            keeper.edge_ends += twin.edge_ends
            for parent in (node for nodes in self.columns for node in nodes):
                parent.children = [keeper if node is twin else node for node in parent.children]
        for column in range(turn, len(self.columns)):
            self._write_footer(column)


def _by_score(pawn: Pawn) -> tuple[int, int]:
    return -pawn[1], -pawn[0]


def _twins(nodes: list[_Node]) -> list[list[_Node]]:
    """Each group of two or more nodes that have the same square and score."""
    by_state: dict[Pawn, list[_Node]] = {}
    for node in nodes:
        by_state.setdefault(node.pawn, []).append(node)
    return [same for same in by_state.values() if len(same) > 1]


def folding(tree: Sequence[Sequence[Pawn]]) -> Film:
    """Show a tree of universes growing, and then its equal states merging into one.

    `tree[n]` holds the (square, score) of every universe after n turns. The universes that
    come from the same parent must be next to each other, in the order of their parents.
    """
    if not (tree and all(tree)):
        raise InputError("This film needs a universe at every turn. Give at least one total.")
    about = (
        "a tree of universes grows; equal states slide together and their counts add; then the"
        " graph grows on."
    )
    film = Film("Equal states merge, and their counts add", about, 376)
    shown = [level for level in tree[: MOST_TURNS + 1] if len(set(level)) <= MOST_ROWS]
    note = only_first(tree[1:], len(shown) - 1, "turns")
    graph = _Graph(film, len(shown) - 1)
    film.add(text((8, 62), "box: square, score", 12, text_anchor="start"))
    film.add(text((8, 79), "circle: universes", 12, text_anchor="start", fill=BLUE))
    film.step(
        "A box is a pawn's square and score. Its circle counts the universes in that"
        f" box.{note}"
    )
    root = _Node(film, tree[0][0], 1, graph.spot(0, 0, 1))
    graph.nodes.add(root.shape)
    graph.add_column([root])
    for level in shown[1:]:
        if len(level) <= MOST_ROWS:
            _branch(graph, level)
    for turn in range(len(graph.columns)):
        _fold_column(graph, turn)
    for turn in range(len(graph.columns), len(shown)):
        _flow_on(graph, shown[turn - 1], shown[turn])
    return film


def _branch(graph: _Graph, level: Sequence[Pawn]) -> None:
    """Add a column in which every universe has a node of its own."""
    film = graph.film
    turn = len(graph.columns)
    parents = graph.columns[-1]
    ways = len(level) // len(parents)
    split = f"Turn {turn} splits each universe in {ways}"
    film.step(f"{split}, and we give each of the {len(level)} its own box.", 1.2)
    nodes = []
    for row, pawn in enumerate(level):
        parent = parents[row // ways]
        node = _Node(film, pawn, 1, parent.shape.position)
        film.fade_in(node.shape, EARLY, inside=graph.nodes)
        film.move(node.shape, translate=graph.spot(turn, row, len(level)))
        graph.link(parent, node, WHOLE)
        nodes.append(node)
    graph.add_column(nodes)


def _fold_column(graph: _Graph, turn: int) -> None:
    """Merge a column's equal nodes: one group at a time, or in the last column all at once."""
    while twins := _twins(graph.columns[turn]):
        if twins[0][0].children:
            twins = twins[:1]
            square, score = twins[0][0].pawn
            graph.film.step(
                f"Different histories reach square {square} with {plural(score, 'point')}. Look"
                " to their right: their futures are the same."
            )
            counts = " + ".join(str(node.count) for node in twins[0])
            caption = (
                f"So one box will do for them, and its count is {counts}. Their futures merge"
                " with them."
            )
        else:
            graph.film.step(f"Turn {turn} still has equal boxes.")
            caption = (
                "They merge too, and their counts add. No universe is lost. (We also sort each"
                " column by score.)"
            )
        for same in twins:
            for node in same:
                node.light(1, WHOLE)
        graph.film.step(caption, 3)
        graph.fold(turn, twins)
        for same in twins:
            same[0].light(0, (0.9, 1))


def _flow_on(graph: _Graph, before: Sequence[Pawn], level: Sequence[Pawn]) -> None:
    """Add a column with one node for each state. Counts travel along the edges to reach it."""
    film = graph.film
    ways = len(level) // len(before)
    futures = {pawn: level[ways * n : ways * (n + 1)] for n, pawn in enumerate(before)}
    counts = Counter(level)
    film.step(
        "Now we need no tree. Send each count along its edges, and add what arrives:"
        f" {plural(len(level), 'universe')} in {plural(len(counts), 'box')}.",
        3,
    )
    nodes = {}
    for row, pawn in enumerate(sorted(counts, key=_by_score)):
        at = graph.spot(len(graph.columns), row, len(counts))
        nodes[pawn] = _Node(film, pawn, counts[pawn], at)
        film.fade_in(nodes[pawn].shape, EARLY, inside=graph.nodes)
    for parent in graph.columns[-1]:
        for pawn in futures[parent.pawn]:
            graph.link(parent, nodes[pawn], EARLY)
            (x, y), (end_x, end_y) = parent.shape.position, nodes[pawn].shape.position
            badge = film.show(_badge((0, 0), parent.count, BLUE), when=0.3)
            badge.attributes["translate"] = (x + _HALF + 3, y)
            film.move(badge, (0.3, 0.9), translate=(end_x - _HALF - 4, end_y))
            film.hide(badge)
    graph.add_column(list(nodes.values()))
