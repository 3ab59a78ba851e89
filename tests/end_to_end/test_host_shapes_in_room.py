"""One person shouts at the host's chain, through the real microphone path and the real recogniser."""

from itertools import count
from types import SimpleNamespace

import pytest

from host.games.setup import Setup
from host.players.demo_players import Line, players_for
from host.storage.shelf import Shelf
from scripts.rigs.room_game import open_game

pytestmark = [pytest.mark.model, pytest.mark.sound_server]

TERMS = ["umbrella", "guitar", "elephant", "mushroom", "helicopter"]
TERMS += ["dolphin", "kangaroo", "snowman", "trumpet", "bicycle"]


def test_one_person_plays_outlines_to_its_end(tmp_path):
    (deck := tmp_path / "deck.txt").write_text("\n".join(TERMS), encoding="utf-8")
    name = players_for("outlines", "en")[0]
    setup = Setup("outlines", (name, "Robo"), computers=("Robo",), seed=1, deck=str(deck))
    cards = Shelf(avoid_seen=False, remembering=False).deal(setup, ()).cards
    flags = [f"--players={name}", "--computer=1", "--short", f"--deck={deck}"]
    attempts = count()

    def shout(known):
        term = cards[game.view["score"][name]].terms[0].text
        return Line(name, f"{term.capitalize()}!", next(attempts))

    with open_game("outlines", "en", players=SimpleNamespace(next_line=shout), flags=flags) as game:
        game.play(lambda: False)
        assert (game.view["phase"], game.view["score"]) == ("over", {name: 5}), game.log
