"""Where the server listens, and what it says when it cannot."""

import errno
import socket
from urllib.parse import urlsplit

import pytest

from host.errors import GamehostError
from host.web import addresses
from host.web.addresses import home_address, interfaces
from host.web.server import serve
from tests.web.clients import fetch

LOOPBACK = ("lo", "127.0.0.1")


@pytest.mark.parametrize(
    ("found", "chosen"),
    [
        ([("docker0", "172.17.0.1"), ("wlp3s0", "192.168.178.23")], "192.168.178.23"),
        ([("virbr0", "192.168.122.1"), ("eth0", "10.0.0.7")], "10.0.0.7"),
        ([("utun3", "10.8.0.2"), ("en0", "172.20.10.2"), ("en5", "169.254.3.3")], "172.20.10.2"),
        (
            [("VirtualBox Host-Only Adapter", "192.168.56.1"), ("Wi-Fi 6 AX201", "192.168.99.4")],
            "192.168.99.4",
        ),
        ([("bridge100", "192.168.2.1")], "192.168.2.1"),
    ],
)
def test_phones_are_sent_to_the_home_network(found, chosen):
    assert home_address([LOOPBACK, *found]) == chosen


def test_the_interfaces_are_read():
    assert "127.0.0.1" in [address for _, address in interfaces()]


def test_phones_without_a_network_get_a_clear_message(monkeypatch):
    monkeypatch.setattr(addresses, "interfaces", lambda: [LOOPBACK, ("eth0", "169.254.1.1")])
    with pytest.raises(GamehostError, match="Phones need a network"), serve(print, phones=True):
        pass


def test_phones_get_the_interfaces_address_and_the_table_stays_on_loopback(monkeypatch):
    # Linux answers on all of 127/8, which lets a second loopback address stand in for the Wi-Fi.
    monkeypatch.setattr(addresses, "home_address", lambda found: "127.0.0.2")
    with serve(print, phones=True) as screens:
        assert urlsplit(screens.screen_url).hostname == "127.0.0.1"
        assert urlsplit(screens.join_url).hostname == "127.0.0.2"
        assert fetch(screens.screen_url)[0] == fetch(screens.join_url)[0] == 200


def test_the_table_screen_alone_listens_on_loopback_only():
    endpoints = addresses.open_endpoints(phones=False, port=0, bind=None)
    with endpoints.sockets[0] as only:
        assert len(endpoints.sockets) == 1 and only.getsockname()[0] == "127.0.0.1"


def test_a_port_in_use_is_named_and_is_free_again_afterwards():
    with serve(print) as first:
        port = urlsplit(first.screen_url).port
        assert fetch(first.screen_url)[0] == 200
        with pytest.raises(GamehostError, match=f"Port {port} is in use"), serve(print, port=port):
            pass
    with serve(print, port=port) as second:
        assert fetch(second.screen_url)[0] == 200


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"port": 70000}, "There is no port 70000"),
        ({"port": -1}, "There is no port -1"),
        ({"phones": True, "bind": "my laptop"}, "takes an IP address"),
        ({"bind": "0.0.0.0"}, "Without --phones"),
        ({"phones": True, "bind": "192.0.2.1"}, "not an address of this computer"),
    ],
)
def test_bad_options_get_a_clear_message(options, message, monkeypatch):
    def no_such_address(*args, **kwargs):
        raise OSError(errno.EADDRNOTAVAIL, "")

    monkeypatch.setattr(socket, "create_server", no_such_address)
    with pytest.raises(GamehostError, match=message), serve(print, **options):
        pass
