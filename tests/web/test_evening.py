"""A whole evening in Chromium, on the real product, with nobody at the laptop."""

import socket
import stat
from contextlib import closing
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Page, expect

from host.web.messages import load_labels
from tests.web.browser import control, join, more, send, serious_findings
from tests.web.clients import Client
from tests.web.evening import FLAGS, gamehost
from tests.web.relay import Relay

pytestmark = pytest.mark.model

NAMES = ("Grandma Jo", "An", "Kim \U0001f469\u200d\U0001f680")


def choose(phone: Page) -> str:
    phone.locator(".card-back").press("Enter")
    term = phone.locator(".choice .fit").first.inner_text()
    control(phone, "choose-0").tap()
    expect(control(phone, "ring")).to_be_visible()
    return term


def score(shaper: Page, guesser: Page, name: str, term: str) -> None:
    send(guesser, "shout", term)
    expect(control(shaper, f"credit-{name}")).to_contain_text("★")
    control(shaper, f"credit-{name}").tap()


@pytest.mark.parametrize("lang", ["en", "de"])
def test_from_an_empty_home_to_a_finished_game_through_a_kill(home, pages, lang):
    labels = load_labels(lang)
    with gamehost(home, *FLAGS, "--lang", lang) as first:
        table = pages.table(first.screen_url)
        jo, an, kim = (join(pages.phone(first.join_url), name) for name in NAMES)
        control(jo, "outlines").tap()
        expect(control(jo, "names-all")).to_be_visible()
        more(jo, "short").tap()
        expect(jo.locator(".more")).not_to_have_attribute("open", "")
        for action in ("names-all", "no", f"starter-{NAMES[0]}", "yes"):
            control(jo, action).tap()
        term = choose(jo)
        send(an, "shout", "zzz")
        for page in (table, kim):
            expect(page.get_by_role("log")).to_have_text("An: zzz")
    [kept] = (home / "games").glob("*.evening")
    assert stat.S_IMODE(kept.stat().st_mode) == 0o600
    expect(jo.get_by_text(labels["link.lost"])).to_be_visible()

    with gamehost(home, "resume") as second:
        assert second[1:] == first[1:]
        for page in (table, jo, an, kim):
            expect(page.locator(".lost p")).to_have_count(0)
        stranger = pages.phone(second.join_url)
        expect(stranger.locator(".names button:disabled")).to_have_count(3)
        assert serious_findings(stranger) == []
        score(jo, kim, NAMES[2], term)
        score(an, kim, NAMES[2], choose(an))
        score(kim, jo, NAMES[0], choose(kim))
        expect(table.locator(".round")).to_have_count(3)
        expect(table.locator(".verdict")).to_contain_text("Kim")

        more(kim, "leave").tap()
        kim.get_by_role("button", name=labels["phone.confirm"]).tap()
        expect(kim.get_by_text(labels["phone.out"])).to_be_visible()
        expect(table.locator(".player:has(.crown):has(.icon-door)")).to_contain_text("Kim")
        join(stranger, "Sam")
        control(jo, "rematch").tap()
        expect(jo.get_by_role("dialog")).to_be_visible()
        expect(table.locator(".round")).to_have_count(3)
        jo.get_by_role("button", name=labels["phone.confirm"]).tap()
        expect(table.locator(".mat")).to_be_visible()
        second.process.stdin.close()
        expect(table.get_by_text(labels["link.closed"])).to_be_visible()
    assert not kept.exists()
    assert [error for error in pages.errors if "WebSocket" not in error] == []


def test_typed_text_arrives_or_stays_with_its_reason(home, pages):
    words = (
        "play",
        "duel",
        "--players",
        "Mia,Ben,Ana,Leo",
        "--starter",
        "Mia",
        "--real-tiles",
        "--real-cards",
    )
    with gamehost(home, *words, "--time-limit", "600", *FLAGS) as host, closing(Relay(host.join_url)) as wifi:
        table, mia = pages.table(host.screen_url), pages.phone(host.join_url, "Mia")
        ben = pages.phone(host.join_url, "Ben", proxy=wifi.proxy)
        expect(ben.get_by_text("You are in team 1")).to_be_visible()
        row = send(mia, "tiles", "SEK5")
        expect(mia.locator(".reason").first).to_have_text("Tiles go from A to Z.")
        expect(row).to_have_value("SEK5")
        expect(send(mia, "tiles", "SEKM" * 4)).to_have_value("")
        expect(mia.locator(".tiles .caption")).to_have_text(["Your team", "Team 2"])
        send(mia, "tiles", "ABCD" * 4)
        send(mia, "enter", "syrup")
        for page in (table, ben):
            expect(page.get_by_role("timer")).to_contain_text("9:5")
        send(mia, "clue", "syrupy")
        control(mia, "overrule").tap()
        expect(table.locator(".clue").first).to_contain_text("Syrupy")
        more(mia, "undo").tap()
        expect(mia.locator("h1")).to_be_focused()
        control(mia, "overrule").tap()

        expect(control(ben, "guess")).to_be_visible()
        wifi.cut()
        guess = send(ben, "guess", "Final answer: syrup")
        expect(control(ben, "guess").get_by_text("Not there yet")).to_be_visible()
        expect(guess).to_have_value("Final answer: syrup")
        wifi.mend()
        expect(table.locator(".team-1 .score")).to_have_text("1 card")

        table.get_by_role("button", name="Phones").click()
        table.get_by_role("button", name="Free seat: Ben").click()
        expect(ben.get_by_text("Your seat was freed")).to_be_visible()
        pages.close()


def test_a_resumed_game_whose_port_is_taken_moves_to_another(home):
    with gamehost(home, "play", "outlines", "--players", "Mia,Ben,Ana", *FLAGS) as first:
        mia = Client(first.join_url).sit("Mia")
        mia.tap("choose-0")
        mia.next("taken")
        mia.socket.close()
    old = urlsplit(first.join_url)
    with socket.create_server((old.hostname, old.port)), gamehost(home, "resume") as second:
        new = urlsplit(second.join_url)
        assert (new.hostname, new.path) == (old.hostname, old.path) and new.port != old.port
