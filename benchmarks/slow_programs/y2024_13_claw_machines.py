"""Claw Contraption, 2024 day 13. Tries every count of A presses and sees whether B presses
can cover the rest."""

import random
import re

WASTE = ["A test passes at regular intervals"]


def solve(text: str, extra: int) -> int:
    tokens = 0
    for block in text.split("\n\n"):
        ax, ay, bx, by, px, py = map(int, re.findall(r"\d+", block))
        px += extra
        py += extra
        for a in range(px // ax + 1):
            if (px - a * ax) % bx != 0:
                continue
            b = (px - a * ax) // bx
            if a * ay + b * by == py:
                tokens += 3 * a + b
                break
    return tokens


def arguments() -> tuple[str, int]:
    rng = random.Random(13)
    blocks = []
    for _ in range(320):
        ax, by = rng.randint(45, 99), rng.randint(45, 99)
        ay, bx = rng.randint(11, 44), rng.randint(11, 44)
        a, b = rng.randint(5, 100), rng.randint(5, 100)
        blocks.append(
            f"Button A: X+{ax}, Y+{ay}\nButton B: X+{bx}, Y+{by}\n"
            f"Prize: X={a * ax + b * bx}, Y={a * ay + b * by}"
        )
    return "\n\n".join(blocks), 10_000_000_000_000
