"""What a program prints besides its answers: colours, timings, banners and crashes."""

import re

READ_AT_EACH_END = 20_000  # characters

TIMING = re.compile(
    r"(?i:\b(?:in|took|time|elapsed)\W{1,3})?(?<![\w.,])(?:"
    r"[0-9][0-9.,_]{0,30}+ ?(?:[m\u00b5\u03bcun]s|msecs?|(?:milli|micro|nano)\w*)\b"  # 12 ms
    r"|(?:[0-9]++m)?[0-9]++\.(?!0\b)[0-9]++ ?(?:s|sec\w*)\b|(?<=\()[0-9]++ ?s\w*"  # 1.5 s, (3s)
    r"|[0-9]{1,3}\.(?!0+\b)[0-9]++(?:e-[0-9]+)?(?![\w.])"  # 0.25, with no unit
    r"|[0-9]{1,2}:[0-9]{2}:[0-9]{2}[0-9.,]*+|[0-9]{4}[-/][0-9]{2}[-/][0-9]{2})"  # 06:12:01
)
NOISE = re.compile(
    TIMING.pattern + r"|(?i:(?:day|aoc|of code)[ _#]*[0-9]++[ab]?|\bexit\w* (?:with )?code.*)"
    r"|^[0-9a-cA-C][:.)] "  # the bullet of a list
    r"|\b(?:BUILD|SUCCE[SE]\w*|DONE|FINISHED|COMPLETED?|PASS(?:ED)?|OK|INFO)\b"
)
# The line that says what went wrong, in Python, Java, C#, Node, Rust, Go, C and C++.
_ERROR = re.compile(
    r"\b(?:[A-Z]\w{0,40}(?:Error|Exception)\b|(?i:error|exception|panic): (?!0|None|nil|null)"
    r"|Traceback \(most|KeyboardInterrupt|StopIteration|Killed|Segmentation fault"
    r"|has overflowed its stack|terminate called|panicked at.*\n?).*"
)


def lines_of(output: str, answer_length: int) -> list[str]:
    """The lines that are not empty, with no colours. Of a long log, only those at its ends."""
    output, kept = re.sub(r"\x1b\[[0-9;]*m", "", output), READ_AT_EACH_END + answer_length
    lines = output.splitlines()
    if len(output) > 2 * kept:  # a line that was cut could show half of a value
        lines = output[:kept].splitlines()[:-1] + output[-kept:].splitlines()[1:]
    return [line.strip() for line in lines if line.strip()]


def error_in(lines: list[str]) -> str:
    """The last report of a crash, or "" if there is none."""
    errors = _ERROR.findall("\n".join(lines))
    return " ".join(errors[-1].split()) if errors else ""
