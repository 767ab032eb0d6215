"""The buttons and private notes that the pads and the upright console share."""

from itertools import takewhile
from random import Random

from blof.core.events import NOBODY
from blof.core.moves import PASS, Move
from blof.games.guns import words
from blof.games.guns.cards import BANG, BULLETS, CLICK
from blof.games.guns.referee.state import BULLET_VERBS, SECRET, Note
from blof.games.guns.table.draft import GunsScene, Panel, Question
from blof.games.guns.table.prompts import describe
from blof.games.guns.view import GunsView
from blof.ui.i18n import _
from blof.ui.markup import Child, Markup, h
from blof.ui.widgets import art, button, fuse, icon, play_button


def choice(intent: str, picture: Child, label: str, **attributes: str | bool) -> Markup:
    guard = bool(attributes.pop("guard", True))
    return play_button(".choice", intent, picture, h("span", label), guard=guard, **attributes)


def answers(scene: GunsScene, panel: Panel, seat: int) -> list[Markup]:
    """The buttons for a person's question, but for targets and loot, which lie elsewhere."""
    question = panel.questions[seat]
    if question.step == "take":
        return _picking_modes(panel, question)
    moves = shuffled(scene, panel, seat, [move for move in question.moves if move.target == NOBODY])
    if question.step in BULLET_VERBS:
        return [_bullet(scene, seat, move) for move in moves]
    buttons = [_answer(scene, seat, question.step, move) for move in moves]
    if scene.may(seat, "lenient"):
        buttons.append(choice("lenient", None, _("Allow all this round"), cls="plain"))
    return buttons


def shuffled(scene: GunsScene, panel: Panel, seat: int, moves: list[Move]) -> list[Move]:
    """Under a cupped hand, where the finger goes must tell nothing."""
    if scene.pads:
        Random(f"{panel.draft.orders.get(seat)} {moves}").shuffle(moves)
    return moves


def _bullet(scene: GunsScene, seat: int, move: Move) -> Markup:
    own = scene.own(seat, "pad", "curtain")
    assert own is not None
    count = (own.bangs if move.what == BANG else own.clicks) + (own.loaded == move.what)
    label = f"{words.bullet(move.what)} ×{count}"
    # On a pad, a button that did nothing would show that a bullet had run out.
    spent = not count and not scene.pads
    intent, picture = f"move {seat} {move}", art(f"guns/{move.what}")
    return choice(intent, picture, label, disabled=spent, cls=_tint(scene, move.what))


def _answer(scene: GunsScene, seat: int, step: str, move: Move) -> Markup:
    intent, label = f"move {seat} {move}", describe(move, scene.names)
    if move == PASS:
        label = {"order": _("No order"), "ban": _("Allow")}.get(step, label)
        return choice(intent, None, label, cls=_tint(scene, "plain") if step == "rob" else "plain")
    picture = {"rob": "power-professional", "ban": "power-dictator"}.get(move.verb, move.verb)
    own = scene.own(seat, "curtain")
    unable = move == "rob" and own is not None and own.loaded != BANG
    tint = _tint(scene, move.verb) if step in SECRET else move.verb
    return choice(intent, art(f"guns/{picture}"), label, cls=tint, disabled=unable)


def _tint(scene: GunsScene, usual: str) -> str:
    """On a pad, a glimpse of colour between the fingers would tell a secret choice."""
    return "" if scene.pads else usual


def _picking_modes(panel: Panel, question: Question) -> list[Markup]:
    if any(len(pick.names) == 2 for pick in question.moves):
        mode, power, label = "two", "greedy", _("Or take two and leave")
    elif any(pick.verb == "junk" for pick in question.moves):
        mode, power, label = "junk", "junk", _("Or scrap a card")
    else:
        return []
    picture, on = art(f"guns/power-{power}"), panel.draft.picking == mode
    return [choice(f"picking {mode}", picture, label, aria_pressed=on, cls="aside")]


def count_buttons(scene: GunsScene) -> list[Markup]:
    """For whoever runs the count."""
    if scene.prompt.caller not in scene.sitting.seats:
        return []
    if scene.prompt.phase == "call":
        return [choice("count", art("guns/godfather"), _("Count to three"), cls="go")]
    if scene.prompt.phase == "lost":
        again = choice("count", icon("rotate"), _("Count again"), cls="go")
        return [again, choice("reveal", None, _("Let it stand"), cls="plain")]
    if scene.prompt.phase == "marking":
        label = _("That's all") if scene.prompt.ducked else _("Nobody ducked")
        return [choice("reveal", icon("check"), label, cls="go")]
    return []


def hold(scene: GunsScene) -> Markup:
    """The Dictator's way to be asked about a pick. It burns down while a pick waits for it."""
    picture = art("guns/power-dictator")
    words = h("span", _("Hold!")), scene.clock and scene.view.step == "ban" and fuse(scene.clock)
    return button(".choice", "hold", picture, words, aria_pressed=scene.prompt.holding)


def hand(own: GunsView, note: Note | None) -> Markup:
    """A seat's secret bullets. One that waits for the count is in the gun already."""
    chosen = note.bullet if note and own.step == "load" else ""
    counts = zip(
        BULLETS, (own.bangs - (chosen == BANG), own.clicks - (chosen == CLICK)), strict=True
    )
    held = (h("span", art(f"guns/{b}"), f"{words.bullet(b)} ×{count}") for b, count in counts)
    bullet = own.loaded or chosen
    loaded = bullet and h(
        "span.in-gun", art("guns/gun"), _("Loaded: {what}").format(what=words.bullet(bullet))
    )
    return h("p.bullets", held, loaded)


def private_note(own: GunsView) -> str:
    """What a seat alone knows that bears on its bullet: the Hustler's swap, or what it loaded."""
    if own.step in ("reload", "discard", "rob") and own.moves:
        return _("Loaded: {what}").format(what=words.bullet(own.loaded))
    this_round = takewhile(lambda event: event.kind != "round", reversed(own.events))
    swap = {event.kind: event for event in this_round if event.kind in ("draw", "give")}
    drawn, given = swap.get("draw"), swap.get("give")
    if own.stage > 3 or drawn is None or not drawn.what:
        return ""
    if given is None:
        note = _("You drew: {drawn}.") if own.seat == drawn.seat else ""
    elif own.seat == drawn.seat:
        note = _("You drew: {drawn}. You gave: {given}.")
    else:
        note = _("The Hustler took: {drawn}. You got: {given}.")
    return note.format(drawn=words.bullet(drawn.what), given=given and words.bullet(given.what))
