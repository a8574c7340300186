"""The reader's turns: stubs, hints, our versions, the verdicts on speed, and unlucky edits."""

import random
import re
from contextlib import nullcontext, suppress
from functools import partial
from types import SimpleNamespace

import pytest

from aoc_helpers._checks import scale
from aoc_helpers.notebook import Budget, compare
from aoc_helpers.practice import cases
from slow_to_fast.running.limits import run_within
from tests.lesson_runner import (
    CHECK_CALL,
    DICE,
    DISCS,
    LESSON_OF,
    PRACTICE,
    STACKS,
    cell_with,
    code_cells,
    has_tag,
    names_in,
    read,
    run_cell,
    run_quickly,
    sources,
)
from tests.sample_inputs import samples
from tests.verdicts import failure

TURNS = {
    (folder, re.search(r"checks\.\w+\(my_(\w+)", cell.source)[1]): cells[n : n + 3]
    for folder, lesson in LESSON_OF.items()
    for cells in [read(lesson).cells]
    for n, cell in enumerate(cells)
    if has_tag(cell, "turn", "exercise")
}


@pytest.mark.parametrize(("folder", "name"), TURNS)
def test_a_turn_waits_gives_hints_one_by_one_and_fails_a_slip(folder, name):
    lesson, (stub, hints, ours) = LESSON_OF[folder], TURNS[folder, name]
    assert run_cell(stub.source, names_in(lesson))[0].startswith("Waiting")
    assert re.findall(r"</?details>", hints.source) == ["<details>"] * 3 + ["</details>"] * 3
    assert ours.metadata.jupyter.source_hidden and "def my_" not in ours.source
    assert ours.outputs[0].text.startswith("Our version agrees") and "✓" not in str(
        ours.outputs
    )
    assert ("at_scale" in stub.source) == ("at_scale" in ours.source)
    right, wrong, bug = samples(folder).SLIPS[name]
    with pytest.raises(AssertionError, match=r"(?s)expected: .*actual: .*" + re.escape(bug)):
        run_cell(ours.source.replace(right, wrong), names_in(lesson))


@pytest.mark.parametrize("lesson", LESSON_OF.values(), ids=lambda path: path.stem)
def test_run_all_may_pass_each_turn_and_the_last_cell_lists_each_with_its_own_check(lesson):
    cells, headings, wanted = read(lesson).cells, [], {}
    names = names_in(lesson) | {"lesson": SimpleNamespace(list_turns=dict)}
    for cell in cells:
        if cell.cell_type == "markdown":
            headings += re.findall(r"^#+ (.*)", cell.source, re.MULTILINE)
        elif has_tag(cell, "turn", "exercise"):
            assert has_tag(cell, "raises-exception")
            check, name, options = re.search(
                r"(checks\.\w+)\((\w+)(.*)\)", cell.source
            ).groups()
            wanted[name] = eval(f"Turn({headings[-1]!r}, {check}{options})", names)
    listed = run_cell(cells[-1].source, names)[1]
    assert list(listed) == list(wanted) and has_tag(cells[-1], "turn-list")
    assert list(map(vars, listed.values())) == list(map(vars, wanted.values()))
    assert all(headings.count(turn.heading) == 1 for turn in wanted.values())


@pytest.mark.parametrize(("folder", "name"), TURNS)
def test_a_stub_defines_only_names_that_no_other_cell_needs(folder, name):
    stub = TURNS[folder, name][0].source
    others = [source for source in sources(LESSON_OF[folder])[:-1] if source != stub]
    code = re.sub(r"#.*", "", "\n".join(others))
    for defined in re.findall(r"^def (\w+)", stub, re.MULTILINE):
        assert defined.startswith("my_") and not re.search(rf"\b{defined}\b", code)


def with_budget(function):
    return lambda *case: function(*case, Budget(10**9))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lesson", "check", "slow"),
    [
        (STACKS, "top_crates", "one_at_a_time"),
        (STACKS, "top_crates", "in_place"),
        (STACKS, "top_crates", "by_slices"),
        (STACKS, "part2", "part2_with_strings"),
        (
            STACKS,
            "bottom_crates",
            (
                "lambda p, flips: ''.join(s[:1] for s in reduce(partial(apply_move,"
                " flips=flips), p.moves, p.stacks))"
            ),
        ),
        (DISCS, "part1", "with_budget(try_every_time)"),
        (DISCS, "part1", "with_budget(turn_together)"),
        (
            DISCS,
            "any_sizes",
            (
                "lambda d: next((t for t in range(lcm(*[x.size for x in d])) if gets_through(d,"
                " t)), None)"
            ),
        ),
        (
            DISCS,
            "merge",
            "lambda a, b: (sieve([Disc(0, n, -r % n) for r, n in (a, b)]), a[1] * b[1])",
        ),
        (DICE, "count_wins", "with_budget(visit_all)"),
        (DICE, "count_wins", "grouped"),
        (DICE, "count_wins", "cache(grouped)"),  # remembers only whole games
        *((PRACTICE, name, f"slow_{name}") for folder, name in TURNS if folder == "practice"),
    ],
    ids=str,
)
def test_the_slow_idea_is_called_right_but_slow(lesson, check, slow, monkeypatch):
    monkeypatch.setattr(scale, "FEW_SECONDS", 1)  # test_verdicts.py waits for the full time
    names = names_in(lesson)
    function = eval(slow, names | {"with_budget": with_budget})
    report = " ".join(
        failure(partial(getattr(names["checks"], check), at_scale=True), function).split()
    )
    assert re.search(r"It is right .* too slow.* would take (about|between)", report)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lesson", "check", "fast"),
    [
        (STACKS, "part1", "reference.part1"),
        (STACKS, "part2", "reference.part2"),
        (DISCS, "part2", "lambda discs: sieve(with_extra_disc(discs))"),
        (DISCS, "slow_fall", "slow_fall"),
        (DICE, "part1", "part1"),
        (DICE, "count_wins", "memoised"),
        (DICE, "count_wins", "forwards"),
        (DICE, "count_wins", "independent"),
        (DICE, "win_probability", "reference.win_probability"),
    ],
    ids=str,
)
def test_other_fast_methods_pass_at_scale(lesson, check, fast):
    assert run_cell(f"checks.{check}({fast}, at_scale=True)", names_in(lesson))[0].startswith(
        "✓"
    )


@pytest.mark.parametrize(
    ("lesson", "call"),
    [
        (DISCS, "checks.part1(lambda discs: float(sieve(discs))"),
        (DISCS, "checks.part1(lambda discs: sieve(discs) % 2**64"),
        (DICE, "checks.count_wins(lambda *game: [float(n) for n in independent(*game)]"),
        (DICE, "checks.count_wins(lambda *game: [n % 2**64 for n in independent(*game)]"),
        (PRACTICE, "checks.count_routes(lambda *case: count_routes(*case) % 2**64"),
    ],
    ids=str,
)
def test_the_large_cases_expose_floats_and_64_bits(lesson, call):
    with pytest.raises(AssertionError, match=r"A float keeps|overflow"):
        run_cell(f"{call}, at_scale=True)", names_in(lesson))


@pytest.mark.parametrize(
    ("name", "make_input"),
    [
        ("card_at", lambda n: cases.deck(n, n, seed=random.random())),
        ("count_routes", lambda n: (n, tuple(random.sample(range(1, 7), 3)))),
        ("count_snowballs", lambda n: ((random.randint(1, 99), random.randint(1, 9)), n)),
        ("display_after", lambda n: (random.randrange(10_000), random.randrange(2**n))),
        (
            "fewest_dances",
            lambda n: cases.dance(
                random.choices(range(1, n + 1), k=3), n, random.randrange(999)
            ),
        ),
        ("lamps_lit", lambda n: cases.lamps(3 * n, n, seed=random.random())),
        ("letter_at", lambda n: cases.echo(n - 1, seed=random.random())),
    ],
)
def test_each_practice_solution_agrees_with_brute_force(name, make_input, capsys):
    names = names_in(PRACTICE)
    compare(names[name], names[f"slow_{name}"], make_input, sizes=range(1, 11))
    assert "all 200 cases" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("lesson", "cell", "right", "wrong"),
    [
        (DICE, "def part1(", "rolls += 1", "rolls += 1; mover = mover[0], 0"),
        (DICE, "def census(", "universes, player = following", "_, player = following"),
        (DICE, "def spread(", "counts.append(following)", "counts.append(counts[-1])"),
        (DICE, "def memoised(", "    @cache\n", ""),
        (DICE, "def remembered(", "(mover, waiter) not in seen", "True"),
        (DICE, "def movers_chance(", "@cache\n", ""),
        (DISCS, "def sieve(", "press += stride", "press = stride"),
        (DISCS, "def turn_together(", "positions[n] + 1", "positions[n]"),
    ],
    ids=range(8),
)
@pytest.mark.slow
def test_an_unlucky_edit_is_stopped_and_explained(impatient, lesson, cell, right, wrong):
    source = cell_with(lesson, cell)
    assert right in source
    edited = partial(run_cell, source.replace(right, wrong), names_in(lesson))
    with pytest.raises((AssertionError, TimeoutError), match=r"never ends|too slow|its budget"):
        run_within(2, edited)  # in a notebook, the set-up gives each cell such a limit


@pytest.mark.slow
@pytest.mark.parametrize(
    ("folder", "name", "changes"),
    [
        ("stacks", "undo", {"undo_to_watch = undo": "undo_to_watch = my_undo"}),
        ("discs", "sieve", {"solve = sieve": "solve = my_sieve"}),
        ("discs", "merge", {"merge_to_use = merge": "merge_to_use = my_merge"}),
        (
            "dice",
            "remembered",
            {"solve = remembered": "solve = my_remembered", "= [3, 8]": "= [3, 9]"},
        ),
    ],
)
def test_the_changes_that_the_prose_suggests_break_no_later_cell(folder, name, changes):
    lesson, (stub, _, ours) = LESSON_OF[folder], TURNS[folder, name]
    theirs = re.sub(rf"\b{name}\(", f"my_{name}(", ours.source)
    cells = [theirs if source == stub.source else source for source in sources(lesson)]
    for old, new in changes.items():
        assert sum(old in source for source in cells) == 1
        cells = [source.replace(old, new) for source in cells]
    assert run_quickly(cells, {}) == run_quickly(sources(lesson), {})


INVITATION = re.compile(
    r"^(\w+) = \w+(?=  # <-- change to my_)|(?<=instead\.\n)(\w+) = \w+", re.MULTILINE
)
BROKEN = ["never_defined", "lambda *_, **__: 1 / 0", "lambda *_, **__: None"]


@pytest.mark.slow
@pytest.mark.parametrize("lesson", LESSON_OF.values(), ids=lambda path: path.stem)
@pytest.mark.parametrize("broken", BROKEN, ids=["undefined", "crashes", "wrong"])
def test_run_all_reaches_the_end_with_a_broken_function_plugged_in(lesson, broken):
    names, invitations = {}, 0
    for cell in code_cells(read(lesson))[:-1]:
        source, count = INVITATION.subn(rf"\1\2 = {broken}", CHECK_CALL.sub("", cell.source))
        invitations += count
        assert count or not re.search(r"#.*\bmy_", cell.source), "a new kind of invitation"
        assert has_tag(cell, "raises-exception") or not count
        with suppress(Exception) if count else nullcontext():
            run_cell(source.replace("cases.giant()", "example"), names)
    assert invitations


def test_run_all_may_pass_the_cell_whose_cache_the_reader_is_invited_to_delete():
    (cell,) = [cell for cell in read(DICE).cells if "def memoised(" in cell.source]
    assert has_tag(cell, "raises-exception")


def test_a_dictionary_that_outlives_its_game_is_named():
    names, seen = names_in(DICE), {}

    def careless(starts, target):
        return names["visit_once"]((starts[0], 0), (starts[1], 0), target, seen)

    assert "differs only in `target`" in failure(names["checks"].count_wins, careless)


def test_a_cache_that_outlives_its_game_but_knows_the_target_is_fast():
    source = """
@cache
def wins(mover, waiter, target):
    if waiter[1] >= target:
        return 0, 1
    later = [(ways, wins(waiter, move(mover, total), target)) for total, ways in WAYS.items()]
    return [sum(ways * counts[seat] for ways, counts in later) for seat in (1, 0)]

checks.count_wins(lambda s, target: wins((s[0], 0), (s[1], 0), target), at_scale=True)
"""
    assert "stays fast" in run_cell(source, names_in(DICE))[0]
