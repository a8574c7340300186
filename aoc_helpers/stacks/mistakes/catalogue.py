"""The ways in which people get Supply Stacks wrong. Each sets switches in `solver.py`."""

from operator import add

from aoc_helpers._diagnosis.common_mistakes import WORKED_EXAMPLE
from aoc_helpers._diagnosis.switches import Either, Mistake
from aoc_helpers.stacks.mistakes.solver import GAP, Rows


def _labels(rows: Rows) -> str:
    """The drawing's line of labels, as a row with one character for each stack."""
    width = len(rows[0]) if rows else 0
    return "".join(str(label)[0] for label in range(1, width + 1))


def _removing_by_letter(stack: str, amount: int) -> tuple[str, str]:
    load = stack[-amount:]
    for letter in load:
        stack = stack.replace(letter, "", 1)
    return load, stack


def _removing_each_by_letter(stack: str, amount: int) -> tuple[str, str]:
    load = ""
    for _ in range(amount):
        load, stack = stack[-1] + load, stack.replace(stack[-1], "", 1)
    return load, stack


def _splicing_to_an_index(stack: str, amount: int) -> tuple[str, str]:
    """JavaScript's splice(length - amount, length - 1), whose second argument is a count."""
    below, above = stack[: len(stack) - amount], stack[len(stack) - amount :]
    count = len(stack) - 1
    return above[:count], below + above[count:]


_PRINT_STACKS = "Print your stacks before the first move, and hold them against the drawing."
_COUNT = r"Counts can have two digits. Look for {}, or for \d where \d+ is meant."
_PARSE_AGAIN = (
    "Parse again, into new lists. list(stacks) is not enough: it shares the inner ones."
)

_DRAWING = (
    Mistake(
        "reading the stacks upside down",
        "The drawing's first line holds the top crates. Look for a missing reverse().",
        upside_down=True,
    ),
    Mistake(
        "calling strip() on the input",
        "The first line's leading spaces say which stacks its crates are on. Keep them.",
        columns=lambda rows: [row.lstrip(GAP) for row in rows[:1]] + rows[1:],
    ),
    Mistake(
        "calling strip() or trim() on each line of the drawing",
        "A row's leading spaces say which stacks its crates are on. Use rstrip().",
        columns=lambda rows: [row.lstrip(GAP) for row in rows],
    ),
    Mistake(
        "calling split() on the drawing's rows, which slides crates left",
        "split() drops the gaps, and so does findall(). Take each fourth character: row[1::4].",
        columns=lambda rows: [row.replace(GAP, "") for row in rows],
    ),
    Mistake(
        "losing the drawing's last column",
        'No space follows the last crate. Look for len(row) // 4, or a pattern that ends "] ".',
        columns=Either(
            [
                lambda rows: [row[:-1] for row in rows],
                lambda rows: [row.rstrip()[:-1] for row in rows],
            ]
        ),
    ),
    Mistake(
        "reading only the example's three stacks",
        "Look for a 3, or a 12, where the drawing's own width is meant.",
        columns=lambda rows: [row[:3] for row in rows],
    ),
    Mistake(
        "finding a crate's stack by its letter",
        "A letter can come twice in a row, and index() finds the first. Use enumerate().",
        finds_by_letter=True,
    ),
    Mistake(
        "losing the drawing's top row",
        f"Look for a first line that is read and thrown away. {_PRINT_STACKS}",
        rows=lambda rows: rows[1:],
    ),
    Mistake(
        "losing the drawing's bottom row",
        "Only the labels should go: look for [:-2], or a range that ends early."
        f" {_PRINT_STACKS}",
        rows=lambda rows: rows[:-1],
    ),
    Mistake(
        "skipping each row that begins with a gap",
        'A row of crates may begin with spaces. Look for startswith("[").',
        rows=lambda rows: [row for row in rows if not row.startswith(GAP)],
    ),
    Mistake(
        "reading the row of labels as crates",
        "Drop the drawing's last line, or keep only letters, with isalpha().",
        rows=lambda rows: [*rows, _labels(rows)],
    ),
    Mistake(
        "stacking the drawing's gaps as if they were crates",
        'Skip a crate that is " ", or rstrip() each stack.',
        keeps_gaps=Either([str, str.rstrip]),  # an editor may have trimmed the rows
    ),
    Mistake(
        "using one list for every stack",
        "[[]] * 9, like fill([]), is one list nine times. Write [[] for _ in range(9)].",
        one_list=True,
    ),
)

_MOVES = (
    Mistake(
        "reading only one digit of a move's count, the first",
        _COUNT.format("line[5]"),
        amount=lambda amount: int(str(max(0, amount))[0]),
    ),
    Mistake(
        "reading only the last digit of a move's count",
        _COUNT.format(r"(\d)+"),
        amount=lambda amount: amount % 10,
    ),
    Mistake(
        "skipping each move whose count has two digits",
        _COUNT.format("a pattern that fails to match"),
        lines=lambda moves: [move for move in moves if move[0] < 10],
    ),
    Mistake(
        "losing the first move",
        "Look for a slice that skips too many lines after the drawing. Count your moves.",
        lines=lambda moves: moves[1:],
    ),
    Mistake(
        "losing the last move",
        "Look for [:-1], or a loop that needs a final newline. Count your moves.",
        lines=lambda moves: moves[:-1],
    ),
    Mistake(
        "moving one crate too many",
        "Look for <= in the loop, or range(amount + 1).",
        amount=lambda amount: amount + 1,
    ),
    Mistake(
        "moving one crate too few",
        "Look for range(1, amount), or for 1 taken from the count as well as the labels.",
        amount=lambda amount: amount - 1,
    ),
    Mistake(
        "moving just one crate, whatever the count",
        "Look for a missing loop round pop().",
        amount=lambda _: 1,
    ),
    Mistake(
        "using a stack's label as its index",
        "Labels count from 1, and lists from 0. Write source - 1 and target - 1.",
        label_is_index=True,
    ),
    Mistake(
        'swapping "from" and "to"',
        "A line's numbers are the count, the source and the target, in that order.",
        swaps_ends=True,
    ),
)

_CRANE = (
    Mistake(
        "using the other part's crane",
        "Part 1 reverses the order of the crates that it moves; part 2 keeps it. Look for a"
        " reverse() too many or too few: pop() and extendleft() each reverse a load too.",
        other_part=True,
    ),
    Mistake(
        "lifting from the bottom of a stack",
        "Look for pop(0), shift() or [:amount] on a list whose top is its end.",
        takes_bottom=True,
    ),
    Mistake(
        "putting a load under the stack",
        "Crates must go on at the end that they come off. Look for insert(0, ...).",
        puts_under=True,
    ),
    Mistake(
        "copying a load, and leaving it on its old stack too",
        "A slice removes nothing. Look for a missing del, or a result that is not assigned.",
        lift=Either(
            [lambda stack, n: (stack[-n:], stack), lambda stack, n: (stack[-1] * n, stack)]
        ),
    ),
    Mistake(
        "removing crates by their letters",
        "Letters repeat, and remove() takes the first that matches. Cut by position.",
        lift=Either([_removing_by_letter, _removing_each_by_letter]),
    ),
    Mistake(
        "removing a load with rstrip()",
        "rstrip(load) goes on for as long as it meets any of those letters. Cut by position.",
        leaves=str.rstrip,
    ),
    Mistake(
        "removing a load with replace()",
        "replace() finds those letters wherever they are in the stack. Cut by position.",
        leaves=lambda stack, load: stack.replace(load, ""),
    ),
    Mistake(
        "counting the cut from the bottom of the stack",
        "Look for stack[amount:] or splice(amount), where -amount is meant.",
        lift=lambda stack, amount: (stack[amount:], stack[:amount]),
    ),
    Mistake(
        "never clearing the list that carries a load",
        "Each move then delivers the earlier loads again. Make load = [] inside the loop.",
        piles_up=Either([add], rare=[lambda held, load: load + held]),
    ),
    Mistake(
        "slicing with [-0:]",
        "stack[-0:] is the whole stack. Cut at len(stack) - amount.",
        zero_takes_all=True,
    ),
)

# These change nothing until a move takes the whole of a stack, as real inputs' moves often do.
_EMPTYING = (
    Mistake(
        "giving an end index as a count, so that a move of a whole stack leaves its top crate",
        "Look for splice(length - amount, length - 1). The second argument is a count.",
        lift=_splicing_to_an_index,
    ),
    Mistake(
        "never letting a move empty its stack",
        "A move may take every crate. Look for amount < len(stack) where <= is meant, or for a"
        " loop that stops before index 0.",
        lift=Either(
            [lambda stack, n: (stack[1:][-n:], stack[:1] + stack[1:-n])],
            rare=[lambda s, n: (s[-n:], s[:-n]) if n < len(s) else ("", s)],
        ),
    ),
)

_STATE = (
    Mistake(
        "running part 2 on the stacks that part 1 left",
        _PARSE_AGAIN,
        part=2,
        earlier_flips=lambda _: True,
    ),
    Mistake(
        "running the same crane twice on the same stacks",
        f"In a notebook, rerunning one cell does that. {_PARSE_AGAIN}",
        earlier_flips=lambda flips: flips,
    ),
    Mistake(
        "letting both cranes work on the same stacks, in one loop",
        "copy() and [:] share the inner lists. Use copy.deepcopy().",
        interleaved=True,
    ),
)

_REPORT = (
    Mistake(
        "reporting the bottom crates",
        "Look for stack[0] where stack[-1] is meant, or the other way round.",
        pick=lambda stack: stack[:1],
    ),
    Mistake(
        "reporting the crate under each top",
        "Look for [-2], or a pop() that is made twice, as when you print and then join.",
        pick=lambda stack: stack[-2:-1],
    ),
    Mistake(
        "reporting the tops from before the moves",
        "Look for moves that are made on a copy, or a list of moves that is empty.",
        lines=lambda _: (),
    ),
    Mistake(
        "leaving out the first stack's letter",
        "Look for range(1, ...) over stacks that count from 0.",
        order=lambda tops: tops[1:],
    ),
    Mistake(
        "leaving out the last stack's letter",
        "Look for range(1, 9) or len(stacks) - 1 where you collect the tops.",
        order=lambda tops: tops[:-1],
    ),
    Mistake(
        "reporting the tops from right to left",
        "Look for letter + answer, where answer + letter is meant.",
        order=lambda tops: tops[::-1],
    ),
    Mistake(
        "reporting the right crates in some other order",
        "A hash map or a set has no order. Go through the stacks by number.",
        resembles=lambda printed, tops: sorted(str(printed.value)) == sorted(str(tops)),
    ),
)

MISTAKES = (WORKED_EXAMPLE, *_DRAWING, *_MOVES, *_CRANE, *_EMPTYING, *_STATE, *_REPORT)
