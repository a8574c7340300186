"""Writing one of `compare`'s cases as code for a cell."""

import re
from collections import Counter
from typing import Any

from slow_to_fast.comparing.difference import first_difference
from slow_to_fast.comparing.failure_report import brief, imports_for
from slow_to_fast.running.attempt import Case, attempt
from slow_to_fast.running.copying import changeable_parts, copy_of


def spelled_case(case: Case, readers_names: dict[str, Any]) -> list[str]:
    """Code for each argument, which we have run, or else a gap and a comment that says so."""

    def checked(codes: list[str]) -> bool:
        exec("\n".join(imports_for(codes)), cell := dict(readers_names))
        pasted = copy_of(tuple(eval(code, cell) for code in codes), list)
        original = copy_of(case, list)
        return not first_difference(pasted, original) and _shape(pasted) == _shape(original)

    for spell in (repr, brief):  # `brief` writes a plain instance as `Point(x=1, y=2)`
        codes: list[str] = attempt(list, (map(spell, case),)).result
        if codes and attempt(checked, (codes,)).result:
            return codes
    held = (re.sub(r" at 0x\w+|\n *", "", brief(argument)) for argument in case)
    return [f"...  # We cannot write this case as code. Fill in: {words}" for words in held]


def _shape(value: Any) -> Counter[object]:
    """How equal values may differ: `[row] * 2` has only one row, and keys have an order."""
    parts = changeable_parts(value).values()
    return Counter(brief(list(p)) if isinstance(p, dict) else type(p) for p in parts)
