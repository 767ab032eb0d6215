"""Taking a past game over at one of its moments."""

from blof.app.people.names import FORMER_BOTS, name_key
from blof.app.replay.recorded import RecordedGame
from blof.app.screen import App, Dialog
from blof.app.screens.choices import ways
from blof.app.screens.play import begin
from blof.app.seating import kinds, new_match
from blof.match.players import HUMAN
from blof.ui.faces import token
from blof.ui.i18n import _
from blof.ui.markup import Child, Markup, h
from blof.ui.widgets import button, icon, name_tag, select


class PlayOn(Dialog):
    def __init__(self, app: App, past: RecordedGame, moment: int, seat: int | None) -> None:
        """The person starts in `seat` if it is still in, or else in one that is to move."""
        super().__init__(app)
        self.past, self.moment, self.way = past, moment, "table"
        self.game = past.timeline.game_at(moment)
        self.living = sorted(past.table.living(self.game.view(None)))
        own = next(s for s in (seat, *self.game.actors(), *self.living) if s in self.living)
        levels = past.spec.levels
        bot = levels[len(levels) // 2]
        self.kinds = [bot if player.is_person else player.kind for player in past.players]
        self.kinds[own] = HUMAN
        if moment == past.timeline.end and past.record.names:
            # The same game goes on. A link has no kinds, but the app's own names are its bots'.
            bots = {*FORMER_BOTS, *FORMER_BOTS.values()}
            bots.update(name_key(rival.name) for rival in past.spec.cast.rivals)
            self.kinds = [bot if name_key(name) in bots else HUMAN for name in past.names]

    def title(self) -> str:
        return _("Play on from here")

    def body(self) -> Child:
        note = _("A new game starts from this position, and every draw from now on is fresh.")
        shared = self.kinds.count(HUMAN) > 1 and self.app.device.page.size.fits_pads
        return (
            h("p.note", h("b", self.past.moment_name(self.moment)), " · ", note),
            h("ol.takeover", map(self._seat, self.living)),
            shared and ways(self.way),
            h(".actions", button(".button.main", "start", icon("play"), _("Play on"))),
        )

    def _seat(self, seat: int) -> Markup:
        label = _("Who plays seat {number}").format(number=seat + 1)
        return h(
            "li",
            token(self.past.players[seat], seat),
            name_tag(self.past.names[seat]),
            select(label, f"kind {seat}", kinds(self.game.name, guests=False), self.kinds[seat]),
            cls=self.past.tints[seat],
        )

    def on_kind(self, seat: str, kind: str) -> None:
        self.kinds[int(seat)] = kind

    def on_way(self, way: str) -> None:
        self.way = way

    def on_start(self) -> None:
        players = [
            player._replace(kind=kind)
            for player, kind in zip(self.past.players, self.kinds, strict=True)
        ]
        # From a record's last move, this is the same game going on, as on another device.
        what_if = self.moment < self.past.timeline.end
        match = new_match(self.app, self.game, players, way=self.way, what_if=what_if)
        self.app.show(begin(self.app, match, replace=False))


def try_again(app: App, past: RecordedGame, moment: int, seat: int, back: str) -> None:
    """Put one decision to a person again. Bots keep their level, and the hard bot plays people."""
    strongest = past.spec.levels[-1]
    players = [p._replace(kind=strongest) if p.is_person else p for p in past.players]
    players[seat] = past.players[seat]._replace(kind=HUMAN)
    game = past.timeline.game_at(moment)
    match = new_match(app, game, players, what_if=True, retried_from=back)
    app.show(begin(app, match, replace=False))
    app.notify(_("Your move again. This game counts in no totals."))
