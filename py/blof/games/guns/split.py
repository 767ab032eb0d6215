"""The seventh step: the split, and what each share does."""

from functools import cache

from blof.core.events import NOBODY, event
from blof.core.moves import Move
from blof.games.guns.cards import BANG, CLICK, DESK, TYPE
from blof.games.guns.state import GunsState, Timing, offer


@cache
def clockwise(first: int, seats: int) -> tuple[int, ...]:
    return tuple((first + step) % seats for step in range(seats))


def gather(game: GunsState) -> None:
    game.stage = 7
    order = clockwise(game.godfather, game.seats)
    game.sharers = tuple([s for s in order if game.stances[s] == "stand" and not game.hurt[s]])
    game.tell(event("split", NOBODY, NOBODY, "", len(game.sharers)))


def next_picker(game: GunsState) -> None:
    """Ask the sharer at the head of the queue, which then goes to the back."""
    sharers = game.sharers
    game.barred = ""
    if sharers and (game.heir == NOBODY or any(game.table.values())):
        game.picker = sharers[0]
        game.sharers = sharers[1:] + sharers[:1]
        game.then((next_picker,))
        ask_pick(game)
    else:
        game.picker = NOBODY


def ask_pick(game: GunsState) -> None:
    seat, barred = game.picker, game.barred
    cards = tuple([card for card, count in game.table.items() if count and TYPE[card] != barred])
    shares = (*cards, DESK) if game.heir == NOBODY and barred != DESK else cards
    if shares:
        picks = offer("take", shares) + game.powers[seat].extra_picks(game, seat, cards)
        game.ask("take", {seat: picks}, on_pick)
    else:
        game.tell(event("skip", seat))


def on_pick(game: GunsState, _seat: int, pick: Move) -> None:
    game.pick = pick
    game.then((settle_pick,))
    game.call_powers(Timing.PICK_NAMED)


def settle_pick(game: GunsState) -> None:
    seat, pick = game.picker, game.pick
    if pick is None:
        ask_pick(game)
        return
    game.pick = None
    if seat not in game.served:
        game.served += (seat,)
    if pick.verb == "take" and len(pick.names) == 1:
        take(game, seat, pick.what)
    else:
        game.powers[seat].settle(game, seat, pick)


def take(game: GunsState, seat: int, share: str) -> None:
    if share == DESK:
        game.heir = seat
        game.tell(event("take", seat, NOBODY, DESK))
    else:
        game.table[share] -= 1
        receive(game, seat, share, "take")


def receive(game: GunsState, seat: int, card: str, how: str) -> None:
    """Keep a card, or use it at once. `how` is the kind of event that tells of it."""
    if card in ("clip", "kit"):
        game.spent_loot += (card,)
    else:
        game.loot[seat] += (card,)
    game.tell(event(how, seat, NOBODY, card))
    if card == "kit":
        game.heal(seat, game.wounds[seat], "kit")
    elif card == "clip" and use_clip(game, seat):
        game.call_powers(Timing.CLIP_WORKED)


def use_clip(game: GunsState, seat: int, lender: int = NOBODY) -> bool:
    """Swap a bullet for a discarded Bang, and say whether that worked."""
    # Ruling: nothing here is a choice, so nothing needs to be asked in secret.
    pile = game.face_up if game.face_up[BANG] else game.face_down
    if not pile[BANG] or not game.in_hand(seat):
        game.tell(event("clip", seat, lender, "", 0))
        return False
    dropped = CLICK if game.clicks[seat] else BANG
    pile[BANG] -= 1
    game.add_bullet(seat, BANG)
    game.add_bullet(seat, dropped, -1)
    game.face_down[dropped] += 1
    game.whisper(event("clip", seat, lender, dropped, 1), seat)
    return True
