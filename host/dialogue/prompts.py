"""What the host is waiting for, in words: prompts, lessons, hints, and the phrases to listen for."""

from collections.abc import Collection
from functools import cache
from typing import Any

from host.dialogue.lines import Lines
from host.dialogue.types import Context, Question
from host.dialogue.vocabulary import read_grammar_file
from host.games.game import Game
from host.games.out_of_words.state import CLUES_TO_GIVE_UP, UNREAD, OutOfWords

_YES_OR_NO = ("give-up", "swap", "redraw", "foul", "restart")
# Of several situations that hold at once, the first here decides the hints.
_FOREMOST = [
    "paused",
    "undo",
    "tile",
    "ask-clue",
    "ask-guess",
    "foul",
    "steal",
    "which-game",
    "names",
    "starter",
    "confirm",
]


def situation(game: Game, question: Question | None) -> set[str]:
    now = {"words" if isinstance(game, OutOfWords) else "outlines"}
    if question is None or question.name != "undo":
        now.add(game.stage)
    if game.stage == "shaping" and game.term is None:
        now.add("blind-shaping")
    if now & {"foul", "verdict", "steal"} or (question and question.name in _YES_OR_NO):
        now.add("confirm")
    if question and question.name != "foul":
        now.add(f"ask-{question.name}" if question.name in ("clue", "guess") else question.name)
    return now


def prompt(game: Game, question: Question | None, lines: Lines, seated: Collection[str]) -> list[str]:
    if question:
        tiles = len(game.cells_of(question.letter)) if isinstance(game, OutOfWords) else 0
        return lines(f"question.{question.name}", letter=question.letter, n=tiles)
    if game.stage == "over":
        return lines("prompt.over")
    phone = "-phone" if all(name in seated for name in game.givers) else ""
    if not isinstance(game, OutOfWords):
        key = f"look-outlines{phone}" if game.stage == "look" else game.stage
        return lines(f"prompt.{key}", name=game.turn)
    match game.stage:
        case "grid":
            team = next(team for team in game.teams if UNREAD in team.tiles)
            row = team.tiles.index(UNREAD) // game.width + 1
            return lines("prompt.grid-duel" if game.duel else "prompt.grid", n=row, name=team.players[0])
        case "look" if len(game.givers) == 2 and not phone:
            return lines("prompt.look-pair", name=game.givers[0], partner=game.givers[1])
        case "look":
            return lines(f"prompt.look{phone}", name=game.turn)
        case "clue" if game.term is None and not game.clues:
            return lines("prompt.draw", name=game.turn)
    return lines(f"prompt.{game.stage}", name=game.turn, letter=game.marked_letter, word=game.offer)


def lesson(game: Game, seated: Collection[str]) -> str:
    """The key of the phrase that players need at this point."""
    if isinstance(game, OutOfWords) and game.stage == "clue" and len(game.clues) >= CLUES_TO_GIVE_UP:
        return "teach.give-up"
    if game.stage == "shaping" and game.term is None:
        return "teach.blind-shaping"
    if game.stage == "foul" and not (isinstance(game, OutOfWords) and game.clues and game.clues[-1].foul):
        return "teach.nothing"
    return (
        "teach.nothing" if game.stage in ("look", "choose") and game.turn in seated else f"teach.{game.stage}"
    )


def hints(context: Context, lines: Lines, name: str) -> list[str]:
    """What one can say now. `name` is a player for the examples."""
    # A foul in Outlines is called by people, so nothing can have been misheard.
    live = context.situation - ({"foul"} if "outlines" in context.situation else set())
    for key in (*_FOREMOST, *sorted(live)):
        if key in live and lines.has(f"hint.{key}"):
            return lines.fill(f"hint.{key}", name=name, letter=context.letters[:1])
    return []


@cache
def _expected(lang: str) -> Any:
    return read_grammar_file(lang, "expected.yaml")


def expected_phrases(context: Context, numbers: int) -> tuple[str, ...]:
    listed = _expected(context.lang)
    keys = ["paused"] if "paused" in context.situation else [*sorted(context.situation), "always"]
    choices = {
        "name": context.names,
        "letter": sorted(set(context.letters)),
        "number": listed["numbers"][:numbers],
    }
    phrases: list[str] = []
    for line in (line for key in keys for line in listed.get(key, ())):
        slot = next((slot for slot in choices if f"{{{slot}}}" in line), "")
        wake = context.wake_word[0].upper() + context.wake_word[1:]
        phrases += (line.format(wake=wake, **{slot: value}) for value in choices.get(slot, [""]))
    return tuple(dict.fromkeys(phrases))
