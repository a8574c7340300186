"""Reading a report of `why_slow` as a reader would."""

from aoc_helpers.notebook import why_slow
from benchmarks.waste import WASTES


def report_on(function, *arguments):
    """The report's text, on one line."""
    return " ".join(str(why_slow(function, *arguments)).split())


def headings(report):
    """The headings that a report has, in its order."""
    return sorted((heading for heading in WASTES if heading in report), key=report.index)
