"""Noticing a debugger at work, so that we neither stop it nor hide what it says."""

from types import FrameType

# The modules at the heart of pdb, and of the debugger in JupyterLab and VS Code.
_DEBUGGERS = {"bdb", "pdb", "pydevd"}
# While a debugger waits or prints, one of its own calls is among this many innermost ones.
_CALLS_TO_SEARCH = 15


def is_in_debugger(frame: FrameType | None) -> bool:
    """Is this frame part of a debugger, or of something that a debugger has just called?"""
    for _ in range(_CALLS_TO_SEARCH):
        if frame is None:
            break
        if frame.f_globals.get("__name__") in _DEBUGGERS:
            return True
        frame = frame.f_back
    return False
