"""Wrong programs, made by setting switches on one solver, and how to list their mistakes."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, combinations, product
from typing import Any, NamedTuple

from aoc_helpers._diagnosis.blocks import Block, Item, Paragraph
from aoc_helpers._diagnosis.printed import Printed
from aoc_helpers._record import Answer
from aoc_helpers.errors import InputError


def unchanged(thing: Any) -> Any:
    """The right setting for a switch that takes a function: it does nothing."""
    return thing


class Mistake:
    """A bug's name, advice on finding it, and the switches that make the solver imitate it.

    Give `part` if only one part can have the bug. Give `resembles` if the wrong answer cannot
    be predicted exactly: it says whether a printed answer is close enough to the solver's.
    """

    def __init__(
        self,
        name: str,
        advice: str,
        part: int | None = None,
        resembles: Callable[[Printed, Answer], bool] | None = None,
        **switches: Any,
    ) -> None:
        self.name, self.advice, self.part = name, advice, part
        self.resembles, self.switches = resembles, switches


class Either:
    """Several settings of one switch, for a mistake that people make in several ways.

    To save time, the `rare` settings are not tried when the mistake is one of a pair.
    """

    def __init__(self, usual: Iterable[Any], rare: Iterable[Any] = ()) -> None:
        self.usual, self.rare = list(usual), list(rare)


Suspects = tuple[Mistake, ...]  # mistakes that are all made at once


class Program(NamedTuple):
    """A wrong program: the imitator's solver, with the switches of some mistakes set."""

    imitator: "Imitator"
    suspects: Suspects
    switches: dict[str, Any]

    def results(self, puzzle: Any, part: int, **asked: Any) -> list[Any]:
        """Everything that it might print. A check can set further switches in `asked`."""
        switches = self.switches | asked
        if switches.pop("example", False):
            puzzle = self.imitator.example
        if switches.pop("other_part", False):
            part = 2 if part == 1 else 1
        if self.switches.keys() & asked or not self.imitator.tries(self.suspects, part):
            return []
        results = []
        with suppress(InputError, IndexError):
            for result in self.imitator.solve(puzzle, part, **switches):
                results.append(result)
        return results

    def answer(self, puzzle: Any, part: int, **asked: Any) -> Any:
        """What it most likely prints, or None if it prints nothing."""
        results = self.results(puzzle, part, **asked)
        return results[0] if results else None


class Imitator(NamedTuple):
    """A puzzle's catalogue of mistakes, and the solver that can make any of them.

    `solve(puzzle, part, **switches)` yields each answer that such a program might print, the
    likeliest first. It raises InputError or IndexError if the program would crash or hang.
    """

    solve: Callable[..., Iterable[Any]]
    example: Any
    mistakes: Sequence[Mistake]
    # Two mistakes that set the same switch are not paired, unless it is one of these. These
    # switches take functions, so one can be applied after the other.
    chained: Collection[str] = ()
    # For a part that is too slow to try every pair on: a pair must include one of these.
    pairs_need: Mapping[int, Collection[Mistake]] = {}

    def tries(self, suspects: Suspects, part: int) -> bool:
        """Are these mistakes tried together on this part?"""
        if any(mistake.part not in (None, part) for mistake in suspects):
            return False
        if len(suspects) > 1 and part in self.pairs_need:
            return any(mistake in self.pairs_need[part] for mistake in suspects)
        return True

    def programs(self, at_once: int) -> Iterator[Program]:
        """Every wrong program that makes this many mistakes."""
        for suspects in combinations(self.mistakes, at_once):
            choices = self._choices(suspects)
            for settings in product(*choices.values()):
                yield Program(self, suspects, dict(zip(choices, settings)))

    def _choices(self, suspects: Suspects) -> dict[str, list[Any]]:
        """The settings to try for each switch that these mistakes set."""
        choices: dict[str, list[Any]] = {}
        for mistake in suspects:
            for name, setting in mistake.switches.items():
                either = setting if isinstance(setting, Either) else Either([setting])
                settings = either.usual if len(suspects) > 1 else either.usual + either.rare
                if name not in choices:
                    choices[name] = settings
                elif name in self.chained:
                    choices[name] = _in_both_orders(choices[name][0], settings[0])
                else:
                    choices[name] = []
        return choices


def _in_both_orders(one: Callable[[Any], Any], other: Callable[[Any], Any]) -> list[Any]:
    return [lambda thing: other(one(thing)), lambda thing: one(other(thing))]


def as_blocks(explanations: Sequence[Suspects]) -> Iterator[Block]:
    """A list for the reader: first any pairs by name, then the advice on each mistake."""
    if pairs := [suspects for suspects in explanations if len(suspects) > 1]:
        yield from _by_shared_mistake(pairs)
        yield Paragraph("What to look for:")
    for mistake in dict.fromkeys(chain(*explanations)):
        yield Item(f"{mistake.name}. {mistake.advice}")


def _by_shared_mistake(pairs: list[Suspects]) -> Iterator[Item]:
    """Group the pairs that share a mistake, since a short answer can fit dozens of them."""
    while pairs:
        shared, count = Counter(chain(*pairs)).most_common(1)[0]
        if count < 3:
            break
        yield Item(f"{shared.name}; together with any one of these:")
        others = [m for pair in pairs if shared in pair for m in pair if m is not shared]
        yield from (Item(f"{other.name}.", is_nested=True) for other in others)
        pairs = [pair for pair in pairs if shared not in pair]
    yield from (Item(f"{one.name}; together with {other.name}.") for one, other in pairs)
