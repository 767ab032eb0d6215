"""The site's third-party code: Pyodide, PyScript and the wheels that load on first need."""

import json
import re
import sys
import tempfile
import tomllib
from functools import partial
from pathlib import Path

from tools import ROOT
from tools.site.files import NODE_MODULES, Files, cached, run

PYODIDE = NODE_MODULES / "pyodide"
PYSCRIPT = NODE_MODULES / "@pyscript" / "core"

# PyScript's core, its TOML reader, and the one plugin that it fetches even to turn it off.
_PYSCRIPT_PARTS = re.compile(rb'import\("\./((?:toml|error)-[\w-]+\.js)"\)')


def pyodide() -> Files:
    """The interpreter, with a package index that is empty because the site has no such packages."""
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
    files = {name: (PYODIDE / name).read_bytes() for name in names}
    index = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    files["pyodide-lock.json"] = json.dumps(index | {"packages": {}}).encode()
    return {f"assets/pyodide/{name}": content for name, content in files.items()}


def pyscript() -> Files:
    """The parts of PyScript that a page with our pyscript.toml loads."""
    folder = PYSCRIPT / "dist"
    core = next(folder.glob("core-*.js"))
    names = ["core.js", core.name, *map(bytes.decode, _PYSCRIPT_PARTS.findall(core.read_bytes()))]
    return {f"assets/pyscript/{name}": (folder / name).read_bytes() for name in names}


def wheels() -> Files:
    """The wheels that pyscript.toml names."""
    config = tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8"))
    paths = [Path(url) for url in config["wheels"].values()]
    return {
        path.as_posix(): cached(path.name, partial(_download, path.name)).read_bytes()
        for path in paths
    }


def _download(wheel: str) -> bytes:
    name, version = wheel.split("-")[:2]
    with tempfile.TemporaryDirectory() as folder:
        # Without a Python version, pip refuses wheels that are too new for the one it runs on.
        options = ["--no-deps", "--only-binary=:all:", "--python-version=3.14", "--platform=any"]
        run(sys.executable, "-m", "pip", "download", *options, "-d", folder, f"{name}=={version}")
        return (Path(folder) / wheel).read_bytes()
