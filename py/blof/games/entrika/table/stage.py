"""The middle of the table: the treasury, the deck, what is being claimed, and what flies."""

from math import atan2, degrees

from blof.core.events import NOBODY, Event
from blof.games.entrika import story
from blof.games.entrika.cards import ACTIONS
from blof.games.entrika.slots import Slot
from blof.games.entrika.table.draft import EntrikaScene
from blof.games.entrika.table.pieces import card, picture, portrait
from blof.games.entrika.table.plan import Plan
from blof.games.entrika.words import action_name, character_name
from blof.ui.i18n import _
from blof.ui.layout import placed, px
from blof.ui.markup import Child, Markup, h, join
from blof.ui.widgets import name_tag

PILES_APART = 0.39
"""How far the treasury and the deck are from the stage's centre, as a share of its width."""
MOST_COINS = 7

Point = tuple[float, float]


def caption(scene: EntrikaScene) -> tuple[str, str]:
    """The latest thing worth telling, and under it what is being decided."""
    view, names = scene.view, scene.names
    status = "" if scene.showing else story.status(view, names)
    if status and view.step == "move" and view.turn == scene.holder:
        status = _("It is your turn.")
    if view.step in ("pick", "deal"):
        return status or _("Dealing…"), ""
    latest = len(view.events) - 1 if scene.showing else None
    for index in reversed(range(len(view.events))):
        event = view.events[index]
        minor = event.kind in ("turn", "draw", "pick", "forfeit") and index != latest
        if not minor and (told := story.tell(event, names)):
            if event.kind == "lose" and view.events[index - 1].kind == "concede":
                told = _("Bluff called!") + " " + told
                status = status or story.fallen_claim(view)
            if scene.prompt.lot == index:
                told += " " + _("(Chosen by lot.)")
            return told, status
    return status, ""


def stage(scene: EntrikaScene, plan: Plan, lines: tuple[str, str], empty: bool = False) -> Markup:
    """It is `empty` while the game waits for something outside the rules."""
    view, box = scene.view, plan.stage
    told, status = lines
    words = h("strong", told), h("span", status)
    length = "long" if len(told) + len(status) > 95 else None
    return placed(
        ".stage",
        box,
        scene.pads and h("p.caption.far", words, aria_hidden=True, cls=length),
        h(
            ".pieces",
            _pile("treasury", view.treasury, _("Treasury")),
            h(".spot", None if empty else _spot(scene)),
            _pile("back", view.deck, _("Deck")),
        ),
        h("p.caption", words, cls=length),
        id="stage",
    )


def motion(scene: EntrikaScene, plan: Plan) -> Markup:
    """The arrow at whoever is under attack, and the coins or cards on their way."""
    view, event = scene.view, scene.event
    pointing = (view.challenger, view.claimant)
    if view.challenger == NOBODY and view.blocking:
        pointing = (view.claimant, view.turn)
    elif view.challenger == NOBODY:
        pointing = (view.turn, view.action.target if view.action else NOBODY)
    arrow = scene.pads and NOBODY not in pointing and _arrow(plan, *pointing)
    flight = event and h(".flight", _flying(event, plan), id=f"flight-{len(view.events)}")
    return join(h("svg.arrows", arrow, id="arrows", aria_hidden=True), flight)


def _pile(name: str, count: int, label: str) -> Markup:
    return h(".pile", picture(name), h("b", count), h("small", label), cls=name)


def _spot(scene: EntrikaScene) -> Child:
    view, event = scene.view, scene.event
    key = f"spot-{len(view.events)}"
    if event and event.kind in ("prove", "lose"):
        stamp = _("True!") if event.kind == "prove" else _("Lost")
        return h(".shown", card(Slot(event.what)), _stamp(stamp, event.kind), id=key)
    if view.step in ("pick", "deal") or view.winners:
        return None
    if view.action is None:
        mark = h("small", _("Turn")), name_tag(scene.names[view.turn])
        return h(".turn-mark", mark, cls=f"seat-{view.turn}", id=f"turn-{view.turn}")
    verb = view.action.verb
    emblem, label = ("block", _("Blocking")) if view.blocking else (verb, action_name(verb))
    verdict = event and {"concede": _("Caught!"), "blocked": _("Blocked")}.get(event.kind)
    if view.step == "answer" and not verdict:
        verdict = _("Prove it!")
    return h(
        ".claim",
        view.claim and h("figure", portrait(view.claim), h("b", character_name(view.claim))),
        h("figure", h("span.emblem", picture(emblem)), h("b", label)),
        verdict and _stamp(verdict, event.kind if event else "challenge"),
        id=f"claim-{view.turn}-{emblem}",
        aria_hidden=True,
    )


def _stamp(words: str, kind: str) -> Markup:
    return h("em.stamp", words, cls=kind, id=f"stamp-{kind}")


def _arrow(plan: Plan, seat: int, target: int) -> Markup:
    """It bows towards the middle, or between neighbours it would lie under their pads."""
    middle_x, middle_y = plan.stage[:2]
    (x, y), (to_x, to_y) = (plan.stage.nearest(*plan.plates[n][:2]) for n in (seat, target))
    bow_x, bow_y = (x + to_x + 2 * middle_x) / 4, (y + to_y + 2 * middle_y) / 4
    turn = degrees(atan2(to_y - bow_y, to_x - bow_x))
    shaft = f"M{x:.0f} {y:.0f}Q{bow_x:.0f} {bow_y:.0f} {to_x:.0f} {to_y:.0f}"
    tip = f"translate({to_x:.0f} {to_y:.0f}) rotate({turn:.0f})"
    return h(
        "g",
        h("path.shaft", d=shaft),
        h("path", d="M2 0-30-15-24 0-30 15z", transform=tip),
        id=f"arrow-{seat}-{target}",
    )


def _flying(event: Event, plan: Plan) -> list[Markup]:
    stage = plan.stage
    treasury = (stage.x - PILES_APART * stage.width, stage.y)
    deck = (stage.x + PILES_APART * stage.width, stage.y)
    seat, target = (plan.plates[n][:2] for n in (event.seat, event.target))
    coins = min(event.amount, MOST_COINS)
    flights: dict[str, tuple[str, int, Point, Point]] = {
        "draw": ("back", 1, deck, seat),
        "return": ("back", 2, seat, deck),
        "gain": ("coin", coins, treasury if event.target == NOBODY else target, seat),
        "refund": ("coin", coins, treasury, seat),
        "forfeit": ("coin", coins, seat, treasury),
    }
    if event.kind == "move" and ACTIONS[event.what].cost:
        flights["move"] = flights["forfeit"]
    if event.kind not in flights:
        return []
    thing, count, start, end = flights[event.kind]
    path = {"x": px(start[0]), "y": px(start[1]), "to-x": px(end[0]), "to-y": px(end[1])}
    return [
        h("i", picture(thing), cls=f"{thing} {event.kind}", css=path | {"n": n})
        for n in range(count)
    ]
