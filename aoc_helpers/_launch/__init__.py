"""Giving a reader their own copy of the lessons, and opening it in JupyterLab."""
