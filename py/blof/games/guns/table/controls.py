"""The buttons and private notes that the pads and the upright console share."""

from blof.core.events import NOBODY, since_last
from blof.core.moves import PASS, Move
from blof.games.guns import words
from blof.games.guns.cards import BANG, BULLETS, CLICK
from blof.games.guns.referee.state import BULLET_VERBS, Note
from blof.games.guns.table.draft import Choices, GunsScene, Panel, marking
from blof.games.guns.table.prompts import describe
from blof.games.guns.table.taps import GunsTaps
from blof.games.guns.view import GunsView
from blof.match.messages import TimeLimit
from blof.match.players import Player
from blof.ui import intl
from blof.ui.i18n import _
from blof.ui.intents import Intent, do
from blof.ui.markup import Child, Markup, h
from blof.ui.names import fitted
from blof.ui.regions import region
from blof.ui.widgets import art, button, icon, icon_button, length, play_button


@region
def choice(intent: Intent, picture: Child, label: str, **attributes: str | bool) -> Markup:
    guard = bool(attributes.pop("guard", True))
    return play_button(".choice", intent, _words(label), picture, guard=guard, **attributes)


@region
def side_choice(intent: Intent, picture: Child, label: str, **attributes: str | bool) -> Markup:
    """One that takes something back or holds the game up."""
    return button(".choice", intent, _words(label), picture, **attributes)


def _words(label: str) -> Markup:
    return h("span", label, cls=length(label, brief=9, long=18))


def face(player: Player, seat: int, selector: str = ".portrait") -> Markup:
    return art(player.face or f"guns/gangster-{seat}", selector)


def playing(seat: int, action: str) -> Intent:
    return do(GunsTaps.on_move, seat, action)


def answers(scene: GunsScene, panel: Panel, seat: int) -> list[Markup]:
    """The buttons for a person's question, but for targets and loot, which lie elsewhere."""
    question = panel.questions[seat]
    if question.step == "take":
        return _picking_modes(panel, question)
    moves = [move for move in question.moves if move.target == NOBODY]
    if question.step in BULLET_VERBS:
        return [_bullet(scene, seat, move) for move in moves]
    buttons = [_answer(scene, seat, question.step, move) for move in moves]
    if scene.may(seat, "lenient"):
        buttons.append(
            # Translators: The Dictator will ban no pick in this round.
            choice(do(GunsTaps.on_lenient), None, _("Allow all this round"), cls="plain")
        )
    if question.step == "ban" and seat == scene.prompt.dictator:
        buttons.append(_held())
    return buttons


def saying(scene: GunsScene, seat: int) -> list[Markup]:
    """For a person to say what they did on three, but for a target. They stay, to correct it by."""
    prompt, make = scene.prompt, choice if seat in scene.prompt.questions else side_choice
    if scene.view.step == "aim":
        late = prompt.aims.get(seat) == NOBODY
        intent = playing(seat, "lower" if late else "late")
        # Translators: A button for a player of any gender: did not aim on the count.
        return [make(intent, None, _("I was late"), cls="plain aside", aria_pressed=late)]
    said = "" if seat in prompt.questions else "duck" if seat in prompt.ducked else "stand"
    return [
        make(playing(seat, it), art(f"guns/{it}"), label, cls=it, aria_pressed=it == said)
        for it, label in (("duck", _("I ducked")), ("stand", _("I stood")))
    ]


def within_reach(own: GunsView, bullet: str) -> int:
    """How many of a kind a seat has in its hand and gun."""
    return (own.bangs if bullet == BANG else own.clicks) + (own.loaded == bullet)


def _bullet(scene: GunsScene, seat: int, move: Move) -> Markup:
    own = scene.own(seat, "pad", "curtain")
    assert own is not None
    count = within_reach(own, move.what)
    label, picture = f"{words.bullet(move.what)} ×{count}", art(f"guns/{move.what}")
    return choice(playing(seat, move), picture, label, disabled=not count, cls=move.what)


def _answer(scene: GunsScene, seat: int, step: str, move: Move) -> Markup:
    intent, label = playing(seat, move), describe(move, scene.names, step)
    if move == PASS:
        return choice(intent, None, label, cls="plain")
    picture = {"rob": "power-professional", "ban": "power-dictator"}.get(move.verb, move.verb)
    own = scene.own(seat, "pad", "curtain")
    on_three = step == "courage" and scene.prompt.manner == "quick"
    unable = move == "rob" and own is not None and own.loaded != BANG
    unable |= on_three and scene.prompt.phase != "drawing"
    image = art(f"guns/{picture}")
    return choice(intent, image, label, cls=move.verb, disabled=unable, guard=not on_three)


def _picking_modes(panel: Panel, question: Choices) -> list[Markup]:
    if panel.draft.first_card:
        back = _("Put the first card back")
        return [side_choice(do(GunsTaps.on_first), icon("undo"), back, cls="aside")]
    if any(len(pick.names) == 2 for pick in question.moves):
        # Translators: Two cards of loot, and then leave the split.
        mode, power, label = "two", "greedy", _("Or take two and leave")
    elif any(pick.verb == "junk" for pick in question.moves):
        mode, power, label = "junk", "junk", _("Or scrap a card")
    else:
        return []
    picture, on = art(f"guns/power-{power}"), panel.draft.picking == mode
    return [choice(do(GunsTaps.on_picking, mode), picture, label, aria_pressed=on, cls="aside")]


def count_buttons(scene: GunsScene, seat: int) -> list[Markup]:
    """For whoever runs the count."""
    if scene.showing or not (scene.may(seat, "count") or scene.may(seat, "reveal")):
        return []
    count, reveal = do(GunsTaps.on_count), do(GunsTaps.on_reveal)
    if marking(scene):
        # Translators: A button: nobody else ducked.
        label = _("That's all") if scene.prompt.ducked else _("Nobody ducked")
        return [choice(reveal, icon("check"), label, cls="go")]
    if scene.prompt.phase == "lost":
        again = choice(count, icon("rotate"), _("Count again"), cls="go")
        # Translators: A button: do not count again.
        return [again, choice(reveal, None, _("Keep the result"), cls="plain")]
    return [choice(count, art("guns/godfather"), _("Count to three"), cls="go")]


def quick_count(scene: GunsScene, seat: int) -> list[Markup]:
    """The caller's button in a quick draw. It stays through the count, so no other one moves."""
    called = not scene.may(seat, "count")
    start = choice(do(GunsTaps.on_count), None, _("Count to three"), cls="go", disabled=called)
    return [start] if seat == scene.prompt.caller else []


def second_thoughts(scene: GunsScene, seat: int) -> list[Markup]:
    """For a person who has chosen, until the count starts."""
    buttons = []
    if scene.may(seat, "change"):
        change = do(GunsTaps.on_change, seat)
        # Translators: A verb, on a small button: choose again.
        buttons.append(side_choice(change, icon("undo"), _("Change"), cls="plain"))
    if buttons and scene.passed:
        # Translators: A verb, on a button: cover your secrets.
        return [*buttons, choice(do(GunsTaps.on_done, seat), icon("eye-off"), _("Hide"), cls="go")]
    if scene.may(seat, "wait"):
        # Translators: A small button that holds up the count.
        buttons.append(side_choice(do(GunsTaps.on_wait), icon("pause"), _("Wait"), cls="plain"))
    return buttons


def hold(scene: GunsScene) -> Markup:
    """The Dictator's way to be asked about a pick. It is named, as the device may be anyone's."""
    seat = scene.prompt.dictator
    return _hold(fitted(scene.names, 5)[seat], scene.prompt.holding)


@region
def _hold(name: str, holding: bool) -> Markup:
    # Translators: The Dictator's button that pauses a pick, so as to ban it. About 8 letters.
    hold = _("Hold!")
    said = h("small", _("The next pick will be held")) if holding else hold
    picture = icon("check") if holding else art("guns/power-dictator")
    label = h("span", said, " ", h("bdi", name))
    return button(".choice.hold", do(GunsTaps.on_hold), label, picture, aria_pressed=holding)


@region
def _held() -> Markup:
    """It keeps the Hold's place, so that no answer appears under the finger that tapped it."""
    # Translators: The pick is paused for the Dictator.
    return h(".choice.hold.held", h("span", _("Held")), icon("check"))


@region
def cover(seat: int, prompt: str, hint: str) -> Markup:
    """What lies over a secret question until its owner taps it."""
    asked = h("span", prompt, cls=length(prompt, long=44))
    return play_button(".shield", do(GunsTaps.on_uncover, seat), asked, h("small", hint))


@region
def eye(seat: int) -> Markup:
    peek = do(GunsTaps.on_peek, seat)
    return icon_button("eye", peek, _("Look at your bullets"), data_hold=str(seat))


@region
def fuse(clock: TimeLimit, place: int) -> Markup:
    """A time limit, burning down. Several pads may have one, so `place` keeps their ids apart."""
    return h("i.fuse", id=f"fuse-{clock.number}-{place}", css={"seconds": f"{clock.seconds:g}s"})


def hand(own: GunsView, note: Note | None) -> Markup:
    """A seat's secret bullets. One that waits for the count is in the gun already."""
    chosen = note.bullet if note and own.step == "load" else ""
    counts = own.bangs - (chosen == BANG), own.clicks - (chosen == CLICK)
    return _hand(counts, own.loaded or chosen)


@region
def _hand(counts: tuple[int, int], bullet: str) -> Markup:
    held = zip(BULLETS, counts, strict=True)
    kinds = (h("span", art(f"guns/{it}"), f"{words.bullet(it)} ×{count}") for it, count in held)
    # Translators: The bullet in your gun.
    loaded = bullet and h("span.in-gun", _("Loaded: {bullet}").format(bullet=words.bullet(bullet)))
    return h("p.bullets", kinds, loaded)


def sealed(scene: GunsScene, own: GunsView, note: Note | None) -> Markup | None:
    """A seat's aim, or whether it ducks, while that waits for the count, beside its bullet."""
    if not (note and note.sealed) or own.step == "keep":
        return None
    bullet, chosen = own.loaded or note.bullet, Move(note.sealed)
    loaded = bullet and h("span", _("Loaded: {bullet}").format(bullet=words.bullet(bullet)))
    said = h("span.in-gun", icon("check"), describe(chosen, fitted(scene.names, 7)))
    return h("p.bullets", loaded, said)


def private_note(own: GunsView) -> str:
    """What a seat alone knows that bears on its bullet: the Hustler's swap, or what it loaded."""
    if own.step in ("reload", "discard", "rob") and own.moves:
        return _("Loaded: {bullet}").format(bullet=words.bullet(own.loaded))
    this_round = since_last("round", own.events)
    swap = {event.kind: event for event in this_round if event.kind in ("draw", "give")}
    drawn, given = swap.get("draw"), swap.get("give")
    if own.stage > 3 or drawn is None or not drawn.what:
        return ""
    if given is None:
        # Translators: {drawn} and {given} are bullets, here and in the next two.
        note = _("You drew: {drawn}.") if own.seat == drawn.seat else ""
    elif own.seat == drawn.seat:
        note = _("You drew: {drawn}. You gave: {given}.")
    else:
        note = _("The Hustler took: {drawn}. You got: {given}.")
    return note.format(drawn=words.bullet(drawn.what), given=given and words.bullet(given.what))


def said_by(name: str, remark: str, tint: str | None = None) -> Markup:
    """A remark that is away from its seat, and so names its speaker."""
    return h("p.remark", h("b", h("bdi", name), intl.colon()), remark, cls=tint)
