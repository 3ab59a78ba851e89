"""Anyone can tap a free name, so a seat that is taken in mid-round must not give the live word away."""

import pytest
from playwright.sync_api import expect

from tests.web.browser import control, more
from tests.web.clients import Client
from tests.web.evening import FLAGS, gamehost
from tests.web.product import deck_words, play


def terms(phone: Client) -> list[str]:
    return phone.state["seat"]["view"]["terms"]


def test_a_late_phone_plays_on_without_the_word_and_no_undo_hands_it_over(tmp_path):
    with play(tmp_path, "out-of-words", "Mia,Ben,Ana") as game:
        with game.move():
            [term] = game.say("show me")["private"]
        late = Client(game.join_url)
        late.send("hello")
        late.at_step(game.step)
        late.sit("Mia")
        assert "clue" in [action["id"] for action in late.state["seat"]["view"]["actions"]]
        for action, shown in (("undo", False), ("redo", False), ("someone peeked", True), ("undo", False)):
            with game.move():
                game.say(f"Referee, {action}")
            late.at_step(game.step)
            assert bool(terms(late)) == shown, action
        assert term not in deck_words(late.wire.received)
        late.socket.close()


@pytest.mark.parametrize("sat_before_the_draw", [False, True])
def test_a_word_that_a_passing_phone_was_sent_is_replaced(tmp_path, sat_before_the_draw):
    with play(tmp_path, "out-of-words", "Mia,Ben,Ana") as game:
        passing = Client(game.join_url).sit("Mia")
        if sat_before_the_draw:
            with game.move():
                game.say("Referee, someone peeked")
        passing.at_step(game.step)
        [seen] = terms(passing)
        with game.move():
            passing.send("leave")
        [term] = game.say("show me")["private"]
        assert term != seen and term not in deck_words(passing.wire.received)
        passing.socket.close()


@pytest.mark.parametrize(
    ("name", "looks"), [("out-of-words", False), ("out-of-words", True), ("outlines", False)]
)
def test_a_phone_in_a_free_seat_never_has_the_word_that_its_player_sees_on_the_laptop(tmp_path, name, looks):
    with play(tmp_path, name, "Mia,Ben,Ana") as game:
        stranger = Client(game.join_url).sit("Mia")
        if looks:
            with game.move():
                stranger.tap("show")
            game.say("Referee, show me")
        with game.move():
            shown = game.say("Referee, show me")["private"]
        with game.move():
            game.say("Referee, undo")
        stranger.at_step(game.step)
        assert shown and deck_words(stranger.wire.received).isdisjoint(shown)
        stranger.socket.close()


@pytest.mark.model
def test_a_late_phone_is_told_why_also_after_a_resume_and_can_take_a_new_word(home, pages):
    with gamehost(home, "play", "outlines", "--players", "Mia,Ben,Ana", "--starter", "Mia", *FLAGS) as host:
        table = Client(host.screen_url)
        host.process.stdin.write(b"show me\nnumber one\n")
        host.process.stdin.flush()
        table.until(lambda state: state["frame"]["view"]["phase"] == "shaping")
        table.socket.close()
        mia = pages.phone(host.join_url, "Mia")
        expect(mia.locator(".kept")).to_contain_text("stays off this phone")
    with gamehost(home, "resume"):
        expect(mia.locator(".lost p")).to_have_count(0)
        expect(mia.locator(".kept")).to_be_visible()
        expect(mia.locator(".hold")).to_have_count(0)
        more(mia, "redraw").tap()
        control(mia, "yes").tap()
        expect(mia.locator(".card-back")).to_be_visible()
        expect(mia.locator(".kept")).to_be_hidden()
        pages.close()
