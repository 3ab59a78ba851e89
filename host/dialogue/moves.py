"""From an intent to a command of the rules. The referee is asked here, and its ruling becomes data."""

from host.dialogue.intents import Intent
from host.dialogue.vocabulary import fold
from host.games import commands as cmd
from host.games.cards import Term
from host.games.events import Foul
from host.games.game import Game
from host.games.out_of_words.state import OutOfWords
from host.games.refusal import RefusedError, require
from host.referee import find_mention, judge_clue, match_guess
from host.words import language


def command_for(game: Game, intent: Intent) -> cmd.Command | None:
    """None if the intent is no move in a game."""
    match intent.name, intent.form:
        case "choose", _:
            last = len(game.card.terms) if game.card else 0
            return cmd.Choose(last if intent.number < 0 else intent.number)
        case "enter", _:
            return cmd.Enter(Term(intent.word))
        case "swap", _:
            return cmd.Swap()
        case "ring", _:
            return cmd.Ring()
        case "credit", "me":
            raise RefusedError("say-a-name")
        case "credit", "tie":
            # Ruling 22.
            raise RefusedError("shaper-decides", name=game.turn)
        case "credit", _:
            late = game.stage in ("look", "choose", "enter", "over")
            return cmd.Recredit(intent.player) if late else cmd.Credit(intent.player or None)
        case "recredit", _:
            return cmd.Recredit(intent.player)
        case "join", _:
            return cmd.Join(intent.names[0], intent.player or None)
        case "leave", _:
            return cmd.Leave(intent.player)
        case "rename", _:
            return cmd.Rename(intent.player, intent.names[0])
        case (("yes" | "no") as answer, _) if game.stage == "foul":
            return cmd.Settle(answer == "yes")
        case "no", _ if game.stage == "who":
            return cmd.Credit(None)
    return _word_game_command(game, intent) if isinstance(game, OutOfWords) else None


def _word_game_command(game: OutOfWords, intent: Intent) -> cmd.Command | None:
    answer = intent.form if intent.name == "verdict" else intent.name
    match intent.name:
        case "mark":
            return cmd.Mark(intent.letter, intent.cell)
        case "burn":
            return cmd.Burn(intent.letter, intent.cell)
        case "clue":
            return give_clue(game, intent)
        case "guess":
            return guess(game, intent)
        case "pass":
            return cmd.Guess("")
        case "tell":
            require(
                game.stage == "word" or match_guess(game.offer, intent.word, lang=game.setup.lang), "not-now"
            )
            return tell(game, intent.word)
        case "steal":
            return cmd.Steal(intent.letter or None, intent.cell)
        case "tiles":
            return cmd.LayTiles(intent.letters or intent.letter)
        case "mend-tile":
            return cmd.MendTile(intent.old_letter, intent.letter)
    match game.stage, answer:
        case "verdict", "yes":
            return tell(game, game.offer)
        case "verdict", "no":
            return cmd.Guess(game.offer)
        case "word", "no":
            return cmd.Tell(Term(""))
        case "steal", "no":
            return cmd.Steal(None)
    return None


def give_clue(game: OutOfWords, intent: Intent) -> cmd.GiveClue:
    """Open faults are refused before the secret is consulted (ruling 4)."""
    require(game.stage in ("clue", "marked"), "not-now")
    require(not intent.flaw, "one-word")
    words = language(game.setup.lang)
    letter = intent.letter or game.marked_letter or _letter_for(game, intent)
    require(letter, "no-initial")
    word = words.spelling_for(intent.word, letter)
    if word is None:
        raise RefusedError("wrong-letter", letter=letter)
    foul = _foul(game.term, word, game.setup.lang) if game.term else None
    return cmd.GiveClue(letter, word, foul, intent.cell)


def _letter_for(game: OutOfWords, intent: Intent) -> str:
    """The clue's initial; or, if a recogniser chose the spelling, that of a like-sounding word in reach."""
    words = language(game.setup.lang)
    initial = words.initial(intent.word)
    if not intent.spoken or game.cells_of(initial):
        return initial
    in_reach = (game.team.tiles[cell] for cell in game.cells_in_reach())
    return next((letter for letter in in_reach if words.spelling_for(intent.word, letter)), initial)


def _foul(term: Term, word: str, lang: str) -> Foul | None:
    ruling = judge_clue(term.text, word, lang=lang, aliases=term.aliases)
    if ruling.legal or ruling.kind == "words":
        return None
    telling = fold(term.text) in fold(word) or match_guess(term.text, word, lang=lang)
    return Foul(ruling.kind, ruling.reason, hushed=telling or ruling.kind in ("term", "form"))


def is_right(game: Game, word: str) -> bool:
    term = game.term
    return term is not None and match_guess(term.text, word, lang=game.setup.lang, aliases=term.aliases)


def guess(game: OutOfWords, intent: Intent) -> cmd.Guess:
    require(game.stage == "guess", "not-now")
    right = is_right(game, intent.word)
    # Ruling 15. A term such as "trick or treat" is one guess all the same.
    require(right or intent.flaw != "either", "one-guess")
    return cmd.Guess(intent.word, right if game.term else None)


def tell(game: OutOfWords, word: str) -> cmd.Tell:
    term = Term(word)
    fouls = (_foul(term, clue.word, game.setup.lang) for clue in game.clues if clue.word)
    return cmd.Tell(term, next(filter(None, fouls), None))


def other_words(game: Game) -> tuple[str, ...]:
    return tuple(term.text for term in game.card.terms if term != game.term) if game.card else ()


def is_shouted(game: Game, text: str) -> bool:
    """Ruling 21."""
    term = game.term
    if game.stage != "shaping" or term is None:
        return False
    return find_mention(term.text, text, lang=game.setup.lang, aliases=term.aliases, others=other_words(game))


def pick_tile(game: OutOfWords, letter: str, intent: Intent) -> int:
    """The one of several equal tiles that a number or a place singles out."""
    cells, last = game.cells_of(letter), game.width - 1
    if intent.form:
        wanted = last if intent.number < 0 else intent.number - 1
        cells = [cell for cell in cells if divmod(cell, game.width)[intent.form == "column"] == wanted]
    elif intent.number:
        cells = cells[-1:] if intent.number < 0 else cells[intent.number - 1 : intent.number]

    def distance(cell: int) -> float:
        row, column = divmod(cell, game.width)
        down, across = min(row, last - row), min(column, last - column)
        away = {"top": row, "bottom": last - row, "left": column, "right": last - column}
        away |= {"corner": down + across, "edge": min(down, across), "middle": -down - across}
        return sum(away[place] for place in intent.places)

    nearest = [cell for cell in cells if distance(cell) == min(map(distance, cells))]
    require(len(nearest) == 1, "which-tile", letter=letter)
    return nearest[0]
