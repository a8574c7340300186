from aoc_helpers._explorers.explorer import HAS_STILL
from aoc_helpers._launch.saving import WIDGET_VIEW, before_save


def test_our_explorers_are_saved_as_pictures_and_a_readers_widgets_are_left_alone():
    ours = {"data": {WIDGET_VIEW: {}, "image/png": "..."}, "metadata": {HAS_STILL: True}}
    theirs = {"data": {WIDGET_VIEW: {}}, "metadata": {}}
    cells = [{"cell_type": "markdown"}, {"outputs": [{"text": "printed"}, ours, theirs]}]
    before_save({"type": "notebook", "content": {"cells": cells}}, path="any.ipynb")
    before_save({"type": "file", "content": "4 8"}, path="dice.txt")
    assert (list(ours["data"]), list(theirs["data"])) == (["image/png"], [WIDGET_VIEW])
