"""Players for the virtual room who are more like a real table's than the demo's."""

import contextlib
import subprocess
import threading

import numpy as np
from msgspec.structs import replace

from host.audio.loudspeaker import Sound
from host.audio.samples import RATE, Audio
from host.players.demo_players import DemoPlayers, Line, material
from scripts.rigs.phrase_room import OTHER_ROOM, REPORTING_VOICES, convolved, murmur, response, rms, spoken
from scripts.rigs.room import Room

_FREE_TALK = {
    "en": {
        "show": ("Go on then, what is my word?", "Let me have a look at it.", "Can I see the next one?"),
        "clue": ("Okay, I will go with {word}.", "Right, let's try {word}.", "How about this, {word}."),
        "guess": ("Oh, it has to be {word}!", "We are going with {word}.", "Then we will say {word}."),
    },
    "de": {
        "show": ("Na los, was habe ich?", "Lass mich mal gucken.", "Kann ich mein Wort sehen?"),
        "clue": ("Also, ich nehme {word}.", "Dann sage ich mal {word}.", "Versuchen wir es mit {word}."),
        "guess": ("Ach, das ist {word}!", "Wir nehmen {word}.", "Dann sagen wir {word}."),
    },
}
_SMALL_TALK = (
    "I left the washing out all day and then it rained.",
    "Does anybody know when the last bus goes?",
    "She told me that the shop had closed years ago.",
    "There is more lemonade in the fridge, behind the eggs.",
)
_LEVEL, _MURMUR_DB = 0.05, -15


class FreePlayers(DemoPlayers):
    """They use no set phrase for a look, a clue or a guess."""

    def __init__(self, lang: str, *, blunder_every: int) -> None:
        super().__init__(lang, blunder_every=blunder_every)
        self._material = replace(self._material, lines=self._material.lines | _FREE_TALK[lang])


class TableVoices:
    """In English: a voice and a seat for each player, at the simulated table, with its murmur."""

    ring = 0.4
    """Seconds for which each sound goes on after its voice."""

    def __init__(self, room: Room) -> None:
        self._closed = False
        talk = murmur(
            [spoken(text, voice) for text, voice in zip(_SMALL_TALK, REPORTING_VOICES, strict=False)]
        )
        sound = _at_level(talk, _LEVEL * 10 ** (_MURMUR_DB / 20))
        threading.Thread(target=self._murmur, args=(room, sound), daemon=True).start()

    def sound(self, line: Line) -> Sound:
        place = material("en").names.index(line.player)
        speech = np.pad(spoken(line.text, REPORTING_VOICES[place]), (0, int(self.ring * RATE)))
        return _at_level(convolved(speech, response(2 * place, 1.0, OTHER_ROOM)), _LEVEL)

    def close(self) -> None:
        self._closed = True

    def _murmur(self, room: Room, sound: Sound) -> None:
        # The room closes in the middle of it.
        with contextlib.suppress(subprocess.CalledProcessError):
            while not self._closed:
                room.speak(sound)


def _at_level(audio: Audio, level: float) -> Sound:
    return Sound((np.clip(audio * (level / rms(audio)), -1, 1) * 32767).astype(np.int16).tobytes(), RATE)
