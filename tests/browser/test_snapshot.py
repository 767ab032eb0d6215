"""A restart carries on from a snapshot of Python's memory, which the first start has left."""

import pytest
from playwright.sync_api import expect

from browser.hosts import run_python
from browser.touch import wait_for
from tools.browser import wait_until_ready

# Python chooses the seed of its hashes when it starts from the beginning, and only then.
LOOK = """
import gc, os, random, time
gc.unfreeze()
result = {
    "interpreter": hash("Blöf"),
    "chance": [random.random(), os.urandom(8).hex()],
    "generators": sum(isinstance(it, random.Random) for it in gc.get_objects()),
    "day": time.localtime(0).tm_mday,
}
"""
SPOIL = """async () => {
  const cache = await caches.open("blof-python");
  const whole = await cache.match("snapshot");
  const bytes = new Uint8Array(await whole.arrayBuffer()).fill(7, 0, 100);
  await cache.put("snapshot", new Response(bytes, whole));
}"""


def restart(page):
    wait_for(page, "localStorage['blof-snapshot']")
    page.reload()
    wait_until_ready(page)
    return run_python(page, LOOK)


def megabytes_of_buffers(devtools):
    devtools.send("HeapProfiler.collectGarbage")
    return devtools.send("Runtime.getHeapUsage")["backingStorageSize"] / 1e6


def test_a_restart_has_the_same_python_but_new_chances_and_the_devices_own_day_and_language(
    open_app,
):
    page = open_app(locale="tr-TR")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setTimezoneOverride", {"timezoneId": "Europe/Istanbul"})
    first, second = run_python(page, LOOK), restart(page)
    assert megabytes_of_buffers(devtools) < 15

    page.get_by_role("button", name="English").tap()
    devtools.send("Emulation.setTimezoneOverride", {"timezoneId": "America/Chicago"})
    third = restart(page)
    assert first["interpreter"] == second["interpreter"] == third["interpreter"]
    assert len({*first["chance"], *second["chance"], *third["chance"]}) == 6
    assert third["generators"] == 1  # the `random` module's own, which py/main.py seeds
    assert (second["day"], third["day"]) == (1, 31)
    expect(page.get_by_role("link", name="Settings")).to_be_visible()

    devtools.send("Emulation.setUserAgentOverride", {"userAgent": "The browser's next version"})
    assert restart(page)["interpreter"] != first["interpreter"]


def test_a_snapshot_that_fails_is_tried_once_and_then_replaced(open_app, problems):
    page = open_app()
    wait_for(page, "localStorage['blof-snapshot']")
    page.evaluate(SPOIL)
    page.reload()
    with pytest.raises(RuntimeError, match="could not start"):
        wait_until_ready(page)
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").tap()
    problems.clear()
    wait_until_ready(page)
    assert run_python(page, LOOK)["interpreter"] == restart(page)["interpreter"]
