"""A report's first paragraph: where the run stood, how it ended, and what we could not see."""

from collections.abc import Iterator

from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.places import File, Function, Loop
from slow_to_fast.waste.probes import TooManyItems
from slow_to_fast.waste.progress import may_end_soon, where_it_stands
from slow_to_fast.waste.syntax import names_in
from slow_to_fast.wording import in_brief, plural, quote

_WHY_WE_STOPPED = {
    "evidence": "We stopped `{name}` once we had seen enough.",
    "clock": "The clock cut us short after {seconds:.0f} s, so we know nothing of the rest.",
    "memory": "We stopped `{name}` before it could fill 1 GB of memory.",
    "reader": "You stopped `{name}` after {seconds:.0f} s.",
}
_TOO_EARLY = "It never got as far as {}, so we may have watched only its set-up, or part 1."


def opening(name: str, evidence: Evidence, has_finding: bool) -> str:
    stack = [(frame.f_code.co_filename, line) for frame, line in evidence.stack]
    lines = [(file, line) for file, line in stack if file in evidence.program.lines]
    where = f" on {evidence.name_line(*lines[-1])}" if lines else ""
    if evidence.stopped_by:
        sentences = list(where_it_stands(evidence)) or [f"It was{where or ' only starting'}."]
        why = _WHY_WE_STOPPED[evidence.stopped_by]
        sentences.append(why.format(name=name, seconds=evidence.seconds))
        if may_end_soon(evidence) or not has_finding:
            sentences += list(_parts_not_reached(evidence))[:1]
    else:
        steps = plural(round(evidence.program.work()), "step")
        sentences = [f"After {steps}, `{name}` {_how_it_ended(evidence.error, where)}."]
        if all(isinstance(place.scope, File) for place in evidence.program.places):
            sentences.append("It never got past its set-up: no loop or function of yours ran.")
    return " ".join([*sentences, *sorted(evidence.unseen)])


def _how_it_ended(error: BaseException | None, where: str) -> str:
    match error:
        case None | SystemExit(code=None | 0):
            return "finished by itself"
        case SystemExit():
            return f"chose to exit{where}, with {quote(str(error.code))}"
        case TooManyItems():
            return f"asked for {in_brief(error.count)} items at once{where}, so we stopped it"
        case MemoryError():
            return f"ran out of memory{where}"
    return f"crashed{where}, with {type(error).__name__}: {quote(str(error))}"


def _parts_not_reached(evidence: Evidence) -> Iterator[str]:
    """A sentence for each later loop, or call of the reader's functions, not yet begun."""
    scopes = [scope for each in evidence.program.scopes.values() for scope in each]
    functions = {scope.name for scope in scopes if isinstance(scope, Function)}
    for scope, frame in evidence.scopes_on(evidence.stack).items():
        is_a_body = scope.count and not isinstance(scope, Loop)
        for place in [*scope.loops(), *scope.statements()] if is_a_body else []:
            may_be_slow = isinstance(place, Loop) or names_in(place.node) & functions
            if may_be_slow and not place.count and place.line > frame.f_lineno:
                yield _TOO_EARLY.format(evidence.name_of(place))
