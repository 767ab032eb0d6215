"""Whether a connection to a relay still lives. One that has died can look open for minutes."""

from typing import Literal

QUIET_TICKS = 8
PATIENT_TICKS = 12


class Pulse:
    """It counts ticks rather than seconds, so a page that was busy or asleep blames no relay."""

    def __init__(self) -> None:
        self._ticks = 0
        self._patience: int | None = None
        """For an answer to a ping. None while connecting."""
        self._haste: int | None = None
        """For the first attempt that hangs after a connection. Later ones are given their time."""

    def lost(self) -> None:
        """Another attempt to connect begins."""
        self._ticks, self._patience = 0, None

    def connected(self) -> None:
        """Connecting takes several round trips, so a slow network gets as long for one."""
        self._ticks, self._patience = 0, max(PATIENT_TICKS, self._ticks)
        self._haste = QUIET_TICKS + self._patience

    def heard(self) -> None:
        self._ticks = 0

    def tick(self) -> Literal["", "ping", "redial"]:
        """Called ten times a second. Says what is to be done."""
        self._ticks += 1
        if self._patience is None:
            if self._ticks != self._haste:
                return ""
            self._haste = None
            return "redial"
        if self._ticks == QUIET_TICKS:
            return "ping"
        return "redial" if self._ticks >= QUIET_TICKS + self._patience else ""
