"""Compiles Python for the browser ahead of time, which takes most of the work out of a start."""

import json
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tools.site.files import CACHE, Files, cached, digest, pack, run, unpack, write_atomically
from tools.site.runtime import PYODIDE

RUNNER = Path(__file__).with_name("pyodide.mjs")
_COMPILER = Path(__file__).with_name("compiler.py")
_STOCK_STDLIB = PYODIDE / "python_stdlib.zip"


@dataclass(frozen=True)
class Module:
    """A compiled module and what it refers to."""

    path: str
    code: bytes
    imports: list[str]
    deferred: list[str]
    strings: list[str]

    @property
    def name(self) -> str:
        return self.path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


@cache
def _toolchain() -> bytes:
    return digest(*(file.read_bytes() for file in (_STOCK_STDLIB, _COMPILER, RUNNER))).encode()


def stdlib_archive() -> Path:
    """The whole standard library compiled, without docstrings. Pyodide can start from it."""

    def make() -> bytes:
        print("Compiling Python's standard library, once", flush=True)
        stock = unpack(_STOCK_STDLIB.read_bytes())
        sources = {path: source for path, source in stock.items() if path.endswith(".py")}
        compiled = _compile(sources, _STOCK_STDLIB)
        return pack(compiled, uncompressed=compiled)

    return cached(f"stdlib-{_toolchain().decode()}.zip", make)


def stdlib() -> list[Module]:
    """Every module of the standard library."""
    return _modules(unpack(stdlib_archive().read_bytes()))


def compile_all(sources: Files) -> list[Module]:
    """Compile these sources, starting Pyodide only if one of them is new."""
    homes = {
        path: CACHE / "modules" / digest(_toolchain(), path.encode(), source)
        for path, source in sources.items()
    }
    if new := {path: sources[path] for path, home in homes.items() if not home.exists()}:
        compiled = _compile(new, stdlib_archive())
        for path in new:
            write_atomically(homes[path], pack({name: compiled[name] for name in _outputs(path)}))
    return [module for home in homes.values() for module in _modules(unpack(home.read_bytes()))]


def _outputs(source: str) -> tuple[str, str]:
    stem = source.removesuffix(".py")
    return f"{stem}.pyc", f"{stem}.json"


def _compile(sources: Files, stdlib_zip: Path) -> Files:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for path, source in sources.items():
            write_atomically(folder / path, source)
        run("node", RUNNER, stdlib_zip, _COMPILER, folder)
        return {out: (folder / out).read_bytes() for path in sources for out in _outputs(path)}


def _modules(compiled: Files) -> list[Module]:
    return [
        Module(path, code, **json.loads(compiled[path.removesuffix("pyc") + "json"]))
        for path, code in compiled.items()
        if path.endswith(".pyc")
    ]
