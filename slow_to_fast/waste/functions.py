"""Watching functions that already exist, by lending them rewritten code and copies of their data."""

import ast
import copy
import gc
import inspect
import linecache
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, suppress
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

from slow_to_fast.running.tracebacks import is_readers
from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.freezing import is_readers_class, variables_in
from slow_to_fast.waste.rewriting import compile_watched

_AS_IN_A_CELL = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT


class Loan:
    """Changes the reader's functions and globals for one run. `afterwards` puts all back."""

    def __init__(self, evidence: Evidence, afterwards: ExitStack) -> None:
        self._evidence, self._afterwards = evidence, afterwards
        self._copies: dict[int, Any] = {}  # shared, so that one list with two names stays one
        self._functions: dict[int, list[FunctionType]] = defaultdict(
            list
        )  # by `id` of the code
        self._lent: set[tuple[int, str]] = set()

    def copy(self, value: Any) -> Any:
        copied = copy.deepcopy(value, self._copies)
        self._copies[id(copied)] = copied  # a copy needs no copy
        return copied

    def rewrite_functions(self, roots: Iterable[Any]) -> None:
        """Rewrite every function of the reader's that these values could lead to."""
        namespaces, by_file = _namespaces_behind(roots), defaultdict(list)
        for each in gc.get_objects():
            if type(each) is FunctionType and id(each.__globals__) in namespaces:
                by_file[each.__code__.co_filename].append(each)
        for names in namespaces.values():
            self._afterwards.callback(_restore, names, dict(names))
        for file in filter(is_readers, by_file):
            source = "".join(linecache.getlines(file, by_file[file][0].__globals__))
            plain: dict[Any, Any] = {}
            with suppress(SyntaxError):
                plain = _by_place(
                    compile(source, file, "exec", _AS_IN_A_CELL, dont_inherit=True)
                )
                watched = _by_place(
                    compile_watched(source, file, self._evidence.program, _AS_IN_A_CELL)
                )
            for function in by_file[file]:
                code = function.__code__
                place = code.co_qualname, code.co_firstlineno
                # Its file may have been edited since, and two lambdas may share a line.
                if place in plain and _outline(plain[place]) == _outline(code):
                    self._lend(function, "__code__", watched[place])
                    self._functions[id(watched[place])].append(function)
                    self._lend_copy(function, "__defaults__")
                elif code.co_name != "<lambda>" and not file.startswith("<string"):
                    self._evidence.without_source.add(code.co_name)

    def copy_what_it_uses(self, frame: FrameType) -> None:
        """As a function is first called, give it copies of the globals and closures that it names."""
        names = frame.f_globals
        used = {name for code in _all_code(frame.f_code) for name in code.co_names}
        self._evidence.names_used |= used
        for name in used & names.keys():
            if (id(names), name) not in self._lent:
                self._lent.add((id(names), name))
                if isinstance(owner := names[name], type) and is_readers_class(owner):
                    for attribute in variables_in(vars(owner)).keys() & vars(owner).keys():
                        self._lend_copy(owner, attribute)
                with suppress(Exception):  # such as for a file or a module, which has no copy
                    names[name] = self.copy(names[name])
        for function in self._functions.pop(id(frame.f_code), ()):
            for cell in function.__closure__ or ():
                self._lend_copy(cell, "cell_contents")

    def _lend_copy(self, owner: Any, name: str) -> None:
        with suppress(Exception):
            if (
                copied := self.copy(original := getattr(owner, name))
            ) is not original or not callable(original):
                self._lend(owner, name, copied)

    def _lend(self, owner: Any, name: str, value: Any) -> None:
        original = getattr(owner, name)
        setattr(owner, name, value)
        self._afterwards.callback(setattr, owner, name, original)


def _restore(names: dict[str, Any], before: dict[str, Any]) -> None:
    for name in names.keys() - before.keys():
        del names[name]
    names.update(before)


def _namespaces_behind(roots: Iterable[Any]) -> dict[int, dict[str, Any]]:
    """The globals of the reader's code that these values come from, and all that those import."""
    namespaces, waiting = {}, [*roots, *map(type, roots)]
    while waiting:
        value = waiting.pop()
        if isinstance(value, ModuleType):
            names = vars(value)
        elif callable(value):
            value = inspect.unwrap(getattr(value, "func", value))
            module = sys.modules.get(getattr(value, "__module__", None) or "")
            names = getattr(value, "__globals__", vars(module) if module else {})
        else:
            continue
        is_own = (
            is_readers(names["__file__"] or "<frozen")
            if "__file__" in names
            else names.get("__spec__") is None
        )
        if names and is_own and id(names) not in namespaces:
            namespaces[id(names)] = names
            waiting += names.values()
    return namespaces


def _all_code(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _all_code(constant)


def _by_place(module: CodeType) -> dict[tuple[str, int], CodeType]:
    return {(code.co_qualname, code.co_firstlineno): code for code in _all_code(module)}


def _outline(code: CodeType) -> object:
    constants = [each for each in code.co_consts if not isinstance(each, CodeType)]
    return code.co_names, code.co_varnames, code.co_freevars, constants, len(code.co_code)
