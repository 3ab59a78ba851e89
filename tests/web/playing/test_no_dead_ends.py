"""What a player could trip over, from phones in Chromium."""

import pytest
from playwright.sync_api import expect

from host.dialogue.situations import LobbyQuestion
from tests.table import GRID
from tests.web.browser import control, more, send, serious_findings
from tests.web.playing.hosting import hosting

THREE, FOUR = ("Mia", "Ben", "Ana"), ("Mia", "Ben", "Ana", "Leo")
WITH_ROBO = {"players": ("Mia", "Ben", "Robo"), "computers": ("Robo",)}


@pytest.fixture(autouse=True)
def no_page_errors(pages):
    yield
    assert [error for error in pages.errors if "WebSocket" not in error] == []


def names(page):
    return page.locator(".player .fit")


def test_other_players_than_last_time_keeps_those_who_hold_a_phone(pages):
    with hosting("out-of-words", FOUR, questions=(LobbyQuestion.SAME,)) as host:
        ben, leo = (pages.phone(host.join_url, name) for name in ("Ben", "Leo"))
        control(ben, "no").tap()
        expect(names(leo)).to_have_text(["Ben", "Leo"])
        expect(leo.locator(".subtitle")).to_contain_text("Ben and Leo. Anyone else?")
        expect(ben.locator(".me")).to_contain_text("Ben")


def test_a_player_who_walks_off_with_a_phone_is_removed_from_another(pages):
    with hosting("out-of-words", THREE) as host:
        mia, ben = (pages.phone(host.join_url, name) for name in ("Mia", "Ben"))
        more(ben, "remove-Mia").tap()
        ben.get_by_role("button", name="Yes").tap()
        expect(ben.locator("h1")).to_have_text("Your word")
        expect(names(ben)).to_have_text(["Ben", "Ana"])
        expect(mia.get_by_text("You are out of the game")).to_be_visible()


def test_hints_stay_for_the_round_and_can_be_heard_again(pages):
    with hosting("out-of-words", THREE, terms=("volcano", "tooth")) as host:
        table, ben = pages.table(host.screen_url), pages.phone(host.join_url, "Ben")
        host.say("show me", "M for mountain")
        both = "The category is nature. It starts with V."
        for hint in ("nature", "with V"):
            more(ben, "assist-hint").tap()
            expect(ben.locator(".subtitle")).to_contain_text(hint)
        send(ben, "guess", "hill")
        for page in (table, ben):
            expect(page.locator(".hinted")).to_have_text(both)
        assert host.say("referee, give us a hint") == both
        host.say("L for lava", "final answer volcano")
        expect(ben.locator("h1")).to_have_text("Your word")
        expect(ben.locator(".hinted")).to_be_hidden()


def test_a_suggested_clue_stands_beside_the_meaning_until_a_clue_is_given(pages):
    def help_shown(phone):
        phone.locator(".hold").focus()
        phone.keyboard.down("Space")
        shown = phone.locator(".peek").inner_text()
        phone.keyboard.up("Space")
        return shown

    with hosting("out-of-words", THREE, terms=("volcano",)) as host:
        mia = pages.phone(host.join_url, "Mia")
        assert help_shown(mia) == "volcano"
        shown = []
        for action in ("assist-meaning", "assist-clue"):
            more(mia, action).tap()
            expect(mia.locator(".more")).not_to_have_attribute("open", "")
            shown.append(help_shown(mia))
        meaning, both = shown
        assert "lava" in meaning and both.startswith(f'{meaning}; try "')
        mia.locator(".cell:enabled").first.tap()
        expect(control(mia, "unmark")).to_be_visible()
        assert help_shown(mia) == both
        send(mia, "clue", "smoke")
        expect(mia.locator(".clue.newest")).to_contain_text("Smoke")
        assert help_shown(mia) == meaning


def test_one_real_tile_is_corrected_by_tapping_it(pages):
    with hosting("duel", FOUR, real_tiles=True) as host:
        ana = pages.phone(host.join_url, "Ana")
        expect(ana.get_by_role("button", name="Correct a tile")).to_be_hidden()
        host.say("S S S S", "S S S S")
        first = ana.locator(".grids > .tiles", has_text="Team 1").locator(".cell")
        ana.get_by_role("button", name="Correct a tile").tap()
        expect(ana.locator(".cell:enabled")).to_have_count(8)
        first.nth(1).tap()
        field = send(ana, "mend-0-1", "zz")
        expect(ana.get_by_role("dialog")).to_contain_text("Just one letter")
        assert serious_findings(ana) == []
        field.fill("z")
        field.press("Enter")
        expect(ana.get_by_role("dialog")).to_be_hidden()
        expect(first).to_have_text([*"SZSSSSSS", *"?" * 8])
        more(ana, "undo").tap()
        expect(first.nth(1)).to_have_text("S")


@pytest.mark.parametrize("sent", [True, False], ids=["refused", "unsent"])
def test_a_row_does_not_come_back_in_the_refills_field(pages, sent):
    with hosting("out-of-words", THREE, real_tiles=True) as host:
        ben = pages.phone(host.join_url, "Ben")
        field = control(ben, "tiles").locator("input")
        field.fill("SAK")
        if sent:
            field.press("Enter")
            expect(control(ben, "tiles")).to_contain_text("A row has five letters")
        host.say(*map(" ".join, GRID.split()))
        expect(field).to_have_count(0)
        host.say("show me", "B for bite", "final answer tooth")
        expect(ben.locator("h1")).to_have_text("Which tile is new?")
        expect(field).to_have_value("")


def test_a_duel_shows_both_grids_and_asks_only_the_thieves(pages):
    with hosting("duel", FOUR, starter="Mia") as host:
        ben, ana = (pages.phone(host.join_url, name) for name in ("Ben", "Ana"))
        expect(ana.locator(".caption")).to_have_text(["Your team", "Team 1"])
        host.say("show me", "B for bite")
        expect(ana.locator("h1")).to_have_text("Team 1 is guessing")
        send(ben, "guess", "tooth")
        expect(ben.locator("h1")).to_have_text("Steal a tile?")
        expect(ben.locator(".caption")).to_have_text(["Team 2 · Tap a tile", "Your team"])
        expect(ana.locator("h1")).to_have_text("Team 1 may steal one of your tiles")
        ben.locator(".cell:enabled").first.tap()
        expect(ana.locator(".tiles .count.tiles")).to_have_text(["15 tiles", "16 tiles"])


def play_out(host, wins):
    """Until the game is over, each round with one clue. `wins(view)` says whether it is guessed."""
    while (view := host.play.view).phase != "over":
        host.say("show me", f"{view.letters[0]} for {view.letters[0].lower()}umble")
        won = wins(view)
        said = host.say(f"final answer {host.play.game.term.text}") if won else host.say("challenge", "yes")
        if host.play.view.question == "steal":
            said = host.say("no")
    return said


def test_a_duel_ends_with_the_tiles_and_one_teams_streak(pages):
    with hosting("duel", FOUR, starter="Mia", short=True) as host:
        table, ben = pages.table(host.screen_url), pages.phone(host.join_url, "Ben")
        # Team 1 wins its rounds 1 to 3 and team 2 its first two: five in a row between them.
        said = play_out(host, lambda view: view.round <= 5)
        assert "Mia's team: three in a row!" in said and said.count("in a row") == 1
        expect(table.locator(".result .count")).to_have_text(["0 tiles", "1 tile"])
        expect(ben.locator(".sides .count")).to_have_text(["0 tiles", "1 tile"])
        expect(ben.locator("header .score")).to_have_text("0 tiles")


def test_an_overruled_foul_is_explained_and_neither_it_nor_a_hinted_clue_is_the_best(pages):
    with hosting("out-of-words", FOUR, terms=("lighthouse", "volcano", "dog"), short=True) as host:
        table, leo = pages.table(host.screen_url), pages.phone(host.join_url, "Leo")
        host.say("show me", "M for mouse")
        control(leo, "overrule").tap()
        expect(control(leo, "guess")).to_be_visible()
        assert "rhymes" not in leo.content() + table.content()
        send(leo, "guess", "lighthouse")
        expect(table.locator(".subtitle")).to_contain_text("rhymes with lighthouse")
        host.say("show me", "S for smoke", "referee, give us a hint", "final answer volcano")
        host.say("show me", "B for bark", "final answer dog")
        assert "Best clue: Ana's bark, for dog." in play_out(host, lambda _: False)
        for page in (table, leo):
            expect(page.locator(".round").first).to_contain_text(
                "Allowed: mouse rhymes with lighthouse", ignore_case=True
            )


def test_a_name_keeps_its_own_capitals(pages):
    with hosting("out-of-words", THREE, terms=("eBay", "tooth")) as host:
        ben = pages.phone(host.join_url, "Ben")
        host.say("show me", "E for eBook")
        expect(ben.locator(".clue.newest .word")).to_have_text("eBook")
        send(ben, "guess", "ebay")
        expect(ben.locator(".subtitle")).to_contain_text("The host: eBay. ")


def test_a_word_is_chosen_by_typing_it_and_a_shape_has_no_clue_to_allow(pages):
    with hosting("outlines", THREE) as host:
        table, ben = pages.table(host.screen_url), pages.phone(host.join_url, "Ben")
        assert host.say("show me", "Anchor") == "Go!"
        assert host.play.game.term.text == "anchor"
        more(ben, "challenge").tap()
        expect(control(ben, "overrule")).to_have_text("No foul, carry on")
        assert "anchor" not in (table.content() + ben.content()).lower()
        control(ben, "overrule").tap()
        expect(control(ben, "shout")).to_be_visible()


def test_the_computers_outline_cannot_be_challenged(pages):
    with hosting("outlines", **WITH_ROBO) as host:
        ben = pages.phone(host.join_url, "Ben")
        send(ben, "shout", host.play.game.term.text)
        expect(ben.locator("header .score")).to_have_text("1 point")
        expect(ben.locator("[data-action^='challenge']")).to_have_count(0)
        assert host.say("referee, challenge") == "Not in this game."


@pytest.mark.parametrize(
    "how", ["everyone sits", "a phone starts it", "it is said", "the table screen opens"]
)
def test_the_computers_first_shape_waits_for_the_players(pages, how):
    with hosting("outlines", **WITH_ROBO, seconds=30, phones="screen" not in how) as host:
        if host.join_url:
            table, mia = pages.table(host.screen_url), pages.phone(host.join_url, "Mia")
            expect(table.locator(".subtitle")).to_contain_text("I'll start when everyone's here")
        host.play.now += 100
        host.say_nothing()
        if how == "everyone sits":
            pages.phone(host.join_url, "Ben")
        elif how == "it is said":
            host.say("referee, we're ready")
        elif host.join_url:
            control(mia, "start").tap()
        else:
            table = pages.table(host.screen_url)
        expect(table.locator(".subtitle")).to_contain_text("Go!")
        expect(table.locator(".clock")).to_have_text("0:30")
        assert host.play.frames[-1].progress == 0
        while not host.play.frames[-1].progress:
            host.play.now += 1
            table.wait_for_timeout(200)


def test_a_phone_without_a_buzzer_sounds_when_its_turn_comes(pages):
    with hosting("out-of-words", THREE) as host:
        ben = pages.phone(host.join_url, "Ben")
        ben.evaluate("""() => {
          delete Navigator.prototype.vibrate;
          window.notes = 0;
          const { start } = AudioScheduledSourceNode.prototype;
          OscillatorNode.prototype.start = function (at) { notes += 1; start.call(this, at); };
        }""")
        host.say("show me", "B for bite")
        expect(control(ben, "guess")).to_be_visible()
        assert ben.evaluate("notes") == 0
        send(ben, "guess", "tooth")
        expect(ben.locator("h1")).to_have_text("Your word")
        assert ben.evaluate("notes") == 2
