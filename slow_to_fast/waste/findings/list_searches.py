"""A line that looks like one step, but walks along a long list each time."""

from collections.abc import Iterator

from slow_to_fast.waste.findings.finding import Finding, Waste, bars
from slow_to_fast.waste.notes import ITEMS_A_LINE, Notes

WASTE = Waste(
    "It searches a list",
    "a set, a dictionary or a deque",
    'notebook 4, "Choose the container"',
    "04_find_the_trick.ipynb#Choose-the-container",
)


def find(notes: Notes) -> Iterator[Finding]:
    for (statement, text), lengths in notes.searches.items():
        times = lengths.total()
        items = sum(length * count for length, count in lengths.items())
        share = items / ITEMS_A_LINE / notes.work()
        is_long = items >= 100_000 and items / times >= 100
        # We have time to watch only a few searches of a list that holds millions.
        is_often = times >= (2 if statement.depth and items / times >= 1_000_000 else 5)
        if not is_often or not is_long or share < 0.25:
            continue
        does = "may have to look at every item"
        question = "Which container can find an item without looking at all the others?"
        if text.startswith("del ") or ".pop(" in text or ".insert(" in text:
            does = "has to shift every later item along"
            question = "Which container can gain or lose an item without moving all the others?"
        yield Finding(
            WASTE,
            statement,
            share,
            f"`{text}` ran {times:,} times, on a list of {items // times:,} items on average."
            f" It looks like one step, but each time it {does}.",
            question,
            bars(
                "The work that this line hides",
                [("times that it ran", times), ("items in its way", items)],
            ),
            is_enough=share > 0.9 and times >= 1000,
        )
