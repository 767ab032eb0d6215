"""The table lying flat: a pad at each seat's edge, round the common middle."""

from blof.core.events import NOBODY
from blof.core.moves import Move
from blof.games.guns import words
from blof.games.guns.referee.state import SECRET
from blof.games.guns.table import acting, board, controls, plan, prompts, sheets
from blof.games.guns.table.draft import KEYS, GunsScene, Panel
from blof.games.guns.view import GunsView
from blof.ui.i18n import _
from blof.ui.layout import TOP, Box, placed
from blof.ui.markup import Child, Markup, flags, h, join
from blof.ui.regions import region
from blof.ui.widgets import art, button, fuse, icon, icon_button, name_tag, play_button, unseen

LONGEST_TAG = 8
SMALLEST_BUTTON = 47
PADDING = 12
UNDER_A_HAND = 4
"""How many buttons side by side a cupped hand can hide."""


def draw(scene: GunsScene, panel: Panel, tools: Markup) -> Markup:
    laid = plan.flat(scene.size, scene.places)
    if panel.briefing:
        left, top, right, _bottom = laid.headers[1].turned(TOP).bounds
        middle = Box.at(left, top, right - left, laid.headers[0].bounds[3] - top)
        common = sheets.briefing(scene, middle, tools)
    else:
        common = board.stand_off(scene, laid, panel, tools, {})
    caption, fortunes = acting.caption(scene), scene.view.fortunes
    pads = (
        _pad(
            seat,
            scene.names[seat],
            box,
            _states(scene, panel, seat),
            _head(scene, panel, seat, board.holdings(fortunes[seat], panel.totals)),
            _body(scene, panel, seat, caption),
        )
        for seat, box in enumerate(laid.pads)
    )
    return join(common, h("div", pads, id="pads"))


@region
def _pad(seat: int, name: str, box: Box, states: str, head: Markup, body: Child) -> Markup:
    labels = {"id": f"pad-{seat}", "role": "group", "aria_label": name}
    return placed(
        ".gun-pad", box, head, h(".pad-body", body), cls=f"seat-{seat} {states}", **labels
    )


def _states(scene: GunsScene, panel: Panel, seat: int) -> str:
    return flags(
        asking=seat in panel.questions
        or (seat == scene.prompt.caller and scene.prompt.phase == "call"),
        dead=seat not in scene.view.living,
        bot=seat not in scene.sitting.seats,
    )


def _head(scene: GunsScene, panel: Panel, seat: int, holdings: Markup) -> Markup:
    view = scene.view
    alive, person = seat in view.living, seat in scene.sitting.seats
    means = alive and (board.wounds(view, seat), holdings)
    peeks = alive and person and not panel.briefing
    return _draw_head(seat, scene.names[seat], view.powers[seat], means, person, peeks)


@region
def _draw_head(seat: int, name: str, power: str, means: Child, person: bool, peeks: bool) -> Markup:
    picture = art(f"guns/power-{power}") if power else icon("card")
    label = words.power(power) if power else _("Reference card")
    return h(
        ".pad-head",
        art(f"guns/gangster-{seat}", ".portrait"),
        h(".about", name_tag(name), means),
        peeks and icon_button("eye", f"peek {seat}", _("Look at your bullets")),
        person and button(".tool", f"reference {seat}", picture, aria_label=label),
    )


def _body(scene: GunsScene, panel: Panel, seat: int, caption: Markup) -> Child:
    question, own, prompt = panel.questions.get(seat), scene.own(seat, "pad"), scene.prompt
    if panel.briefing or seat not in scene.sitting.seats:
        return _power(scene.view, seat)
    if (peeked := scene.own(seat, "peek")) and not prompt.number:
        note = controls.private_note(peeked)
        return note and h("p.private", note), controls.hand(peeked, scene.note(seat, "peek"))
    if seat == prompt.caller and (buttons := controls.count_buttons(scene)):
        change = scene.may(seat, "change") and _change(seat)
        return prompt.phase == "lost" and caption, h(".choices", buttons, change)
    if question is None:
        return _waiting(scene, seat, caption)
    if scene.prompt.quick and question.step in ("aim", "courage"):
        return caption if scene.prompt.phase == "lost" else _quick_draw(scene, panel, seat)
    line = prompts.prompt(scene, panel, seat)
    if question.step in SECRET and own is None:
        return _shield(seat, line)
    moves = controls.shuffled(scene, panel, seat, [m for m in question.moves if m.target != NOBODY])
    targets = [_target(scene.names, seat, move) for move in moves]
    note = controls.private_note(own) if own and question.step != "aim" else ""
    buttons = [*targets, *controls.answers(scene, panel, seat)]
    row = _row(scene, seat, line, buttons, secret=question.step in SECRET)
    return note and h("p.private", note), row


@region
def _shield(seat: int, prompt: str) -> Markup:
    hint = h("small", _("Shield your pad, then tap."))
    return play_button(".shield", f"uncover {seat}", h("b", prompt), hint)


def _power(view: GunsView, seat: int) -> Child:
    power = view.powers[seat] if seat in view.living else ""
    text = power and (h("b", words.power(power), ": "), _(words.POWERS[power].text))
    return text and h("p.caption", h("span", text))


def _waiting(scene: GunsScene, seat: int, caption: Markup) -> Child:
    if seat == scene.prompt.dictator:
        return caption, h(".choices", controls.hold(scene))
    if seat not in scene.prompt.ready or scene.prompt.phase == "lost":
        return caption
    return _ready(seat, not scene.may(seat, "change"))


@region
def _ready(seat: int, final: bool) -> Markup:
    ready = h("p.is-ready", icon("check"), _("Ready"))
    return h(".choices", ready, not final and _change(seat))


def _change(seat: int) -> Markup:
    return button(".choice.plain", f"change {seat}", icon("undo"), h("span", _("Change")))


def _row(
    scene: GunsScene, seat: int, prompt: str, buttons: list[Markup], secret: bool = False
) -> Child:
    """A prompt and its buttons, in two rows where one would be too tight, or too long to hide."""
    room = plan.flat(scene.size, scene.places).pads[seat].width
    folded = len(buttons) * SMALLEST_BUTTON + PADDING > room
    folded |= secret and len(buttons) > UNDER_A_HAND
    states = flags(many=len(buttons) > 4, folded=folded, secret=secret)
    return h("p.prompt", prompt), bool(buttons) and h(".choices", buttons, cls=states)


@region
def _target(
    names: tuple[str, ...], seat: int, move: Move, key: Child = None, **attributes: bool
) -> Markup:
    name = names[move.target]
    tag = name if len(name) <= LONGEST_TAG else f"{name[: LONGEST_TAG - 3]}…"
    return play_button(
        ".mugshot",
        f"move {seat} {move}",
        art(f"guns/gangster-{move.target}"),
        h("bdi", tag, aria_hidden=True),
        unseen(prompts.describe(move, names)),
        key,
        cls=f"seat-{move.target}",
        **attributes,
    )


def _quick_draw(scene: GunsScene, panel: Panel, seat: int) -> Child:
    """The buttons lie ready through the count, and work only on three."""
    living, drawing = scene.view.living, scene.prompt.phase == "drawing"
    left, right = (key.upper() for key in KEYS[seat])
    buttons = []
    if panel.questions[seat].step == "courage":
        for move, key in zip(panel.questions[seat].moves, (left, right), strict=True):
            picture = art(f"guns/{move}"), h("kbd", key)
            label, intent = prompts.describe(move, scene.names), f"move {seat} {move}"
            buttons.append(
                controls.choice(intent, picture, label, guard=False, disabled=not drawing, cls=move)
            )
    else:
        # From left to right, as the person sees the others round the table.
        def distance(move: Move) -> int:
            return (living.index(move.target) - living.index(seat)) % len(living)

        for move in sorted(panel.questions[seat].moves, key=distance):
            keys = min(left * distance(move), right * (len(living) - distance(move)), key=len)
            key = keys if len(keys) < 3 else f"{keys[0]}×{len(keys)}"
            buttons.append(
                _target(scene.names, seat, move, h("kbd", key), guard=False, disabled=not drawing)
            )
    line = prompts.situation(scene) if scene.prompt.number else _("Wait for three, then tap.")
    return _row(scene, seat, line, buttons), drawing and scene.clock and fuse(scene.clock)
