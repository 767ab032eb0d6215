"""The buttons and private notes that the pads and the upright console share."""

from itertools import takewhile
from random import Random

from blof.core.events import NOBODY
from blof.core.moves import PASS, Move
from blof.games.guns import words
from blof.games.guns.cards import BANG, BULLETS
from blof.games.guns.table.panel import BULLET_VERBS, SECRET, Panel, Question
from blof.games.guns.table.prompts import describe
from blof.games.guns.view import GunsView
from blof.ui.i18n import _
from blof.ui.markup import Child, Markup, h
from blof.ui.scene import Scene
from blof.ui.widgets import art, button, icon, play_button


def choice(intent: str, picture: Child, label: str, **attributes: str | bool) -> Markup:
    guard = bool(attributes.pop("guard", True))
    return play_button(".choice", intent, picture, h("span", label), guard=guard, **attributes)


def answers(scene: Scene[GunsView], panel: Panel, seat: int) -> list[Markup]:
    """The buttons for a person's question, but for targets and loot, which lie elsewhere."""
    question = panel.questions[seat]
    if question.step == "take":
        return _picking_modes(panel, question)
    moves = shuffled(panel, seat, [move for move in question.moves if move.target == NOBODY])
    if question.step in BULLET_VERBS:
        return [_bullet(scene, seat, move) for move in moves]
    buttons = [_answer(scene, seat, question.step, move) for move in moves]
    if question.step == "ban" and scene.way == "solo":
        buttons.append(choice("lenient", None, _("Allow all this round"), cls="plain"))
    return buttons


def shuffled(panel: Panel, seat: int, moves: list[Move]) -> list[Move]:
    """Under a cupped hand, where the finger goes must tell nothing."""
    if seat in panel.uncovered:
        Random(f"{panel.uncovered[seat]} {moves}").shuffle(moves)
    return moves


def _bullet(scene: Scene[GunsView], seat: int, move: Move) -> Markup:
    own = scene.shown[seat]
    count = (own.bangs if move.what == BANG else own.clicks) + (own.loaded == move.what)
    label = f"{words.bullet(move.what)} ×{count}"
    # On a pad, a button that did nothing would show that a bullet had run out.
    spent = not count and scene.way != "table"
    intent, picture = f"move {seat} {move}", art(f"guns/{move.what}")
    return choice(intent, picture, label, disabled=spent, cls=_tint(scene, move.what))


def _answer(scene: Scene[GunsView], seat: int, step: str, move: Move) -> Markup:
    intent, label = f"move {seat} {move}", describe(move, scene.names)
    if move == PASS:
        label = {"order": _("No order"), "ban": _("Allow")}.get(step, label)
        return choice(intent, None, label, cls=_tint(scene, "plain") if step == "rob" else "plain")
    picture = {"rob": "power-professional", "ban": "power-dictator"}.get(move.verb, move.verb)
    unable = move == "rob" and scene.way != "table" and scene.shown[seat].loaded != BANG
    tint = _tint(scene, move.verb) if step in SECRET else move.verb
    return choice(intent, art(f"guns/{picture}"), label, cls=tint, disabled=unable)


def _tint(scene: Scene[GunsView], usual: str) -> str:
    """On a pad, a glimpse of colour between the fingers would tell a secret choice."""
    return "" if scene.way == "table" else usual


def _picking_modes(panel: Panel, question: Question) -> list[Markup]:
    if any(len(pick.names) == 2 for pick in question.moves):
        mode, power, label = "two", "greedy", _("Or take two and leave")
    elif any(pick.verb == "junk" for pick in question.moves):
        mode, power, label = "junk", "junk", _("Or scrap a card")
    else:
        return []
    picture, on = art(f"guns/power-{power}"), panel.picking == mode
    return [choice(f"picking {mode}", picture, label, aria_pressed=on, cls="aside")]


def count_buttons(panel: Panel) -> list[Markup]:
    """For whoever runs the count."""
    if panel.phase == "call":
        return [choice("count", art("guns/godfather"), _("Count to three"), cls="go")]
    if panel.phase == "lost":
        again = choice("count", icon("rotate"), _("Count again"), cls="go")
        return [again, choice("reveal", None, _("Let it stand"), cls="plain")]
    if panel.phase == "marking":
        label = _("That's all") if panel.ducked else _("Nobody ducked")
        return [choice("reveal", icon("check"), label, cls="go")]
    return []


def hold(panel: Panel) -> Markup:
    """The Dictator's way to be asked about a pick. It is no move, so it needs no guard."""
    picture = art("guns/power-dictator")
    return button(".choice", "hold", picture, h("span", _("Hold!")), aria_pressed=panel.holding)


def hand(own: GunsView) -> Markup:
    """A seat's secret bullets."""
    counts = zip(BULLETS, (own.bangs, own.clicks), strict=True)
    held = (h("span", art(f"guns/{b}"), f"{words.bullet(b)} ×{count}") for b, count in counts)
    loaded = own.loaded and h(
        "span.in-gun", art("guns/gun"), _("Loaded: {what}").format(what=words.bullet(own.loaded))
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
