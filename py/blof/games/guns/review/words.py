"""The reviews and hints of Ca$h 'n Guns in words."""

from collections.abc import Sequence

from blof.core.moves import Move
from blof.games.guns import words
from blof.games.guns.review.sentences import COUNTED, PLAIN
from blof.games.guns.table import prompts
from blof.games.guns.view import GunsView
from blof.review.analyst import Reason, Risk
from blof.ui import intl
from blof.ui.i18n import _


def say(reason: Reason, names: Sequence[str]) -> str:
    kind, seat, what, number, amount, other = reason
    sentence = COUNTED[kind](number) if kind in COUNTED else _(PLAIN[kind])
    return sentence.format(
        name=names[seat],
        other=names[other],
        power=words.power(what) if what in words.POWERS else "",
        number=number,
        amount=amount,
        dollars=intl.dollars(amount),
        chance=intl.percent(amount / 100),
    )


def risks(risk: Risk, view: GunsView) -> list[str]:
    if view.step in ("keep", "take", "ban"):
        return []
    hurt = _("Risk of a wound this round: {chance}").format(chance=intl.percent(risk.hurt))
    out = _("Risk of dying this round: {chance}").format(chance=intl.percent(risk.out))
    return [hurt] * (risk.hurt > risk.out) + [out] * (risk.out > 0) or [_("Little or no risk")]


def describe(move: Move, view: GunsView, names: Sequence[str]) -> str:
    return prompts.describe(move, names, view.step)


def situation(view: GunsView, names: Sequence[str]) -> str:
    assert view.seat is not None
    if view.step in ("courage", "order"):
        guns = intl.all_of([names[seat] for seat in view.aiming_at(view.seat)])
        return _("Aiming at you: {names}.").format(names=guns) if guns else _("No gun is on you.")
    if view.step == "ban" and view.pick:
        what = " + ".join(map(words.share, view.pick.names))
        return _("{name} wants: {loot}.").format(name=names[view.picker], loot=what)
    if view.step == "keep":
        return _("You choose a power.")
    if view.step == "take":
        return _("Your pick of the loot.")
    if view.step in ("aim", "kid", "obey", "hustle"):
        return _("You choose a target.")
    return _("Your power may act.") if view.step == "rob" else _("You choose a bullet.")


def pictures(view: GunsView) -> list[tuple[str, str]]:
    if view.offered:
        return [(f"guns/power-{power}", words.power(power)) for power in view.offered]
    return [(f"guns/{view.loaded}", words.bullet(view.loaded))] if view.loaded else []
