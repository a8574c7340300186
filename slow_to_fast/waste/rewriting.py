"""Rewriting the reader's source, so that it counts its own work and shows us its values.

    for item in items:              for item in loop.begin(items):
                                        loop.count += 1
                                        if loop.count >= loop.due:
                                            loop.notify()
                                        statement.count += 1
        rest = rest[1:]                 rest = probe.made(rest[1:]) if is_due else rest[1:]

Each expression is still evaluated once, in its own place. `loop`, `statement` and `probe` are
constants of the compiled code, so the reader's program has no names that it did not have.
"""

import ast
import copy
from collections.abc import Callable
from types import CodeType
from typing import Any

from slow_to_fast.waste.places import File, Function, Loop, Place, Program, Scope
from slow_to_fast.waste.probes import Probe, Sampler
from slow_to_fast.waste.syntax import names_in

_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_WITH_A_VALUE = (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Expr, ast.Return)


def compile_watched(source: str, file: str, program: Program, flags: int = 0) -> CodeType:
    compile(source, file, "exec", flags, dont_inherit=True)  # any error is about their code
    tree, rewriter = ast.parse(source, file), _Rewriter()
    program.lines[file] = source.split("\n")
    module = ast.Module(rewriter.scope_body(tree.body, File(tree, program, file)), [])
    code = compile(ast.fix_missing_locations(module), file, "exec", flags, dont_inherit=True)
    return rewriter.with_our_constants(code)


class _Rewriter:
    """It builds a new tree, since the findings study the original one."""

    def __init__(self) -> None:
        self._constants: dict[object, object] = {}  # `compile` accepts only a stand-in for each
        self._comprehensions: dict[ast.AST, ast.expr] = {}  # each is rewritten only once
        self._functions: list[Function] = []  # those that we are inside, outermost first

    def with_our_constants(self, code: CodeType) -> CodeType:
        def replaced(constant: object) -> object:
            if isinstance(constant, CodeType):
                return self.with_our_constants(constant)
            return self._constants.get(constant, constant)

        return code.replace(co_consts=tuple(map(replaced, code.co_consts)))

    def _attribute(self, owner: Any, name: str, context: type = ast.Load) -> Any:
        """The tree of `owner.name`, where `owner` is one of our objects."""
        self._constants[stand_in := f"\0why_slow {id(owner)}"] = owner
        return _on_line(ast.Attribute(ast.Constant(stand_in), name, context()), owner.line)

    def _call(self, owner: Any, method: str, *arguments: Any) -> Any:
        return _on_line(ast.Call(self._attribute(owner, method), [*arguments], []), owner.line)

    def _counting(self, place: Place) -> list[Any]:
        count = self._attribute(place, "count", ast.Store)
        statements: list[Any] = [ast.AugAssign(count, ast.Add(), ast.Constant(1))]
        if isinstance(place, Scope):
            count, due = self._attribute(place, "count"), self._attribute(place, "due")
            notify = ast.Expr(self._call(place, "notify"))
            statements.append(ast.If(ast.Compare(count, [ast.GtE()], [due]), [notify], []))
        return [_on_line(statement, place.line) for statement in statements]

    def scope_body(self, body: list[Any], scope: Scope) -> list[Any]:
        first = _opening(body)
        return [*first, *self._counting(scope), *self._block(body[len(first) :], scope)]

    def _block(self, body: list[Any], scope: Scope) -> list[Any]:
        return [new for node in body for new in self._statement(node, scope)]

    def _statement(self, node: Any, scope: Scope) -> list[Any]:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            return [self._function(node, scope)]
        if isinstance(node, ast.For | ast.While):
            return self._loop(node, scope)
        place, new = Place(node, scope), self._with_blocks(node, scope)
        for field in ("value",) if isinstance(node, _WITH_A_VALUE) else ("test", "subject"):
            if getattr(node, field, None):
                setattr(new, field, self._expression(getattr(node, field), place))
        match node:
            case ast.Return() if isinstance(self._functions[-1].node, ast.FunctionDef):
                new.value = self._returning(new.value)
            case ast.Delete(targets=[ast.Subscript(value=items, slice=key)]):
                probe = Probe(node, Sampler(place, "count"))
                new = _on_line(ast.Expr(self._call(probe, "delete", items, key)), place.line)
        return [*self._counting(place), new]

    def _with_blocks(self, node: Any, scope: Scope) -> Any:
        new = copy.copy(node)
        for field in ("body", "orelse", "finalbody"):
            if hasattr(node, field):
                first = _opening(block := getattr(node, field))
                setattr(new, field, first + self._block(block[len(first) :], scope))
        for field in {"handlers", "cases"}.intersection(node._fields):
            setattr(new, field, [self._with_blocks(n, scope) for n in getattr(node, field)])
        return new

    def _function(self, node: Any, scope: Scope) -> Any:
        new, function = copy.copy(node), Function(node, scope)
        self._functions.append(function)
        new.body = self.scope_body(node.body, function)
        if isinstance(node, ast.FunctionDef):
            new.body.append(_on_line(ast.Return(self._returning(None)), function.last_line))
        self._functions.pop()
        return new

    def _returning(self, value: Any) -> Any:
        """The tree of `recording.returned(value) if recording else value`."""
        recording = self._attribute(self._functions[-1], "recording")
        value = value or ast.Constant(None)
        method = ast.Attribute(recording, "returned", ast.Load())
        return ast.IfExp(recording, ast.Call(method, [value], []), value)

    def _loop(self, node: Any, scope: Scope) -> list[Any]:
        new, loop = copy.copy(node), Loop(node, scope, node, node.body)
        new.body, new.orelse = self.scope_body(node.body, loop), self._block(node.orelse, scope)
        if isinstance(node, ast.For):
            new.iter = self._call(loop, "begin", self._expression(node.iter, loop, "runs"))
            return [new]
        new.test = self._expression(node.test, loop)
        return [_on_line(ast.Expr(self._call(loop, "begin")), loop.line), new]

    def _expression(self, node: ast.expr, place: Place, counter: str = "count") -> Any:
        """If it has anything worth a probe, it is written twice: with probes, and without."""
        sampler, probes_before = Sampler(place, counter), len(place.probes)
        probed = self._rewritten(node, sampler, place)
        if len(place.probes) == probes_before:
            return probed
        plain = self._rewritten(node, None, place)
        is_due = [self._attribute(sampler, "runs_left"), self._call(sampler, "take")]
        return ast.copy_location(ast.IfExp(ast.BoolOp(ast.And(), is_due), probed, plain), node)

    def _rewritten(self, node: Any, sampler: Sampler | None, place: Place) -> Any:
        if isinstance(node, ast.Lambda):  # a lambda is left as it is
            return node
        if isinstance(node, _COMPREHENSIONS):
            if node not in self._comprehensions:
                self._comprehensions[node] = self._comprehension(node, place.scope)
            return self._comprehensions[node]
        new = _with_children(node, lambda child: self._rewritten(child, sampler, place))
        return self._with_probe(node, new, sampler) if sampler else new

    def _with_probe(self, node: Any, new: Any, sampler: Sampler) -> Any:
        match node:
            case ast.Call():
                new.func = self._call(Probe(node, sampler), "calling", new.func)
            case ast.BinOp(op=ast.Add(), left=ast.Name(id=name), right=right) if (
                name in names_in(sampler.place.node, context=ast.Store)
                and not isinstance(right, ast.List | ast.Tuple)
            ):
                pass  # Python may extend a string in place, but not if a probe comes between
            case ast.BinOp(op=ast.Mult() | ast.Mod()):
                method = "multiply" if isinstance(node.op, ast.Mult) else "remainder"
                return self._call(Probe(node, sampler), method, new.left, new.right)
            case ast.BinOp() | ast.Subscript(slice=ast.Slice(), ctx=ast.Load()):
                return self._call(Probe(node, sampler), "made", new)
            case ast.Compare(ops=[ast.In() | ast.NotIn()]):
                probe = Probe(node, sampler)
                new.comparators = [self._call(probe, "searching", *new.comparators)]
                return self._call(probe, "searched", new)
        return new

    def _comprehension(self, node: Any, scope: Scope) -> Any:
        new = copy.copy(node)
        fields = ["key", "value"] if isinstance(node, ast.DictComp) else ["elt"]
        new.generators = clauses = list[Any]()
        for clause in node.generators:
            scope = loop = Loop(node, scope, clause, [getattr(node, field) for field in fields])
            source = self._call(loop, "begin", self._expression(clause.iter, loop, "runs"))
            tests = [self._call(loop, "tick"), *(self._expression(n, loop) for n in clause.ifs)]
            passing = Place(clause.ifs[-1], loop) if clause.ifs else loop  # the items that pass
            tests += [self._call(passing, "tick")] if clause.ifs else []
            clauses.append(ast.comprehension(clause.target, source, tests, clause.is_async))
        for field in fields:
            if not isinstance(part := getattr(node, field), ast.Starred | None):
                setattr(new, field, self._expression(part, passing))
        return new


def _opening(body: list[Any]) -> list[Any]:
    """A docstring and any imports from `__future__`, which have to stay first."""
    for count, node in enumerate(body):
        is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if not (is_text or getattr(node, "module", None) == "__future__"):
            return body[:count]
    return body[:]


def _with_children(node: ast.AST, change: Callable[[ast.AST], ast.AST]) -> ast.AST:
    new = copy.copy(node)
    for field, value in ast.iter_fields(node):
        if isinstance(value, list):
            setattr(new, field, [change(n) if isinstance(n, ast.AST) else n for n in value])
        elif isinstance(value, ast.AST):
            setattr(new, field, change(value))
    return new


def _on_line(node: Any, line: int) -> Any:
    node.lineno = node.end_lineno = line
    node.col_offset = node.end_col_offset = 0
    return node
