"""Writing into a reader's folders without ever overwriting one of their files."""

import os
from pathlib import Path


def write_new(path: Path, content: bytes) -> bool:
    """Write a file unless one of that name exists. Returns whether it was written.

    It is written whole or not at all, because a half-written file would never be replaced.
    """
    if os.path.lexists(path):
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.rename(path)
    finally:
        draft.unlink(missing_ok=True)
    return True
