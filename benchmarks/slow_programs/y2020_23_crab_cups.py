"""Crab Cups, 2020 day 23. A game object keeps the cups in a list, the current one first."""

WASTE = ["It searches a list"]


class Game:
    def __init__(self, labels: str, size: int) -> None:
        self.cups = [int(c) for c in labels] + list(range(len(labels) + 1, size + 1))
        self.size = size

    def move(self) -> None:
        current = self.cups.pop(0)
        held = [self.cups.pop(0) for _ in range(3)]
        target = current - 1 or self.size
        while target in held:
            target = target - 1 or self.size
        place = self.cups.index(target) + 1
        self.cups[place:place] = held
        self.cups.append(current)

    def stars(self) -> int:
        i = self.cups.index(1)
        return self.cups[(i + 1) % self.size] * self.cups[(i + 2) % self.size]


def solve(labels: str, size: int, moves: int) -> int:
    game = Game(labels, size)
    for _ in range(moves):
        game.move()
    return game.stars()


def arguments() -> tuple[str, int, int]:
    return "627951483", 1_000_000, 10_000_000
