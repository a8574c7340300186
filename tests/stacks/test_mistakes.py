import pytest

from aoc_helpers.stacks import cases, checks, mistakes
from aoc_helpers.stacks.parsing import Move, Puzzle
from tests.verdicts import failure
from tests.wrong_programs import Bugs, quick_reply

PROGRAM = r"""
import re

def parse(text, stacks=None):
    drawing, procedure = text.split("\n\n")
    *rows, labels = drawing.split("\n")
    stacks = stacks or [[] for _ in labels.split()]
    for row in rows:
        for n, crate in enumerate(row[1::4]):
            if crate != " ":
                stacks[n].insert(0, crate)
    lines = procedure.splitlines()
    return stacks, [tuple(map(int, re.findall(r"\d+", line))) for line in lines]

def crane(stacks, moves, flips):
    for amount, source, target in moves:
        if source == target:
            continue
        pile, to = stacks[source - 1], stacks[target - 1]
        cut = max(0, len(pile) - amount)
        load = pile[cut:]
        del pile[cut:]
        to.extend(load[::-1] if flips else load)

def solve(text, part):
    stacks, moves = parse(text)
    crane(stacks, moves, part == 1)
    tops = [stack[-1] for stack in stacks if stack]
    return "".join(tops)
"""
RUN, LOOP, ROWS = "    crane(stacks, moves, part == 1)", "        if source ==", "in rows:"
LINES, CUT, JOIN = "procedure.splitlines()", "del pile[cut:]", '"".join(tops)'


def first(code):
    return RUN, f"    {code}\n{RUN}"


def amount(code):
    return LOOP, f"        amount = {code}\n{LOOP}"


EXAMPLE = repr(mistakes.RECORD.to_text(cases.EXAMPLE))
SLIPS = {
    "reading the worked example": ("= parse(text)", f"= parse({EXAMPLE})"),
    "upside down": ("insert(0, crate)", "append(crate)"),
    "strip() on the input": ('text.split("', 'text.lstrip().split("'),
    "on each line": ("row[1::4]", "row.strip()[1::4]"),
    "split() on the drawing": ("row[1::4]", "word[1] for word in row.split()"),
    "last column": ("row[1::4]", "row[1::4][: len(row) // 4]"),
    "three stacks": ("row[1::4]", "row[1:12:4]"),
    "by its letter": ("stacks[n].insert", "stacks[row.index(crate) // 4].insert"),
    "top row": (ROWS, "in rows[1:]:"),
    "bottom row": (ROWS, "in rows[:-1]:"),
    "begins with a gap": (ROWS, 'in [row for row in rows if row.startswith("[")]:'),
    "labels as crates": (ROWS, "in [*rows, labels]:"),
    "gaps as if": ('crate != " "', "True"),
    "one list": (
        "[[] for _ in labels.split()]",
        "[[]] * len(labels.split())",
        "insert(0, crate)",
        "append(crate)",
    ),
    "count, the first": amount("int(str(amount)[0])"),
    "last digit": amount("int(str(amount)[-1])"),
    "two digits": (" in lines]", r' in lines if re.match(r"move \d ", line)]'),
    "the first move": (LINES, f"{LINES}[1:]"),
    "losing the last move": (LINES, f"{LINES}[:-1]"),
    "too many": amount("amount + 1"),
    "too few": amount("amount - 1"),
    "just one crate": amount("1"),
    "label as its index": (
        "stacks[source - 1], stacks[target - 1]",
        "stacks[source], stacks[target]",
        *first("stacks.append([])"),
    ),
    '"from" and "to"': ("amount, source, target in", "amount, target, source in"),
    "other part's crane": ("if flips else", "if not flips else"),
    "lifting from the bottom": ("pile[cut:]", "pile[:amount]"),
    "under the stack": ("to.extend", "to[:0] = "),
    "leaving it": (CUT, "pass"),
    "by their letters": (CUT, "for crate in load: pile.remove(crate)"),
    "with rstrip()": (CUT, 'pile[:] = "".join(pile).rstrip("".join(load))'),
    "with replace()": (CUT, 'pile[:] = "".join(pile).replace("".join(load), "")'),
    "cut from the bottom": ("max(0, len(pile) - amount)", "amount"),
    "end index as a count": (
        "load = pile[cut:]",
        "cut = cut or (amount > len(pile)) * max(0, 2 * len(pile) - amount)\n"
        "        load = pile[cut:][: len(pile) - 1]",
        CUT,
        "del pile[cut : cut + len(load)]",
    ),
    "empty its stack": ("max(0, len(pile) - amount)", "max(1, len(pile) - amount)"),
    "never clearing": (
        "    for amount, source",
        "    held = []\n    for amount, source",
        "to.extend(load[::-1] if flips else load)",
        "held += load[::-1] if flips else load; to.extend(held)",
    ),
    "[-0:]": ("max(0, len(pile) - amount)", "-amount"),
    "part 2 on the stacks": first("part == 2 and crane(stacks, moves, True)"),
    "same crane twice": first("crane(stacks, moves, part < 2)"),
    "in one loop": (
        RUN,
        "    [crane(stacks, [move], flips) for move in moves for flips in (1, 0)]",
    ),
    "bottom crates": ("stack[-1] for", "stack[0] for"),
    "under each top": ("stack[-1] for", '"".join(stack[-2:-1]) for'),
    "before the moves": (
        "crane(stacks, moves, part ==",
        "crane([[*s] for s in stacks], moves, part ==",
    ),
    "first stack's letter": ("in stacks if stack]", "in stacks[1:] if stack]"),
    "last stack's letter": ("in stacks if stack]", "in stacks[:-1] if stack]"),
    "right to left": (JOIN, '"".join(tops[::-1])'),
    "some other order": (JOIN, '"".join(sorted(tops))'),
}
BUGS = Bugs(mistakes, PROGRAM, SLIPS)
FULL = cases.full_size()
ODD = [
    Puzzle(("AB", "CDE", "F"), (Move(1, 1, 0), Move(0, 0, 2), Move(2, 1, 1))),
    Puzzle(("AB", "C", "DEF"), (Move(1, 1, 0), Move(1, 2, 0))),
]
CASES = [
    (puzzle, part)
    for puzzle in (FULL, *mistakes.CLUES.tiny_inputs(FULL, 1), *ODD)
    for part in (1, 2)
]


def test_each_mistake_has_a_slip():
    BUGS.assert_each_mistake_has_a_slip()


@pytest.mark.parametrize("name", SLIPS)
def test_a_slip_is_named_and_the_tiny_inputs_expose_it(name):
    BUGS.assert_named(name, CASES)
    for case in CASES:
        BUGS.assert_exposed(name, *case)


@pytest.mark.parametrize(
    ("each_crate", "name"),
    [
        ("to.append(pile.pop(0))", "lifting from the bottom"),
        ("to.insert(0, pile.pop())", "putting a load under"),
        ("to.append(pile[-1])", "copying a load"),
        ("to.append(pile[-1]); pile.remove(pile[-1])", "removing crates by their letters"),
    ],
)
def test_a_slip_that_is_made_crate_by_crate_is_one_mistake(each_crate, name):
    loop = f"for _ in range(amount): {each_crate}\n        continue\n        cut ="
    reply = BUGS._replace(slips={name: ("cut =", loop)}).reply([name], FULL, 1)
    assert name in reply and "together" not in reply


@pytest.mark.slow
@pytest.mark.parametrize("part", [1, 2])
def test_two_slips_together_are_explained(part):
    BUGS.assert_pairs_explained(FULL, part, tries=30)


def test_any_one_crate_on_every_stack_is_blamed_on_a_shared_list():
    for crate in FULL.stacks[3]:
        reply = quick_reply(mistakes, FULL, 1, crate * len(FULL.stacks))
        assert "one list for every stack" in reply and "together" not in reply


def test_a_program_that_keeps_copying_crates_is_given_up():
    def to_and_fro(times):
        return Puzzle(("A" * 5000, "B"), (Move(5000, 0, 1), Move(5000, 1, 0)) * times)

    program = next(p for p in mistakes.IMITATOR.programs(1) if "copying" in p.suspects[0].name)
    assert program.results(to_and_fro(2), 2) and not program.results(to_and_fro(15), 2)


def test_the_tiny_inputs_for_an_ordinary_input_are_ordinary():
    for tiny in mistakes.CLUES.tiny_inputs(FULL, 1):
        assert all(move.amount and move.source != move.target for move in tiny.moves)
        assert not mistakes.RECORD.notes(tiny)


@pytest.mark.parametrize("name", ["split() on the drawing", "bottom crates", "too few"])
def test_the_checks_name_a_slip_from_the_same_switches(name):
    report = failure(checks.part2, lambda puzzle: BUGS.printed([name], puzzle, 2))
    assert name in " ".join(report.partition("It behaves like")[2].split())


def test_skipping_each_move_that_would_empty_its_stack_is_named():
    slips = {
        "empty its stack": ("== target:", "== target or amount >= len(stacks[source - 1]):")
    }
    BUGS._replace(slips=slips).assert_named("empty its stack", CASES)
