"""Playing a room by touch on several pages at once, in any browser."""

import random
import time

from tools.browser import LOOK


def tap_until_all_have_the_result(pages, mishaps=(), seed=1, every=3):
    """Finish a `pace=instant` room. One of `mishaps` is called after each few taps."""
    rng, mishaps = random.Random(seed), list(mishaps)
    taps, last_tap = 0, time.monotonic()
    while time.monotonic() - last_tap < 60:
        looks = [page.evaluate(f"({LOOK})()") for page in pages]
        screens = {screen for screen, _controls in looks}
        if screens == {"result"}:
            assert not mishaps, "the game ended before everything had gone wrong"
            return taps
        assert screens <= {"lobby", "table", "result"}, screens
        for page, (_screen, controls) in zip(pages, looks, strict=True):
            if controls:
                page.touchscreen.tap(*rng.choice(controls))
                taps, last_tap = taps + 1, time.monotonic()
                if mishaps and taps % every == 0:
                    mishaps.pop(0)()
                    break
        if not any(controls for _screen, controls in looks):
            time.sleep(0.02)
    raise AssertionError([page.evaluate("document.body.innerText") for page in pages])


def stored_records(page):
    """The records of the games in a page's history, the oldest first."""
    return page.evaluate(
        """Object.keys(localStorage).filter((key) => key.startsWith("blof:past:")).sort()
             .map((key) => JSON.parse(localStorage[key]).record)"""
    )
