"""Seven puzzles of our own, for practice at finding the trick."""
