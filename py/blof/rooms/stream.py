"""Texts that arrive in order and exactly once, over packets that may do neither.

A text is deflated and padded to whole cells, and a packet is either bare or holds one cell. So a
packet's size says nothing of what is in it.
"""

import zlib
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from struct import Struct

from blof.rooms.limits import Budget, Lane
from blof.rooms.packets import OVERHEAD, Session

QUIET = 1.5
"""Seconds of silence after which a side asks whether the other is there."""
ABSENT = 5.0
"""Seconds of silence after which it is taken to be gone."""
PING_EVERY = 0.5
WINDOW = 32
"""Cells on their way at once."""
MOST_PACKETS_A_SECOND = 400
LONGEST_TRIP = 1.0
"""A slower trip counts as this, so that nobody gains by pretending."""

# The next cell wanted, a bit for each later one that has come, the number of the packet that this
# one answers, this packet's cell, and flags.
_FIELDS = Struct("!IIIIB")
_ANSWER_ME, _LAST_CELL = 1, 2


@dataclass
class _Cell:
    number: int
    content: bytes
    last: bool
    due: float = 0.0
    tries: int = 0
    arrived: bool = False


class Stream:
    def __init__(
        self,
        session: Session,
        lanes: tuple[Lane, Lane],
        now: Callable[[], float],
        publish: Callable[[bytes], None],
    ) -> None:
        """`lanes` are the outgoing and the incoming one."""
        self.session = session
        self._out, self._in = lanes
        self._now, self._publish = now, publish
        self._heard_at = now()
        self._ping_at = 0.0
        self._waiting: deque[_Cell] = deque()
        self._numbered = 0
        self._wanted = 0
        self._early: dict[int, tuple[bytes, bool]] = {}
        self._pieces: list[bytes] = []
        self._owed = 0
        """The number of a packet that asked for an answer and has had none."""
        self._asked: dict[int, float] = {}
        self._trips: deque[float] = deque(maxlen=7)
        self._packets = Budget(MOST_PACKETS_A_SECOND, now)
        self._cells = Budget(self._in.cells_a_second, now)
        self.confirmed = False
        """Whether the other side has ever been heard in this session."""

    @property
    def silence(self) -> float:
        return self._now() - self._heard_at

    @property
    def round_trip(self) -> float:
        """The median of the latest, in seconds."""
        return sorted(self._trips)[len(self._trips) // 2] if self._trips else 0.0

    @property
    def backlog(self) -> int:
        """How many cells the other side has yet to acknowledge."""
        return len(self._waiting)

    def send(self, text: str, cells: int = 1) -> None:
        """Send a text in at least so many cells. Let that number follow from public facts alone."""
        size, packed = self._out.cell, zlib.compress(text.encode())
        cells = max(min(cells, self._out.most_cells), -(-len(packed) // size))
        for index in range(cells):
            content = packed[index * size : (index + 1) * size].ljust(size, b"\0")
            self._waiting.append(_Cell(self._numbered, content, last=index == cells - 1))
            self._numbered += 1
        self.flush()

    def receive(self, packet: bytes) -> list[str] | None:
        """The texts that a packet completes, or None if it is junk. Act on them, then `flush`."""
        if len(packet) - OVERHEAD - _FIELDS.size not in (0, self._in.cell):
            return None
        opened = self.session.unseal(packet)
        # Only what is genuine and new spends the budget, or junk could crowd it out.
        if opened is None or not self._packets.spend():
            return None
        number, plain = opened
        wanted, later, answered, cell, flags = _FIELDS.unpack_from(plain)
        self._heard_at, self.confirmed = self._now(), True
        self._acknowledge(wanted, later)
        if answered in self._asked:
            self._trips.append(min(self._now() - self._asked.pop(answered), LONGEST_TRIP))
        if flags & _ANSWER_ME:
            self._owed = number
        content = plain[_FIELDS.size :]
        return self._take(cell, content, bool(flags & _LAST_CELL)) if content else []

    def flush(self) -> None:
        """Send what is due: new cells, lost ones, an answer, or a ping."""
        now = self._now()
        if self.silence < ABSENT:
            for cell in islice(self._waiting, WINDOW):
                if not cell.arrived and cell.due <= now:
                    patience = 0.2 + 1.5 * (self.round_trip or 0.3)
                    cell.due, cell.tries = (
                        now + patience * min(1 + cell.tries / 2, 3),
                        cell.tries + 1,
                    )
                    self._transmit(_ANSWER_ME | _LAST_CELL * cell.last, cell.number, cell.content)
        if (self.silence >= QUIET or not self.confirmed) and now >= self._ping_at:
            self.ping()
        if self._owed:
            self._transmit(0)

    def ping(self) -> None:
        self._ping_at = self._now() + PING_EVERY * (1 if self.silence < 60 else 4)
        self._transmit(_ANSWER_ME)

    def _transmit(self, flags: int, cell: int = 0, content: bytes = b"") -> None:
        later = sum(1 << (number - self._wanted) for number in self._early)
        fields = _FIELDS.pack(self._wanted, later, self._owed, cell, flags)
        self._owed = 0
        packet = self.session.seal(fields + content)
        if flags & _ANSWER_ME:
            self._asked[self.session.sent] = self._now()
            if len(self._asked) > 2 * WINDOW:
                del self._asked[next(iter(self._asked))]
        self._publish(packet)

    def _acknowledge(self, wanted: int, later: int) -> None:
        while self._waiting and self._waiting[0].number < wanted:
            self._waiting.popleft()
        if later:
            for cell in islice(self._waiting, WINDOW):
                cell.arrived |= bool(later >> (cell.number - wanted) & 1)

    def _take(self, number: int, content: bytes, last: bool) -> list[str]:
        # A cell over the budget is not acknowledged, so an honest sender is only slowed down.
        fresh = 0 <= number - self._wanted < WINDOW and number not in self._early
        if fresh and self._cells.spend():
            self._early[number] = content, last
        texts = []
        while self._wanted in self._early:
            content, last = self._early.pop(self._wanted)
            self._wanted += 1
            if len(self._pieces) <= self._in.most_cells:
                self._pieces.append(content)
            if last:
                pieces, self._pieces = self._pieces, []
                if (text := _inflate(pieces, self._in)) is not None:
                    texts.append(text)
        return texts


def _inflate(pieces: list[bytes], lane: Lane) -> str | None:
    if len(pieces) > lane.most_cells:
        return None
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(b"".join(pieces), lane.most_text).decode()
    except (zlib.error, UnicodeDecodeError):
        return None
    return text if inflater.eof else None
