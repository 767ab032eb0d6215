"""Groups of settings that show on more than one screen."""

from typing import TYPE_CHECKING

from blof.app.seating import about
from blof.ui.i18n import LANGUAGES, _, language
from blof.ui.markup import Markup, join
from blof.ui.scene import Way
from blof.ui.widgets import segments, switch

if TYPE_CHECKING:
    from blof.app.shell import App


def ways(chosen: str) -> Markup:
    choices = {"table": _("Flat on the table"), "pass": _("Passed round")}
    return segments(_("The device is"), "way", choices, chosen)


def preferences(app: "App", game: str, way: Way) -> Markup:
    """A game's own choices about its table, for one way of sitting."""
    return join(
        segments(
            _(preference.label),
            f"set {game}.{key}",
            {choice: _(label) for choice, label in preference.choices.items()},
            app.settings.choice(f"{game}.{key}", preference.choices),
        )
        for key, preference in about(game).preferences.items()
        if way in preference.ways
    )


def comforts(app: "App") -> Markup:
    """Language, pace, sound and vibration."""

    def toggle(key: str, label: str) -> Markup:
        on = app.settings.is_on(key)
        return switch(label, f"set {key} {'off' if on else 'on'}", on)

    paces = {"slow": _("Relaxed"), "normal": _("Normal"), "fast": _("Brisk")}
    return join(
        segments(_("Language"), "language", LANGUAGES, language()),
        segments(_("Pace"), "set pace", paces, app.settings.pace_name),
        toggle("sound", _("Sound")),
        toggle("haptics", _("Vibration")),
    )
