"""From the answer that a reader's program printed to the name of its bug."""
