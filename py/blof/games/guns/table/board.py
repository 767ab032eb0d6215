"""The stand-off itself: the gangsters in a ring, and the round's steps."""

from collections.abc import Mapping
from functools import lru_cache

from blof.core.events import NOBODY
from blof.games.guns import words
from blof.games.guns.cards import BANG, ROUNDS
from blof.games.guns.scoring import Fortune
from blof.games.guns.table import acting, aims, loot
from blof.games.guns.table.panel import SEALED, SPLIT, Panel
from blof.games.guns.table.plan import Plan
from blof.games.guns.view import GunsView
from blof.ui.i18n import _, language, ngettext
from blof.ui.layout import placed
from blof.ui.markup import Child, Markup, flags, h, join
from blof.ui.scene import Scene
from blof.ui.widgets import art, icon, unseen


def stand_off(
    scene: Scene[GunsView], plan: Plan, panel: Panel, tools: Markup, targets: Mapping[int, Markup]
) -> Markup:
    """Everything that is common. `targets` are buttons to lay over gangsters."""
    view = scene.view
    seats = range(view.seats)
    near, *far = plan.headers
    steps = _steps(view.round, view.stage, language())
    return join(
        placed(".felt", plan.ring, id="felt"),
        placed(".heading", near, tools and h(".tools", tools), steps, id="heading"),
        [placed(".heading", box, steps, id="heading-far", aria_hidden=True) for box in far],
        loot.tray(scene, plan, panel),
        aims.draw(scene, plan),
        h("div", [_figure(scene, plan, panel, s, targets.get(s)) for s in seats], id="figures"),
        h("div", acting.effects(scene, plan, panel), id="effects"),
    )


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
    return _wounds(min(view.wounds[seat], view.fatal_wounds[seat]), view.fatal_wounds[seat])


@lru_cache
def _wounds(taken: int, fatal: int) -> Markup:
    return h(".wounds", [art("guns/wound")] * taken, [h("i")] * (fatal - taken))


@lru_cache(maxsize=2)
def _steps(number: int, stage: int, _language: str) -> Markup:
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


def _figure(
    scene: Scene[GunsView], plan: Plan, panel: Panel, seat: int, target: Markup | None
) -> Markup:
    view = scene.view
    alive = seat in view.living
    ducked = view.stances[seat] == "duck" or seat in panel.ducked
    guns = 0 if ducked else aims.guns_on(view, seat)
    deciding = not scene.showing and view.step not in SEALED and view.actors == (seat,)
    power = view.powers[seat]
    body = h(
        ".gangster",
        art(f"guns/gangster-{seat}", ".portrait"),
        not alive and art("guns/dead", ".fate"),
        alive and wounds(view, seat),
        alive and power and art(f"guns/power-{power}", ".badge.power"),
        seat == view.godfather and art("guns/godfather", ".badge.boss"),
        seat == view.heir != view.godfather and art("guns/desk", ".badge.boss"),
        alive and _bullet(scene, panel, seat),
        guns > 0 and h("b.badge.threat", guns, id=f"threat-{seat}-{guns}"),
        alive and ducked and art("guns/duck", ".badge.down"),
        _shout(scene, seat),
        role="img",
        aria_label=_description(scene, seat, guns),
    )
    states = flags(
        dead=not alive,
        ducked=ducked,
        idle=view.stage == SPLIT and seat not in view.sharers,
        deciding=deciding,
        hit=scene.event and scene.event[:1] + scene.event[2:4] == ("shot", seat, BANG),
    )
    box = plan.figures[seat]
    return placed(".figure", box, body, target, id=f"figure-{seat}", cls=f"seat-{seat} {states}")


def _bullet(scene: Scene[GunsView], panel: Panel, seat: int) -> Child:
    """The badge for a bullet that all may see, or for being ready or late."""
    view = scene.view
    if view.stage == SPLIT:
        return None
    # On a pad, a peek must not show in the middle of the table too.
    own = scene.shown.get(seat) if scene.way != "table" else None
    if face := view.shown[seat] or (own and own.loaded):
        return art(f"guns/{face}", ".badge.bullet")
    if seat in panel.ready and not panel.quick and panel.phase != "marking":
        return h("span.badge.bullet.ready", icon("check"))
    aimed = view.stage > 3 or (view.stage == 3 and view.step != "aim")
    late = aimed and view.aims[seat] == NOBODY and view.powers[seat] != "kid"
    return late and art("guns/late", ".badge.bullet")


def _shout(scene: Scene[GunsView], seat: int) -> Child:
    event, view = scene.event, scene.view
    if event is None or not acting.is_on_three(event) or seat not in view.living:
        return None
    if view.stances[seat] == "stand":
        return h("b.shout", _("Banzai!"))
    late = view.stage == 3 and view.aims[seat] == NOBODY and view.powers[seat] != "kid"
    return late and h("b.shout", _("Late!"))


def _description(scene: Scene[GunsView], seat: int, guns: int) -> str:
    view, names = scene.view, scene.names
    if seat not in view.living:
        return _("{name} is dead.").format(name=names[seat])
    target = view.aims[seat] if view.stage < SPLIT else NOBODY
    facts = (
        names[seat],
        seat == view.godfather and _("Godfather"),
        view.powers[seat] and words.power(view.powers[seat]),
        _("wounds: {count} of {most}").format(
            count=view.wounds[seat], most=view.fatal_wounds[seat]
        ),
        target != NOBODY and _("aiming at {name}").format(name=names[target]),
        guns and ngettext("facing {count} gun", "facing {count} guns", guns).format(count=guns),
        view.stances[seat] == "duck" and _("ducked"),
    )
    return ", ".join(str(fact) for fact in facts if fact)
