"""What a seat knows of a game of Entrika.

Steps, and who is asked:

    pick       both seats of a duel
    deal       chance
    move       the seat on turn
    challenge  everyone but the claimant
    answer     the claimant: prove or lose
    replace    chance, for the proven card
    penalty    the challenger, who was wrong
    block      those who may block
    loss       the target
    exchange   chance, twice
    return     the seat on turn

Events (a * marks a `what` that only `seat` is told):

    pick, draw   seat, what*
    turn         seat
    move         seat, target, what (the verb), amount (its cost)
    pass         seat, what (the step: challenge or block)
    challenge    seat, target (the claimant), what (the character)
    prove        seat, target (the challenger), what
    concede      seat, target (the challenger), what (the character claimed)
    block        seat, target (the mover), what
    blocked      seat (the blocker), target (the mover), what (the verb)
    lose         seat, what
    gain         seat, amount; target is the seat robbed, if not the treasury
    refund       seat, amount
    return       seat, what* (two names)
    out          seat
    forfeit      seat, amount (an out seat's gold goes to the treasury)
    end
"""

from dataclasses import dataclass

from blof.core.game import View
from blof.core.moves import Move
from blof.games.entrika.cards import COPIES


@dataclass(frozen=True, slots=True)
class EntrikaView(View):
    """Tuples of one item a seat are in seat order."""

    duel: bool
    gold: tuple[int, ...]
    treasury: int
    held: tuple[int, ...]
    """How many face-down cards each seat holds."""
    lost: tuple[tuple[str, ...], ...]
    """Each seat's face-up cards, in the order lost."""
    deck: int
    hand: tuple[str, ...]
    """The viewer's face-down cards, sorted."""
    turn: int
    action: Move | None
    """The move being settled."""
    claimant: int
    """Who made this turn's latest claim, for the move or for a block; or -1."""
    claim: str
    challenger: int
    """Who challenged that claim, or -1."""

    @property
    def living(self) -> tuple[int, ...]:
        return tuple(seat for seat, lost in enumerate(self.lost) if len(lost) < 2)

    @property
    def blocking(self) -> bool:
        """Whether the latest claim is a block."""
        return self.claimant not in (-1, self.turn)

    def face_down(self, character: str) -> int:
        """At most how many copies of a character are not face up."""
        return COPIES - sum(lost.count(character) for lost in self.lost)
