"""A reader's function as statements, with what can be told about each before it runs."""

import ast
import linecache
from collections.abc import Iterator
from functools import cached_property
from types import CodeType
from typing import NamedTuple

from slow_to_fast.waste.peeking import Peek, called

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
LOOPS = (ast.For, ast.While)
_SEARCHING_METHODS = {"index", "count", "remove", "insert", "pop"}
# Each of these goes through the whole of its argument, though we see only one line run.
_WALKING_FUNCTIONS = {"sum", "min", "max", "sorted", "list", "set", "tuple", "join", "deepcopy"}

Node = ast.stmt | ast.ExceptHandler


class Search(NamedTuple):
    """A place where one line may walk along a list, such as `x in seen`."""

    text: str
    within: Peek
    once_for_each: Peek | None  # what the comprehension around it goes through


class Statement:
    """One statement, however many lines it takes. Only the header of a block belongs to it."""

    def __init__(self, node: Node, function: "Function", depth: int) -> None:
        self.node, self.function, self.line = node, function, node.lineno
        self.is_loop, self.only_prints = isinstance(node, LOOPS), _only_prints(node)
        self.depth = depth + self.is_loop  # how many loops it is in, counting itself
        self.parts = list(_parts_of(node))
        self.comprehensions = [part for part in self.parts if isinstance(part, COMPREHENSIONS)]
        # From 3.12, Python reports a line again for each item of a comprehension in brackets.
        self.may_follow_itself = (
            isinstance(node, LOOPS)
            and node.body[0].lineno == node.lineno
            and all(isinstance(each, ast.GeneratorExp) for each in self.comprehensions)
        )
        self.searches = list(self._searches())
        self.walks = list(self._walks())
        self.sources = [Peek(each.generators[0].iter) for each in self.comprehensions]
        self.first_test = self._first_of_several_tests()
        self.needs_a_look = any(
            [self.is_loop, self.searches, self.walks, self.sources, self.first_test]
        )

    @cached_property
    def works_through_a_stack(self) -> bool:
        """Is this a `while` that takes items from the end of a list?"""
        return isinstance(self.node, ast.While) and ".pop()" in ast.unparse(self.node)

    def _walks(self) -> Iterator[Peek]:
        for part in self.parts:
            if isinstance(part, ast.Call) and called(part) in _WALKING_FUNCTIONS and part.args:
                yield Peek(part.args[0])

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
                        return Peek(ast.GeneratorExp(test, loops), only_first_item=True)
        return None


def _only_prints(node: ast.AST) -> bool:
    """Is this a `print`, or an `if` that only prints, as a progress report does?"""
    if isinstance(node, ast.If):
        return all(map(_only_prints, node.body + node.orelse))
    return isinstance(node, ast.Expr) and called(node.value) == "print"


def _parts_of(node: ast.AST) -> Iterator[ast.AST]:
    """The node and all that is in it, except for any statements that start on later lines."""
    yield node
    for child in ast.iter_child_nodes(node):
        is_block = isinstance(child, Node)
        if not is_block or getattr(child, "lineno", 0) == getattr(node, "lineno", 0):
            yield from _parts_of(child)


def _searched_by(node: ast.AST) -> ast.expr | None:
    """The container that this node has to walk along, if that container is a list."""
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
        if isinstance(node, Node):
            around = self.statements.get(node.lineno)
            if not around or around.line != node.lineno:
                statement = Statement(node, self, depth)
                lines = range(_first_line(node), (node.end_lineno or node.lineno) + 1)
                self.statements |= dict.fromkeys(lines, statement)
        for child in ast.iter_child_nodes(node):
            is_in_loop = isinstance(node, LOOPS) and child in node.body
            self._read(child, depth + is_in_loop)

    @property
    def header(self) -> Statement:
        return self.statements[self.node.lineno]

    @cached_property
    def parameters(self) -> list[str]:
        arguments = ast.iter_child_nodes(self.node.args)
        return [argument.arg for argument in arguments if isinstance(argument, ast.arg)]

    @cached_property
    def returns_a_remainder(self) -> bool:
        returns = [node for node in ast.walk(self.node) if isinstance(node, ast.Return)]
        return any(isinstance(part, ast.Mod) for node in returns for part in ast.walk(node))

    def text_of(self, line: int) -> str:
        return linecache.getline(self.code.co_filename, line).rstrip()


def _first_line(node: Node) -> int:
    if isinstance(node, ast.FunctionDef) and node.decorator_list:
        return node.decorator_list[0].lineno
    return node.lineno


def read_function(code: CodeType) -> Function | None:
    """None if it has no source, like the methods that a dataclass writes for itself."""
    try:
        tree = ast.parse("".join(linecache.getlines(code.co_filename)))
    except SyntaxError:
        return None
    for node in ast.walk(tree):
        if not isinstance(node, ast.FunctionDef):
            continue
        if (node.name, _first_line(node)) == (code.co_name, code.co_firstlineno):
            return Function(node, code)
    return None
