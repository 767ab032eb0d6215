"""The table read from one side: Solo, Pass, and watching."""

from collections.abc import Iterator

from blof.core.events import NOBODY
from blof.games.guns import words
from blof.games.guns.referee.state import SECRET
from blof.games.guns.table import acting, board, controls, plan, prompts, sheets
from blof.games.guns.table.draft import GunsScene, Panel
from blof.ui.curtain import curtain
from blof.ui.i18n import _
from blof.ui.layout import placed, whole
from blof.ui.markup import Child, Markup, flags, h, join
from blof.ui.widgets import art, button, icon, name_tag, play_button, unseen


def draw(scene: GunsScene, panel: Panel, tools: Markup) -> Markup:
    if panel.briefing:
        return sheets.briefing(scene, whole(scene.size), tools)
    # On a lap, whoever has lifted the curtain keeps the device until done.
    asked = next((s for s in (*scene.looks, *panel.questions) if s in panel.questions), NOBODY)
    if (
        asked != NOBODY
        and panel.questions[asked].step in SECRET
        and not scene.own(asked, "curtain")
    ):
        portrait = art(f"guns/gangster-{asked}", ".called")
        return curtain(scene, asked, prompts.prompt(scene, panel, asked), tools, portrait)

    nearest = scene.holder or 0
    laid = plan.upright(
        scene.size, scene.view.seats, nearest, bool(scene.sitting.seats), bool(tools)
    )
    assert laid.console is not None
    states = f"seat-{asked} asking" if asked != NOBODY else None
    return join(
        board.stand_off(scene, laid, panel, tools, _targets(scene, panel, asked)),
        h("div", _labels(scene, laid, panel), id="labels"),
        placed(".console", laid.console, _console(scene, panel, asked), id="console", cls=states),
    )


def _targets(scene: GunsScene, panel: Panel, asked: int) -> dict[int, Markup]:
    if scene.prompt.phase == "marking" and scene.sitting.seats:
        return {
            seat: play_button(
                ".target",
                f"mark {seat}",
                aria_label=_("{name} ducks.").format(name=scene.names[seat]),
                aria_pressed=seat in scene.prompt.ducked,
            )
            for seat in scene.people
            if seat in scene.view.actors
        }
    return {
        move.target: play_button(
            ".target", f"move {asked} {move}", aria_label=prompts.describe(move, scene.names)
        )
        for move in (panel.questions[asked].moves if asked != NOBODY else ())
        if move.target != NOBODY
    }


def _labels(scene: GunsScene, laid: plan.Plan, panel: Panel) -> Iterator[Markup]:
    for seat, fortune in enumerate(scene.view.fortunes):
        box, alive = laid.labels[seat], seat in scene.view.living
        bangs = None
        if not scene.sitting.seats and alive and (own := scene.own(seat)):
            bangs = h("span.left", art("guns/bang"), unseen(words.bullet("bang")), own.bangs)
        states = flags(above=box.y < laid.figures[seat].y, dead=not alive)
        yield placed(
            ".label",
            box,
            h("p", name_tag(scene.names[seat])),
            alive and board.holdings(fortune, panel.totals, bangs),
            id=f"label-{seat}",
            cls=f"seat-{seat} {states}",
        )


def _console(scene: GunsScene, panel: Panel, asked: int) -> Child:
    seat = asked if scene.holder is None else scene.holder
    own = scene.own(seat, "curtain")
    buttons = controls.count_buttons(scene)
    if asked == NOBODY:
        line = acting.caption(scene)
    else:
        who = scene.passed and h("b.who", name_tag(scene.names[asked]))
        line = h("p.caption", who, h("span", prompts.prompt(scene, panel, asked)))
        buttons = controls.answers(scene, panel, asked)
        if panel.questions[asked].step == "aim" and scene.view.step == "load":
            buttons = [button(".choice.plain", f"change {asked}", icon("undo"), _("Change bullet"))]
            own = None
    if scene.prompt.dictator != asked and scene.prompt.dictator in scene.sitting.seats:
        buttons.append(controls.hold(scene))
    secrets = None
    if own and own.seat in own.living:
        note = controls.private_note(own)
        secrets = h("p.private", note) if note else controls.hand(own, scene.note(seat, "curtain"))
    return line, h(".choices", buttons) if buttons else None, secrets
