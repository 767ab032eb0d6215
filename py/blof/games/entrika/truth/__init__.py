"""Who was lying: every claim of a game of Entrika, set against the claimant's hand.

A claim is `true` or a `bluff`. Challenged, it becomes `proved`, `caught`, or `conceded` if the
claimant held the card and gave one up all the same. `others` holds the challenger.
"""

from collections import Counter

from blof.core.record import Record
from blof.core.truth import Finding, Truth
from blof.games.entrika.cards import ACTIONS


def truth(record: Record) -> Truth:
    game = record.start()
    claims: list[Finding] = []
    turn, challenged = 0, False
    for moment, (seat, move) in enumerate(record.moves, 1):
        turn += move.verb in ACTIONS
        claimed = ACTIONS[move.verb].claims if move.verb in ACTIONS else ""
        if claimed := move.what if move.verb == "block" else claimed:
            verdict = "true" if claimed in game.summary()["hidden"][seat] else "bluff"
            claims.append(Finding(moment, turn, seat, verdict, claimed, (), move.verb))
        elif move == "challenge":
            claims[-1] = claims[-1]._replace(others=(seat,))
        elif challenged:
            lost = "caught" if claims[-1].verdict == "bluff" else "conceded"
            claims[-1] = claims[-1]._replace(verdict="proved" if move == "prove" else lost)
        challenged = move == "challenge"
        game.play(seat, move)
    return Truth(tuple(claims), _tallies(claims, record.seats))


def _tallies(claims: list[Finding], seats: int) -> tuple[Counter[str], ...]:
    tallies = tuple(Counter[str]() for _ in range(seats))
    for claim in claims:
        tallies[claim.seat].update(
            claims=1,
            bluffs=int(claim.verdict in ("bluff", "caught")),
            caught=int(claim.verdict == "caught"),
        )
        for challenger in claim.others:
            tallies[challenger].update(
                challenges=1, won=int(claim.verdict in ("caught", "conceded"))
            )
    return tallies
