"""Answers to the table's questions. They come from the public view, so none can spoil the secret."""

from collections import Counter
from itertools import groupby

from host.dialogue.intents import Form, Intent
from host.dialogue.lines import Lines
from host.games.refusal import Reason, require
from host.games.views import TableView
from host.referee import judge_clue
from host.words import language

_LEAST_STREAK = 3


def answer(view: TableView, intent: Intent, lines: Lines) -> list[str]:
    names = tuple(player.name for player in view.players)
    match intent.form:
        case Form.ALLOWED:
            return lines("answer.allowed-outlines" if view.game == "outlines" else "answer.allowed")
        case Form.GUESSES | Form.ADVICE | Form.CHAIN:
            return lines(f"answer.{intent.form}")
        case Form.RULING:
            # Neither word is repeated: the giver may be asking about the term.
            ruling = judge_clue(intent.word, intent.words[0], lang=lines.lang)
            return lines(key if lines.has(key := f"answer.ruling-{ruling.kind}") else "answer.ruling-foul")
        case Form.PLAYERS if view.game == "duel" and view.phase != "lobby":
            return lines("told.teams", first=_team(view, 1), second=_team(view, 2))
        case Form.PLAYERS if names:
            return lines("answer.players", names=names)
    require(view.phase != "lobby", Reason.NO_GAME_YET)
    match intent.form:
        case Form.SCORE:
            return _score(view, lines)
        case Form.WORDS:
            terms = tuple(past.term for past in view.recap if past.outcome == "guessed" and past.term)
            return lines("answer.words", words=terms) if terms else lines("answer.no-words")
        case Form.CHANCES:
            return _chances(view, lines)
        case Form.WHY:
            return _why(view, lines)
        case Form.TURN:
            require(view.phase != "over", Reason.GAME_OVER)
            return lines("answer.turn-guess" if view.phase == "guess" else "answer.turn", name=view.turn)
    require(view.grids, Reason.NOT_IN_THIS_GAME)
    return _about_out_of_words(view, intent, lines)


def _team(view: TableView, team: int) -> tuple[str, ...]:
    return tuple(player.name for player in view.players if player.team == team)


def _score(view: TableView, lines: Lines) -> list[str]:
    if isinstance(view.score, int):
        key = "answer.score" if view.score < view.goal else "answer.score-won"
        return lines(key, n=view.score, goal=view.goal)
    if "free-play" in view.variants:
        return lines("answer.no-score")
    if view.game == "outlines":
        ranked = sorted(view.score.items(), key=lambda item: -item[1])
        return [line for name, n in ranked for line in lines("answer.score-player", name=name, n=n)]
    said = []
    for team, grid in enumerate(view.grids, 1):
        said += lines("answer.score-team", name=_team(view, team)[0], n=grid.cards, tiles=grid.free_tiles)
    return said


def _chances(view: TableView, lines: Lines) -> list[str]:
    if not isinstance(view.score, int) or view.score >= view.goal or view.phase == "over":
        return _score(view, lines)
    grid = view.grids[0]
    # At best each term takes one tile, and earns one from the stack. This round's tiles give one term.
    free = grid.free_tiles
    pending = bool(view.clues) and view.phase != "clue"
    # A tile is earned only by a round of one clue.
    earns = free > (bool(view.clues) and not pending) or (pending and len(view.clues) == 1)
    most = free + pending + grid.stack * earns
    needed = view.goal - view.score
    return lines("answer.can-win" if most >= needed else "answer.cannot-win", n=needed, tiles=free)


def record(view: TableView, best: int | None, lines: Lines) -> list[str]:
    """`best` is the most cards of any earlier game of this kind."""
    if view.game in ("duel", "outlines"):
        return lines("answer.no-records")
    if best is None:
        return lines("answer.no-record")
    score = view.score if isinstance(view.score, int) and view.phase != "lobby" else -1
    key = "record-beaten" if score > best else "record-matched" if score == best else "record"
    return lines(f"answer.{key}", n=best)


def recap(view: TableView, best: int | None, lines: Lines) -> list[str]:
    """The high points of a finished game."""
    said = []
    won = [past for past in view.recap if past.outcome == "guessed"]
    fair = (past for past in won if not (past.helped or past.reason or past.overruled))
    if hits := [past for past in fair if len(past.clues) == 1 and past.term]:
        # Of the clues that were enough by themselves, the one for the rarest term.
        hit = min(hits, key=lambda past: language(lines.lang).frequency(past.term))
        said += lines("end.best-clue", name=hit.givers[0], word=hit.clues[0], term=hit.term)
    guesses = Counter(name for past in won for name in past.guessers)
    leaders = [name for name, count in guesses.items() if count == max(guesses.values()) > 1]
    alone = isinstance(view.score, dict) and len(view.score) == 1
    if len(leaders) == 1 and not alone:
        said += lines("end.best-guesser", name=leaders[0], n=guesses[leaders[0]])
    streaks = {past.team: _streak(view, past.team) for past in view.recap}
    for team, streak in streaks.items():
        if streak == max(streaks.values()) >= _LEAST_STREAK:
            whose = _team(view, team)[0] if team else ""
            said += lines("end.streak-team" if team else "end.streak", name=whose, n=streak)
    if isinstance(view.score, int) and best is not None and view.score > best:
        said += lines("end.record")
    return said


def _streak(view: TableView, team: int | None) -> int:
    runs = groupby(past.outcome == "guessed" for past in view.recap if past.team == team)
    return max((len(list(run)) for guessed, run in runs if guessed), default=0)


def _why(view: TableView, lines: Lines) -> list[str]:
    if view.question == "foul" or view.clues:
        return lines("answer.why-later")
    past = view.recap[-1] if view.recap else None
    if reasons := past and dict.fromkeys(filter(None, (*past.overruled, past.reason))):
        return [lines("told.late-foul", reason=reason.removesuffix(".") + ".")[0] for reason in reasons]
    return lines("answer.why-challenge" if past and past.outcome in ("foul", "void") else "answer.why-none")


def _about_out_of_words(view: TableView, intent: Intent, lines: Lines) -> list[str]:
    grid = next(grid for grid in view.grids if grid.in_play)
    free = [tile.letter for tile in grid.tiles if tile.letter and not tile.arrow]
    match intent.form:
        case Form.LETTERS if view.letters:
            return lines("answer.letters", letters=", ".join(sorted(set(view.letters))))
        case Form.LETTERS:
            return lines("answer.no-letters")
        case Form.TILES:
            return lines("told.tiles-left", n=len(free))
        case Form.STACK:
            return lines("answer.stack", n=grid.stack)
        case Form.LETTER:
            count = free.count(intent.letter)
            return lines(
                "answer.has-letter" if count else "answer.lacks-letter", n=count, letter=intent.letter
            )
        case Form.CLUES:
            words = ", ".join(clue.word for clue in view.clues if clue.word)
            return lines("answer.clues", words=words) if words else lines("answer.no-clues")
        case Form.MEGAPHONE:
            holders = tuple(player.name for player in view.players if player.megaphone)
            require(holders, Reason.NOT_NOW)
            return lines("answer.megaphone", name=holders)
    if grid.swaps is not None:
        return lines("answer.swaps", n=grid.swaps)
    require("own-swaps" in view.variants, Reason.NO_SWAPS)
    owners = tuple(player.name for player in view.players if player.swaps)
    require(owners, Reason.SWAPS_SPENT)
    return lines("answer.own-swaps", names=owners)
