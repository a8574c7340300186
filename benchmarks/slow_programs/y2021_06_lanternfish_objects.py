"""Lanternfish, 2021 day 6. Keeps one object for every fish in the sea."""

import random

WASTE = ["Many items, few kinds"]


class Fish:
    def __init__(self, timer: int) -> None:
        self.timer = timer

    def grow_older(self) -> bool:
        if self.timer == 0:
            self.timer = 6
            return True
        self.timer -= 1
        return False


def solve(text: str, days: int) -> int:
    school = [Fish(int(n)) for n in text.split(",")]
    for day in range(days):
        babies = []
        for fish in school:
            if fish.grow_older():
                babies.append(Fish(8))
        school.extend(babies)
        print("day", day + 1, "fish", len(school))
    return len(school)


def arguments() -> tuple[str, int]:
    rng = random.Random(6)
    return ",".join(rng.choices("11112345", k=300)), 256
