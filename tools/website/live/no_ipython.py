"""A stand-in for IPython, which would take longer to import than Python takes to start.

ipywidgets and our explorers import it, but use it only to show things in a notebook.
"""

import sys
from collections.abc import Callable
from types import ModuleType

NAMES = ("IPython", "IPython.display", "IPython.core.interactiveshell", "IPython.utils.capture")


class _StandIn(ModuleType):
    version_info = (9, 0, 0)  # matplotlib looks at this whenever it makes a figure

    def __getattr__(self, name: str) -> Callable[..., None]:
        """Every function does nothing. So `get_ipython()` says that there is no notebook."""
        if name.startswith("__"):
            raise AttributeError(name)
        return lambda *arguments, **named: None


def stand_in() -> None:
    sys.modules.update({name: _StandIn(name) for name in NAMES})
