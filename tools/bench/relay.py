"""Twenty rooms at once on the broker that `blof serve` embeds."""

import asyncio
import os
import re
import statistics
import subprocess
import sys
import time
from functools import partial

import psutil

from blof.rooms.door import Door
from blof.rooms.line import Line
from tools import ROOT
from tools.bench._phones import Radio, every

ROOMS, GUESTS = 20, 7
SECONDS = 20
MOVE_EVERY = 1.0


class Table:
    """Its guests take turns to send a command, and each command is answered to all of them."""

    def __init__(self, url: str, tasks: set[asyncio.Task[None]]) -> None:
        radio = Radio()
        self.door = Door(radio.wire, os.urandom(32), self)
        tasks.add(asyncio.create_task(radio.run(url, self.door.topic, self.door)))
        self.lines: list[Line] = []
        self.moves = 0
        self.delays: list[float] = []
        for _ in range(GUESTS):
            radio = Radio()
            line = Line(radio.wire, self.door.invitation, os.urandom(32), lambda: None, self._told)
            tasks.add(asyncio.create_task(radio.run(url, line.topic, line)))
            self.lines.append(line)

    def move(self) -> None:
        self.moves += 1
        self.lines[self.moves % GUESTS].send(str(time.monotonic()))

    def _told(self, text: str) -> None:
        self.delays.append(time.monotonic() - float(text))

    def heard(self, guest: bytes, text: str) -> None:
        for stream in filter(None, map(self.door.stream, self.door.guests())):
            stream.send(text)

    def knows(self, guest: bytes) -> bool:
        return True

    def opened(self, guest: bytes) -> None:
        """Nothing has happened yet that a newcomer must be told."""

    def other_version(self, version: int) -> None:
        raise RuntimeError(f"a guest speaks version {version}")


async def _measure(url: str, broker: psutil.Process) -> None:
    tasks = set[asyncio.Task[None]]()
    tables = [Table(url, tasks) for _ in range(ROOMS)]
    async with asyncio.timeout(120):
        while not all(len(table.door.guests()) == GUESTS for table in tables):
            await asyncio.sleep(0.1)
    used, turns = partial(_processor_seconds, broker), []
    before = used()
    for table in tables:
        turns.append(asyncio.create_task(every(MOVE_EVERY, table.move)))
        await asyncio.sleep(MOVE_EVERY / ROOMS)
    await asyncio.sleep(SECONDS - MOVE_EVERY)
    share = (used() - before) / SECONDS
    for turn in turns:
        turn.cancel()
    await asyncio.sleep(3)
    delays = [1000 * delay for table in tables for delay in table.delays]
    due = GUESTS * sum(table.moves for table in tables)
    slow = statistics.quantiles(delays, n=20)[-1]
    print(f"{ROOMS} rooms of {GUESTS} guests, a move a second in each, for {SECONDS} s:")
    print(f"  updates delivered: {len(delays)} of {due} (target: all)")
    print(f"  command to update: {statistics.median(delays):.0f} ms, 95th percentile {slow:.0f} ms")
    print(f"  the broker: {share:.0%} of one core, {broker.memory_info().rss / 1e6:.0f} MB")
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


def _processor_seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return times.user + times.system


def main() -> None:
    command = [sys.executable, "-m", "blof.cli", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=ROOT / "py", stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            (address,) = re.findall(r"http(://\S+)", server.stdout.readline())
            asyncio.run(_measure(f"ws{address}relay", psutil.Process(server.pid)))
        finally:
            server.terminate()
