"""Runs the engine's tests inside Pyodide, which is the Python that people play on.

Outside, this module starts Pyodide on its own file. Inside, it starts pytest.
"""

import os
import sys
from pathlib import Path

# Hypothesis has native code, so the tests that use it stay on CPython.
PATTERNS = (
    "tests/core/test_*.py",
    "tests/games/*/test_rules*.py",
    "tests/records/test_link.py",
    "tests/records/test_text.py",
    "tests/storage/test_files.py",
)


def outside() -> int:
    import subprocess
    import sysconfig

    from tools import ROOT
    from tools.site.bytecode import RUNNER, stdlib_archive

    packages = Path(sysconfig.get_path("purelib")).resolve()
    command: list[str | Path] = ["node", RUNNER, stdlib_archive(), __file__, ROOT]
    # A folder cannot be mounted inside another, where it shows anyway.
    if not packages.is_relative_to(ROOT):
        command.append(packages)
    return subprocess.run(command, check=False).returncode


def inside(root: str, packages: str = "") -> int:
    os.chdir(root)
    sys.path.append(packages or str(next(Path(root).glob(".venv/lib/*/site-packages"))))
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    import pytest

    files = [file for pattern in PATTERNS for file in sorted(Path().glob(pattern))]
    tests = [str(file) for file in files if "hypothesis" not in file.read_text("utf-8")]
    return int(pytest.main(["-q", "-p", "no:cacheprovider", "-p", "no:faulthandler", *tests]))


if __name__ == "__main__":
    sys.exit(inside(*sys.argv[1:]) if sys.platform == "emscripten" else outside())
