"""An Elephant Named Joseph, 2016 day 19. Removes the elf across the circle from a list, then
sends the thief to the back."""

WASTE = ["It searches a list"]


def solve(count: int) -> int:
    elves = list(range(1, count + 1))
    while len(elves) > 1:
        victim = elves[len(elves) // 2]
        elves.remove(victim)
        elves.append(elves.pop(0))
        if len(elves) % 10000 == 0:
            print(len(elves), "left")
    return elves[0]


def arguments() -> tuple[int]:
    return (3_011_743,)
