"""The hint, at the table and in a replay."""

from collections.abc import Sequence

from blof.app.parts.advice import choice, manners, said, waiting
from blof.app.screen import App, Dialog
from blof.core.game import View
from blof.core.moves import Move
from blof.games.spec import GameSpec
from blof.match.lineup import Lineup
from blof.match.players import Player
from blof.review.hints import Advice, Suggestion
from blof.ui import intl
from blof.ui.i18n import _
from blof.ui.markup import Child, Markup, h


class Hint(Dialog):
    """The best few moves for a seat's view, with their chances, risks and reasons."""

    def __init__(
        self,
        app: App,
        spec: GameSpec,
        view: View,
        players: Sequence[Player],
        played: Move | None = None,
    ) -> None:
        """In a replay, `played` is what the seat went on to do."""
        super().__init__(app)
        self.spec, self.view, self.played = spec, view, played
        self.names = [player.name for player in players]
        self.advice = Advice(spec.analyst, view, manners(Lineup(tuple(players))), spec.table.advice)
        app.timers.set("hint", 0.05, self._advance)  # The dialog is seen before the work starts.

    def title(self) -> str:
        assert self.view.seat is not None
        name = self.names[self.view.seat]
        return _("Hint: {name}").format(name=name) if self.played else _("Hint")

    def body(self) -> Child:
        words, suggestions = self.spec.review_words, self.advice.suggestions
        situation = self.played and h("p", h("b", words.situation(self.view, self.names)))
        if not self.advice.done:
            return situation, h(".review-wait", waiting(self.advice, _("Weighing your moves…")))
        mixing = sum(it.share > 0 for it in suggestions) > 1 and _(
            "The hard bot varies its choice, so that nobody can read it."
        )
        played = self.played and _("In the game: {choice}").format(
            choice=words.describe(self.played, self.view, self.names)
        )
        note = _("The figures are your chance of winning, on what you can know.")
        return (
            situation,
            played and h("p", played),
            h(".remark.hints", map(self._row, suggestions)),
            h("p.note", note, " ", mixing),
        )

    def _advance(self) -> None:
        if self.app.dialog is self and not self.advice.done:
            self.advice.advance()
            self.app.timers.set("hint", 0, self._advance)

    def _row(self, suggestion: Suggestion) -> Markup:
        move, chance, risk, share, reasons = suggestion
        words, first = self.spec.review_words, suggestion is self.advice.suggestions[0]
        # Translators: how often the strongest bot makes this move. {share} is a percentage.
        label = _("Hard bot plays it: {share}").format(share=intl.percent(share))
        return choice(
            "better" if first else "level",
            label,
            self.spec.table.describe(move, self.names, self.view.step),
            chance,
            said(reasons, words, self.names),
            [
                h("p.risk", it, cls="real" if risk.hurt else None)
                for it in words.risks(risk, self.view)
            ],
        )
