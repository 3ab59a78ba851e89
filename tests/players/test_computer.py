"""Games with a computer player, which here plays from its lists alone."""

import pytest

from host.dialogue.lines import Lines
from host.dialogue.lobby import Lobby
from host.dialogue.situations import LobbyQuestion
from host.dialogue.types import Voiced
from host.games.setup import Setup
from host.players.computer import Computer
from host.session.computers.port import Briefing
from host.session.inputs import Seated
from host.session.timeline import Timeline
from tests.table import Play

MIND = Computer(embeddings=False)


def table(
    players=("Mia", "Robo"), computers=("Robo",), game="out-of-words", terms=None, questions=(), **setup
):
    play = Play(terms=terms, lang=setup.get("lang", "en"))
    play.talk.mind = MIND
    lobby = Lobby(Setup(game, players, computers=computers, **setup), questions)
    play.session.deliver(play.talk.open(lobby), noted=True)
    return play


def test_it_guesses_and_then_gives_its_own_clue_in_one_reply():
    play = table()
    said = play.say("show me", "D for dentist")
    assert "Robo: is it tooth?" in said
    assert "lighthouse" not in said.lower()
    assert (play.view.score, play.view.phase, play.view.turn, play.reply.private) == (
        1,
        "guess",
        "Robo",
        None,
    )
    assert sum(isinstance(part, Voiced) for part in play.spoken[-1]) == 2


def test_two_secrets_and_the_same_clues_get_the_same_guesses():
    def guesses(secret):
        play = table(terms=[secret, "piano"])
        play.say("show me", "W for water", "B for big", "S for swim", "G for grey")
        return [clue.guess for clue in play.view.clues]

    first = guesses("comma")
    assert first == guesses("tulip")
    assert len(set(first) - {""}) == 4


def test_nobody_is_shown_the_computers_word():
    play = table(starter="Robo")
    play.say("show me", "Referee, I forgot my word", "show me", "Referee, what does my word mean?")
    assert play.revealed is None
    assert not any(seat.terms for seat in play.seats.values())
    assert "tooth" not in repr((play.frames, play.spoken)).lower()


def test_undo_and_corrections_pass_over_its_moves():
    play = table()
    play.say("show me", "W for white", "no, I said wide")
    assert [clue.word for clue in play.view.clues] == ["wide"]
    play.say("Referee, undo")
    assert (play.view.phase, play.view.clues) == ("clue", ())


def test_people_decide_the_guess_and_it_suggests_when_asked():
    play = table(("Mia", "Ben", "Robo"))
    assert play.say("show me", "D for dentist") == "D, dentist."
    assert "tooth" in play.say("Referee, what do you think?")
    assert play.view.phase == "guess"


@pytest.mark.parametrize(
    ("players", "game", "variants"),
    [
        (("Mia", "Robo"), "out-of-words", ()),
        (("Mia", "Robo"), "out-of-words", ("simple", "adjacent")),
        (("Mia", "A", "B", "C"), "duel", ()),
        (("Mia", "A", "B", "C", "D", "E"), "out-of-words", ("pairs",)),
    ],
)
def test_one_person_plays_to_the_end_and_the_saved_game_is_the_same(players, game, variants):
    play = table(players, players[1:], game, variants=variants, short=True)
    for _ in range(150):
        moves = {move.kind: move for move in play.talk.legal_moves()["Mia"]}
        if "look" in moves or "choose" in moves:
            play.say("show me", "number one")
        elif "burn" in moves:
            play.say(f"Referee, burn {moves['burn'].letter}", "number one")
        elif play.view.phase != "over":
            play.say("no" if "no-steal" in moves else "we pass")
    assert play.view.phase == "over"
    assert all(past.outcome != "foul" for past in play.view.recap)
    assert Timeline.replay(play.shelf.journal.records).game == play.game


def test_it_is_offered_to_one_person_and_not_remembered_as_one():
    play = table((), (), questions=(LobbyQuestion.NAMES,))
    assert "Shall I play too?" in play.say("Mia", "that's all")
    play.say("yes")
    assert (play.game.players, play.game.setup.computers) == (("Mia", "Robo"), ("Robo",))
    assert play.shelf.remembered["players"] == ("Mia",)


@pytest.mark.parametrize(("lang", "line"), [("en", "you play too"), ("de", "spiel mit")])
def test_it_joins_a_game(lang, line):
    play = table(("Mia", "Ben"), (), lang=lang)
    play.say(f"{Lines(lang).wake_word}, {line}")
    assert "Robo" in play.game.players
    assert Timeline.replay(play.shelf.journal.records).game.setup.computers == ("Robo",)


@pytest.mark.parametrize(
    ("lang", "term", "asked", "show", "expected"),
    [
        ("en", "volcano", "what does my word mean?", "show me", "lava"),
        ("en", "tooth", "help me with a clue", "show me", "dentist"),
        ("de", "Vulkan", "was bedeutet mein Wort?", "zeig her", "Lava"),
        ("de", "Vulkan", "hilf mir beim Hinweis", "zeig her", "versuch es mit"),
    ],
)
def test_private_help_waits_for_shut_eyes_and_stays_private(lang, term, asked, show, expected):
    play = table(("Mia", "Ben"), (), terms=[term], lang=lang)
    play.say(show, "hmm", f"{Lines(lang).wake_word}, {asked}")
    assert play.reply.private is None
    play.say(show)
    assert expected in play.reply.private[0]
    assert expected not in repr((play.frames, play.spoken, play.seats["Ben"]))


def test_hints_are_the_category_and_then_the_initial_and_the_recap_marks_them():
    play = table(("Mia", "Ben"), ())
    assert play.say("show me", "W for white", "Referee, give us a hint") == "The category is body."
    assert play.say("Referee, give us a hint") == "It starts with T."
    play.say("final answer tooth", "show me", "B for beam", "final answer lighthouse")
    assert [past.helped for past in play.view.recap] == [True, False]


def test_the_host_neither_repeats_its_right_guess_nor_asks_it_what_to_steal():
    play = table(
        ("Mia", "Robo", "Gizmo", "Nano"),
        ("Robo", "Gizmo", "Nano"),
        "duel",
        ["tooth", "volcano", "piano"],
        starter="Mia",
    )
    play.say("show me")
    term = play.game.term.text
    said = play.say(f"my clue is {MIND.clue(Briefing('en'), play.view, term, play.view.letters)}")
    assert f"Robo: is it {term}? " in said and f"{term.capitalize()}." not in said
    assert said.endswith("Steal which letter?")
    said = play.say("no")
    assert "is stolen" in said and "Steal which" not in said


@pytest.mark.parametrize(
    ("lang", "line"), [("en", "my clue is teeth"), ("en", "S for socks"), ("de", "ich sag Zahn")]
)
def test_nobody_gives_clues_for_the_computers_word(lang, line):
    play = table(starter="Robo", lang=lang, terms=["tooth" if lang == "en" else "Zahn"])
    before = play.game
    assert (play.say(line), play.game) == ("", before)


@pytest.mark.parametrize(
    ("lang", "easy", "best"),
    [("en", "go easy on me", "play your best"), ("de", "Robo ist zu gut", "spiel wieder richtig")],
)
def test_the_easy_level_is_switched_by_speech(lang, easy, best):
    play = table(lang=lang)
    for line, expected in ((easy, True), (best, False)):
        play.say(f"{Lines(lang).wake_word}, {line}")
        assert (play.game.setup.easy_computer, play.game.setup.children) == (expected, False)


def test_it_gives_hints_while_it_shapes_and_the_recap_marks_them():
    play = table(game="outlines", terms=["snail", "guitar"])
    assert play.say("Referee, give us a hint") == "The category is animals."
    assert play.say("Referee, give us a hint") == "It starts with S."
    play.say("snail", "guitar")
    assert [past.helped for past in play.view.recap] == [True, False]
    assert Timeline.replay(play.shelf.journal.records).game == play.game


def test_phones_make_it_the_shaper_and_send_it_away_again():
    play = table(("Mia", "Ben", "Ana"), (), "outlines")
    play.tap("Ben", "computer-shapes")
    assert (play.view.turn, "computer-shapes" in play.offered("Ben")) == ("Robo", False)
    play.tap("Ben", "remove-Robo")
    play.tap("Ben", "yes")
    assert (play.game.players, play.game.setup.computers) == (("Mia", "Ben", "Ana"), ())


def test_each_seat_is_offered_the_help_that_is_its_own():
    def help_for(seat):
        return {action.removeprefix("assist-") for action in play.offered(seat) if "assist" in action}

    play = table(("Mia", "Ben", "Ana", "Leo"), (), "duel", starter="Mia")
    play.session.handle(Seated(frozenset(play.game.players)))
    play.tap("Mia", "show")
    assert [help_for(seat) for seat in ("Mia", "Ben", "Ana")] == [{"meaning", "clue"}, {"hint"}, set()]
    assert not play.tap("Ben", "assist-meaning").taken
    play.tap("Mia", "assist-clue")
    assert [seat for seat, view in play.seats.items() if view.note] == ["Mia"]
    play.tap("Mia", "clue", play.view.letters[0] + "umble")
    assert [help_for(seat) for seat in ("Mia", "Ben")] == [{"meaning"}, {"hint", "guess"}]


def test_it_passes_in_its_own_voice():
    play = table()
    assert play.say("show me", "B for blorp") == "B, blorp. Robo: no idea. I pass."
    assert isinstance(play.spoken[-1][-1], Voiced)
