"""Pulse Propagation, 2023 day 20. Finds how often each feeder of the last module fires, then
tries multiples of the longest period until the others agree."""

from collections import deque

WASTE = ["A test passes at regular intervals"]


def find_periods(wires: dict[str, list[str]], flips: set[str]) -> list[int]:
    on = dict.fromkeys(flips, False)
    memory = {m: {s: False for s in wires if m in wires[s]} for m in wires}
    last = next(m for m in wires if "rx" in wires[m])
    periods: dict[str, int] = {}
    presses = 0
    while len(periods) < len(memory[last]):
        presses += 1
        queue = deque(("broadcaster", m, False) for m in wires["broadcaster"])
        while queue:
            source, name, high = queue.popleft()
            if name == last and high:
                periods.setdefault(source, presses)
            if name in flips and not high:
                on[name] = not on[name]
                queue.extend((name, m, on[name]) for m in wires[name])
            elif name in wires and name not in flips:
                memory[name][source] = high
                queue.extend((name, m, not all(memory[name].values())) for m in wires[name])
    return sorted(periods.values())


def solve(wires: dict[str, list[str]], flips: set[str]) -> int:
    a, b, c, d = find_periods(wires, flips)
    presses = d
    while presses % a or presses % b or presses % c:
        presses += d
    return presses


def arguments() -> tuple[dict[str, list[str]], set[str]]:
    wires: dict[str, list[str]] = {"broadcaster": [], "zz": ["rx"]}
    flips = set()
    for group, period in zip("fghk", (3761, 3889, 4019, 3943)):
        bits = [group + letter for letter in "abcdefghijkl"]
        hub, inverter = group + "x", group + "y"
        flips.update(bits)
        wires["broadcaster"].append(bits[0])
        wires[hub] = [inverter, bits[0]]
        wires[inverter] = ["zz"]
        for i, bit in enumerate(bits):
            wires[bit] = bits[i + 1 : i + 2]
            if period >> i & 1:
                wires[bit].append(hub)
            else:
                wires[hub].append(bit)
    return wires, flips
