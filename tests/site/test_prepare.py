"""What set-up says on a machine that lacks a tool."""

import shutil
import subprocess
import sys

from tools import ROOT


def make_build(tools, python=sys.executable):
    command = [shutil.which("make"), "build", f"PYTHON={python}"]
    done = subprocess.run(
        command, cwd=ROOT, env={"PATH": str(tools)}, capture_output=True, text=True, check=False
    )
    assert done.returncode != 0
    return done.stderr


def test_a_missing_python_is_named(tmp_path):
    assert "needs Python 3.11 or later" in make_build(tmp_path, python="python3")


def test_a_missing_node_is_named(tmp_path):
    assert "needs Node 20 or later with npm" in make_build(tmp_path)


def test_an_old_node_is_named(tmp_path):
    for name in ("node", "npm"):
        (tmp_path / name).write_text("#!/bin/sh\necho v18.19.0\n")
        (tmp_path / name).chmod(0o755)
    assert "needs Node 20 or later, and this is v18.19.0" in make_build(tmp_path)
