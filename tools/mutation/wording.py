"""What is not rule logic: the code that only puts a result into words or pictures.

Whether a player is told to do something, or is warned, is logic. The text that he reads is not.
"""

import ast
import re

MODULES = {"reference.py", "overview.py", "drawing.py", "campaign/map.py", "screens.py"}
MODULES |= {"computer/*.py"}  # how well it plays is no rule
_FUNCTIONS = {"summarize", "outlook", "advice", "measures"}
_RETURNS = re.compile(r"^'?str'?$|Figure|Picture|TextTable|HexSketch|AreaMap|Plot|BadInput")
_WORKING = {"note", "assume", "show", "say"}
# How many of a call's first arguments are logic.
_LOGIC = {"note": 0, "assume": 0, "show": 0, "now": 0, "warn": 0, "forbid": 0, "refuse": 0}
_LOGIC |= {"require": 1, "modify": 2, "rely_on": 1, "say": 0}


def spans(tree):
    """Where the wording is: pairs of (line, column)."""
    parts = [part for node in ast.walk(tree) for part in _wording_in(node)]
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        _add_values_only_shown(function, parts)
    return [((n.lineno, n.col_offset), (n.end_lineno, n.end_col_offset)) for n in parts]


def _add_values_only_shown(function, parts):
    nodes = list(ast.walk(function))
    reads = [n for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)]
    for assignment in reversed([node for node in nodes if isinstance(node, ast.Assign)]):
        targets = [node for target in assignment.targets for node in ast.walk(target)]
        if all(isinstance(node, ast.Name | ast.Tuple | ast.Store) for node in targets):
            names = {node.id for node in targets if isinstance(node, ast.Name)}
            shown = {id(node) for part in parts for node in ast.walk(part)}
            if all(id(read) in shown for read in reads if read.id in names):
                parts.append(assignment)


def _wording_in(node):
    match node:
        case ast.FunctionDef(name=name, returns=returns):
            if name in _FUNCTIONS or (returns and _RETURNS.search(ast.unparse(returns))):
                return [node]
        case ast.Raise() | ast.Assert():
            return [node]
        case ast.Call(func=ast.Attribute(attr=name), args=args) if name in _LOGIC:
            return args[_LOGIC[name] :]
        case ast.Assign(value=value) if _is_text(value):
            return [node]
    return [node] if _is_text(node) or _only_working(node) else []


def _is_text(node):
    match node:
        case ast.Constant(value=str()) | ast.JoinedStr():
            return True
        case ast.IfExp(body=one, orelse=other):
            return _is_text(one) and _is_text(other)
        case ast.BinOp(left=one, right=other):
            return _is_text(one) or _is_text(other)
        case ast.Call(func=ast.Name("counted" | "listed" | "signed") | ast.Attribute(attr="join")):
            return True
    return False


def _only_working(node):
    match node:
        case ast.Expr(ast.Call(func=ast.Attribute(attr=name))):
            return name in _WORKING
        case ast.If(body=body, orelse=orelse) | ast.For(body=body, orelse=orelse):
            return all(map(_only_working, body + orelse))
    return False
