"""Chooses the part of the standard library that the shipped code can reach."""

import encodings
import encodings.aliases
from collections.abc import Iterable, Iterator

from tools.site.bytecode import Module

# Imported by the interpreter's C code or by Pyodide's JavaScript, where no scan can see it.
_IMPORTED_UNSEEN = """
    _py_warnings _pylong _strptime _sysconfigdata__emscripten_wasm32-emscripten annotationlib
    copyreg encodings encodings.ascii encodings.cp437 encodings.latin_1 encodings.unicode_escape
    encodings.utf_16_be encodings.utf_16_le encodings.utf_8 encodings.utf_8_sig
    importlib.metadata importlib.readers site traceback typing warnings zipimport
"""

# The library imports these inside functions that serve a terminal, a debugger, a socket or
# another process. They ship if our code or Pyodide's imports them, or the top of a kept module.
_NO_USE_IN_A_PAGE = """
    _pyio _pyrepl argparse code concurrent.futures.interpreter concurrent.futures.process ctypes
    difflib doctest ftplib getopt getpass http.cookiejar multiprocessing netrc optparse pdb
    pickletools plistlib py_compile pydoc rlcompleter statistics tracemalloc unittest
    webbrowser xml
"""


def reachable(stdlib: list[Module], shipped: list[Module]) -> list[Module]:
    """The library modules that `shipped` or Pyodide can import, at start or later."""
    library = {module.name: module for module in stdlib}
    useless = tuple(f"{name}." for name in _NO_USE_IN_A_PAGE.split())
    wanted = _IMPORTED_UNSEEN.split()
    pyodide = [module for module in stdlib if module.path.startswith(("pyodide/", "_pyodide/"))]
    for module in shipped + [part for part in pyodide if part.name != "pyodide.console"]:
        wanted += [module.name, *module.imports, *module.deferred, *_codecs(module.strings)]
    kept: dict[str, Module] = {}
    while wanted:
        name = wanted.pop()
        if name in library and name not in kept:
            kept[name] = module = library[name]
            wanted += [name.rpartition(".")[0], *module.imports]
            wanted += [later for later in module.deferred if not f"{later}.".startswith(useless)]
    return list(kept.values())


def _codecs(strings: Iterable[str]) -> Iterator[str]:
    for text in strings:
        name = encodings.normalize_encoding(text.lower())
        yield f"encodings.{encodings.aliases.aliases.get(name, name)}"
