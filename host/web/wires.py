"""The two ways in which a page's messages travel: a WebSocket, or plain requests where none will open."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web

from host.web import limits
from host.web.tokens import new_token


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
        self.key = new_token()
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
