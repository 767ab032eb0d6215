"""What lies round the table in a replay."""

from bisect import bisect_right
from typing import TYPE_CHECKING

from blof.app.replay.recorded import RecordedGame
from blof.app.screen import language_button
from blof.core.truth import Verdict
from blof.ui.i18n import _
from blof.ui.layout import Size
from blof.ui.markup import Markup, h
from blof.ui.widgets import button, icon, icon_button, link, select

if TYPE_CHECKING:
    from blof.app.replay.viewer import Viewer

EVERYONE, ONLOOKER = "everyone", "onlooker"
ROOM_FOR_LABELS = 1000
STAMP_HEIGHT = 26


def stage(page: Size, past: RecordedGame) -> tuple[str, Size]:
    """The shape that replay.css gives the controls, and the room that they leave the table."""
    if page.width > page.height and page.height < 520:
        return "rail", Size(page.width - 152, page.height)
    if page.width < 760:
        stamped = any(verdict.at_the_time for verdict in past.words.VERDICTS.values())
        return "narrow", Size(page.width, page.height - 154 - STAMP_HEIGHT * stamped)
    return "wide", Size(page.width, page.height - 116)


def viewpoints(past: RecordedGame) -> dict[str, str]:
    seats = {str(seat): _("As {name}").format(name=name) for seat, name in enumerate(past.names)}
    return {EVERYONE: _("All face up"), ONLOOKER: _("As an onlooker"), **seats}


def head(viewer: "Viewer", shape: str) -> Markup:
    label, over = _("Play on from here"), not viewer.playback.game.actors()
    if shape == "wide" and viewer.app.device.page.size.width >= ROOM_FOR_LABELS:
        play_on = button(".button.quiet", "play_on", icon("flag"), label, disabled=over)
    else:
        play_on = icon_button("flag", "play_on", label, disabled=over)
    return h(
        "header.replay-head",
        link(".tool", "", icon("home"), aria_label=_("Home")),
        h("h1" if shape == "wide" else "h1.unseen", viewer.title()),
        select(_("Whose eyes"), "eyes", viewpoints(viewer.past), viewer.eyes),
        button(".button.main.to-truth", "truth", icon("eye"), _("The truth")),
        play_on,
        icon_button("share", "share", _("Share")),
        shape == "wide" and language_button(),
    )


def stamp(verdict: Verdict) -> Markup:
    return h("b.truth-stamp", icon(verdict.icon), _(verdict.label), cls=f"tone-{verdict.tone}")


def deck(viewer: "Viewer") -> Markup:
    playback, timeline = viewer.playback, viewer.past.timeline
    mark = max(0, bisect_right(timeline.marks, playback.moment) - 1)
    place, last = viewer.past.moment_name(playback.moment), len(timeline.marks) - 1
    scrubber = h(
        "input.scrubber",
        type="range",
        min=0,
        max=last,
        value=mark,
        data_field="scrub",
        aria_label=_("Place in the game"),
        aria_valuetext=place,
        css={"done": f"{mark / max(1, last):.3f}"},
    )
    speed = f"{'½' if viewer.speed < 1 else viewer.speed}×"
    toggle = ("pause", "toggle", _("Pause")) if playback.playing else ("play", "toggle", _("Watch"))
    # These stay enabled at either end: a disabled button would drop the keyboard's focus.
    at_start = playback.moment <= timeline.marks[0]
    transport = h(
        ".transport",
        icon_button(
            "first",
            "previous",
            _("Skip back"),
            cls="skip",
            aria_disabled=at_start,
            data_repeats=True,
        ),
        icon_button(
            "step-back",
            "back",
            _("Step back"),
            aria_disabled=not playback.moment,
            data_repeats=True,
        ),
        icon_button(*toggle, cls="toggle"),
        icon_button(
            "step-forward",
            "forward",
            _("Step forward"),
            aria_disabled=playback.at_end,
            data_repeats=True,
        ),
        icon_button(
            "last",
            "next",
            _("Skip forward"),
            cls="skip",
            aria_disabled=playback.at_end,
            data_repeats=True,
        ),
    )
    return h(
        ".replay-deck",
        transport,
        h("b.place", place, aria_hidden=True),
        scrubber,
        button(".tool.speed", "speed", speed, aria_label=_("Speed: {speed}").format(speed=speed)),
        role="group",
        aria_label=_("Playback"),
    )
