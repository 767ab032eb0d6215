"""The ways into a game's lesson and rules, for other screens to show."""

from blof.ui.i18n import _
from blof.ui.markup import Markup, h
from blof.ui.widgets import button, icon, link


def lesson_link(game: str) -> Markup:
    return link(".button", f"learn/{game}", icon("hint"), _("Learn"))


def rules_link(game: str) -> Markup:
    return link(".button.quiet", f"rules/{game}", icon("book"), _("Rules"))


def rules_button() -> Markup:
    """For a dialog over a game. It sends `rules`."""
    return h(".actions", button(".button.quiet", "rules", icon("book"), _("Full rules")))
