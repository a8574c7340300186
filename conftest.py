"""Here, and not in tests/, so that it also holds when nbval runs only the notebooks."""

import os
from typing import Any

from aoc_helpers._input.saved_input import IGNORED, folder_for
from aoc_helpers._input.shipped_files import HOME

os.environ[IGNORED] = str(folder_for(HOME).resolve())


def pytest_configure(config: Any) -> None:
    config.option.nbval_sanitize_with = str(HOME / "tests" / "nbval_masks.cfg")
