"""Requests that change no game: the host's voice, and the rules."""

from msgspec import Struct

from host.dialogue.intents import Intent, IntentName
from host.dialogue.lines import Lines
from host.games.views import TableView
from host.session.ports import Shelf

LEVELS = ("teaching", "normal", "tones")
_VOLUME_STEP = 0.2


class VoiceSettings(Struct):
    level: str = "teaching"
    volume: float = 0.8


def adjust(voice: VoiceSettings, intent: Intent, shelf: Shelf) -> str:
    """Change and remember the level or the volume. Gives the key of the line to say."""
    if intent.name in (IntentName.BRIEFER, IntentName.WORDIER):
        step = len(LEVELS) if intent.form else 1 if intent.name == IntentName.BRIEFER else -1
        voice.level = LEVELS[min(max(LEVELS.index(voice.level) + step, 0), len(LEVELS) - 1)]
        shelf.remember(level=voice.level)
        return "control.level"
    if intent.name == IntentName.LOUDER and voice.volume >= 1:
        return "control.loudest"
    change = _VOLUME_STEP if intent.name == IntentName.LOUDER else -_VOLUME_STEP
    voice.volume = round(min(max(voice.volume + change, _VOLUME_STEP), 1), 2)
    shelf.remember(volume=voice.volume)
    return "control.volume"


def rules(view: TableView, lines: Lines) -> list[str]:
    return lines(f"answer.rules-{view.game or 'lobby'}", goal=view.goal)
