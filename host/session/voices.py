"""The players' voices, as the host has come to know them this evening. They are never saved."""

import math
from collections import deque
from collections.abc import Collection, Sequence

from host.dialogue.intents import Form, Intent, IntentName, Voiceprint
from host.games.game import Game

_REMEMBERED = 12
"""Of each player, so that a line that was put down to the wrong one is soon forgotten."""
_SHARPNESS = 15.0
_EVEN = 0.15, 0.35
"""The cosine at which a known voice is as likely as any other: for the shortest sound, and for a long one."""
_AMONG_KNOWN = 1.6
"""What is said moves all cosines alike, so their differences tell more than each does."""
SURE_OF_ROLE, SURE_OF_NAME = 0.9, 0.7
_BY_THE_GIVER = (IntentName.SHOW, IntentName.CHOOSE, IntentName.CLUE)


class Voices:
    def __init__(self) -> None:
        self._heard: dict[str, deque[Voiceprint]] = {}
        self.shout: Voiceprint = ()
        """That which has rung the bell."""

    def shown_by(self, intent: Intent, game: Game | None, names: Sequence[str]) -> tuple[str, Voiceprint]:
        """Whose voice it is, if the act tells. At set-up there is no `game`."""
        if game and intent.name == IntentName.CREDIT and game.stage == "who":
            return intent.player, self.shout
        if game and intent.name in _BY_THE_GIVER and len(game.givers) == 1:
            return game.givers[0], intent.voice
        if intent.name not in (IntentName.NAMES, IntentName.JOIN) or len(intent.names) != 1:
            return "", ()
        # At set-up a new voice gives its own name, and a known one somebody else's.
        own = intent.form == Form.ME or not (game or self.speaker(intent.voice, ["", *names]))
        return intent.names[0] if own else "", intent.voice

    def learn(self, name: str, voice: Voiceprint) -> None:
        if name and voice:
            self._heard.setdefault(name, deque(maxlen=_REMEMBERED)).append(voice)

    def rename(self, old: str, new: str) -> None:
        if old in self._heard:
            self._heard[new] = self._heard.pop(old)

    def speaker(self, voice: Voiceprint, names: Sequence[str], guessers: Collection[str] = ()) -> str:
        """Empty unless that is sure. If there are `guessers`, it need be sure only whether it was one."""
        known = {name: self._odds(voice, name) for name in names if voice and name in self._heard}
        if not known:
            return ""
        scale = sum(known.values()) / sum(odds**_AMONG_KNOWN for odds in known.values())
        odds = {name: scale * known[name] ** _AMONG_KNOWN if name in known else 1.0 for name in names}
        # The giver talks about as much as all the others.
        odds |= {name: odds[name] / len(guessers) for name in guessers}
        best = max(odds, key=odds.__getitem__)
        unheard = [name for name in names if name not in known and (name in guessers) != (best in guessers)]
        if unheard and best in known:
            # A brother whom the host has not heard may sound just the same.
            return ""
        share = sum(odds[name] for name in (guessers if best in guessers else [best])) / sum(odds.values())
        return best if share >= (SURE_OF_ROLE if guessers else SURE_OF_NAME) else ""

    def _odds(self, voice: Voiceprint, name: str) -> float:
        """That it is this player's, and not somebody else's."""
        usual, length = [sum(values) for values in zip(*self._heard[name], strict=True)], math.hypot(*voice)
        along = sum(own * known for own, known in zip(voice, usual, strict=True)) / math.hypot(*usual)
        return math.exp(_SHARPNESS * (along - length * (_EVEN[0] + length * (_EVEN[1] - _EVEN[0]))))
