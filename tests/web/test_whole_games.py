"""Each game to its end in Chromium, on the real product, with a table screen and three phones."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from playwright.sync_api import Locator, Page, expect

from tests.web.browser import Pages, await_step, serious_findings
from tests.web.clients import chairs, origin_of
from tests.web.product import Product, clue_for, deck_words, play
from tests.web.relay import Relay

PHONES = ("Mia", "Ben", "Ana")


class Party:
    """Whoever has a phone uses it; anybody else talks to the laptop."""

    def __init__(self, game: Product, pages: Pages, relays: dict[str, Relay]) -> None:
        self.game, self._relays = game, relays
        self.table = pages.table(game.screen_url, proxy=relays["table"].proxy)
        self.phones = {name: pages.phone(game.join_url, name, proxy=relays[name].proxy) for name in PHONES}
        self._pages = {"table": self.table, **self.phones}
        game.table.until(lambda state: [*chairs(state).values()].count("here") == len(PHONES))

    def page(self, name: str) -> Page:
        await_step(self._pages[name], self.game.step)
        return self._pages[name]

    def control(self, name: str, action: str) -> Locator:
        return self.page(name).locator(f"[data-action='{action}']")

    def say(self, line: str) -> dict:
        with self.game.move():
            return self.game.say(line)

    def tap(self, name: str, action: str, *, seldom: bool = False) -> None:
        with self.game.move():
            if seldom:
                self.page(name).locator(".more > summary").tap()
            self.control(name, action).tap()

    def type(self, name: str, action: str, text: str) -> None:
        with self.game.move():
            field = self.control(name, action).locator("input")
            field.fill(text)
            field.press("Enter")

    def tap_tile(self, name: str) -> str:
        tile = self.page(name).locator(".cell:enabled").first
        letter = tile.get_attribute("aria-label")[0]
        with self.game.move():
            tile.tap()
        return letter

    def look(self, name: str) -> str:
        if name not in self.phones:
            return self.say("show me")["private"][0]
        phone = self.page(name)
        with self.game.move():
            self.control(name, "show").hover()
            phone.mouse.down()
            term = phone.locator(".peek").inner_text()
            phone.mouse.up()
        return term

    def assert_secret(self, terms: set[str], giver: str) -> None:
        """Of every byte that each browser has been sent so far."""
        for name, relay in self._relays.items():
            self.page(name)
            assert deck_words(relay.received) & terms == (terms if name == giver else set()), name

    def assert_accessible(self, *names: str) -> None:
        for name in names:
            assert serious_findings(self.page(name)) == [], name

    def reload(self, name: str) -> None:
        self.table.reload()
        self.phones[name].reload()
        expect(self.page(name).locator(".me")).to_contain_text(name)

    @contextmanager
    def disconnected(self, name: str) -> Iterator[None]:
        for each in ("table", name):
            self._relays[each].cut()
            expect(self._pages[each].get_by_text("Reconnecting")).to_be_visible()
        self.game.table.until(lambda state: chairs(state)[name] == "away")
        yield
        for each in ("table", name):
            self._relays[each].mend()
            expect(self.page(each).get_by_text("Reconnecting")).to_be_hidden()
        expect(self.phones[name].locator(".me")).to_contain_text(name)


@contextmanager
def party(tmp_path, pages: Pages, name: str, players: str, *options: str) -> Iterator[Party]:
    with ExitStack() as stack:
        game = stack.enter_context(play(tmp_path, name, players, *options))
        relays = {each: stack.enter_context(closing(Relay(game.join_url))) for each in ("table", *PHONES)}
        stack.callback(pages.close)
        yield (guests := Party(game, pages, relays))

        verdict = game.table.state["frame"]["verdict"]
        assert game.view["phase"] == "over" and verdict
        for each in ("table", *PHONES):
            expect(guests.page(each).get_by_role("heading", name=verdict)).to_be_visible()
            expect(guests.page(each).locator(".round")).to_have_count(len(game.view["recap"]))
        guests.assert_accessible("table", "Mia")
        assert pages.errors == []
        assert all(url.startswith(origin_of(game.join_url)) for url in pages.requests)


def give_clue(guests: Party) -> None:
    giver = guests.game.view["turn"]
    if giver in guests.phones:
        guests.type(giver, "clue", clue_for(guests.tap_tile(giver)))
    else:
        guests.say(f"my clue is {clue_for(guests.game.view['letters'][0])}")


def guess(guests: Party, word: str) -> None:
    [guesser] = guests.game.holders("megaphone")
    if guesser in guests.phones:
        guests.type(guesser, "guess", word)
    else:
        guests.say(f"final answer, {word}")


def play_long_round(guests: Party, *, first: bool = False) -> None:
    """As many clues as there can be, the first by phone and the others aloud; the last is understood."""
    game, giver = guests.game, guests.game.view["turn"]
    term = guests.look(giver)
    give_clue(guests)
    if first:
        [guesser] = game.holders("megaphone")
        guests.assert_accessible("table", guesser)
        guess(guests, "walrus")
        expect(guests.page("table").locator(".clue").first).to_contain_text("walrus")
        guests.assert_accessible(giver)
        guests.tap(giver, "undo", seldom=True)
        guests.reload(giver)
        with guests.disconnected(guesser):
            guests.say("final answer, anchor")
            guests.say(f"my clue is {clue_for(game.view['letters'][0])}")
    while len(game.view["clues"]) < 5 and game.view["letters"]:
        guests.say("final answer, walrus")
        guests.say(f"my clue is {clue_for(game.view['letters'][0])}")
    expect(guests.page("table").locator(".tile .arrow")).to_have_count(len(game.view["clues"]))
    guests.assert_secret({term}, giver)
    guess(guests, term)
    assert game.view["recap"][-1]["term"] == term
    if game.view["question"] == "steal":
        guests.say("no")


def test_out_of_words(tmp_path, pages):
    with party(tmp_path, pages, "out-of-words", "Mia,Ben,Ana", "--variant", "shared-swaps") as guests:
        guests.tap("Mia", "swap")
        play_long_round(guests, first=True)
        expect(guests.page("table").locator(".cell .tile")).to_have_count(20)
        while guests.game.view["phase"] != "over":
            play_long_round(guests)
        expect(guests.page("table").locator(".total")).to_have_text("5 cards")
        expect(guests.table.locator("[aria-current]")).to_contain_text("0–12")


def test_duel(tmp_path, pages):
    with party(tmp_path, pages, "duel", "Mia,Ben,Ana,Leonard") as guests:
        term = guests.look("Mia")
        give_clue(guests)
        guess(guests, term)
        guests.tap_tile("Ben")
        for team, tiles in ((1, 16), (2, 15)):
            expect(guests.page("table").locator(f".team-{team} .tile")).to_have_count(tiles)
        guests.say("referee, undo")
        guests.tap_tile("Mia")
        play_long_round(guests)
        play_long_round(guests, first=True)
        while guests.game.view["phase"] != "over":
            play_long_round(guests)
        winners = guests.page("table").locator(".player:has(.crown) .fit")
        expect(winners).to_have_text(["Mia", "Ben"])


def test_outlines(tmp_path, pages):
    with party(tmp_path, pages, "outlines", "Mia,Ben,Ana") as guests:
        for turn in range(9):
            shaper = PHONES[turn % 3]
            guesser = "Ben" if shaper == "Mia" else "Mia"
            guests.page(shaper).locator(".card-back").press("Enter")
            card = guests.phones[shaper].locator(".choice .fit").all_inner_texts()
            assert len(card) == 5
            if turn == 0:
                guests.assert_accessible("table", shaper)
            guests.tap(shaper, f"choose-{turn % 5}")
            if turn == 1:
                guests.reload(shaper)
                with guests.disconnected(guesser):
                    guests.tap(shaper, "ring")
                    guests.tap(shaper, "nobody")
                guests.assert_accessible(guesser)
            guests.type(guesser, "shout", card[turn % 5])
            guests.assert_secret(set(card), shaper)
            guests.tap(shaper, f"credit-{guesser}")
        standings = guests.page("table").locator(".player")
        expect(standings).to_contain_text(["Mia9 points", "Ben6 points", "Ana3 points"])
