"""Scratchcards, 2023 day 4. Adds each won copy to the pile and scores it from its text."""

import random

WASTE = ["Many items, few kinds", "The same call, again and again"]


def matches(card: str) -> int:
    left, right = card.split(":")[1].split("|")
    return len({int(n) for n in left.split()} & {int(n) for n in right.split()})


def solve(cards: list[str]) -> int:
    pile = cards.copy()
    i = 0
    while i < len(pile):
        card = pile[i]
        number = int(card.split(":")[0].split()[1])
        for extra in range(matches(card)):
            pile.append(cards[number + extra])
        i += 1
    return len(pile)


def arguments() -> tuple[list[str]]:
    rng = random.Random(4)
    cards = []
    for i in range(210):
        wins = min(rng.choice([2, 4, 6, 8, 10, 10, 10]), 20 - i % 21)
        numbers = rng.sample(range(1, 100), 35)
        mine = numbers[:wins] + numbers[10 : 35 - wins]
        rng.shuffle(mine)
        left = " ".join(f"{n:2}" for n in numbers[:10])
        right = " ".join(f"{n:2}" for n in mine)
        cards.append(f"Card {i + 1:3}: {left} | {right}")
    return (cards,)
