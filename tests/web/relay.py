"""A page's Wi-Fi: a SOCKS relay to the host under test, which records what comes back and can be cut."""

import socket
import threading
from contextlib import suppress
from urllib.parse import urlsplit


class Relay:
    def __init__(self, url: str) -> None:
        self._target = ("127.0.0.1", urlsplit(url).port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._ends: list[socket.socket] = []
        self._streams: list[bytearray] = []
        self._up = threading.Event()
        self._up.set()
        self.proxy = {"server": f"socks5://127.0.0.1:{self._listener.getsockname()[1]}"}
        threading.Thread(target=self._accept, daemon=True).start()

    @property
    def received(self) -> bytes:
        return b"\n".join(self._streams)

    def cut(self) -> None:
        """Drops every connection. New ones hang until `mend`."""
        self._up.clear()
        while self._ends:
            with suppress(OSError):
                self._ends.pop().shutdown(socket.SHUT_RDWR)

    def mend(self) -> None:
        self._up.set()

    def close(self) -> None:
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
        self.cut()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                threading.Thread(target=self._serve, args=self._listener.accept()[:1], daemon=True).start()

    def _serve(self, page: socket.socket) -> None:
        with suppress(OSError), page:
            page.recv(256)
            page.sendall(b"\x05\x00")
            # Whatever else the browser may want goes nowhere.
            if int.from_bytes(page.recv(512)[-2:]) != self._target[1]:
                return
            self._up.wait()
            with socket.create_connection(self._target) as host:
                self._ends += [page, host]
                self._streams.append(stream := bytearray())
                page.sendall(b"\x05\x00\x00\x01" + bytes(6))
                threading.Thread(target=_pump, args=(page, host, bytearray()), daemon=True).start()
                _pump(host, page, stream)


def _pump(source: socket.socket, sink: socket.socket, record: bytearray) -> None:
    with suppress(OSError):
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while chunk := source.recv(1 << 16):
            record += chunk
            sink.sendall(chunk)
        sink.shutdown(socket.SHUT_WR)
