"""Bare words that the host keeps in mind, until the table shows that one was the clue or the guess.

Nothing here depends on the term, until a word is committed as the guess.
"""

from dataclasses import dataclass

from msgspec.structs import replace

from host.dialogue.intents import UNCAUGHT, Form, Intent, IntentName
from host.dialogue.parsing.musing import Bare, Musing
from host.games.views import TableView
from host.words import language

MOST_WORDS = 40
# In sentences of other talk since a word was said.
_COMMIT_REACH = 1
_REPEAT_REACH = 2
_CLUE_REACH = 4


@dataclass(eq=False)
class _Word:
    bare: Bare
    denied: bool = False
    """A "no" followed it."""
    age: int = 0


class HeldWords:
    """Those since the game last changed."""

    def __init__(self, lang: str) -> None:
        self._language = language(lang)
        self._words: list[_Word] = []
        self._asked = False

    def __bool__(self) -> bool:
        return bool(self._words)

    @property
    def last(self) -> str:
        """The last word mused, unless the talk has moved on."""
        fresh = self._words and self._words[-1].age <= _COMMIT_REACH
        return self._words[-1].bare.word if fresh else ""

    @property
    def last_as_guess(self) -> str:
        return self.last and (self._words[-1].bare.as_guess or self.last)

    def clear(self, taken: str = "") -> None:
        """What was mused after the word `taken` as the clue stays."""
        places = [place for place, word in enumerate(self._words) if self._same(word.bare.word, taken)]
        after = self._words[places[0] :] if places else []
        self._words = [word for word in after if not self._same(word.bare.word, taken)]
        self._asked = False

    def hear(self, musing: Musing | None, view: TableView, *, sure: bool) -> Intent | None:
        """The clue, if this says the held one again. None is a sentence of other talk."""
        if musing is None:
            for word in self._words:
                word.age += 1
            return None
        if musing.denial and self._words:
            self._words[-1].denied = True
        if not sure:
            # So that "that's it" does not commit the word before.
            self._words += [_Word(Bare(UNCAUGHT, everyday=True))] if musing.words and self._words else []
            return None
        for word in self._clues(view) if len(musing.words) == 1 and not musing.commit else ():
            again = self._same(word.bare.word, musing.words[0].word) and word.age <= _REPEAT_REACH
            if again and not word.bare.asked and (view.clues or word is self._clues(view)[0]):
                return _clue(word)
        self._words += [_Word(bare) for bare in musing.words]
        del self._words[1:-MOST_WORDS]
        return None

    def letter(self, view: TableView) -> str:
        """That of the held clue."""
        clues = self._clues(view)
        return self._language.initial(clues[0].bare.word) if clues and not clues[0].bare.asked else ""

    def unanswered(self, view: TableView) -> Intent | None:
        """The held clue, if nothing has followed it and the host has not asked about it yet."""
        clues = self._clues(view)
        alone = clues and clues[0] is self._words[-1] and not (clues[0].age or clues[0].bare.asked)
        return replace(_clue(clues[0]), letter=self.letter(view)) if alone and not self._asked else None

    def note_asked(self) -> None:
        self._asked = True

    def commit(self, commit: Intent, view: TableView) -> Intent | None:
        """What "that's it" and its like stand for."""
        clues, last = self._clues(view), self.last
        if commit.form == Form.CLUE:
            sole = len(clues) == 1 or (clues and not view.clues)
            return _clue(clues[0]) if sole else Intent(IntentName.WHICH_CLUE) if clues else None
        if not last or any(self._same(last, clue.word or "") for clue in view.clues):
            return None
        if view.phase == "clue" and len(self._words) == 1 and commit.form is None:
            return _clue(clues[0]) if clues and not (clues[0].age or clues[0].bare.asked) else None
        guess = (
            Intent(IntentName.OFFER, Form.GUESS)
            if last == UNCAUGHT
            else Intent(IntentName.GUESS, word=self.last_as_guess, spoken=True)
        )
        return self.with_clue(guess, view, mused=last)

    def with_clue(self, guess: Intent, view: TableView, mused: str = "") -> Intent:
        """A committed guess, after the clue that it answers or the question which that was."""
        others = [word for word in self._words if not self._same(word.bare.word, mused or guess.word)]
        clues = [word for word in self._clues(view) if word in others]
        which = Intent(IntentName.WHICH_CLUE, then=guess)
        if view.phase == "clue":
            several = len({self._language.key(word.bare.word) for word in clues}) > 1
            if not clues or (several and (view.clues or clues[0].age > _CLUE_REACH)):
                return which
            others = others[others.index(clues[0]) + 1 :]
        # After a guess that drew a "no", a word that fits a tile may have been the next clue.
        denied = next((place for place, word in enumerate(others) if word.denied), len(others))
        missed = any(self._could_be_clue(word, view) and not word.bare.asked for word in others[denied + 1 :])
        then = which if missed else guess
        return replace(_clue(clues[0]), then=then) if view.phase == "clue" else then

    def _clues(self, view: TableView) -> list[_Word]:
        """The words that could be the clue that is due, oldest first."""
        fitting = [word for word in self._words if view.phase == "clue" and self._could_be_clue(word, view)]
        # After a miss the guessers go on asking.
        return [word for word in fitting if not (word.bare.asked and view.clues)]

    def _could_be_clue(self, word: _Word, view: TableView) -> bool:
        said = word.bare.word
        used = any(self._same(said, old or "") for clue in view.clues for old in (clue.word, clue.guess))
        return not (word.bare.everyday or used) and self._language.initial(said) in set(view.letters)

    def _same(self, one: str, other: str) -> bool:
        return bool(other) and self._language.key(one) == self._language.key(other)


def _clue(word: _Word) -> Intent:
    return Intent(IntentName.CLUE, word=word.bare.word, spoken=True)


def with_glow(view: TableView, letter: str) -> TableView:
    """The view with the first free tile of that letter marked as held."""
    for place, grid in enumerate(view.grids):
        for cell, tile in enumerate(grid.tiles):
            if letter and tile.in_reach and tile.letter == letter:
                lit = replace(
                    grid, tiles=(*grid.tiles[:cell], replace(tile, held=True), *grid.tiles[cell + 1 :])
                )
                return replace(view, grids=(*view.grids[:place], lit, *view.grids[place + 1 :]))
    return view
