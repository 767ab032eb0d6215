"""What speaks for and against a move of Entrika, from one seat's view."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil, prod

from blof.core.events import NOBODY
from blof.core.moves import PASS, Move
from blof.games.entrika.cards import denied, is_true
from blof.games.entrika.memory import stories
from blof.games.entrika.review.guesses import Guesses
from blof.games.entrika.view import EntrikaView
from blof.review.analyst import Reason

Facts = Iterator[Reason]

LIKELY = 0.4
"""From this chance on, a guess is worth mentioning."""
SELDOM = 0.1
"""A rival whose temperament leaves less than this of its bluffs is known to be honest."""
TRUSTED = 0.8
"""A name for honesty is a reason only while the claim is at least this likely to be true."""
LOST_USES = {"can strike": "cannot strike", "guards": "unguarded"}


class Reasons:
    def __init__(self, view: EntrikaView, guesses: Guesses) -> None:
        assert view.seat is not None
        self.view, self.guesses, self.seat = view, guesses, view.seat
        self.others = [seat for seat in view.living if seat != view.seat]
        self.stories = stories(view)
        self.claimed = [[c for c in it.told("claimed") if not denied(c)] for it in self.stories]
        self.face_up = Counter(sum(view.lost, ()))
        self.lives = 2 - len(view.lost[self.seat])
        self.gold = view.gold[self.seat]
        self.intrigue = view.rules.action("intrigue").cost
        self.pressure = view.rules.action("pressure").cost
        self.aimed_at_me = view.victim == self.seat
        self.verb = view.action.verb if view.action else ""
        self.pressed = self.aimed_at_me and self.verb == "pressure"
        may_block = self.aimed_at_me or view.step == "block"
        self.blockers = view.rules.action(self.verb).blockers if may_block else ()

    def pros(self, move: Move, instead: Move | None) -> Facts:
        step = self.view.step
        if step == "move":
            return self._for_turn(move, instead)
        if step == "call":
            return self._of_call(move.what)
        if move.verb == "challenge":
            return self._for_doubt()
        if move.verb == "block":
            return self._for_block(move.what)
        # A hint answers the screen, which asks a target about challenging and blocking at once.
        if step == "block" or (step == "challenge" and self.blockers and not instead):
            return self._for_yielding()
        return self._for_trust(instead) if step == "challenge" else self._for_cards(move, instead)

    def cons(self, move: Move, instead: Move) -> Facts:
        step = self.view.step
        if step == "move":
            return self._against_turn(move, instead)
        if step == "call":
            return self._of_call(move.what)
        if step in ("challenge", "block") and move == PASS:
            return self._against_passing()
        if move.verb == "challenge":
            return self._against_doubt()
        return (
            self._against_claim(move.what)
            if move.verb == "block"
            else self._against_cards(move, instead)
        )

    # Challenges

    def _for_doubt(self) -> Facts:
        view = self.view
        seat, claim = view.claimant, view.claim
        true = self.guesses.chance(seat, claim)
        if not true:
            yield self._refutation()
            return
        if self.pressed and self.lives == 1 and "activist" not in view.hand:
            yield Reason("nothing to lose")
        yield from [*self._suspicions()][:1]
        if 1 - true >= LIKELY:
            if self.guesses.leaning(seat) > 1:
                yield Reason("known liar", seat)
            yield Reason("likely bluff", seat, amount=_percent(1 - true))
        if view.held[seat] == 1:
            yield Reason("would be out" if len(view.living) > 2 else "would win", seat)
        yield Reason("catches a bluff", seat)

    def _refutation(self) -> Reason:
        view = self.view
        claim, up = view.claim, self.face_up[view.claim]
        if claim in self.stories[view.claimant].told("missed"):
            return Reason("was missed", view.claimant, claim)
        if denied(claim) or up + view.hand.count(claim) < view.rules.copies:
            return Reason("cannot be true", view.claimant)
        return Reason("all in sight" if claim in view.hand else "all face up", what=claim)

    def _suspicions(self) -> Facts:
        view = self.view
        seat, claim = view.claimant, view.claim
        story = self.stories[seat]
        if denied(claim):
            if denied(claim) in self.claimed[seat]:
                yield Reason("has claimed", seat, denied(claim))
            return
        if claim in story.told("conceded"):
            yield Reason("has conceded", seat, claim)
        if len(self.claimed[seat]) > view.held[seat]:
            yield Reason("too many claims", seat)
        visible = self.face_up[claim] + view.hand.count(claim)
        if 2 * visible > view.rules.copies and not view.duel:
            yield Reason("most visible", what=claim)
        if claim in story.declined:
            yield Reason("has declined", seat, claim)
        if story.caught:
            yield Reason("caught before", seat, number=story.caught)

    def _against_doubt(self) -> Facts:
        view = self.view
        seat, claim = view.claimant, view.claim
        true = self.guesses.chance(seat, claim)
        if true == 1:
            yield Reason("must be true", seat)
        elif true >= LIKELY:
            if true >= TRUSTED and self.guesses.leaning(seat) < SELDOM:
                yield Reason("known honest", seat)
            yield Reason("likely true", seat, amount=_percent(true))
        if self.lives == 1:
            if not self.pressed or "activist" in view.hand:
                yield Reason("doubt is fatal")
        elif self.pressed and "activist" not in view.hand:
            yield Reason("doubt costs both")
        else:
            yield Reason("doubt costs one")

    def _for_trust(self, instead: Move | None) -> Facts:
        view = self.view
        if held := [card for card in self.blockers if card in view.hand]:
            yield Reason("can block", what=held[0])
        elif self.pressed and self.lives == 1:
            yield Reason("can still bluff")
        concerned = self.aimed_at_me or view.turn == self.seat
        doubts = [*self._against_doubt()]
        yield from doubts[:1]
        if not concerned and len(view.living) > 2:
            yield Reason("bystander")
        elif instead and not self.pressed:
            yield Reason("risks nobody")
        yield from doubts[1:]

    def _against_passing(self) -> Facts:
        view = self.view
        yield from self._at_stake()
        if view.step == "challenge" and len(self.others) > 1:
            if self.verb == "pressure" and not view.blocking and not self.aimed_at_me:
                yield from self._after_blow(view.victim, 0)
            if 1 - self.guesses.chance(view.claimant, view.claim) >= LIKELY:
                yield Reason("unpunished", view.claimant)

    def _at_stake(self) -> Facts:
        """What follows if the move or block is let through."""
        view = self.view
        assert view.action
        mover, gain = view.turn, self._income(view.action)
        if view.step == "challenge" and view.blocking:
            if mover == self.seat:
                yield Reason("stays blocked", what=self.verb)
                yield from self._falling_behind(0, 0)
            return
        if self.pressed and view.step == "block":
            yield Reason("puts you out" if self.lives == 1 else "costs a supporter")
        exposed = view.step == "block" or not any(card in view.hand for card in self.blockers)
        if self.aimed_at_me and gain and exposed:
            yield Reason("costs gold", mover, amount=gain)
        if view.gold[mover] < self.intrigue <= view.gold[mover] + gain:
            yield Reason("reaches intrigue", mover)
        elif gain and not self.aimed_at_me:
            yield Reason("feeds", mover, amount=view.gold[mover] + gain)
        if gain and not any(card in view.hand for card in self.blockers):
            yield from self._falling_behind(-gain * self.aimed_at_me, gain)

    # The race to Intrigue, with two seats left

    def _pace(self, cards: Sequence[str], rival_cards: Sequence[str]) -> int:
        """The most gold that a seat with these cards takes from the treasury each turn."""
        return max(
            action.profit
            for action in self.view.rules.actions
            if action.effect in ("earn", "share")
            and action.claims in ("", *cards)
            and not any(card in rival_cards for card in action.blockers)
        )

    def _wins_race(self, gain: int, rival_gain: int, moves_next: bool) -> bool | None:
        """Whether the seat can pay for all its intrigues first. None if there is no such race."""
        view = self.view
        if len(self.others) != 1:
            return None
        (rival,) = self.others
        own, claimed = view.hand, self.claimed[rival]

        def turns(blows: int, gold: int, pace: int) -> int:
            return blows + max(0, ceil((blows * self.intrigue - gold) / pace))

        mine = turns(view.held[rival], self.gold + gain, self._pace(own, claimed))
        theirs = turns(self.lives, view.gold[rival] + rival_gain, self._pace(claimed, own))
        return mine < theirs + moves_next

    def _falling_behind(self, gain: int, rival_gain: int) -> Facts:
        if self._wins_race(gain, rival_gain, self.view.turn != self.seat) is False:
            yield Reason("loses the race", self.others[0])

    def _race_after(self, move: Move) -> bool | None:
        """The race if one's own move works. A blow that lands changes it too much to say."""
        if self.view.rules.action(move.verb).strikes:
            return None
        gain = self._income(move)
        return self._wins_race(gain, -gain * (move.verb == "manipulate"), False)

    # Blocks, and claims of one's own

    def _for_block(self, card: str) -> Facts:
        if card in self.view.hand:
            yield Reason("true claim", what=card)
        elif self.pressed and self.lives == 1:
            yield Reason("last bluff")
            return
        else:
            yield from self._cover(card)
        if self.pressed:
            yield Reason("saves a supporter")
        elif self.aimed_at_me:
            yield Reason("saves gold")
        else:
            yield Reason("denies gold", self.view.turn)

    def _for_yielding(self) -> Facts:
        if self.verb == "manipulate" and not self.gold:
            yield Reason("nothing to steal")
        elif any(card in self.view.hand for card in self.blockers):
            yield Reason("stays hidden")
        elif self.pressed:
            yield Reason("keeps one" if self.lives == 2 else "puts you out")
        else:
            yield Reason("needs a bluff")

    def _cover(self, claim: str) -> Facts:
        """What makes a bluff believable."""
        if claim in self.stories[self.seat].declined:
            yield Reason("a bluff")
        elif claim in self.claimed[self.seat]:
            yield Reason("same story", what=claim)
        elif not denied(claim) and not self.face_up[claim]:
            yield Reason("believable", what=claim)
        else:
            yield Reason("a bluff")

    def _against_claim(self, claim: str) -> Facts:
        view, story = self.view, self.stories[self.seat]
        if not claim or is_true(claim, view.hand):
            return
        if self.face_up[claim] == view.rules.copies:
            yield Reason("all face up", what=claim)
        elif claim in (*story.told("missed"), *story.told("conceded")) and not denied(claim):
            yield Reason("given away", what=claim)
        elif claim in story.declined:
            yield Reason("you declined", what=claim)
        elif 2 * self.face_up[claim] > view.rules.copies:
            yield Reason("most face up", what=claim)
        if self.pressed:
            yield Reason("bluff costs both" if self.lives == 2 else "a bluff")
        else:
            yield Reason("bluff is fatal" if self.lives == 1 else "bluff costs one")

    # The turn's move

    def _for_turn(self, move: Move, instead: Move | None) -> Facts:
        view, action = self.view, self.view.rules.action(move.verb)
        if instead and instead.verb == move.verb:
            yield from self._for_target(move, instead)
            return
        if action.effect == "call":
            yield self._aim_of_call(move.target)
        elif action.strikes and view.held[move.target] == 1:
            last = len(view.living) == 2
            sure = move.verb == "intrigue"
            kinds = ("wins", "knocks out") if sure else ("may win", "may knock out")
            yield Reason(kinds[not last], move.target)
        elif action.strikes:
            yield Reason("sure blow" if move.verb == "intrigue" else "cheap blow", move.target)
        else:
            yield from [*self._profit(move, instead)][:1]
            if self._race_after(move) and not (instead and self._race_after(instead)):
                yield Reason("wins the race")
        if action.claims and is_true(action.claims, view.hand):
            kind = "true denial" if denied(action.claims) else "true claim"
            yield Reason(kind, what=denied(action.claims) or action.claims)
        elif action.claims:
            yield from self._cover(action.claims)
        elif move.verb == "local":
            yield Reason("safe")
        elif move.verb == "international":
            yield from self._unopposed(move)
            claim = view.rules.action(instead.verb).claims if instead else ""
            if claim and not is_true(claim, view.hand):
                yield Reason("no claim")
        if move.target != NOBODY:
            yield from self._for_target(move, None)

    def _income(self, move: Move) -> int:
        action = self.view.rules.action(move.verb)
        return max(0, self.view.takings(move) - (action.gain - action.profit))

    def _disarms(self, move: Move) -> bool:
        """Whether a move would stop an intrigue that its target can pay for now."""
        spare = self.view.gold[move.target] - self.intrigue
        if self.view.rules.action(move.verb).strikes:
            return spare >= 0 and self.view.held[move.target] == 1
        return move.verb == "manipulate" and 0 <= spare < self._income(move)

    def _profit(self, move: Move, instead: Move | None) -> Facts:
        view, gain = self.view, self._income(move)
        other = self._income(instead) if instead else 0
        if move.verb == "manipulate" and self._disarms(move):
            yield Reason("disarms", move.target)
        if self.gold + other < self.intrigue <= self.gold + gain:
            yield Reason("affords intrigue")
        if "officer" in view.hand and self.gold + other < self.pressure <= self.gold + gain:
            yield Reason("affords pressure")
        if move.verb == "manipulate" and gain:
            yield Reason("steals", move.target, amount=gain)
        if gain > max(other, 1):
            yield Reason("earns", amount=gain)
        if move.verb == "network":
            useful = (it.claims for it in view.rules.actions if it.gain or it.strikes)
            if not any(card in view.hand for card in useful):
                yield Reason("idle hand")
            yield Reason("splits a pair" if len(set(view.hand)) < len(view.hand) else "new cards")
        if move.verb == "examine":
            yield Reason("sees a card", move.target)
        if move.verb in ("defect", "convert"):
            yield self._new_sides(self.seat if move.target == NOBODY else move.target)

    def _new_sides(self, turncoat: int) -> Reason:
        view = self.view
        allied = {seat: view.sides[seat] == view.sides[self.seat] for seat in self.others}
        foes = [s for s, ally in allied.items() if ally == (turncoat in (s, self.seat))]
        spared = [s for s in view.rivals(self.seat) if foes and s not in foes]
        if spared:
            return Reason("makes an ally", max(spared, key=view.gold.__getitem__))
        return Reason("changes sides")

    def _blocking(self, move: Move) -> list[tuple[int, str]]:
        """Who may block a move, and as what."""
        seats = self.view.rivals(self.seat) if move.target == NOBODY else (move.target,)
        return [(seat, c) for seat in seats for c in self.view.rules.action(move.verb).blockers]

    def _unopposed(self, move: Move) -> Facts:
        blocking = self._blocking(move)
        if not blocking:
            return
        declined = [card in self.stories[seat].declined for seat, card in blocking]
        if not any(self.guesses.chance(seat, card) for seat, card in blocking):
            yield Reason("no true block")
        elif any(card in self.claimed[seat] for seat, card in blocking):
            return
        elif move.target != NOBODY and all(declined):
            yield Reason("did not block", move.target)
        else:
            yield Reason("no block claimed")

    def _for_target(self, move: Move, instead: Move | None) -> Facts:
        view, target = self.view, move.target
        action = view.rules.action(move.verb)
        if action.effect == "share":
            yield Reason(
                "feeds an ally" if target not in view.rivals(self.seat) else "feeds",
                target,
                amount=view.gold[target] + 1,
            )
            return
        if instead and action.effect == "call":
            yield self._aim_of_call(target)
        others = [instead.target] if instead else [s for s in self.others if s != target]
        if instead and move.verb != "international":
            yield from self._unopposed(move)
        if not others:
            return
        if view.gold[target] >= self.intrigue:
            yield Reason("can intrigue", target)
        if view.held[target] > max(view.held[seat] for seat in others):
            yield Reason("stronger", target)
        if view.gold[target] > max(view.gold[seat] for seat in others):
            yield Reason("richer", target, amount=view.gold[target])
        if instead and action.effect == "strike" and view.held[target] == 1:
            yield Reason("knocks out" if move.verb == "intrigue" else "may knock out", target)

    def _against_turn(self, move: Move, instead: Move) -> Facts:
        view, action = self.view, self.view.rules.action(move.verb)
        if move.verb == "manipulate" and not view.gold[move.target]:
            yield Reason("empty purse", move.target)
        yield from self._against_claim(action.claims)
        if action.effect == "share" and view.gold[move.target] + 1 == self.intrigue:
            yield Reason("reaches intrigue", move.target)
        claimed = [(s, c) for s, c in self._blocking(move) if c in self.claimed[s]]
        if claimed:
            yield Reason("may block", *claimed[0])
        elif action.blockers and action.aimed and (chance := self._blocked(move)) >= LIKELY:
            yield Reason("likely blocked", move.target, amount=_percent(chance))
        if action.strikes:
            yield from self._after_blow(move.target, action.cost)
        if action.blockers and action.cost and instead.verb != move.verb:
            yield Reason("wastes gold")
        yield from self._forgone(move, instead)

    def _forgone(self, move: Move, instead: Move) -> Facts:
        """What the other move would have done, and this one does not."""
        view, action = self.view, self.view.rules.action(move.verb)
        if self._race_after(move) is False and self._race_after(instead) is not False:
            yield Reason("loses the race", self.others[0])
        gain = self._income(move)
        if not action.harms and 0 < gain < self._income(instead):
            yield Reason("earns less", amount=gain)
        if self._disarms(instead) and move.target != instead.target:
            yield Reason("leaves armed", instead.target)
        elif instead.verb == "intrigue" and not action.strikes:
            yield Reason("no blow")
            armed = [seat for seat in self.others if view.gold[seat] >= self.intrigue]
            yield from (Reason("leaves armed", it) for it in armed[:1] if it != move.target)
        if instead.verb == "network":
            yield Reason("same cards")
        if not gain and not action.strikes and instead.verb != move.verb:
            yield Reason("earns nothing")
        if move.verb == "intrigue" and instead.verb != "intrigue":
            yield Reason("spends", amount=self.gold - action.cost)

    def _blocked(self, move: Move) -> float:
        """About how likely the target is to hold a card that blocks a move."""
        return 1 - prod(1 - self.guesses.chance(*blocking) for blocking in self._blocking(move))

    def _after_blow(self, target: int, cost: int) -> Facts:
        """With three left, whoever knocks one out must face the other, and has paid for it."""
        view = self.view
        if len(self.others) == 2 and view.held[target] == 1:
            (rival,) = {*self.others} - {target}
            if (view.held[rival], view.gold[rival]) > (self.lives, self.gold - cost):
                yield Reason("leaves a duel", rival)

    # Naming a card

    def _aim_of_call(self, target: int) -> Reason:
        best = max(self.guesses.chance(target, card) for card in self.view.rules.characters)
        return Reason("sure call" if best == 1 else "may hit", target, amount=_percent(best))

    def _of_call(self, card: str) -> Facts:
        assert self.view.action
        target = self.view.action.target
        chance = self.guesses.chance(target, card)
        if card in self.stories[target].told("missed"):
            yield Reason("was missed", target, card)
        elif chance in (0, 1):
            yield Reason("surely held" if chance else "not held", target, card)
        else:
            yield Reason("likely held", target, card, amount=_percent(chance))
            if card in self.claimed[target]:
                yield Reason("has claimed", target, card)

    # Which cards to hold

    def _kept(self, move: Move) -> list[str]:
        if move.verb in ("pick", "keep"):
            return [*move.names]
        return [*(Counter(self.view.hand) - Counter(move.names)).elements()]

    def _for_cards(self, move: Move, instead: Move | None) -> Facts:
        view = self.view
        if move.verb == "prove":
            yield Reason("proves", view.challenger)
        elif view.step == "inspect":
            assert view.action
            kind = "takes away" if move.verb == "swap" else "knows"
            yield Reason(kind, view.action.target, view.shown)
        elif move.verb == "show":
            yield from (Reason("hides", what=c) for c in self._kept(move) if c != move.what)
        else:
            anyway = self._kept(instead) if instead else []
            for card in dict.fromkeys(self._kept(move)):
                if card not in anyway:
                    yield Reason(f"keeps {card}", what=card)
                    yield from self._uses(card)
                    if card in self.claimed[self.seat] and move.verb == "lose":
                        yield Reason("backs the story", what=card)

    def _uses(self, card: str) -> Facts:
        """What a card is good for at this very table."""
        if card == "officer" and self.gold >= self.pressure:
            yield Reason("can strike")
        blocked = [it.claims for it in self.view.rules.actions if card in it.blockers]
        threats = [(s, c) for s in self.others for c in self.claimed[s] if c in blocked]
        if threats:
            yield Reason("guards", *threats[0])

    def _against_cards(self, move: Move, instead: Move) -> Facts:
        if move.verb == "lose" and "prove" in self.view.moves:
            yield Reason("needless loss")
        kept = self._kept(move)
        if move.verb == "return" and len(set(kept)) < len(kept):
            yield Reason("a pair")
        if move.verb in ("lose", "return", "keep") and instead.verb == move.verb:
            left = {use for card in kept for use in self._uses(card)}
            for card in self._kept(instead):
                for use in self._uses(card):
                    if use not in left:
                        yield use._replace(kind=LOST_USES[use.kind])


def _percent(chance: float) -> int:
    """To the nearest five, and never a certainty."""
    return min(5 * round(20 * chance), 95)
