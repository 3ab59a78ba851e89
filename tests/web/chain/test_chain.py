"""The chain on the screen."""

import cmath
import json

import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed

from host.chain.mat import LINKS, is_chain, points_of, shape_of
from host.chain.outlines import outline
from host.games.setup import Setup
from host.games.views import PlayerView, RoundView, TableView
from host.storage.shelf import Shelf
from host.web import limits
from tests.web.browser import PHONE, serious_findings, sit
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
    assert pushed[2 * 24] == 806, "the far side stays"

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
      const { ring, shapeOf, stroke } = await import("./parts/physics.js");
      let [seed, joints] = [1, ring()];
      const random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
      const place = () => ({ x: random() * 1200 - 100, y: random() * 900 - 100 });
      return Array.from({ length: 120 }, (_, number) => {
        const from = number % 2 ? place() : joints[number % 96];
        return shapeOf((joints = stroke(joints, from)(place())));
      });
    }""")
    assert all(is_chain(tuple(shape)) for shape in shapes)
    assert len(set(map(tuple, shapes))) > 80


def drag(page, *path):
    """The path is in the mat's measures. Returns the chain's joints afterwards."""
    box = page.locator("canvas").bounding_box()
    for number, point in enumerate(path):
        page.mouse.move(
            *(box[axis] + box["width"] * part / 1000 for axis, part in zip("xy", point, strict=True))
        )
        if not number:
            page.mouse.down()
    page.mouse.up()
    return lying(page)


def lying(page):
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return points_of(page.evaluate("shape"))


@pytest.fixture
def shaper(served, pages):
    served.put(outlines("shaping"))
    phone = pages.blank(PHONE)
    phone.add_init_script(WATCH)
    phone.goto(served.screens.join_url)
    sit(phone, "Mia")
    yield phone
    assert pages.errors == []


def test_a_hearts_notch_stays_while_its_sides_are_pushed_in(shaper):
    notched = drag(shaper, (500, 44), (500, 210))
    assert abs(notched[0] - (500 + 210j)) < 4
    drag(shaper, (880, 330), (800, 470), (570, 720))
    heart = drag(shaper, (120, 330), (200, 470), (430, 720))
    assert all(abs(heart[at] - notched[at]) < 2 for at in range(-6, 7))
    assert all(abs(joint.real - 500) < 190 for joint in heart if joint.imag > 520)


@pytest.mark.parametrize("start", [(194, 350), (60, 350)], ids=["pulled", "pushed"])
def test_a_stroke_moves_a_side_and_leaves_the_far_half(shaper, start):
    before = lying(shaper)
    after = drag(shaper, start, (330, 350))
    assert after[:48] == before[:48]
    assert all(joint.real > 240 for joint in after if abs(joint.imag - 350) < 100), "no spike or dent"


def test_a_sweep_leaves_a_wall_and_no_knot(shaper):
    def turning(joints):
        ways = [joint - joints[at - 1] for at, joint in enumerate(joints)]
        return sum(abs(cmath.phase(way / ways[at - 1])) for at, way in enumerate(ways)) / cmath.tau

    for x in (200, 260, 300):
        joints = drag(shaper, (x, 5), (x, 695))
        assert all(joint.real > x + 45 for joint in joints) and turning(joints) < 1.7
        shaper.get_by_role("button", name="Start over").tap()
    assert turning(drag(shaper, (780, 220), (780, 520))) < 1.7, "nor does one that begins on the chain"


def test_a_corner_stays_while_the_side_next_to_it_is_pushed_in(shaper):
    pulled = drag(shaper, (806, 350), (960, 350))
    assert max(joint.real for joint in pulled) > 955
    assert max(joint.real for joint in drag(shaper, (830, 80), (790, 260))) > 950


def test_a_stroke_and_start_over_can_be_taken_back(served, shaper):
    table, back = served.table(), shaper.get_by_role("button", name="Take back")
    shapes = [lying(shaper), drag(shaper, (500, 44), (500, 210)), drag(shaper, (806, 350), (900, 350))]
    drag(shaper, (20, 20), (40, 40))
    for phase in ("question", "shaping"):
        served.put(outlines(phase))
        expect(shaper.locator(".movable")).to_have_count(int(phase == "shaping"))
    for _ in range(2):
        shaper.get_by_role("button", name="Start over").tap()
        assert lying(shaper) == shapes[0]
    for shape in shapes[::-1]:
        back.tap()
        assert lying(shaper) == shape
    expect(back).to_be_disabled()
    shaper.get_by_role("button", name="Start over").tap()
    last = drag(shaper, (194, 350), (100, 350))
    drag(shaper, (806, 350), (900, 350))
    while points_of(table.next("pushed")["shape"]) != lying(shaper):
        pass
    back.tap()
    assert points_of(table.next("pushed")["shape"]) == last
    served.put(outlines("shaping", 1))
    expect(back).to_be_disabled()


@pytest.mark.parametrize("size", [(568, 320), (667, 375), (932, 430)])
def test_the_mat_and_its_buttons_fit_a_phone_that_is_held_sideways(served, shaper, size):
    shaper.set_viewport_size({"width": size[0], "height": size[1]})
    for part in (shaper.locator("canvas"), *shaper.locator(".chain button").all()):
        expect(part).to_be_in_viewport(ratio=1)
    assert shaper.locator("canvas").bounding_box()["height"] > 0.7 * size[1]
    assert abs(drag(shaper, (500, 44), (500, 210))[0] - (500 + 210j)) < 4
    served.put(outlines("secret", 1))
    expect(shaper.locator("canvas")).to_be_hidden()
    assert shaper.locator("main").bounding_box()["width"] > 400, "without the mat its room is given back"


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
