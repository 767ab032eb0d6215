"""From a touch to the next paint at eight seats, with the processor slowed four times."""

import json
import random
import statistics
from itertools import pairwise

from playwright.sync_api import Page

from tools.browser import LOOK, built_app

SLOWDOWN = 4
TAPS = 100
# Long enough for the app to take the next tap as meant, and not as the end of a double tap.
PAUSE_MS = 400
TABLE = f"#/new/guns?powers=yes&way=table&seats={','.join(['human'] * 8)}"

# A task posted from an animation frame runs once that frame is painted. A tap that the app
# ignored changes nothing, and would flatter the figure, so it is left out.
_STOPWATCH = """
window.delays = [];
addEventListener("pointerdown", (touch) => {
  console.timeStamp("touched");
  let changed = false;
  const watcher = new MutationObserver(() => (changed = true));
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    if (changed) console.timeStamp("painted");
    if (changed) delays.push(performance.now() - touch.timeStamp);
    watcher.disconnect();
  };
  requestAnimationFrame(() => port2.postMessage(0));
}, true);
"""


def play(page: Page) -> None:
    """Tap at random, at the usual pace, until enough taps are timed."""
    rng = random.Random(1)
    while page.evaluate("delays.length") < TAPS:
        page.wait_for_timeout(PAUSE_MS)
        screen, controls = page.evaluate(LOOK)
        if screen != "table":
            raise RuntimeError(f"the game led to the {screen} screen")
        if controls:
            page.touchscreen.tap(*rng.choice(controls))


def by_the_clock() -> list[float]:
    """Milliseconds under Chromium's throttle. A busy machine stretches them many times over."""
    with built_app(TABLE, script=_STOPWATCH) as page:
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        play(page)
        return list(page.evaluate("delays"))


def by_the_processor() -> list[float]:
    """The main thread's own milliseconds without a throttle, multiplied by the slowdown."""
    with built_app(TABLE, script=_STOPWATCH) as page:
        browser = page.context.browser
        assert browser
        browser.start_tracing(page=page, categories=["devtools.timeline"])
        play(page)
        events = json.loads(browser.stop_tracing())["traceEvents"]
    marks = sorted(
        (e["tts"], e["args"]["data"]["message"]) for e in events if e["name"] == "TimeStamp"
    )
    return [
        SLOWDOWN * (end - start) / 1000
        for (start, first), (end, second) in pairwise(marks)
        if (first, second) == ("touched", "painted")
    ]


def main() -> None:
    for name, measure in (("processor", by_the_processor), ("clock", by_the_clock)):
        delays = measure()
        print(
            f"{name}: 95th percentile {statistics.quantiles(delays, n=20)[-1]:.0f} ms "
            f"(target: under 100), median {statistics.median(delays):.0f} ms, {len(delays)} taps",
            flush=True,
        )
