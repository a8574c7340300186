"""The mistakes that a program for any puzzle can have."""

from collections.abc import Callable

from aoc_helpers._diagnosis.printed import Printed
from aoc_helpers._diagnosis.switches import Either, Mistake

Store = Callable[[int], int]  # what a number becomes when it is stored in the program's type

# This is the advice for any state that is left over from running the worked example first.
RUN_ALONE = "To test for this, start afresh and run only your own input."

WORKED_EXAMPLE = Mistake(
    "reading the worked example, and not this input",
    "Look at the file name that you open, and for an input that is typed into the code. If you"
    " run the example first, look for a cache or a global that still holds its result.",
    example=True,
)
OTHER_PART = tuple(
    Mistake(
        f"giving the answer to part {given}, not part {wanted}",
        "Look at which result you print, and at the function or flag that each part uses."
        " Whatever part 2 adds or changes must apply to part 2, and only to part 2.",
        part=given,
        other_part=True,
    )
    for given, wanted in [(1, 2), (2, 1)]
)


def wrapping(bits: int, signed: bool) -> Store:
    """Store numbers in an integer type of this size, which wraps round when it overflows."""
    values = 2**bits
    lowest = -values // 2 if signed else 0
    return lambda number: (number - lowest) % values + lowest


NUMBER_TYPES = (
    *(
        Mistake(
            f"overflowing {bits}-bit integers, signed or not",
            f"The number needs more than {bits} bits. Look for {types}, and use a wider type"
            " for every sum and product.",
            store=Either(wrapping(bits, signed) for signed in (True, False)),
        )
        for bits, types in {
            16: "short, i16 or u16",
            32: "int, i32, u32, printf's %d or numpy.int32",
            64: "long, i64, u64 or NumPy's arrays",
        }.items()
    ),
    Mistake(
        "counting in floats, or printing one, which rounds the last digits",
        "A float keeps about 16 digits, or 7 if it has 32 bits. Look for / where // is meant,"
        " for float arrays, and for an e+ in what you print.",
        resembles=Printed.is_float_of,
        store=int,
    ),
)
