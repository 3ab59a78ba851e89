"""The lobby, and one game after another."""

from collections.abc import Collection

from msgspec.structs import replace

from host.dialogue import answers, house_rules
from host.dialogue import lobby as setting_up
from host.dialogue.intents import Form, Intent, IntentName
from host.dialogue.lines import Lines
from host.dialogue.lobby import SET_UP_INTENTS, Lobby
from host.dialogue.situations import LobbyQuestion, QuestionName
from host.dialogue.types import Reply
from host.games import game as rules
from host.games.cards import Card
from host.games.events import PlayerRenamed
from host.games.refusal import Reason, require
from host.games.setup import Setup, people_among, seats_computers
from host.games.shared import renames_between
from host.games.views import PlayerView, TableView
from host.session import controls, showing
from host.session.ports import Shelf
from host.session.table import Moment, Table
from host.session.timeline import Entry, Timeline

NEW_NAME = (IntentName.JOIN, IntentName.RENAME)


class Games:
    """There is a `lobby` while a game is set up, and a `table` once it is dealt."""

    def __init__(self, shelf: Shelf, lines: Lines) -> None:
        self.lines = lines
        self.lobby: Lobby | None = None
        self.table: Table | None = None
        self.seated: Collection[str] = ()
        self.has_screen = False
        self._renames: list[PlayerRenamed] = []
        self.shelf = shelf
        self._offer: Table | None = None
        self.earlier_steps = 0
        """Those of the lobby and of earlier games."""
        self.resume_from = (0, Moment())
        """The earlier steps and the moment of the saved game that may be resumed."""
        self._told_of_chain = False

    def open(self, lobby: Lobby, offer: Table | None) -> Reply:
        self._offer = offer
        if offer:
            # The question stands at the saved game's step, so that a phone which sits down now is late.
            self.earlier_steps = self.resume_from[0] + offer.changes - 1
        lobby = replace(lobby, questions=(LobbyQuestion.RESUME, *lobby.questions)) if offer else lobby
        said = (
            self.lines("lobby.hello") if lobby.question else setting_up.sound_alikes(lobby.setup, self.lines)
        )
        return self._enter(lobby, said)

    def close(self) -> None:
        for table in (self.table, self._offer):
            if table:
                table.close()

    @property
    def step(self) -> int:
        return self.earlier_steps + (self.table.changes if self.table else 0)

    @property
    def opened_at(self) -> int | None:
        """The step at which the live secret was first looked at."""
        change = self.table.timeline.secret.opened_at if self.table else None
        return None if change is None else self.earlier_steps + change

    def dealt(self) -> Table:
        assert self.table is not None, "without a lobby there is a table"
        return self.table

    def seat(self, names: Collection[str]) -> None:
        self.seated = names
        if self.table:
            self.table.seated = names

    def take_renames(self) -> list[PlayerRenamed]:
        """Those since the last call, for the phones."""
        renames, self._renames = self._renames, []
        return [*renames, *(self.table.take_renames() if self.table else ())]

    def view(self) -> TableView:
        if self.lobby is None:
            return self.dealt().view()
        setup = self.lobby.setup
        game = None if LobbyQuestion.GAME in self.lobby.questions else setup.game
        names = (self._offer.game if self._offer else setup).players
        computers = (self._offer.game.setup if self._offer else setup).computers
        players = tuple(PlayerView(name, computer=name in computers) for name in names)
        return TableView(game, "lobby", self.lobby.question, players=players, variants=setup.variants)

    def prompt(self) -> list[str]:
        if self.lobby is None:
            return self.dealt().prompt()
        if self._offer:
            game = self._offer.game
            return self.lines("lobby.resume", game=self.lines.name(game.setup.game), names=game.players)
        return setting_up.prompt(self.lobby, self.lines)

    @property
    def setup(self) -> Setup:
        return self.lobby.setup if self.lobby else self.dealt().game.setup

    def take(self, intent: Intent, *, tapped: bool) -> Reply | None:
        """None if the intent means nothing here. Raises RefusedError."""
        if intent.name == IntentName.THEME and not intent.form:
            theme = house_rules.find_theme(intent.word, self.shelf.themes(self.setup), self.lines.lang)
            intent = replace(intent, word=theme)
        if self.lobby:
            if self._offer and intent.name in (IntentName.YES, IntentName.UNPAUSE):
                return self.resume(self._offer)
            # A guest's name must not drop the saved game for everyone.
            require(not (self._offer and tapped and intent.name == IntentName.JOIN), Reason.NOT_NOW)
            advanced = setting_up.advance(self.lobby, intent, self.lines, self.seated)
            if advanced is None:
                return None
            if self._offer:
                self._offer.close()
                self._offer = None
            self._renames += renames_between(self.lobby.setup.players, advanced.lobby.setup.players)
            return Reply(tuple(advanced.said)) if advanced.lobby is self.lobby else self._enter(*advanced)
        table, question = self.dealt(), self.dealt().timeline.question
        if question and question.name == QuestionName.RESTART and intent.name == IntentName.YES:
            table.ask(None)
            return self._restart(setting_up.waiting_intent(question), asked=True)
        # A computer shapes other words than people do, so it needs a new deal.
        setup = table.game.setup
        dismissed = intent.name == IntentName.LEAVE and intent.player in setup.computers
        shaper = (dismissed or intent.name == IntentName.COMPUTER) and setup.game == "outlines"
        if shaper or intent.name in (*SET_UP_INTENTS, IntentName.STARTER, IntentName.REMATCH):
            return self._restart(intent, asked=False)
        require(tapped or not self.names_at_open_card(intent), Reason.NAME_LATER)
        if intent.name in (IntentName.SHOW, IntentName.FORGOT):
            return showing.show(table, intent, tapped=tapped)
        declines = intent.name in (IntentName.UNPAUSE, IntentName.NEVER_MIND)
        return table.take(Intent(IntentName.NO) if declines else intent)

    def answer(self, asked: Intent) -> list[str]:
        """To a question of the table's. Raises RefusedError."""
        lines, table = self.lines, self.table
        match asked.form:
            case Form.RECORD:
                return answers.record(
                    self.view(), table.best() if table else self.shelf.best(self.setup, ""), lines
                )
            case Form.THEMES:
                themes = self.shelf.themes(self.setup)
                return lines("answer.themes", themes=themes) if themes else lines("refused.no-themes")
            case Form.TIME:
                left = table and table.seconds_left
                return lines("answer.time", n=left) if left else lines("answer.no-clock")
            case Form.CHAIN if self.has_screen:
                return lines("answer.chain-on-screen")
        return answers.answer(self.view(), asked, lines)

    def names_at_open_card(self, intent: Intent) -> bool:
        """Whether it brings a name that may be a word of the card on the laptop."""
        return bool(intent.name in NEW_NAME and self.table and self.table.card_is_open and not intent.spoken)

    def _restart(self, intent: Intent, *, asked: bool) -> Reply:
        """A rematch or a change of set-up deals anew. A game under way is not dropped without asking."""
        table = self.dealt()
        lobby = Lobby(_next_setup(table.game))
        changed = setting_up.advance(lobby, intent, self.lines)
        changed = changed or setting_up.checked(setting_up.Progress(lobby, []), self.lines)
        begun = table.game.played or rules.round_begun(table.game)
        if begun and table.game.stage != "over" and not asked:
            return table.ask(setting_up.restart_question(intent))
        return self._enter(*changed)

    def _enter(self, lobby: Lobby, said: list[str], asks: bool = False) -> Reply:
        if lobby.question is None:
            return self._deal(lobby, said)
        self._leave_table()
        self.lobby = lobby
        return Reply((*said, *(() if asks else self.prompt())))

    def _leave_table(self) -> None:
        self.earlier_steps = self.step + 1
        if self.table:
            self.table.close(replaced=True)
        self.lobby = self.table = None

    def _deal(self, lobby: Lobby, said: list[str]) -> Reply:
        setup = lobby.setup
        if setup.theme and setup.theme not in self.shelf.themes(setup):
            # It was chosen for another game's deck.
            setup, said = replace(setup, theme=""), [*said, *self.lines("lobby.all-words")]
        asked = self.lobby is not None
        table, topped_up = _new_table(setup, self.table, self.shelf, self.lines)
        self._leave_table()
        self.table = table
        self.table.seated = self.seated
        self.shelf.remember(players=people_among(setup.players, setup))
        said = [*self.lines("told.welcome", game=self.lines.name(setup.game)), *said]
        if setup.game == "outlines" and not setup.computers and not self._told_of_chain:
            self._told_of_chain = True
            said += self.lines("teach.chain-on-screen" if self.has_screen else "teach.chain")
        if asked and len(setup.players) == 2 and seats_computers(setup) and not setup.computers:
            said += self.lines("computer.offer")
        said += controls.rules(self.view(), self.lines) if lobby.newcomers else []
        if setup.game == "duel":
            said += answers.answer(self.view(), Intent(IntentName.ASK, Form.PLAYERS), self.lines)
        return Reply((*said, *(self.lines("told.topped-up") if topped_up else ()), *self.prompt()))

    def resume(self, table: Table) -> Reply:
        self._leave_table()
        self.table, self._offer = table, None
        table.seated = self.seated
        said = self.lines("told.welcome-back", game=self.lines.name(table.game.setup.game))
        # The steps go on as they were, so that a tap that was made meanwhile still counts.
        self.earlier_steps, moment = self.resume_from
        table.resume(moment)
        view = table.view()
        if any(clue.word for clue in view.clues):
            said += answers.answer(view, Intent(IntentName.ASK, Form.CLUES), self.lines)
        return Reply((*said, *self.prompt()))


def _next_setup(game: rules.Game) -> Setup:
    """For a rematch, or for a new game with these players."""
    setup, players = game.setup, game.players
    starter = setup.starter if setup.starter in players else None
    easy_for = tuple(name for name in setup.easy_for if name in players)
    setup = replace(setup, computers=tuple(name for name in setup.computers if name in players))
    return replace(setup, players=players, starter=starter, easy_for=easy_for, seed=setup.seed + 1)


def _new_table(setup: Setup, last: Table | None, shelf: Shelf, lines: Lines) -> tuple[Table, bool]:
    """A new game, saved, and whether its deck was topped up. The last cards serve if the deck has gone."""
    spare: tuple[Card, ...] = ()
    if last and last.game.setup.game == setup.game:
        pile = last.game.pile
        spare = pile.cards[pile.drawn :] + pile.cards[: pile.drawn]
    cards, tiles, topped_up = shelf.deal(setup, spare)
    opening = Entry(tuple(rules.deal(setup, cards, tiles)))
    table = Table(Timeline(opening), shelf.new_journal(), shelf, lines)
    table.save(opening)
    return table, topped_up
