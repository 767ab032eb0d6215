"""The ways into a game's lesson and rules, for other screens to show."""

from blof.ui.i18n import _
from blof.ui.markup import Markup
from blof.ui.widgets import icon, link


def lesson_link(game: str) -> Markup:
    return link(".button", f"learn/{game}", icon("hint"), _("Learn"))


def rules_link(game: str) -> Markup:
    return link(".button.quiet", f"rules/{game}", icon("book"), _("Rules"))
