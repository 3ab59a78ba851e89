"""The pages in Chromium, on frames built without a game."""

from msgspec.structs import replace
from playwright.sync_api import expect

from host.dialogue.types import Action
from host.games.views import RoundView
from host.session.inputs import Tapped
from host.session.ports import SeatView
from tests.web.browser import await_step, serious_findings, sit
from tests.web.clients import origin_of
from tests.web.frames import CROWD, gallery, seated

SHOUT = SeatView((), (Action("shout", "Shout", "text"),))

# Text that leaves the screen or the part of it that it belongs to. A phone may scroll downwards.
SPILT = """(scrolls) => [...document.querySelectorAll(
  ".fit > span, .player, .round, .cell, .subtitle p, .notice p, .tool, h1")]
  .filter((element) => {
    const own = element.getBoundingClientRect();
    const part = element.parentElement.closest(".clue, .team, .recap, main, header, footer, dialog");
    const box = part.getBoundingClientRect();
    return own.width && (own.left < box.left - 1 || own.right > Math.min(box.right, innerWidth) + 1
      || (!scrolls && (own.top < box.top - 1 || own.bottom > box.bottom + 1)));
  }).map((element) => element.textContent)"""

# Text below 12 px, text that its box cuts off, and words that are broken.
UNREADABLE = """() => {
  // For screen readers, cut to one line on purpose, or no words.
  const ASIDE = ".unseen, .unseen-until-focus, .light, .hints, .heard, .address";
  const found = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; node = texts.nextNode();) {
    const element = node.parentElement, range = new Range();
    if (!node.data.trim() || !element.checkVisibility() || element.closest(ASIDE)) continue;
    if (parseFloat(getComputedStyle(element).fontSize) < 11.99) found.push(`small: ${node.data}`);
    range.selectNode(node);
    const own = range.getBoundingClientRect();
    for (let box = element; box; box = box.parentElement) {
      const edge = box.getBoundingClientRect(), slack = parseFloat(getComputedStyle(element).fontSize) / 4;
      const cut = own.right > edge.right + 1 || own.bottom > edge.bottom + slack
        || own.top < edge.top - slack;
      if (cut && getComputedStyle(box).overflowY !== "visible") found.push(`cut: ${node.data}`);
    }
    for (const word of node.data.matchAll(/\\p{L}+/gu)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      if (range.getClientRects().length > 1) found.push(`broken: ${word[0]}`);
    }
  }
  return found;
}"""


def with_recap(step: int, *rounds: RoundView):
    plain = seated(step)
    return replace(plain, view=replace(plain.view, phase="secret", recap=rounds))


def test_twelve_long_names_and_long_german_words_can_be_read_on_every_screen(served, pages):
    served.put(seated(2, CROWD))
    table = pages.table(served.screens.screen_url)
    phone = pages.phone(served.screens.join_url, viewport={"width": 320, "height": 568})
    await_step(phone, 2)
    assert phone.evaluate(UNREADABLE) == []
    sit(phone, CROWD[0])
    for name, frame, seat in gallery(crowded=True):
        served.put(frame, **{CROWD[0]: seat})
        await_step(phone, frame.step)
        assert phone.evaluate(SPILT, True) + phone.evaluate(UNREADABLE) == [], name
        await_step(table, frame.step)
        for width, height in ((1366, 768), (1920, 1080)):
            table.set_viewport_size({"width": width, "height": height})
            table.evaluate("new Promise(requestAnimationFrame)")
            unread = len(frame.view.recap) if frame.view.phase == "over" else 0
            while True:
                assert table.evaluate(SPILT, False) + table.evaluate(UNREADABLE) == [], (name, width)
                unread -= table.locator(".recap .round:visible").count()
                if unread <= 0:
                    break
                table.locator(".pages .tool").click()
        if name in ("lobby", "real-card"):
            assert serious_findings(table if name == "lobby" else phone) == [], name
    expect(table.locator("html")).to_have_attribute("lang", "de")
    expect(phone.get_by_text("Mehr", exact=True)).to_be_visible()
    assert pages.errors == []
    assert all(url.startswith(origin_of(served.screens.join_url)) for url in pages.requests)


def test_a_wrong_link_is_explained_at_the_width_of_the_phone(served, pages):
    phone = pages.phone(origin_of(served.screens.join_url) + "/join/old/")
    expect(phone.get_by_role("heading")).to_contain_text("This link does not work")
    assert phone.evaluate("innerWidth") == phone.viewport_size["width"]


def test_cards_keep_their_clues_and_a_partner_is_told_to_look(served, pages):
    phone = pages.phone(served.screens.join_url, "Ben")
    allowed = RoundView("syrup", ("Mia",), "guessed", ("syrupy",), reason="a form of syrup")
    plain = with_recap(2, allowed, RoundView("", ("Mia",), "guessed", guessers=("Ben",)))
    pair = tuple(replace(player, bubble=player.name in ("Mia", "Ben")) for player in plain.view.players)
    served.put(
        replace(plain, view=replace(plain.view, players=pair), said=("Go.", "Say it."), lesson=("Say it.",))
    )
    expect(phone.locator("h1")).to_have_text("Your word")
    expect(phone.locator(".subtitle")).to_have_text("The host: Go.")
    served.put(replace(plain, step=3, view=replace(plain.view, phase="over")))
    expect(phone.locator(".round")).to_have_text(["syrupsyrupyMia", "Guessed!Mia → Ben"])


def test_a_secret_is_in_the_page_only_while_it_is_looked_at(served, pages):
    served.put(seated(2), Mia=SeatView(("zeppelin",), (Action("show", "Show", "hold"),)))
    phone = pages.phone(served.screens.join_url, "Mia")
    phone.locator(".hold").hover()
    assert "zeppelin" not in phone.content()
    phone.mouse.down()
    served.put(
        seated(3), Mia=SeatView(("zeppelin",), (Action("show", "Show", "hold"), Action("bell", "Bell")))
    )
    await_step(phone, 3)
    expect(phone.get_by_text("zeppelin")).to_be_visible()
    phone.mouse.up()
    assert "zeppelin" not in phone.content()
    assert served.next(Tapped) == Tapped("Mia", 3, "show")

    phone.keyboard.down("Space")
    expect(phone.get_by_text("zeppelin")).to_be_visible()
    phone.keyboard.up("Space")
    assert "zeppelin" not in phone.content()

    choices = tuple(Action(f"number-{index}", "", "term", index) for index in range(2))
    served.put(seated(4), Mia=SeatView(("walrus", "anchor"), choices))
    await_step(phone, 4)
    assert "walrus" not in phone.content()
    phone.get_by_role("button", name="Turn the card over").press("Enter")
    phone.get_by_role("button", name="anchor").press("Enter")
    assert "walrus" not in phone.content()
    while (tapped := served.next(Tapped)).action == "show":
        pass
    assert tapped == Tapped("Mia", 4, "number-1")


def test_typing_survives_updates_and_a_double_tap_answers_one_question(served, pages):
    served.put(seated(2), Ben=SHOUT)
    phone = pages.phone(served.screens.join_url, "Ben")
    phone.get_by_label("Shout").press_sequentially("light")
    served.put(seated(3, ("Mia", "Tom", "Ben")), Ben=SeatView((), (Action("new", "New"), *SHOUT.actions)))
    await_step(phone, 3)
    phone.keyboard.type("ho")
    for step, seat in ((4, SeatView()), (5, SHOUT)):
        served.put(seated(step), Ben=seat)
        await_step(phone, step)
    phone.get_by_label("Shout").press("End")
    phone.keyboard.type("use\n")
    assert served.next(Tapped) == Tapped("Ben", 5, "shout", "lighthouse")
    expect(phone.get_by_label("Shout")).to_have_value("")

    served.put(seated(6), Ben=SeatView((), (Action("yes", "Yes"),)))
    box = phone.get_by_role("button", name="Yes").bounding_box()
    # With the page's clock stopped, the second tap comes at once however busy the machine is.
    phone.clock.install(time=0)
    phone.clock.pause_at(3600)
    phone.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    assert served.next(Tapped) == Tapped("Ben", 6, "yes")
    served.put(seated(7), Ben=SeatView((), (Action("yes", "Yes"), *SHOUT.actions)))
    await_step(phone, 7)
    phone.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    phone.get_by_label("Shout").fill("last")
    phone.keyboard.press("Enter")
    assert served.next(Tapped).text == "last"


def test_the_table_frees_a_seat_by_keyboard_and_names_stay_text(served, pages):
    name = '<b>Al</b> & "$&" {name}'
    served.put(seated(2, (name, "Ben", "Ana")))
    table, phone = pages.table(served.screens.screen_url), pages.phone(served.screens.join_url, name)
    expect(table.get_by_role("heading", name=f"{name} is shaping")).to_be_visible()
    table.keyboard.press("Tab")
    table.keyboard.press("Enter")
    expect(table.get_by_role("button", name=f"Free seat: {name}")).to_be_visible()
    assert serious_findings(table) == []
    table.keyboard.press("Tab")
    table.keyboard.press("Enter")
    expect(phone.get_by_role("heading", name="Who are you?")).to_be_visible()
    assert serious_findings(phone) == []
    sit(phone, "Ben")
    table.keyboard.press("Escape")
    expect(table.get_by_role("dialog")).to_be_hidden()
    assert pages.errors == []


def test_a_guessed_word_is_celebrated_once_and_without_motion_if_so_wished(served, pages):
    told = RoundView("zeppelin", ("Mia",), "guessed", guessers=("Ben",))
    table = pages.table(served.screens.screen_url)
    await_step(table, 1)
    table.evaluate("""() => {
      window.seen = [];
      const note = (records) => records.forEach(({addedNodes}) => addedNodes.forEach((node) => {
        if (node.matches?.(".told, .confetti")) seen.push(node.classList[0]);
      }));
      new MutationObserver(note).observe(document.body, {childList: true, subtree: true});
    }""")

    def after(frame) -> list[str]:
        served.put(frame)
        await_step(table, frame.step)
        return table.evaluate("seen.splice(0)")

    assert after(with_recap(2, told)) == ["told"]
    assert table.evaluate("document.getAnimations().length") == 0
    assert after(with_recap(3, replace(told, givers=("Maria",)))) == []
    assert after(with_recap(4)) == []
    assert table.locator(".told").count() == 0
    table.emulate_media(reduced_motion="no-preference")
    assert after(with_recap(5, told)) == ["told", "confetti"]
