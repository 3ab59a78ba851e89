"""One person plays Out of Words with the computer, through the real microphone path and loudspeaker."""

from itertools import count
from types import SimpleNamespace

import numpy as np
import pytest

from host.games.moves import MoveKind
from host.players.demo_players import DemoPlayers, Line, material, players_for
from host.voice.rendering import LineCache, choose_speaker, sentences
from host.voice.speaking import COMPUTER_PITCH
from scripts.rigs.room import RATE
from scripts.rigs.room_game import open_game

pytestmark = [pytest.mark.model, pytest.mark.sound_server]


def likeness(recording, sound):
    """The correlation of the whole sound with the recording, where it fits best."""
    size = 1 << (len(recording) + len(sound)).bit_length()
    products = np.fft.irfft(np.fft.rfft(recording, size) * np.fft.rfft(sound, size).conj())
    energy = np.concatenate([[0], np.cumsum(recording.astype(np.float64) ** 2)])
    loudness = np.sqrt(energy[len(sound) :] - energy[: -len(sound)] + 1e-3)
    return round(float((products[: len(loudness)] / loudness).max() / np.linalg.norm(sound)), 2)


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

    def found(line):
        """How well the line is found at the computer's pitch, and at the host's."""
        sound = LineCache().get(choose_speaker("en"), sentences(line)[0])
        rates = (round(sound.rate * COMPUTER_PITCH), sound.rate)
        return [likeness(recording, sound._replace(rate=rate).at(RATE)) for rate in rates]

    own = {line: found(line) for line in game.said if line.startswith("Robo:")}
    hosts = {line: found(line) for line in game.said if line.startswith(("It was", "Robo's word"))}
    print(own, hosts)
    # A busy machine tears a few lines.
    (pitched, plain), (hosts_pitched, hosts_plain) = (
        np.median([*each.values()], axis=0) for each in (own, hosts)
    )
    assert min(pitched, hosts_plain) > 0.7 > max(plain, hosts_pitched)
