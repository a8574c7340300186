"""Where our own lessons and inputs live."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_BUNDLED = _PACKAGE / "bundled"  # a wheel carries the lessons there; a clone does not
HOME = _BUNDLED if _BUNDLED.is_dir() else _PACKAGE.parent


def lessons() -> list[Path]:
    """The notebooks in order, relative to HOME."""
    return [
        path for path in _matching("notebooks/[0-9][0-9]_*.ipynb") if "-Copy" not in path.name
    ]


def inputs() -> list[Path]:
    return _matching("inputs/*_example.txt") + _matching("inputs/*_full.txt")


def whose_input(puzzle: object, example: object, ours: object) -> str:
    """What a caption calls a puzzle. One that we do not ship must be the reader's own."""
    if puzzle == example:
        return "the worked example"
    return "our input" if puzzle == ours else "your input"


def _matching(pattern: str) -> list[Path]:
    return sorted(path.relative_to(HOME) for path in HOME.glob(pattern))
