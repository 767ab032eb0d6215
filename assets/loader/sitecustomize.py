"""Shipped with the standard library, so that it runs before Pyodide's own imports."""

import gc
import importlib
import sys
from zipimport import zipimporter

# Nearly all that a start allocates is there to stay, so collecting is wasted until py/main.py.
gc.disable()


def import_on_first_use(name):
    """Let `import name` cost nothing until one of the module's names is needed."""
    stand_in = sys.modules[name] = type(sys)(name)

    def load(attribute):
        if attribute.startswith("__") and attribute != "__path__":
            raise AttributeError(attribute)
        if sys.modules[name] is stand_in:
            del sys.modules[name]
        return getattr(importlib.import_module(name), attribute)

    stand_in.__getattr__ = load


# Every start imports these, and none uses them.
import_on_first_use("_colorize")
import_on_first_use("ipaddress")


def filename(archive, name):
    """zipimport's own answer costs reading and unpacking the module, which it then does again."""
    ending = "/__init__.py" if archive.is_package(name) else ".py"
    return f"{archive.archive}/{archive.prefix}{name.rpartition('.')[2]}{ending}"


zipimporter.get_filename = filename
