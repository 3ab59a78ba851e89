"""The host as shaper, at a table with a known deal."""

import msgspec
import pytest

from host.chain.outlines import outline
from host.dialogue.lobby import Lobby
from host.dialogue.situations import LobbyQuestion
from host.games.setup import Setup
from host.players.computer import Computer
from host.session.inputs import Spotted
from host.session.loop.expecting import expectation
from host.terminal.screen import PlainLines
from tests.table import Play

GERMAN = ("Regenschirm", "Gitarre", "Anker", "Rakete", "Schnecke")


def hosted(*people, terms=None, **setup):
    play = Play("outlines", ("Ann", "Bob", "Cid"), terms=terms, keyboard=True, lang=setup.get("lang", "en"))
    play.talk.mind = Computer(embeddings=False)
    lobby = Lobby(Setup("outlines", (*people, "Robo"), computers=("Robo",), **setup), ())
    play.session.deliver(play.talk.open(lobby), noted=True)
    return play


@pytest.mark.parametrize(("lang", "terms"), [("en", None), ("de", GERMAN)])
def test_one_person_types_a_whole_game(lang, terms):
    play = hosted("Mia", lang=lang, terms=terms)
    for number in range(1, 11):
        assert (play.view.round, play.view.rounds, play.view.turn) == (number, 10, "Robo")
        term = play.game.term.text
        assert play.say("banana") == ""
        play.wait(34)
        assert play.frames[-1].chain == outline(term, lang)
        assert term.capitalize() in play.say(term.lower())
    assert (play.view.phase, play.view.score, play.view.winners) == ("over", {"Mia": 10}, ("Mia",))
    assert play.frames[-1].verdict in ("Mia, you got ten of ten!", "Mia, du hast zehn von zehn erkannt!")
    assert play.frames[-1].shapes == tuple(outline(past.term, lang) for past in play.view.recap)


def test_nothing_but_the_chain_depends_on_the_word():
    seen = []
    for term in ("umbrella", "anchor"):
        play = hosted("Mia", terms=(term, "cat", "dog", "key", "bell"))
        first = play.frames[-1].chain
        for line in (
            "show me",
            "I forgot my word",
            "show me",
            "what do you think?",
            "what does my word mean",
            "",
        ):
            play.say(line)
            play.wait(2)
        assert play.revealed is None and play.frames[-1].chain != first
        frames = [msgspec.structs.replace(frame, chain=()) for frame in play.frames]
        seen.append((first, frames, play.seats, play.spoken))
    assert seen[0] == seen[1]


def test_the_chain_rests_in_a_pause():
    play = hosted("Mia")
    play.wait(15)
    play.say("Referee, pause")
    play.wait(60)
    assert play.frames[-1].progress == 0.5


def test_a_couple_is_asked_who_it_was_unless_a_phone_tells():
    play = hosted("Mia", "Ben")
    assert "Who got it?" in play.say("umbrella")
    assert "Ben" in play.offered("Mia").values()
    play.say("Ben")
    play.tap("Mia", "shout", play.game.term.text)
    assert play.view.score == {"Mia": 1, "Ben": 1}
    play.say("we give up", "yes")
    assert (play.view.round, play.view.phase) == (4, "shaping")


def test_a_table_can_ask_for_it():
    play = Play("outlines", ("Mia", "Ben", "Ana"))
    play.talk.mind = Computer(embeddings=False)
    play.say("Referee, you play too")
    assert (play.view.turn, play.view.phase) == ("Robo", "shaping")


def test_one_person_is_offered_it_and_asked_nothing_more():
    questions = (LobbyQuestion.NAMES, LobbyQuestion.BOX, LobbyQuestion.STARTER)
    play = Play("outlines", ("Mia",), questions=questions)
    play.talk.mind = Computer(embeddings=False)
    assert "Shall I play too?" in play.say("that's everyone")
    assert "Watch the chain" in play.say("yes")


def test_a_pipe_gets_four_pictures(capsys):
    play = hosted("Mia")
    play.session.outputs.displays.append(PlainLines("en"))
    drawn = 0
    for _ in range(40):
        play.wait(1)
        drawn += "ooo" in capsys.readouterr().out
    assert drawn == 4


def test_a_close_shout_gets_nearly_however_it_comes():
    play = hosted("Mia", terms=("shoe", "cat", "dog", "key", "bell"))
    assert [play.say(shout) for shout in ("a boot", "not a boot", "banana")] == ["Nearly!", "", ""]
    assert "slipper" in expectation(play.talk, play.view).near
    play.session.handle(Spotted(play.talk.step, nearly=True))
    assert (play.view.round, play.view.score, play.reply.lines) == (1, {"Mia": 0}, ("Nearly!",))


def test_a_person_who_shapes_says_nearly_for_themselves():
    play = Play("outlines", ("Ann", "Bob", "Cid"), terms=("shoe", "cat", "dog", "key", "bell"))
    play.say("show me", "number one")
    assert (play.game.term.text, play.say("a boot")) == ("shoe", "")
