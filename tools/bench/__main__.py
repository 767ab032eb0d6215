"""`python -m tools.bench [NAME...]` runs the named benchmarks, or all of them."""

import importlib
import os
import pkgutil
import platform
import sys

import tools.bench


def main(asked: list[str]) -> None:
    names = [found.name for found in pkgutil.iter_modules(tools.bench.__path__)]
    names = [name for name in names if not name.startswith("_")]
    if unknown := [name for name in asked if name not in names]:
        sys.exit(f"There is no benchmark {unknown[0]!r}. Choose from: {', '.join(names)}")
    print(f"{platform.machine()}, {os.cpu_count()} cores, CPython {platform.python_version()}")
    for name in asked or names:
        module = importlib.import_module(f"tools.bench.{name}")
        if hasattr(module, "main"):
            title = (module.__doc__ or "").partition("\n")[0]
            print(f"\n== {name}: {title} (load {os.getloadavg()[0]:.1f})", flush=True)
            module.main()


main(sys.argv[1:])
