"""A report's first paragraph: where the run stood, how it ended, and what we could not see."""

from collections.abc import Iterator

from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.places import File, Loop
from slow_to_fast.waste.probes import TooManyItems
from slow_to_fast.waste.progress import is_far_from_its_end, where_it_stands
from slow_to_fast.wording import in_brief, plural, quote

_WHY_WE_STOPPED = {
    "evidence": "We stopped `{name}` once we had seen enough.",
    "clock": "The clock cut us short after {seconds:.0f} s, so we know nothing of the rest.",
    "memory": "We stopped `{name}` before it could fill 1 GB of memory.",
    "reader": "You stopped `{name}` after {seconds:.0f} s.",
}


def opening(name: str, evidence: Evidence, has_finding: bool) -> str:
    lines = [
        (file, line)
        for frame, line in evidence.stack
        if (file := frame.f_code.co_filename) in evidence.program.lines
    ]
    where = f" on {evidence.name_line(*lines[-1])}" if lines else ""
    if evidence.stopped_by:
        sentences = list(where_it_stands(evidence)) or [f"It was{where or ' only starting'}."]
        why = _WHY_WE_STOPPED[evidence.stopped_by]
        sentences.append(why.format(name=name, seconds=evidence.seconds))
        if not (has_finding or is_far_from_its_end(evidence)):
            sentences += list(_loops_not_reached(evidence))[:1]
    else:
        steps = plural(round(evidence.program.work()), "step")
        sentences = [f"After {steps}, `{name}` {_how_it_ended(evidence.error, where)}."]
        if all(isinstance(scope, File) for scope in evidence.has_run):
            sentences.append("It never got past its set-up: no loop or function of yours ran.")
    return " ".join([*sentences, *evidence.unseen])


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


def _loops_not_reached(evidence: Evidence) -> Iterator[str]:
    for scope, frame in evidence.scopes_on(evidence.stack).items():
        loops = [] if isinstance(scope, Loop) else scope.loops()
        for loop in (loop for loop in loops if not loop.runs and loop.line > frame.f_lineno):
            yield (
                f"It never got as far as the loop on {evidence.name_of(loop)}, so we may have"
                " watched only its set-up, or part 1."
            )
