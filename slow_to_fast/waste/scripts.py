"""Running a script as `python script.py` would, but with it and its own modules rewritten."""

import builtins
import os
import sys
import tokenize
from contextlib import ExitStack
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType
from typing import Any

from slow_to_fast.running.tracebacks import is_readers
from slow_to_fast.waste.places import Program
from slow_to_fast.waste.rewriting import compile_watched


class _Importer:
    """An import hook that rewrites each module of the reader's own."""

    def __init__(self, program: Program) -> None:
        self._program, self.imported = program, list[str]()

    def compile(self, file: str) -> CodeType:
        with tokenize.open(file) as source:
            return compile_watched(source.read(), file, self._program)

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        spec = None if name in sys.builtin_module_names else PathFinder.find_spec(name, path)
        file = getattr(spec, "origin", None) or ""
        if not spec or type(spec.loader) is not SourceFileLoader or not is_readers(file):
            return None
        spec.loader.get_code = lambda _: self.compile(file)  # type: ignore[method-assign, assignment]
        self.imported.append(name)
        return spec


def prepare_script(argv: list[str], program: Program, afterwards: ExitStack) -> Any:
    """Returns a function that runs the script `argv[0]`. `afterwards` undoes our changes."""
    path, importer, main = os.path.abspath(argv[0]), _Importer(program), ModuleType("__main__")
    code = importer.compile(path)
    vars(main).update(__file__=path, __builtins__=builtins, __cached__=None)
    replacements = {
        "argv": argv,
        "path": [os.path.dirname(os.path.realpath(path)), *sys.path],
        "meta_path": [importer, *sys.meta_path],
        **{name: getattr(sys, name) for name in ("stdin", "stdout", "stderr")},
    }
    for name, value in replacements.items():
        afterwards.callback(setattr, sys, name, getattr(sys, name))
        setattr(sys, name, value)
    afterwards.callback(os.chdir, os.getcwd())
    afterwards.callback(sys.modules.update, __main__=sys.modules["__main__"])
    afterwards.callback(lambda: [sys.modules.pop(name, None) for name in importer.imported])
    sys.modules["__main__"] = main
    return lambda: exec(code, vars(main))
