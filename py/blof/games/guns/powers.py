"""The sixteen powers. Those that share a timing act in the order of this file."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import combinations_with_replacement

from blof.core.events import NOBODY, event
from blof.core.game import Task
from blof.core.moves import PASS, Move, move
from blof.games.guns import split
from blof.games.guns.cards import BANG, CLICK, ROUNDS, TYPE
from blof.games.guns.state import GunsState, Power, Timing, offer, without

ROB = move("rob")


class Hustler(Power):
    """Draws a bullet from another hand, and gives one of its own back."""

    name = "hustler"
    timing = Timing.BEFORE_LOOT

    def act(self, game: GunsState, seat: int) -> None:
        game.ask("hustle", {seat: offer("hustle", without(game.living, seat))}, self.on_hustle)

    def on_hustle(self, game: GunsState, seat: int, hustle: Move) -> None:
        game.victim = victim = hustle.target
        hand = {BANG: game.bangs[victim], CLICK: game.clicks[victim]}
        game.draw("draw", {move("draw", b): n for b, n in hand.items() if n}, self.on_draw)
        game.tell(event("hustle", seat, victim))

    def on_draw(self, game: GunsState, _chance: int, draw: Move) -> None:
        seat = game.powers.index(self)
        game.drawn = draw.what
        game.add_bullet(game.victim, draw.what, -1)
        # Ruling: the drawn card is kept apart, so it cannot be the one given back.
        game.ask("give", {seat: offer("give", game.in_hand(seat))}, self.on_give)
        game.whisper(event("draw", seat, game.victim, draw.what), seat, game.victim)

    def on_give(self, game: GunsState, seat: int, gift: Move) -> None:
        victim = game.victim
        game.add_bullet(seat, gift.what, -1)
        game.add_bullet(victim, gift.what)
        game.add_bullet(seat, game.drawn)
        game.drawn, game.victim = "", NOBODY
        game.whisper(event("give", seat, victim, gift.what), seat, victim)


class Kid(Power):
    """Aims after seeing all other aims."""

    name = "kid"
    timing = Timing.AIMS_SHOWN
    aims_on_three = False

    def act(self, game: GunsState, seat: int) -> None:
        game.ask("kid", {seat: offer("aim", without(game.living, seat))}, self.on_aim)

    def on_aim(self, game: GunsState, seat: int, aim: Move) -> None:
        game.aims[seat] = aim.target
        game.tell(event("aim", seat, aim.target, self.name))


class Cunning(Power):
    """Loads again after seeing the aims."""

    name = "cunning"
    timing = Timing.AIMS_SHOWN

    def act(self, game: GunsState, seat: int) -> None:
        if game.round < ROUNDS:
            game.ask("reload", {seat: offer("load", within_reach(game, seat))}, self.on_load)

    def on_load(self, game: GunsState, seat: int, load: Move) -> None:
        game.load(seat, load.what)
        game.whisper(event("reload", seat, NOBODY, load.what), seat)


class Doctor(Power):
    """Heals a wound by ducking."""

    name = "doctor"
    timing = Timing.COURAGE_SHOWN

    def act(self, game: GunsState, seat: int) -> None:
        if game.stances[seat] == "duck" and game.wounds[seat]:
            game.heal(seat, 1, self.name)


class Stealthy(Power):
    """Pockets $10,000 by ducking."""

    name = "stealthy"
    timing = Timing.COURAGE_SHOWN

    def act(self, game: GunsState, seat: int) -> None:
        if game.stances[seat] == "duck":
            pocket(game, seat, "bill10")


class Professional(Power):
    """May show a Bang to rob a target that ducked."""

    name = "professional"
    timing = Timing.BULLETS_SHOWN

    def act(self, game: GunsState, seat: int) -> None:
        standing = game.stances[seat] == "stand"
        if standing and game.target_ducked(seat) and game.loot[game.aims[seat]]:
            # Asked even with a Click, or being asked would give the bullet away.
            moves = (ROB, PASS) if game.loaded[seat] == BANG else (PASS,)
            game.ask("rob", {seat: moves}, self.on_rob)

    def on_rob(self, game: GunsState, seat: int, choice: Move) -> None:
        if choice == PASS:
            game.tell(event("pass", seat, NOBODY, "rob"))
        else:
            game.tell(event("rob", seat, game.aims[seat], game.show_bullet(seat)))
            steal(game, seat, game.aims[seat])


class Smart(Power):
    """Chooses which bullet to throw away when its target ducked."""

    name = "smart"
    timing = Timing.BULLETS_SHOWN

    def act(self, game: GunsState, seat: int) -> None:
        if game.round < ROUNDS and game.target_ducked(seat):
            moves = offer("discard", within_reach(game, seat))
            game.ask("discard", {seat: moves}, self.on_discard)

    def on_discard(self, game: GunsState, seat: int, discard: Move) -> None:
        # The chosen card goes in the gun, which is about to be emptied face down.
        game.load(seat, discard.what)
        game.whisper(event("switch", seat, NOBODY, discard.what), seat)


class LuckyMan(Power):
    """Two or more Bangs at once all miss."""

    name = "lucky"

    def wounds_from(self, hits: int) -> int:
        return hits if hits < 2 else 0


class Unbreakable(Power):
    """Dies at five wounds."""

    name = "unbreakable"
    fatal_wounds = 5


class Vulture(Power):
    """Takes two cards from each seat that dies."""

    name = "vulture"
    timing = Timing.DEATHS

    def act(self, game: GunsState, seat: int) -> None:
        game.then(*[(steal, seat, dead) for dead in game.fallen for _ in game.loot[dead][:2]])


class Cute(Power):
    """Pockets $5,000 before a split that it shares."""

    name = "cute"
    timing = Timing.BEFORE_SPLIT

    def act(self, game: GunsState, seat: int) -> None:
        if seat in game.sharers:
            pocket(game, seat, "bill5")


class Greedy(Power):
    """May take two cards as its first share, and then leaves the split."""

    name = "greedy"

    def extra_picks(self, game: GunsState, seat: int, cards: tuple[str, ...]) -> tuple[Move, ...]:
        if seat in game.served:
            return ()
        table = game.table
        return tuple([pick for pick, twice in pairs(cards) if not twice or table[pick.what] > 1])

    def settle(self, game: GunsState, seat: int, pick: Move) -> None:
        game.then(*[(split.take, seat, card) for card in pick.names], (self.leave, seat))

    def leave(self, game: GunsState, seat: int) -> None:
        game.sharers = tuple(sharer for sharer in game.sharers if sharer != seat)
        game.tell(event("leave", seat))


class JunkDealer(Power):
    """Once a split, trades a card on the table for an undealt one."""

    name = "junk"

    def extra_picks(self, game: GunsState, seat: int, cards: tuple[str, ...]) -> tuple[Move, ...]:
        return () if seat in game.used_up or game.round == ROUNDS else offer("junk", cards)

    def settle(self, game: GunsState, seat: int, pick: Move) -> None:
        game.used_up += (seat,)
        # Ruling: the junked card cannot be drawn straight back.
        game.draw_loot("salvage", self.on_salvage)
        game.table[pick.what] -= 1
        game.undealt[pick.what] += 1
        game.tell(event("junk", seat, NOBODY, pick.what))

    def on_salvage(self, game: GunsState, _chance: int, draw: Move) -> None:
        game.undealt[draw.what] -= 1
        split.receive(game, game.picker, draw.what, "salvage")


class Dictator(Power):
    """Once a split that it shares, cancels another seat's pick."""

    name = "dictator"
    timing = Timing.PICK_NAMED

    def act(self, game: GunsState, seat: int) -> None:
        if game.pick and seat != game.picker and seat in game.sharers and seat not in game.used_up:
            game.ask("ban", {seat: bans(game.pick)}, self.on_ban)
            game.tell(event("pick", game.picker, NOBODY, str(game.pick)))

    def on_ban(self, game: GunsState, seat: int, ban: Move) -> None:
        if ban == PASS:
            game.tell(event("pass", seat, NOBODY, "ban"))
            return
        game.used_up += (seat,)
        game.pick, game.barred = None, ban.what
        game.tell(event("ban", seat, game.picker, ban.what))


class GoodFriend(Power):
    """Gets a Bang back when another seat's clip works."""

    name = "friend"
    timing = Timing.CLIP_WORKED

    def act(self, game: GunsState, seat: int) -> None:
        if seat != game.picker:
            split.use_clip(game, seat, lender=game.picker)


class Collector(Power):
    """Counts one more painting."""

    name = "collector"
    extra_paintings = 1


POWERS = {power.name: power() for power in Power.__subclasses__()}


def acting(powers: Sequence[Power], living: Sequence[int]) -> dict[Timing, tuple[Task, ...]]:
    """What the powers of the living do at each time. Ruling: a dead seat's power is gone."""
    holders = {powers[seat]: seat for seat in living}
    tasks: dict[Timing, tuple[Task, ...]] = {}
    for power in POWERS.values():
        if power.timing and power in holders:
            tasks[power.timing] = (*tasks.get(power.timing, ()), (power.act, holders[power]))
    return tasks


def within_reach(game: GunsState, seat: int) -> tuple[str, ...]:
    """The kinds of bullet in a seat's gun or hand."""
    return tuple(sorted({game.loaded[seat], *game.in_hand(seat)}))


def pocket(game: GunsState, seat: int, card: str) -> None:
    if game.table[card]:
        game.table[card] -= 1
        split.receive(game, seat, card, "pocket")


def steal(game: GunsState, thief: int, victim: int) -> None:
    """Let chance choose one card of the victim's loot for the thief."""
    cards = game.loot[victim]
    odds = {move("steal", card): cards.count(card) for card in sorted(set(cards))}
    game.draw("steal", odds, partial(on_steal, thief, victim))


def on_steal(thief: int, victim: int, game: GunsState, _chance: int, draw: Move) -> None:
    cards = list(game.loot[victim])
    cards.remove(draw.what)
    game.loot[victim] = tuple(cards)
    game.loot[thief] += (draw.what,)
    game.tell(event("steal", thief, victim, draw.what))


@cache
def pairs(cards: tuple[str, ...]) -> tuple[tuple[Move, bool], ...]:
    """Each pick of two cards, and whether they are alike."""
    return tuple((move("take", a, b), a == b) for a, b in combinations_with_replacement(cards, 2))


@cache
def bans(pick: Move) -> tuple[Move, ...]:
    return (*offer("ban", tuple(dict.fromkeys(TYPE[share] for share in pick.names))), PASS)
