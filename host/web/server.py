"""The web server, in a thread of its own so that no page can hold up the game."""

import asyncio
import logging
import threading
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from aiohttp import web

from host.session.inputs import Post, Receipt, Tapped
from host.session.ports import Frame, SeatView
from host.web.addresses import Endpoints, open_endpoints
from host.web.limits import new_token
from host.web.room import Kept, Room
from host.web.routes import Routes

# Without a handler, a phone that tries https on our port would print a traceback across the game.
_LOG = logging.getLogger(__name__)
_LOG.addHandler(logging.NullHandler())

_KEEPALIVE_SECONDS = 15
_SHUTDOWN_SECONDS = 0.5
_THREAD_END_SECONDS = 5


@dataclass(frozen=True)
class Screens:
    """A `Display` for the table screen and the `Seats` of the phones."""

    screen_url: str
    join_url: str | None
    """None without phones."""
    port: int
    tokens: Mapping[str, str]
    """Of the table screen and of the way in for phones."""
    _loop: asyncio.AbstractEventLoop
    _room: Room

    @property
    def kept(self) -> Kept:
        return self._room.kept

    def gathered(self) -> bool:
        return self._room.gathered

    def answer(self, tapped: Tapped, receipt: Receipt) -> None:
        self._loop.call_soon_threadsafe(self._room.answer, tapped, receipt)

    def show(self, frame: Frame) -> None:
        self._loop.call_soon_threadsafe(self._room.show, frame)

    def deal(self, frame: Frame, seats: Mapping[str, SeatView]) -> None:
        self._loop.call_soon_threadsafe(self._room.deal, frame, dict(seats))

    def rename(self, old: str, new: str) -> None:
        """Call this before dealing the first frame with the new name."""
        self._loop.call_soon_threadsafe(self._room.rename, old, new)


@contextmanager
def serve(
    post: Post,
    *,
    phones: bool = False,
    port: int = 0,
    bind: str | None = None,
    tokens: Mapping[str, str] | None = None,
    kept: Kept | None = None,
) -> Iterator[Screens]:
    """The tokens are those of an earlier start, whose pages are to find their places again."""
    with ExitStack() as stack:
        endpoints = open_endpoints(phones=phones, port=port, bind=bind)
        for listener in endpoints.sockets:
            stack.enter_context(listener)
        tokens = {
            door: (tokens or {}).get(door) or new_token()
            for door in (("table", "join") if phones else ("table",))
        }
        join_url = f"http://{endpoints.phones}/join/{tokens['join']}/" if phones else None
        room = Room(post, join_url, kept or Kept({}, {}, {}))
        routes = Routes(room, tokens, endpoints.hosts, join_url)

        # The usual loop on Windows closes the port for good when a phone resets a new connection.
        loop = asyncio.SelectorEventLoop()
        loop.set_exception_handler(lambda _, context: _LOG.error("%s", context))
        stop = asyncio.Event()
        thread = threading.Thread(target=_run, args=(loop, routes, endpoints, stop), name="web", daemon=True)
        thread.start()
        stack.callback(thread.join, _THREAD_END_SECONDS)
        stack.callback(loop.call_soon_threadsafe, stop.set)
        port = endpoints.sockets[0].getsockname()[1]
        yield Screens(
            f"http://{endpoints.table}/table/{tokens['table']}/", join_url, port, tokens, loop, room
        )


def _run(loop: asyncio.AbstractEventLoop, routes: Routes, endpoints: Endpoints, stop: asyncio.Event) -> None:
    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        runner.run(_listen(routes, endpoints, stop))


async def _listen(routes: Routes, endpoints: Endpoints, stop: asyncio.Event) -> None:
    # No access log: the paths hold tokens.
    server = web.Server(routes.answer, access_log=None, logger=_LOG, keepalive_timeout=_KEEPALIVE_SECONDS)
    runner = web.ServerRunner(server, shutdown_timeout=_SHUTDOWN_SECONDS)
    await runner.setup()
    for listener in endpoints.sockets:
        await web.SockSite(runner, listener).start()
    await stop.wait()
    await routes.hang_up()
    await runner.cleanup()
