"""The dialogue of Out of Words and its duel."""

from msgspec.structs import replace

from host.dialogue import rulings
from host.dialogue.intents import OUT_OF_WORDS_MOVES, UNCAUGHT, Form, Intent, IntentName
from host.dialogue.lines import Lines
from host.dialogue.per_game.base import FULL_PROMPTS, GameDialogue, TileWarning
from host.dialogue.situations import Situation
from host.games import commands as cmd
from host.games import events as ev
from host.games.cards import Term
from host.games.out_of_words.state import CLUES_TO_GIVE_UP, UNREAD, OutOfWords, apply
from host.games.refusal import Reason, require
from host.games.setup import people_among
from host.games.views import Outcome
from host.referee import match_guess
from host.words import language

TILE_WARNINGS = (10, 5, 1)


class OutOfWordsDialogue(GameDialogue):
    situation = Situation.WORDS

    def __init__(self, game: OutOfWords) -> None:
        self._game = game

    def command_for(self, intent: Intent) -> cmd.Command | None:
        game = self._game
        if intent.name == IntentName.TILES and intent.cell is not None:
            return cmd.MendTile(intent.old_letter, intent.letters, (intent.number, intent.cell))
        if intent.name in OUT_OF_WORDS_MOVES:
            return OUT_OF_WORDS_MOVES[intent.name](intent)
        match intent.name:
            case IntentName.MARK:
                placed = intent.places and game.cells_of(intent.letter)
                return cmd.Mark(
                    intent.letter, self.pick_tile(intent.letter, intent) if placed else intent.cell
                )
            case IntentName.CLUE:
                return rulings.give_clue(game, intent)
            case IntentName.GUESS:
                return rulings.guess(game, intent)
            case IntentName.TELL:
                offered = game.offer != UNCAUGHT and game.stage != "word"
                agrees = offered and match_guess(game.offer, intent.word, lang=game.setup.locale)
                require(agrees or game.stage == "word", Reason.NOT_NOW)
                return rulings.tell(game, intent.word)
        return self._answer(intent)

    def _answer(self, intent: Intent) -> cmd.Command | None:
        game = self._game
        match intent.name, intent.form:
            case (IntentName.YES, _) | (IntentName.VERDICT, Form.YES) if game.stage == "verdict":
                return self.count_as_right(game.offer)
            case (IntentName.NO, _) | (IntentName.VERDICT, Form.NO):
                refusals = {
                    "verdict": cmd.Guess(game.offer),
                    "word": cmd.Tell(Term("")),
                    "steal": cmd.Steal(None),
                }
                return refusals.get(game.stage)
        return None

    def narrate(self, event: ev.Event, lines: Lines) -> list[str]:
        game = self._game
        letter = game.marked_letter
        match event:
            case ev.TermChosen() if game.stage != "look":
                return lines("told.eyes-open")
            case ev.TokenSpent():
                return lines("told.swapped")
            case ev.TileBurnt():
                return lines("told.burnt", letter=letter)
            case ev.ClueGiven("", None):
                return lines("told.clue-uncaught", letter=letter)
            case ev.ClueGiven(word, None):
                return lines("told.clue", letter=letter, word=word)
            case ev.ClueGiven(word, ev.Foul(hushed=hushed)):
                return lines("prompt.foul") if hushed else lines("told.foul", letter=letter, word=word)
            case ev.FoulOverruled() if (last := game.clues[-1]).foul and last.foul.exact:
                shown = lines("told.clue", letter=self.letter_at(last.cell), word=last.word)
                return [*lines("told.overruled"), *shown]
            case ev.FoulOverruled():
                return lines("told.overruled")
            case ev.GuessMissed(word) if word == UNCAUGHT:
                return lines("told.miss-uncaught")
            case ev.GuessMissed(word):
                return lines("told.miss", word=word) if word else lines("told.pass")
            case ev.TermTold(_, ev.Foul(reason=reason)):
                return lines("told.late-foul", reason=_sentence(reason))
            case ev.RoundEnded(outcome):
                doubts = (lines("told.doubted", reason=_sentence(reason))[0] for reason in game.overruled)
                return [*_round_end(game, outcome, apply(game, event), lines), *doubts]
            case ev.TileRefilled(new):
                return lines("told.refilled", letter=new)
            case ev.TileStolen(cell):
                return lines("told.stolen", letter=game.opponents.tiles[cell])
            case ev.TilesLaid(_, letters):
                return lines("told.laid", letters=", ".join(letters))
            case ev.TileMended(letter=new):
                return lines("told.mended", letter=new)
            case ev.TileTakenOff(cell):
                return lines("told.taken-off", letter=self.letter_at(cell))
            case ev.ScoreSet(cards):
                return lines("told.score-set", n=cards)
        return []

    def prompt(self, lines: Lines, *, on_phones: bool) -> list[str]:
        game = self._game
        match game.stage:
            case "grid":
                team = next(team for team in game.teams if UNREAD in team.tiles)
                row = team.tiles.index(UNREAD) // game.width + 1
                return lines("prompt.grid-duel" if game.duel else "prompt.grid", n=row, name=team.players[0])
            case "look" if game.played >= FULL_PROMPTS or not _eyes_must_shut(game):
                key = "look-pair-short" if len(game.givers) > 1 else "look-short"
                return lines(f"prompt.{key}", name=game.givers[0], partner=game.givers[-1])
            case "look" if len(game.givers) > 1:
                key = "look-pair-phone" if on_phones else "look-pair"
                return lines(f"prompt.{key}", name=game.givers[0], partner=game.givers[1])
            case "look":
                return lines("prompt.look-phone" if on_phones else "prompt.look", name=game.turn)
            case "clue" if game.term is None and not game.clues:
                return lines("prompt.draw", name=game.turn)
            case "verdict" if game.offer == UNCAUGHT:
                return lines("prompt.verdict-uncaught", name=people_among(game.givers, game.setup)[0])
        return lines(f"prompt.{game.stage}", name=game.turn, letter=game.marked_letter, word=game.offer)

    def special_lesson(self) -> str | None:
        game = self._game
        if game.stage == "clue" and game.clues_given >= CLUES_TO_GIVE_UP:
            return "teach.give-up"
        if self.lacks_clue_word():
            return "teach.uncaught"
        challenged = game.stage == "foul" and not (game.clues and game.clues[-1].foul)
        return "teach.nothing" if challenged else None

    def prompts_after_choice(self) -> bool:
        return self._game.setup.cards == "real" or self._game.has("simple")

    def can_swap(self) -> bool:
        game = self._game
        own = game.has("own-swaps") and not set(game.givers) <= set(game.swapped)
        return not game.clues and (own or game.team.swaps > 0)

    def follows_miss(self) -> bool:
        return self._game.stage in ("guess", "verdict")

    def skips_by_swapping(self) -> bool:
        return not self._game.clues

    def corrections(self, seat: str) -> list[IntentName]:
        game = self._game
        if seat not in game.givers:
            return []
        if (game.stage == "foul" and game.setup.cards != "blind") or self.lacks_clue_word():
            return [IntentName.INSTEAD]
        return [IntentName.ALLOW] if game.stage == "clue" and game.clues and game.clues[-1].guess else []

    def mendable_tiles(self) -> dict[tuple[int, int], str]:
        return {} if self._game.stage == "over" else self._game.mendable()

    def has_a_say(self, seat: str) -> bool:
        return seat in self._game.team.players

    def count_as_right(self, guess: str) -> cmd.Command:
        if self._game.term or guess == UNCAUGHT:
            return cmd.Guess(guess, True)
        return rulings.tell(self._game, guess)

    def lacks_clue_word(self) -> bool:
        return self._game.stage == "guess" and not self._game.clues[-1].word

    def fits_last_tile(self, clue: Intent) -> bool:
        letter = self.letter_at(self._game.clues[-1].cell)
        if clue.letter:
            return clue.letter == letter
        return language(self._game.setup.locale).spelling_for(clue.word, letter) is not None

    def on_last_tile(self, clue: Intent) -> Intent:
        if not (self._game.clues and self.fits_last_tile(clue)):
            return clue
        cell = self._game.clues[-1].cell
        return replace(clue, letter=self.letter_at(cell), cell=cell)

    def tile_warning(self) -> TileWarning | None:
        game = self._game
        left = len(game.free_cells())
        due = game.stage in ("look", "enter", "clue", "guess") and left in TILE_WARNINGS
        return TileWarning(game.active, left) if due else None

    def grid_in_play(self) -> int:
        return self._game.active

    def letter_at(self, cell: int) -> str:
        return self._game.team.tiles[cell]

    def cells_of(self, letter: str) -> list[int]:
        return self._game.cells_of(letter)

    def pick_tile(self, letter: str, intent: Intent) -> int:
        game = self._game
        cells, last = game.cells_of(letter), game.width - 1
        if intent.form:
            wanted = last if intent.number < 0 else intent.number - 1
            cells = [cell for cell in cells if divmod(cell, game.width)[intent.form == Form.COLUMN] == wanted]
        elif intent.number:
            cells = cells[-1:] if intent.number < 0 else cells[intent.number - 1 : intent.number]

        def distance(cell: int) -> float:
            row, column = divmod(cell, game.width)
            down, across = min(row, last - row), min(column, last - column)
            away = {"top": row, "bottom": last - row, "left": column, "right": last - column}
            away |= {"corner": down + across, "edge": min(down, across), "middle": -down - across}
            return sum(away[place] for place in intent.places)

        nearest = [cell for cell in cells if distance(cell) == min(map(distance, cells))]
        require(len(nearest) == 1, Reason.WHICH_TILE, letter=letter)
        return nearest[0]


def _sentence(reason: str) -> str:
    return reason.removesuffix(".") + "."


def _eyes_must_shut(game: OutOfWords) -> bool:
    people = set(game.players) - set(game.setup.computers)
    return bool(people & set(game.givers) and people - set(game.givers))


def _round_end(game: OutOfWords, outcome: Outcome, after: OutOfWords, lines: Lines) -> list[str]:
    past = after.recap[-1]
    if outcome == "guessed":
        praise = lines.in_turn("praise.right", sum(team.cards for team in game.teams))
        return lines(
            "told.right" if past.term else "told.right-blind",
            term=past.term,
            praise=praise,
            n=after.team.cards,
        )
    if game.setup.cards == "blind":
        return lines("told.card-lost")
    reason = (
        lines("told.late-foul", reason=_sentence(past.reason)) if outcome == "foul" and past.reason else []
    )
    named = reason and past.term.casefold() in past.reason.casefold()
    return reason if named else [*lines("told.term", term=past.term), *reason]
