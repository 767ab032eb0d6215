"""Both games and an offline start in Firefox and WebKit: `make engines`."""

import shutil
import time
from pathlib import Path

import pytest
from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from blof.cli.serve import SiteServer
from tools.browser import running, tap_until_result
from tools.prepare import firefox_on_path
from tools.site import DIST

WINDOW = {"width": 1180, "height": 900}


class Firefox:
    def __init__(self, folder):
        self.driver = Marionette(
            bin=firefox_on_path(), headless=True, port=0, workspace=str(folder), gecko_log="-"
        )
        self.driver.start_session()
        self.driver.set_window_rect(**WINDOW)

    def visit(self, url):
        self.driver.navigate(url)

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}", sandbox=None)

    def tap(self, x, y):
        mouse = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(x, y, duration=0).click().perform()

    def restart(self):
        self.driver.restart(in_app=True)
        self.driver.set_window_rect(**WINDOW)

    def close(self):
        self.driver.quit(in_app=False)
        self.driver.cleanup()


class WebKit:
    def __init__(self, _folder):
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("**/webkit2gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
        self.driver = webdriver.WebKitGTK(options=options, service=service)
        self.driver.set_window_size(**WINDOW)

    def visit(self, url):
        self.driver.get(url)

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def tap(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def restart(self):
        """A driven WebKit keeps nothing on disk, so only the page can be started again."""
        self.visit("about:blank")

    def close(self):
        self.driver.quit()


@pytest.fixture(params=[Firefox, WebKit])
def engine(request, tmp_path):
    engine = request.param(tmp_path)
    yield engine
    engine.close()


def wait_for(engine, selector, words=""):
    found = f"document.querySelector({selector!r})?.innerText.includes({words!r})"
    deadline = time.monotonic() + 90
    while not engine.evaluate(found):
        assert time.monotonic() < deadline, engine.evaluate("document.body.innerText")
        time.sleep(0.1)


def play(engine, url, game):
    engine.visit(f"{url}#/new/{game}&pace=instant")
    wait_for(engine, "html[data-ready][data-screen=table]")
    assert tap_until_result(engine.evaluate, engine.tap) > 0


def interpreter(engine):
    """A mark that a restart keeps only if it carries on from the snapshot."""
    code = "import js; js.document.body.dataset.mark = hash('Blöf')"
    script = f"document.createElement('script'), {{ type: 'py', textContent: {code!r} }}"
    engine.evaluate(f"document.body.append(Object.assign({script}))")
    wait_for(engine, "body[data-mark]")
    return engine.evaluate("document.body.dataset.mark")


def test_both_games_play_to_the_end_and_again_after_a_restart_offline(engine):
    with running(SiteServer(DIST, "127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.port}/"
        engine.visit(f"{url}#/?lang=en")
        wait_for(engine, "html[data-ready]", "Ready to play offline")
        play(engine, url, "entrika?seats=human,human,human,hard&way=table")
        play(engine, url, "guns?seats=human,human,easy,hard&way=table&powers=yes")
        first = interpreter(engine)
    engine.restart()
    play(engine, url, "entrika?seats=human,easy,medium&lang=tr")
    assert interpreter(engine) == first
    play(engine, url, "guns?seats=human,easy,medium,hard&lang=tr")
