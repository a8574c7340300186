"""Looking at the values in a running program, without changing any of them."""

import ast
from collections.abc import Iterable, Iterator, Sized
from math import inf
from types import FrameType
from typing import Any

from slow_to_fast.waste.freezing import ATOMS, fields_of

_HARMLESS_FUNCTIONS = {"range", "len", "enumerate", "zip", "items", "values", "keys"}


def called(node: ast.AST) -> str:
    """The name that a node calls, such as "pop" for `queue.pop(0)`, or "" if it is no call."""
    match node:
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
            return name
    return ""


def _is_cheap_and_harmless(node: ast.AST) -> bool:
    if isinstance(node, ast.Call):
        return called(node) in _HARMLESS_FUNCTIONS
    return not isinstance(node, ast.NamedExpr | ast.ListComp | ast.SetComp | ast.DictComp)


class Peek:
    """One of the reader's expressions, which we work out just before their program does."""

    def __init__(self, node: ast.expr, only_first_item: bool = False) -> None:
        parts = list(ast.walk(node))
        text = ast.unparse(node) if all(map(_is_cheap_and_harmless, parts)) else "None"
        self._code = compile(text, "<peek>", "eval")
        self._names = {part.id for part in parts if isinstance(part, ast.Name)}
        self._only_first_item = only_first_item

    def value_in(self, frame: FrameType) -> Any:
        """None if working it out could change something, or fails."""
        names: dict[str, Any] = {}
        for scope in (frame.f_globals, frame.f_locals):
            names |= {name: scope[name] for name in self._names if name in scope}
        if any(isinstance(value, Iterator) for value in names.values()):
            return None  # looking at its items would use them up
        try:
            value = eval(self._code, names)
            return next(value) if self._only_first_item else value
        except Exception:
            return None

    def length_in(self, frame: FrameType) -> int:
        """How many items it has, or 0 if we cannot tell."""
        return length_of(self.value_in(frame)) or 0


def length_of(value: Any) -> int | None:
    if isinstance(value, range):  # `len` refuses a range of over 2**63 numbers
        return max(0, (value.stop - value.start) // value.step)
    return len(value) if isinstance(value, Sized) else None


def rounds_over(source: ast.expr, frame: FrameType) -> float:
    """How many items a `for` will take from its source. If we cannot tell, it is endless."""
    length = length_of(Peek(source).value_in(frame))
    return inf if length is None else length


def values_in(frame: FrameType, names: Iterable[str]) -> Iterator[tuple[str, Any]]:
    """The variables with these names. An object comes as its attributes, like `self.grid`."""
    local = frame.f_locals
    for name in names:
        value = local[name] if name in local else frame.f_globals.get(name)
        if type(value) not in ATOMS and (fields := fields_of(value)):
            yield from ((f"{name}.{field}", each) for field, each in fields.items())
        elif value is not None and not callable(value):
            yield name, value
