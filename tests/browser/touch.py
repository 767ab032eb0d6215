"""Playing in a real browser."""

import json

# The middle of each control that carries the game forward and that a finger would really hit.
_REACHABLE = """() => {
  if (document.documentElement.dataset.screen !== "table") return "over";
  const spots = [...document.querySelectorAll("[data-play]:enabled")].flatMap((control) => {
    const box = control.getBoundingClientRect();
    const spot = [box.x + box.width / 2, box.y + box.height / 2];
    return control.contains(document.elementFromPoint(...spot)) ? [spot] : [];
  });
  return spots.length && spots;
}"""


def screen(page):
    return page.get_attribute("html", "data-screen")


def wait_for(page, script):
    """What `script` returns once that is true. Playwright's own wait needs `eval`, which is barred."""
    for _ in range(1500):
        if found := page.evaluate(script):
            return found
        page.wait_for_timeout(20)
    raise AssertionError(f"Waited in vain, at: {page.inner_text('#app')}")


def tap_at_random(page, rng):
    """Touch one control that carries the game forward. Says if the game was still on."""
    spots = wait_for(page, _REACHABLE)
    if spots != "over":
        page.touchscreen.tap(*rng.choice(spots))
    return spots != "over"


def play_to_the_end(page, rng, most_taps=900):
    taps = 0
    while tap_at_random(page, rng):
        taps += 1
        assert taps < most_taps
    return taps


def tap(page, intent):
    page.tap(f'[data-do="{intent}"]')


def saved(page):
    """The stored game in progress, or just finished."""
    return json.loads(
        page.evaluate("""() => {
          const id = localStorage["blof:current"];
          return localStorage["blof:past:" + id] ?? localStorage["blof:game:" + id];
        }""")
    )
