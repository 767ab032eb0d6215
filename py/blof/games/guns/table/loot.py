"""The loot on the table, stacked by kind. For the picker, each stack is a button."""

from itertools import takewhile

from blof.core.events import NOBODY
from blof.core.moves import move
from blof.games.guns import words
from blof.games.guns.cards import DESK, ROUNDS, TYPE
from blof.games.guns.table.draft import GunsScene, Panel
from blof.games.guns.table.plan import Plan, cards
from blof.games.guns.view import GunsView
from blof.ui.i18n import _, pgettext
from blof.ui.layout import BOTTOM, Box, placed
from blof.ui.markup import Markup, flags, h
from blof.ui.regions import region
from blof.ui.widgets import art, play_button, unseen


def slots(scene: GunsScene, plan: Plan) -> dict[str, Box]:
    """Where each kind lies. An emptied stack keeps its place, so nothing moves under a finger."""
    view = scene.view
    this_round = takewhile(lambda event: event.kind != "round", reversed(view.events))
    gone = (event.what for event in this_round if event.kind in ("take", "pocket", "junk"))
    present = {*view.table, *gone, DESK}
    kinds = [share for share in words.SHARES if share in present]
    return dict(zip(kinds, cards(plan.loot, len(kinds), 5.8 * scene.size.em), strict=True))


def tray(scene: GunsScene, plan: Plan, panel: Panel) -> Markup:
    view = scene.view
    picker = view.picker if view.picker in panel.questions and view.step == "take" else NOBODY
    facing = BOTTOM if picker == NOBODY else scene.facing(picker)
    named = view.pick.names if view.pick else (panel.draft.first_card,)
    stacks = []
    for share, box in slots(scene, plan).items():
        count = view.heir == NOBODY if share == DESK else view.table.count(share)
        if count:
            offer = None
            if picker != NOBODY:
                offer = (
                    _intent(panel, picker, share),
                    _worth(view, picker, share, panel.draft.first_card),
                )
            stacks.append(_stack(share, count, box, facing, share in named, offer))
    return h(".tray", stacks, id="tray", role="group", aria_label=_("Loot"))


@region
def _stack(
    share: str, count: int, box: Box, facing: int, named: bool, offer: tuple[str, str] | None
) -> Markup:
    """`offer` is what the picker's tap would do, and what the share is worth to it."""
    face, states = _face(share, count, offer), flags(stacked=count > 1, named=named)
    return placed(".stack", box.turned(facing), face, id=f"loot-{share}", cls=states)


def _face(share: str, count: int, offer: tuple[str, str] | None) -> Markup:
    picture = art(f"guns/{share}"), count > 1 and h("b.count", f"×{count}")
    label = f"{words.share(share)} ×{count}" if count > 1 else words.share(share)
    kind = f"loot-{TYPE[share]}"
    if offer is None:
        return h(".loot", picture, cls=kind, role="img", aria_label=label)
    intent, worth = offer
    return play_button(
        ".loot",
        intent or "none",
        unseen(words.share(share)),
        picture,
        h("span.worth", worth),
        cls=kind,
        disabled=not intent,
    )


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
    return f"move {seat} {pick}" if pick in moves else ""


def _worth(view: GunsView, seat: int, share: str, first_card: str) -> str:
    """What the share would do for the picker, from what everyone can see."""
    if share == DESK:
        return pgettext("on a card", "Godfather")
    if share == "kit":
        wounds = view.wounds[seat]
        return _("Heals {count}").format(count=wounds) if wounds else _("No need")
    if share == "clip":
        if view.round == ROUNDS or not (view.face_up[0] or view.face_down):
            return _("Empty")
        return f"+{words.bullet('bang')}{'' if view.face_up[0] else '?'}"
    held = (first_card,) if first_card else ()
    return "+" + words.brief_dollars(view.worth(seat, *held, share) - view.worth(seat, *held))
