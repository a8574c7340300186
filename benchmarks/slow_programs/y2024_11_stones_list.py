"""Plutonian Pebbles, 2024 day 11. Makes a new list of all the stones at each blink."""

WASTE = ["Many items, few kinds", "The same call, again and again"]


def change(stone: int) -> list[int]:
    if stone == 0:
        return [1]
    digits = str(stone)
    if len(digits) % 2 == 0:
        half = len(digits) // 2
        return [int(digits[:half]), int(digits[half:])]
    return [stone * 2024]


def solve(line: str, blinks: int) -> int:
    stones = list(map(int, line.split()))
    while blinks > 0:
        stones = [new for stone in stones for new in change(stone)]
        blinks -= 1
    return len(stones)


def arguments() -> tuple[str, int]:
    return "5178 0 62 904417 3 7713260 481 27035", 75
