import json
import os

import pytest

from aoc_helpers._input.shipped_files import HOME, lessons
from aoc_helpers._launch.readers_copy import EDITION, condition, copy_lessons

LESSON = lessons()[0]


def test_an_interrupted_copy_leaves_no_part_of_a_file(tmp_path, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(os, "fsync", interrupt)
        copy_lessons(tmp_path)
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]
    copy_lessons(tmp_path)
    assert (tmp_path / LESSON).read_bytes() == (HOME / LESSON).read_bytes()


@pytest.mark.parametrize(
    ("edited", "edition", "expected"),
    [
        (False, {}, "current"),
        (True, {}, "current"),
        (True, {EDITION: "an earlier one"}, "older"),
        (False, {EDITION: None}, "current"),
        (True, {EDITION: None}, "older"),
    ],
)
def test_a_readers_edits_are_told_apart_from_our_upgrades(tmp_path, edited, edition, expected):
    copy_lessons(tmp_path)
    notebook = json.loads((tmp_path / LESSON).read_bytes())
    notebook["cells"][0]["source"] += ["my note"] * edited
    notebook["metadata"] |= edition
    (tmp_path / LESSON).write_text(json.dumps(notebook), encoding="utf-8")
    assert condition(tmp_path, LESSON) == expected


@pytest.mark.parametrize("content", [b"", b'{"cells": [{"sou', b"[]", b"{}", b"\xff\xfe\xff"])
def test_a_file_that_is_no_notebook_is_damaged(tmp_path, content):
    copy_lessons(tmp_path)
    (tmp_path / LESSON).write_bytes(content)
    assert condition(tmp_path, LESSON) == "damaged"
