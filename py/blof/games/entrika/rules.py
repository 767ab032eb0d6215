"""The rules of Entrika. `view` lists the steps and events."""

from collections.abc import Callable, Mapping
from functools import cache
from itertools import combinations
from typing import Any, ClassVar

from blof.core.events import NOBODY, Event
from blof.core.game import Game
from blof.core.moves import PASS, Move, move
from blof.games.entrika.cards import ACTIONS, ALL_GOLD, CHARACTERS, COPIES, MUST_INTRIGUE, SEATS
from blof.games.entrika.codes import CODES
from blof.games.entrika.view import EntrikaView

PICKS = tuple(move("pick", card) for card in CHARACTERS)
DRAWS = tuple(move("draw", card) for card in CHARACTERS)
PROOF = (move("prove"),)
DOUBTS = (move("challenge"), PASS)
BLOCKS = {
    verb: (*(move("block", card) for card in action.blockers), PASS)
    for verb, action in ACTIONS.items()
}

event = cache(Event)


@cache
def turn_moves(gold: int, targets: tuple[int, ...]) -> tuple[Move, ...]:
    moves: list[Move] = []
    for verb, action in ACTIONS.items():
        if action.cost <= gold and (gold < MUST_INTRIGUE or verb == "intrigue"):
            moves += [move(verb, target) for target in targets] if action.aimed else [move(verb)]
    return tuple(moves)


@cache
def others(living: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(other for other in living if other != seat)


@cache
def draws(*deck: int) -> dict[Move, int]:
    """The odds of a draw, from the count of each character. Shared, so never changed."""
    return {draw: count for draw, count in zip(DRAWS, deck, strict=True) if count}


@cache
def with_card(hand: tuple[str, ...], card: str) -> tuple[str, ...]:
    return tuple(sorted((*hand, card)))


@cache
def without_card(hand: tuple[str, ...], card: str) -> tuple[str, ...]:
    at = hand.index(card)
    return hand[:at] + hand[at + 1 :]


@cache
def after(living: tuple[int, ...], seat: int) -> int:
    return next((other for other in living if other > seat), living[0])


@cache
def losses(hand: tuple[str, ...]) -> tuple[Move, ...]:
    return tuple(move("lose", card) for card in dict.fromkeys(hand))


@cache
def returns(hand: tuple[str, ...]) -> tuple[Move, ...]:
    return tuple(move("return", *pair) for pair in dict.fromkeys(combinations(hand, 2)))


class Entrika(Game[EntrikaView]):
    """A game of Entrika."""

    name = "entrika"
    seat_counts = SEATS
    variants: ClassVar[Mapping[str, range]] = {"duel": range(2, 3)}
    codes = CODES

    def summary(self) -> dict[str, Any]:
        return {
            "gold": list(self._gold),
            "hidden": [list(hand) for hand in self._hands],
            "lost": [sorted(lost) for lost in self._lost],
            "winners": self.winners(),
        }

    def _view(self, seat: int | None, common: tuple[Any, ...]) -> EntrikaView:
        hand = () if seat is None else self._hands[seat] or self._picks.get(seat, ())
        return EntrikaView(  # type: ignore[misc]
            *common,
            duel=bool(self.options),
            gold=tuple(self._gold),
            treasury=ALL_GOLD - sum(self._gold),
            held=tuple(map(len, self._hands)),
            lost=tuple(self._lost),
            deck=sum(self._deck.values()),
            hand=hand,
            turn=self._turn,
            action=self._action,
            claimant=self._claimant,
            claim=self._claim,
            challenger=self._challenger,
        )

    def _answer(self, actor: int, move: Move) -> None:
        ANSWERS[self._step](self, actor, move)

    # Set-up

    def _set_up(self) -> None:
        duel = "duel" in self.options
        self._gold = [1 if duel else 2] * self.seats
        self._deck = dict.fromkeys(CHARACTERS, 1 if duel else COPIES)
        self._hands: list[tuple[str, ...]] = [()] * self.seats
        self._lost: list[tuple[str, ...]] = [()] * self.seats
        self._picks: dict[int, tuple[str]] = {}
        self._living = tuple(range(self.seats))
        self._anyone_fell = False
        self._turn = self.first
        self._action: Move | None = None
        self._claimant = self._challenger = NOBODY
        self._claim = ""
        if duel:
            self._ask("pick", dict.fromkeys(self._living, PICKS))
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
        seat = 0
        while len(self._hands[seat]) == 2:
            seat += 1
        self._take_card(seat, draw.what)
        if len(self._hands[-1]) < 2:
            self._draw_card("deal")
        else:
            self._start_turn(self.first)

    # 1. Move

    def _start_turn(self, seat: int) -> None:
        self._turn = seat
        self._action = None
        self._claimant = self._challenger = NOBODY
        self._claim = ""
        self._ask("move", {seat: turn_moves(self._gold[seat], others(self._living, seat))})
        self._tell(event("turn", seat))

    def _on_move(self, seat: int, chosen: Move) -> None:
        action = ACTIONS[chosen.verb]
        self._action = chosen
        self._gold[seat] -= action.cost
        if action.claims:
            self._open_challenges(seat, action.claims)
        self._tell(event("move", seat, chosen.target, chosen.verb, action.cost))
        if not action.claims:
            self._open_blocks()

    @property
    def _move(self) -> Move:
        assert self._action is not None
        return self._action

    # 2. Challenges

    def _open_challenges(self, seat: int, character: str) -> None:
        self._claimant, self._claim, self._challenger = seat, character, NOBODY
        self._ask("challenge", dict.fromkeys(others(self._living, seat), DOUBTS))

    def _on_challenge(self, seat: int, answer: Move) -> None:
        if answer.verb == "pass":
            self._tell(event("pass", seat, NOBODY, "challenge"))
            if not self._asked:
                self._claim_stands()
            return
        self._challenger = seat
        hand = self._hands[self._claimant]
        proof = PROOF if self._claim in hand else ()
        self._ask("answer", {self._claimant: proof + losses(hand)})
        self._tell(event("challenge", seat, self._claimant, self._claim))

    def _on_answer(self, seat: int, answer: Move) -> None:
        if answer.verb == "prove":
            self._return_card(seat, self._claim)
            self._tell(event("prove", seat, self._challenger, self._claim))
            self._draw_card("replace")
            return
        self._tell(event("concede", seat, self._challenger, self._claim))
        if self._lose_card(seat, answer.what):
            self._claim_falls()

    def _on_replace(self, _chance: int, draw: Move) -> None:
        self._take_card(self._claimant, draw.what)
        self._ask("penalty", {self._challenger: losses(self._hands[self._challenger])})

    def _on_penalty(self, seat: int, loss: Move) -> None:
        if self._lose_card(seat, loss.what):
            self._claim_stands()

    def _claim_stands(self) -> None:
        if self._claimant == self._turn:
            self._open_blocks()
        else:
            self._tell(event("blocked", self._claimant, self._turn, self._move.verb))
            self._end_turn()

    def _claim_falls(self) -> None:
        if self._claimant != self._turn:
            # Ruling: a move gets one block, so nobody else is asked.
            self._take_effect()
            return
        if cost := ACTIONS[self._move.verb].cost:
            self._gold[self._turn] += cost
            self._tell(event("refund", self._turn, NOBODY, "", cost))
        self._end_turn()

    # 3. Blocks

    def _open_blocks(self) -> None:
        chosen = self._move
        verb, target = chosen.verb, chosen.target
        if not ACTIONS[verb].blockers or (target != NOBODY and target not in self._living):
            self._take_effect()
        else:
            blockers = others(self._living, self._turn) if target == NOBODY else (target,)
            self._ask("block", dict.fromkeys(blockers, BLOCKS[verb]))

    def _on_block(self, seat: int, answer: Move) -> None:
        if answer.verb == "pass":
            self._tell(event("pass", seat, NOBODY, "block"))
            if not self._asked:
                self._take_effect()
        else:
            self._open_challenges(seat, answer.what)
            self._tell(event("block", seat, self._turn, answer.what))

    # 4. Effect

    def _take_effect(self) -> None:
        chosen = self._move
        verb, target = chosen.verb, chosen.target
        if gain := ACTIONS[verb].gain:
            if target == NOBODY:
                gain = min(gain, ALL_GOLD - sum(self._gold))
            else:
                gain = min(gain, self._gold[target])
                self._gold[target] -= gain
            self._gold[self._turn] += gain
            self._tell(event("gain", self._turn, target, "", gain))
            self._end_turn()
        elif verb == "network":
            self._draw_card("exchange")
        elif target in self._living:
            self._ask("loss", {target: losses(self._hands[target])})
        else:
            self._end_turn()

    def _on_loss(self, seat: int, loss: Move) -> None:
        if self._lose_card(seat, loss.what):
            self._end_turn()

    def _on_exchange(self, _chance: int, draw: Move) -> None:
        seat = self._turn
        self._take_card(seat, draw.what)
        if len(self._hands[seat]) + len(self._lost[seat]) < 4:
            self._draw_card("exchange")
        else:
            self._ask("return", {seat: returns(self._hands[seat])})

    def _on_return(self, seat: int, choice: Move) -> None:
        for card in choice.names:
            self._return_card(seat, card)
        self._whisper(event("return", seat, NOBODY, " ".join(choice.names)), seat)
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
        self._draw(step, draws(*self._deck.values()))

    def _take_card(self, seat: int, card: str) -> None:
        self._deck[card] -= 1
        self._hands[seat] = with_card(self._hands[seat], card)
        self._whisper(event("draw", seat, NOBODY, card), seat)

    def _return_card(self, seat: int, card: str) -> None:
        self._hands[seat] = without_card(self._hands[seat], card)
        self._deck[card] += 1

    def _lose_card(self, seat: int, card: str) -> bool:
        """Turn a card face up, and say whether the game goes on."""
        self._hands[seat] = without_card(self._hands[seat], card)
        self._lost[seat] += (card,)
        self._tell(event("lose", seat, NOBODY, card))
        if not self._hands[seat]:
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
}

GAME = Entrika
