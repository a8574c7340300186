"""All that we know of a run: where it stands, and where its recent work has gone."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import FrameType
from typing import Any

from slow_to_fast.waste.places import Function, Loop, Place, Program, Scope
from slow_to_fast.waste.probes import Probe
from slow_to_fast.waste.recording import Rounds

Stack = list[tuple[FrameType, int]]  # each frame and its line, outermost first


class Evidence:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.stack: Stack = []
        self.error: BaseException | None = None
        self.stopped_by = ""  # "evidence", "clock", "memory" or "reader", if we stopped it
        self.seconds = 0.0
        self.unseen: set[str] = set()  # a sentence for each thing that we could not see
        self._scopes_at = cache(self._find_scopes_at)
        self.work_at_reviews: deque[dict[Place, float]] = deque([{}], maxlen=3)

    def shares(self) -> dict[Place, float]:
        """Each place's own share of the recent work. A finished set-up drops out of this."""
        before = self.work_at_reviews[0]
        recent = {place: place.work() - before.get(place, 0) for place in self.program.places}
        total = sum(recent.values()) or 1
        return {place: work / total for place, work in recent.items()}

    def costly(self, kind: type, least: float = 0.5) -> dict[Any, float]:
        """The loops or functions with at least this share of the work, counting all inside."""
        inside: dict[Any, float] = defaultdict(float)
        for place, share in self.shares().items():
            for around, times in place.scope.callers.items():
                for outer in around:
                    inside[outer] += share * times / place.scope.callers.total()
        scopes = (scope for scope in self.program.places if isinstance(scope, kind))
        return {scope: inside[scope] for scope in scopes if inside[scope] >= least}

    def probes(self, *actions: str) -> dict[Probe, float]:
        """The probes that have seen one of these actions, each with its share of the work."""
        return {
            probe: share * probe.work / place.work()
            for place, share in self.shares().items()
            for probe in place.probes
            if probe.action in actions and probe.work
        }

    def scopes_on(self, stack: Stack) -> dict[Scope, FrameType]:
        """The scopes that these frames are in, outermost first, each with its first frame."""
        around: dict[Scope, FrameType] = {}
        depths: Counter[Function] = Counter()
        for frame, line in stack:
            for scope in self._scopes_at(frame.f_code.co_filename, line):
                around.setdefault(scope, frame)
                if isinstance(scope, Function) and scope.name == frame.f_code.co_name:
                    depths[scope] += 1
                    scope.depth = max(scope.depth, depths[scope])
        return around

    def open_loops(self) -> dict[Loop, FrameType]:
        """The loops that are under way, outermost first. In a recursion, none has one round."""
        loops = {}
        for scope, frame in self.scopes_on(self.stack).items():
            if isinstance(scope, Function) and scope.depth > 1:
                break
            if isinstance(scope, Loop) and scope.round:
                loops[scope] = frame
        return loops

    def current_rounds(self) -> dict[Rounds, float]:
        """The record of each costly loop's present run, with that loop's share of the work."""
        shares = self.costly(Loop)
        loops = [loop for loop in self.open_loops() if loop in shares and loop.recordings]
        return {n.recordings[0]: shares[n] for n in loops if n.recordings[0].run == n.runs}

    def name_of(self, place: Place) -> str:
        return self.name_line(place.file, place.line)

    def name_line(self, file: str, line: int) -> str:
        """Such as "line 7", with the name of its file or its function if there are several."""
        if len({place.file for place in self.program.places}) < 2:
            return f"line {line}"
        whole, *inner = self._scopes_at(file, line)
        functions = [each.name for each in inner if isinstance(each, Function)]
        is_in_a_cell = functions and not whole.count
        return f"line {line} of {functions[0] if is_in_a_cell else Path(file).name}"

    def _find_scopes_at(self, file: str, line: int) -> list[Scope]:
        scopes = self.program.scopes.get(file, [])
        return [scope for scope in scopes if scope.line <= line <= scope.last_line]

    @contextmanager
    def without_blaming_the_reader(self) -> Iterator[None]:
        """An error in our own work must not pass for a crash of the reader's program."""
        try:
            yield
        except RecursionError:  # the reader's own calls have used up the room
            pass
        except Exception as error:
            self.unseen.add(f"A fault of ours ({type(error).__name__}) may hide a finding.")
