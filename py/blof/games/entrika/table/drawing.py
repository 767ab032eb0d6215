"""Puts the pieces, the stage and the controls together into a screen."""

from blof.games.entrika.table import controls
from blof.games.entrika.table.looks import can_look, has_news, yet_to_look
from blof.games.entrika.table.moment import Moment
from blof.games.entrika.table.pieces import plate
from blof.games.entrika.table.plan import Plan, plan
from blof.games.entrika.table.slots import slots
from blof.games.entrika.table.stage import caption, motion, stage
from blof.games.entrika.view import EntrikaView
from blof.games.entrika.words import character_name
from blof.ui.curtain import behind_curtain, curtain
from blof.ui.i18n import _
from blof.ui.layout import placed
from blof.ui.markup import Child, Markup, flags, h, join
from blof.ui.scene import Scene
from blof.ui.widgets import button, icon, icon_button, play_button


def board(scene: Scene[EntrikaView]) -> Markup:
    laid = _plan(scene)
    plates = (plate(scene, seat, box) for seat, box in enumerate(laid.plates))
    return join(motion(scene, laid), stage(scene, laid), plates)


def screen(scene: Scene[EntrikaView], moment: Moment, called: int | None, tools: Markup) -> Markup:
    """The table in play. `called` has asked for the curtain, to peek behind it."""
    page = _private(scene, moment, called, tools) or _public(scene, moment, tools)
    # A peek is over quickly, so a screen reader says the cards at once.
    laid = [] if scene.way == "solo" else [s for seat in scene.shown for s in slots(scene, seat)]
    cards = ", ".join(character_name(slot.card) for slot in laid if slot and not slot.lost)
    return join(page, h("p.unseen", cards, role="status", id="own-cards"))


def call_to_look(scene: Scene[EntrikaView]) -> str:
    return _("Everyone, look at your cards.") if yet_to_look(scene) else ""


def _plan(scene: Scene[EntrikaView]) -> Plan:
    return plan(scene.size, scene.way, scene.view.seats, scene.people, scene.places)


def _private(
    scene: Scene[EntrikaView], moment: Moment, called: int | None, tools: Markup
) -> Markup | None:
    """The curtain or what is behind it, when someone needs the whole screen."""
    seat, purpose = called, _("Look at your cards.")
    choosing = moment.asked is not None and scene.view.step in ("pick", "return")
    if choosing and scene.way != "solo":
        picking = scene.view.step == "pick"
        seat = moment.asked
        purpose = _("Pick your first card.") if picking else _("Choose which cards to keep.")
    elif scene.way == "pass" and not scene.showing:
        seat = next(iter(yet_to_look(scene)), seat)
    if seat is None:
        return None
    if seat not in scene.shown:
        back = not choosing and seat == called and button(".button.quiet", "looked", _("Cancel"))
        return curtain(scene, seat, purpose, tools, back)
    inside = _decision(scene, moment, seat) if choosing else controls.look(scene, seat)
    return behind_curtain(scene, seat, tools, h(".controls.private", inside))


def _public(scene: Scene[EntrikaView], moment: Moment, tools: Markup) -> Markup:
    laid = _plan(scene)
    pads = []
    for seat, box in laid.controls.items():
        asking = _asking(scene, moment, seat)
        state = flags(pad=seat is not None, asking=asking)
        inside = asking or (controls.resting() if seat is None else _idle(scene, seat))
        owner = {} if seat is None else {"role": "group", "aria_label": scene.names[seat]}
        pads.append(placed(".controls", box, inside, cls=state, id=f"controls-{seat}", **owner))
    return join(
        motion(scene, laid),
        stage(scene, laid, call_to_look(scene)),
        (plate(scene, n, box, _own_tools(scene, n)) for n, box in enumerate(laid.plates)),
        pads,
        laid.tools and placed(".tools", laid.tools, tools, id="tools"),
    )


def _asking(scene: Scene[EntrikaView], moment: Moment, owner: int | None) -> Markup | None:
    """What a pad asks of its owner, or the dock (None) of anyone."""
    if window := moment.open_window:
        seats = [seat for seat in window.people if owner in (seat, None)]
        return controls.reactions(scene, window, seats) if seats else None
    if moment.asked is not None and owner in (moment.asked, None):
        return _decision(scene, moment, moment.asked)
    return None


def _decision(scene: Scene[EntrikaView], moment: Moment, seat: int) -> Markup:
    step = scene.view.step
    if step == "move" and moment.verb:
        return controls.targets(scene, seat, moment.verb)
    if step == "move":
        return controls.moves(scene, seat)
    if step in ("pick", "return"):
        return controls.keep(scene.shown[seat], moment.kept)
    return controls.turn_over(scene, seat, moment.slot)


def _idle(scene: Scene[EntrikaView], seat: int) -> Markup:
    """A pad with nothing to ask repeats the caption, the right way up for its owner."""
    told, status = caption(scene)
    if has_news(scene, seat) and not scene.showing:
        told, status = _("Look at your cards."), _("Cup your hand over them and tap the eye.")
    elif waiting := call_to_look(scene):
        told, status = waiting, ""
    return h("p.caption", h("strong", told), h("span", status), aria_hidden=True)


def _own_tools(scene: Scene[EntrikaView], seat: int) -> Child:
    if scene.way == "solo" or seat not in scene.people:
        return None
    label = _("Peek: {name}").format(name=scene.names[seat])
    state = flags(news=has_news(scene, seat))
    if scene.way == "pass":
        whole_plate = button(
            ".peek-plate", f"call {seat}", icon("eye"), aria_label=label, cls=state
        )
        return can_look(scene, seat) and whole_plate
    awaited = seat in yet_to_look(scene) and not scene.showing
    peek = (play_button if awaited else button)(
        ".tool",
        f"peek {seat}",
        icon("eye-off" if seat in scene.shown else "eye"),
        aria_label=label,
        cls=state,
        disabled=not can_look(scene, seat),
    )
    return h(".own-tools", peek, icon_button("card", f"reference {seat}", _("Reference card")))
