"""Mistakes as switches on one solver, and those that a program for any puzzle can have."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, combinations, product
from textwrap import fill, indent
from typing import Any, NamedTuple, TypeVar

from aoc_helpers._diagnosis.printed import Printed
from aoc_helpers._record import Answer
from aoc_helpers.errors import InputError

Group = TypeVar("Group")


def unchanged(thing: Any) -> Any:
    """What a switch that takes a function is set to in a right program."""
    return thing


class Mistake:
    """Each keyword sets a switch. Two that set the same one exclude each other, or chain."""

    def __init__(
        self,
        name: str,
        advice: str,
        part: int | None = None,  # if only one part can have it
        resembles: Callable[[Printed, Answer], bool] | None = None,  # for an uncertain result
        **switches: Any,
    ) -> None:
        self.name, self.advice, self.part = name, advice, part
        self.resembles, self.switches = resembles, switches


class Either:
    """A switch's settings, for a mistake that people make in several ways.

    Pairs are many, so the `rare` ways are tried only for the mistake alone.
    """

    def __init__(self, usual: Iterable[Any], rare: Iterable[Any] = ()) -> None:
        self.usual, self.rare = list(usual), list(rare)


def taken(kind: type[Group], switches: dict[str, Any]) -> Group:
    """Moves the switches that are this named tuple's fields into one."""
    return kind(**{name: switches.pop(name) for name in kind._fields if name in switches})  # type: ignore[attr-defined]


Suspects = tuple[Mistake, ...]  # mistakes that are all made at once


class Program(NamedTuple):
    """The one solver, with some switches set."""

    imitator: "Imitator"
    suspects: Suspects
    switches: dict[str, Any]

    def results(self, puzzle: Any, part: int, **asked: Any) -> list[Any]:
        switches, results = self.switches | asked, []
        puzzle = self.imitator.example if switches.pop("example", False) else puzzle
        part = 3 - part if switches.pop("other_part", False) else part
        applies = all(mistake.part in (None, part) for mistake in self.suspects)
        if applies and self.switches.keys().isdisjoint(asked):
            with suppress(InputError, IndexError):
                for result in self.imitator.solve(puzzle, part, **switches):
                    results.append(result)
        return results

    def answer(self, puzzle: Any, part: int, **asked: Any) -> Any:
        """What it most likely prints, if anything."""
        return next(iter(self.results(puzzle, part, **asked)), None)


class Imitator(NamedTuple):
    """`solve(puzzle, part, **switches)` gives each result that programs with those mistakes
    come to, the usual one first. It raises InputError or IndexError where they would crash
    or never end.
    """

    solve: Callable[..., Iterable[Any]]
    example: Any
    mistakes: Sequence[Mistake]
    chained: Collection[str] = ()  # switches set to a function, which can follow another

    def programs(self, at_once: int) -> Iterator[Program]:
        for suspects in combinations(self.mistakes, at_once):
            ways: dict[str, list[Any]] = {}
            for name, setting in (pair for one in suspects for pair in one.switches.items()):
                either = setting if isinstance(setting, Either) else Either([setting])
                options = either.usual + either.rare * (at_once == 1)
                if name in ways:
                    both = ways[name][0], options[0]
                    orders = (both, both[::-1]) if name in self.chained else ()
                    options = [_one_after_another(*order) for order in orders]
                ways[name] = options
            for settings in product(*ways.values()):
                yield Program(self, suspects, dict(zip(ways, settings)))


def _one_after_another(
    first: Callable[[Any], Any], second: Callable[[Any], Any]
) -> Callable[[Any], Any]:
    return lambda thing: second(first(thing))


def listed(explanations: Sequence[Suspects]) -> Iterator[str]:
    """Pairs share their mistakes, so they are named first, and each is advised on once."""
    if pairs := [suspects for suspects in explanations if suspects[1:]]:
        yield from _by_shared_mistake(pairs)
        yield "What to look for:"
    for mistake in dict.fromkeys(chain(*explanations)):
        yield _item(f"{mistake.name}. {mistake.advice}")


def _by_shared_mistake(pairs: list[Suspects]) -> Iterator[str]:
    """A short answer can fit dozens of pairs, most of which have one mistake in common."""
    while pairs:
        ((shared, count),) = Counter(chain(*pairs)).most_common(1)
        if count < 3:
            break
        yield _item(f"{shared.name}; together with any one of these:")
        others = [m for pair in pairs if shared in pair for m in pair if m is not shared]
        yield from (_item(f"{other.name}.", margin="    ") for other in others)
        pairs = [pair for pair in pairs if shared not in pair]
    yield from (_item(f"{one.name}; together with {other.name}.") for one, other in pairs)


def _item(words: str, margin: str = "") -> str:
    # Broken at its minus, `start - 1` would look like a further item.
    glued = re.sub(r" ([-+*/%<>=]+) ", "\0\\1\0", words[0].upper() + words[1:])
    item = fill(f"- {glued}", 88 - len(margin), subsequent_indent="  ", break_on_hyphens=False)
    return indent(item.replace("\0", " "), margin)
