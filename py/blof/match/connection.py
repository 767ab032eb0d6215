"""One client's place in a match."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, Protocol

from blof.match.messages import Command, Update

Send = Callable[[Update[Any, Any, Any]], None]


class Joined(Protocol):
    def carry_out(self, seat: int, action: str) -> bool: ...

    def shown(self, decision: int) -> None: ...

    def attendance_changed(self) -> None: ...


class Connection:
    """It knows which seats the client holds, and what each of them has been offered since when."""

    def __init__(self, match: Joined, seats: tuple[int, ...], send: Send, leads: bool) -> None:
        self.seats, self.send, self.leads = seats, send, leads
        self.attending = self.joined = True
        self._decision = 0
        self._match = match
        self._offered: dict[int, dict[str, int]] = {}

    def command(self, command: Command) -> bool:
        """Carry a command out, unless it is stale, illegal or for another client's seat.

        It stays valid for as long as its action stays on offer, whatever other seats do
        meanwhile. A seat's own command ends all its offers, so a repeat does nothing.
        """
        decision, seat, action = command
        since = self._offered.get(seat, {}).get(action)
        valid = self.joined and since is not None and since <= decision <= self._decision
        return valid and self._match.carry_out(seat, action)

    def seen(self, decision: int) -> None:
        """The client has acted out every event up to this update."""
        if self.leads and self.joined:
            self._match.shown(decision)

    def attend(self, attending: bool) -> None:
        """Say whether the client's people can see the table. No clock runs on them until then."""
        if attending != self.attending:
            self.attending = attending
            self._match.attendance_changed()

    def leave(self) -> None:
        """The client is told nothing more, and can do nothing more."""
        self.joined = False
        self._match.attendance_changed()

    def offer(self, actions: Mapping[int, tuple[str, ...]], decision: int) -> None:
        self._decision = decision
        for seat in self.seats:
            since = self._offered.get(seat, {})
            self._offered[seat] = {it: since.get(it, decision) for it in actions.get(seat, ())}

    def end_offers(self, seats: Collection[int]) -> None:
        self._offered = {seat: it for seat, it in self._offered.items() if seat not in seats}
