"""A reader's function as statements, with what can be told about each before it runs."""

import ast
import linecache
from collections.abc import Iterator
from functools import cached_property
from types import CodeType, FrameType
from typing import Any, NamedTuple

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
LOOPS = (ast.For, ast.While)
_SEARCHING_METHODS = {"index", "count", "remove", "insert", "pop"}
_WALKING_FUNCTIONS = {"sum", "min", "max", "sorted", "list", "set", "tuple", "join", "deepcopy"}
_HARMLESS_FUNCTIONS = {"range", "len", "enumerate", "zip", "items", "values", "keys"}


def called(node: ast.AST) -> str:
    """The name that a node calls, such as "pop" for `queue.pop(0)`, or "" if it is no call."""
    if not isinstance(node, ast.Call):
        return ""
    return str(getattr(node.func, "id", None) or getattr(node.func, "attr", ""))


def is_printing(node: ast.AST) -> bool:
    """Is this a `print`, or an `if` that only prints, as a progress report does?"""
    if isinstance(node, ast.If):
        return all(map(is_printing, node.body + node.orelse))
    return isinstance(node, ast.Expr) and called(node.value) == "print"


class Peek:
    """One of the reader's expressions, which we work out just before their program does."""

    def __init__(self, node: ast.expr, wants_first: bool = False) -> None:
        self._wants_first = wants_first
        parts = list(ast.walk(node))
        costly = ast.NamedExpr | ast.ListComp | ast.SetComp | ast.DictComp
        is_harmless = all(
            called(part) in {"", *_HARMLESS_FUNCTIONS} and not isinstance(part, costly)
            for part in parts
        )
        self._names = {part.id for part in parts if isinstance(part, ast.Name)}
        self._code = compile(ast.unparse(node) if is_harmless else "None", "<peek>", "eval")

    def value_in(self, frame: FrameType) -> Any:
        """None if working it out could change something, or fails."""
        names = {}
        for scope in (frame.f_globals, frame.f_locals):
            names |= {name: scope[name] for name in self._names if name in scope}
        if any(isinstance(value, Iterator) for value in names.values()):
            return None  # looking at its items would use them up
        try:
            value = eval(self._code, names)
            return next(value) if self._wants_first else value
        except Exception:
            return None


class Search(NamedTuple):
    """A place where one line may walk along a list, such as `x in seen`."""

    text: str
    within: Peek
    once_for_each: Peek | None  # what the comprehension around it goes through


class Statement:
    """One statement, however many lines it takes. Only the header of a block belongs to it."""

    def __init__(self, node: ast.stmt, function: "Function", depth: int) -> None:
        self.node, self.function, self.line = node, function, node.lineno
        self.is_loop, self.only_prints = isinstance(node, LOOPS), is_printing(node)
        self.depth = depth + self.is_loop  # how many loops it is in, counting itself
        self.parts = list(_parts_of(node))
        self.comprehensions = [part for part in self.parts if isinstance(part, COMPREHENSIONS)]
        # Python reports a line again for each item of a comprehension, but only from 3.12.
        self.may_follow_itself = (
            isinstance(node, LOOPS)
            and node.body[0].lineno == node.lineno
            and not self.comprehensions
        )
        self.searches = list(self._searches())
        self.walks = [
            Peek(part.args[0])
            for part in self.parts
            if isinstance(part, ast.Call) and called(part) in _WALKING_FUNCTIONS and part.args
        ]
        self.sources = [Peek(each.generators[0].iter) for each in self.comprehensions]
        self.first_test = self._first_of_several_tests()
        self.needs_a_look = any(
            [self.is_loop, self.searches, self.walks, self.sources, self.first_test]
        )

    @cached_property
    def pops(self) -> bool:
        """Is this a `while` that takes items from the end of a list?"""
        return isinstance(self.node, ast.While) and ".pop()" in ast.unparse(self.node)

    def _searches(self) -> Iterator[Search]:
        for part in self.parts:
            if within := _searched_by(part):
                around = (each for each in self.comprehensions if part in ast.walk(each))
                outermost = next(around, None)
                each = Peek(outermost.generators[0].iter) if outermost else None
                yield Search(ast.unparse(part), Peek(within), each)

    def _first_of_several_tests(self) -> Peek | None:
        """In `t % 3 == 0 and t % 5 == 0`, the lines that run do not show what the first did."""
        for part in self.parts:
            match part:
                case ast.BoolOp(values=[first, *_]) if "%" in ast.unparse(first):
                    return Peek(first)
                case ast.ListComp(elt=test, generators=loops) if "%" in ast.unparse(test):
                    if isinstance(test, ast.Compare) and len(loops) == 1 and not loops[0].ifs:
                        return Peek(ast.GeneratorExp(test, loops), wants_first=True)
        return None


def _parts_of(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    for child in ast.iter_child_nodes(node):
        is_block = isinstance(child, ast.stmt | ast.ExceptHandler)
        if not is_block or getattr(child, "lineno", 0) == getattr(node, "lineno", 0):
            yield from _parts_of(child)


def _searched_by(node: ast.AST) -> ast.expr | None:
    match node:
        case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[within]):
            return within
        case ast.Delete(targets=[ast.Subscript(value=within, slice=place)]):
            return within if ast.unparse(place) != "-1" else None
        case ast.Call(func=ast.Attribute(value=within, attr=method), args=[first, *_]):
            is_last_item = method == "pop" and ast.unparse(first) == "-1"
            return within if method in _SEARCHING_METHODS and not is_last_item else None
    return None


class Function:
    """One of the reader's functions. `statements` gives the statement on each of its lines."""

    def __init__(self, node: ast.FunctionDef, code: CodeType) -> None:
        self.node, self.code, self.name = node, code, node.name
        self.statements: dict[int, Statement] = {}
        self._read(node, depth=0)

    def _read(self, node: ast.AST, depth: int) -> None:
        if isinstance(node, ast.stmt | ast.ExceptHandler):
            around = self.statements.get(node.lineno)
            if not around or around.line != node.lineno:
                statement = Statement(node, self, depth)  # type: ignore[arg-type]
                lines = range(_first_line(node), (node.end_lineno or node.lineno) + 1)
                self.statements |= dict.fromkeys(lines, statement)
        for child in ast.iter_child_nodes(node):
            is_in_loop = isinstance(node, LOOPS) and child in node.body
            self._read(child, depth + is_in_loop)

    @cached_property
    def parameters(self) -> list[str]:
        arguments = ast.iter_child_nodes(self.node.args)
        return [argument.arg for argument in arguments if isinstance(argument, ast.arg)]

    def text_of(self, line: int) -> str:
        return linecache.getline(self.code.co_filename, line).rstrip()


def _first_line(node: Any) -> int:
    return int(min(part.lineno for part in [node, *getattr(node, "decorator_list", [])]))


def read_function(code: CodeType) -> Function | None:
    """None if it has no source, like the methods that a dataclass writes for itself."""
    try:
        tree = ast.parse("".join(linecache.getlines(code.co_filename)))
    except SyntaxError:
        return None
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            if (node.name, _first_line(node)) == (code.co_name, code.co_firstlineno):
                return Function(node, code)
    return None
