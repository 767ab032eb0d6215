"""The last commit, installed as a user would install it: `make test-package`."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import sync_playwright

from tools import ROOT
from tools.browser import launch_options, tap_until_result, touch_screen, wait_until_ready


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A folder with a new environment in it, holding the wheel built from the git URL."""
    home = tmp_path_factory.mktemp("home")
    pip = home / "bin" / "pip"
    subprocess.run([sys.executable, "-m", "venv", home], check=True)
    subprocess.run([pip, "wheel", "--no-cache-dir", f"git+{ROOT.as_uri()}"], cwd=home, check=True)
    # From here on there is no Node on the path, and no index to ask.
    subprocess.run([pip, "install", "--no-index", *home.glob("*.whl")], env={}, check=True)
    return home


def test_the_library_is_typed(home):
    (home / "script.py").write_text("import blof\nseats: str = blof.new_game('guns').actors()\n")
    mypy = [sys.executable, "-m", "mypy", "--python-executable", home / "bin/python", "script.py"]
    said = subprocess.run(mypy, cwd=home, capture_output=True, text=True, check=False).stdout
    assert "Incompatible types in assignment" in said


def test_the_command_serves_a_game_that_plays(home):
    command = [home / "bin" / "blof", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=home, env={}, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            with sync_playwright() as playwright:
                page = playwright.chromium.launch(**launch_options()).new_page(**touch_screen())
                answer = page.goto(f"{url}#/new/entrika?seats=human,easy,hard&pace=instant&lang=tr")
                assert "default-src 'none'" in answer.headers["content-security-policy"]
                wait_until_ready(page)
                assert tap_until_result(page.evaluate, page.touchscreen.tap) > 0
        finally:
            server.terminate()
