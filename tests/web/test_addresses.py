"""Where the server listens, and what it says when it cannot."""

import asyncio
import errno
import socket
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from host.errors import GamehostError
from host.web import addresses
from host.web.addresses import home_addresses, interfaces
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
        (
            [("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1"), ("Wi-Fi 6", "192.168.178.4")],
            "192.168.178.4",
        ),
        ([("PANGP Virtual Ethernet Adapter", "192.168.0.9"), ("Realtek PCIe GbE", "10.0.0.7")], "10.0.0.7"),
        ([("Wintun Userspace Tunnel", "10.2.0.2"), ("Wi-Fi Direct", "192.168.137.1")], "192.168.137.1"),
        ([("bridge100", "192.168.2.1")], "192.168.2.1"),
    ],
)
def test_phones_are_sent_to_the_home_network(found, chosen):
    assert home_addresses([LOOPBACK, *found])[0] == chosen


def test_the_interfaces_are_read():
    assert "127.0.0.1" in [address for _, address in interfaces()]


def test_phones_without_a_network_get_a_clear_message(monkeypatch):
    monkeypatch.setattr(addresses, "interfaces", lambda: [LOOPBACK, ("eth0", "169.254.1.1")])
    with pytest.raises(GamehostError, match="Phones need a network"), serve(print, phones=True):
        pass


def test_phones_get_the_interfaces_address_and_the_table_stays_on_loopback(monkeypatch):
    # Linux answers on all of 127/8, which lets a second loopback address stand in for the Wi-Fi.
    monkeypatch.setattr(addresses, "home_addresses", lambda found: ["127.0.0.2"])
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


def test_an_adapter_that_is_not_connected_is_passed_over(monkeypatch):
    known = {"Ethernet": "192.168.0.5", "Wi-Fi": "192.168.178.4"}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in known.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    monkeypatch.setattr(
        "psutil.net_if_addrs", lambda: {n: [SimpleNamespace(address=ip)] for n, ip in known.items()}
    )
    monkeypatch.setattr("psutil.net_if_stats", lambda: {n: SimpleNamespace(isup=n == "Wi-Fi") for n in known})
    assert home_addresses(interfaces()) == ["192.168.178.4"]


def test_the_next_address_is_tried(monkeypatch):
    def create_server(place, real=socket.create_server, **options):
        if place[0] == "127.0.0.2":
            raise OSError(errno.EADDRNOTAVAIL, "")
        return real(place, **options)

    monkeypatch.setattr(socket, "create_server", create_server)
    monkeypatch.setattr(addresses, "home_addresses", lambda found: ["127.0.0.2", "127.0.0.3"])
    with serve(print, phones=True) as screens:
        assert urlsplit(screens.join_url).hostname == "127.0.0.3"


def test_a_reset_connection_leaves_the_port_open(monkeypatch):
    class Proactor(asyncio.SelectorEventLoop):
        """As on Windows when the first client has gone before it is accepted."""

        def _accept_connection(self, factory, listener, *_):
            self.remove_reader(listener)
            listener.close()

    monkeypatch.setattr(asyncio, "new_event_loop", Proactor)
    with serve(print) as screens:
        socket.create_connection(("127.0.0.1", urlsplit(screens.screen_url).port)).close()
        assert fetch(screens.screen_url)[0] == 200
