"""A function that works out the same answer many times."""

import ast
from collections.abc import Callable, Hashable, Iterator
from typing import Any

from aoc_helpers._waste.findings.finding import Finding, Waste, bars
from aoc_helpers._waste.notes import MOST_CALLS, Call, Notes
from aoc_helpers._waste.source import Function, called

WASTE = Waste(
    "The same call, again and again",
    "remembering each answer",
    'lesson 3, "Equal states have equal futures"',
    "03_dirac_dice.ipynb#Equal-states-have-equal-futures",
)
MOST_OF_THE_WORK = 0.75
CHEAP = 8  # looking an answer up is no gain, if working it out takes fewer steps than this

Part = Callable[[Any], Hashable]  # takes the part that matters from a frozen argument


def find(notes: Notes) -> Iterator[Finding]:
    for function, all_calls in notes.calls.items():
        calls = [call for call in all_calls if call.steps]
        if len(calls) >= 20:
            if finding := _judge(notes, function, calls, {}):
                yield finding
            elif parts := _parts_that_matter(function, calls):
                yield from filter(None, [_judge(notes, function, calls, parts)])


def _keys(function: Function, calls: list[Call], parts: dict[str, dict[str, Part]]) -> list[Any]:
    """What each call would be remembered by. Empty if calls with one key behaved differently."""
    keys: list[Any] = [call.arguments for call in calls]
    if parts:
        takers = [parts.get(name, {name: lambda whole: whole}) for name in function.parameters]
        keys = [
            tuple([take(value) for each, value in zip(takers, key) for take in each.values()])
            for key in keys
        ]
    outcomes: dict[Hashable, Hashable] = {}
    for key, call in zip(keys, calls):
        # If the steps differ, then it depends on something that it is not given.
        if outcomes.setdefault(key, (call.result, call.steps)) != (call.result, call.steps):
            return []
    return keys


def _judge(
    notes: Notes, function: Function, calls: list[Call], parts: dict[str, dict[str, Part]]
) -> Finding | None:
    keys, seen = _keys(function, calls, parts), set()
    repeats, free_from = [], 0
    for key, call in zip(keys, calls):
        if key in seen and call.first_step >= free_from:  # not already inside a repeat
            repeats.append(call.work)
            free_from = call.first_step + call.steps
        seen.add(key)
    # If we stopped noting its calls, then only the work up to there can be judged.
    is_cut_short = len(notes.calls[function]) == MOST_CALLS
    share = sum(repeats) / (max(c.work_before + c.work for c in calls) if is_cut_short else notes.work())
    is_recursive = any(a.first_step + a.steps > b.first_step for a, b in zip(calls, calls[1:]))
    has_answers = is_recursive or any(call.result is not None for call in calls)
    if share < MOST_OF_THE_WORK or sum(repeats) < CHEAP * len(repeats) or not has_answers:
        return None
    different = f"{len(seen):,} different arguments"
    evidence = f"`{function.name}` was called {len(calls):,} times, with {different}"
    for name, each in parts.items():
        what = " and ".join(f"`{text}`" for text in each)
        evidence += f", counting only {what} of `{name}`" if each else f", leaving aside `{name}`"
    return Finding(
        WASTE,
        function.statements[function.node.lineno],
        share,
        f"{evidence}. Equal arguments always gave equal results, so {min(share, 0.99):.0%} or"
        " more of the work went on answers that it had already worked out.",
        f"What does the result of `{function.name}` really depend on? If you had kept a note of"
        " each result, what would you look it up by?",
        bars([("calls", len(calls)), ("different ones", len(seen))]),
        is_enough=is_recursive,
    )


def _parts_that_matter(function: Function, calls: list[Call]) -> dict[str, dict[str, Part]]:
    """The arguments that the code reads only in part, or only hands on, such as a path."""
    parts: dict[str, dict[str, Part]] = {}
    for name in function.parameters:
        try:
            read = _parts_read(function.node, name, function.name)
            if read is not None and _keys(function, calls, parts | {name: read}):
                parts[name] = read
        except TypeError:  # it is too large to have been kept, or is not a sequence after all
            continue
    return parts


def _parts_read(node: ast.AST, name: str, own_name: str) -> dict[str, Part] | None:
    """The parts of a variable that some code reads, or None if it may need the whole."""
    read: dict[str, Part] = {}
    for child in ast.iter_child_nodes(node):
        if part := _part(child, name):
            read |= part
        elif _is_handed_on(child, name, own_name):
            for inner in ast.walk(child):
                read |= _part(inner, name)
        elif isinstance(child, ast.Name) and child.id == name:
            return None
        elif (inside := _parts_read(child, name, own_name)) is None:
            return None
        else:
            read |= inside
    return read


def _part(node: ast.AST, name: str) -> dict[str, Part]:
    match node:
        case ast.Subscript(value=ast.Name(id=whole), slice=place) if whole == name:
            spelled = ast.unparse(place)
            if spelled.startswith("-") and (digits := spelled[1:].removesuffix(":")).isdigit():
                return {ast.unparse(node): lambda items: items[-int(digits) :]}
        case ast.Call(func=ast.Name(id="len" | "sum" as how), args=[ast.Name(id=whole)]):
            return {ast.unparse(node): len if how == "len" else sum} if whole == name else {}
        case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[ast.Name(id=whole)]):
            return {f"set({name})": frozenset} if whole == name else {}
    return {}


def _is_handed_on(node: ast.AST, name: str, own_name: str) -> bool:
    """Does this only copy it, lengthen it, print it, keep it, or pass it to the next call?"""
    if called(node) in (own_name, "print", "append", "add", "copy", "list"):
        return True
    match node:
        case ast.Expr(value=ast.Call(func=ast.Attribute(value=ast.Name(id=whole)))):
            return whole == name  # such as `path.pop()`
        case ast.BinOp(left=ast.Name(id=whole), op=ast.Add(), right=ast.List() | ast.Tuple()):
            return whole == name
        case ast.Starred(value=ast.Name(id=whole)):
            return whole == name
    return False
