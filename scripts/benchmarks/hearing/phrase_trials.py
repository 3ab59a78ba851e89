"""The trials of spoken phrases: recordings of real people, and model-written lines in synthetic voices."""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import yaml
from msgspec.structs import replace

from host.audio.recordings import read_audio
from host.audio.samples import Audio
from host.cli.batch import read_rows
from host.dialogue.intents import Intent, IntentName
from host.dialogue.situations import Situation
from host.dialogue.types import Context, Expectation
from host.dialogue.vocabulary import vocabulary
from host.games.cards import Term
from host.referee import judge_clue
from host.session.loop.expecting import expect
from host.understanding.follower import Follower, Turn
from host.understanding.loading import ReaderLoader
from host.words import language
from scripts.rigs.phrase_room import at_table, in_kitchen, murmur, spoken, trimmed

HALVES = ("tune", "report")
REAL_PLAYERS = ("Marvin", "Sheila", "Priya", "Tom")
SCENES = {
    "marked": "words marked",
    "asked": "words guess ask-guess",
    "confirm": "words foul confirm echo",
    "choose": "outlines choose",
    "who": "outlines who",
    "clue": "words clue",
    "guess": "words guess",
}
_ASKING = (
    Situation.LOBBY,
    Situation.CONFIRM,
    Situation.MARKED,
    Situation.ASK_GUESS,
    Situation.WHO,
    Situation.UNDO,
)
_PLAYERS = _CARD = 5
_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_GRID = 25
_TERMS = {"en": "volcano", "de": "Vulkan"}


class Trial(NamedTuple):
    kind: str
    source: str
    """Whose voice, in which room."""
    spoken: str
    """What to type for the same effect. Talk has none."""
    term: str
    context: Context
    recording: str
    """Equal for trials with the same sound."""
    audio: Callable[[], Audio]
    half: str
    then: tuple[str, ...] = ()
    """Lines that are typed after it."""

    @property
    def meant(self) -> Intent | None:
        return understand(self.spoken, self.context) if self.kind != "talk" else None

    @property
    def expectation(self) -> Expectation:
        secret = Term(self.term) if Situation.WORDS in self.context.situation else None
        return replace(expect(self.context, _CARD), secret=secret)


@cache
def understand(text: str, context: Context) -> Intent | None:
    """What the line means by itself."""
    intent = Follower(ReaderLoader(context.lang)).understand(Turn(text), context)
    return intent if isinstance(intent, Intent) and intent.name != IntentName.UNKNOWN else None


def _context(lang: str, situation: str, names: tuple[str, ...], text: str, wake_word: str = "") -> Context:
    """With a grid that holds the letter which the text needs."""
    live = frozenset(map(Situation, situation.split()))
    live |= {Situation.QUESTION} if not live.isdisjoint(_ASKING) else set()
    context = Context(
        lang, wake_word or vocabulary(lang).wake_word, live, () if Situation.NAMES in live else names
    )
    if Situation.WORDS not in live:
        return context
    meant = understand(text, replace(context, letters=_ALPHABET)) or Intent(IntentName.UNKNOWN)
    needed = meant.letter or language(lang).initial(meant.word or language(lang).strip_article(text)) or "S"
    letters = needed + "".join(random.Random(text).choices(_ALPHABET, k=_GRID - 1))
    return replace(context, letters=letters, marked=needed if Situation.MARKED in live else "")


def _number(file: str) -> int:
    return int(re.sub(r"\D", "", Path(file).stem))


def _half(number: int) -> str:
    return "tune" if number % 2 else "report"


def real_trials(folder: Path) -> Iterator[Trial]:
    """The rows of `phrases.tsv`. Its clues and guesses come again in a kitchen, from their quiet takes."""
    for _, row in read_rows(folder / "phrases.tsv", ("file", "kind", "scene", "spoken", "term")):
        text, file, number = row["spoken"], folder / row["file"], _number(row["file"])
        context = _context(
            "en", SCENES[row["scene"]], REAL_PLAYERS, text, text if row["kind"] == "wake" else ""
        )
        term = row["term"] or _TERMS["en"]
        trial = Trial(
            row["kind"], "table", text, term, context, row["file"], partial(read_audio, file), _half(number)
        )
        yield trial
        if row["kind"] in ("clue", "right", "near"):
            close = folder / "en" / "quiet" / file.name
            yield trial._replace(
                source="kitchen", recording=f"kitchen {number}", audio=partial(in_room, close, True)
            )


def reseated_trials(folder: Path) -> Iterator[Trial]:
    """The right and like-sounding guesses from other seats, at the table and in the kitchen."""
    for trial in real_trials(folder):
        if trial.kind in ("right", "near") and trial.source == "table":
            close = folder / "en" / "quiet" / Path(trial.recording).name
            for source in ("table", "kitchen"):
                audio = partial(in_room, close, source == "kitchen", take=1)
                yield trial._replace(source=source, recording=f"{source} {close.stem} 1", audio=audio)


def held_trials(folder: Path) -> Iterator[Trial]:
    """The guesses of `phrases.tsv` once more, as bare words that nobody has asked for."""
    for trial in real_trials(folder):
        if trial.kind in ("right", "near") and trial.source == "table":
            context = _context("en", SCENES["guess"], REAL_PLAYERS, trial.spoken)
            yield trial._replace(kind=f"held {trial.kind}", context=context, then=("go with that",))


def word_trials(folder: Path, lang: str, condition: str) -> Iterator[Trial]:
    """The words of `trials.tsv` as guesses and as unrelated clues. Quiet ones take both rooms by turns."""
    kinds = {"said": ["right"], "near": ["near"], "other": ["other", "stray"]}
    for _, row in read_rows(folder / "trials.tsv", ("file", "term", "lang", "condition", "kind", "spoken")):
        number, text = _number(row["file"]), row["spoken"]
        for kind in kinds[row["kind"]] if (row["lang"], row["condition"]) == (lang, condition) else ():
            if kind == "stray" and not judge_clue(row["term"], text, lang=lang).legal:
                continue
            context = _context(lang, SCENES["marked" if kind == "stray" else "asked"], REAL_PLAYERS, text)
            file = folder / row["file"]
            audio = (
                partial(read_audio, file) if condition == "table" else partial(in_room, file, number % 4 > 1)
            )
            yield Trial(kind, condition, text, row["term"], context, row["file"], audio, _half(number))


def synthetic_trials(lang: str, take: int = 0, voices: Sequence[str] = ()) -> Iterator[Trial]:
    """Each line in one voice, at the simulated table; each `take` in another. Every other guess is right."""
    kinds = _lines(lang)
    players, usual = kinds.pop("players").split(), kinds.pop("voices").split()
    voices = voices or usual
    kinds.pop("requests", None)
    tables = [tuple(players[at : at + _PLAYERS]) for at in range(0, len(players), _PLAYERS)]
    listed = [
        (k, s, text)
        for k, scenes in kinds.items()
        for s, lines in scenes.items()
        for text in lines.splitlines()
    ]
    for number, (kind, situation, text) in enumerate(listed):
        names = next((table for table in tables if re.search(rf"\b({'|'.join(table)})s?\b", text)), tables[0])
        context, voice = _context(lang, situation, names, text), voices[(number // 2 + take) % len(voices)]
        meant = understand(text, context)
        term = meant.word if meant and kind == "guesses" and number % 4 < 2 else _TERMS[lang]
        audio = partial(_synthetic, text, voice, lang, number + 1000 * take)
        yield Trial(kind, "synthetic", text, term, context, f"line {number} {take}", audio, _half(number + 1))


def request_trials(lang: str, voices: Sequence[str]) -> Iterator[Trial]:
    for number, text in enumerate(_lines(lang)["requests"].splitlines() * 2):
        context = _context(lang, SCENES["guess" if number % 2 else "clue"], REAL_PLAYERS, text)
        audio = partial(_synthetic, text, voices[number * 5 // 4 % len(voices)], lang, number)
        yield Trial("talk", "request", text, _TERMS[lang], context, f"request {number}", audio, "tune")


def _lines(lang: str) -> dict:  # type: ignore[type-arg]
    return dict(
        yaml.safe_load(Path(__file__).with_name(f"phrase_lines_{lang}.yaml").read_text(encoding="utf-8"))
    )


@cache
def synthetic_murmur(lang: str) -> Audio:
    lines = _lines(lang)
    talk = [text for scene in lines["talk"].values() for text in scene.splitlines() if len(text) > 20][::2]
    voices = lines["voices"].split()
    return murmur([spoken(text, voices[number % len(voices)]) for number, text in enumerate(talk)])


def _synthetic(text: str, voice: str, lang: str, seed: int) -> Audio:
    return at_table(spoken(text, voice), synthetic_murmur(lang), seed)


def in_room(file: Path, kitchen: bool, take: int = 0) -> Audio:
    word, seed = trimmed(read_audio(file)), _number(file.name) + 1000 * take
    return in_kitchen(word, seed) if kitchen else at_table(word, synthetic_murmur("en"), seed)
