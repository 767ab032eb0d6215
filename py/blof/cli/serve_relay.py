"""The relay of `blof serve`: the amqtt broker, fed from aiohttp's WebSockets, within limits."""

import asyncio
import contextlib
import logging
from typing import Any

from aiohttp import WSMsgType, web
from amqtt.adapters import ReaderAdapter, WriterAdapter
from amqtt.broker import Broker

MAX_CONNECTIONS = 400
"""Twenty rooms, each with a host, ten guests and some who watch."""
MAX_MESSAGE = 16 * 1024
"""In bytes, for one MQTT packet. A room's largest is an eighth of this."""
MAX_BATCH = 1024 * 1024
"""For one WebSocket message. MQTT.js sends a burst as one: up to a full window for each guest."""
PATIENCE = 10.0
"""Seconds that a client may take to greet the broker, to answer a ping, or to take a message."""

_CONFIG = {
    "listeners": {"default": {"type": "external"}},
    "plugins": {"amqtt.plugins.authentication.AnonymousAuthPlugin": {"allow_anonymous": True}},
    "session_expiry_interval": 0,
}


class _Forgetful(Broker):
    async def retain_message(self, *_args: Any, **_named: Any) -> None:
        """Rooms retain nothing, and nobody else may fill the memory."""


class Relay:
    def __init__(self) -> None:
        # A phone that locks is no news, and amqtt would print it.
        logging.getLogger("amqtt").setLevel(logging.CRITICAL)
        logging.getLogger("transitions").setLevel(logging.CRITICAL)
        self._broker = _Forgetful(dict(_CONFIG))
        self._lines: set[_Line] = set()

    async def start(self) -> None:
        await self._broker.start()

    async def stop(self) -> None:
        for line in self._lines:
            line.cut()
        await self._broker.shutdown()

    async def connect(self, request: web.Request) -> web.StreamResponse:
        """Serve one MQTT client until it leaves."""
        if len(self._lines) >= MAX_CONNECTIONS:
            raise web.HTTPServiceUnavailable(text="The relay is full.")
        line = _Line(request)
        self._lines.add(line)
        try:
            await line.socket.prepare(request)
            await self._broker.external_connected(line, line, "default")
            await line.close()
        finally:
            self._lines.remove(line)
        return line.socket


class _Line(ReaderAdapter, WriterAdapter):
    """A WebSocket as the stream of bytes that amqtt reads and writes."""

    def __init__(self, request: web.Request) -> None:
        self.socket = web.WebSocketResponse(
            protocols=["mqtt"],
            max_msg_size=MAX_BATCH,
            heartbeat=2 * PATIENCE,
            timeout=1,
            compress=False,
        )
        self._request = request
        self._incoming = bytearray()
        self._outgoing = bytearray()
        self._greeted = False

    async def read(self, n: int = -1) -> bytes:
        if n > MAX_MESSAGE:  # one MQTT packet can span many WebSocket messages
            self.cut()
        while len(self._incoming) < n:
            try:
                message = await self.socket.receive(None if self._greeted else PATIENCE)
            except TimeoutError:
                return b""
            if message.type is not WSMsgType.BINARY:
                return b""
            self._incoming += message.data
        data = bytes(self._incoming[:n])
        del self._incoming[:n]
        return data

    def feed_eof(self) -> None:
        """The socket tells of its own end."""

    def write(self, data: bytes) -> None:
        self._greeted = True
        self._outgoing += data

    async def drain(self) -> None:
        data, self._outgoing = bytes(self._outgoing), bytearray()
        try:
            async with asyncio.timeout(PATIENCE):
                await self.socket.send_bytes(data)
        except (ConnectionError, TimeoutError):
            self.cut()

    async def close(self) -> None:
        with contextlib.suppress(ConnectionError):
            await self.socket.close()

    def cut(self) -> None:
        self._incoming.clear()
        if self._request.transport:
            self._request.transport.abort()

    def get_peer_info(self) -> tuple[str, int]:
        return self._request.remote or "", 0

    def get_ssl_info(self) -> None:
        return None
