"""The computer player of Out of Words. It is handed a seat's view, and remembers nothing between moves."""

import contextlib
import threading
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from host.decks.entries import DeckEntry, term_key
from host.decks.loading import load_deck
from host.dialogue.intents import UNCAUGHT, Intent, IntentName
from host.errors import GamehostError
from host.games.moves import MoveKind
from host.games.views import TableView
from host.players import definitions
from host.players.associations import associations
from host.session.computers.port import Briefing
from host.session.ports import SeatView
from host.words import language

# These bring numpy, which a table without a computer never needs.
if TYPE_CHECKING:
    from host.players.knowledge import Floats, Knowledge

_GAME = "out-of-words"
_WORDS_OF_A_MEANING = 4


class Computer:
    """A `Mind` for any number of seats. Without the model of meanings it plays from its lists."""

    def __init__(self, *, meanings: bool = True, background: bool = False) -> None:
        """Unless the model loads in the `background`, the first move waits for it."""
        self._meanings, self._background = meanings, background
        self._known: dict[tuple[str, str | None, str | None], Knowledge] = {}
        self._closed = False
        # A thread that is inside the runtime when Python exits would crash it.
        self._computing = threading.Lock()

    def knowledge(self, briefing: Briefing) -> "Knowledge":
        from host.players.knowledge import Knowledge

        key = (briefing.lang, briefing.deck, briefing.column)
        if key not in self._known:
            self._known[key] = known = Knowledge(briefing.lang, _entries(briefing))
            if self._meanings and self._background:
                threading.Thread(target=self._learn, args=(known,), daemon=True).start()
            elif self._meanings:
                self._learn(known)
        return self._known[key]

    def close(self) -> None:
        self._closed = True
        with self._computing:
            pass

    def _learn(self, known: "Knowledge") -> None:
        with contextlib.suppress(GamehostError, InterruptedError):
            from host.meaning.embedder import embedder
            from host.meaning.files import EMBEDDINGS, model_for

            def embed_list(texts: Sequence[str]) -> "Floats":
                if self._closed:
                    raise InterruptedError
                return embedder(known.lang).embed_cached(texts)

            EMBEDDINGS.fetch(model_for(known.lang), quiet=self._background)
            with self._computing:
                known.learn_meanings(lambda texts: embedder(known.lang).embed(texts), embed_list)

    def move(self, briefing: Briefing, view: TableView, seat: SeatView) -> Intent | None:
        kinds = {move.kind for move in seat.moves}
        if MoveKind.LOOK in kinds:
            return Intent(IntentName.SHOW)
        if MoveKind.CHOOSE in kinds and view.game == "outlines":
            return Intent(IntentName.CHOOSE, number=1)
        if MoveKind.CHOOSE in kinds:
            from host.players.thinking import best_clue

            known = self.knowledge(briefing)
            clues = [best_clue(known, term, view.letters) for term in seat.terms]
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
            return (
                Intent(IntentName.STEAL, letter=tile.letter, cell=tile.cell)
                if tile
                else Intent(IntentName.STEAL)
            )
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
        from host.players.thinking import best_clue

        known = self.knowledge(briefing)
        return best_clue(known, term, letters, _clues(view), _wrong_guesses(view), easy=briefing.easy)

    def guess(self, briefing: Briefing, view: TableView) -> str:
        from host.players.thinking import best_guess

        clues = _clues(view)
        if briefing.easy and briefing.against_people:
            clues = clues[-1:]
        played = [past.term for past in view.recap if past.term]
        return best_guess(self.knowledge(briefing), clues, [*_wrong_guesses(view), *played])

    def meaning(self, briefing: Briefing, term: str) -> str:
        linked = associations(term, briefing.lang)
        category = self.category(briefing, term)
        about = ", ".join(linked[:_WORDS_OF_A_MEANING])
        described = f"{about} ({category})" if about and category else about
        return definitions.define(term, briefing.lang, (*linked, category)) or described

    def category(self, briefing: Briefing, term: str) -> str:
        decks = (load_deck(game, briefing.lang).entries for game in (_GAME, "outlines"))
        entries = chain(_entries(briefing), *decks)
        key = term_key(term)
        return next(
            (each.category for each in entries if each.category and term_key(each.term.text) == key), ""
        )


def _entries(briefing: Briefing) -> tuple[DeckEntry, ...]:
    """The terms that may come up: a short list is topped up, and a file may have gone."""
    built_in, own = load_deck(_GAME, briefing.lang).entries, tuple[DeckEntry, ...]()
    if briefing.deck:
        with contextlib.suppress(GamehostError):
            own = load_deck(_GAME, briefing.lang, Path(briefing.deck), briefing.column).entries
    taken = {term_key(entry.term.text) for entry in own}
    return (*own, *(entry for entry in built_in if term_key(entry.term.text) not in taken))


def _clues(view: TableView) -> list[str]:
    return [clue.word for clue in view.clues if clue.word]


def _wrong_guesses(view: TableView) -> list[str]:
    return [clue.guess for clue in view.clues if clue.guess and clue.guess != UNCAUGHT]
