"""The computer player and help for the stuck, from phones in Chromium, on the real product."""

import pytest
from playwright.sync_api import expect

from tests.web.browser import PHONE, TELEVISION, control, join, more, send, sit
from tests.web.evening import FLAGS, gamehost

pytestmark = pytest.mark.model


def held(phone) -> tuple[str, str]:
    """The term and the help that the yellow button shows."""
    phone.locator(".hold").focus()
    phone.keyboard.down("Space")
    shown = phone.locator(".peek .fit").inner_text(), "".join(phone.locator(".peek .help").all_inner_texts())
    phone.keyboard.up("Space")
    return shown


def stepped(phone, act) -> None:
    step = phone.locator("body").get_attribute("data-step")
    act()
    expect(phone.locator("body")).not_to_have_attribute("data-step", step)


def test_one_person_plays_out_of_words_against_the_computer_to_the_end(home, pages):
    with gamehost(home, "play", "out-of-words", "--short", "--seed", "3", *FLAGS) as host:
        table, mia = pages.table(host.screen_url), join(pages.phone(host.join_url), "Mia")
        more(mia, "computer").tap()
        expect(table.get_by_text("Gladly!")).to_be_visible()
        stepped(mia, control(mia, "names-all").tap)
        while (answer := control(mia, "yes").or_(control(mia, "starter-Mia"))).count():
            assert "box" not in mia.locator("h1").inner_text()
            stepped(mia, answer.tap)
        expect(table.locator(".player", has_text="Robo")).to_be_visible()
        while not control(mia, "rematch").count():
            if control(mia, "pass").count():
                stepped(mia, control(mia, "pass").tap)
            elif not control(mia, "clue").count():
                stepped(mia, lambda: held(mia))
            else:
                more(mia, "assist-clue").tap()
                expect(mia.get_by_text("Hold the yellow button")).to_be_visible()
                clue = held(mia)[1].partition('"')[2].rstrip('"')
                clue = clue or mia.locator(".tiles button:enabled").first.inner_text()[0] + "umble"
                stepped(mia, lambda clue=clue: send(mia, "clue", clue))
        expect(table.locator(".verdict")).to_contain_text("Out of words!")
        expect(table.locator(".recap")).to_contain_text("with help")
        expect(table.locator(".recap")).to_contain_text("Robo")
        assert pages.errors == []
        pages.close()


def test_help_from_a_phone_reaches_its_holder_alone_and_a_hint_everyone(home, pages):
    words = ("play", "out-of-words", "--players", "Mia,Ben,Ana", "--starter", "Mia", "--real-cards")
    with gamehost(home, *words, *FLAGS) as host:
        sent = []
        table, ben = pages.blank(TELEVISION), pages.blank(PHONE)
        for page, url in ((table, host.screen_url), (ben, host.join_url)):
            page.on("websocket", lambda socket: socket.on("framereceived", lambda text: sent.append(text)))
            page.goto(url)
        sit(ben, "Ben")
        mia = pages.phone(host.join_url, "Mia")
        send(mia, "enter", "volcano")
        more(mia, "assist-meaning").tap()
        expect(mia.get_by_text("Hold the yellow button")).to_be_visible()
        assert "lava" not in mia.content()
        term, meaning = held(mia)
        assert term == "volcano" and "lava" in meaning
        assert not control(ben, "assist-meaning").count()
        for hint in ("The category is nature.", "It starts with V."):
            more(ben, "assist-hint").tap()
            expect(table.get_by_text(hint)).to_be_visible()
        assert sent and not [text for text in sent if "lava" in text or "volcano" in text]
        pages.close()


def test_a_phone_makes_the_host_the_shaper(home, pages):
    with gamehost(home, "play", "outlines", "--players", "Mia,Ben,Ana", *FLAGS) as host:
        ben = pages.phone(host.join_url, "Ben")
        more(ben, "computer-shapes").tap()
        expect(ben.locator("h1")).to_contain_text("Robo")
        more(ben, "assist-hint").tap()
        expect(ben.get_by_text("The category is")).to_be_visible()
        guest = pages.phone(host.join_url)
        expect(guest.locator(".names .fit")).to_have_text(["Mia", "Ben", "Ana"])
        send(guest, "join", "Robo")
        expect(guest.get_by_text("Give one a nickname")).to_be_visible()
        pages.close()
