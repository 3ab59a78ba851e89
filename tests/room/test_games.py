"""Games by speech, through the real microphone path and the real recogniser, with echo on.

A game spends most of its time waiting for somebody to finish talking, so several run at once, each in a
room of its own. To try one alone: python -m scripts.play_in_room GAME --lang L --rounds 1 --show
"""

from concurrent.futures import ThreadPoolExecutor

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


def test_a_round_of_each_game_in_each_language_and_each_fault():
    for lang in languages():
        fetch_models(lang)
    plays = [(a_round, name, lang) for name in GAMES for lang in languages()]
    plays += [*((a_microphone_that_returns, fault) for fault in FAULTS), (a_dead_server,)]
    with ThreadPoolExecutor(ROOMS_AT_ONCE) as pool:
        outcomes = {play: pool.submit(*play) for play in plays}
    failures = []
    for (scenario, *details), outcome in outcomes.items():
        if failure := outcome.exception():
            failure.add_note(f"in {scenario.__name__}{tuple(details)}")
            failures.append(failure)
    if failures:
        raise ExceptionGroup("games in the room failed", failures)
