"""Games by speech, through the real microphone path and the real recogniser, with echo on.

A game spends most of its time waiting for somebody to finish talking, so several run at once, each in a
room of its own. They start together, and each test waits for its own.
"""

from concurrent.futures import ThreadPoolExecutor

import pytest

from host.dialogue.lines import Lines
from host.games.setup import GAMES
from host.paths import languages
from scripts.room import Room
from scripts.room_game import fetch_models, open_game

ROOMS_AT_ONCE = 3
OUTLINES_TURNS = 9
FAULTS = {"unplug": (Room.unplug, Room.plug_in), "stall": (Room.stall, Room.unstall)}


def a_round(name, lang):
    with open_game(name, lang) as game:
        # Whatever is heard prints a line, so a host that heard its own welcome would print one now.
        game.wait_for_silence()
        game.take(1)
        assert (game.ignored, game.view["phase"]) == (0, "secret"), game.log
        game.play_round()
        game.wait_for_silence()
        log = "\n".join(game.log)
        assert game.rounds == 1, log
        assert game.missing_from_recording(game.said) == [], log


def announce(game, cause, fault):
    since = len(game.said)
    cause(game.room)
    (line,) = Lines("en")(f"fault.{fault}")
    game.wait_for_line(line, since)
    return line


def a_microphone_that_returns(fault):
    cause, cure = FAULTS[fault]
    with open_game("outlines", "en") as game:
        lost = announce(game, cause, "microphone-lost")
        game.wait_for_silence()
        assert game.missing_from_recording([lost]) == []
        game.play(lambda: game.rounds == OUTLINES_TURNS - 1 and game.view["phase"] == "shaping", typed=True)
        announce(game, cure, "microphone-back")
        assert not game.over
        game.play(lambda: False)
        assert game.view["winners"]


def a_dead_server():
    with open_game("out-of-words", "en") as game:
        announce(game, Room.kill_server, "microphone-lost")
        game.wait_for_line(*Lines("en")("fault.loudspeaker-lost"), since=0)
        game.play(lambda: False, typed=True)
        assert game.view["winners"]


@pytest.fixture(scope="module")
def games(request):
    for lang in languages():
        fetch_models(lang)
    chosen = [item for item in request.session.items if item.module is request.module]
    with ThreadPoolExecutor(ROOMS_AT_ONCE) as pool:
        plays = {item: item.callspec.params["play"] for item in chosen}
        yield {item: pool.submit(*play) for item, play in plays.items()}
        pool.shutdown(cancel_futures=True)


@pytest.mark.parametrize(
    "play",
    [pytest.param((a_round, name, lang), id=f"{name}-{lang}") for name in GAMES for lang in languages()],
)
def test_a_round_by_speech_with_the_hosts_lines_on_the_loudspeaker(games, request, play):
    games[request.node].result()


@pytest.mark.parametrize(
    "play",
    [
        *(pytest.param((a_microphone_that_returns, each), id=each) for each in FAULTS),
        pytest.param((a_dead_server,), id="server-death"),
    ],
)
def test_a_fault_is_announced_and_the_game_is_finished(games, request, play):
    games[request.node].result()
