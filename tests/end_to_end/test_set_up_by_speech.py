"""Setting up aloud in the virtual room, with a phone connected from the start."""

import time
from contextlib import closing

import pytest

from host.players.demo_players import Line, Voices, material
from scripts.rigs.room_game import fetch_models
from tests.web.clients import Client, chairs
from tests.web.evening import gamehost

pytestmark = pytest.mark.model

TRIES, SECONDS_TO_ANSWER = 6, 12


def test_a_table_sets_up_by_speech_and_the_word_goes_to_a_phone(home, room):
    fetch_models("en")
    with closing(Voices("en")) as voices, gamehost(home, "--phones", "--mute", "--bind", "127.0.0.1") as host:
        mia, ben, ana = phones = [Client(host.join_url) for _ in range(3)]
        for phone, name in zip(phones, ("Mia", "Ben", "Ana"), strict=True):
            phone.send("hello")
            phone.next()
            phone.tap("join", name)
            phone.next("taken")
        mia.until(lambda state: len(chairs(state)) == 3 and state["frame"]["light"] == "listening")

        def answer(question, text):
            """A line that is not heard is said again, in another voice."""
            for attempt in range(TRIES):
                room.speak(voices.sound(Line(material("en").names[0], text, attempt)))
                deadline = time.monotonic() + SECONDS_TO_ANSWER
                while time.monotonic() < deadline:
                    mia.read()
                    if mia.state["frame"]["view"]["question"] != question:
                        return
            pytest.fail(f"{text!r} was never understood: {mia.state['frame']}")

        answer("game", "Let's play Outlines.")
        answer("names", "That's everyone.")
        answer("box", "No, we don't.")
        answer("starter", "Ben starts.")
        answer("played", "Yes, we have.")
        frame = mia.state["frame"]
        assert (frame["view"]["game"], frame["view"]["turn"]) == ("outlines", "Ben")
        assert "Ben shapes. Check your phone." in frame["said"]
        assert [len(phone.at_step(frame["step"])["seat"]["view"]["terms"]) for phone in (ben, ana)] == [5, 0]
        for phone in phones:
            phone.socket.close()
