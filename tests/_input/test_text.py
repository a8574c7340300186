"""Inputs as people save, paste and break them, for all three puzzles."""

import re
from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aoc_helpers import InputError, dice, stacks
from aoc_helpers._input import text
from aoc_helpers._input.recognising import parse_as
from aoc_helpers.dice.parsing import TRACK
from aoc_helpers.puzzles import recognise
from aoc_helpers.stacks.cases import full_size
from tests.sample_inputs import EXPECTED, MESSY, SOLVERS, example
from tests.strategies import disc_puzzles, stack_puzzles, starts

OUR_WORDS = {
    "a request to log in, not an input": "request to log in",
    "a server's error, not an input": "server's error",
    "a web page, not an input": "web page",
    "two players are needed": "exactly two players",
    "incomplete line": "incomplete",
    "incomplete move": "incomplete",
    "disc 1 given twice": "disc 1 twice",
    "the file is encrypted with git-crypt; unlock it first": "encrypted with git-crypt. Unlock",
    "the input ends at line 2; what follows is not part of it": "ends at line 2; what follows",
    "the moves have lost their words; use the input as the site gave it": "lost its words",
    "[_] looks like a filler typed into a gap; leave gaps blank": r"\[_\].* a filler",
    "the full stop is missing, so the line may be cut off; add it if the line is whole": (
        "missing its full stop, so it may be cut off"
    ),
    "a crate is one of A to Z or a digit; nothing here is a filler": "A to Z, or a digit$",
    "other text stands above the drawing; nothing here is a filler": "stands above the drawing",
    "the stacks look retyped, one a line; paste the drawing as the site gave it": "retyped",
    "a stack ends empty": "ends empty",
    "not an input for any of our three puzzles": "any of our puzzles",
    "crates are written in brackets, or else: not an input for any of our three puzzles": (
        r'(?s)crates such as "\[A\].*any of our puzzles'
    ),
    "the first row also fits further right, and its leading spaces may have been lost; the"
    " answers would then be MN and MN": "leading spaces; the answers would be MN and MN",
    "there are no moves: the rest may be cut off": "no moves",
}


@pytest.mark.parametrize(("file", "expected"), EXPECTED.items(), ids=list(EXPECTED))
def test_messy_inputs(file, expected):
    data, name = (MESSY / file).read_bytes(), file.split("-")[0]
    for solver in SOLVERS.values() if name == "any" else [SOLVERS[name]]:
        if cause := expected.get("error"):
            with pytest.raises(InputError, match=OUR_WORDS.get(cause, cause)) as refusal:
                solver.part1(parse_as(solver.RECORD, data))
            assert expected["line"] in (None, refusal.value.line)
        else:
            assert recognise(text.tidy(data)) is SOLVERS[name].RECORD
            puzzle = solver.parse(data)
            assert solver.part1(puzzle) == expected["part1"]
            assert "part2" not in expected or solver.part2(puzzle) == expected["part2"]
            notes, note = solver.RECORD.notes(puzzle), expected.get("note", "")
            assert len(notes) == bool(note) and OUR_WORDS.get(note, note) in "".join(notes)


@pytest.mark.parametrize("name", SOLVERS)
@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"\0GITCRYPT\0" + bytes(range(201)), "encrypted with git-crypt"),
        ("\ufffdGITCRYPT\ufffd\ufffdx", "encrypted with git-crypt"),  # pasted
        (b"age-encryption.org/v1\n-> X25519 abc\n--- d\n\xff\0\x81", "encrypted with age"),
        (b"-----BEGIN AGE ENCRYPTED FILE-----\nYWdl\n", "encrypted with age"),
        (b"-----BEGIN PGP MESSAGE-----\r\n\r\nhQEM\r\n", "encrypted with GPG"),
        (b"\x8c\x0d\x04\x09\x03\x02\xa1\0\xff", "encrypted with GPG"),
        (b"\x85\x01\x8c\x03\xa1\0\xff\x10", "encrypted with GPG"),
        (b"\x84\x5e\x03\xa1\0\xff\x10", "encrypted with GPG"),
        (b"Salted__\xa1\0\xff", "encrypted with OpenSSL"),
        (b"U2FsdGVkX1+abc\n", "encrypted with OpenSSL"),
        (b"$ANSIBLE_VAULT;1.1;AES256\n3132\n", "encrypted with Ansible"),
        (b'{\n\t"data": "ENC[AES256_GCM,data:abc]"', "encrypted with SOPS"),
        (
            "version https://git-lfs.github.com/spec/v1\nsize 60\n".encode("utf-16"),
            "Git LFS pointer",
        ),
        (b"/annex/objects/SHA256E-s60--abc.txt\n", "git-annex pointer"),
    ],
    ids=range(14),
)
def test_what_a_repository_holds_in_place_of_an_input_is_named(name, data, words):
    with pytest.raises(InputError, match=words):
        SOLVERS[name].parse(data)


@pytest.mark.parametrize("name", SOLVERS)
@pytest.mark.parametrize(
    "form",
    ["{}\n{}", "\nPart 1: {}\nPart 2: {}\n", "---\n# part1 = {}", "// answers {} {}", "{} {}"],
)
def test_appended_answers_are_named(name, form):
    solver, lines = SOLVERS[name], example(name).count(b"\n")
    puzzle = solver.parse(example(name))
    answers = form.format(solver.part1(puzzle), solver.part2(puzzle))
    with pytest.raises(InputError, match=f"appended answers. The input ends at line {lines};"):
        solver.parse(example(name).decode() + answers)


@st.composite
def resaved(draw, clean):
    """`clean` after any mix of the changes that must not matter."""
    lines = clean.splitlines()
    if draw(st.booleans()):
        lines = [line.rstrip() for line in lines]
    change_case = draw(st.sampled_from([str, str.upper, str.lower, str.title]))
    lines = [re.sub(r"[A-Za-z]{2,}", lambda word: change_case(word[0]), line) for line in lines]
    indent, trail = (
        draw(st.sampled_from(["", " ", "    ", "\t"])),
        " " * draw(st.integers(0, 5)),
    )
    gap = draw(st.sampled_from(["\n", "\n\n", "\n \n"]))
    saved = gap.join(indent + line + trail for line in lines)
    if fence := draw(st.sampled_from(["", "```", "```text", "~~~"])):
        saved = f"{indent}{fence}{trail}\n{saved}\n{indent}{fence[:3]}{trail}"
    saved = "\n" * draw(st.integers(0, 2)) + saved + "\n" * draw(st.integers(0, 2))
    saved = saved.replace(" ", draw(st.sampled_from(" \u00a0")))
    saved = saved.replace("\n", draw(st.sampled_from(["\n", "\r\n", "\r"])))
    encodings = [None, "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
    return saved.encode(encoding) if (encoding := draw(st.sampled_from(encodings))) else saved


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "puzzles"),
    [("stacks", stack_puzzles()), ("discs", disc_puzzles()), ("dice", starts)],
)
@settings(max_examples=300)
@given(data=st.data())
def test_any_puzzle_survives_being_resaved(name, puzzles, data):
    puzzle = data.draw(puzzles)
    saved = data.draw(resaved(SOLVERS[name].to_text(puzzle)))
    assert recognise(text.tidy(saved)) is SOLVERS[name].RECORD
    assert SOLVERS[name].parse(saved) == puzzle


@pytest.mark.slow
@pytest.mark.parametrize("name", SOLVERS)
@settings(max_examples=400)
@given(data=st.data())
def test_any_bytes_give_a_result_or_an_input_error(name, data):
    solver, clean = SOLVERS[name], example(name)
    cut = data.draw(st.integers(0, len(clean)))
    noise = data.draw(
        st.binary(max_size=30) | st.text(" \n\t[]A019-", max_size=6).map(str.encode)
    )
    damaged = clean[:cut] + noise + clean[cut + data.draw(st.integers(0, 20)) :]
    for source in (noise, damaged):
        try:
            puzzle = solver.parse(source)
            answers = solver.part1(puzzle), solver.part2(puzzle)
        except InputError as error:
            assert 0 < len(str(error)) < 600
        else:
            assert all(isinstance(answer, int | str) for answer in answers)


@pytest.mark.parametrize("name", SOLVERS)
def test_a_stray_line_is_never_skipped(name):
    lines = example(name).splitlines()
    for at in range(len(lines) + 1):
        with pytest.raises(InputError, match=f'line {at + 1}: "oops"'):
            SOLVERS[name].parse(b"\n".join([*lines[:at], b"oops", *lines[at:]]))


def test_line_numbers_count_fences_and_empty_lines():
    with pytest.raises(InputError, match="line 5: "):
        dice.parse("\r\n```\r\n4\r\n\r\n11\r\n```")


def test_a_quoted_line_is_short_and_shows_invisible_characters():
    with pytest.raises(InputError, match=r'"\\x1b\\u200bx{68}\.\.\."'):
        dice.parse("4 8\n\x1b\u200b" + "x" * 10_000)


def test_a_file_over_the_limit_is_refused():
    with pytest.raises(InputError, match="limit of 256 MB"):
        stacks.parse(bytes(text.MAX_BYTES + 1))


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-16", "latin-1", "utf-8"])
def test_a_file_of_a_few_bytes_is_read_rightly_or_refused(encoding):
    read = 0
    for first, second, gap, end in product(TRACK, TRACK, " \u00a0,\n", ["", "\n"]):
        with suppress(InputError):
            assert dice.parse(f"{first}{gap}{second}{end}".encode(encoding)) == (first, second)
            read += 1
    assert read > 400


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le", "utf-8"])
def test_a_file_that_is_mostly_symbols_is_still_text(encoding):
    saved = f"~~~\n{stacks.to_text(full_size())}~~~".replace(" ", "\u00a0")
    assert stacks.parse(saved.encode(encoding)) == full_size()


def test_bytes_that_are_no_text_are_refused():
    with pytest.raises(InputError, match="binary data"):
        dice.parse(b"\n\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    with pytest.raises(InputError, match="binary data"):
        dice.parse(example("dice").decode().encode("utf-16")[:-1])
