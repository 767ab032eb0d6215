"""From navigation to `data-ready` in a restarted browser, against an empty stock PyScript page."""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright

from blof.cli.serve import SiteServer
from tools.browser import launch_options, running, touch_screen, wait_until_ready
from tools.site import DIST, write
from tools.site.files import Files, read_tree
from tools.site.runtime import PYODIDE, PYSCRIPT

WARM_UPS = 2
RUNS = 9

_STOCK_PAGE = b"""<!doctype html>
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import js
js.document.documentElement.setAttribute("data-ready", "")
</script>"""

_STOPWATCH = """new MutationObserver(() => (window.readyAt ??= performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] })"""


def stock_site() -> Files:
    """PyScript and Pyodide as npm has them, which the browser may keep in its cache."""
    page = {"index.html": _STOCK_PAGE, "_headers": b"/*\n  Cache-Control: max-age=86400\n"}
    return page | read_tree(PYSCRIPT / "dist", "pyscript/") | read_tree(PYODIDE, "pyodide/")


def restart(playwright: Playwright, profile: Path, server: SiteServer, linger_ms: int = 0) -> float:
    """Start a browser on this profile, and return the milliseconds until the page is ready."""
    options = launch_options() | touch_screen()
    with playwright.chromium.launch_persistent_context(profile, **options) as context:
        context.add_init_script(_STOPWATCH)
        page = context.pages[0]
        page.wait_for_timeout(1000)  # the browser's own start is no part of the figure
        page.goto(f"http://127.0.0.1:{server.port}/")
        wait_until_ready(page)
        page.wait_for_timeout(linger_ms)
        return float(page.evaluate("readyAt"))


def main() -> None:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        write(stock_site(), folder / "site")
        with (
            running(SiteServer(DIST, "127.0.0.1", 0)) as ours,
            running(SiteServer(folder / "site", "127.0.0.1", 0)) as stock,
        ):
            pages = [(folder / "ours", ours), (folder / "stock", stock)]
            for profile, server in pages * WARM_UPS:
                restart(playwright, profile, server, linger_ms=3000)  # time to fill its caches
            runs = [[restart(playwright, *page) for page in pages] for _ in range(RUNS)]
    ratios = sorted(mine / theirs for mine, theirs in runs)
    mine, theirs = (statistics.median(times) for times in zip(*runs, strict=True))
    print(f"Blöf {mine:.0f} ms, stock {theirs:.0f} ms: medians of {RUNS} restarts each, in turn")
    print(
        f"Ratio {statistics.median(ratios):.2f} (target: at most 0.5); "
        f"single pairs from {ratios[0]:.2f} to {ratios[-1]:.2f}"
    )
