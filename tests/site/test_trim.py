"""Which modules of the standard library the site keeps."""

import ast

from tools.site import compiler, trim
from tools.site.bytecode import Module


def module(path, source=""):
    tree = ast.parse(source)
    found = list(compiler.imports(tree, path.rpartition("/")[0].replace("/", ".")))
    at_once = [name for name, deferred in found if not deferred]
    later = [name for name, deferred in found if deferred]
    return Module(f"{path}.pyc", b"", at_once, later, list(compiler.short_strings(tree)))


LIBRARY = [
    module("json/__init__", "from . import decoder"),
    module("json/decoder", "def fail():\n import pdb, pprint"),
    module("json/tool"),
    module("heapq", "if __name__ == '__main__':\n import wave"),
    module("encodings/utf_16"),
    module("pdb"),
    module("pprint"),
    module("wave"),
    module("sched", "import socket"),
    module("socket", "import selectors"),
    module("selectors"),
]
STUBS = [module("socket", "AF_UNSPEC = 0")]


def kept_for(source):
    return {kept.name for kept in trim.reachable(LIBRARY, [module("blof/app", source)], STUBS)}


def test_what_a_library_function_imports_is_kept_unless_it_is_a_debugger():
    assert kept_for("import json") == {"json", "json.decoder", "pprint"}


def test_whatever_our_own_code_imports_late_is_kept():
    assert kept_for("def later():\n import pdb\n importlib.import_module('wave')") == {
        "pdb",
        "wave",
    }


def test_a_modules_own_demonstration_keeps_nothing():
    assert kept_for("from heapq import heappop") == {"heapq"}


def test_a_stub_serves_the_library_but_our_own_import_gets_the_whole_module():
    assert kept_for("import sched") == {"sched", "socket"}
    assert kept_for("import sched, socket") == {"sched", "socket", "selectors"}


def test_a_codec_is_kept_under_any_of_its_names():
    assert kept_for("data.decode('UTF16')") == {"encodings.utf_16"}
