"""The site's relays, through MQTT.js. This module and its libraries load when a room opens."""

import asyncio
import contextlib
import os
from collections.abc import Callable, Sequence
from time import monotonic
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable, create_proxy, to_js

from blof.browser.crypto import NobleCipher
from blof.browser.ffi import listen, options, spawn
from blof.rooms.limits import LARGEST_PACKET
from blof.rooms.ports import Listener, OwnRelay, Wire
from blof.rooms.pulse import Pulse

TICK_MS = 100
STALE_SECONDS = 2.0


class BrowserNetwork:
    def __init__(self) -> None:
        tag = js.document.querySelector("meta[name=relays]")
        self._urls: list[str] = tag.content.split() if tag else []
        self._own = str(js.URL.new("relay", js.location.href).href)
        self._links: list[_Link] = []
        self._listener: Listener | None = None
        self._timer = 0
        self._tick = create_proxy(self._ticked)
        listen(js, "online", self._doubt)
        listen(js.document, "visibilitychange", self._doubt)

    @property
    def relays(self) -> Sequence[str]:
        return [js.URL.new(url).hostname for url in self._urls]

    @property
    def reached(self) -> bool:
        return any(link.up for link in self._links)

    def load(self, done: Callable[[Wire | None], None]) -> None:
        spawn(self._load(done))

    def ask(self, done: Callable[[OwnRelay], None]) -> None:
        spawn(self._ask(done))

    def listen(self, topic: str, listener: Listener) -> None:
        self.hang_up()
        self._listener = listener
        urls = self._urls or ["ws" + self._own.removeprefix("http")]
        self._links = [_Link(url, topic, listener) for url in urls]
        self._timer = js.setInterval(self._tick, TICK_MS)

    def flush(self) -> None:
        for link in self._links:
            link.flush()

    def hang_up(self) -> None:
        js.clearInterval(self._timer)
        for link in self._links:
            link.end()
        self._links, self._listener = [], None

    def _ticked(self) -> None:
        for link in self._links:
            link.tick()
        if self._listener:
            self._listener.tick()

    def _publish(self, topic: str, packet: bytes) -> None:
        for link in self._links:
            link.publish(topic, packet)

    def _doubt(self, _event: object) -> None:
        if not js.document.hidden:
            for link in self._links:
                link.doubt()

    async def _load(self, done: Callable[[Wire | None], None]) -> None:
        if not hasattr(js, "roomLibraries"):
            # Not `import()`: a browser remembers that one failed, and would never try again.
            script, ended = js.document.createElement("script"), asyncio.Event()
            script.src = "assets/rooms.js"
            script.onload = script.onerror = create_once_callable(lambda _event: ended.set())
            js.document.head.append(script)
            await ended.wait()
        if hasattr(js, "roomLibraries"):
            done(Wire(NobleCipher(js.roomLibraries), os.urandom, monotonic, self._publish))
        else:
            done(None)

    async def _ask(self, done: Callable[[OwnRelay], None]) -> None:
        with contextlib.suppress(JsException):
            answer = await js.fetch(self._own)
            # Some hosts answer every address with the page itself.
            if not (answer.ok and "json" in str(answer.headers.get("Content-Type"))):
                done(OwnRelay(exists=False))
                return
            home = getattr(await answer.json(), "home", None)
            done(OwnRelay(exists=True, home=home if isinstance(home, str) else ""))


class _Link:
    """One relay."""

    def __init__(self, url: str, topic: str, listener: Listener) -> None:
        self.up = False
        self._url, self._topic, self._listener = url, topic, listener
        self._heard_at, self._pulse = monotonic(), Pulse()
        self._answered = create_proxy(lambda _packet: self._pulse.heard())
        self._handlers = {
            "reconnect": create_proxy(self._closed),
            "connect": create_proxy(self._connected),
            "message": js.roomLibraries.asBytes(create_proxy(self._message)),
            "close": create_proxy(self._closed),
        }
        self._start()

    def publish(self, topic: str, packet: bytes) -> None:
        if self.up:
            self._client.publish(topic, to_js(packet))

    def flush(self) -> None:
        """MQTT.js corks its stream for each packet, until the running task has ended."""
        stream = self._client.stream
        for _packet in range(stream.writableCorked if self.up else 0):
            stream.uncork()

    def doubt(self) -> None:
        """After sleep or a change of network a socket can look open, or hang, for many seconds."""
        if not self.up or monotonic() - self._heard_at > STALE_SECONDS:
            self._redial()

    def tick(self) -> None:
        advice = self._pulse.tick()
        if advice == "ping":
            self._client.once("packetreceive", self._answered)
            self._client.sendPing()
        elif advice == "redial":
            self._redial()

    def end(self) -> None:
        self._stop(at_once=False)

    def _redial(self) -> None:
        self._stop(at_once=True)
        self._start()

    def _start(self) -> None:
        settings = options(
            clientId=os.urandom(11).hex(),
            keepalive=4,
            reconnectPeriod=700,
            connectTimeout=5000,
            reconnectOnConnackError=True,
            resubscribe=False,
            queueQoSZero=False,
            timerVariant="native",  # the other kind needs a worker that the policy refuses
        )
        self._client = js.roomLibraries.mqtt.connect(self._url, settings)
        for event, handler in self._handlers.items():
            self._client.on(event, handler)

    def _stop(self, *, at_once: bool) -> None:
        self._closed()
        for event, handler in self._handlers.items():
            self._client.removeListener(event, handler)
        self._client.end(at_once)

    def _connected(self, _packet: object) -> None:
        # A broker takes packets in order, so no answer to what is sent now can miss us.
        self._client.subscribe(self._topic)
        self.up, self._heard_at = True, monotonic()
        self._pulse.connected()
        self._listener.call()

    def _closed(self, *_causes: object) -> None:
        self.up = False
        self._pulse.lost()

    def _message(self, payload: Any) -> None:
        self._heard_at = monotonic()
        self._pulse.heard()
        if payload.length <= LARGEST_PACKET:
            self._listener.receive(payload.to_bytes())
