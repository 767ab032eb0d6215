"""The reference card, and how the game ended."""

from blof.games.entrika.cards import ACTIONS, COPIES, MUST_INTRIGUE
from blof.games.entrika.table.draft import EntrikaScene, slots
from blof.games.entrika.table.pieces import card, gold, picture, portrait
from blof.games.entrika.words import CHARACTER_NAMES, EFFECTS, action_name, character_name
from blof.ui.i18n import _
from blof.ui.markup import Markup, flags, h
from blof.ui.widgets import name_tag


def reference(scene: EntrikaScene) -> Markup:
    view = scene.view
    rows = (
        h(
            "tr",
            h("td", h("span.emblem", picture(verb))),
            h("th", h("b", action_name(verb)), _(EFFECTS[verb]), scope="row"),
            h("td", _character(action.claims) if action.claims else _("Anyone")),
            h("td", list(map(_character, action.blockers)) or _("Nobody")),
        )
        for verb, action in ACTIONS.items()
    )
    head = h("tr", h("th", _("Move"), colspan=2), h("th", _("Claim")), h("th", _("Blocked by")))
    face_up = (h("li", _character(c), h("b", COPIES - view.face_down(c))) for c in CHARACTER_NAMES)
    rule = _(
        "Any claim can be challenged, and whoever is wrong loses a supporter. "
        "With {gold} gold or more, Intrigue is your only move."
    )
    counted = _("Lost so far:") if view.duel else _("Lost so far, of three each:")
    return h(
        ".entrika.reference",
        h("table", h("thead", head), h("tbody", rows)),
        h("p", rule.format(gold=MUST_INTRIGUE)),
        h("p.note", counted),
        h("ul", face_up),
    )


def outcome(scene: EntrikaScene) -> Markup:
    """The seats from the winner down to the first one out."""
    view = scene.view
    fallen = [event.seat for event in view.events if event.kind == "out"]
    rows = (
        h(
            "li",
            h(".who", h("span.rank", rank), name_tag(scene.names[seat])),
            h(".hand", map(card, slots(scene, seat))),
            seat in view.winners and gold(view.gold[seat]),
            cls=f"seat-{seat} {flags(won=seat in view.winners)}",
        )
        for rank, seat in enumerate([*view.winners, *reversed(fallen)], 1)
    )
    return h("ol.standings", rows)


def _character(character: str) -> Markup:
    return h("span.character", portrait(character), character_name(character))
