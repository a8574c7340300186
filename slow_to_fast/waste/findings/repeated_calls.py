"""A function that works out the same answer many times."""

from collections.abc import Hashable, Iterator

from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.findings.finding import LESSON_3, Finding, Waste, bars
from slow_to_fast.waste.freezing import Opaque
from slow_to_fast.waste.places import Function
from slow_to_fast.waste.recording import Call, Calls
from slow_to_fast.wording import listed, plural

WASTE = Waste(
    "The same call, again and again",
    "Remember each answer, under all that it depends on. A key cannot hold a list or a set, so"
    " use a tuple or a frozenset.",
    """\
@functools.cache
def solve(state):
    return sum(solve(after) for after in following(state))""",
    LESSON_3,
    "Equal states have equal futures",
)
CHEAP = 10  # looking an answer up is no gain, if working it out takes fewer steps than this


def find(evidence: Evidence) -> Iterator[Finding]:
    for function, share in evidence.costly(Function).items():
        found = (_in_recording(function, share, record) for record in function.recordings)
        yield from filter(None, found)


def _in_recording(function: Function, share: float, record: Calls) -> Finding | None:
    calls, is_recursive = [call for call in record.calls if call.work], function.depth > 1
    if len(calls) < 20 or record.snapshots.changing:
        return None
    results = {call.result for call in calls}
    if results == {None} and not is_recursive:  # it is called for what it does
        return None
    # A history, such as the path so far, may matter only by its last item.
    histories = [name for name, n in calls[0].arguments.items() if type(n) in (tuple, str)]
    for name in ["", *histories] if is_recursive and len(results) > 2 else [""]:
        keys = [_key(call, name) for call in calls]
        repeats = _repeated_work(calls, keys)
        wasted = sum(repeats) / sum(_outermost_work(calls))
        if wasted >= (0.5 if is_recursive else 0.75) and sum(repeats) >= CHEAP * len(repeats):
            different = plural(len(set(keys)), "different argument")
            words = (
                f"We compared {len(calls):,} calls of `{function.name}`, and they had only"
                f" {different}{_aside(calls[-1], name)}. Equal arguments always gave equal"
                " results, by the same amount of work."
            )
            counts = [("calls", len(calls)), ("different ones", len(set(keys)))]
            picture = bars(f"The calls of {function.name}", counts)
            return Finding(WASTE, function, share, words, picture, is_settled=is_recursive)
    return None


def _key(call: Call, shortened: str) -> Hashable:
    """What the call would be remembered by. Of the `shortened` argument, only its last item."""
    arguments = dict(call.arguments)
    if isinstance(whole := arguments.get(shortened), tuple | str):
        arguments[shortened] = whole[-1:]
    return tuple(arguments.values())


def _repeated_work(calls: list[Call], keys: list[Hashable]) -> list[int]:
    """The work of each call that a cache would answer, unless a cache would be wrong."""
    first_with = dict(zip(reversed(keys), reversed(calls)))
    pairs = [(call, first_with[key]) for key, call in zip(keys, calls)]
    if any((call.result, call.work) != (first.result, first.work) for call, first in pairs):
        return []
    return _outermost_work([call for call, first in pairs if call is not first])


def _outermost_work(calls: list[Call]) -> list[int]:
    """The work of each of these calls that was not made from inside another of them."""
    works, last_ended = [], 0
    for call in calls:
        if call.began >= last_ended:
            works.append(call.work)
            last_ended = call.began + call.work
    return works


def _aside(call: Call, shortened: str) -> str:
    aside = f", counting only the last item of `{shortened}`" if shortened else ""
    unseen = [f"`{name}`" for name, value in call.arguments.items() if type(value) is Opaque]
    return aside + (f" (we could not see inside {listed(unseen)})" if unseen else "")
