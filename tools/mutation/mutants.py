"""The mutants of a file, made by mutmut's operators, and a way to put one in force.

mutmut's own runner passes over properties and constants, and collects the tests again for each
mutant. Here a mutant's code is swapped into a process that is ready to run them.
"""

import ast
import gc
import sys
from hashlib import sha256
from pathlib import Path
from types import CodeType, FunctionType
from typing import NamedTuple

import libcst
import wording
from libcst.metadata import MetadataWrapper, PositionProvider
from mutmut.mutation.mutators import mutation_operators

# Changed text is wording, and a type checker stops an argument that is dropped or made None.
_OPERATORS = [op for op in mutation_operators if not op[1].startswith(("string", "argument"))]


class Mutant(NamedTuple):
    key: str
    """The same for as long as its function is."""
    path: str
    line: int
    statement: range
    change: str
    source: str
    """The whole file, mutated."""
    owner: str
    """The function that it is in, as Class.name, or the constant."""
    constant: bool


def mutants_of(path):
    source = Path(path).read_text(encoding="utf-8")
    tree, lines = ast.parse(source), source.splitlines(keepends=True)
    words, owners = list(wording.spans(tree)), list(_owners(tree.body))
    statements = [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]
    wrapper = MetadataWrapper(libcst.parse_module(source))
    for node, place in wrapper.resolve(PositionProvider).items():
        start, end = (place.start.line, place.start.column), (place.end.line, place.end.column)
        found = next((o for o in owners if o[2] <= start[0] <= o[1].end_lineno), None)
        if not found or any(first <= start and end <= last for first, last in words):
            continue
        name, owner, _ = found
        constant = not isinstance(owner, ast.FunctionDef)
        for new in _changes(node, constant):
            mutated = _with(wrapper.module, node, new, lines, start, end)
            inner = max((s for s in statements if s.lineno <= start[0] <= s.end_lineno), key=_line)
            where = f"{ast.unparse(owner)} {start[0] - owner.lineno} {start[1]}"
            change = _difference(lines, mutated.splitlines(keepends=True))
            key = sha256(f"{where} {change}".encode()).hexdigest()[:16]
            statement = range(inner.lineno, end[0] + 1)
            yield Mutant(key, str(path), start[0], statement, change, mutated, name, constant)


def _line(node):
    return node.lineno


def _owners(body, prefix=""):
    """Each function and each constant that is no mere limit, with the first line to mutate."""
    for node in body:
        match node:
            case ast.FunctionDef():
                yield prefix + node.name, node, node.body[0].lineno
            case ast.ClassDef():
                yield from _owners(node.body, f"{prefix}{node.name}.")
            case ast.Assign(targets=[ast.Name(name)]) | ast.AnnAssign(target=ast.Name(name)):
                if not prefix and name.isupper() and not name.lstrip("_").startswith("MAX_"):
                    yield name, node, node.lineno


def _changes(node, constant):
    for kind, name, operator in _OPERATORS:
        if isinstance(node, kind) and (name == "number" or not constant):
            yield from operator(node)


def _with(module, node, new, lines, start, end):
    if isinstance(node, libcst.Match):
        return module.deep_replace(node, new).code
    text = module.code_for_node(new)
    if isinstance(node, libcst.BaseCompOp):
        text = text.strip()
    elif isinstance(node, libcst.BaseExpression) and node.lpar:
        text = module.code_for_node(new.with_changes(lpar=new.lpar[1:], rpar=new.rpar[:-1]))
    before = "".join(lines[: start[0] - 1]) + lines[start[0] - 1][: start[1]]
    return before + text + lines[end[0] - 1][end[1] :] + "".join(lines[end[0] :])


def _difference(old, new):
    first = next(n for n, pair in enumerate(zip(old, [*new, ""], strict=False)) if len({*pair}) > 1)
    if len(new) < len(old) and old[first].lstrip().startswith("case "):
        return f"without {old[first].strip()}"
    return f"{old[first].strip()}  =>  {new[first].strip()}"


def live_functions():
    """Every function of ours that has been defined, by its file and name."""
    found = {}
    for thing in gc.get_objects():
        if type(thing) is FunctionType and str(thing.__module__).startswith("chinawar"):
            code = thing.__code__
            found.setdefault((code.co_filename, code.co_qualname), []).append(thing)
    return found


def put_in_force(mutant, functions):
    if mutant.constant:
        _rebind(mutant)
        return
    code = compile(mutant.source, mutant.path, "exec")
    for name in mutant.owner.split("."):
        code = [c for c in code.co_consts if isinstance(c, CodeType) and c.co_name == name][-1]
    for function in functions[mutant.path, mutant.owner]:
        # A mutant may have lost its only super(), and with it the cell that the function holds.
        function.__code__ = code.replace(co_freevars=function.__code__.co_freevars)


def _rebind(mutant):
    """Work the constant out again, and change it wherever it was imported."""
    ours = [vars(module) for name, module in sys.modules.items() if name.startswith("chinawar")]
    home = next(names for names in ours if names.get("__file__") == mutant.path)
    old = home[mutant.owner]
    statement = next(
        n for name, n, _ in _owners(ast.parse(mutant.source).body) if name == mutant.owner
    )
    exec(compile(ast.Module([statement], []), mutant.path, "exec"), home)
    for names in ours:
        if names.get(mutant.owner) is old:
            names[mutant.owner] = home[mutant.owner]
