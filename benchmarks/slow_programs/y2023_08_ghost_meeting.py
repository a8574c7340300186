"""Haunted Wasteland, 2023 day 8. Times each ghost's lap, then counts up to a number of steps
that all the laps divide."""

import random

WASTE = ["A test passes at regular intervals"]


def lap(node: str, turns: str, nodes: dict[str, tuple[str, str]]) -> int:
    steps = 0
    while not node.endswith("Z"):
        left, right = nodes[node]
        node = left if turns[steps % len(turns)] == "L" else right
        steps += 1
    return steps


def solve(turns: str, nodes: dict[str, tuple[str, str]]) -> int:
    laps = [lap(node, turns, nodes) for node in nodes if node.endswith("A")]
    print(laps)
    n = 0
    found = False
    while not found:
        n += 1
        found = True
        for x in laps:
            if n % x != 0:
                found = False
                break
    return n


def arguments() -> tuple[str, dict[str, tuple[str, str]]]:
    rng = random.Random(8)
    turns = "".join("L" + "R" * rng.randint(0, 3) for _ in range(200))[:276] + "LRRRR"
    letters = "BCDFGHJKLMNPQRSTVX"
    names = [a + b + c for a in letters for b in letters for c in letters]
    rng.shuffle(names)
    nodes = {}
    for ghost, size in zip(letters, (47, 53, 59, 67, 71, 79)):
        ring = [(names.pop(), names.pop()) for _ in range(size - 1)]
        ring.append((names.pop(), ghost * 2 + "Z"))
        nodes[ghost * 2 + "A"] = ring[0]
        for i, (left, right) in enumerate(ring):
            after = ring[(i + 1) % size]
            nodes[left] = (after[0], after[0]) if size - 4 <= i < size - 1 else after
            nodes[right] = after
    return turns, nodes
