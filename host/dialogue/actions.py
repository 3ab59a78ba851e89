"""What each seat may do by tapping. A tap means the same as the spoken phrase."""

from collections.abc import Iterator
from typing import Any

from host.dialogue.intents import Intent
from host.dialogue.lines import Lines
from host.dialogue.types import Action, Question
from host.games.game import Game, secret_terms
from host.games.out_of_words.state import BETWEEN_ROUNDS, CLUES_TO_GIVE_UP, OutOfWords
from host.games.outlines.state import Outlines

Offer = tuple[Action, Intent]


def button(lines: Lines, label: str, intent: Intent | None = None, **looks: Any) -> Offer:
    """Without an intent, the one that has the label's name."""
    return Action(label, lines.fill(f"action.{label}")[0], **looks), intent or Intent(label)


def seat_terms(game: Game, seat: str) -> tuple[str, ...]:
    return secret_terms(game) if seat in game.givers else ()


def offers(game: Game, question: Question | None, seat: str, lines: Lines) -> Iterator[Offer]:
    terms = seat_terms(game, seat)
    if len(terms) == 1:
        yield button(lines, "show", kind="hold")
    if question and question.name not in ("clue", "guess"):
        yield from _answers(game, question, seat, lines)
    elif game.stage == "over":
        yield button(lines, "rematch")
    elif game.stage == "foul":
        yield button(lines, "accept", Intent("yes"))
        yield button(lines, "overrule", Intent("no"))
        if isinstance(game, OutOfWords) and seat in game.givers and game.setup.cards != "blind":
            yield button(lines, "instead", kind="text", main=False)
    else:
        if len(terms) > 1:
            for place in range(len(terms)):
                yield (
                    Action(f"choose-{place}", str(place + 1), "term", place),
                    Intent("choose", number=place + 1),
                )
        if game.stage == "enter" and seat in game.givers:
            yield button(lines, "enter", kind="secret-text")
        yield from _outlines(game, seat, lines) if isinstance(game, Outlines) else _words(game, seat, lines)
        if terms:
            yield button(lines, "redraw", main=False)
    yield button(lines, "undo", main=False)


def _answers(game: Game, question: Question, seat: str, lines: Lines) -> Iterator[Offer]:
    if question.name == "undo":
        yield button(lines, "reopen")
        yield button(lines, "replay")
    elif question.name != "tile":
        yield button(lines, "yes")
    elif isinstance(game, OutOfWords) and seat == game.turn:
        for number, cell in enumerate(game.cells_of(question.letter), 1):
            yield (
                Action(f"tile-{cell}", question.letter, "tile", cell, game.active),
                Intent("tile", number=number),
            )
    yield button(lines, "no")


def _outlines(game: Outlines, seat: str, lines: Lines) -> Iterator[Offer]:
    if game.stage == "shaping":
        yield button(lines, "ring") if seat == game.turn else button(lines, "shout", kind="text")
        yield button(lines, "give-up", main=False)
        yield button(lines, "challenge", main=False)
    elif game.stage == "who" and seat == game.turn:
        for name in game.guessers:
            yield Action(f"credit-{name}", name), Intent("credit", player=name)
        yield button(lines, "nobody", Intent("credit", "nobody"))


def _words(game: OutOfWords, seat: str, lines: Lines) -> Iterator[Offer]:
    if game.stage in ("grid", "refill"):
        yield button(lines, "tiles", kind="text")
    if game.stage in ("clue", "guess") and game.clues:
        yield button(lines, "challenge", main=False)
    if seat not in game.team.players:
        return
    if game.stage == "steal":
        for cell, letter in enumerate(game.opponents.tiles):
            if letter:
                tile = Action(f"steal-{cell}", letter, "tile", cell, 1 - game.active)
                yield tile, Intent("steal", letter=letter, cell=cell)
        yield button(lines, "no-steal", Intent("steal", "none"))
    if game.stage in ("clue", "guess") and len(game.clues) >= CLUES_TO_GIVE_UP:
        yield button(lines, "give-up", main=False)
    if seat in game.givers:
        yield from _giver(game, seat, lines)
    elif game.stage == "guess":
        yield button(lines, "guess", kind="text")
        yield button(lines, "pass")


def _giver(game: OutOfWords, seat: str, lines: Lines) -> Iterator[Offer]:
    tokens = game.team.swaps or (game.has("own-swaps") and seat not in game.swapped)
    if tokens and not game.clues and game.stage not in BETWEEN_ROUNDS:
        yield button(lines, "swap")
    if game.stage == "verdict":
        yield button(lines, "yes")
        yield button(lines, "no")
    if game.stage == "word":
        yield button(lines, "tell", kind="text")
    if game.stage == "clue" and game.clues and game.clues[-1].guess:
        yield button(lines, "allow", main=False)
    if seat != game.turn or game.stage not in ("clue", "marked"):
        return
    yield button(lines, "clue", kind="text")
    if game.stage == "marked":
        yield button(lines, "burn", Intent("burn", letter=game.marked_letter), main=False)
        return
    for cell in game.cells_in_reach():
        letter = game.team.tiles[cell]
        yield (
            Action(f"mark-{cell}", letter, "tile", cell, game.active),
            Intent("mark", letter=letter, cell=cell),
        )
