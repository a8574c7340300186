"""A lesson's chores: its input, its answers, the limit on a cell, and its turns."""
