"""Aplenty, 2023 day 19. Runs every combination of four ratings through the workflows."""

import random

WASTE = ["Long runs go the same way"]


def accepted(part: dict[str, int], flows: dict[str, list[str]]) -> bool:
    name = "in"
    while name != "A" and name != "R":
        for rule in flows[name]:
            if ":" not in rule:
                name = rule
                break
            test, target = rule.split(":")
            value, limit = part[test[0]], int(test[2:])
            if (test[1] == "<" and value < limit) or (test[1] == ">" and value > limit):
                name = target
                break
    return name == "A"


def solve(lines: list[str], top: int) -> int:
    flows = {}
    for line in lines:
        name, rules = line[:-1].split("{")
        flows[name] = rules.split(",")
    count = 0
    for x in range(1, top + 1):
        for m in range(1, top + 1):
            for a in range(1, top + 1):
                for s in range(1, top + 1):
                    if accepted({"x": x, "m": m, "a": a, "s": s}, flows):
                        count += 1
    return count


def arguments() -> tuple[list[str], int]:
    rng = random.Random(19)
    letters = "bcdfghjklp"
    spare = rng.sample([a + b + c for a in letters for b in letters for c in letters], 550)
    names, lines = ["in"], []
    for name in names:
        targets = []
        for _ in range(rng.randint(2, 4)):
            if spare and (len(names) < 20 or rng.random() < 0.7):
                names.append(spare.pop())
                targets.append(names[-1])
            else:
                targets.append(rng.choice("AR"))
        rules = [
            f"{rng.choice('xmas')}{rng.choice('<>')}{rng.randint(100, 3900)}:{target}"
            for target in targets[:-1]
        ]
        lines.append(name + "{" + ",".join(rules + targets[-1:]) + "}")
    return lines, 4000
