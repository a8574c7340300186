"""What the page "Why is my program slow?" says. Each public function returns JSON.

The kit runs the script and writes the report. This adds what only the page needs.
"""

import ast
import gc
import json
import re
import sys
from collections.abc import Callable
from contextlib import chdir, redirect_stderr, redirect_stdout
from importlib import import_module
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory
from traceback import walk_stack
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

from aoc_helpers._wording import sentence
from slow_to_fast.errors import CheckError
from slow_to_fast.running.meters import memory_in_use
from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.report import Line, Report
from slow_to_fast.waste.watcher import Watcher
from slow_to_fast.waste.why_slow import SCRIPT_SECONDS, watch_script
from slow_to_fast.wording import plural, quote

from .anchors import address_in_book
from .headway import Headway, comparison, headway_of
from .script_io import INPUT_FILE, Printed, serving_input

SCRIPT_FILE = "program.py"
PROGRESS_SECONDS = 0.25
FEW_STEPS = 1000  # a run that is shorter than this has hardly begun
# WebAssembly never gives memory back, so beyond this much the page starts a new Python.
MOST_BYTES_KEPT = 250_000_000
_BROWSERS_LIMITS = (
    "A browser's Python has no threads, processes or network, and less room for recursion and"
    " data. If your program needs those, the same report can be made at home."
)


def packages_for(script: str) -> str:
    """The packages that the page must fetch for this script. NumPy is all that we offer."""
    return json.dumps(["numpy"] if "numpy" in _imports_in(script) else [])


def watch(script: str, text: str, earlier: str, tell: Callable[[str], bool]) -> str:
    """Watch the script run on the input `text`, and reply with the report.

    `earlier` is the "headway" of the reply to an earlier version, or is empty. `tell` is given
    the progress as JSON, and returns whether the reader has pressed Stop.
    """
    if "numpy" in _imports_in(script):
        import_module("numpy")  # now, so that the script is not charged for the time
    reply = _reply(script, text, earlier, tell)
    gc.collect()  # what the script built is held in cycles
    return json.dumps(reply | {"needsRestart": memory_in_use() > MOST_BYTES_KEPT})


def _imports_in(script: str) -> set[str]:
    try:
        nodes = list(ast.walk(ast.parse(script)))
    except (SyntaxError, ValueError):
        return set()
    names = [each.name for node in nodes if isinstance(node, ast.Import) for each in node.names]
    names += [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    return {name.partition(".")[0] for name in names}


class _Run:
    """One run of a script, in a folder of its own."""

    evidence: Evidence

    def __init__(self, script: str, text: str, tell: Callable[[str], bool]) -> None:
        self._script, self._text, self._tell = script, text, tell
        self.printed, self._told_at = Printed(), -inf

    def watch(self, *arguments: str) -> Report:
        with TemporaryDirectory() as folder, chdir(folder):
            Path(SCRIPT_FILE).write_text(self._script, encoding="utf-8", errors="replace")
            stream = self.printed.as_stream()
            with serving_input(self._text), redirect_stdout(stream), redirect_stderr(stream):
                return watch_script(SCRIPT_FILE, arguments, SCRIPT_SECONDS, self._on_tick)

    def lacked_an_argument(self) -> bool:
        """Did it give up at once, as a script does that wants the name of its input file?"""
        reads_arguments = re.search(r"\b(argv|argparse)\b", self._script)
        gave_up = isinstance(self.evidence.error, IndexError | SystemExit)
        return bool(reads_arguments) and gave_up and self.evidence.program.work() < FEW_STEPS

    def _on_tick(self, watcher: Watcher) -> None:
        self.evidence, seconds = watcher.evidence, watcher.seconds()
        if seconds < self._told_at + PROGRESS_SECONDS:
            return
        self._told_at = seconds
        words = f"{seconds:.0f} s, {plural(round(watcher.program.work()), 'step')}"
        for frame, line in walk_stack(sys._getframe()):
            if frame.f_code.co_filename in watcher.program.lines:
                words += f", on line {line}"
                break
        progress = {"words": words, "share": seconds / SCRIPT_SECONDS}
        if self._tell(json.dumps(progress | {"printed": self.printed.text()})):
            self.evidence.stopped_by = self.evidence.stopped_by or "reader"


def _reply(script: str, text: str, earlier: str, tell: Callable[[str], bool]) -> dict[str, Any]:
    if not script.strip():
        return {"html": _paragraph("Paste your program first, or try one of our examples.")}
    try:
        report = (run := _Run(script, text, tell)).watch()
        if run.lacked_an_argument():
            report = (run := _Run(script, text, tell)).watch(INPUT_FILE)
    except CheckError as error:
        return {"html": _paragraph(sentence(str(error)))}
    if run.evidence.stopped_by or _has_finished(run.evidence):
        reply = _about_a_run(report, headway_of(run.evidence), earlier)
    else:
        reply = _about_a_crash(report, run.evidence.error, has_input=bool(text.strip()))
    is_worth_marking = run.evidence.program.work() >= FEW_STEPS
    reply["html"] += _marked_script(script, report._lines if is_worth_marking else [])
    return reply | {"printed": run.printed.text()}


def _about_a_run(report: Report, headway: Headway, earlier: str) -> dict[str, Any]:
    html = report._as_html(address_in_book)
    if earlier:
        words = comparison(Headway(*json.loads(earlier)), headway)
        html = _paragraph(words, "aoc-headway") + html
    return {"html": html, "headway": json.dumps(headway)}


def _about_a_crash(report: Report, error: object, has_input: bool) -> dict[str, Any]:
    """Unless we found some waste before the crash, the report's opening is all that matters."""
    if isinstance(error, ModuleNotFoundError):
        words = (
            f"Your program needs the module {quote(error.name or str(error))}, which this page"
            " does not have. It has only NumPy and most of the standard library."
        )
        return {"html": _paragraph(words), "suggestsHome": True}
    html = _paragraph(report._opening.replace("`", ""))
    if report._sections:
        html = report._as_html(address_in_book)
    if isinstance(error, RuntimeError | OSError | MemoryError | ImportError):
        return {"html": html + _paragraph(_BROWSERS_LIMITS), "suggestsHome": True}
    if not has_input:
        html += _paragraph("The field for your input is empty. Could that be why?")
    return {"html": html}


def _has_finished(evidence: Evidence) -> bool:
    error = evidence.error
    return error is None or (isinstance(error, SystemExit) and not error.code)


def _paragraph(words: str, kind: str = "") -> str:
    paragraph = Element("p", {"class": kind} if kind else {})
    paragraph.text = words
    return tostring(paragraph, encoding="unicode", method="html")


def _marked_script(script: str, costly: list[Line]) -> str:
    """The whole script, with each costly line's share of the work. code.css wraps its lines."""
    shares = {line.number: line.share for line in costly if line.file.endswith(SCRIPT_FILE)}
    fold = Element("details", {"class": "aoc-script", "open": ""})
    marks = ", with each costly line's share of the work" if shares else ""
    SubElement(fold, "summary").text = f"Your program{marks}"
    listing = SubElement(fold, "pre")
    for number, code in enumerate(script.rstrip().expandtabs(4).split("\n"), start=1):
        indent = len(code) - len(code.lstrip(" "))
        share = f"{shares[number]:.0%}" if number in shares else ""
        row = SubElement(listing, "mark" if share else "span", {"class": "aoc-line"})
        row.set("style", f"--indent:{indent}ch;--share:{shares.get(number, 0):.2f}")
        gutter = SubElement(row, "span", {"class": "aoc-number"})
        gutter.text = f"{share:>4}{number:>4} "
        spaces = SubElement(row, "span", {"class": "aoc-indent"})
        spaces.text, spaces.tail, row.tail = code[:indent], code[indent:], "\n"
    return tostring(fold, encoding="unicode", method="html")
