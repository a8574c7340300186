"""Here, and not in tests/, so that it also holds when nbval runs only the notebooks."""

import os

from aoc_helpers._input.saved_input import IGNORED, folder_for
from aoc_helpers._input.shipped_files import HOME

os.environ[IGNORED] = str(folder_for(HOME).resolve())
