"""A decision in Entrika, as numbers for the network."""

from collections.abc import Sequence
from functools import cache

from blof.bots.network import Question
from blof.core.moves import Move
from blof.games.entrika.bots.notes import (
    CARD,
    CAUGHT,
    CHALLENGES,
    CHANGED_STORY,
    CLAIMED,
    CLAIMS,
    DECLINED,
    DISPROVED,
    HEARD,
    MODEST,
    PROVED,
    EntrikaNotes,
)
from blof.games.entrika.bots.sense import PATIENCE
from blof.games.entrika.cards import ACTIONS, CHARACTERS, COPIES
from blof.games.entrika.view import EntrikaView

STEPS = ("pick", "move", "challenge", "answer", "penalty", "block", "loss", "return")
VERBS = (*ACTIONS, "challenge", "pass", "block")
TABLE_HABITS = (CLAIMS, MODEST, PROVED, CAUGHT, CHANGED_STORY, HEARD, CHALLENGES)


def question(view: EntrikaView, notes: EntrikaNotes, moves: Sequence[Move]) -> Question:
    """The viewer's own position, a row for each living rival in turn order, and its moves."""
    me, hand, rows = view.seat, view.hand, notes.rows
    assert me is not None
    others = [*range(me + 1, view.seats), *range(me)]
    rivals = [seat for seat in others if notes.held[seat]]
    verb, target = (view.action.verb, view.action.target) if view.action else ("", -1)
    counts = cards(hand)
    unseen = [COPIES - up - own for up, own in zip(notes.face_up, counts, strict=True)]
    claim = CARD.get(view.claim, -1)
    habits = [sum([rows[seat][habit] for seat in others]) for habit in TABLE_HABITS]
    table = (
        moment(view.step, verb, view.claim, len(rivals), view.duel),
        counts,
        purse(view.gold[me], notes.held[me]),
        rows[me],
        _returned(view, notes, me),
        bytes(unseen),
        bytes(habits),
        bytes(
            (
                view.turn == me,
                target == me,
                view.blocking,
                unseen[claim] if claim >= 0 else 0,
                notes.story(me),
                sum(notes.held),
                min(notes.quiet_laps, PATIENCE),
                max([view.gold[seat] for seat in rivals]),
                40 * habits[-1] // (habits[-2] + 3),
            )
        ),
    )
    seats = []
    for order, seat in enumerate(rivals):
        row = rows[seat]
        claimant = seat == view.claimant
        relation = (
            order == 0,
            order,
            seat == view.turn,
            seat == target,
            claimant,
            claimant and row[CLAIMED + claim],
            claimant and row[DECLINED + claim],
            claimant and row[DISPROVED + claim],
            notes.story(seat),
            notes.attacks[seat][me],
            notes.attacks[me][seat],
            20 * row[CHALLENGES] // (row[HEARD] + 2),
        )
        seats.append(purse(view.gold[seat], notes.held[seat]) + row + bytes(relation))
    facing = view.claimant if view.step == "challenge" else view.turn
    row_of = {seat: order for order, seat in enumerate(rivals)}
    return Question(
        b"".join(table),
        seats,
        [_option(move, hand) for move in moves],
        [row_of.get(facing if move.target < 0 else move.target, -1) for move in moves],
    )


@cache
def cards(hand: tuple[str, ...]) -> bytes:
    return bytes(map(hand.count, CHARACTERS))


@cache
def purse(gold: int, held: int) -> bytes:
    """Gold by the thresholds that matter, since one coin often decides a race."""
    return bytes((held, gold, *(gold >= least for least in (1, 2, 3, 4, 5, 6, 7, 10))))


@cache
def moment(step: str, verb: str, claim: str, rivals: int, duel: bool) -> bytes:
    return bytes(
        (
            *(step == name for name in STEPS),
            *(verb == name for name in ACTIONS),
            *(claim == name for name in CHARACTERS),
            rivals,
            rivals == 1,
            rivals == 2,
            duel,
        )
    )


def _returned(view: EntrikaView, notes: EntrikaNotes, me: int) -> bytes:
    """The cards that the viewer last put in the deck, and how stale that knowledge is."""
    if notes.returned[me] < 0:
        return bytes(len(CHARACTERS) + 1)
    names = tuple(view.events[notes.returned[me]].what.split())
    return cards(names) + bytes((min(notes.draws - notes.draws_at_return[me], 4),))


@cache
def _option(move: Move, hand: tuple[str, ...]) -> bytes:
    claim = ACTIONS[move.verb].claims if move.verb in ACTIONS else ""
    kept: list[str] = []
    if move.verb == "block":
        claim = move.what
    elif move.verb == "pick":
        kept = [move.what]
    elif move.names:
        kept = list(hand)
        for card in move.names:
            kept.remove(card)
    return bytes(
        (
            *(move.verb == verb for verb in VERBS),
            *(move.verb == "block" and claim == card for card in ("journalist", "politician")),
            *(card in kept for card in CHARACTERS),
            len(set(kept)) < len(kept),
            claim in hand,
            bool(claim) and claim not in hand,
        )
    )
