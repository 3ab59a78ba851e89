"""The computer player of Out of Words. It is handed a seat's view, and remembers nothing between moves."""

import contextlib
import threading
from collections.abc import Iterator
from itertools import chain, takewhile
from typing import TYPE_CHECKING

from msgspec.structs import replace

from host.cache import read_cached, write_cached
from host.decks.dealing import selection, themed
from host.decks.entries import DeckEntry, term_key
from host.decks.loading import DECK_OF_GAME, Deck, load_deck
from host.dialogue.intents import UNCAUGHT, Intent, IntentName
from host.embeddings.files import EMBEDDINGS, model_for
from host.errors import GamehostError
from host.games.cards import Term
from host.games.moves import MoveKind
from host.games.views import TableView
from host.players import associations
from host.session.computers.port import Briefing
from host.session.ports import SeatView
from host.words import language

# These bring numpy, which a table without a computer never needs.
if TYPE_CHECKING:
    from host.players.knowledge import Knowledge

_GAMES = ("out-of-words", "outlines")
_WORTH_WAITING_FOR = 1000
"""The most terms of a deck that a first move waits for, where it waits at all."""


class Computer:
    """A `Mind` for any number of seats. Without the embedding model it plays from its lists."""

    def __init__(self, *, embeddings: bool = True, background: bool = False) -> None:
        """Unless it studies in the `background`, the first move waits for the model and a small deck."""
        self._embeddings, self._background = embeddings, background
        self._decks: dict[tuple[str | None, ...], Deck] = {}
        self._known: dict[tuple[str | None, ...], Knowledge] = {}
        self._closed = False

    def read_deck(self, briefing: Briefing) -> None:
        if briefing.deck:
            self._deck(briefing)

    def _deck(self, briefing: Briefing) -> Deck:
        """A family's is remembered, since its file may have gone when the game is resumed."""
        if (key := _deck_key(briefing)) not in self._decks:
            deck, name = load_deck(briefing.game, briefing.locale), repr(key).encode()
            if briefing.deck:
                try:
                    deck = load_deck(briefing.game, briefing.locale, briefing.deck, briefing.column)
                    write_cached("decks", name, deck)
                except GamehostError:
                    deck = read_cached("decks", name, Deck) or deck
            self._decks[key] = deck
        return self._decks[key]

    def knowledge(self, briefing: Briefing) -> "Knowledge":
        from host.players.knowledge import Knowledge

        if (key := _deck_key(briefing)) not in self._known:
            deck = self._deck(briefing)
            own = deck.entries if deck.own else ()
            self._known[key] = Knowledge(briefing.locale, load_deck(_GAMES[0], briefing.locale).entries, own)
            steps = self._steps(self._known[key])
            if self._background or any(new and len(own) > _WORTH_WAITING_FOR for new in steps):
                threading.Thread(target=list, args=(steps,), daemon=True).start()
        return self._known[key]

    def close(self) -> None:
        self._closed = True

    def _steps(self, known: "Knowledge") -> Iterator[bool]:
        model = False
        with contextlib.suppress(GamehostError):
            model = self._embeddings and bool(EMBEDDINGS.fetch(model_for(known.lang), quiet=self._background))
        yield from takewhile(lambda _: not self._closed, known.study(model=model))

    def move(self, briefing: Briefing, view: TableView, seat: SeatView) -> Intent | None:
        kinds = {move.kind for move in seat.moves}
        if MoveKind.LOOK in kinds:
            return Intent(IntentName.SHOW)
        if MoveKind.CHOOSE in kinds and view.game == "outlines":
            return Intent(IntentName.CHOOSE, number=1)
        if MoveKind.CHOOSE in kinds:
            known = self.knowledge(briefing)
            clues = [known.best_clue(term, view.letters) for term in seat.terms]
            worth = [known.clues_for(term).get(clue, 0) for term, clue in zip(seat.terms, clues, strict=True)]
            return Intent(IntentName.CHOOSE, number=worth.index(max(worth)) + 1)
        if MoveKind.CLUE in kinds:
            return self._give_clue(briefing, view, seat)
        if MoveKind.GUESS in kinds:
            guess = self.guess(briefing, view)
            return Intent(IntentName.GUESS, word=guess) if guess else Intent(IntentName.PASS)
        if MoveKind.NO_STEAL in kinds:
            useful = self.knowledge(briefing).usefulness
            tiles = [move for move in seat.moves if move.kind == MoveKind.STEAL and not briefing.easy]
            tile = max(tiles, key=lambda move: useful.get(move.letter, 0), default=None)
            if tile:
                return Intent(IntentName.STEAL, letter=tile.letter, cell=tile.cell)
            return Intent(IntentName.STEAL)
        return None

    def _give_clue(self, briefing: Briefing, view: TableView, seat: SeatView) -> Intent:
        tiles = [move for move in seat.moves if move.kind == MoveKind.CLUE]
        if clue := self.clue(briefing, view, seat.terms[0], "".join(tile.letter for tile in tiles)):
            tile = next(tile for tile in tiles if tile.letter == language(briefing.lang).initial(clue))
            return Intent(IntentName.CLUE, word=clue, letter=tile.letter, cell=tile.cell)
        useful = self.knowledge(briefing).usefulness
        tile = min(tiles, key=lambda move: useful.get(move.letter, 0))
        return Intent(IntentName.BURN, letter=tile.letter, cell=tile.cell)

    def clue(self, briefing: Briefing, view: TableView, term: str, letters: str) -> str:
        known = self.knowledge(briefing)
        return known.best_clue(term, letters, _clues(view), _wrong_guesses(view), easy=briefing.easy)

    def guess(self, briefing: Briefing, view: TableView) -> str:
        clues = _clues(view)
        if briefing.easy and briefing.against_people:
            clues = clues[-1:]
        played = [past.term for past in view.recap if past.term]
        # Other terms come up only once these have been dealt.
        first = selection(themed(self._deck(briefing), briefing.theme), briefing.children)
        due = [entry.term.text for entry in first] if view.round <= len(first) else []
        return self.knowledge(briefing).best_guess(clues, [*_wrong_guesses(view), *played], due)

    def meaning(self, briefing: Briefing, term: str) -> str:
        return associations.meaning(self._entry(briefing, term), briefing.locale, briefing.game)

    def category(self, briefing: Briefing, term: str) -> str:
        return self._entry(briefing, term).category

    def _entry(self, briefing: Briefing, term: str) -> DeckEntry:
        built_in = (load_deck(game, briefing.locale) for game in (briefing.game, *_GAMES))
        decks = (self._deck(briefing), *built_in)
        key = term_key(term)
        found = [e for e in chain(*(deck.entries for deck in decks)) if term_key(e.term.text) == key]
        category = next((entry.category for entry in found if entry.category), "")
        return replace(found[0], category=category) if found else DeckEntry(Term(term))


def _deck_key(briefing: Briefing) -> tuple[str | None, ...]:
    return DECK_OF_GAME[briefing.game], briefing.locale, briefing.deck, briefing.column


def _clues(view: TableView) -> list[str]:
    return [clue.word for clue in view.clues if clue.word]


def _wrong_guesses(view: TableView) -> list[str]:
    return [clue.guess for clue in view.clues if clue.guess and clue.guess != UNCAUGHT]
