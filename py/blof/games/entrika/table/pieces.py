"""Cards, coins and the plate that shows a seat."""

from blof.games.entrika.slots import Slot
from blof.games.entrika.table.draft import EntrikaScene, slots
from blof.games.entrika.view import EntrikaView
from blof.games.entrika.words import character_name
from blof.match.players import Player
from blof.ui.i18n import _
from blof.ui.layout import Box, placed
from blof.ui.markup import Attribute, Child, Markup, flags, h
from blof.ui.regions import region
from blof.ui.widgets import art, icon, name_tag, unseen


def picture(name: str, selector: str = "") -> Markup:
    return art(f"entrika/{name}", selector)


def card(slot: Slot | None, **attributes: Attribute) -> Markup:
    if slot is None:
        return h("span.card.empty", **attributes)
    if not slot.card:
        label = _("Face-down card")
        return h("span.card", picture("back"), role="img", aria_label=label, **attributes)
    name = character_name(slot.card)
    return h(
        "span.card",
        picture(slot.card),
        h("b", name),
        cls=f"{slot.card} {flags(lost=slot.lost)}",
        role="img",
        aria_label=_("Lost: {what}").format(what=name) if slot.lost else name,
        **attributes,
    )


def portrait(character: str) -> Markup:
    return h("span.portrait", picture(character), cls=character)


def gold(amount: int, **attributes: Attribute) -> Markup:
    words = _("{amount} gold").format(amount=amount)
    figure = h("b", amount, aria_hidden=True)
    return h("span.gold", picture("coin"), figure, unseen(words), **attributes)


def plate(scene: EntrikaScene, seat: int, box: Box, extras: Child = None) -> Markup:
    """A seat's name, gold and cards, and its part in this turn."""
    view, shape = scene.view, box.width / box.height
    state = flags(
        tall=shape < 1.1,
        wide=shape > 2.3,
        on_turn=seat == view.turn and view.step not in ("pick", "deal"),
        out=seat not in view.living,
        aimed_at=view.action and view.action.target == seat,
    )
    means = view.gold[seat], slots(scene, seat, "peek")
    return _plate(seat, scene.players[seat], box, state, *means, _badge(view, seat), extras)


@region
def _plate(
    seat: int,
    player: Player,
    box: Box,
    state: str,
    purse: int,
    cards: tuple[Slot | None, ...],
    badge: str,
    extras: Child,
) -> Markup:
    # The ids change with what is shown, so that a card flips and a purse jumps when it changes.
    hand = (
        card(slot, id=f"card-{seat}-{at}-{slot and (bool(slot.card), slot.lost)}".replace(" ", ""))
        for at, slot in enumerate(cards)
    )
    return placed(
        ".plate",
        box,
        h(
            ".face",
            h(".who", None if player.is_person else icon("bot"), name_tag(player.name)),
            gold(purse, id=f"gold-{seat}-{purse}"),
            h(".hand", hand),
            extras,
        ),
        badge and h(".badge", picture(badge), id=f"badge-{seat}-{badge}"),
        cls=f"seat-{seat} {state}",
        id=f"plate-{seat}",
        role="group",
        aria_label=player.name,
    )


def _badge(view: EntrikaView, seat: int) -> str:
    if seat == view.challenger:
        return "challenge"
    if seat == view.claimant and view.blocking:
        return "block"
    return view.action.verb if view.action and seat == view.turn else ""
