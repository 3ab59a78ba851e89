"""The chain on the screen."""

import cmath
import json

import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed

from host.chain.mat import LINKS, is_chain, shape_of
from host.chain.outlines import outline
from host.games.setup import Setup
from host.games.views import PlayerView, RoundView, TableView
from host.storage.shelf import Shelf
from host.web import limits
from tests.web.browser import serious_findings
from tests.web.frames import frame
from tests.web.product import play, write_deck

WATCH = "addEventListener('painted', ({detail}) => { window.shape = detail; })"


def ring(x):
    return list(shape_of(x + 350j + cmath.rect(306, cmath.tau * at / LINKS) for at in range(LINKS)))


def outlines(phase, played=0, turn="Mia"):
    players = tuple(PlayerView(name, points=0, bubble=name == turn) for name in ("Mia", "Ben", "Ana"))
    recap = (RoundView("heart", ("Mia",), "guessed", guessers=("Ben",)),) * played
    number = played + (phase != "over")
    return frame(
        TableView("outlines", phase, turn=turn, score={}, players=players, round=number, recap=recap)
    )


def test_only_the_shapers_seat_moves_it_and_only_as_a_chain(served):
    served.put(outlines("shaping"))
    table, mia, ben, stranger = (
        served.table(),
        served.phone().sit("Mia"),
        served.phone().sit("Ben"),
        served.phone(),
    )
    stranger.send("hello")
    for page, shape in ((ben, ring(400)), (table, ring(400)), (stranger, ring(400)), (mia, [5] * 2 * LINKS)):
        page.send("push", shape=shape)
        assert page.next("pushed")["shape"] == []
    mia.send("push", shape=ring(450))
    assert table.next("pushed")["shape"] == ben.next("pushed")["shape"] == ring(450)
    assert served.table().next("pushed")["shape"] == ring(450)

    served.put(outlines("secret", 1, "Ana"))
    assert table.next("pushed")["shape"] == []
    assert table.state["shapes"] == [ring(450)]
    table.send("push", shape=ring(400))
    assert table.next("pushed")["shape"] == []
    served.put(outlines("shaping", 1, "Ana"))
    table.until(lambda state: state["frame"]["view"]["phase"] == "shaping")
    assert ben.next("pushed")["shape"] == []
    table.send("push", shape=ring(420))
    assert ben.next("pushed")["shape"] == ring(420)

    served.put(outlines("shaping"))
    assert table.next("pushed")["shape"] == ring(450), "undo brings the shape back"


def test_a_flood_of_moves_closes_the_socket(served):
    phone = served.phone()
    with pytest.raises(ConnectionClosed):
        for _ in range(3 * limits.PUSHES_AT_ONCE):
            phone.send("push", shape=[])
        phone.next("closed")


def test_a_finger_and_the_keyboard_move_it_on_the_table_screen(served, pages):
    served.put(outlines("shaping"))
    table, phone = pages.table(served.screens.screen_url), pages.phone(served.screens.join_url, "Mia")
    expect(table.locator(".chain.movable")).to_have_count(0)
    for page in (table, phone):
        page.evaluate(WATCH)

    def shown():
        phone.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        shape = phone.evaluate("shape")
        table.wait_for_function("(wanted) => String(window.shape) === wanted", arg=",".join(map(str, shape)))
        assert is_chain(tuple(shape))
        return shape

    box, touch = phone.locator("canvas").bounding_box(), phone.context.new_cdp_session(phone)
    for kind, x, y in (("touchStart", 0.05, 0.5), ("touchMove", 0.25, 0.5), ("touchMove", 0.45, 0.5)):
        point = {"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    pushed = shown()
    assert pushed[2 * 72] > 400, "the leftmost link is pushed in"
    assert 806 - pushed[2 * 24] < (pushed[2 * 72] - 194) / 5, "the far side hardly moves"

    phone.locator("canvas").focus()
    for key in ["Space", *["ArrowUp"] * 24]:
        phone.keyboard.press(key)
    assert shown() != pushed
    assert serious_findings(phone) == []

    served.put(outlines("over", 1))
    for page in (table, phone):
        expect(page.locator(".round .shape")).to_be_visible()
    assert pages.errors == []


def test_no_stroke_stretches_it(served, pages):
    shapes = pages.table(served.screens.screen_url).evaluate("""async () => {
      const { jointUnder, onMat, push, ring, shapeOf } = await import("./parts/physics.js");
      let [seed, joints] = [1, ring()];
      const random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
      const place = () => onMat({ x: random() * 1200 - 100, y: random() * 900 - 100 });
      return Array.from({ length: 120 }, (_, stroke) => {
        const from = stroke % 2 ? place() : joints[stroke % 96];
        return shapeOf((joints = push(joints, from, place(), jointUnder(joints, from))));
      });
    }""")
    assert all(is_chain(tuple(shape)) for shape in shapes)
    assert len(set(map(tuple, shapes))) > 80


def test_one_person_plays_against_the_host_to_the_end(tmp_path, pages):
    setup = Setup(
        "outlines", ("Mia", "Robo"), computers=("Robo",), seed=5, deck=str(write_deck(tmp_path / "a.txt"))
    )
    cards = Shelf(avoid_seen=False, remembering=False).deal(setup, ()).cards
    terms = [card.terms[0].text for card in cards[:5]]
    with play(tmp_path, "outlines", "Mia", "--computer", "1", "--short") as product:
        table, phone = pages.table(product.screen_url), pages.phone(product.join_url, "Mia")
        table.evaluate(WATCH)
        table.wait_for_function("() => window.shape && String(shape) !== (window.first ??= String(shape))")
        expect(table.locator(".chain.movable")).to_have_count(0)
        for number, term in enumerate(terms, 1):
            state = product.table.until(
                lambda state, number=number: state["frame"]["view"]["round"] == number
            )
            assert f'"{term}' not in json.dumps(state)
            phone.wait_for_function("(step) => document.body.dataset.step >= step", arg=product.step)
            phone.locator("main input:visible").fill(term)
            phone.keyboard.press("Enter")
        expect(table.locator(".recap .shape")).to_have_count(5)
        expect(table.locator(".verdict")).to_contain_text("Mia")
        state = product.table.until(lambda state: state["frame"]["view"]["phase"] == "over")
        assert state["shapes"] == [list(outline(term, "en")) for term in terms]
        assert pages.errors == []
