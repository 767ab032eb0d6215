"""A position of Ca$h 'n Guns with every bullet showing, as numbers for the network of chances."""

from collections.abc import Sequence

from blof.bots.chances import Position
from blof.games.guns.bots.features import POWER, gap, moment, spread, wealth
from blof.games.guns.bots.prices import lives, standings
from blof.games.guns.cards import BANG
from blof.games.guns.view import GunsView


def describe(views: Sequence[GunsView]) -> Position:
    view = views[0]
    counted, stances = standings(view), view.stances
    totals = sorted((counted[seat].total for seat in view.living), reverse=True)
    queue = (view.picker, *view.sharers) if view.picker >= 0 else view.sharers
    rows = {}
    for seat in view.living:
        total, own = counted[seat].total, views[seat]
        best_rival = totals[1] if total == totals[0] and len(totals) > 1 else totals[0]
        # Once the wounds are counted, a gun is no danger.
        guns = view.aiming_at(seat) if view.stage < 7 and not view.hurt[seat] else ()
        bangs = sum(
            BANG in (views[gunman].loaded, view.shown[gunman])
            for gunman in guns
            if "duck" not in (stances[gunman], stances[seat])
        )
        left = max(lives(view, seat), 0)
        part = (
            left,
            left == 1,
            bangs >= left,
            bangs,
            len(guns),
            stances[seat] == "duck",
            own.bangs + (own.loaded == BANG),
            seat == view.godfather,
            seat == view.heir,
            seat == view.picker,
            seat in queue,
            queue.index(seat) if seat in queue else (seat - view.godfather) % view.seats,
        )
        described = (wealth(counted[seat]), gap(total - best_rival), POWER[view.powers[seat]])
        rows[seat] = b"".join(described) + bytes(part)
    table = moment(view.step, view.round, len(view.living)) + spread(view.table, view.undealt)
    return Position(table + bytes((view.stage, view.stage == 7, sum(view.undealt))), rows)
