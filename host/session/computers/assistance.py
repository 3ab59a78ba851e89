"""Help for the stuck. A meaning or a clue goes to the private look alone; a hint is for the table."""

from host.dialogue.intents import Form, Intent, IntentName
from host.dialogue.per_game import dialogue_of
from host.dialogue.types import Reply
from host.games import events as ev
from host.games import game as rules
from host.games.moves import MoveKind
from host.games.refusal import Reason, require
from host.referee import judge_clue
from host.referee.guesses import without_note
from host.session.computers.port import Mind, briefing
from host.session.showing import show_note
from host.session.table import Table
from host.words import Language, language
from host.words.rude import is_rude
from host.words.text import squash

_IN_PLAY = ("clue", "marked", "guess", "shaping")
_GIVING_AWAY = ("term", "form", "part")


def on_offer(table: Table, seat: str) -> list[Form]:
    """The help that this seat's phone has buttons for."""
    game = table.game
    if not (game.term and game.stage in _IN_PLAY and dialogue_of(game).has_a_say(seat)):
        return []
    if seat in game.givers:
        clue_due = any(move.kind == MoveKind.CLUE for move in table.legal_moves(seat))
        return [Form.MEANING, *[Form.CLUE] * clue_due] if seat in table.seated else []
    suggests = game.stage == "guess" and not set(game.givers) & set(game.setup.computers)
    return [Form.HINT, *[Form.GUESS] * suggests]


def assist(table: Table, mind: Mind, intent: Intent, *, tapped: bool) -> Reply | None:
    """Raises RefusedError."""
    game, view, lines = table.game, table.view(), table.lines
    known = briefing(game.setup)
    if intent.form == Form.GUESS:
        require(view.phase == "guess", Reason.NOT_NOW)
        return _opinion(table, mind)
    people_know = not set(game.givers) <= set(game.setup.computers)
    if intent.form == Form.CLUE and not people_know:
        # Whoever asks is a guesser.
        intent = Intent(IntentName.ASSIST, Form.HINT)
    require(game.term and game.stage in _IN_PLAY, Reason.NOT_NOW)
    (term,) = rules.secret_terms(game)
    if intent.form == Form.HINT:
        category, words = mind.category(known, term), language(known.lang)
        bare = words.strip_article(without_note(term))
        hints = lines("computer.category", category=category) if _may_be_told(category, bare, words) else []
        hints += lines("computer.initial", letter=words.initial(bare) or bare[0])
        if hint := next((each for each in hints if each not in view.hinted), ""):
            table.note_help(ev.Helped(public=True, hint=hint))
        return Reply((hint,) if hint else view.hinted)
    require(people_know, Reason.NOT_NOW)
    if intent.form == Form.MEANING:
        note = mind.meaning(known, term)
    else:
        letters = "".join(move.letter for move in table.legal_moves(game.turn) if move.kind == MoveKind.CLUE)
        require(letters or view.letters, Reason.NOT_NOW)
        clue = mind.clue(known, view, term, letters or view.letters)
        note = lines.fill("computer.try", word=clue)[0] if clue else ""
    if note:
        table.note_help(ev.Helped())
    # Even that there is nothing to tell depends on the term, so that is private too.
    note = note or lines.fill(f"computer.no-{intent.form}")[0]
    table.look.add_note(table.game, note, for_clue=intent.form == Form.CLUE)
    return show_note(table, tapped=tapped)


def _may_be_told(category: str, term: str, words: Language) -> bool:
    """Not if it holds the term, a form of it or a part of it."""
    said = words.fold(category)
    if not said or is_rude(category, words.code) or squash(words.fold(term)) in squash(said):
        return False
    telling = set(said.split()) - words.rules.small_words
    return not any(judge_clue(term, word, lang=words.code).kind in _GIVING_AWAY for word in telling)


def _opinion(table: Table, mind: Mind) -> Reply:
    """A computer among the guessers says what it would guess. Without one, that counts as help."""
    game = table.game
    guess = mind.guess(briefing(game.setup), table.view())
    seats = [
        name
        for name in game.players
        if name in game.setup.computers
        and any(move.kind == MoveKind.GUESS for move in table.legal_moves(name))
    ]
    if not seats:
        require(not set(game.givers) & set(game.setup.computers), Reason.KNOWS_THE_WORD)
        table.note_help(ev.Helped())
    said = tuple(table.lines("computer.opinion" if guess else "computer.no-opinion", word=guess))
    return Reply(said, voiced=said if seats else ())
