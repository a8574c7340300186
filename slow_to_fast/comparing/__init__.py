"""Comparing two functions, and reporting the smallest case on which they differ."""
