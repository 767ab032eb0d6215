"""Chromium and a local server, as the tests, benchmarks and pictures all start them."""

import random
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from playwright.sync_api import Page, sync_playwright

from blof.cli.serve import SiteServer
from tools.prepare import chromium_on_path
from tools.site import DIST

TABLET = (1180, 820)
PHONE = (360, 640)
START_TIMEOUT_MS = 90_000
# Browsers treat kitchen.test as any host on a home network: not secure. No other name resolves.
_NAMES = "MAP kitchen.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"

# The screen's name, and the middle of each control that carries the game on and can be touched.
LOOK = """() => [
  document.documentElement.dataset.screen,
  [...document.querySelectorAll("[data-play]")].flatMap((it) => {
    if (it.matches(":disabled, [aria-disabled=true]")) return [];
    const box = it.getBoundingClientRect();
    const middle = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
    return it.contains(document.elementFromPoint(...middle)) ? [middle] : [];
  }),
]"""

Server = TypeVar("Server", bound=SiteServer)


def launch_options(*args: str) -> dict[str, Any]:
    """For Playwright's `launch`: the machine's own Chromium if it has one, kept off the network."""
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    quiet.append(f"--host-resolver-rules={_NAMES}")
    path = chromium_on_path()
    which = {"executable_path": path} if path else {"channel": "chromium"}
    return {**which, "args": [*quiet, *args]}


def touch_screen(size: tuple[int, int] = TABLET, locale: str = "en-US") -> dict[str, Any]:
    """For Playwright's `new_context`: a touch screen of this size."""
    return {"viewport": {"width": size[0], "height": size[1]}, "has_touch": True, "locale": locale}


def wait_until_ready(page: Page) -> None:
    """Wait until Python handles taps. Raises with the first screen's words if it never will."""
    ended = "html[data-ready], #splash[data-problem]:not([data-problem=slow])"
    page.wait_for_selector(ended, state="attached", timeout=START_TIMEOUT_MS)
    if not page.query_selector("html[data-ready]"):
        raise RuntimeError(page.inner_text("#splash-status"))


def processor_time(page: Page) -> Callable[[], float]:
    """A clock of the milliseconds of processor time that the page's process has used."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")

    def read() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * next(float(it["value"]) for it in metrics if it["name"] == "ProcessTime")

    return read


def tap_until_result(
    evaluate: Callable[[str], Any], tap: Callable[[int, int], object], seed: int = 1
) -> int:
    """Finish a `pace=instant` game by random taps, in any browser. Returns how many it took."""
    rng = random.Random(seed)
    taps, last_tap = 0, time.monotonic()
    while taps < 5000 and time.monotonic() - last_tap < 60:
        screen, controls = evaluate(f"({LOOK})()")
        if screen == "result":
            return taps
        if screen != "table":
            raise RuntimeError(f"the game led to the {screen} screen")
        if controls:
            tap(*rng.choice(controls))
            taps, last_tap = taps + 1, time.monotonic()
    raise RuntimeError(f"the game is stuck after {taps} taps")


@contextmanager
def running(server: Server) -> Iterator[Server]:
    """Let a server answer in the background."""
    thread = threading.Thread(target=server.serve_forever, daemon=True)
    thread.start()
    try:
        yield server
    finally:
        server.shutdown()
        thread.join()


@contextmanager
def built_app(
    route: str = "", size: tuple[int, int] = TABLET, script: str = "", **options: Any
) -> Iterator[Page]:
    """dist/ in a browser of its own, ready at a route. `script` runs before the page's own."""
    with sync_playwright() as playwright, running(SiteServer(DIST, "127.0.0.1", 0)) as server:
        browser = playwright.chromium.launch(**launch_options())
        page = browser.new_page(**touch_screen(size), service_workers="block", **options)
        page.add_init_script(script)
        page.goto(f"http://127.0.0.1:{server.port}/{route}")
        wait_until_ready(page)
        yield page
