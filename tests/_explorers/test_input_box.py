from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace

import pytest

from aoc_helpers import InputError, dice, discs
from aoc_helpers._input import saved_input
from aoc_helpers.dice import explorers as dice_explorers
from aoc_helpers.dice.cases import full_size
from aoc_helpers.discs import cases as discs_cases
from aoc_helpers.discs import explorers as discs_explorers
from aoc_helpers.discs.parsing import Disc
from aoc_helpers.notebook import Lesson, read_input
from aoc_helpers.stacks import explorers as stacks_explorers
from tests.controls import press, set_controls
from tests.sample_inputs import MESSY

OURS = full_size()


def upload(explorer, content):
    file = {"name": "input.txt", "type": "text/plain", "size": len(content)}
    file |= {"content": memoryview(content), "last_modified": datetime(2022, 12, 5, tzinfo=UTC)}
    set_controls(explorer, upload=[file])


def run_all(my_input=None):
    """Returns the starts that the lesson runs on."""
    return dice.parse(Lesson(dice, my_input).input_text())


def revealed(box):
    press(box, "Show the answers")
    return box


def test_the_box_answers_whichever_came_last(mine):
    explorer = dice_explorers.own_input()
    set_controls(explorer, paste="4 8", answer="246595")
    assert "Part 1: 739785\nPart 2: 444356092776315" in revealed(explorer).caption
    assert "Counting turns" in explorer.caption
    upload(explorer, "8 9".encode("utf-16"))
    assert '"input.txt":\nPart 1: 512442' in revealed(explorer).caption
    upload(explorer, b"")
    assert explorer.caption.startswith("the input is empty")


def test_the_box_works_out_the_part_and_takes_several_lines(mine):
    set_controls(box := dice_explorers.own_input(), paste="4 8", answer="444356092776315")
    assert "Part 2: 444356092776315 is right" in box.caption and "739785" not in box.caption
    set_controls(box, answer="rolls: 993\n246595\n444356092776315")
    assert "Part 1: 246595 is wrong" in box.caption and "315 is right" in box.caption


def test_an_answer_that_comes_before_any_input_waits_for_it(mine):
    set_controls(box := dice_explorers.own_input(), answer="246595")
    assert "To judge your answer we need your input" in box.caption
    set_controls(box, paste="4 8")
    assert "Counting turns" in box.caption and "we need your input" not in box.caption


def test_the_box_shows_markup_as_text(mine):
    explorer = stacks_explorers.own_input()
    set_controls(explorer, paste="<b>hello</b>")
    assert explorer.caption.startswith('line 1: "<b>hello</b>"')
    assert "&lt;b&gt;hello" in explorer._page.value


def test_the_box_keeps_part_1_when_part_2_has_no_answer(mine):
    explorer = discs_explorers.own_input()
    set_controls(explorer, paste=discs.to_text((Disc(1, 11, 0),)), answer="3")
    assert "Part 1: 10\nPart 2 has no answer" in revealed(explorer).caption


def test_the_box_relabels_an_axis_whose_limits_stay_the_same(mine):
    repainted = discs_explorers.own_input()
    for tower in (discs_cases.EXAMPLE, (Disc(1, 5, 4), Disc(4, 2, 1))):
        set_controls(repainted, paste=discs.to_text(tower))
        revealed(repainted)
    fresh = revealed(discs_explorers.own_input())
    assert repainted.children[-1].value == fresh.children[-1].value != b""


def spoils(box):
    return "739785" in box.caption, bool(box.children[-1].value)


def test_the_answers_and_the_chart_wait_behind_a_button(mine):
    box = dice_explorers.own_input()
    set_controls(box, paste="4 8")
    assert spoils(box) == (False, False) and "will show its answers" in box.caption
    set_controls(box, answer="Part 2: 341960390180808")
    assert spoils(box) == (False, False) and "wrong player's count" in box.caption
    press(box, "Show the answers")
    assert spoils(box) == (True, True)
    press(box, "Hide the answers")
    assert spoils(box) == (False, False)


def test_a_paste_is_there_tomorrow_for_the_lesson_and_the_diagnosis(mine):
    set_controls(dice_explorers.own_input(), paste="4 and 8")
    assert run_all() == (4, 8)
    set_controls(box := dice_explorers.own_input(), answer="246595")
    assert "Counting turns" in box.caption and spoils(box) == (False, False)


def test_the_way_back_to_ours_loses_nothing(mine):
    set_controls(box := dice_explorers.own_input(), paste="4 8")
    press(box, "Go back to our input")
    assert run_all() == OURS and "is using our input" in box.caption
    press(box := dice_explorers.own_input(), "Use mine in the lesson")
    assert run_all() == (4, 8)
    press(box, "Go back to our input")
    set_controls(box, paste="2 3")
    assert run_all() == (2, 3)


def test_a_bad_paste_leaves_the_last_good_one(mine):
    set_controls(box := dice_explorers.own_input(), paste="4 8")
    set_controls(box, paste="4 88")
    assert "off the track" in box.caption and "Nothing was kept" in box.caption
    assert run_all() == (4, 8)


def test_a_large_input_is_solved_in_the_box_while_the_lesson_keeps_ours(mine, capsys):
    upload(dice_explorers.own_input(), b"4 8" + b"\n" * 100_000)
    box = dice_explorers.own_input()
    assert run_all() == OURS
    assert "100 kB" in box.caption and "100 kB" in capsys.readouterr().out
    press(box, "Show the answers")
    assert spoils(box) == (True, True)


def test_a_folder_that_cannot_be_written_is_reported(mine):
    mine.write_bytes(b"a file is in the way")
    set_controls(box := dice_explorers.own_input(), paste="4 8", answer="246595")
    assert "could not be kept" in box.caption and "Counting turns" in box.caption


def test_a_browser_that_can_store_nothing_uses_a_paste_but_makes_no_promise(mine, monkeypatch):
    monkeypatch.setattr(saved_input, "sys", SimpleNamespace(platform="emscripten"))
    box = dice_explorers.own_input()
    before = box.caption
    set_controls(box, paste="4 8")
    for caption in (before, box.caption):
        assert "This browser cannot keep your input" in caption
        assert "is kept in" not in caption and "is saved" not in caption
    assert "it will use your input" in box.caption


def test_a_note_shows_at_once_but_its_answers_wait(mine):
    box = discs_explorers.own_input()
    upload(box, (MESSY / "discs-extra-disc-typed-in.txt").read_bytes())
    assert "looks like part 2's" in box.caption and "2768" not in box.caption
    press(box, "Show the answers")
    assert "the answers are 38 and 2768" in box.caption


def test_the_box_says_what_is_in_use_at_each_moment_and_when_to_run_all(mine):
    box = dice_explorers.own_input()
    assert "not read an input yet" in box.caption
    assert "never leaves your browser" in box.caption
    run_all()
    assert "is using our input." in box.caption and "Run All" not in box.caption
    set_controls(box, paste="4 8")
    assert (
        "still using our input. Choose Run ▸ Run All Cells, and it will use your" in box.caption
    )
    assert run_all() == (4, 8)
    assert "is using your input, from inputs/mine/" in box.caption
    set_controls(box, paste="2 3")
    assert "still using your earlier input. Choose Run" in box.caption
    press(box, "Go back to our input")
    assert (
        "still using your input. Choose Run ▸ Run All Cells, and it will use our" in box.caption
    )
    run_all()
    assert "is using our input, because you chose that" in box.caption


def test_the_box_knows_that_my_input_comes_before_a_paste(mine):
    Path("named.txt").write_bytes(b"9 9")
    assert run_all("named.txt") == (9, 9)
    set_controls(box := dice_explorers.own_input(), paste="4 8")
    assert 'is using your input, from MY_INPUT ("named.txt")' in box.caption
    assert "set MY_INPUT to None" in box.caption
    Lesson(dice, None)
    assert "still using your earlier input" in box.caption


def test_a_paste_that_is_too_large_is_not_promised_to_the_lesson(mine):
    run_all()
    set_controls(box := dice_explorers.own_input(), paste="4 8" + "\n" * 100_000)
    assert "is using our input, and not yours" in box.caption and "Run All" not in box.caption


def test_a_saved_box_makes_no_claim_about_a_kernel_that_has_gone(mine):
    set_controls(box := dice_explorers.own_input(), paste="4 8")
    still = box._stills()[0][0]["text/html"]
    assert "The lesson" in box.caption and "The lesson" not in still
    assert "inputs not be shared" in still


def test_the_same_file_can_be_uploaded_again(mine):
    upload(box := dice_explorers.own_input(), b"4 8")
    press(box, "Go back to our input")
    upload(box, b"4 8")
    assert run_all() == (4, 8)


def refuse(monkeypatch, owner, name, is_refused):
    """File modes would not do, since they stop neither root nor Windows."""
    real = getattr(owner, name)

    def refusing(path, *arguments, **named):
        if is_refused(Path(path)):
            raise PermissionError(13, "Permission denied", str(path))
        return real(path, *arguments, **named)

    monkeypatch.setattr(owner, name, refusing)


def test_a_file_that_may_not_be_opened_gives_a_sentence_everywhere(mine, monkeypatch, capsys):
    set_controls(dice_explorers.own_input(), paste="4 8")
    (file,) = mine.glob("*.txt")
    refuse(monkeypatch, Path, "open", lambda path: path.name == file.name)
    words = "could not be opened (Permission denied)"
    box = dice_explorers.own_input()
    assert words in box.caption
    for my_input in (None, file):
        assert run_all(my_input) == OURS and words in capsys.readouterr().out
    with pytest.raises(InputError, match="could not be opened"):
        read_input(dice, file)
    set_controls(box, paste="2 3")
    assert "is kept in" in box.caption and run_all() == (2, 3)
