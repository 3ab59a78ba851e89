"""The lines of the phrase benchmark, each with its voice and its situation, and how they are judged."""

import random
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import yaml
from msgspec.structs import replace

from host.decks.tiles import load_tiles
from host.dialogue.intents import Flaw, Form, Intent, IntentName
from host.dialogue.parsing.understand import understand
from host.dialogue.prompts import expected_phrases
from host.dialogue.situations import Situation
from host.dialogue.types import Context, Expectation
from host.dialogue.vocabulary import vocabulary
from host.referee import match_guess
from host.session.inputs import Heard
from host.words import language

OUTCOMES = ("right", "asked", "missed", "wrong")
_PLAYERS = 5
_FREE_TILES = 20
_TERMS = 5
# The form of these says how it was put, not what is meant.
_ANY_FORM = ("clue", "guess", "mark", "yes", "no", "instead", "rematch")


class Trial(NamedTuple):
    number: int
    kind: str
    text: str
    voice: str
    expectation: Expectation
    meant: Intent | None
    half: str
    """`tune` or `report`."""


def read_trials(file: Path, lang: str, shift: int = 0) -> list[Trial]:
    """`shift` hands each line to a later voice."""
    kinds = yaml.safe_load(file.read_text(encoding="utf-8"))
    players, voices = kinds.pop("players").split(), kinds.pop("voices").split()
    listed = [
        (kind, situation, text)
        for kind, scenes in kinds.items()
        for situation, lines in scenes.items()
        for text in lines.splitlines()
    ]
    trials = []
    for number, (kind, situation, text) in enumerate(listed):
        context = _context(text, frozenset(map(Situation, situation.split())), players, lang)
        expectation = Expectation(0, context, expected_phrases(context, _TERMS))
        meant = None if kind == "talk" else understand(text, context)
        voice = voices[(number // 2 + shift) % len(voices)]
        trials.append(
            Trial(number, kind, text, voice, expectation, meant, "report" if number % 2 else "tune")
        )
    return trials


def _context(text: str, situation: frozenset[Situation], players: list[str], lang: str) -> Context:
    rng = random.Random(text)
    named = [name for name in players if re.search(rf"\b{name}s?\b", text)]
    names = [*named, *rng.sample([name for name in players if name not in named], _PLAYERS)][:_PLAYERS]
    rng.shuffle(names)
    context = Context(
        lang, vocabulary(lang).wake_word, situation, () if Situation.NAMES in situation else tuple(names)
    )
    if Situation.WORDS not in situation:
        return context
    meant = understand(text, context) or Intent(IntentName.UNKNOWN)
    needed = meant.letter or (language(lang).initial(meant.word) if meant.name in ("clue", "instead") else "")
    letters = "".join(rng.sample(list(load_tiles(lang)), _FREE_TILES)) + needed
    return replace(context, letters=letters, marked=letters[-1] if Situation.MARKED in situation else "")


def outcome(trial: Trial, heard: Sequence[Heard]) -> str:
    """`right`, `wrong` (something else was done), `asked` (the host asks again) or `missed` (silence).

    Talk is right if the host keeps silent. As in a game, the wake word alone addresses the next utterance.
    """
    context, result = trial.expectation.context, "missed" if trial.kind != "talk" else "right"
    for each in heard:
        intent = understand(each.text, context)
        if intent is None or intent.flaw == Flaw.TALK:
            continue
        if (
            not each.sure
            or intent.name in (IntentName.WAKE, IntentName.UNKNOWN, IntentName.OFFER)
            or intent.flaw
        ):
            result = "asked"
            if each.sure and intent.name == IntentName.WAKE:
                context = replace(context, situation=context.situation | {Situation.ADDRESSED})
        else:
            return "right" if trial.meant and _same(trial.meant, intent, context) else "wrong"
    return result


def _same(meant: Intent, heard: Intent, context: Context) -> bool:
    words = language(context.lang)

    def gist(intent: Intent) -> tuple[object, ...]:
        if intent.name == IntentName.NO and Situation.WHO in context.situation:
            intent = Intent(IntentName.CREDIT, Form.NOBODY)
        form = "" if intent.name in _ANY_FORM else intent.form
        letter = "" if intent.word else intent.letter
        return intent.name, form, letter, intent.letters, intent.player, intent.number, len(intent.names)

    def same_word(one: str, other: str) -> bool:
        if meant.name == "guess" and match_guess(one, other, lang=context.lang):
            return True
        return words.key(one).replace(" ", "") == words.key(other).replace(" ", "") or words.same_sounds(
            one, other
        )

    pairs = zip((meant.word, *meant.names), (heard.word, *heard.names), strict=False)
    if gist(meant) != gist(heard) or not all(same_word(*pair) for pair in pairs):
        return False
    # A clue must also land on the tile that was meant.
    tile = heard.letter or context.marked or words.initial(heard.word)
    return meant.name != "clue" or tile == words.initial(meant.word)
