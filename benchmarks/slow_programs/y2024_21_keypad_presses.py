"""Keypad Conundrum, 2024 day 21. Spells out every robot's key presses, one move per item."""

WASTE = ["Many items, few kinds", "The same call, again and again"]

NUMBERS = {key: divmod(i, 3) for i, key in enumerate("789456123 0A")}
ARROWS = {key: divmod(i, 3) for i, key in enumerate(" ^A<v>")}


def move(start: str, end: str, pad: dict[str, tuple[int, int]]) -> str:
    r1, c1 = pad[start]
    r2, c2 = pad[end]
    across = "<" * (c1 - c2) + ">" * (c2 - c1)
    upright = "^" * (r1 - r2) + "v" * (r2 - r1)
    if (r1, c2) == pad[" "]:
        return upright + across + "A"
    if (r2, c1) == pad[" "] or c2 < c1:
        return across + upright + "A"
    return upright + across + "A"


def type_out(words: list[str], pad: dict[str, tuple[int, int]]) -> list[str]:
    result = []
    for word in words:
        finger = "A"
        for key in word:
            result.append(move(finger, key, pad))
            finger = key
    return result


def solve(codes: list[str], robots: int) -> int:
    total = 0
    for code in codes:
        presses = type_out([code], NUMBERS)
        for robot in range(robots):
            presses = type_out(presses, ARROWS)
            print(f"{code}: robot {robot} done")
        total += int(code[:-1]) * sum(len(word) for word in presses)
    return total


def arguments() -> tuple[list[str], int]:
    return ["582A", "146A", "903A", "471A", "268A"], 25
