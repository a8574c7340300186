"""A function that works out the same answer many times."""

import ast
from collections.abc import Callable, Hashable, Iterator
from itertools import pairwise
from typing import Any

from slow_to_fast.waste.findings.finding import Finding, Waste, bars
from slow_to_fast.waste.notes import MOST_CALLS, Call, Notes
from slow_to_fast.waste.peeking import called
from slow_to_fast.waste.source import Function
from slow_to_fast.wording import listed, plural

WASTE = Waste(
    "The same call, again and again",
    "remembering each answer",
    'lesson 3, "Equal states have equal futures"',
    "03_dirac_dice.ipynb#Equal-states-have-equal-futures",
)
MOST_OF_THE_WORK = 0.75
CHEAP = 8  # looking an answer up is no gain, if working it out takes fewer steps than this

Part = Callable[[Any], Hashable]  # takes the part that matters from a frozen argument
# For each argument's name, the parts of it that matter, keyed by how they are written.
Parts = dict[str, dict[str, Part]]


def find(notes: Notes) -> Iterator[Finding]:
    for function, all_calls in notes.calls.items():
        calls = [call for call in all_calls if call.steps]
        if len(calls) < 20:
            continue
        finding = _judge(notes, function, calls, {})
        if not finding and (parts := _parts_that_matter(function, calls)):
            finding = _judge(notes, function, calls, parts)
        if finding:
            yield finding


def _keys(function: Function, calls: list[Call], parts: Parts) -> list[Hashable]:
    """What each call would be remembered by. It is empty if two with one key differed."""
    keys: list[Hashable] = []
    outcomes: dict[Hashable, Hashable] = {}
    for call in calls:
        key = _key_from_parts(function, call, parts) if parts else call.arguments
        # If the steps differ, then it depends on something that it is not given.
        if outcomes.setdefault(key, (call.result, call.steps)) != (call.result, call.steps):
            return []
        keys.append(key)
    return keys


def _key_from_parts(function: Function, call: Call, parts: Parts) -> tuple[Hashable, ...]:
    key = []
    for name, value in zip(function.parameters, call.arguments):
        key += [take(value) for take in parts[name].values()] if name in parts else [value]
    return tuple(key)


def _work_of_repeats(calls: list[Call], keys: list[Hashable]) -> list[float]:
    """The work of each call that a cache would have answered, with the calls that it made."""
    works, seen, last_repeat_ends = [], set(), 0
    for key, call in zip(keys, calls):
        if key in seen and call.first_step >= last_repeat_ends:
            works.append(call.work)
            last_repeat_ends = call.first_step + call.steps
        seen.add(key)
    return works


def _judge(notes: Notes, function: Function, calls: list[Call], parts: Parts) -> Finding | None:
    keys = _keys(function, calls, parts)
    repeats, all_work = _work_of_repeats(calls, keys), notes.work()
    if len(notes.calls[function]) == MOST_CALLS:  # we know nothing of the calls after these
        all_work = max(call.work_before + call.work for call in calls)
    share = sum(repeats) / all_work
    is_recursive = any(a.first_step + a.steps > b.first_step for a, b in pairwise(calls))
    has_answers = is_recursive or any(call.result is not None for call in calls)
    if share < MOST_OF_THE_WORK or sum(repeats) < CHEAP * len(repeats) or not has_answers:
        return None
    different = len(set(keys))
    evidence = (
        f"`{function.name}` was called {len(calls):,} times, with"
        f" {plural(different, 'different argument')}{_aside(parts)}. Equal arguments always"
        " gave equal results, so most of the work went on answers that it had already worked"
        " out."
    )
    if unfinished := len(notes.calls[function]) - len(calls):
        evidence += f" This leaves out {plural(unfinished, 'call')} that had not yet returned."
    question = (
        f"What does the result of `{function.name}` really depend on? If you had kept a note of"
        " each result, what would you look it up by?"
    )
    picture = bars(
        f"The calls of {function.name}", [("calls", len(calls)), ("different ones", different)]
    )
    return Finding(WASTE, function.header, share, evidence, question, picture, is_recursive)


def _aside(parts: Parts) -> str:
    """Such as ", counting only `path[-1]` of `path`"."""
    aside = ""
    for name, read in parts.items():
        which = listed([f"`{text}`" for text in read]) if read else ""
        aside += f", counting only {which} of `{name}`" if read else f", leaving aside `{name}`"
    return aside


def _parts_that_matter(function: Function, calls: list[Call]) -> Parts:
    """The arguments that the code reads only in part, or only hands on, such as a path."""
    parts: Parts = {}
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
        if isinstance(child, ast.Name) and child.id == name:
            return None
        if part := _part(child, name):
            read |= part
        elif _is_handed_on(child, name, own_name):
            for inner in ast.walk(child):
                read |= _part(inner, name)
        elif (inside := _parts_read(child, name, own_name)) is None:
            return None
        else:
            read |= inside
    return read


def _part(node: ast.AST, name: str) -> dict[str, Part]:
    """The part of a variable that this node reads, if it is one that we know."""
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
