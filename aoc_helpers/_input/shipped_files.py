"""Where our own lessons and inputs live."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
INSTALLED = (_PACKAGE / "bundled").is_dir()  # a wheel carries the lessons; a checkout does not
HOME = _PACKAGE / "bundled" if INSTALLED else _PACKAGE.parent


def lessons() -> list[Path]:
    """The notebooks in order, relative to HOME."""
    return [
        path for path in _matching("notebooks/[0-9][0-9]_*.ipynb") if "-Copy" not in path.name
    ]


def inputs() -> list[Path]:
    return _matching("inputs/*_example.txt") + _matching("inputs/*_full.txt")


def _matching(pattern: str) -> list[Path]:
    return sorted(path.relative_to(HOME) for path in HOME.glob(pattern))
