"""One person plays Out of Words with the computer, through the real microphone path and loudspeaker."""

from itertools import count
from types import SimpleNamespace

import pytest

from host.games.moves import MoveKind
from host.players.demo_players import DemoPlayers, Line, material, players_for
from host.voice.linecache import LineCache
from host.voice.rendering import choose_speaker, sentences
from host.voice.speaking import COMPUTER_PITCH
from scripts.rigs.room import RATE
from scripts.rigs.room_game import holds, open_game

pytestmark = [pytest.mark.model, pytest.mark.sound_server]


def test_one_person_plays_to_the_end_and_the_computer_has_its_own_voice(tmp_path):
    (deck := tmp_path / "deck.txt").write_text("\n".join(material("en").terms), encoding="utf-8")
    name, giver, attempts = players_for("out-of-words", "en")[0], DemoPlayers("en"), count()
    flags = [f"--players={name}", "--computer=1", "--short", f"--deck={deck}"]

    def next_line(known):
        # Passing uses the tiles up soonest.
        if known.who_may(MoveKind.GUESS):
            return Line(name, "Referee, we pass.", next(attempts))
        return giver.next_line(known)

    with open_game("out-of-words", "en", players=SimpleNamespace(next_line=next_line), flags=flags) as game:
        game.play(lambda: False)
        game.wait_for_silence()
        recording = game.loudspeaker.samples()
    print(*game.log, sep="\n")
    assert game.view["phase"] == "over" and game.view["score"] > 0

    def played(line, pitch):
        sound = LineCache().get(choose_speaker("en"), sentences(line)[0])
        return holds(recording, sound._replace(rate=round(sound.rate * pitch)).at(RATE))

    guess = next(line for line in game.said if line.startswith("Robo: is it"))
    clue = next(line for line in game.said if line.startswith("Robo:") and " for " in line)
    for line in (guess, clue):
        assert played(line, COMPUTER_PITCH) and not played(line, 1), line
    assert played("Robo's word.", 1) and not played("Robo's word.", COMPUTER_PITCH)
