"""Downloads go on where they stopped and are checked. The hub is a server on loopback."""

import hashlib
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer
from random import Random
from types import SimpleNamespace

import huggingface_hub
import pytest

from host.engines.piper import PIPER
from host.errors import GamehostError
from host.models import transfer

VOICE = "en_US-x-low"
BODY = Random(0).randbytes(300_000)
PIECE = 1 << 17


@pytest.fixture(autouse=True)
def hub(monkeypatch, empty_cache):
    """It sends `budget` bytes of weights, and then breaks every connection."""
    state = SimpleNamespace(body=BODY, budget=10**9, sent=0, tested={}, revisions={"main", "abc"})

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if self.path.split("/")[1] not in state.revisions:
                return self.send_error(404)
            weights = self.path.endswith(".onnx")
            body = state.body if weights else b"{}"
            mark = f'"{hash(body)}"'
            resumed = "Range" in self.headers and self.headers.get("If-Range", mark) == mark
            rest = body[int(self.headers["Range"][6:-1]) :] if resumed else body
            self.send_response(206 if resumed else 200)
            self.send_header("ETag", mark)
            self.send_header("Content-Length", str(len(rest)))
            self.end_headers()
            if weights:
                rest = rest[: state.budget - state.sent]
                state.sent += len(rest)
            return self.wfile.write(rest)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(
            huggingface_hub, "hf_hub_url", lambda _, file, revision: f"{address}/{revision}/{file}"
        )
        monkeypatch.setattr(transfer, "tested_files", lambda _: state.tested)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield state
        server.shutdown()


def vouch(hub):
    hub.tested = {"revision": "abc", f"en/en_US/x/low/{VOICE}.onnx": hashlib.sha256(BODY).hexdigest()}


def weights(**options):
    return (PIPER.fetch(VOICE, **options) / f"{VOICE}.onnx").read_bytes()


def break_off(hub):
    hub.budget = PIECE
    with pytest.raises(GamehostError, match=r"connection .* failed"):
        weights()
    hub.budget = 10**9


@pytest.mark.parametrize("tested", [True, False])
def test_a_broken_download_goes_on_where_it_stopped(hub, tested, empty_cache):
    if tested:
        vouch(hub)
    break_off(hub)
    assert weights() == BODY
    assert hub.sent == len(BODY)
    assert not (empty_cache / "downloads" / VOICE).exists()


def test_halves_of_two_versions_are_not_joined(hub):
    break_off(hub)
    hub.body = BODY[::-1]
    assert weights() == BODY[::-1]


def test_a_file_that_is_not_the_tested_one_is_refused(hub):
    vouch(hub)
    hub.body = BODY[::-1]
    with pytest.raises(GamehostError, match="not the file that we tested"):
        weights()
    break_off(hub)
    hub.body = BODY
    assert weights() == BODY


def test_a_mirror_with_only_the_main_branch_serves(hub):
    vouch(hub)
    hub.revisions = {"main"}
    assert weights() == BODY


def test_two_quiet_fetches_at_once_download_once_and_print_nothing(hub, capfd):
    with ThreadPoolExecutor() as pool:
        assert list(pool.map(lambda _: weights(quiet=True), range(2))) == [BODY, BODY]
    assert hub.sent == len(BODY)
    assert capfd.readouterr() == ("", "")
