"""The two archives of Python that the page loads: the app, and the standard library it needs."""

from tools import ROOT, texts
from tools.site import bytecode, trim
from tools.site.files import Files, cached, digest, pack, read_tree, unpack
from tools.site.runtime import PYSCRIPT
from tools.site.stubs import STUBS

_NOT_SHIPPED = (".po", ".pot", ".mo", ".md", ".pyi", ".typed")
# PyScript would otherwise compile its own package at every start.
_IN_APP = ("blof/", "pyscript/")


def archives(wheels: Files) -> Files:
    """py/app.zip and the trimmed python_stdlib.zip."""
    package = {
        path: content
        for path, content in read_tree(ROOT / "py" / "blof", "blof/").items()
        if not path.startswith("blof/cli/") and not path.endswith(_NOT_SHIPPED)
    }
    others = read_tree(PYSCRIPT / "src" / "stdlib")
    others["sitecustomize.py"] = (ROOT / "assets" / "loader" / "sitecustomize.py").read_bytes()
    for wheel in wheels.values():
        others |= {path: code for path, code in unpack(wheel).items() if "/cli" not in path}
    modules = bytecode.compile_all(_sources(package | others))

    app = {path: content for path, content in package.items() if not path.endswith(".py")}
    app |= {module.path: module.code for module in modules if module.path.startswith(_IN_APP)}
    app |= {f"blof/ui/{language}.mo": mo for language, mo in texts.compiled().items()}
    return {"py/app.zip": pack(app), "assets/pyodide/python_stdlib.zip": _stdlib(modules)}


def _sources(files: Files) -> Files:
    return {path: content for path, content in files.items() if path.endswith(".py")}


def _stdlib(shipped: list[bytecode.Module]) -> bytes:
    stubs = bytecode.compile_all({path: source.encode() for path, source in STUBS.items()})
    needed = trim.reachable(bytecode.stdlib(), shipped, stubs)
    kept = {module.path: module.code for module in needed}
    kept |= {module.path: module.code for module in shipped if module.name == "sitecustomize"}
    name = digest(*(kept[path] for path in sorted(kept)))
    return cached(f"trimmed-{name}.zip", lambda: pack(kept)).read_bytes()
