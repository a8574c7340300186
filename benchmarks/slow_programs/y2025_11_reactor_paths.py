"""Reactor, 2025 day 11. A class walks every route, noting the two devices it must pass."""

import itertools
import random
import string

WASTE = ["The same call, again and again"]


class Network:
    def __init__(self, lines: list[str]) -> None:
        self.outputs = {}
        for line in lines:
            name, rest = line.split(": ")
            self.outputs[name] = rest.split()

    def routes(self, device: str, dac: bool = False, fft: bool = False) -> int:
        if device == "out":
            return 1 if dac and fft else 0
        if device == "dac":
            dac = True
        if device == "fft":
            fft = True
        total = 0
        for other in self.outputs[device]:
            total += self.routes(other, dac=dac, fft=fft)
        return total


def solve(lines: list[str]) -> int:
    return Network(lines).routes("svr")


def arguments() -> tuple[list[str]]:
    rng = random.Random(11)
    pool = ["".join(t) for t in itertools.product(string.ascii_lowercase[6:14], repeat=3)]
    rng.shuffle(pool)
    layers = [["svr"]] + [pool[i : i + 16] for i in range(0, 512, 16)] + [["out"]]
    layers[10][0] = "fft"
    layers[23][0] = "dac"
    lines = []
    for here, below in zip(layers, layers[1:]):
        for i, name in enumerate(here):
            targets = {below[i % len(below)], *rng.choices(below, k=rng.randint(1, 3))}
            lines.append(name + ": " + " ".join(sorted(targets)))
    rng.shuffle(lines)
    return (lines,)
