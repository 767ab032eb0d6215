"""Entrika's moves in links. Frozen: it is spelled out here so that no change of rules moves it."""

from blof.core.link_codes import Codes, Family, each, each_pair

CARDS = "activist businessman journalist officer politician"
SEATS = "0 1 2 3 4 5"

CODES = Codes(
    number=0,
    options=("duel",),
    families=(
        Family(each("draw", CARDS), by_chance=True),
        Family(each("pick", CARDS)),
        Family(("local", "international", "holding", "network")),
        Family(each("intrigue", SEATS)),
        Family(each("pressure", SEATS)),
        Family(each("manipulate", SEATS)),
        Family(("pass", "challenge")),
        Family(each("block", "activist businessman journalist politician")),
        Family(("prove", *each("lose", CARDS))),
        Family(each_pair("return", CARDS)),
    ),
)
