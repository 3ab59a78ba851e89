"""Setting up a game by question and answer."""

from collections.abc import Collection
from itertools import combinations
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from host.dialogue import house_rules, narration
from host.dialogue.intents import UNNAMED, Form, Intent, IntentName, intent_of
from host.dialogue.lines import Lines
from host.dialogue.situations import LobbyQuestion, QuestionName, Situation
from host.dialogue.types import Question
from host.dialogue.vocabulary import keys, tokenise, vocabulary
from host.games import shared
from host.games.refusal import Reason, RefusedError, require
from host.games.setup import (
    GAMES,
    MOST_PLAYERS,
    RIVALS,
    VARIANTS,
    VARIANTS_OF,
    Setup,
    check_name,
    check_setup,
    check_variants,
    host_shapes,
    people_among,
    player_range,
    seats_computers,
)
from host.words import language

SET_UP_INTENTS = (
    IntentName.GAME,
    IntentName.VARIANT,
    IntentName.PLAIN,
    IntentName.CHILDREN,
    IntentName.BOX,
    *house_rules.INTENTS,
)
_SITUATIONS: dict[LobbyQuestion | None, set[Situation]] = {
    LobbyQuestion.GAME: {Situation.WHICH_GAME},
    LobbyQuestion.STARTER: {Situation.STARTER},
    LobbyQuestion.NAMES: {Situation.NAMES, Situation.CONFIRM},
    LobbyQuestion.BOX: {Situation.BOX, Situation.CONFIRM},
    LobbyQuestion.PLAYED: {Situation.PLAYED, Situation.CONFIRM},
}


class Lobby(Struct, frozen=True):
    """What is known of the game to come, and what is still to be asked."""

    setup: Setup
    questions: tuple[LobbyQuestion, ...] = ()
    """Still to be asked, in order."""
    newcomers: bool = False
    """The table has not played before, and the game is explained when it is dealt."""
    earlier: tuple[tuple[str, ...], ...] = ()
    """The players before each change to them, for undo."""
    computers: int = 0
    """How many sit down once the people are known."""

    @property
    def question(self) -> LobbyQuestion | None:
        return self.questions[0] if self.questions else None

    @property
    def situation(self) -> set[Situation]:
        return {Situation.LOBBY, *_SITUATIONS.get(self.question, {Situation.CONFIRM})}


class Progress(NamedTuple):
    lobby: Lobby
    said: list[str]
    """What to say before the lobby's next question."""
    asks: bool = False
    """What is said takes the place of that question."""


def settle(
    lobby: Lobby, *answered: LobbyQuestion, ask: tuple[LobbyQuestion, ...] = (), **changes: object
) -> Lobby:
    passing = (LobbyQuestion.RESUME, LobbyQuestion.FREE_PLAY, LobbyQuestion.COMPUTER)
    left = tuple(name for name in lobby.questions if name not in (*answered, *ask, *passing))
    setup = replace(lobby.setup, **changes)
    players = setup.players if seats_computers(setup) else people_among(setup.players, setup)
    if setup.game == "outlines" != lobby.setup.game:
        # Enough people take turns at shaping, unless they ask for the computer again.
        people = people_among(players, setup)
        shaper = setup.computers[: len(people) < player_range("outlines", ()).least]
        players = tuple(name for name in players if name in (*people, *shaper))
    if players != setup.players:
        setup = replace(setup, players=players, starter=setup.starter if setup.starter in players else None)
    setup = replace(setup, computers=tuple(name for name in setup.computers if name in players))
    easy_for = tuple(name for name in setup.easy_for if name in setup.players or not setup.players)
    return replace(lobby, setup=replace(setup, easy_for=easy_for), questions=(*ask, *left))


def prompt(lobby: Lobby, lines: Lines) -> list[str]:
    setup, key = lobby.setup, str(lobby.question)
    if lobby.question == LobbyQuestion.NAMES and setup.players:
        key = "more"
    if lobby.question == LobbyQuestion.STARTER and setup.game == "outlines":
        key = "starter-outlines"
    return lines(f"lobby.{key}", names=setup.players)


def restart_question(intent: Intent) -> Question:
    """Whether to drop the game under way for this change."""
    return Question(
        QuestionName.RESTART, intent.entry, "", intent.player, intent.names, intent.number, intent.word
    )


def waiting_intent(question: Question) -> Intent:
    waiting = intent_of(question.then)
    return replace(
        waiting, player=question.word, names=question.names, number=question.number, word=question.theme
    )


def advance(lobby: Lobby, intent: Intent, lines: Lines, seated: Collection[str] = ()) -> Progress | None:
    """None if nothing follows from the intent. `seated` are the players who hold a phone."""
    if intent.name in SET_UP_INTENTS:
        return checked(_choose_option(lobby, intent, lines), lines)
    result = _take_answer(lobby, intent, lines, seated)
    return result and checked(result, lines)


def checked(result: Progress, lines: Lines) -> Progress:
    """With a further question, if the game cannot be dealt for these players."""
    if LobbyQuestion.NAMES in result.lobby.questions:
        return result
    lobby, said, asks = result
    known = not {LobbyQuestion.GAME, LobbyQuestion.SAME} & set(lobby.questions)
    if lobby.computers and known:
        count = lobby.computers if seats_computers(lobby.setup) else 0
        lobby = replace(lobby, setup=house_rules.with_computers(lobby.setup, count, lines), computers=0)
        said = [*said, *(lines("told.joined", name=lobby.setup.computers[-count:]) if count else ())]
        asks = False
    setup = lobby.setup
    if setup.computers and LobbyQuestion.GAME not in lobby.questions:
        # It cannot draw a real card, and as the shaper it starts.
        settled = (LobbyQuestion.BOX, *[LobbyQuestion.STARTER] * host_shapes(setup))
        left = tuple(each for each in lobby.questions if each not in settled)
        lobby, asks = replace(lobby, questions=left), False
    try:
        if known:
            check_setup(setup)
    except RefusedError as refused:
        too_few, several = refused.reason == Reason.TOO_FEW, len(setup.players) > 1
        if too_few and several and setup.game == "outlines":
            return Progress(settle(lobby, ask=(LobbyQuestion.FREE_PLAY,)), said)
        if too_few and setup.players and seats_computers(setup):
            told = lines.refusal(refused) if several else []
            return Progress(settle(lobby, ask=(LobbyQuestion.COMPUTER,)), [*said, *told])
        return Progress(settle(lobby, ask=(LobbyQuestion.NAMES,)), [*said, *lines.refusal(refused)])
    return Progress(lobby, said, asks)


def _choose_option(lobby: Lobby, intent: Intent, lines: Lines) -> Progress:
    """The game, its variants, the house rules and the box may be chosen at any question."""
    setup, form = lobby.setup, str(intent.form or "")
    if intent.name in house_rules.INTENTS:
        setup, said = house_rules.change(setup, intent, lines)
        answered = (LobbyQuestion.GAME,) if intent.name == IntentName.TEAMS else ()
        return Progress(settle(replace(lobby, setup=setup), *answered), said)
    match intent.name, intent.form:
        case IntentName.GAME, _:
            game = next(game for game in GAMES if game == form)
            variants = tuple(variant for variant in setup.variants if variant in VARIANTS_OF[game])
            real_tiles = setup.real_tiles and game != "outlines"
            lobby = settle(lobby, LobbyQuestion.GAME, game=game, variants=variants, real_tiles=real_tiles)
            return Progress(lobby, [])
        case IntentName.VARIANT, _:
            rivals = {rival for pair in RIVALS if form in pair for rival in pair}
            variants = (*(old for old in setup.variants if old not in {form, *rivals}), form)
            if LobbyQuestion.GAME not in lobby.questions:
                check_variants(setup.game, variants)
            return Progress(settle(lobby, variants=variants), lines("lobby.on", variant=lines.name(form)))
        case IntentName.PLAIN, _:
            dropped = [variant for variant in VARIANTS if intent.form == Form.ALL or variant.endswith(form)]
            variants = tuple(variant for variant in setup.variants if variant not in dropped)
            gone = tuple(lines.name(variant) for variant in setup.variants if variant in dropped)
            said = lines("lobby.off", variant=gone) if gone else lines("lobby.plain")
            return Progress(settle(lobby, variants=variants), said)
        case IntentName.CHILDREN, _:
            lobby = settle(lobby, children=not form, easy_for=() if form else setup.easy_for)
            return Progress(lobby, lines("lobby.all-words" if form else "lobby.children"))
    return _choose_box(lobby, intent.form, lines)


def _choose_box(lobby: Lobby, form: Form | None, lines: Lines) -> Progress:
    tiles, both = lobby.setup.game != "outlines", (LobbyQuestion.BOX, LobbyQuestion.TYPING)
    match form:
        case Form.REAL:
            lobby = settle(lobby, LobbyQuestion.BOX, ask=(LobbyQuestion.TYPING,), real_tiles=tiles)
            return Progress(lobby, [])
        case Form.TILES:
            require(tiles, Reason.NO_TILES)
            return Progress(settle(lobby, LobbyQuestion.BOX, real_tiles=True), lines("lobby.real-tiles"))
        case Form.CARDS:
            return Progress(settle(lobby, *both, cards="real"), lines("lobby.real"))
        case Form.BLIND:
            return Progress(settle(lobby, *both, cards="blind"), lines("lobby.blind"))
        case Form.SCORE:
            return Progress(settle(lobby, *both, cards="blind", real_tiles=tiles), lines("lobby.blind"))
    return Progress(settle(lobby, *both, cards="dealt", real_tiles=False), lines("lobby.dealt"))


def _take_answer(lobby: Lobby, intent: Intent, lines: Lines, seated: Collection[str]) -> Progress | None:
    setup = lobby.setup
    match lobby.question, intent.name, intent.form:
        case (LobbyQuestion.NAMES, IntentName.NO, _) | (_, IntentName.NAMES, Form.ALL):
            return Progress(settle(lobby, LobbyQuestion.NAMES), [])
        case (LobbyQuestion.COMPUTER, IntentName.YES, _) | (_, IntentName.COMPUTER, _):
            require(seats_computers(setup), Reason.NO_COMPUTER)
            missing = player_range(setup.game, setup.variants).least - len(setup.players)
            count = max(missing, 1) if lobby.question == LobbyQuestion.COMPUTER else lobby.computers + 1
            return Progress(settle(replace(lobby, computers=count)), lines("computer.gladly"))
        case LobbyQuestion.COMPUTER | LobbyQuestion.FREE_PLAY, IntentName.NO, _:
            return Progress(settle(lobby, ask=(LobbyQuestion.NAMES,)), [])
        case LobbyQuestion.NAMES, IntentName.YES, _:
            return Progress(lobby, lines("lobby.who-else"))
        case _, IntentName.NAMES | IntentName.JOIN, _:
            return _seat(lobby, intent, lines)
        case _, IntentName.UNDO, _ if lobby.earlier:
            undone = replace(_reseat(lobby, lobby.earlier[-1]), earlier=lobby.earlier[:-1])
            # The question for more names lists them anyway.
            listed = lobby.question == LobbyQuestion.NAMES
            said = [] if listed else narration.seating(setup.players, undone.setup.players, lines)
            return Progress(undone, [*lines("told.undone"), *said])
        case _, IntentName.LEAVE, _:
            players = tuple(name for name in setup.players if name != intent.player)
            return Progress(_reseat(lobby, players), lines("told.left", name=intent.player))
        case _, IntentName.RENAME, _:
            old, new = intent.player, intent.names[0]
            check_name(new, set(setup.players) - {old})
            players = shared.renamed(setup.players, old, new)
            lobby = replace(lobby, setup=replace(setup, computers=shared.renamed(setup.computers, old, new)))
            lobby = _reseat(lobby, players)
            said = [*lines("told.renamed", old=old, new=new), *sound_alikes(lobby.setup, lines, (new,))]
            return Progress(lobby, said)
        case _, IntentName.STARTER, _:
            return Progress(settle(lobby, LobbyQuestion.STARTER, starter=intent.player or None), [])
        case LobbyQuestion.PLAYED, IntentName.YES | IntentName.NO, _:
            newcomers = intent.name == IntentName.NO
            return Progress(settle(replace(lobby, newcomers=newcomers), LobbyQuestion.PLAYED), [])
        case LobbyQuestion.FREE_PLAY, IntentName.YES, _:
            return Progress(settle(lobby, variants=("free-play",)), [])
        case LobbyQuestion.RESUME, IntentName.NO, _:
            return Progress(settle(lobby), [])
        case LobbyQuestion.SAME, IntentName.YES, _:
            return Progress(settle(lobby, LobbyQuestion.SAME), [])
        case LobbyQuestion.SAME, IntentName.NO, _:
            here = tuple(name for name in setup.players if name in seated)
            return Progress(settle(lobby, LobbyQuestion.SAME, ask=(LobbyQuestion.NAMES,), players=here), [])
        case LobbyQuestion.BOX, IntentName.YES | IntentName.NO, _:
            return _choose_box(lobby, Form.REAL if intent.name == IntentName.YES else Form.NONE, lines)
        case LobbyQuestion.TYPING, IntentName.YES | IntentName.NO, _:
            return _choose_box(lobby, Form.CARDS if intent.name == IntentName.YES else Form.BLIND, lines)
    return None


def _seat(lobby: Lobby, intent: Intent, lines: Lines) -> Progress:
    players = list(lobby.setup.players)
    place = players.index(intent.player) + 1 if intent.player in players else len(players)
    for at, name in enumerate(intent.names, place):
        check_name(name, players)
        require(len(players) < MOST_PLAYERS, Reason.TABLE_FULL, most=str(MOST_PLAYERS))
        players.insert(at, name)
        lobby = _reseat(lobby, tuple(players))
    if intent.player == UNNAMED:
        return Progress(lobby, lines("lobby.your-name", names=lobby.setup.players), asks=True)
    asked = lobby.question in (LobbyQuestion.NAMES, LobbyQuestion.SAME)
    welcome = [] if asked else lines("told.joined", name=intent.names)
    return Progress(lobby, [*welcome, *sound_alikes(lobby.setup, lines, intent.names)])


def _reseat(lobby: Lobby, players: tuple[str, ...]) -> Lobby:
    starter = lobby.setup.starter if lobby.setup.starter in players else None
    lobby = replace(lobby, earlier=(*lobby.earlier, lobby.setup.players))
    return settle(lobby, players=players, starter=starter)


def sound_alikes(setup: Setup, lines: Lines, among: tuple[str, ...] | None = None) -> list[str]:
    """A warning about the first name `among` these that could be taken for an answer, or for another name."""
    for name in setup.players if among is None else among:
        if _is_an_answer(name, lines):
            return lines("told.odd-name", name=name)
    alike = language(setup.lang).sounds_alike
    for pair in combinations(setup.players, 2):
        if (among is None or set(pair) & set(among)) and alike(*pair):
            return lines("told.alike", names=pair, name=pair[1])
    return []


def _is_an_answer(name: str, lines: Lines) -> bool:
    """Whether the name by itself means something else to the host, as "Nobody" does after "Who got it?"."""
    vocab, said = vocabulary(lines.lang), keys(tokenise(name))
    return said == keys(tokenise(lines.wake_word)) or said in vocab.commands or said in vocab.answers
