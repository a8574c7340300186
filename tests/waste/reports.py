"""Reading a report of `why_slow` as a reader would."""

from textwrap import dedent

from benchmarks.waste import WASTES
from slow_to_fast import why_slow


def on_one_line(report):
    text = " ".join(str(report).split())
    assert "A fault of ours" not in text
    return text


def report_on(function, /, *arguments, **named):
    return on_one_line(why_slow(function, *arguments, **named))


def write(folder, source, name="script.py"):
    (folder / name).write_text(dedent(source).lstrip("\n"), encoding="utf-8")
    return folder / name


def headings(report):
    """The headings that a report has, in its order."""
    return sorted((heading for heading in WASTES if heading in report), key=report.index)
