"""Writing a failing call as code that the reader can paste into a cell."""

import re
from collections.abc import Collection, Iterator
from inspect import Parameter, signature
from typing import Any

from slow_to_fast.comparing.difference import first_difference
from slow_to_fast.comparing.failure_report import short_repr
from slow_to_fast.running.attempt import Case, Function, attempt
from slow_to_fast.running.copying import copy_of, count_changeable_parts

# For each name that the code for a case may use, a pattern that finds it, and its import.
_IMPORTS = {
    r"aoc_helpers\.": "import aoc_helpers",
    r"\barray\(\[": "from numpy import array",
    r"(?<![\w'])(inf|nan)\b": "from math import inf, nan",
}


def argument_names(reference: Function, count: int | None = None) -> list[str]:
    """The names of its arguments, or of the first `count`. Those with no name get a number."""
    try:
        parameters = list(signature(reference).parameters.values())
    except ValueError:  # some built-ins have no signature
        parameters = []
    names = [p.name for p in parameters if p.kind <= Parameter.POSITIONAL_OR_KEYWORD]
    names += [f"input_{n + 1}" for n in range(len(names), count or 0)]
    return names[:count]


def call_as_code(function: Function, codes: dict[str, str], may_hang: bool) -> Iterator[str]:
    """The lines that call `function`, given the code for each of its arguments by name.

    Each name is given the prefix `failing_`, so that the reader's own `puzzle` is left alone.
    """
    yield from _imports_for(codes.values())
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

    def code_if_it_works() -> list[str] | None:
        codes = list(map(repr, case))
        exec("\n".join(_imports_for(codes)), cell := dict(readers_names))
        pasted = copy_of(tuple(eval(code, cell) for code in codes), list)
        original = copy_of(case, list)
        # Values can be equal and yet behave differently: `[row] * 2` has only one row.
        is_shared_alike = count_changeable_parts(pasted) == count_changeable_parts(original)
        return codes if is_shared_alike and not first_difference(pasted, original) else None

    if codes := attempt(code_if_it_works, ()).result:
        return list(codes)
    held = (re.sub(r" at 0x\w+|\n *", "", short_repr(argument)) for argument in case)
    return [f"...  # We cannot write this case as code. Fill in: {words}" for words in held]


def _imports_for(codes: Collection[str]) -> list[str]:
    return [line for name, line in _IMPORTS.items() if re.search(name, "\n".join(codes))]
