"""All that we know of a run: where it stands, and where its recent work has gone."""

from collections import Counter
from pathlib import Path
from types import FrameType
from typing import Any

from slow_to_fast.waste.freezing import variables_in
from slow_to_fast.waste.places import File, Function, Loop, Place, Program, Scope
from slow_to_fast.waste.probes import Probe
from slow_to_fast.waste.recording import Rounds

Stack = list[tuple[FrameType, int]]  # each frame and its line, outermost first


class Evidence:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.has_run: set[Scope] = set()
        self.stack: Stack = []
        self.error: BaseException | None = None
        self.stopped_by = ""  # "evidence", "clock", "memory" or "reader", if we stopped it
        self.seconds = 0.0
        self.unseen: list[str] = []  # a sentence for each thing that we could not see
        self.without_source: set[str] = (
            set()
        )  # the names of functions that we could not rewrite
        self.names_used: set[str] = set()  # by the functions that have run
        self._scopes_at: dict[tuple[str, int], list[Scope]] = {}
        self.forget_reviews()

    def forget_reviews(self) -> None:
        self._work_at_reviews: list[dict[Place, float]] = [{}, {}, {}]

    def begin_review(self) -> None:
        now = {place: place.work() for place in self.program.places}
        self._work_at_reviews = [*self._work_at_reviews[1:], now]

    def shares(self) -> dict[Place, float]:
        """Each place's own share of the recent work. A finished set-up drops out of this."""
        before = self._work_at_reviews[0]
        recent = {place: place.work() - before.get(place, 0) for place in self.program.places}
        total = sum(recent.values()) or 1
        return {place: work / total for place, work in recent.items()}

    def costly(self, kind: type, least: float = 0.5) -> dict[Any, float]:
        """The loops or functions with at least this share of the work, counting all inside."""
        inside: Counter[Scope] = Counter()
        for place, share in self.shares().items():
            scope = place if isinstance(place, Scope) else place.scope
            for around, times in scope.callers.items():
                for outer in around:
                    inside[outer] += share * times / scope.callers.total()  # type: ignore[assignment]
        scopes = (scope for scope in self.program.places if isinstance(scope, kind))
        return {scope: inside[scope] for scope in scopes if inside[scope] >= least}  # type: ignore[index]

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
            key = frame.f_code.co_filename, line or 0
            if key not in self._scopes_at:
                scopes = self.program.scopes.get(key[0], [])
                self._scopes_at[key] = [s for s in scopes if s.line <= key[1] <= s.last_line]
            for scope in self._scopes_at[key]:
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

    def line_of(self, place: Place) -> str:
        return self.name_line(place.file, place.line)

    def name_line(self, file: str, number: int) -> str:
        """Such as "line 7", with its function if it is in a cell, or its file if that may be unclear."""
        functions = [
            s
            for s in self.program.scopes[file]
            if isinstance(s, Function) and s.line <= number <= s.last_line
        ]
        if len({scope.file for scope in self.has_run}) < 2:
            return f"line {number}"
        is_a_file = any(
            isinstance(scope, File) and scope.file == file for scope in self.has_run
        )
        return f"line {number} of {Path(file).name if is_a_file or not functions else functions[0].name}"

    def variables_at(self, loop: Loop) -> dict[str, Any]:
        frame = self.open_loops()[loop]
        return variables_in(frame.f_globals | dict(frame.f_locals))
