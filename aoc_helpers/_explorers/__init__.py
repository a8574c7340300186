"""Widgets whose pictures Python works out again whenever a control changes."""
