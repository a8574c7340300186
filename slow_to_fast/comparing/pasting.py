"""Writing a failing call as code that the reader can paste into a cell."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any

from slow_to_fast.comparing.difference import first_difference
from slow_to_fast.comparing.failure_report import short_repr
from slow_to_fast.running.attempt import Case, Function, attempt
from slow_to_fast.running.copying import changeable_parts, copy_of

# From a case's arguments to code for some of them, by name. The rest are written by `repr`.
CaseAsCode = Callable[..., dict[str, str]]

# For each name that the code for a case may use, a pattern that finds it, and its import.
IMPORTS = {
    r"\barray\(\[": "from numpy import array",
    r"(?<![\w'])(inf|nan)\b": "from math import inf, nan",
}


def call_as_code(
    function: Function, codes: dict[str, str], imports: Mapping[str, str], may_hang: bool
) -> Iterator[str]:
    """The lines that call `function`, given the code for each of its arguments by name.

    Each name is given the prefix `failing_`, so that the reader's own `puzzle` is left alone.
    """
    yield from _imports_for(codes.values(), imports)
    yield from (f"failing_{name} = {code}" for name, code in codes.items())
    called = getattr(function, "__qualname__", "")
    if not called.isidentifier():  # such as a lambda, which a cell cannot call by name
        return
    if may_hang:
        yield "from slow_to_fast import stop_after  # without it, this call may not end"
        called = f"stop_after(seconds=2)({called})"
    yield f"{called}({', '.join(f'failing_{name}' for name in codes)})"


def verified_code(case: Case, readers_names: dict[str, Any]) -> list[str]:
    """Code for each argument, which we have run, or else a gap and a comment that says so."""

    def gives_the_case_back(codes: list[str]) -> bool:
        exec("\n".join(_imports_for(codes, IMPORTS)), cell := dict(readers_names))
        pasted = copy_of(tuple(eval(code, cell) for code in codes), list)
        original = copy_of(case, list)
        return not first_difference(pasted, original) and _layout(pasted) == _layout(original)

    for write in (repr, short_repr):  # the second writes a plain instance as `Point(x=1, y=2)`
        codes: list[str] = attempt(list, (map(write, case),)).result
        if codes and attempt(gives_the_case_back, (codes,)).result:
            return codes
    held = (re.sub(r" at 0x\w+|\n *", "", short_repr(argument)) for argument in case)
    return [f"...  # We cannot write this case as code. Fill in: {words}" for words in held]


def _imports_for(codes: Collection[str], imports: Mapping[str, str]) -> list[str]:
    return [line for name, line in imports.items() if re.search(name, "\n".join(codes))]


def _layout(value: Any) -> Counter[object]:
    """How equal values may differ: `[row] * 2` has only one row, and keys have an order."""
    parts = changeable_parts(value).values()
    return Counter(short_repr(list(p)) if isinstance(p, dict) else type(p) for p in parts)
