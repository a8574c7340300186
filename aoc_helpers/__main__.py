import sys

from aoc_helpers.cli import main

sys.exit(main())
