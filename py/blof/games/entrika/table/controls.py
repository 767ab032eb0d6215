"""The buttons that a decision needs, on a pad or in the dock."""

from collections.abc import Sequence

from blof.games.entrika.cards import ACTIONS, MUST_INTRIGUE
from blof.games.entrika.referee.reactions import AGREE, blockers
from blof.games.entrika.referee.state import Reaction
from blof.games.entrika.slots import Slot, face_down, offer
from blof.games.entrika.story import latest_claim
from blof.games.entrika.table.draft import EntrikaScene, slots
from blof.games.entrika.table.pieces import card, gold, picture, portrait
from blof.games.entrika.view import EntrikaView
from blof.games.entrika.words import DEEDS, EFFECTS, action_name, character_name
from blof.ui.i18n import _, ngettext
from blof.ui.markup import Child, Markup, flags, h, join
from blof.ui.regions import region
from blof.ui.widgets import button, fuse, icon, name_tag, play_button, unseen


def ask(prompt: str, kind: str, *choices: Child, to: Child = None) -> Markup:
    words = h("span", to, prompt, cls="long" if len(prompt) + 24 * bool(to) > 56 else None)
    return join(h("p.prompt", words), h(".choices", choices, cls=kind))


def moves(scene: EntrikaScene, seat: int) -> Markup:
    """All seven moves. One that cannot be made says why."""
    purse = scene.view.gold[seat]
    held = own.hand if (own := scene.own(seat)) else ()
    buttons = []
    for verb, action in ACTIONS.items():
        why_not = ""
        if purse >= MUST_INTRIGUE and verb != "intrigue":
            why_not = _("Not at 10 gold")
        elif purse < action.cost:
            why_not = _("Needs {amount} gold").format(amount=action.cost)
        claim = action.claims and character_name(action.claims)
        price = f"−{action.cost}" if action.cost else action.gain and f"+{action.gain}"
        buttons.append(
            play_button(
                ".choice.move",
                f"move {verb}",
                h("span.picture", picture(verb), action.claims and portrait(action.claims)),
                h("b", action_name(verb)),
                h(
                    "small",
                    action.claims in held and not why_not and icon("check"),
                    why_not or claim or _("Anyone"),
                ),
                h("span.price", price or None, aria_hidden=True),
                unseen(_(EFFECTS[verb])),
                cls=action.claims,
                disabled=bool(why_not),
            )
        )
    prompt = _("Your move. Claim any character.")
    if purse >= MUST_INTRIGUE:
        prompt = _("10 gold or more: you must play Intrigue.")
    return ask(prompt, "moves", buttons, to=_to(scene, seat))


@region
def resting() -> Markup:
    """What the dock shows while it has nothing to ask: who does what."""
    cast = (
        h("li", portrait(character), h("b", character_name(character)), h("span", _(deed)))
        for character, deed in DEEDS.items()
    )
    return h("ul.cast", cast)


def targets(scene: EntrikaScene, seat: int, verb: str) -> Markup:
    view = scene.view
    clockwise = sorted(set(view.living) - {seat}, key=lambda other: (other - seat) % view.seats)
    buttons = (
        play_button(
            ".choice.target",
            f"aim {other}",
            name_tag(scene.names[other]),
            h(
                "span.means",
                gold(view.gold[other]),
                h("span.held", [picture("back")] * view.held[other]),
            ),
            unseen(
                ngettext("{count} supporter", "{count} supporters", view.held[other]).format(
                    count=view.held[other]
                )
            ),
            cls=f"seat-{other}",
        )
        for other in clockwise
    )
    cancel = button(".choice.plain", "cancel", icon("back"), h("b", _("Cancel")))
    prompt = _("{action}: choose a target.").format(action=action_name(verb))
    return ask(f"{prompt} {_(EFFECTS[verb])}", f"count-{len(clockwise) + 1}", buttons, cancel)


def reactions(scene: EntrikaScene, reaction: Reaction, seats: Sequence[int]) -> Markup:
    """What these people may say to a claim. Sharing a dock, each button has its owner's name."""
    buttons: list[Markup] = []
    for seat in seats:
        owner = scene.passed and name_tag(scene.names[seat])
        blocks = blockers(scene.view, seat)
        said = reaction.said.get(seat) or (blocks and reaction.early_answer)
        answers = [(f"block {c}", portrait(c), _("Block"), character_name(c)) for c in blocks]
        if scene.view.step == "challenge":
            answers.insert(0, ("challenge", picture("challenge"), _("Challenge"), ""))
        buttons += (
            play_button(
                ".choice",
                f"object {seat} {answer}",
                h("span.picture", emblem),
                h("b", f"{label}: {detail}" if detail else label),
                owner and h("small", owner),
                cls=f"{answer} seat-{seat} {flags(said=answer == said, owned=owner)}",
                disabled=not scene.may(seat, answer),
            )
            for answer, emblem, label, detail in answers
        )
    # A pad says what the claim is, since the stage may be upside down for its owner.
    claim = latest_claim(scene.view, scene.names) if scene.pads else _("Any objection?")
    if scene.holder is not None:
        claim = _("Do you object?")
    blocking = reaction.early_answer.startswith("block")
    speaker, clock = reaction.speakers[seats[0]], scene.clock
    for_all = sum(other == speaker for other in reaction.speakers.values()) > 1
    if speaker in seats:
        buttons.append(
            play_button(
                ".choice.agree",
                "agree",
                h("span.picture", icon("check")),
                h("b", _("No challenge") if blocking else _("No objection")),
                for_all and h("small", _("For everyone")),
                clock and fuse(clock),
                disabled=not scene.may(speaker, AGREE),
            )
        )
    prompt = _("A block is waiting. Does anyone challenge first?") if blocking else claim
    asking = ask(prompt, f"count-{len(buttons)}", buttons)
    if speaker in seats:
        return asking
    wait = _("Or wait: {name} carries on for all.").format(name=scene.names[speaker])
    return join(asking, h("p.or-wait", wait))


def turn_over(scene: EntrikaScene, seat: int, chosen: int | None) -> Markup:
    """Choose a slot, then confirm. Outside Solo, the buttons are the same whatever it holds."""
    # A peek shows on the plate alone, which is what its owner's hand covers.
    view, laid = scene.view, slots(scene, seat)
    sides = _("Left card"), _("Right card")
    cards = [
        _pick(f"slot {at}", at == chosen, card(laid[at]), unseen(sides[at]))
        for at in face_down(laid)
    ]
    idle = chosen is None
    confirm = [play_button(".button.main", "concede", _("Give it up"), disabled=idle)]
    prompt = _("Choose a supporter to give up.")
    if view.step == "answer":
        hopeless = bool(scene.own(seat)) and chosen is not None and laid[chosen] != Slot(view.claim)
        confirm = [
            play_button(".button.main", "show", _("Show it"), disabled=idle or hopeless),
            play_button(".button", "concede", _("Give it up"), disabled=idle),
        ]
        prompt = _("Tap a card: show the {what}, or give one up.")
        prompt = prompt.format(what=character_name(view.claim))
    peek = scene.passed and button(".button.quiet", f"call {seat}", icon("eye"), _("Peek"))
    return ask(prompt, "cards", cards, h(".confirm", confirm, peek), to=_to(scene, seat))


def keep(view: EntrikaView, kept: Sequence[int]) -> Markup:
    """The exchange, or a duel's pick: mark which of the offered cards stay."""
    (offered, count), picking = offer(view), view.step == "pick"
    drawn = [] if picking else [event.what for event in view.events[-2:]]
    cards = []
    for at, character in enumerate(offered):
        new = offered[at:].count(character) <= drawn.count(character)
        tag = new and h("small", _("New"))
        cards.append(_pick(f"keep {at}", at in kept, card(Slot(character)), tag))
    prompt = ngettext("Choose {count} card to keep.", "Choose {count} cards to keep.", count)
    if picking:
        prompt = _("Pick your first card. Chance deals the second.")
    confirm = play_button(".button.main", "kept", _("Keep"), disabled=len(kept) != count)
    return ask(prompt.format(count=count), "cards offer", cards, h(".confirm", confirm))


def look(scene: EntrikaScene, seat: int) -> Markup:
    """A seat's own cards, behind the curtain."""
    cards = (h(".pick", card(slot)) for slot in slots(scene, seat, "curtain"))
    done = play_button(".button.main", "looked", icon("eye-off"), _("Hide them"))
    return ask(_("Remember which is left and which is right."), "cards", cards, h(".confirm", done))


def _pick(intent: str, chosen: bool, *children: Child) -> Markup:
    """A card to choose. Once it is chosen, another tap on it carries nothing forward."""
    control = button if chosen else play_button
    return control(".pick", intent, children, chosen and icon("check"), aria_pressed=chosen)


def _to(scene: EntrikaScene, seat: int) -> Child:
    """Whom the shared dock is speaking to."""
    return scene.passed and h("span.to", scene.names[seat], ": ", cls=f"seat-{seat}")
