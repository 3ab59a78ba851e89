import logging
from dataclasses import dataclass, field
from queue import Queue

import pytest

from host.session.inputs import Receipt, Tapped
from host.session.ports import Frame, SeatView
from host.web.server import Screens, serve
from tests.web.browser import Pages, chromium
from tests.web.clients import PATIENCE, Client
from tests.web.frames import seated


@dataclass
class Served:
    """The server alone, with the test in the session's place."""

    screens: Screens
    inputs: Queue
    clients: list[Client] = field(default_factory=list)

    def put(self, frame: Frame, **seats: SeatView) -> None:
        self.screens.show(frame)
        self.screens.deal(frame, seats)

    def table(self) -> Client:
        self.clients.append(Client(self.screens.screen_url))
        return self.clients[-1]

    def phone(self) -> Client:
        self.clients.append(Client(self.screens.join_url))
        return self.clients[-1]

    def next(self, kind: type):
        while not isinstance(posted := self.inputs.get(timeout=PATIENCE), kind):
            pass
        return posted


@pytest.fixture
def served(caplog):
    inputs = Queue()

    def post(item):
        inputs.put(item)
        if isinstance(item, Tapped):
            screens.answer(item, Receipt(True))

    with serve(post, phones=True, bind="127.0.0.1") as screens:
        running = Served(screens, inputs)
        running.put(seated())
        yield running
    for client in running.clients:
        client.socket.close()
    assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]


# Playwright keeps an event loop running on this thread, which must not outlast a module.
@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def pages(browser):
    opened = Pages(browser)
    yield opened
    opened.close()
