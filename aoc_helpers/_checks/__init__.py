"""Telling a reader whether a function is right or wrong, and slow or fast."""
