"""`#/learn/GAME`: a scripted game on the real table, with a coach. It is never saved."""

from collections.abc import Callable
from functools import partial

from blof.app.learn import coach
from blof.app.learn.graduation import Graduation
from blof.app.learn.script import Progress, ScriptedMatch, scripted_moves
from blof.app.routes import Route
from blof.app.screen import App, Screen
from blof.app.screens.play import Play
from blof.app.seating import named
from blof.games import find
from blof.match.players import Player
from blof.ui.i18n import _
from blof.ui.layout import Size, px
from blof.ui.lesson import Cue, Lesson
from blof.ui.markup import Markup, h, join
from blof.ui.widgets import button, icon, icon_button, link

OWN_VERBS = ("log", "reference", "leave")
"""The intents that work at any time."""


def screen(app: App, route: Route) -> Screen:
    box = find(route.rest.lower())
    lesson: Lesson = box.lesson
    players = [Player("", "easy")] * lesson.seats
    players[lesson.learner] = Player(_("Rookie"))
    game = box.rules(lesson.seats, lesson.first)
    match = ScriptedMatch(
        "lesson", game, named(players, box.name), seed=0, script=scripted_moves(lesson)
    )
    return Guided(app, match, lesson)


class Guided(Play):
    """Only the tap that the script expects reaches the table, so nothing can derail it."""

    def __init__(self, app: App, match: ScriptedMatch, lesson: Lesson) -> None:
        super().__init__(app, match)
        self.lesson = lesson
        self.progress = Progress(lesson)
        self._slips = 0

    @property
    def size(self) -> Size:
        screen = self.app.device.page.size
        return Size(screen.width, screen.height - coach.strip_height(screen))

    def title(self) -> str:
        return _("{game}: guided game").format(game=self.about.title)

    def render(self) -> Markup:
        progress, due = self.progress, self._due()
        # Between cues the last one stays, since it tells of what is being acted out.
        cue = due or progress.cues[max(0, progress.done - 1)]
        wanted = progress.wanted if due else ""
        words = _(cue.words).format(*self.match.names)
        share = progress.done / len(progress.cues)
        return h(
            ".lesson",
            coach.point_at(super().render(), wanted, due.spot if due else ""),
            coach.strip(self.lesson.coach, words, wanted, self._slips, share),
            css={"strip": px(coach.strip_height(self.app.device.page.size))},
        )

    def tools(self) -> Markup:
        return join(
            link(".tool", "", icon("home"), aria_label=_("Home")),
            icon_button("log", "log", _("Log")),
            icon_button("card", "reference", _("Reference card")),
            button(".button.quiet.skip", "leave", _("Skip")),
        )

    def handler(self, verb: str) -> Callable[..., None] | None:
        if verb in OWN_VERBS:
            return super().handler(verb)
        return partial(self._tapped, verb) if verb == "next" or self.table.handler(verb) else None

    def key(self, key: str) -> bool:
        """A table's own keys would play moves behind the coach's back."""
        return False

    def idle(self) -> None:
        due = self._due()
        if self.progress.finished:
            self.on_leave()
        elif due is None or due.taps:
            self.table.advance()

    def preference(self, key: str) -> str:
        return next(iter(self.about.preferences[key].choices))

    def save(self) -> None:
        """A lesson is not kept."""

    def stored_elsewhere(self) -> None:
        """No other tab can have played it."""

    def blurred(self) -> None:
        """It stops at the next cue anyway, and holds no secret."""

    def on_leave(self) -> None:
        self.app.show(
            Graduation(self.app, self.match.game.name, self.lesson, self.progress.finished)
        )

    def _due(self) -> Cue | None:
        return None if self.showing else self.progress.due(len(self.match.game.record().moves))

    def _tapped(self, verb: str, *words: str) -> None:
        due = self._due()
        if due is None:
            return
        if " ".join((verb, *words)) != self.progress.wanted:
            self._slips += 1
            return
        self._slips = 0
        self.progress.step()
        if not due.taps:
            self.idle()
        elif act := self.table.handler(verb):
            act(*words)
