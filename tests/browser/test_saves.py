"""Storage in a real browser: killed, denied, full and shared."""

import os
import signal
from random import Random

from playwright.sync_api import expect

from browser.touch import saved, screen, tap, tap_at_random, wait_for
from tools.browser import launch_options, touch_screen, wait_until_ready

GAME = "#/new/entrika?seats=human,easy,easy,easy&pace=instant"
DENY = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); } })"""
FILL = """() => {
  for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem("filler" + n++, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


def test_a_killed_browser_resumes_at_the_same_decision(playwright, site, tmp_path):
    def launch(route):
        options = {**launch_options(), **touch_screen(), "service_workers": "block"}
        context = playwright.chromium.launch_persistent_context(tmp_path, **options)
        page = context.pages[0]
        page.goto(site + route)
        wait_until_ready(page)
        return page

    page = launch("#/new/entrika?seats=human,human,human&pace=instant")
    rng = Random(1)
    for _ in range(8):
        tap_at_random(page, rng)
    before = saved(page)
    # Far less than the seconds for which Chromium keeps localStorage in memory alone.
    page.wait_for_timeout(500)
    session = page.context.browser.new_browser_cdp_session()
    for process in session.send("SystemInfo.getProcessInfo")["processInfo"]:
        os.kill(process["id"], signal.SIGKILL)
    page = launch("#/play")
    assert (screen(page), saved(page)) == ("table", before)
    expect(page.locator(".card:not(.lost) b")).to_have_count(0)
    page.context.close()


def test_back_closes_a_dialog_and_then_leaves_the_game_waiting_at_home(open_app):
    page = open_app()
    page.evaluate(f"location.hash = '{GAME}'")
    wait_for(page, "document.documentElement.dataset.screen === 'table'")
    before = saved(page)["record"]
    tap(page, "log")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert screen(page) == "table"
    page.go_back()
    page.get_by_role("link", name="Continue").tap()
    expect(page.locator("html")).to_have_attribute("data-screen", "table")
    assert saved(page)["record"] == before


def test_denied_storage_is_named_and_the_game_plays(open_app):
    page = open_app(GAME, script=DENY)
    expect(page.locator(".notice")).to_contain_text("does not let Blöf store")
    tap(page, "move local")
    assert screen(page) == "table"


def test_full_storage_is_named_and_the_last_save_stays(open_app):
    page = open_app(GAME)
    before = saved(page)
    page.evaluate(FILL)
    tap(page, "move local")
    expect(page.locator(".notice")).to_contain_text("Storage is full")
    assert saved(page) == before


def test_a_second_tab_is_told_and_the_first_stands_aside(open_app, site):
    first = open_app(GAME)
    second = first.context.new_page()
    second.goto(f"{site}#/play")
    wait_until_ready(second)
    expect(second.locator(".notice")).to_contain_text("open in another tab")
    tap(second, "move local")
    expect(first.get_by_role("alert")).to_contain_text("moved on in another tab")


def test_a_backup_goes_out_as_a_file_and_comes_back_in(open_app):
    old = open_app(GAME)
    old.evaluate("location.hash = '#/settings'")
    tap(old, "export")
    with old.expect_download() as download:
        tap(old, "yes")
    new = open_app("#/settings")
    with new.expect_file_chooser() as chooser:
        tap(new, "import")
    chooser.value.set_files(download.value.path())
    expect(new.locator(".notice")).to_contain_text("Games added: 1.")
