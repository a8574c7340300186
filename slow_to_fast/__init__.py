"""A kit for any slow program: find its waste, measure its growth, and check your cure."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from slow_to_fast.comparing.compare import compare
    from slow_to_fast.growth.growth_chart import growth_chart
    from slow_to_fast.running.stop_after import stop_after
    from slow_to_fast.waste.why_slow import why_slow

__all__ = ["compare", "growth_chart", "stop_after", "why_slow"]

_FOLDER_OF = dict(zip(__all__, ["comparing", "growth", "running", "waste"]))


def __getattr__(name: str) -> Any:
    """Import a tool when it is first asked for, so that nobody waits for the other three."""
    if name not in _FOLDER_OF:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_FOLDER_OF[name]}.{name}"), name)
