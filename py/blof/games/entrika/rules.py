"""The rules of Entrika. `view` lists the steps and events, and `cards` what the options change."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Any, ClassVar

from blof.core.events import NOBODY, Event
from blof.core.game import Game
from blof.core.moves import PASS, Move
from blof.games.entrika.cards import NO_BUSINESSMAN, SEATS, Action, rivals, rule_set
from blof.games.entrika.choices import (
    KEPT,
    VERDICTS,
    Choices,
    Hand,
    answers,
    choices,
    doubts,
    losses,
    others,
    returns,
    showings,
)
from blof.games.entrika.codes import CODES
from blof.games.entrika.view import EntrikaView

event = cache(Event)
blockers = lru_cache(KEPT)(rivals)
TURNS = [Event("turn", seat) for seat in range(SEATS[-1])]
NO_CHALLENGE = [Event("pass", seat, NOBODY, "challenge") for seat in range(SEATS[-1])]


@cache
def choices_for(seats: int, options: tuple[str, ...]) -> Choices:
    return choices(rule_set(seats, options))


@cache
def with_card(hand: Hand, card: str) -> Hand:
    return tuple(sorted((*hand, card)))


@cache
def without_card(hand: Hand, card: str) -> Hand:
    at = hand.index(card)
    return hand[:at] + hand[at + 1 :]


@cache
def after(living: tuple[int, ...], seat: int) -> int:
    return next((other for other in living if other > seat), living[0])


class Entrika(Game[EntrikaView]):
    """A game of Entrika."""

    name = "entrika"
    seat_counts = SEATS
    variants: ClassVar[Mapping[str, range]] = {
        "duel": range(2, 3),
        "inspector": SEATS,
        "factions": SEATS,
    }
    codes = CODES

    def summary(self) -> dict[str, Any]:
        factions = {"sides": list(self._sides), "fund": self._fund} if self._sides else {}
        return {
            "gold": list(self._gold),
            "hidden": [list(hand) for hand in self._hands],
            "lost": [sorted(lost) for lost in self._lost],
            "winners": self.winners(),
            **factions,
        }

    def _view(self, seat: int | None, common: tuple[Any, ...]) -> EntrikaView:
        hand = () if seat is None else self._hands[seat] or self._picks.get(seat, ())
        seen: list[Hand] = [()] * self.seats
        for examiner, holder, card in self._seen:
            if examiner == seat:
                seen[holder] = with_card(seen[holder], card)
        return EntrikaView(  # type: ignore[misc]
            *common,
            rules=self._choices.rules,
            gold=tuple(self._gold),
            treasury=self._treasury(),
            held=tuple(map(len, self._hands)),
            lost=tuple(self._lost),
            deck=sum(self._deck.values()),
            hand=hand,
            turn=self._turn,
            action=None if self._move is PASS else self._move,
            claimant=self._claimant,
            claim=self._claim,
            challenger=self._challenger,
            sides=self._sides,
            fund=self._fund,
            shown=self._shown if seat in (self._turn, self._move.target) else "",
            seen=tuple(seen),
        )

    def _answer(self, actor: int, move: Move) -> None:
        ANSWERS[self._step](self, actor, move)

    # Set-up

    def _set_up(self) -> None:
        self._choices = choices_for(self.seats, self.options)
        rules = self._choices.rules
        self._gold = [rules.purse] * self.seats
        self._fund = 0
        self._deck = dict.fromkeys(rules.characters, 1 if rules.duel else rules.copies)
        self._hands: list[Hand] = [()] * self.seats
        self._lost: list[Hand] = [()] * self.seats
        self._picks: dict[int, tuple[str]] = {}
        self._living = tuple(range(self.seats))
        # Ruling: the sides are alike, so the first seat is not asked to choose.
        self._sides: tuple[str, ...] = rules.sides and tuple(
            rules.sides[(seat - self.first) % self.seats % 2] for seat in self._living
        )
        self._seen: tuple[tuple[int, int, str], ...] = ()  # examiner, holder, card
        self._anyone_fell = False
        self._turn = self.first
        self._move = PASS  # until the turn's move is made
        self._claimant = self._challenger = NOBODY
        self._claim = self._shown = ""
        if rules.duel:
            self._ask("pick", dict.fromkeys(self._living, self._choices.picks))
        else:
            self._draw_card("deal")

    def _on_pick(self, seat: int, pick: Move) -> None:
        self._picks[seat] = (pick.what,)
        if not self._asked:
            for picker in self._living:
                self._hands[picker] = (card,) = self._picks.pop(picker)
                self._whisper(event("pick", picker, NOBODY, card), picker)
            self._draw_card("deal")

    def _on_deal(self, _chance: int, draw: Move) -> None:
        hands, seat = self._hands, 0
        while len(hands[seat]) == 2:
            seat += 1
        self._take_card(seat, draw.what)
        if len(hands[-1]) < 2:
            self._draw_card("deal")
        else:
            self._start_turn(self.first)

    # 1. Move

    def _start_turn(self, seat: int) -> None:
        self._turn = seat
        self._move = PASS
        self._claimant = self._challenger = NOBODY
        self._claim = ""
        moves = self._choices.turn(
            seat, self._gold[seat], self._living, self._sides, self._fund > 0
        )
        self._step, self._asked = "move", {seat: moves}
        self._tell(TURNS[seat])

    def _on_move(self, seat: int, chosen: Move) -> None:
        action = self._choices.actions[chosen.verb]
        claims, cost = action.claims, action.cost
        self._move = chosen
        if cost:
            self._gold[seat] -= cost
            self._fund += cost * action.to_fund
        if claims:
            self._open_challenges(seat, claims)
        self._tell(event("move", seat, chosen.target, chosen.verb, cost))
        if not claims:
            self._open_blocks(action)

    # 2. Challenges

    def _open_challenges(self, seat: int, claim: str) -> None:
        self._claimant, self._claim, self._challenger = seat, claim, NOBODY
        self._step, self._asked = "challenge", doubts(self._living, seat).copy()

    def _on_challenge(self, seat: int, answer: Move) -> None:
        if answer.verb == "pass":
            self._tell(NO_CHALLENGE[seat])
            if not self._asked:
                self._claim_stands()
            return
        claimant, claim = self._claimant, self._claim
        self._challenger = seat
        self._step, self._asked = "answer", {claimant: answers(self._hands[claimant], claim)}
        self._tell(event("challenge", seat, claimant, claim))

    def _on_answer(self, seat: int, answer: Move) -> None:
        if answer.verb != "prove":
            self._tell(event("concede", seat, self._challenger, self._claim))
            if self._lose_card(seat, answer.what):
                self._claim_falls()
            return
        if self._claim == NO_BUSINESSMAN:
            hand = self._hands[seat]
            for card in hand:
                self._return_card(seat, card)
            self._tell(event("reveal", seat, self._challenger, " ".join(hand)))
        else:
            self._return_card(seat, self._claim)
            self._tell(event("prove", seat, self._challenger, self._claim))
        self._draw_card("replace")

    def _on_replace(self, _chance: int, draw: Move) -> None:
        seat = self._claimant
        self._take_card(seat, draw.what)
        if len(self._hands[seat]) + len(self._lost[seat]) < 2:
            self._draw_card("replace")
        else:
            self._ask("penalty", {self._challenger: losses(self._hands[self._challenger])})

    def _on_penalty(self, seat: int, loss: Move) -> None:
        if self._lose_card(seat, loss.what):
            self._claim_stands()

    def _claim_stands(self) -> None:
        if self._claimant == self._turn:
            self._open_blocks(self._choices.actions[self._move.verb])
        else:
            self._tell(event("blocked", self._claimant, self._turn, self._move.verb))
            self._end_turn()

    def _claim_falls(self) -> None:
        action = self._choices.actions[self._move.verb]
        if self._claimant != self._turn:
            # Ruling: a move gets one block, so nobody else is asked.
            self._take_effect(action)
            return
        if cost := action.cost:
            self._gold[self._turn] += cost
            self._tell(event("refund", self._turn, NOBODY, "", cost))
        self._end_turn()

    # 3. Blocks

    def _open_blocks(self, action: Action) -> None:
        target = self._move.target
        if not action.blockers or (target != NOBODY and target not in self._living):
            self._take_effect(action)
        elif target == NOBODY:
            asked = blockers(self._living, self._sides, self._turn)
            self._ask("block", dict.fromkeys(asked, self._choices.blocks[action.verb]))
        else:
            self._ask("block", {target: self._choices.blocks[action.verb]})

    def _on_block(self, seat: int, answer: Move) -> None:
        if answer.verb == "pass":
            self._tell(event("pass", seat, NOBODY, "block"))
            if not self._asked:
                self._take_effect(self._choices.actions[self._move.verb])
        else:
            self._open_challenges(seat, answer.what)
            self._tell(event("block", seat, self._turn, answer.what))

    # 4. Effect

    def _take_effect(self, action: Action) -> None:
        target = self._move.target
        if gain := action.gain:
            if target == NOBODY:
                gain = min(gain, self._treasury())
            else:
                gain = min(gain, self._gold[target])
                self._gold[target] -= gain
            self._gold[self._turn] += gain
            self._tell(event("gain", self._turn, target, "", gain))
            self._end_turn()
        elif target == NOBODY or target in self._living:
            EFFECTS[action.verb](self, self._turn if target == NOBODY else target)
        else:
            self._end_turn()

    def _treasury(self) -> int:
        return self._choices.rules.gold - sum(self._gold) - self._fund

    def _strike(self, target: int) -> None:
        self._ask("loss", {target: losses(self._hands[target])})

    def _on_loss(self, seat: int, loss: Move) -> None:
        if self._lose_card(seat, loss.what):
            self._end_turn()

    def _exchange(self, seat: int) -> None:
        count, hand = self._choices.rules.exchange, self._hands[seat]
        if len(hand) + len(self._lost[seat]) < 2 + count:
            self._draw_card("exchange")
        else:
            self._ask("return", {seat: returns(hand, count)})

    def _on_exchange(self, _chance: int, draw: Move) -> None:
        self._take_card(self._turn, draw.what)
        self._exchange(self._turn)

    def _on_return(self, seat: int, choice: Move) -> None:
        for card in choice.names:
            self._return_card(seat, card)
        self._whisper(event("return", seat, NOBODY, " ".join(choice.names)), seat)
        self._end_turn()

    def _examine(self, target: int) -> None:
        self._ask("show", {target: showings(self._hands[target])})

    def _on_show(self, seat: int, showing: Move) -> None:
        examiner, self._shown = self._turn, showing.what
        if (sight := (examiner, seat, self._shown)) not in self._seen:
            self._seen += (sight,)
        self._ask("inspect", {examiner: VERDICTS})
        self._whisper(event("show", seat, examiner, self._shown), seat, examiner)

    def _on_inspect(self, seat: int, verdict: Move) -> None:
        target = self._move.target
        if verdict.verb == "swap":
            self._draw_card("swap")
            self._whisper(event("swap", seat, target, self._shown), seat, target)
        else:
            self._shown = ""
            self._tell(event("spare", seat, target))
            self._end_turn()

    def _on_swap(self, _chance: int, draw: Move) -> None:
        # The odds were fixed without the shown card, so it cannot come straight back.
        self._return_card(self._move.target, self._shown)
        self._shown = ""
        self._take_card(self._move.target, draw.what)
        self._end_turn()

    def _change_side(self, seat: int) -> None:
        sides = self._sides
        (side,) = (side for side in self._choices.rules.sides if side != sides[seat])
        self._sides = (*sides[:seat], side, *sides[seat + 1 :])
        self._tell(event("side", seat, self._turn, side))
        self._end_turn()

    def _embezzle(self, seat: int) -> None:
        taken, self._fund = self._fund, 0
        self._gold[seat] += taken
        self._tell(event("gain", seat, NOBODY, "fund", taken))
        self._end_turn()

    # 5. End

    def _end_turn(self) -> None:
        if self._anyone_fell:
            self._collect_from_losers()
        self._start_turn(after(self._living, self._turn))

    def _collect_from_losers(self) -> None:
        self._anyone_fell = False
        for seat, gold in enumerate(self._gold):
            if gold and seat not in self._living:
                self._gold[seat] = 0
                self._tell(event("forfeit", seat, NOBODY, "", gold))

    # Cards

    def _draw_card(self, step: str) -> None:
        self._draw(step, self._choices.draws(*self._deck.values()))

    def _take_card(self, seat: int, card: str) -> None:
        self._deck[card] -= 1
        self._hands[seat] = with_card(self._hands[seat], card)
        if self._seen:
            self._seen = tuple(sight for sight in self._seen if sight[1] != seat)
        self._whisper(event("draw", seat, NOBODY, card), seat)

    def _return_card(self, seat: int, card: str) -> None:
        self._hands[seat] = without_card(self._hands[seat], card)
        self._deck[card] += 1

    def _lose_card(self, seat: int, card: str) -> bool:
        """Turn a card face up, and say whether the game goes on."""
        self._hands[seat] = hand = without_card(self._hands[seat], card)
        self._lost[seat] += (card,)
        if self._seen:
            self._seen = tuple(sight for sight in self._seen if sight[1:] != (seat, card))
        self._tell(event("lose", seat, NOBODY, card))
        if hand:
            return True
        self._living, self._anyone_fell = others(self._living, seat), True
        self._tell(event("out", seat))
        if len(self._living) > 1:
            return True
        self._collect_from_losers()
        self._finish(self._living)
        return False


ANSWERS: dict[str, Callable[[Entrika, int, Move], None]] = {
    "pick": Entrika._on_pick,
    "deal": Entrika._on_deal,
    "move": Entrika._on_move,
    "challenge": Entrika._on_challenge,
    "answer": Entrika._on_answer,
    "replace": Entrika._on_replace,
    "penalty": Entrika._on_penalty,
    "block": Entrika._on_block,
    "loss": Entrika._on_loss,
    "exchange": Entrika._on_exchange,
    "return": Entrika._on_return,
    "show": Entrika._on_show,
    "inspect": Entrika._on_inspect,
    "swap": Entrika._on_swap,
}

EFFECTS: dict[str, Callable[[Entrika, int], None]] = {
    "intrigue": Entrika._strike,
    "pressure": Entrika._strike,
    "network": Entrika._exchange,
    "examine": Entrika._examine,
    "defect": Entrika._change_side,
    "convert": Entrika._change_side,
    "embezzle": Entrika._embezzle,
}
"""What each move without a fixed gain does to its target, or else to the mover."""

GAME = Entrika
