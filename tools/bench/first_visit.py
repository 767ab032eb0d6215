"""How soon a first visit shows the home screen, against the time to `data-ready`."""

from playwright.sync_api import Browser, sync_playwright

from blof.cli.serve import SiteServer
from tools.bench.restart import STOPWATCH, Start, print_home, timed
from tools.browser import launch_options, running, touch_screen
from tools.site import DIST

# Each with its number of visits, its delay in milliseconds and its bytes a second.
NETWORKS = {"Loopback": (7, 0, -1), "20 Mbit/s, 40 ms away": (3, 40, 2_500_000)}


def visit(browser: Browser, server: SiteServer, delay: int, speed: int) -> Start:
    """Open the site with nothing cached."""
    with browser.new_context(**touch_screen()) as context:
        context.add_init_script(STOPWATCH)
        page = context.new_page()
        if delay:
            devtools = context.new_cdp_session(page)
            devtools.send("Network.enable")
            slow = {"latency": delay, "downloadThroughput": speed, "uploadThroughput": speed}
            devtools.send("Network.emulateNetworkConditions", {"offline": False, **slow})
        return timed(page, server)


def main() -> None:
    with sync_playwright() as playwright, running(SiteServer(DIST, "127.0.0.1", 0)) as server:
        browser = playwright.chromium.launch(**launch_options())
        for name, (visits, delay, speed) in NETWORKS.items():
            print(f"{name}, medians of {visits} visits")
            print_home([visit(browser, server, delay, speed) for _ in range(visits)])
