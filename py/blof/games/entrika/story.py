"""Entrika in words: what happened, and what is being decided."""

from collections.abc import Sequence

from blof.core.events import NOBODY, Event
from blof.core.moves import Move
from blof.games.entrika.cards import ACTIONS, MUST_INTRIGUE
from blof.games.entrika.view import EntrikaView
from blof.games.entrika.words import ACTION_NAMES, CHARACTER_NAMES, action_name, character_name
from blof.ui.i18n import N_, _

CHAPTER = "turn"

_TOLD = {
    "turn": N_("Turn: {name}"),
    "pick": N_("{name} picks the {what}."),
    "draw": N_("{name} draws the {what}."),
    "return": N_("{name} returns: {what}."),
    "challenge": N_("{name} challenges: “{target}, show the {what}!”"),
    "prove": N_("{name} shows the {what}."),
    "concede": N_("{name} does not show the {what}."),
    "block": N_("{name} blocks as the {what}."),
    "blocked": N_("{what} is blocked."),
    "lose": N_("{name} loses the {what}."),
    "gain": N_("{name} takes {amount} gold."),
    "refund": N_("{name} gets {amount} gold back."),
    "out": N_("{name} is out."),
    "forfeit": N_("{amount} gold goes back to the treasury."),
    "end": N_("The game is over."),
}
_TOLD_WITHOUT_SECRET = {
    "pick": N_("{name} picks a card."),
    "draw": N_("{name} draws a card."),
    "return": N_("{name} returns two cards."),
}
_AT_STAKE = {
    "international": N_("Unless someone blocks, {name} takes 2 gold."),
    "holding": N_("Unless someone challenges, {name} takes 3 gold."),
    "pressure": N_("Unless it is stopped, {target} loses a supporter."),
    "manipulate": N_("Unless it is stopped, {target} pays up to 2 gold."),
    "network": N_("Unless someone challenges, {name} exchanges cards."),
}
_ASKED = {
    "pick": N_("Each picks a first card in secret."),
    "move": N_("{name} is choosing a move."),
    "answer": N_("{name} must show the {what}, or lose a supporter."),
    "penalty": N_("The challenge failed. {name} must give up a supporter."),
    "loss": N_("{name} must give up a supporter."),
    "return": N_("{name} is choosing which cards to keep."),
}


def tell(event: Event, names: Sequence[str]) -> str:
    name, target = names[event.seat], names[event.target]
    if event.kind == "move":
        claims, action = ACTIONS[event.what].claims, action_name(event.what)
        template = (
            _("{name} claims the {what}: {action}.") if claims else _("{name} plays {action}.")
        )
        told = template.format(name=name, what=claims and character_name(claims), action=action)
        return told if event.target == NOBODY else f"{told} {_aimed_at(target)}"
    template = _TOLD.get(event.kind, "")
    if not event.what:
        template = _TOLD_WITHOUT_SECRET.get(event.kind, template)
    if event.kind == "gain" and event.target != NOBODY:
        template = N_("{name} takes {amount} gold from {target}.")
    if not template:
        return ""
    what = ", ".join(_(CHARACTER_NAMES.get(w) or ACTION_NAMES[w]) for w in event.what.split())
    return _(template).format(name=name, target=target, what=what, amount=event.amount)


def latest_claim(view: EntrikaView, names: Sequence[str]) -> str:
    """The move or block that the table is reacting to."""
    return next(tell(e, names) for e in reversed(view.events) if e.kind in ("move", "block"))


def fallen_claim(view: EntrikaView) -> str:
    """What it means that this turn's latest claim was not proven."""
    if view.action is None:
        return ""
    template = _("The block fails, and {what} goes ahead.") if view.blocking else _("{what} fails.")
    return template.format(what=action_name(view.action.verb))


def status(view: EntrikaView, names: Sequence[str]) -> str:
    """Whose decision it is, and what hangs on it."""
    if view.step in ("challenge", "block") and view.action:
        verb, target = view.action.verb, names[view.action.target]
        if view.blocking:
            return _("Unless someone challenges, {what} is blocked.").format(what=action_name(verb))
        return _(_AT_STAKE[verb]).format(name=names[view.turn], target=target)
    if view.step not in _ASKED or not view.actors:
        return ""
    seat, template = view.actors[0], _ASKED[view.step]
    if view.step == "move" and view.gold[seat] >= MUST_INTRIGUE:
        template = N_("With 10 gold or more, {name} must play Intrigue.")
    return _(template).format(name=names[seat], what=view.claim and character_name(view.claim))


def describe(move: Move, names: Sequence[str]) -> str:
    """A move as advice."""
    if move.verb in ACTIONS:
        action = action_name(move.verb)
        return action if move.target == NOBODY else f"{action}. {_aimed_at(names[move.target])}"
    template = {
        "pass": _("No objection"),
        "challenge": _("Challenge"),
        "prove": _("Show the card"),
        "block": _("Block: {what}"),
        "lose": _("Give up: {what}"),
        "pick": _("Pick: {what}"),
        "return": _("Return: {what}"),
    }[move.verb]
    return template.format(what=", ".join(map(character_name, move.names)))


def _aimed_at(target: str) -> str:
    return _("Target: {name}.").format(name=target)
