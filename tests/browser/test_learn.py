"""A newcomer's first minutes, in the built site."""

from playwright.sync_api import expect

from browser.touch import screen, tap
from tools.browser import PHONE

LIT = "[data-wanted], .coach [data-play]"


def wait_for_the_coach(page, intent):
    expect(page.locator(LIT)).to_have_attribute("data-do", intent, timeout=15_000)
    page.wait_for_timeout(400)


def test_from_home_to_a_first_bluff_the_rules_and_a_real_game(open_app):
    page = open_app(size=PHONE)
    page.tap('a[href="#/learn/entrika"]')
    for intent in ("next", "next", "agree"):
        wait_for_the_coach(page, intent)
        tap(page, intent)
    wait_for_the_coach(page, "move network")
    page.tap('[data-do="move local"]', force=True)
    expect(page.locator(".coach")).to_contain_text("No harm done")

    tap(page, "reference")
    tap(page, "rules")
    page.select_option('[data-field="chapter"]', "moves")
    expect(page.locator(".chapter")).to_contain_text("In Coup: Exchange")
    page.tap('.dialog-head [data-do="close"]')

    wait_for_the_coach(page, "move network")
    tap(page, "move network")
    expect(page.locator("#cue")).to_contain_text("the bluff worked", timeout=15_000)
    tap(page, "leave")
    page.tap('a[href="#/new/entrika"]')
    expect(page.locator(".coach")).to_have_count(0)
    expect(page.locator(".plate")).to_have_count(4)
    assert (screen(page), page.url[-6:]) == ("table", "#/play")


def test_the_keyboard_is_taken_to_whatever_the_coach_asks_for(open_app):
    page = open_app("#/learn/guns", has_touch=False)
    wait_for_the_coach(page, "next")
    page.press(LIT, "Enter")
    for intent in ("move 0 load click", "move 0 aim 2", "next"):
        wait_for_the_coach(page, intent)
        expect(page.locator(LIT)).to_be_focused()
        page.keyboard.press("Enter")
