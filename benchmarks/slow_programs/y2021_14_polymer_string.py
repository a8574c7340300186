"""Extended Polymerization, 2021 day 14. Writes out the whole polymer at every step."""

import random
from collections import Counter

WASTE = ["Many items, few kinds"]


def solve(polymer: str, rules: dict[str, str], steps: int) -> int:
    for _ in range(steps):
        new = ""
        for i in range(len(polymer) - 1):
            new += polymer[i] + rules[polymer[i : i + 2]]
        polymer = new + polymer[-1]
    counts = Counter(polymer).values()
    return max(counts) - min(counts)


def arguments() -> tuple[str, dict[str, str], int]:
    rng = random.Random(14)
    letters = "BCFHKNOPSV"
    rules = {a + b: rng.choice(letters) for a in letters for b in letters}
    return "".join(rng.choices(letters, k=20)), rules, 40
