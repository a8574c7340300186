"""Watching functions that already exist, by lending them rewritten code and copies of data."""

import ast
import copy
import gc
import linecache
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from functools import cache
from types import CodeType, FunctionType, ModuleType
from typing import Any

from slow_to_fast.running.tracebacks import is_readers
from slow_to_fast.waste.evidence import Evidence
from slow_to_fast.waste.freezing import is_readers_class
from slow_to_fast.waste.rewriting import compile_watched


class Loan:
    """Changes the reader's functions and globals for one run. `afterwards` puts all back."""

    def __init__(self, evidence: Evidence, afterwards: ExitStack) -> None:
        self._evidence, self._afterwards = evidence, afterwards
        self._copies: dict[int, Any] = {}  # shared, so that one list with two names stays one
        self._rewritten = cache(self._rewrite_file)

    def copy(self, value: Any) -> Any:
        copied = copy.deepcopy(value, self._copies)
        self._copies[id(copied)] = copied  # a copy needs no copy
        return copied

    def take_all_reached_from(self, start: object) -> None:
        """Follow every reference that could lead to a function or a class of the reader's."""
        waiting, seen = [start], {}
        while waiting:
            if id(value := waiting.pop()) in seen:
                continue
            seen[id(value)] = value
            if isinstance(value, FunctionType):
                waiting += [*(value.__closure__ or ()), value.__dict__, value.__defaults__]
                waiting += self._take(value) if is_readers(value.__code__.co_filename) else []
            elif isinstance(value, ModuleType):
                is_own = is_readers(vars(value).get("__file__") or "<frozen>")
                waiting += [vars(value)[name] for name in _plain_names(value)] if is_own else []
            elif not isinstance(value, type):
                waiting += gc.get_referents(value)
            elif is_readers_class(value):
                waiting += [*vars(value).values(), *value.__bases__]
                for name in _plain_names(value):
                    self._lend_copy(value, name)

    def _take(self, function: FunctionType) -> list[object]:
        """Lend it all that it needs. Returns the globals that it names."""
        code, names = function.__code__, function.__globals__
        watched = self._rewritten(code.co_filename).get(_identity(code))
        if watched:
            self._afterwards.callback(setattr, function, "__code__", code)
            function.__code__ = watched
        elif code.co_name != "<lambda>" and code.co_filename != "<string>":
            unseen = f"We could not see inside `{code.co_name}`. Is it from a %%time cell?"
            self._evidence.unseen.add(unseen)
        self._lend_copy(function, "__defaults__")
        self._lend_copy(function, "__kwdefaults__")
        for cell in function.__closure__ or ():
            self._lend_copy(cell, "cell_contents")
        used = {name for each in _all_code(code) for name in each.co_names}
        for name in used - names.keys():  # it may set a global that does not exist yet
            self._afterwards.callback(names.pop, name, None)
        for name in used & names.keys():
            self._afterwards.callback(names.__setitem__, name, names[name])
            with suppress(Exception):  # a file or a module has no copy
                names[name] = self.copy(names[name])
        return [names[name] for name in sorted(used & names.keys())]

    def _lend_copy(self, owner: Any, name: str) -> None:
        with suppress(Exception):
            original = vars(owner)[name] if isinstance(owner, type) else getattr(owner, name)
            setattr(owner, name, self.copy(original))
            self._afterwards.callback(setattr, owner, name, original)

    def _rewrite_file(self, file: str) -> dict[object, CodeType]:
        """The rewritten code of each function in the file, by its original's identity."""
        source, flags = "".join(linecache.getlines(file)), ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        if not source:
            return {}
        watched = _all_code(compile_watched(source, file, self._evidence.program, flags))
        by_place = {(code.co_qualname, code.co_firstlineno): code for code in watched}
        originals = _all_code(compile(source, file, "exec", flags, dont_inherit=True))
        return {
            _identity(code): by_place[code.co_qualname, code.co_firstlineno]
            for code in originals
            if code.co_name.isidentifier()  # two lambdas on one line could not be told apart
        }


def _plain_names(owner: object) -> list[str]:
    return [name for name in vars(owner) if not name.startswith("__")]


def _all_code(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _all_code(constant)


def _identity(code: CodeType) -> object:
    """Its place, and enough of its content to show whether its file has been edited since."""
    constants = tuple(each for each in code.co_consts if not isinstance(each, CodeType))
    return code.co_qualname, code.co_firstlineno, code.co_names, code.co_varnames, constants
