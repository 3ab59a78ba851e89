"""A browser whose WebSocket does not open."""

import http.client
from contextlib import closing
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from host.session.inputs import Seated
from host.web.messages import load_labels
from tests.web.browser import PHONE, sit
from tests.web.clients import PATIENCE, fetch, origin_of

SOCKETS = {
    "hangs": "window.WebSocket = class { close() {} }",
    "is forbidden": "window.WebSocket = class { constructor() { throw new Error('forbidden'); } }",
}


@pytest.mark.parametrize("socket", SOCKETS)
def test_the_phone_says_so_and_sits_down_by_plain_requests(served, pages, socket):
    phone = pages.blank(PHONE)
    phone.add_init_script(SOCKETS[socket])
    phone.route("**/events", lambda route: route.abort())
    phone.goto(served.screens.join_url)
    expect(phone.get_by_role("alert")).to_have_text(load_labels("en")["link.blocked"])
    phone.unroute("**/events")
    sit(phone, "Mia")
    assert served.next(Seated).names == {"Mia"}
    expect(phone.locator(".lost p")).to_have_count(0)


def test_a_post_needs_our_origin_and_an_open_stream_and_bad_input_ends_that(served):
    url = served.screens.join_url
    parts, own = urlsplit(url), {"Origin": origin_of(url)}
    with closing(http.client.HTTPConnection(parts.netloc, timeout=PATIENCE)) as listening:
        listening.request("GET", f"{parts.path}events")
        stream = listening.getresponse()
        key = stream.readline().split()[1].decode()
        assert fetch(f"{url}events/{key}", "POST")[0] == 403
        assert fetch(f"{url}events/other", "POST", **own)[0] == 410
        assert fetch(f"{url}events/{key}", "POST", **own)[0] == 204
        with closing(http.client.HTTPConnection(parts.netloc, timeout=PATIENCE)) as posting:
            posting.request("POST", f"{parts.path}events/{key}", b"\xff{", own)
            posting.getresponse()
        stream.read()
    assert fetch(f"{url}events/{key}", "POST", **own)[0] == 410
