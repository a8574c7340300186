"""What a program prints besides its answers: colours, timings, file names and crashes."""

import re

from aoc_helpers.errors import quote

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_NOISE = re.compile(
    r"(?<![\w.])[0-9]++(?:[.,][0-9]++)? ?(?:[m\u00b5\u03bcun]s|(?:milli|micro|nano|m)sec\w*)\b"
    r"|(?<![\w.])(?:[0-9]++m)?[0-9]++[.,][0-9]{1,9} ?(?:s|sec\w*)\b"  # 1.5 s, or 0m1.5s
    r"|\b[0-9]{1,2}:[0-9]{2}:[0-9]{2}[0-9.,]*+Z?|\b[0-9]{4}[-/][0-9]{2}[-/][0-9]{2}T?"
    r"|(?i:\bexit(?:ed with)? (?:code|status)\W{1,2}[0-9]+|\bexpected\W{1,3}[\w,]+)"
    r"|(?i:\b(?:aoc|of code|year) ?20[0-9]{2}\b|\b20[0-9]{2}\W{1,3}(?=day))"
    # A path, or a file's name.
    r"|(?<!\S)(?=\S{0,200}?(?:[/\\][a-z]{2}|[a-z]{2}[/\\]|\w\.[a-z]{1,4}(?![\w(])))\S++"
    r"|(?<![\w.])[0-9]++(?: ?[*x×+] ?[0-9]++){1,9} ?="  # the working in "745 * 993 = 739785"
    r"|(?m:^\s?\[1\] )"  # R prints this before a value
)
# These are usually timings too, but "85 seconds" can be a puzzle's answer.
WHOLE_SECONDS = re.compile(r"(?<![\w.,])[0-9]++ ?(?:s|sec\w*)\b")
# The line that says what went wrong, in Python, Java, C#, Node, Rust, Go, C and C++.
_ERROR = re.compile(
    r"\b(?:[A-Z]\w{0,40})?(?:Error|Exception)\b(?!\W{1,2}(?:0|None|nil|null)\b).*"
    r"|\b(?:KeyboardInterrupt|StopIteration|Killed)\b|\bpanicked at.*(?:\n.*)?"
    r"|\b(?:panic|(?:fatal )?error(?:\[\w+\])?): .*|\bhas overflowed its stack"
    r"|\bSegmentation fault|\bcore dumped|\bterminate called.*"
)
# Where a report of a crash begins, which is often well before that line.
_TRACE = re.compile(
    r"Traceback \(most recent|File \"[^\"]{1,300}\", line [0-9]|\bthread '"
    r"|\bgoroutine [0-9]+ \[|\.[cm]?[jt]s:[0-9]+\s|\.java:[0-9]+\)"
)
# Answers can come after a crash's report, since the two are written to different streams.
_LATE_ANSWER = re.compile(r"(?<!\S)(?i:part ?(?:[12]|one|two)): (?:-?[0-9]+|[A-Z]+)(?!\S)")


def split_off_crash(output: str) -> tuple[str, str]:
    """The output without any report of a crash, and a sentence about that crash or ""."""
    output = _COLOUR.sub("", output).replace("\r", "")
    error, trace = _ERROR.search(output), _TRACE.search(output)
    if not (error or "Traceback (most recent" in output):
        return output, ""
    start = min(found.start() for found in (error, trace) if found)
    before, report = output[:start], output[start:]
    # Jupyter opens a report with the error's name, and Java with "Exception in thread".
    named = _ERROR.search(re.sub(r"\w*Error +(?=Traceback)|Exception in thread", "", report))
    what = f": {quote(' '.join(named[0].split()))}" if named else ""
    return "\n".join([before, *_LATE_ANSWER.findall(report)]), (
        f"Your program stopped with an error{what}. An error message is not an answer, so we"
        " cannot name a bug from it. It usually gives the line of your code that failed: print"
        " the values that this line uses, and ask again when the program runs to its end."
    )


def without_noise(output: str) -> str:
    return _NOISE.sub("\n", output)
