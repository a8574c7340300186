"""Buggy programs for testing the diagnosis, made by editing slips into a plain solver's text.

They share no code with the solvers that imitate mistakes, so each is a check on the other.
"""

import random
from functools import cache
from itertools import combinations, islice
from typing import NamedTuple
from unittest.mock import patch

from aoc_helpers._diagnosis import search
from aoc_helpers._diagnosis.printed import letters

_work_out_outcomes, _known_outcomes = search.outcomes_of, {}


def _remembered_outcomes(imitator, at_once, puzzle, parts):
    key = tuple(imitator.mistakes), at_once, puzzle, frozenset(parts)
    if key not in _known_outcomes:
        _known_outcomes[key] = _work_out_outcomes(imitator, at_once, puzzle, parts)
    return _known_outcomes[key]


def quick_reply(module, puzzle, part, answer):
    """The reply of `why_wrong`, but the mistakes are tried only once for each input."""
    with patch.object(search, "outcomes_of", _remembered_outcomes):
        return module.why_wrong(puzzle, part, answer)


@cache
def _run(source, text, part):
    exec(source, defined := {})  # an error here means a bad edit, so it must fail the test
    try:
        result = defined["solve"](text, part)
    except (ArithmeticError, LookupError, RecursionError, StopIteration, ValueError):
        return None
    return letters(result) if isinstance(result, str) else result


class Bugs(NamedTuple):
    module: object  # a puzzle's `mistakes`
    program: str  # defines solve(text, part)
    slips: dict  # from some words of a mistake's name, to the old and new text of each edit

    def printed(self, names, puzzle, part):
        """What the program prints with these slips. None if it crashes, or the edits clash."""
        source = self.program
        for edits in map(self.slips.get, names):
            for old, new in zip(edits[::2], edits[1::2]):
                assert old in self.program, old
                if old not in source:
                    return None
                source = source.replace(old, new)
        return _run(source, self.module.RECORD.to_text(puzzle), part)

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
        return " ".join(quick_reply(self.module, puzzle, part, printed).lower().split())

    def assert_each_mistake_has_a_slip(self):
        for mistake in self.module.IMITATOR.mistakes:
            assert any(words in mistake.name for words in self.slips), mistake.name

    def assert_named(self, name, cases):
        """On the first case that shows the slip, the reply gives its mistake's full name."""
        reply = next(filter(None, (self.reply([name], *case) for case in cases)))
        blamed = reply.partition("what you get from:")[2]
        meant = [m.name.lower() for m in self.module.IMITATOR.mistakes if name in m.name]
        assert any(full_name in blamed for full_name in meant), reply

    def assert_pairs_explained(self, puzzle, part, tries, including=None):
        """Try random pairs of slips. If `including` is given, each pair has one of those."""
        pairs = list(combinations(self.slips, 2))
        random.Random(part).shuffle(pairs)
        usable = (
            pair
            for pair in pairs
            if (including is None or set(pair) & set(including))
            and all(self._misprints([name], puzzle, part) for name in pair)
        )
        replies = {pair: self.reply(pair, puzzle, part) for pair in islice(usable, tries)}
        assert len(replies) == tries
        assert sum("together with" in reply for reply in replies.values()) >= tries // 3
        # Two edits can affect each other in a way that the two switches do not.
        missed = [p for p, reply in replies.items() if reply and "you get from" not in reply]
        # No pairs are tried for 0, which is more often what an unwritten part prints.
        missed = [pair for pair in missed if self.printed(pair, puzzle, part) != 0]
        assert len(missed) <= tries // 15, missed

    def assert_exposed(self, name, puzzle, part):
        """If the slip spoils this puzzle's answer, then it spoils a tiny input's."""
        if self.is_wrong([name], puzzle, part):
            tiny_inputs = self.module.CLUES.tiny_inputs(puzzle, part)
            assert any(self.is_wrong([name], tiny, part) for tiny in tiny_inputs)
