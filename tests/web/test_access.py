"""Who gets in, and how much they may send."""

import json
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from host.web import limits
from host.web.server import serve
from tests.web.clients import Client, chairs, fetch, origin_of


def token_of(url: str) -> str:
    return urlsplit(url).path.split("/")[2]


def socket_status(url: str, origin: str | None = "own") -> int:
    try:
        Client(url, origin).socket.close()
    except InvalidStatus as refusal:
        return refusal.response.status_code
    return 101


def close_code(client: Client) -> int | None:
    with pytest.raises(ConnectionClosed) as closed:
        client.next("never")
    return closed.value.rcvd and closed.value.rcvd.code


def test_each_door_opens_to_its_own_token(served):
    for url in (served.screens.screen_url, served.screens.join_url):
        status, headers, body = fetch(url)
        assert status == 200 and body.startswith(b"<!doctype html>")
        assert headers["Content-Security-Policy"].startswith("default-src 'self';")
        assert headers["Referrer-Policy"] == "no-referrer"
        assert fetch(url + "parts/dom.js")[1]["Content-Type"].startswith("text/javascript")
        assert fetch(url.rstrip("/"))[1]["Location"] == urlsplit(url).path
        assert socket_status(url) == 101


def test_no_token_and_wrong_tokens_are_refused(served):
    base = origin_of(served.screens.join_url)
    table, join = token_of(served.screens.screen_url), token_of(served.screens.join_url)
    seat = served.phone().sit("Mia").state["seat"]["token"]
    paths = ["/", "/table/", "/join/", "/join//", "/join/%C3%A4/", f"/join/{join[:-1]}/", f"/other/{join}/"]
    paths += [f"/table/{join}/", f"/table/{seat}/", f"/join/{table}/", f"/join/{seat}/"]
    for path in paths:
        status, _, body = fetch(base + path)
        assert status == 403 and b"Scan the host" in body, path
        assert fetch(base + path + "qr.svg")[0] == 403, path
        assert socket_status(base + path) == 403, path


def test_tokens_are_long_and_new_each_time(served):
    with serve(print, phones=True, bind="127.0.0.1") as other:
        urls = (served.screens.screen_url, served.screens.join_url, other.screen_url, other.join_url)
    tokens = {token_of(url) for url in urls}
    assert len(tokens) == 4 and all(len(token) >= 22 for token in tokens)


def test_a_foreign_origin_or_host_is_refused(served):
    for url in (served.screens.screen_url, served.screens.join_url):
        port = urlsplit(url).port
        for origin in ("http://elsewhere.example", "null", "http://127.0.0.1", origin_of(url) + ".example"):
            assert fetch(url, Origin=origin)[0] == 403
            assert socket_status(url, origin) == 403
        assert socket_status(url, origin=None) == 403
        foreign = f"elsewhere.example:{port}"
        assert fetch(url, Host=foreign)[0] == 403
        assert fetch(url, Host=foreign, Origin=f"http://{foreign}")[0] == 403
        assert fetch(url, Host=f"localhost:{port}")[0] == 200


def test_only_the_pages_files_are_served(served):
    url = served.screens.join_url
    for name in ("../server.py", "%2e%2e/server.py", "parts", "parts/"):
        assert fetch(url + name)[0] == 404
    assert fetch(url, "POST")[0] == 405
    assert fetch(url + "socket", Origin=origin_of(url))[0] == 400


def test_without_phones_there_is_no_way_to_join():
    with serve(print) as screens:
        assert screens.join_url is None
        assert urlsplit(screens.screen_url).hostname == "127.0.0.1"
        assert fetch(screens.screen_url)[0] == 200
        assert fetch(screens.screen_url.replace("/table/", "/join/"))[0] == 403


@pytest.mark.parametrize(
    "message",
    [
        "not json",
        "[" * 2000,
        b"bytes",
        json.dumps({"type": "free", "name": "Mia"}),
        json.dumps({"type": "tap", "step": 1, "action": "show", "seat": "Mia"}),
        json.dumps({"type": "tap", "step": 1, "action": "shout", "text": "a" * (limits.TEXT_CHARACTERS + 1)}),
        json.dumps({"type": "leave"}) + " " * limits.MESSAGE_BYTES,
    ],
    ids=["garbage", "nested", "binary", "the table's", "naming a seat", "long text", "large"],
)
def test_a_bad_message_closes_that_socket_alone(served, message):
    mia, ben = served.phone().sit("Mia"), served.phone().sit("Ben")
    ben.socket.send(message)
    assert close_code(ben) in (1008, 1009)
    assert chairs(mia.until(lambda state: chairs(state)["Ben"] == "away"))["Mia"] == "here"


def test_the_table_screen_cannot_take_a_seat(served):
    table = served.table()
    table.send("sit", name="Mia")
    assert close_code(table) == 1008


def test_a_flood_of_messages_closes_the_socket(served, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 0)
    phone = served.phone()
    for _ in range(limits.MESSAGES_AT_ONCE - 1):
        phone.send("hello")
    phone.send("tap", step=0, action="none")
    assert phone.next("refused")
    phone.send("hello")
    assert close_code(phone) == 1008


def test_a_flood_of_requests_is_turned_away(served, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_AT_ONCE", 5)
    monkeypatch.setattr(limits, "REQUESTS_A_SECOND", 0)
    assert [fetch(served.screens.join_url)[0] for _ in range(6)] == [200] * 5 + [429]


def test_an_allowance_comes_back_with_time(monkeypatch):
    allowance = limits.Allowance(at_once=2, a_second=1)
    now = limits.time.monotonic()
    with monkeypatch.context() as patch:
        patch.setattr(limits.time, "monotonic", lambda: now)
        assert [allowance.take() for _ in range(3)] == [True, True, False]
        now += 1.5
        assert [allowance.take() for _ in range(2)] == [True, False]


def test_too_many_phones_do_not_lock_out_the_table(served, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS", 2)
    served.phone(), served.phone()
    assert socket_status(served.screens.join_url) == 503
    assert socket_status(served.screens.screen_url) == 101
