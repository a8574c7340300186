"""Where the lessons and inputs live, and making a reader's own copy of them."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
INSTALLED = (_PACKAGE / "bundled").is_dir()  # a wheel carries the lessons; a checkout does not
HOME = _PACKAGE / "bundled" if INSTALLED else _PACKAGE.parent


def lessons() -> list[Path]:
    """The notebooks in order, relative to HOME."""
    return [
        path for path in _matching("notebooks/[0-9][0-9]_*.ipynb") if "-Copy" not in path.name
    ]


def _matching(pattern: str) -> list[Path]:
    return sorted(path.relative_to(HOME) for path in HOME.glob(pattern))


def copy_lessons(folder: Path) -> tuple[int, int]:
    """Copy what `folder` lacks. Returns how many files were written, and how many kept."""
    names = lessons() + _matching("inputs/*_example.txt") + _matching("inputs/*_full.txt")
    written = sum(_write_new(folder / name, (HOME / name).read_bytes()) for name in names)
    _write_new(folder / "inputs" / "mine" / ".gitignore", b"*\n")
    return written, len(names) - written


def _write_new(path: Path, content: bytes) -> bool:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("xb") as file:
            file.write(content)
    except FileExistsError:
        return False
    return True
