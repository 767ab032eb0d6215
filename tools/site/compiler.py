"""Runs inside Pyodide, since bytecode belongs to one version of Python.

For every `.py` file in a folder it writes a `.pyc`, and a `.json` of what the module imports.
"""

import ast
import importlib.util
import json
import marshal
import sys
from collections.abc import Iterator
from pathlib import Path
from types import CodeType

UNCHECKED_HASH = (1).to_bytes(4, "little")
APP = "blof"
# Pyodide's C code reads its modules' docstrings.
AS_WRITTEN = ("pyodide", "_pyodide")
# An entry of a line table: so many instructions, less one, on the same line as those before.
SAME_LINE = 0b1110_1000


def imports(node: ast.AST, package: str, deferred: bool = False) -> Iterator[tuple[str, bool]]:
    """Each name that may be an imported module, and whether a function defers the import."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, deferred) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
        yield base, deferred
        yield from ((f"{base}.{alias.name}", deferred) for alias in node.names)
    elif isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "import_module":
        if node.args and isinstance(node.args[0], ast.Constant):
            yield str(node.args[0].value), deferred
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'"):
        deferred = deferred or isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
        for child in ast.iter_child_nodes(node):
            yield from imports(child, package, deferred)


def short_strings(tree: ast.AST) -> set[str]:
    """The strings that could name a codec, which Python imports by that name."""
    constants = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant))
    return {text for text in constants if isinstance(text, str) and len(text) < 20}


def without_notes(tree: ast.Module) -> ast.Module:
    """The same module, with neither docstrings nor annotations on its functions."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        documented = ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef
        if isinstance(node, documented) and ast.get_docstring(node) is not None:
            node.body = node.body[1:] or [ast.copy_location(ast.Pass(), node.body[0])]
    return tree


def without_lines(code: CodeType) -> CodeType:
    """Code that a traceback places at its function's first line. It packs a sixth smaller."""
    eights, rest = divmod(len(code.co_code) // 2 - 1, 8)
    table = bytes([SAME_LINE | 7, 0] * eights + [SAME_LINE | rest, 0])
    inner = (without_lines(it) if isinstance(it, CodeType) else it for it in code.co_consts)
    return code.replace(co_linetable=table, co_consts=tuple(inner))


def compiled(tree: ast.Module, path: Path) -> CodeType:
    """The app keeps its asserts and line numbers, which bug reports need."""
    if path.parts[0] == APP:
        return compile(without_notes(tree), str(path), "exec", dont_inherit=True)
    level = 0 if path.parts[0] in AS_WRITTEN else 2
    return without_lines(compile(tree, str(path), "exec", dont_inherit=True, optimize=level))


def compile_folder(folder: Path) -> None:
    """Compile each module. Its path in the folder is the name that tracebacks will show."""
    for file in folder.rglob("*.py"):
        path, source = file.relative_to(folder), file.read_bytes()
        tree = ast.parse(source, str(path))
        code = compiled(tree, path)
        header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
        file.with_suffix(".pyc").write_bytes(header + marshal.dumps(code))
        found = sorted(set(imports(tree, ".".join(path.parent.parts))))
        needs = {
            "imports": [name for name, deferred in found if not deferred],
            "deferred": [name for name, deferred in found if deferred],
            "strings": sorted(short_strings(tree)),
        }
        file.with_suffix(".json").write_text(json.dumps(needs))


if __name__ == "__main__":
    compile_folder(Path(sys.argv[1]))
