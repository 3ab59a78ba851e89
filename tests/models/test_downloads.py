"""Downloads outlast passing faults and are checked. The hub is a server on loopback."""

import hashlib
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer
from random import Random
from types import SimpleNamespace

import pytest

from host.engines.piper import PIPER
from host.errors import GamehostError
from host.models import downloads
from tests.models.hub import point_hub_at

VOICE = "en_US-x-low"
BODY = Random(0).randbytes(300_000)


@pytest.fixture(autouse=True)
def hub(monkeypatch, empty_cache):
    """It answers the first `busy` requests with 429, and breaks off the first `broken` bodies."""
    state = SimpleNamespace(
        body=BODY, busy=0, broken=0, sent=0, tested={}, revisions={"main", "abc"}, tokens=set()
    )

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            state.tokens.add(self.headers["Authorization"])
            state.busy -= 1
            if state.busy >= 0 or self.path.partition("/resolve/")[2].split("/")[0] not in state.revisions:
                return self.send_error(429 if state.busy >= 0 else 404)
            body = state.body if self.path.endswith(".onnx") else b"{}"
            self.send_response(200)
            self.send_header("ETag", f'"{hash(body)}"')
            self.send_header("X-Repo-Commit", "0" * 40)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            return body

        def do_GET(self):
            body = self.do_HEAD() or b""
            if body == state.body:
                state.broken -= 1
                body = body[:1000] if state.broken >= 0 else body
                state.sent += len(body)
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        point_hub_at(f"http://127.0.0.1:{server.server_port}", monkeypatch)
        monkeypatch.setattr(downloads, "tested_files", lambda _: state.tested)
        yield state
        server.shutdown()


def vouch(hub):
    hub.tested = {"revision": "abc", f"en/en_US/x/low/{VOICE}.onnx": hashlib.sha256(BODY).hexdigest()}


def weights(**options):
    return (PIPER.fetch(VOICE, **options) / f"{VOICE}.onnx").read_bytes()


@pytest.mark.parametrize("fault", ["busy", "broken"])
def test_a_passing_fault_is_outlasted(hub, fault, empty_cache):
    setattr(hub, fault, 2)
    assert weights() == BODY
    assert not (empty_cache / "downloads" / VOICE).exists()


def test_the_users_token_is_sent(hub):
    weights()
    assert hub.tokens == {"Bearer hf_ours"}


def test_a_file_that_is_not_the_tested_one_is_refused(hub):
    vouch(hub)
    hub.body = BODY[::-1]
    with pytest.raises(GamehostError, match="not the file that we tested"):
        weights()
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
