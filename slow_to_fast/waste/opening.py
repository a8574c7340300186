"""A report's first paragraph: how the run ended, and what we could not see."""

from collections.abc import Iterator

from slow_to_fast.running.limits import Stop
from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.places import Function, Loop
from slow_to_fast.waste.probes import TooManyItems
from slow_to_fast.waste.progress import where_it_stands
from slow_to_fast.wording import in_brief, plural, quote

_WHY_WE_STOPPED = {
    "evidence": "We stopped `{name}` once we had seen enough.",
    "clock": "The clock cut us short: we watched `{name}` for {seconds:.0f} s, and later parts of"
    " its run may waste work in other ways.",
    "memory": "We stopped `{name}` before it could fill 1 GB of memory.",
    "reader": "You stopped `{name}` after {seconds:.0f} s.",
}


def opening(name: str, evidence: Evidence) -> str:
    has_ended = not evidence.stopped_by and not isinstance(evidence.error, Stop)
    sentences = [] if has_ended else list(where_it_stands(evidence))
    own = [
        (frame, line)
        for frame, line in evidence.stack
        if frame.f_code.co_filename in evidence.program.lines
    ]
    where = evidence.name_line(own[-1][0].f_code.co_filename, own[-1][1]) if own else ""
    if where and not (sentences or has_ended):
        sentences = [f"It was on {where}."]
    sentences += [_how_it_ended(name, evidence, where), *_not_reached(evidence, has_ended)]
    for function in sorted(evidence.without_source & evidence.names_used):
        sentences.append(
            f"We could not see inside `{function}`, perhaps because its cell begins with %%time."
        )
    return " ".join([*sentences, *evidence.unseen])


def _how_it_ended(name: str, evidence: Evidence, where: str) -> str:
    error, steps = evidence.error, plural(round(evidence.program.work()), "step")
    if evidence.stopped_by:
        return _WHY_WE_STOPPED[evidence.stopped_by].format(name=name, seconds=evidence.seconds)
    if isinstance(error, TooManyItems):
        return (
            f"We stopped `{name}` as {where} asked for {in_brief(error.count)} items at once."
        )
    if error is None or (isinstance(error, SystemExit) and not error.code):
        return f"`{name}` finished by itself, after {steps}."
    on_line = f" on {where}" if where else ""
    if isinstance(error, SystemExit):
        return f"After {steps}, `{name}` chose to exit{on_line}, with {quote(str(error.code))}."
    if isinstance(error, MemoryError):
        return f"After {steps}, `{name}` ran out of memory{on_line}."
    return f"After {steps}, `{name}` crashed{on_line}, with {type(error).__name__}: {quote(str(error))}."


def _not_reached(evidence: Evidence, has_ended: bool) -> Iterator[str]:
    """What we watched may have been only the set-up, or part 1."""
    scopes = [scope for each in evidence.program.scopes.values() for scope in each]
    if has_ended:
        is_idle = not any(isinstance(n, Loop | Function) and n.count for n in scopes)
        if is_idle and any(isinstance(scope, Loop | Function) for scope in scopes):
            yield "It never got past its set-up: none of its loops or functions ran."
        return
    around = evidence.scopes_on(evidence.stack)
    for scope in (scope for scope in around if not isinstance(scope, Loop)):
        for place in scope.members:
            is_later = not place.count and place.line > around[scope].f_lineno
            if (
                is_later
                and isinstance(place, Loop)
                and not place.is_comprehension
                and not place.runs
            ):
                yield (
                    f"It never got as far as the loop on {evidence.line_of(place)}, so all that we"
                    " watched may be only its set-up, or part 1."
                )
                return
