"""A tablet and two phones, through the broker that `blof serve` embeds."""

from contextlib import ExitStack

from blof.cli.serve import SiteServer
from browser.rooms import stored_records, tap_until_all_have_the_result
from tools.browser import PHONE, running, wait_until_ready
from tools.site import DIST


def test_a_tablet_and_two_phones_finish_both_games_through_reloads_and_a_restart(
    open_app, problems
):
    def reload(page):
        page.reload()
        wait_until_ready(page)

    def restart_the_broker():
        serving.close()
        serving.enter_context(running(SiteServer(DIST, "127.0.0.1", server.port)))

    with ExitStack() as serving:
        server = serving.enter_context(running(SiteServer(DIST, "127.0.0.1", 0)))
        site = f"http://kitchen.test:{server.port}/"
        tablet, contacts = open_app(url=site), []
        assert not tablet.evaluate("isSecureContext || 'roomLibraries' in window")
        tablet.on("websocket", lambda socket: contacts.append(socket.url))

        tablet.goto(f"{site}#/new/guns?seats=guest,easy,guest,easy&pace=instant")
        invitation = tablet.get_attribute("[data-invite]", "data-invite")
        assert tablet.get_attribute("html", "data-screen") == "lobby"
        tablet.wait_for_selector(".invite .qr")
        route = invitation.removeprefix(site)
        phones = [open_app(route, PHONE, locale, url=site) for locale in ("tr", "en")]
        pages = [tablet, *phones]
        mishaps = [lambda: reload(phones[0]), lambda: reload(tablet), restart_the_broker]
        tap_until_all_have_the_result(pages, mishaps)

        tablet.goto(f"{site}#/new/entrika?seats=guest,human,guest&pace=instant")
        for page in pages:
            page.wait_for_selector("[data-screen=table]")
        tap_until_all_have_the_result(pages)

        records = stored_records(tablet)
        assert len(records) == 2
        assert [stored_records(phone) for phone in phones] == [records] * 2
        assert [page.get_attribute("html", "lang") for page in pages] == ["en", "tr", "en"]
        assert set(contacts) == {f"ws://kitchen.test:{server.port}/relay"}
        for page in pages:
            page.close()
    # The browser itself logs each attempt to reach a broker that is down.
    problems[:] = [problem for problem in problems if "WebSocket connection" not in problem]
