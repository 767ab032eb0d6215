"""Who was lying: every claim of a game of Entrika, set against the claimant's hand.

A claim is `true` or a `bluff`. Challenged, it becomes `proved`, `caught`, or `conceded` if the
claimant could have proved it and gave up a card all the same.
`others` holds the challenger.
"""

from collections import Counter

from blof.core.record import Record
from blof.core.truth import Finding, Truth
from blof.games.entrika.cards import is_true, rule_set


def truth(record: Record) -> Truth:
    game = record.start()
    claim_of = {move.verb: move.claims for move in rule_set(record.seats, record.options).actions}
    claims: list[Finding] = []
    turn, challenged = 0, False
    for moment, (seat, move) in enumerate(record.moves, 1):
        turn += move.verb in claim_of
        if claimed := move.what if move.verb == "block" else claim_of.get(move.verb):
            verdict = "true" if is_true(claimed, game.summary()["hidden"][seat]) else "bluff"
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
