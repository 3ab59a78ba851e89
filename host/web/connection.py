"""One open page. Its messages travel by a WebSocket, or by plain requests where none will open."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from typing import TypeVar

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from host.chain.mat import Shape
from host.web import limits
from host.web.messages import Beat, Labelled, PhoneChanged, Push, Pushed, TableChanged, ToPage, load_labels


class Socket:
    def __init__(self) -> None:
        self.response = web.WebSocketResponse(
            heartbeat=limits.PING_SECONDS, max_msg_size=limits.MESSAGE_BYTES, compress=False, timeout=1
        )

    async def open(self, request: web.BaseRequest) -> None:
        await self.response.prepare(request)

    async def send(self, message: bytes) -> None:
        await self.response.send_frame(message, WSMsgType.TEXT)

    async def receive(self) -> AsyncIterator[str | bytes]:
        async for message in self.response:
            if message.type is not WSMsgType.TEXT:
                break
            yield message.data

    async def close(self) -> None:
        await self.response.close(code=WSCloseCode.POLICY_VIOLATION, drain=False)


class Stream:
    """Server-sent events, of which the first is the `key`. The page posts its messages there, one a line."""

    def __init__(self) -> None:
        self.key = limits.new_token()
        self.response = web.StreamResponse(
            headers={"Content-Type": "text/event-stream", "Cache-Control": "no-store"}
        )
        self.response.force_close()
        self._posts: asyncio.Queue[bytes] = asyncio.Queue()

    async def open(self, request: web.BaseRequest) -> None:
        await self.response.prepare(request)
        await self.send(self.key.encode())

    async def send(self, message: bytes) -> None:
        await self.response.write(b"data: %s\n\n" % message)

    def post(self, body: bytes) -> None:
        self._posts.put_nowait(body)

    async def receive(self) -> AsyncIterator[str | bytes]:
        """A page with nothing to say posts nothing but that, so silence means that it has gone."""
        with suppress(TimeoutError):
            while True:
                body = await asyncio.wait_for(self._posts.get(), limits.SILENCE_SECONDS)
                for line in body.splitlines():
                    if len(line) > limits.MESSAGE_BYTES:
                        return
                    yield line

    async def close(self) -> None:
        """The stream ends with its request."""


Wire = Socket | Stream


Request = TypeVar("Request")


class Connection:
    """Each has its own writer, so that a stalled page holds up nothing but itself."""

    def __init__(self, wire: Wire) -> None:
        self.wire = wire
        self._due = asyncio.Event()
        self._told: deque[ToPage] = deque(maxlen=limits.MESSAGES_AT_ONCE)
        self._chain: Shape | None = None

    def lay(self, shape: Shape) -> None:
        """Only the latest is sent."""
        self._chain = shape
        self.wake()

    def wake(self) -> None:
        self._due.set()

    def tell(self, message: ToPage) -> None:
        """It is sent after the state as it is now."""
        self._told.append(message)
        self.wake()

    async def write(self, compose: Callable[[], TableChanged | PhoneChanged | None]) -> None:
        """No state queues: a page that fell behind gets the state as it is when it can take more."""
        lang, sent = None, None
        with suppress(ConnectionError):
            while True:
                try:
                    async with asyncio.timeout(limits.BEAT_SECONDS):
                        await self._due.wait()
                except TimeoutError:
                    await self._send(Beat())
                    continue
                self._due.clear()
                update, told = compose(), [*self._told]
                self._told.clear()
                if update and update != sent:
                    if update.frame.lang != lang:
                        lang = update.frame.lang
                        await self._send(Labelled(lang, load_labels(lang)))
                    await self._send(sent := update)
                if sent and self._chain is not None:
                    told.append(Pushed(self._chain))
                    self._chain = None
                for message in told:
                    await self._send(message)

    async def read(self, decoder: msgspec.json.Decoder[Request]) -> AsyncIterator[Request]:
        """The page's requests, until it goes or breaks a limit."""
        allowance = limits.Allowance(limits.MESSAGES_AT_ONCE, limits.MESSAGES_A_SECOND)
        pushes = limits.Allowance(limits.PUSHES_AT_ONCE, limits.PUSHES_A_SECOND)
        async for message in self.wire.receive():
            try:
                request = decoder.decode(message)
            except (msgspec.DecodeError, RecursionError, UnicodeError):
                break
            if not (pushes if isinstance(request, Push) else allowance).take():
                break
            yield request
        await self.wire.close()

    async def _send(self, message: ToPage) -> None:
        await self.wire.send(msgspec.json.encode(message))
