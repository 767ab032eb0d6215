"""Counting the loot."""

from collections.abc import Sequence
from typing import NamedTuple

from blof.games.guns.cards import DOLLARS, TYPE

DIAMOND_BONUS = 60_000
GALLERY = tuple(1000 * worth for worth in (0, 4, 12, 30, 60, 100, 150, 200, 300, 400, 500))
"""What each number of paintings is worth together."""


class Fortune(NamedTuple):
    """One seat's dollars by source, and the size of its two collections."""

    bills: int
    diamonds: int
    bonus: int
    paintings: int
    diamond_cards: int
    painting_cards: int

    @property
    def total(self) -> int:
        return self.bills + self.diamonds + self.bonus + self.paintings


def gallery(paintings: int) -> int:
    return GALLERY[min(paintings, len(GALLERY) - 1)]


def fortunes(loot: Sequence[Sequence[str]], extra_paintings: Sequence[int]) -> tuple[Fortune, ...]:
    """Count each seat's loot, as if the game ended now."""
    diamonds = [[DOLLARS[card] for card in cards if TYPE[card] == "diamond"] for cards in loot]
    sizes = list(map(len, diamonds))
    most = max(sizes)
    leader = sizes.index(most) if most and sizes.count(most) == 1 else None
    counted = []
    for seat, cards in enumerate(loot):
        paintings = cards.count("painting") + extra_paintings[seat]
        counted.append(
            Fortune(
                bills=sum(DOLLARS[card] for card in cards if TYPE[card] == "bill"),
                diamonds=sum(diamonds[seat]),
                bonus=DIAMOND_BONUS if seat == leader else 0,
                paintings=gallery(paintings),
                diamond_cards=sizes[seat],
                painting_cards=paintings,
            )
        )
    return tuple(counted)


def richest(
    living: Sequence[int], counted: Sequence[Fortune], wounds: Sequence[int]
) -> tuple[int, ...]:
    """The winners: most dollars, then most wounds."""
    ranks = {seat: (counted[seat].total, wounds[seat]) for seat in living}
    best = max(ranks.values())
    return tuple(seat for seat, rank in ranks.items() if rank == best)
