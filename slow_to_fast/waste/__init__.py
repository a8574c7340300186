"""why_slow: watching the start of a run, and a file for each kind of waste that it can find."""
