"""The referee is asked here, and its ruling becomes data in a command of the rules."""

from collections.abc import Iterable

from msgspec.structs import replace

from host.chain.outlines import picture
from host.dialogue.intents import UNCAUGHT, Flaw, Form, Intent
from host.dialogue.vocabulary import fold
from host.games import commands as cmd
from host.games.cards import Term
from host.games.events import Foul
from host.games.game import Game
from host.games.out_of_words.state import OutOfWords
from host.games.refusal import Reason, RefusedError, require
from host.games.setup import host_shapes, people_among
from host.referee import find_mention, judge_clue, match_guess
from host.words import language
from host.words.dialects import load_dialect


def give_clue(game: OutOfWords, intent: Intent) -> cmd.GiveClue:
    """Open faults are refused before the secret is consulted (ruling 4)."""
    require(game.stage in ("clue", "marked"), Reason.NOT_NOW)
    require(not intent.flaw, Reason.ONE_WORD)
    words = language(game.setup.locale)
    letter = intent.letter or game.marked_letter or _letter_for(game, intent)
    require(letter, Reason.NO_INITIAL)
    if intent.word == UNCAUGHT:
        # The table heard it, and can challenge it (ruling 12).
        return cmd.GiveClue(letter, "", cell=intent.cell)
    word = words.spelling_for(intent.word, letter)
    if word is None:
        raise RefusedError(Reason.WRONG_LETTER, letter=letter)
    foul = _foul(game.term, word, game.setup.locale) if game.term else None
    if foul and foul.hushed and foul.kind != "term" and intent.typed:
        foul = replace(foul, exact=True)
    return cmd.GiveClue(letter, word, foul, intent.cell)


def _letter_for(game: OutOfWords, intent: Intent) -> str:
    """The clue's initial; or, if a recogniser chose the spelling, that of a like-sounding word in reach."""
    words = language(game.setup.locale)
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
    if term is None or not match_guess(term.text, word, lang=game.setup.locale, aliases=term.aliases):
        return False
    clues = game.clues if isinstance(game, OutOfWords) else ()
    return not any(_repeats(word, clue.word, term, game.setup.locale) for clue in clues if clue.word)


def _repeats(guess: str, clue: str, term: Term, lang: str) -> bool:
    """Ruling 14: after the clue "couch", neither "a couch" nor "couches" is a guess for sofa."""
    words = language(lang)
    said = words.key(words.strip_article(guess))
    if said == words.key(clue):
        return said != words.key(term.text)
    return match_guess(clue, guess, lang=lang) and not match_guess(term.text, guess, lang=lang)


def guess(game: OutOfWords, intent: Intent) -> cmd.Guess:
    require(game.stage in ("guess", "verdict"), Reason.NOT_NOW)
    if intent.form == Form.NO:
        return cmd.Guess(intent.word, False)
    if intent.form or intent.word == UNCAUGHT:
        # The giver is asked, which a computer cannot be.
        require(people_among(game.givers, game.setup), Reason.NOT_UNDERSTOOD)
        return cmd.Guess(intent.word, None)
    right = is_right(game, intent.word)
    # Ruling 15. A term such as "trick or treat" is one guess all the same.
    require(right or intent.flaw != Flaw.EITHER, Reason.ONE_GUESS)
    return cmd.Guess(intent.word, right if game.term else None)


def tell(game: OutOfWords, word: str) -> cmd.Tell:
    term = Term(word)
    fouls = (_foul(term, clue.word, game.setup.locale) for clue in game.clues if clue.word)
    return cmd.Tell(term, next(filter(None, fouls), None))


def other_words(game: Game) -> tuple[str, ...]:
    return tuple(term.text for term in game.card.terms if term != game.term) if game.card else ()


def was_said(game: Game, texts: Iterable[str]) -> bool:
    """Whether the term is in one of the texts. A clue that is another name for it is not (ruling 14)."""
    term, clues = game.term, game.clues if isinstance(game, OutOfWords) else ()
    others = [clue.word for clue in clues if clue.word]
    return term is not None and any(
        find_mention(term.text, text, lang=game.setup.locale, aliases=term.aliases, others=others)
        for text in texts
    )


def is_shouted(game: Game, text: str) -> bool:
    """Ruling 21."""
    term = game.term
    if game.stage != "shaping" or term is None:
        return False
    return find_mention(
        term.text, text, lang=game.setup.locale, aliases=term.aliases, others=other_words(game)
    )


def near_words(game: Game) -> tuple[str, ...]:
    """When the host shapes, nobody else can say that a shout is close."""
    setup, term = game.setup, game.term
    if game.stage != "shaping" or term is None or not host_shapes(setup):
        return ()
    return picture(load_dialect(setup.locale).deck_term(term.text), setup.lang).near
