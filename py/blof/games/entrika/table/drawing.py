"""Puts the pieces, the stage and the controls together into a screen."""

from blof.games.entrika.referee.referee import KEEPING
from blof.games.entrika.table import controls
from blof.games.entrika.table.draft import Draft, EntrikaScene, asked, chosen_slot, slots
from blof.games.entrika.table.pieces import plate
from blof.games.entrika.table.plan import Plan, plan
from blof.games.entrika.table.stage import caption, motion, stage
from blof.games.entrika.words import character_name
from blof.ui.curtain import behind_curtain, curtain
from blof.ui.i18n import _
from blof.ui.layout import placed
from blof.ui.markup import Child, Markup, flags, h, join
from blof.ui.regions import region
from blof.ui.widgets import button, icon, icon_button, play_button


def board(scene: EntrikaScene) -> Markup:
    laid = _plan(scene)
    plates = (plate(scene, seat, box) for seat, box in enumerate(laid.plates))
    return join(motion(scene, laid), stage(scene, laid, caption(scene)), plates)


def screen(scene: EntrikaScene, draft: Draft, tools: Markup) -> Markup:
    private = _private(scene, draft, tools)
    # A peek is over quickly, so a screen reader says the cards at once.
    looking = [] if scene.sitting.privacy == "open" else list(scene.looks)
    laid = [it for seat in looking for it in slots(scene, seat, "curtain" if private else "peek")]
    cards = ", ".join(character_name(it.card) for it in laid if it and it.card and not it.lost)
    page = private or _public(scene, draft, tools)
    return join(page, h("p.unseen", cards, role="status", id="own-cards"))


def call_to_look(scene: EntrikaScene) -> str:
    return (
        _("Everyone, look at your cards.") if scene.prompt.yet_to_look and not scene.showing else ""
    )


def reminder(scene: EntrikaScene) -> str:
    """With no pad to say so, the stage says whose cards have changed."""
    names = ", ".join(scene.names[seat] for seat in scene.prompt.news)
    due = names and scene.passed and not (scene.showing or scene.prompt.yet_to_look)
    return _("{names}: tap your cards to see what is new.").format(names=names) if due else ""


def _plan(scene: EntrikaScene) -> Plan:
    return plan(scene.size, scene.sitting, scene.holder, scene.view.seats, scene.places)


def _private(scene: EntrikaScene, draft: Draft, tools: Markup) -> Markup | None:
    """The curtain or what is behind it, when someone needs the whole screen."""
    seat, purpose, chooser = draft.called, _("Look at your cards."), asked(scene)
    choosing = chooser is not None and scene.view.step in KEEPING
    if choosing and scene.sitting.privacy != "open":
        picking = scene.view.step == "pick"
        purpose = _("Pick your first card.") if picking else _("Choose which cards to keep.")
        seat = chooser
    elif scene.passed and not scene.showing:
        seat = next(iter(scene.prompt.yet_to_look), seat)
    if seat is None:
        return None
    if not scene.own(seat, "curtain"):
        free = not choosing and seat == draft.called
        return curtain(
            scene, seat, purpose, tools, free and button(".button.quiet", "looked", _("Cancel"))
        )
    inside = _decision(scene, draft, seat) if choosing else controls.look(scene, seat)
    return behind_curtain(scene, seat, tools, h(".controls.private", inside))


def _public(scene: EntrikaScene, draft: Draft, tools: Markup) -> Markup:
    laid, waiting = _plan(scene), call_to_look(scene)
    told, status = (waiting, "") if waiting else caption(scene)
    pads = []
    for seat, box in laid.controls.items():
        asking = _asking(scene, draft, seat)
        state = flags(pad=seat is not None, asking=asking)
        if seat is None:
            inside = asking or controls.resting()
        else:
            inside = asking or _idle(told, status, scene.may(seat, "look"))
        owner = {} if seat is None else {"role": "group", "aria_label": scene.names[seat]}
        pads.append(placed(".controls", box, inside, cls=state, id=f"controls-{seat}", **owner))
    return join(
        motion(scene, laid),
        stage(scene, laid, (told, reminder(scene) or status), empty=bool(waiting)),
        (plate(scene, n, box, _own_tools(scene, n)) for n, box in enumerate(laid.plates)),
        pads,
        laid.tools and placed(".tools", laid.tools, tools, id="tools"),
    )


def _asking(scene: EntrikaScene, draft: Draft, owner: int | None) -> Markup | None:
    """What a pad asks of its owner, or the dock (None) of anyone here."""
    if (reaction := scene.prompt.reaction) and not scene.showing:
        here = (seat for seat in reaction.speakers if seat in scene.sitting.seats)
        seats = [
            seat for seat in here if owner in (seat, None) and reaction.said.get(seat) != "pass"
        ]
        return controls.reactions(scene, reaction, seats) if seats else None
    seat = asked(scene)
    return _decision(scene, draft, seat) if seat is not None and owner in (seat, None) else None


def _decision(scene: EntrikaScene, draft: Draft, seat: int) -> Markup:
    step = scene.view.step
    if step == "move" and draft.verb:
        return controls.targets(scene, seat, draft.verb)
    if step == "move":
        return controls.moves(scene, seat)
    if step in KEEPING and (own := scene.own(seat, "curtain")):
        return controls.keep(own, draft.kept)
    return controls.turn_over(scene, seat, chosen_slot(scene, draft, seat))


@region
def _idle(told: str, status: str, has_news: bool) -> Markup:
    """A pad with nothing to ask repeats the caption, the right way up for its owner."""
    if has_news:
        told, status = _("Look at your cards."), _("Cup your hand over them and tap the eye.")
    return h("p.caption", h("strong", told), h("span", status), aria_hidden=True)


def _own_tools(scene: EntrikaScene, seat: int) -> Child:
    if scene.sitting.privacy == "open" or seat not in scene.sitting.seats:
        return None
    label = _("Peek: {name}").format(name=scene.names[seat])
    state = flags(news=scene.may(seat, "look"))
    can_look = scene.view.held[seat] > 0 and scene.view.step != "deal"
    if scene.passed:
        return can_look and button(
            ".peek-plate", f"call {seat}", icon("eye"), aria_label=label, cls=state
        )
    awaited = seat in scene.prompt.yet_to_look and not scene.showing
    peek = (play_button if awaited else button)(
        ".tool",
        f"peek {seat}",
        icon("eye-off" if scene.own(seat, "peek") else "eye"),
        aria_label=label,
        cls=state,
        disabled=not can_look,
    )
    return h(".own-tools", peek, icon_button("card", f"reference {seat}", _("Reference card")))
