"""The loot on the table, stacked by kind. For the picker, each stack is a button."""

from itertools import takewhile
from typing import NamedTuple

from blof.core.events import NOBODY
from blof.core.moves import move
from blof.games.guns import words
from blof.games.guns.cards import DESK, DOLLARS, ROUNDS, TYPE
from blof.games.guns.table.draft import SPLIT, GunsScene, Panel
from blof.games.guns.table.plan import Plan, cards
from blof.games.guns.view import GunsView
from blof.ui.i18n import _, pgettext
from blof.ui.layout import BOTTOM, Box, placed
from blof.ui.markup import Markup, flags, h
from blof.ui.regions import region
from blof.ui.widgets import art, button, play_button, unseen

HOLD_UP = 3
ROOM_FOR_A_WORD = 92
"""From this width on, a diamond's tag can spell out that the rest is a bonus."""


class _Offer(NamedTuple):
    """A stack as its picker sees it."""

    intent: str
    worth: str
    bonus: int = 0


def shelved(view: GunsView) -> bool:
    """Whether the loot has made way for the arrows."""
    return HOLD_UP <= view.stage < SPLIT


def slots(scene: GunsScene, plan: Plan) -> dict[str, Box]:
    """Where each kind lies. An emptied stack keeps its place, so nothing moves under a finger."""
    view = scene.view
    this_round = takewhile(lambda event: event.kind != "round", reversed(view.events))
    gone = (event.what for event in this_round if event.kind in ("take", "pocket", "junk"))
    present = {*view.table, *gone, DESK}
    kinds = [share for share in words.SHARES if share in present]
    room = plan.shelf if shelved(view) else plan.loot
    return dict(zip(kinds, cards(room, len(kinds), 5.8 * scene.size.em), strict=True))


def tray(scene: GunsScene, plan: Plan, panel: Panel) -> Markup:
    view, first = scene.view, panel.draft.first_card
    picker = view.picker if view.picker in panel.questions and view.step == "take" else NOBODY
    # It stays turned while a pick is acted out, rather than swing back between two people.
    turned = view.stage == SPLIT and view.picker in scene.sitting.seats
    facing = scene.facing(view.picker) if turned else BOTTOM
    named = view.pick.names if view.pick else (first,)
    stacks = []
    for order, (share, box) in enumerate(slots(scene, plan).items()):
        if count := view.heir == NOBODY if share == DESK else view.table.count(share):
            offer = None
            if picker != NOBODY:
                held = first if count > 1 or share != first else ""
                offer = _Offer(_intent(panel, picker, share), *_worth(view, picker, share, held))
            stacks.append(_stack(share, count, order, box.turned(facing), share in named, offer))
    return _tray(tuple(stacks))


@region
def _tray(stacks: tuple[Markup, ...]) -> Markup:
    return h(".tray", stacks, id="tray", role="group", aria_label=_("Loot"))


@region
def _stack(
    share: str, count: int, order: int, box: Box, named: bool, offer: _Offer | None
) -> Markup:
    """The picker's button lies over the picture, which so stays as it is from pick to pick."""
    label = words.shares(share, count)
    picture = art(f"guns/{share}"), count > 1 and h("b.count", f"×{count}")
    face = h(
        ".loot",
        picture,
        role="img",
        aria_label=label,
        cls=f"loot-{TYPE[share]}",
        css={"order": order},
    )
    states = flags(stacked=count > 1, named=named, offered=offer, barred=offer and not offer.intent)
    pick = offer and _pick(share, offer, box.width >= ROOM_FOR_A_WORD)
    return placed(".stack", box, face, pick, id=f"loot-{share}", cls=states)


def _pick(share: str, offer: _Offer, roomy: bool) -> Markup:
    bonus = words.tag_dollars(offer.bonus)
    doubtful = _("+{dollars} bonus").format(dollars=bonus) if roomy else f"+{bonus}?"
    tags = (
        unseen(words.share(share)),
        h("span.worth", offer.worth),
        offer.bonus > 0 and h("span.worth.bonus", doubtful),
        offer.bonus > 0 and unseen(_("The bonus can still be lost.")),
    )
    if offer.intent == "first":
        return button(".pick", "first", tags, aria_pressed=True)
    return play_button(".pick", offer.intent or "none", tags, disabled=not offer.intent)


def _intent(panel: Panel, seat: int, share: str) -> str:
    """What a tap on the stack does now, if anything."""
    moves = panel.questions[seat].moves
    if panel.draft.picking == "two" and not panel.draft.first_card:
        paired = any(len(pick.names) == 2 and share in pick.names for pick in moves)
        return f"first {share}" if paired else ""
    if panel.draft.picking == "two":
        pick = move("take", *sorted((panel.draft.first_card, share)))
    else:
        pick = move("junk" if panel.draft.picking else "take", share)
    if pick in moves:
        return f"move {seat} {pick}"
    return "first" if share == panel.draft.first_card else ""


def _worth(view: GunsView, seat: int, share: str, first_card: str) -> tuple[str, int]:
    """What the share would do for the picker, and apart from that any bonus that it brings."""
    if share == DESK:
        return pgettext("on a card", "Boss"), 0
    if share == "kit":
        wounds = view.wounds[seat]
        return _("Heals {count}").format(count=wounds) if wounds else _("No need"), 0
    if share == "clip":
        if view.round == ROUNDS or not (view.face_up[0] or view.face_down):
            return _("Empty"), 0
        return f"+{words.bullet('bang')}{'' if view.face_up[0] else '?'}", 0
    held = (first_card,) if first_card else ()
    gain = view.worth(seat, *held, share) - view.worth(seat, *held)
    own = DOLLARS[share] or gain
    return f"+{words.tag_dollars(own)}", gain - own
