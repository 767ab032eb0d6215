"""Dialogs that help with a decision: the reference card, the log and the hint."""

from collections.abc import Sequence
from itertools import groupby

from blof.app.learn.links import rules_button
from blof.app.learn.rules import RulesDialog
from blof.app.screen import App, Dialog
from blof.core.events import NOBODY
from blof.core.game import View
from blof.games.spec import GameSpec
from blof.ui.i18n import _
from blof.ui.markup import Child, Markup, h
from blof.ui.table import Client

RAREST_HINT = 0.005


class Reference(Dialog):
    def __init__(self, app: App, spec: GameSpec, client: Client, seat: int | None) -> None:
        super().__init__(app)
        self.spec, self.client = spec, client
        if seat is not None:
            self.facing = client.scene({}).facing(seat)

    def title(self) -> str:
        return _("Reference card")

    def body(self) -> Child:
        return self.spec.table.reference(self.client.scene({})), rules_button()

    def on_rules(self) -> None:
        self.app.ask(RulesDialog(self.app, self.spec.name, self.facing))


class Log(Dialog):
    """The game so far, with the latest turn or round first."""

    def __init__(self, app: App, spec: GameSpec, client: Client) -> None:
        super().__init__(app)
        self.story, self.client = spec.story, client

    def title(self) -> str:
        return _("Log")

    def body(self) -> Child:
        scene = self.client.scene({})
        own = scene.holder is not None and scene.own(scene.holder)
        events, names = (own or scene.view).events, scene.names
        chapters: list[list[Markup]] = [[]]
        for (kind, seat), run in groupby(events, lambda event: (event.kind, event.seat)):
            lines = [line for event in run if (line := self.story.tell(event, names))]
            if kind == self.story.CHAPTER:
                chapters += ([h("h3", line, cls=f"seat-{seat}")] for line in lines)
            else:
                chapters[-1] += (h("p", line) for line in _listed(lines, seat))
        told = [h("li", lines) for lines in reversed(chapters) if lines]
        return h("ol.log", told, reversed=True) if told else h("p", _("Nothing has happened yet."))


def _listed(lines: list[str], seat: int) -> list[str]:
    """What befell nobody, told as "Lead: one." and "Lead: two.", becomes "Lead: one, two."."""
    parts = [line.removesuffix(".").partition(": ") for line in lines]
    if seat != NOBODY or len({lead for lead, _colon, _item in parts}) != 1 or not parts[0][1]:
        return lines
    return [f"{parts[0][0]}: {', '.join(item for _lead, _colon, item in parts)}."]


class Hint(Dialog):
    """What the strongest bot would do with this seat's view."""

    def __init__(self, app: App, spec: GameSpec, view: View, names: Sequence[str]) -> None:
        super().__init__(app)
        self.spec, self.names = spec, names
        weights = spec.table.advice(view, spec.new_bot("hard", 0).weigh)
        total = sum(weights.values())
        shares = ((weight / total, move) for move, weight in weights.items())
        self.shares = sorted((pair for pair in shares if pair[0] >= RAREST_HINT), reverse=True)

    def title(self) -> str:
        return _("Hint")

    def body(self) -> Child:
        rows = (
            h(
                "li",
                h("span", self.spec.table.describe(move, self.names)),
                h("b", _("{percent}%").format(percent=round(100 * share))),
                css={"share": f"{share:.0%}"},
            )
            for share, move in self.shares
        )
        lead = _("Knowing only what you know, the hard bot would choose like this:")
        mixing = len(self.shares) > 1 and _("It varies its choice, so that nobody can read it.")
        return h("p", lead), h("ul.shares", rows), mixing and h("p.note", mixing)
