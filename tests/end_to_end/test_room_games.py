"""Games by speech, through the real microphone path and the real recogniser, with echo on.

A game spends most of its time waiting for somebody to finish talking, so several run at once, each in a
room of its own. To try one alone: python -m scripts.benchmarks.play_in_room GAME --lang L --rounds 1 --show
"""

from concurrent.futures import ThreadPoolExecutor

import pytest

from host.dialogue.lines import Lines
from host.games.setup import GAMES
from host.paths import languages
from scripts.rigs.room import Room
from scripts.rigs.room_game import fetch_models, open_game

pytestmark = [pytest.mark.model, pytest.mark.sound_server]

ROOMS_AT_ONCE = 3
OUTLINES_TURNS = 9


def play(name, lang, afterwards):
    with open_game(name, lang, free=(name, lang) == ("out-of-words", "en")) as game:
        # Whatever is heard prints a line, so a host that heard its own welcome would print one now.
        game.wait_for_silence()
        game.take(1)
        assert (game.ignored, game.view["phase"]) == (0, "secret"), game.log
        game.play_round()
        game.wait_for_silence()
        assert game.rounds == 1, game.log
        assert game.missing_from_recording(game.said) == [], game.log
        if afterwards:
            afterwards(game)
            assert game.view["winners"], game.log


def announce(game, cause, fault):
    since = len(game.said)
    cause(game.room)
    (line,) = Lines("en")(f"fault.{fault}")
    game.wait_for_line(line, since)
    return line


def unplug_and_stall(game):
    lost = announce(game, Room.unplug, "microphone-lost")
    game.wait_for_silence()
    assert game.missing_from_recording([lost]) == [], game.log
    game.play(lambda: game.rounds == OUTLINES_TURNS - 1 and game.view["phase"] == "shaping", typed=True)
    announce(game, Room.plug_in, "microphone-back")
    game.play(lambda: game.view["question"] == "who")
    announce(game, Room.stall, "microphone-lost")
    announce(game, Room.unstall, "microphone-back")
    game.play(lambda: False)


def kill_the_server(game):
    announce(game, Room.kill_server, "microphone-lost")
    game.wait_for_line(*Lines("en")("fault.loudspeaker-lost"), since=0)
    game.play(lambda: False, typed=True)


def test_a_round_of_each_game_in_each_language_and_each_fault():
    for lang in languages():
        fetch_models(lang)
    faults = {("outlines", "en"): unplug_and_stall, ("duel", "en"): kill_the_server}
    # The longest game first.
    games = [(name, lang) for name in reversed(GAMES) for lang in languages()]
    with ThreadPoolExecutor(ROOMS_AT_ONCE) as pool:
        outcomes = {each: pool.submit(play, *each, faults.get(each)) for each in games}
    failures = []
    for each, outcome in outcomes.items():
        if failure := outcome.exception():
            failure.add_note(f"in {each}")
            failures.append(failure)
    if failures:
        raise ExceptionGroup("games in the room failed", failures)
