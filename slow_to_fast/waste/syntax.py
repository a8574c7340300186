"""Small questions about a piece of the reader's source."""

import ast
from typing import Any


def parts_of(*nodes: ast.AST) -> list[Any]:
    return [part for node in nodes for part in ast.walk(node)]


def has_part(kind: Any, *nodes: ast.AST) -> bool:
    return any(isinstance(part, kind) for part in parts_of(*nodes))


def names_in(*nodes: ast.AST, context: type = ast.expr_context) -> set[str]:
    """The variables that these nodes mention. With `ast.Store`, only those that they set."""
    names = (part for part in parts_of(*nodes) if isinstance(part, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, context)}


def as_code(node: ast.AST) -> str:
    """The node between backticks, which is how a report's sentences hold the reader's code."""
    code = ast.unparse(node).replace("`", "'")
    return f"`{code}`" if len(code) < 60 else f"`{code[:55]} ...`"
