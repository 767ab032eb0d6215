"""What the table asks, in words."""

from collections.abc import Sequence

from blof.core.events import NOBODY
from blof.core.moves import Move
from blof.games.guns import words
from blof.games.guns.referee.state import SEALED
from blof.games.guns.table.draft import GunsScene, Panel, marking
from blof.ui import intl
from blof.ui.i18n import N_, _, ngettext
from blof.ui.names import fitted

MOST_NAMES = 3
# Translators: The Godfather's count, in large type.
NUMBERS = (N_("One…"), N_("Two…"), N_("Three!"))
PROMPTS = {
    "keep": N_("Tap the power to keep."),
    "hustle": N_("Tap someone to draw a bullet from."),
    "give": N_("Give one of your own bullets back."),
    "load": N_("Load your gun."),
    "aim": N_("Tap someone to aim at."),
    "kid": N_("You aim last. Tap your target."),
    "reload": N_("Load again: the same bullet, or the other."),
    "order": N_("Tap someone who must aim elsewhere."),
    "obey": N_("Godfather's orders: tap another target."),
    "rob": N_("Show a Bang to rob your target?"),
    "discard": N_("Your target ducked. Discard which bullet?"),
    "take": N_("Tap your share of the loot."),
}
DECIDING = {
    "keep": N_("Everyone keeps one of two powers."),
    "hustle": N_("{name} is choosing whom to swap a bullet with."),
    "give": N_("{name} is choosing a bullet to give back."),
    "kid": N_("{name} is aiming."),
    "obey": N_("{name} is aiming."),
    "reload": N_("{name} may change bullets."),
    "order": N_("{name} may order a gun to aim elsewhere."),
    "rob": N_("{name} may rob the target."),
    "discard": N_("{name} is choosing a bullet to discard."),
    "take": N_("{name} is picking a share."),
    "load": N_("Everyone loads a bullet."),
    "aim": N_("Everyone picks a target."),
    "courage": N_("Who ducks, and who stands?"),
}
VERBS = {
    "keep": N_("Keep the {power}"),
    "load": N_("Load: {bullet}"),
    "give": N_("Give: {bullet}"),
    "discard": N_("Discard: {bullet}"),
    "hustle": N_("Swap with {name}"),
    "aim": N_("Aim at {name}"),
    "order": N_("Order {name} to aim elsewhere"),
    "take": N_("Take: {loot}"),
    # Translators: The Junk Dealer throws this card away, and gets an unseen one.
    "junk": N_("Scrap: {loot}"),
    # Translators: The Dictator forbids this type of loot for one pick.
    "ban": N_("Ban: {loot}"),
    # Translators: Do not aim on the count.
    "late": N_("Be late"),
    # Translators: A verb, on a button: lie low. About 9 letters.
    "duck": N_("Duck"),
    # Translators: A verb, on a button: stay up, and risk the shot. About 9 letters.
    "stand": N_("Stand"),
    # Translators: A verb, on a button: steal a card from your target.
    "rob": N_("Rob"),
    # Translators: A button: do not use your power.
    "pass": N_("Let it be"),
    "lower": N_("Lower the gun"),
    # Translators: A button for a player of any gender. The present tense will do.
    "mark": N_("I ducked"),
    "unmark": N_("I stood"),
}
PASSES = {
    # Translators: A button: the Godfather turns no gun away.
    "order": N_("No order"),
    # Translators: A button: the Dictator lets this pick go through.
    "ban": N_("Allow"),
}


def describe(move: Move, names: Sequence[str], step: str = "") -> str:
    if move.verb == "pass" and step in PASSES:
        return _(PASSES[step])
    if move.verb == "ban":
        what = words.share_type(move.what)
    elif move.verb == "keep":
        what = words.power(move.what)
    elif move.verb in ("take", "junk"):
        what = " + ".join(map(words.share, move.names))
    else:
        what = words.bullet(move.what) if move.what else names[move.target]
    return _(VERBS[move.verb]).format(power=what, bullet=what, loot=what, name=what)


def prompt(scene: GunsScene, panel: Panel, seat: int) -> str:
    """A person's question. It holds no secret."""
    view, step = scene.view, panel.questions[seat].step
    if step == "courage":
        return _("Did you duck?") if marking(scene) else threat(scene, seat)
    if step == "aim" and marking(scene) and scene.pads:
        return _("Drag your gun to your target, or tap one and then the other.")
    if step == "aim" and marking(scene):
        return _("Tap whom you point at.")
    if step == "ban":
        return pending(scene)
    if step == "take" and panel.draft.picking:
        two = _("Tap the second card.") if panel.draft.first_card else _("Tap two cards.")
        return two if panel.draft.picking == "two" else _("Tap the card to scrap.")
    if step == "take" and view.barred:
        return _("Banned: {loot}. Pick again.").format(loot=words.share_type(view.barred))
    return _(PROMPTS[step])


def said(scene: GunsScene, panel: Panel, seat: int) -> str:
    """The line of a person who tells what they did on three, before and after they have."""
    target = scene.prompt.aims.get(seat, NOBODY)
    if seat == panel.draft.ready_gun:
        return _("Now tap your target.")
    if seat in panel.questions:
        return prompt(scene, panel, seat)
    if target == NOBODY:
        return situation(scene)
    # Translators: With a finger, as with a gun.
    return _("You point at: {name}").format(name=fitted(scene.names, 7)[target])


def on_three(step: str) -> str:
    """What to do in a quick draw."""
    return _("On three, tap your target.") if step == "aim" else _("On three, tap Duck or Stand.")


def threat(scene: GunsScene, seat: int) -> str:
    guns = len(scene.view.aiming_at(seat))
    faced = ngettext("{count} gun is on you.", "{count} guns are on you.", guns)
    return faced.format(count=guns) if guns else _("No gun is on you.")


def waiting_for(scene: GunsScene, awaited: tuple[int, ...]) -> str:
    """Who is awaited, if anyone is at another device."""
    if set(awaited) <= set(scene.sitting.seats):
        return ""
    if len(awaited) > MOST_NAMES:
        many = ngettext("Waiting for {count} person.", "Waiting for {count} people.", len(awaited))
        return many.format(count=len(awaited))
    names = fitted(scene.names, 6)
    return _("Waiting for: {names}").format(names=intl.all_of(names[seat] for seat in awaited))


def pending(scene: GunsScene) -> str:
    pick = scene.view.pick
    assert pick is not None
    what = " + ".join(map(words.share, pick.names))
    wish = (
        _("{name} wants to scrap: {loot}.") if pick.verb == "junk" else _("{name} wants: {loot}.")
    )
    return wish.format(name=scene.names[scene.view.picker], loot=what)


def situation(scene: GunsScene) -> str:
    """What the whole table is waiting for."""
    view, phase = scene.view, scene.prompt.phase
    if phase == "call":
        return _call(scene).format(name=scene.names[scene.prompt.caller])
    if scene.prompt.number:
        return _(NUMBERS[scene.prompt.number - 1])
    if phase == "lost":
        return _("The tablet missed a tap.")
    if phase == "marking" and view.step == "aim":
        return waiting_for(scene, scene.awaited) or _("Who points at whom?")
    if phase == "marking" and scene.prompt.apart:
        return waiting_for(scene, scene.awaited) or _(DECIDING["courage"])
    if phase == "marking":
        return _("Tap everyone who ducked.")
    if not view.actors:
        return _("The game is over.")
    if view.step == "ban":
        return pending(scene)
    if scene.prompt.leftover:
        return _("{name} gets what is left.").format(name=scene.names[view.picker])
    deciding = _(DECIDING.get(view.step, "")).format(name=scene.names[view.actors[0]])
    return (view.step in SEALED and waiting_for(scene, scene.awaited)) or deciding


def _call(scene: GunsScene) -> str:
    manner, step = scene.prompt.manner, scene.view.step
    if manner == "quick" and step == "courage":
        return _("On three, tap Duck or Stand! {name} starts the count.")
    if manner == "quick":
        return _("On three, tap your target! {name} starts the count.")
    if step == "courage" and manner != "covered":
        return _("On three, duck or shout Banzai! {name} starts the count.")
    if manner == "real" and scene.prompt.caller in scene.awaited:
        return _("On three, point at your target! {name} starts the count.")
    if manner == "real":
        return _("Get ready: on three, point at your target!")
    return _("Everyone is ready. {name} starts the count.")


def status(scene: GunsScene, panel: Panel) -> str:
    """For a screen reader: the situation, and who is asked what."""
    if panel.briefing:
        # Translators: The heading of the list of players and their powers.
        return _("Meet the gang")
    names = [scene.names[seat] for seat in panel.questions]
    if not names or (scene.prompt.phase and not (marking(scene) and len(names) == 1)):
        return situation(scene)
    if len(names) > 1 and scene.view.step in SEALED:
        waiting = _("Waiting for: {names}").format(names=intl.all_of(names))
        return f"{_(DECIDING[scene.view.step])} {waiting}"
    return intl.labelled(names[0], prompt(scene, panel, next(iter(panel.questions))))
