"""What turned a game of Ca$h 'n Guns."""

from collections.abc import Iterator

from blof.games.guns.view import GunsView
from blof.review.analyst import Reason


def causes(before: GunsView, after: GunsView, seat: int) -> list[Reason]:
    """What a seat gained between two views, and what befell its strongest rival."""
    rivals = [other for other in before.living if other != seat]
    rival = max(rivals, key=lambda other: before.fortunes[other].total)
    setbacks = [*_setbacks(before, after, rival)][:1]
    if rival in after.living:
        dead = [other for other in rivals if other not in after.living]
        setbacks = setbacks or [Reason("died", other) for other in dead[:1]]
    found = [*_gains(before, after, seat), *setbacks]
    return found or [Reason("held on", seat)]


def _gains(before: GunsView, after: GunsView, seat: int) -> Iterator[Reason]:
    old, new = before.fortunes[seat], after.fortunes[seat]
    gain = new.total - old.total
    if new.bonus > old.bonus:
        yield Reason("won the bonus", seat, amount=gain)
    elif 2 * (new.paintings - old.paintings) > gain > 0:
        yield Reason("collected", seat, number=new.painting_cards, amount=gain)
    elif gain > 0:
        yield Reason("gained", seat, amount=gain)


def _setbacks(before: GunsView, after: GunsView, seat: int) -> Iterator[Reason]:
    if seat not in after.living:
        yield Reason("died", seat)
    if after.fortunes[seat].bonus < before.fortunes[seat].bonus:
        yield Reason("lost the bonus", seat)
    for event in after.events[len(before.events) :]:
        if event.seat == seat and event.kind in ("wound", "duck"):
            yield Reason("was shot" if event.kind == "wound" else "ducked", seat)
