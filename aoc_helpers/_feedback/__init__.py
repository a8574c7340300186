"""Telling a reader how their function or answer did."""
