"""One of `compare`'s cases, and code that gives the same case again in a cell."""

from inspect import unwrap
from typing import Any, NamedTuple

from aoc_helpers._checks.contents import changeable_parts
from aoc_helpers._checks.copying import fresh_copy, master_copy, snapshot
from aoc_helpers._checks.difference import first_difference
from aoc_helpers._checks.failure_report import assignments, brief
from aoc_helpers._checks.input_maker import MakeInput, seeded, seeding_as_code
from aoc_helpers._running.attempt import Case, attempt


def made_by(make_input: MakeInput, size: int, seed: int) -> Any:
    """A generator draws its random numbers as it is read, so it is copied while seeded."""
    return seeded(lambda size: master_copy(make_input(size)), size, seed)


class MadeCase(NamedTuple):
    make_input: MakeInput
    size: int
    seed: int
    made: Any
    unpacks: bool  # whether what was made is a tuple of several arguments

    @property
    def arguments(self) -> Case:
        return tuple(self.made) if self.unpacks else (self.made,)

    def as_code(self, names: list[str]) -> list[str]:
        """Lines that set these names. We try them ourselves before we offer them."""
        if lines := attempt(self._written_out, (names,)).result:
            return list(lines)
        values = [f"# {name} is {_on_one_line(x)}" for name, x in zip(names, self.arguments)]
        again = attempt(made_by, (self.make_input, self.size, self.seed))
        if again.error or not _are_alike(again.result, self.made):
            return [
                *values,
                "# We cannot make this case again, because your input maker gave another when",
                "# we tried. Give each name above its value yourself.",
            ]
        maker = getattr(self.make_input, "__qualname__", "")
        lines = [*values, *seeding_as_code(self.size, self.seed)]
        if not maker.isidentifier():  # such as a lambda, which a cell cannot call by name
            maker = "failing_maker"
            lines.append(f"{maker} = ...  # replace the dots with your input maker")
        targets = f"[{', '.join(names)}]" if self.unpacks else names[0]
        return [*lines, f"{targets} = {maker}({self.size})"]

    def _written_out(self, names: list[str]) -> list[str]:
        """The values as `repr` spells them, if that gives the same values back."""
        lines = assignments(dict(zip(names, map(repr, self.arguments))))
        cell = dict(getattr(unwrap(self.make_input), "__globals__", {}))
        exec("\n".join(lines), cell)
        pasted = master_copy(tuple(cell[name] for name in names))
        return lines if _are_alike(pasted, self.arguments) else []


def _are_alike(one: Any, other: Any) -> bool:
    """The same values are not enough: `[row] * 2` behaves differently from two equal rows."""
    counts = {len(list(changeable_parts(value))) for value in (one, other)}
    read = (snapshot(fresh_copy(value)) for value in (one, other))
    return len(counts) == 1 and not first_difference(*read)


def _on_one_line(value: Any) -> str:
    return " ".join(line.strip() for line in brief(value).splitlines())
