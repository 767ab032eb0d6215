"""The stand-off itself: the gangsters in a ring, and the round's steps."""

from collections.abc import Mapping
from typing import NamedTuple

from blof.core.events import NOBODY
from blof.games.guns import words
from blof.games.guns.cards import BANG, ROUNDS
from blof.games.guns.referee.state import SEALED
from blof.games.guns.scoring import Fortune
from blof.games.guns.table import acting, aims, loot
from blof.games.guns.table.draft import SPLIT, GunsScene, Panel
from blof.games.guns.table.plan import Plan
from blof.games.guns.view import GunsView
from blof.ui.i18n import _, ngettext
from blof.ui.layout import Box, placed
from blof.ui.markup import Child, Markup, flags, h, join
from blof.ui.regions import region
from blof.ui.widgets import art, icon, unseen

_READY = h("span.badge.bullet.ready", icon("check"))


class _Gangster(NamedTuple):
    """All that is drawn of a living or dead seat. Few of them change from frame to frame."""

    seat: int
    name: str
    alive: bool
    wounds: int
    fatal_wounds: int
    power: str
    godfather: bool
    heir: bool
    ducked: bool
    aiming_at: str | None
    guns: int


def stand_off(
    scene: GunsScene, plan: Plan, panel: Panel, tools: Markup, targets: Mapping[int, Markup]
) -> Markup:
    """Everything that is common. `targets` are buttons to lay over gangsters."""
    view = scene.view
    seats = range(view.seats)
    near, *far = plan.headers
    steps = _steps(view.round, view.stage)
    return join(
        placed(".felt", plan.ring, id="felt"),
        placed(".heading", near, tools and h(".tools", tools), steps, id="heading"),
        [placed(".heading", box, steps, id="heading-far", aria_hidden=True) for box in far],
        loot.tray(scene, plan, panel),
        aims.draw(scene, plan),
        h("div", [_figure(scene, plan, s, targets.get(s)) for s in seats], id="figures"),
        h("div", acting.effects(scene, plan), id="effects"),
    )


@region
def holdings(fortune: Fortune, totals: bool, *more: Child) -> Markup:
    """A seat's dollars, and the two collections that it may be building."""

    def collection(picture: str, count: int, label: str) -> Child:
        return count > 0 and h("span", art(f"guns/{picture}"), unseen(label, " "), count)

    return h(
        ".holdings",
        totals and h("b", words.brief_dollars(fortune.total)),
        collection("painting", fortune.painting_cards, _("Paintings")),
        collection("diamond5", fortune.diamond_cards, _("Diamonds")),
        more,
    )


def wounds(view: GunsView, seat: int) -> Markup:
    return _wounds(view.wounds[seat], view.fatal_wounds[seat])


@region
def _wounds(taken: int, fatal: int) -> Markup:
    return h(".wounds", [art("guns/wound")] * min(taken, fatal), [h("i")] * (fatal - taken))


@region
def _steps(number: int, stage: int) -> Markup:
    items = (
        h(
            "li",
            h("b", index),
            h("span", _(step.name)),
            cls=flags(done=index < stage),
            aria_current="step" if index == stage else None,
        )
        for index, step in enumerate(words.STAGES, 1)
    )
    counter = h("p.round", _("Round {number}").format(number=number), h("small", f"/{ROUNDS}"))
    return join(counter, h("ol.stages", items))


def _figure(scene: GunsScene, plan: Plan, seat: int, target: Markup | None) -> Markup:
    view = scene.view
    ducked = view.stances[seat] == "duck" or seat in scene.prompt.ducked
    aim = view.aims[seat] if view.stage < SPLIT else NOBODY
    gangster = _Gangster(
        seat=seat,
        name=scene.names[seat],
        alive=seat in view.living,
        wounds=view.wounds[seat],
        fatal_wounds=view.fatal_wounds[seat],
        power=view.powers[seat],
        godfather=seat == view.godfather,
        heir=seat == view.heir != view.godfather,
        ducked=ducked,
        aiming_at=None if aim == NOBODY else scene.names[aim],
        guns=0 if ducked else aims.guns_on(view, seat),
    )
    states = flags(
        dead=not gangster.alive,
        ducked=ducked,
        idle=view.stage == SPLIT and seat not in view.sharers,
        deciding=not scene.showing and view.step not in SEALED and view.actors == (seat,),
        hit=scene.event and scene.event[:1] + scene.event[2:4] == ("shot", seat, BANG),
    )
    badges = _bullet(scene, seat), _shout(scene, seat)
    return _draw_figure(gangster, plan.figures[seat], states, *badges, target)


@region
def _draw_figure(
    it: _Gangster, box: Box, states: str, bullet: Child, shout: Child, target: Child
) -> Markup:
    body = h(
        ".gangster",
        art(f"guns/gangster-{it.seat}", ".portrait"),
        _wounds(it.wounds, it.fatal_wounds) if it.alive else art("guns/dead", ".fate"),
        it.alive and it.power and art(f"guns/power-{it.power}", ".badge.power"),
        it.godfather and art("guns/godfather", ".badge.boss"),
        it.heir and art("guns/desk", ".badge.boss"),
        it.alive and bullet,
        it.guns > 0 and h("b.badge.threat", it.guns, id=f"threat-{it.seat}-{it.guns}"),
        it.alive and it.ducked and art("guns/duck", ".badge.down"),
        shout,
        role="img",
        aria_label=_description(it),
    )
    classes = f"seat-{it.seat} {states}"
    return placed(".figure", box, body, target, id=f"figure-{it.seat}", cls=classes)


def _bullet(scene: GunsScene, seat: int) -> Child:
    """The badge for a bullet that all may see, or for being ready or late."""
    view = scene.view
    if view.stage == SPLIT:
        return None
    # On a pad, a peek must not show in the middle of the table too.
    own = scene.own(seat, "curtain")
    if face := view.shown[seat] or (own and own.loaded):
        return art(f"guns/{face}", ".badge.bullet")
    if seat in scene.prompt.ready and not scene.prompt.quick and scene.prompt.phase != "marking":
        return _READY
    aimed = view.stage > 3 or (view.stage == 3 and view.step != "aim")
    late = aimed and view.aims[seat] == NOBODY and view.powers[seat] != "kid"
    return late and art("guns/late", ".badge.bullet")


def _shout(scene: GunsScene, seat: int) -> Child:
    event, view = scene.event, scene.view
    if event is None or not acting.is_on_three(event) or seat not in view.living:
        return None
    if view.stances[seat] == "stand":
        return h("b.shout", _("Banzai!"))
    late = view.stage == 3 and view.aims[seat] == NOBODY and view.powers[seat] != "kid"
    return late and h("b.shout", _("Late!"))


def _description(it: _Gangster) -> str:
    if not it.alive:
        return _("{name} is dead.").format(name=it.name)
    guns = it.guns
    facts = (
        it.name,
        it.godfather and _("Godfather"),
        it.power and words.power(it.power),
        _("wounds: {count} of {most}").format(count=it.wounds, most=it.fatal_wounds),
        it.aiming_at and _("aiming at {name}").format(name=it.aiming_at),
        guns and ngettext("facing {count} gun", "facing {count} guns", guns).format(count=guns),
        it.ducked and _("ducked"),
    )
    return ", ".join(str(fact) for fact in facts if fact)
