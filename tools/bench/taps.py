"""From a touch to the next paint, with the processor slowed four times."""

import os
import random
import statistics

from playwright.sync_api import Page

from tools.browser import LOOK, built_app

SLOWDOWN = 4
TAPS = 120
# Long enough for the app to take the next tap as meant, and not as the end of a double tap.
PAUSE_MS = 400

TABLES = {
    "Ca$h 'n Guns, eight people": f"guns?powers=yes&way=table&seats={','.join(['human'] * 8)}",
    "Entrika, six people": f"entrika?way=table&seats={','.join(['human'] * 6)}",
}

# A task posted from an animation frame runs once that frame is painted. A tap that the app
# ignored changes nothing, and would flatter the figure, so it is left out.
_STOPWATCH = """
window.delays = [];
addEventListener("pointerdown", (touch) => {
  let changed = false;
  const watcher = new MutationObserver(() => (changed = true));
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    if (changed) delays.push(performance.now() - touch.timeStamp);
    watcher.disconnect();
  };
  requestAnimationFrame(() => port2.postMessage(0));
}, true);
"""


def measure(page: Page, table: str) -> list[float]:
    """Play at random, at the usual pace, until enough taps are timed."""
    rng = random.Random(1)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    while page.evaluate("delays.length") < TAPS:
        page.wait_for_timeout(PAUSE_MS)
        screen, controls = page.evaluate(LOOK)
        if screen not in ("home", "table", "result"):
            raise RuntimeError(f"the game led to the {screen} screen")
        if screen != "table":
            page.evaluate("route => (location.hash = route)", f"#/new/{table}")
        elif controls:
            page.touchscreen.tap(*rng.choice(controls))
    return list(page.evaluate("delays"))


def main() -> None:
    for name, table in TABLES.items():
        with built_app(script=_STOPWATCH) as page:
            delays = measure(page, table)
        print(
            f"{name}: 95th percentile {statistics.quantiles(delays, n=20)[-1]:.0f} ms "
            f"(target: under 100), median {statistics.median(delays):.0f} ms, "
            f"{len(delays)} taps, load {os.getloadavg()[0]:.1f}"
        )
