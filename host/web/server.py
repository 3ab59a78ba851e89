"""The web server, in a thread of its own so that no page can hold up the game."""

import asyncio
import html
import io
import logging
import threading
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import lru_cache, partial
from http import HTTPStatus
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import msgspec
import segno
from aiohttp import web
from msgspec.structs import replace

from host.session.inputs import Post, Receipt, Tapped
from host.session.ports import Frame, SeatView
from host.storage.journal import Evening
from host.web import limits
from host.web.addresses import Endpoints, open_endpoints
from host.web.connection import Connection, Socket, Stream, Wire
from host.web.messages import FromPhone, FromTable, Labelled, load_labels
from host.web.room import Room

# Indexed by the upper and the lower module of a character cell, 1 for dark.
_BLOCKS = ((" ", "▄"), ("▀", "█"))

# Without a handler, a phone that tries https on our port would print a traceback across the game.
_LOG = logging.getLogger(__name__)
_LOG.addHandler(logging.NullHandler())

# Not from `mimetypes`: on Windows it follows the registry, which may call a script plain text.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
_FROM_TABLE: msgspec.json.Decoder[FromTable] = msgspec.json.Decoder(FromTable)
_FROM_PHONE: msgspec.json.Decoder[FromPhone] = msgspec.json.Decoder(FromPhone)
_PAGES = {"table": "table.html", "join": "phone.html"}
_ADDRESSES_KEPT = 1024
_LAST_FRAME_SECONDS = 0.05
_KEEPALIVE_SECONDS = 15
_SHUTDOWN_SECONDS = 0.5
_THREAD_END_SECONDS = 5
# A phone would show plain text far too small to read.
_REFUSAL = '<!doctype html><meta name="viewport" content="width=device-width"><h2>{}</h2>'


class File(NamedTuple):
    body: bytes
    type: str


def load_files() -> dict[str, File]:
    """They are held in memory: a request can name nothing else on the disk."""
    folder = Path(__file__).parent / "static"
    found = {
        path.relative_to(folder).as_posix(): File(path.read_bytes(), _TYPES[path.suffix])
        for path in folder.rglob("*")
        if path.suffix in _TYPES
    }
    font = files("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf"
    return found | {"display.ttf": File(font.read_bytes(), "font/ttf")}


class Routes:
    """Serves `/table/TOKEN/...` and `/join/TOKEN/...`, given the token of each door that is open.

    Every request, even for a style sheet, passes the same checks.
    """

    def __init__(
        self, room: Room, tokens: Mapping[str, str], hosts: frozenset[str], join_url: str | None
    ) -> None:
        self._room = room
        self._tokens = tokens
        self._hosts = hosts
        self._files = load_files()
        if join_url:
            self._files["qr.svg"] = File(qr_svg(join_url), "image/svg+xml")
        self._open: dict[str, set[asyncio.Transport]] = {door: set() for door in tokens}
        self._streams: dict[str, Stream] = {}
        self._allowance = lru_cache(maxsize=_ADDRESSES_KEPT)(
            lambda address: limits.Allowance(limits.REQUESTS_AT_ONCE, limits.REQUESTS_A_SECOND)
        )

    async def answer(self, request: web.BaseRequest) -> web.StreamResponse:
        door, _, rest = request.path.removeprefix("/").partition("/")
        token, slash, name = rest.partition("/")
        host, origin = request.headers.get("Host"), request.headers.get("Origin")
        if not self._allowance(request.remote).take():
            return web.Response(status=HTTPStatus.TOO_MANY_REQUESTS, headers={"Retry-After": "1"})
        # Browsers send an Origin with every socket and post, but not with a plain visit.
        posts = name.startswith("events/")
        own_page = origin == f"http://{host}" or (origin is None and name != "socket" and not posts)
        invited = door in self._tokens and limits.same_token(token, self._tokens[door])
        if not (host in self._hosts and own_page and invited):
            return self._refusal()
        if posts and request.method == "POST":
            return await self._post(request, name.removeprefix("events/"))
        if request.method not in ("GET", "HEAD"):
            return web.Response(status=HTTPStatus.METHOD_NOT_ALLOWED, headers={"Allow": "GET, HEAD"})
        if not slash:
            # The pages name their files relative to the token.
            return web.Response(
                status=HTTPStatus.TEMPORARY_REDIRECT, headers={"Location": f"/{door}/{token}/"}
            )
        if name in ("socket", "events"):
            return await self._connect(door, request, Socket() if name == "socket" else Stream())
        if name == "labels" and (shown := self._room.shown):
            # For a page that has to say why it cannot connect.
            labelled = msgspec.json.encode(Labelled(shown.lang, load_labels(shown.lang)))
            return web.Response(body=labelled, content_type="application/json")
        if file := self._files.get(name or _PAGES[door]):
            return web.Response(body=file.body, headers=_headers(file, request.host))
        return web.Response(status=HTTPStatus.NOT_FOUND)

    async def hang_up(self) -> None:
        self._room.close()
        # The last frame, with the recap, may still be on its way to the writers.
        await asyncio.sleep(_LAST_FRAME_SECONDS)
        for transports in self._open.values():
            for transport in transports:
                transport.abort()

    def _refusal(self) -> web.Response:
        shown = self._room.shown
        reason = html.escape(load_labels(shown.lang)["link.refused"]) if shown else ""
        return web.Response(
            status=HTTPStatus.FORBIDDEN, text=_REFUSAL.format(reason), content_type="text/html"
        )

    async def _post(self, request: web.BaseRequest, key: str) -> web.Response:
        if (stream := self._streams.get(key)) is None:
            return web.Response(status=HTTPStatus.GONE)
        most = limits.MESSAGES_AT_ONCE * limits.MESSAGE_BYTES
        stream.post(await request.clone(client_max_size=most).read())
        return web.Response(status=HTTPStatus.NO_CONTENT)

    async def _connect(self, door: str, request: web.BaseRequest, wire: Wire) -> web.StreamResponse:
        transport = request.transport
        if transport is None or len(self._open[door]) >= limits.SOCKETS:
            raise web.HTTPServiceUnavailable
        self._open[door].add(transport)
        room, connection = self._room, Connection(wire)
        compose = room.for_table if door == "table" else partial(room.for_phone, connection)
        if isinstance(wire, Stream):
            self._streams[wire.key] = wire
        try:
            await wire.open(request)
            async with asyncio.TaskGroup() as tasks:
                writer = tasks.create_task(connection.write(compose))
                if door == "table":
                    room.add_table(connection)
                    async for from_table in connection.read(_FROM_TABLE):
                        room.hear_table(connection, from_table)
                else:
                    async for from_phone in connection.read(_FROM_PHONE):
                        room.hear_phone(connection, from_phone)
                writer.cancel()
        finally:
            self._open[door].discard(transport)
            if isinstance(wire, Stream):
                del self._streams[wire.key]
            room.drop(connection)
            if transport.get_write_buffer_size():
                # A gentle close would wait for a stalled page to read all this.
                transport.abort()
        return wire.response


def _headers(file: File, host: str) -> dict[str, str]:
    # Older Safari does not count a page's own socket as 'self'; a policy cannot name an IPv6 address.
    sockets = "'self'" if host.startswith("[") else f"'self' ws://{host}"
    return {
        "Content-Type": file.type,
        "Content-Security-Policy": (
            f"default-src 'self'; connect-src {sockets}; base-uri 'none'; form-action 'none'; "
            "frame-ancestors 'none'"
        ),
        "Cache-Control": "private, max-age=86400",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }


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

    def noted_in(self, evening: Evening) -> Evening:
        tokens = evening.tokens | dict(self.tokens)
        return self._room.noted_in(replace(evening, port=self.port, tokens=tokens))

    def qr(self) -> str:
        return qr_text(self.join_url) if self.join_url else ""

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
    post: Post, *, phones: bool = False, port: int = 0, bind: str | None = None, saved: Evening | None = None
) -> Iterator[Screens]:
    """`saved` is from an earlier start, whose pages are to find their places again."""
    saved = saved or Evening()
    with ExitStack() as stack:
        endpoints = open_endpoints(phones=phones, port=port, bind=bind)
        for listener in endpoints.sockets:
            stack.enter_context(listener)
        doors = ("table", "join") if phones else ("table",)
        tokens = {door: saved.tokens.get(door) or limits.new_token() for door in doors}
        join_url = f"http://{endpoints.phones}/join/{tokens['join']}/" if phones else None
        room = Room(post, join_url, saved)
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


def qr_svg(url: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(url).save(picture, kind="svg", border=3, light="#fff", omitsize=True)
    return picture.getvalue()


def qr_text(url: str) -> str:
    """Lines of half blocks, to be shown in black on white."""
    rows = [list(row) for row in segno.make_qr(url).matrix_iter(border=2)]
    # A code has an odd number of rows.
    rows.append([0] * len(rows[0]))
    return "\n".join(
        "".join(_BLOCKS[upper][lower] for upper, lower in zip(above, below, strict=True))
        for above, below in zip(rows[::2], rows[1::2], strict=True)
    )
