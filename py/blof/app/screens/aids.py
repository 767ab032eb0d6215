"""Dialogs that help with a decision: the reference card and the hint."""

from collections.abc import Sequence
from typing import Any

from blof.app.learn.links import rules_button
from blof.app.learn.rules import RulesDialog
from blof.app.screen import App, Dialog
from blof.core.game import View
from blof.games.spec import GameSpec
from blof.ui.i18n import _
from blof.ui.layout import Box, placed
from blof.ui.markup import Child, Markup, h
from blof.ui.scene import Scene
from blof.ui.table import Client
from blof.ui.widgets import icon_button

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


def reference_on_pad(spec: GameSpec, scene: Scene[Any, Any, Any], seat: int, pad: Box) -> Markup:
    """One person's card, which covers nothing but their own pad."""
    label = _("Reference card")
    tools = (
        icon_button("close", f"reference {seat}", _("Close")),
        icon_button("plus", f"enlarge {seat}", _("Larger")),
    )
    card = h("div", spec.table.reference(scene), tabindex=0)
    return placed(
        "section.own-card",
        pad,
        card,
        h(".tools", tools),
        id=f"own-card-{seat}",
        aria_label=f"{label}: {scene.names[seat]}",
    )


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
