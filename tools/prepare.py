"""Set up a checkout: `python -m tools.prepare build dev browser`.

This runs before anything is installed and on whatever Python the machine has, so it uses the
standard library alone, and no syntax newer than its own version check can report.
"""

from __future__ import annotations

import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools import ROOT

VENV = ROOT / ".venv"
PYTHON = VENV / "bin" / "python"
OLDEST_PYTHON = (3, 11)
OLDEST_NODE = 20
NPM_FILES = ("package.json", "package-lock.json", ".npmrc")


def chromium_on_path() -> str | None:
    """The machine's own Chromium, which tests prefer to Playwright's download."""
    return shutil.which("chromium") or shutil.which("chromium-browser")


def firefox_on_path() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def mosquitto_on_path() -> str | None:
    return shutil.which("mosquitto") or shutil.which("mosquitto", path="/usr/sbin")


def _apt_install(*packages: str) -> None:
    """Install Debian packages when running as root; otherwise say which are missing."""
    if os.geteuid() != 0 or not shutil.which("apt-get"):
        sys.exit(f"Please install these packages, then try again: {' '.join(packages)}")
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    _run("apt-get", "update", "-qq")
    _run("apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages)


def _succeeds(*command: str | Path) -> bool:
    return subprocess.run(command, capture_output=True, check=False).returncode == 0


def _run(*command: str | Path, cwd: Path = ROOT) -> None:
    if subprocess.run(command, cwd=cwd, check=False).returncode:
        sys.exit(f"Set-up stopped, because this failed: {' '.join(map(str, command))}")


def _digest(*files: Path) -> str:
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()


def _holds(stamp: Path, digest: str) -> bool:
    return stamp.is_file() and stamp.read_text() == digest


def _check_versions() -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(
            f"Blöf needs Python 3.11 or later, and this is {sys.version.split()[0]}. "
            "Name a newer one like this: make PYTHON=python3.12"
        )
    if not shutil.which("node") or not shutil.which("npm"):
        sys.exit(f"Blöf needs Node {OLDEST_NODE} or later with npm, and found none on PATH.")
    version = subprocess.check_output(["node", "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        sys.exit(f"Blöf needs Node {OLDEST_NODE} or later, and this is {version}.")


def _python_packages(group: str) -> None:
    if not (PYTHON.exists() and (VENV / "bin" / "pip").exists()):
        _run(sys.executable, "-m", "venv", VENV)
    pins = ROOT / "requirements" / f"{group}.txt"
    stamp = VENV / f".installed-{group}"
    if not _holds(stamp, _digest(pins)):
        print(f"Installing requirements/{pins.name}", flush=True)
        _run(PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-r", pins)
        stamp.write_text(_digest(pins))


def _node_packages() -> None:
    modules = (ROOT / "node_modules").resolve()
    digest = _digest(ROOT / "package-lock.json")
    if _holds(modules / ".installed", digest):
        return
    print("Installing package-lock.json", flush=True)
    # Installed aside and swapped in, so that a broken download leaves the old packages whole.
    with tempfile.TemporaryDirectory(dir=modules.parent, prefix=".npm-") as folder:
        aside = Path(folder)
        for name in NPM_FILES:
            shutil.copy(ROOT / name, aside)
        _run("npm", "ci", "--include=dev", "--ignore-scripts", "--loglevel=error", cwd=aside)
        (aside / "node_modules" / ".installed").write_text(digest)
        if modules.exists():
            modules.rename(aside / "old")
        (aside / "node_modules").rename(modules)


def _browser() -> None:
    if chromium_on_path():
        return
    print("Looking for Chromium", flush=True)
    launch = "import playwright.sync_api as p; p.sync_playwright().start().chromium.launch()"
    downloaded = _succeeds(PYTHON, "-m", "playwright", "install", "chromium")
    if not (downloaded and _succeeds(PYTHON, "-c", launch)):
        _apt_install("chromium")


def _other_browsers() -> None:
    if not (firefox_on_path() and shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        _apt_install("firefox-esr", "webkit2gtk-driver", "xvfb", "xauth")


def main(needs: list[str]) -> None:
    """Install what is missing of: build, serve, node, dev, browser, engines, mosquitto."""
    _check_versions()
    cache = ROOT / ".cache"
    cache.mkdir(exist_ok=True)
    with (cache / "prepare.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        for need in needs:
            if need in ("build", "serve", "dev", "engines"):
                _python_packages(need)
            if need in ("build", "node"):
                _node_packages()
            if need == "browser":
                _browser()
            if need == "engines":
                _other_browsers()
            if need == "mosquitto" and not mosquitto_on_path():
                _apt_install("mosquitto")


if __name__ == "__main__":
    main(sys.argv[1:])
