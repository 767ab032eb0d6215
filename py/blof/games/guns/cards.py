"""What is in the box: the bullets and the loot."""

SEATS = range(4, 9)
ROUNDS = 8
LOOT_A_ROUND = 8
FATAL_WOUNDS = 3

BANG = "bang"
CLICK = "click"
BULLETS = {BANG: 3, CLICK: 5}

DESK = "desk"
LOOT = {
    "bill10": 15,
    "bill20": 10,
    "bill5": 15,
    "clip": 3,
    "diamond1": 5,
    "diamond10": 1,
    "diamond5": 3,
    "kit": 2,
    "painting": 10,
}
"""How many there are of each card, in the order that notation sorts them."""

TYPE = {share: share.rstrip("0123456789") for share in (*LOOT, DESK)}
"""What a Dictator calls each share."""

DOLLARS = {card: 1000 * int(card.removeprefix(TYPE[card]) or 0) for card in LOOT}
"""The value printed on each card."""
