"""Buggy programs that owe nothing to the switches: plain solvers, with slips edited in."""

import random
from itertools import combinations
from typing import NamedTuple

from aoc_helpers._diagnosis.printed import letters


class Bugs(NamedTuple):
    module: object  # a puzzle's `mistakes`
    program: str  # defines solve(text, part)
    slips: dict  # from some words of a mistake's name, to the old and new text of each edit

    def printed(self, names, puzzle, part):
        """None if it crashes, or if two edits want the same text."""
        source = self.program
        for edits in map(self.slips.get, names):
            for old, new in zip(edits[::2], edits[1::2]):
                assert old in self.program, old
                if old not in source:
                    return None
                source = source.replace(old, new)
        try:
            exec(source, defined := {})
            result = defined["solve"](self.module.RECORD.to_text(puzzle), part)
        except (
            ArithmeticError,
            LookupError,
            RecursionError,
            StopIteration,
            SyntaxError,
            TypeError,
            ValueError,
        ):
            return None
        return letters(result) if isinstance(result, str) else result

    def is_wrong(self, names, puzzle, part):
        return self.printed(names, puzzle, part) != self.module.RECORD.solve(puzzle, part)

    def _misprints(self, names, puzzle, part):
        right = self.module.RECORD.solve(puzzle, part)
        return self.printed(names, puzzle, part) not in (None, right)

    def reply(self, names, puzzle, part):
        """The diagnosis, on one line; or "" if the program prints nothing wrong."""
        if not self._misprints(names, puzzle, part):
            return ""
        printed = self.printed(names, puzzle, part)
        return " ".join(self.module.why_wrong(puzzle, part, printed).lower().split())

    def assert_each_mistake_has_a_slip(self):
        for mistake in self.module.IMITATOR.mistakes:
            assert any(words in mistake.name for words in self.slips), mistake.name

    def assert_named(self, name, cases):
        """On the first case that shows the slip."""
        reply = next(filter(None, (self.reply([name], *case) for case in cases)))
        assert name.lower() in reply.partition("it is what you get from:")[2]

    def assert_pairs_explained(self, puzzle, part, tries):
        live = [name for name in self.slips if self._misprints([name], puzzle, part)]
        pairs = random.Random(part).sample(list(combinations(live, 2)), tries)
        replies = {pair: self.reply(pair, puzzle, part) for pair in pairs}
        assert sum("together with" in reply for reply in replies.values()) >= tries // 3
        # Two edits can meet in a way that the two switches do not.
        missed = [p for p, reply in replies.items() if reply and "you get from" not in reply]
        assert len(missed) <= tries // 15

    def assert_exposed(self, name, puzzle, part):
        """If the slip spoils this puzzle's answer, then it spoils a tiny input's."""
        if self.is_wrong([name], puzzle, part):
            tiny_inputs = self.module.CLUES.tiny_inputs(puzzle, part)
            assert any(self.is_wrong([name], tiny, part) for tiny in tiny_inputs)
