"""The phones' side of the conversation: what each seat sees and is offered, and what its taps mean."""

from collections.abc import Iterator

from msgspec.structs import replace

from host.dialogue import actions, house_rules
from host.dialogue.actions import Offer, button
from host.dialogue.intents import Form, Intent, IntentName
from host.dialogue.lines import Lines
from host.dialogue.lobby import Lobby
from host.dialogue.per_game import dialogue_of
from host.dialogue.situations import LobbyQuestion
from host.dialogue.types import Action, Context
from host.dialogue.vocabulary import tokenise
from host.errors import GamehostError
from host.games import events as ev
from host.games.game import legal_moves, round_begun, seat_terms
from host.games.moves import Move, MoveKind
from host.games.refusal import Reason, RefusedError, require
from host.games.setup import GAMES, Setup, player_range, seats_computers
from host.session.computers import assistance
from host.session.conversation import Conversation
from host.session.games import NEW_NAME
from host.session.inputs import JOIN, NAMING, Tapped
from host.session.planning import plan
from host.session.ports import SeatView
from host.session.table import Table
from host.session.timeline import Entry
from host.understanding.follower import LONGEST_LINE
from host.understanding.values import read_word
from host.words import language

_BEFORE_ANY_PHONE = -1
_IN_A_FIELD = {
    IntentName.CLUE: ("clue", "instead"),
    IntentName.INSTEAD: ("clue", "instead"),
    IntentName.GUESS: ("guess", "muse", "pass", "give-up"),
    IntentName.TELL: ("tell",),
    IntentName.TILES: ("tiles", "mend-tile"),
}
"""The acts that a line in each field may be."""


def seat_view(conversation: Conversation, seat: str) -> SeatView:
    table, buttons = conversation.table, tuple(offer.action for offer in offers(conversation, seat))
    if table is None:
        return SeatView(actions=buttons)
    if seat in table.game.setup.computers:
        # A phone in that seat must not see the computer's term.
        return SeatView()
    terms, moves = seat_terms(table.game, seat), table.legal_moves(seat)
    if not terms:
        return SeatView((), buttons, moves)
    opened_at = _BEFORE_ANY_PHONE if table.timeline.secret.laptop_only else conversation.games.opened_at
    return SeatView(terms, buttons, moves, table.look.note(table.game), opened_at)


def offers(conversation: Conversation, seat: str) -> Iterator[Offer]:
    lines, table, lobby = conversation.lines, conversation.table, conversation.lobby
    if not seat:
        yield Offer(Action(JOIN, "", "text"), Intent(IntentName.JOIN))
    elif (conversation.aside and conversation.aside.confirms) or (
        lobby and lobby.question == LobbyQuestion.RESUME
    ):
        yield from _yes_or_no(lines)
    elif lobby:
        yield from _set_up(lobby, lines)
        yield from _computer(lobby.setup, lines, waiting=lobby.computers)
        yield from _seating(conversation, seat, lobby.setup.players)
    elif table:
        if conversation.paused:
            yield button(lines, Intent(IntentName.UNPAUSE))
        if conversation.awaits_players:
            yield button(lines, Intent(IntentName.UNPAUSE), "start")
        for offer in actions.offers(table.game, table.timeline.question, seat, lines, conversation.awake):
            yield _for_seat(offer, table, seat)
        if not actions.blocks_moves(table.timeline.question):
            for form in assistance.on_offer(table, seat):
                yield button(lines, Intent(IntentName.ASSIST, form), f"assist-{form}", main=False)
            yield from _mending(table, seat)
            setup = replace(table.game.setup, players=table.game.players)
            yield from _computer(setup, lines, over=table.game.stage == "over")
            yield from _seating(conversation, seat, table.game.players)
        if table.view().phase == "over":
            yield from _other_games(table.game.setup.game, lines, lines("confirm.new-game")[0])


def _yes_or_no(lines: Lines) -> list[Offer]:
    return [button(lines, Intent(IntentName.YES)), button(lines, Intent(IntentName.NO))]


def _for_seat(offer: Offer, table: Table, seat: str) -> Offer:
    action, intent = offer
    if intent.name == IntentName.SWAP:
        return Offer(action, replace(intent, player=seat))
    if intent.name == IntentName.CREDIT and intent.player and intent.player == table.typed_it:
        return Offer(
            replace(action, label=table.lines.fill("action.typed-it", name=intent.player)[0]), intent
        )
    return offer


def _game(game: str, lines: Lines) -> Offer:
    return Offer(Action(game, lines(f"name.{game}")[0]), Intent(IntentName.GAME, Form(game)))


def _other_games(current: str, lines: Lines, confirm: str = "") -> Iterator[Offer]:
    for action, intent in (_game(game, lines) for game in GAMES if game != current):
        yield Offer(replace(action, main=False, confirm=confirm, group=lines("action.other-game")[0]), intent)


def _set_up(lobby: Lobby, lines: Lines) -> Iterator[Offer]:
    setup = lobby.setup
    match lobby.question:
        case LobbyQuestion.GAME:
            yield from (_game(game, lines) for game in GAMES)
        case LobbyQuestion.NAMES:
            yield button(lines, Intent(IntentName.NAMES, Form.ALL), "names-all")
        case LobbyQuestion.STARTER:
            for name in setup.players:
                yield Offer(Action(f"starter-{name}", name), Intent(IntentName.STARTER, player=name))
        case _:
            yield from _yes_or_no(lines)
    if LobbyQuestion.GAME not in lobby.questions:
        yield from _other_games(setup.game, lines)
    group = lines("action.house-rules")[0]
    rules = {
        IntentName.SHORT: setup.short,
        IntentName.LIMIT: setup.seconds,
        IntentName.CHILDREN: setup.children,
    }
    if setup.computers or lobby.computers:
        rules[IntentName.EASY_COMPUTER] = setup.easy_computer
    for rule, on in rules.items():
        label = lines.fill(f"action.{rule}{'-off' if on else ''}", n=str(house_rules.USUAL_SECONDS))[0]
        yield Offer(
            Action(rule.value, label, main=False, group=group), Intent(rule, Form.OFF if on else None)
        )
    if setup.variants:
        yield button(lines, Intent(IntentName.PLAIN, Form.ALL), main=False, group=group)


def _computer(setup: Setup, lines: Lines, *, waiting: int = 0, over: bool = False) -> Iterator[Offer]:
    """`waiting` computers sit down once the people are known."""
    full = len(setup.players) + waiting >= player_range(setup.game, setup.variants).most
    if full or not seats_computers(setup):
        return
    intent = Intent(IntentName.COMPUTER)
    if setup.game != "outlines":
        yield button(lines, intent, main=False)
    elif not (setup.computers or waiting):
        # It needs a new deal. In mid-game the host asks about that itself.
        confirm = lines("confirm.new-game")[0] if over else ""
        yield button(lines, intent, "computer-shapes", main=False, confirm=confirm)


def _seating(conversation: Conversation, seat: str, players: tuple[str, ...]) -> Iterator[Offer]:
    """A phone renames only those who have none, but removes anyone: people walk off with theirs."""
    lines, lobby = conversation.lines, conversation.lobby
    asked = lobby is not None and lobby.question == LobbyQuestion.NAMES
    yield button(lines, Intent(IntentName.JOIN), "names", kind="text", main=asked)
    yield button(lines, Intent(IntentName.RENAME, player=seat), kind="text", main=False)
    others = [name for name in players if name != seat]
    for name in (name for name in others if name not in conversation.games.seated):
        field = Action(f"rename-{name}", name, "text", main=False, group=lines("action.rename-other")[0])
        yield Offer(field, Intent(IntentName.RENAME, player=name))
    for name in others:
        confirm, group = lines("meant.leave", name=name)[0], lines("action.remove")[0]
        remove = Action(f"remove-{name}", name, main=False, confirm=confirm, group=group)
        yield Offer(remove, Intent(IntentName.LEAVE, player=name))
    yield button(lines, Intent(IntentName.LEAVE, player=seat), main=False, confirm=lines("confirm.leave")[0])


def _planned(table: Table, name: IntentName) -> Entry:
    try:
        return plan(table.timeline, Intent(name)) or Entry()
    except (RefusedError, GamehostError):
        return Entry()


def _mending(table: Table, seat: str) -> Iterator[Offer]:
    game, lines, past = table.game, table.lines, table.timeline.past
    if game.stage == "marked" and seat == game.turn and past and past[-1].has(ev.TileMarked):
        yield button(lines, Intent(IntentName.UNDO), "unmark")
    if game.recap and not round_begun(game):
        if _planned(table, IntentName.CHALLENGE).question:
            yield button(lines, Intent(IntentName.CHALLENGE), "challenge-last", main=False)
        if _planned(table, IntentName.ALLOW).events:
            yield button(lines, Intent(IntentName.ALLOW), "allow-last", main=False)
    if dialogue_of(game).moves_points():
        last, group = game.recap[-1], lines("action.recredit")[0]
        for name in (name for name in game.players if name not in (*last.givers, *last.guessers)):
            point = Action(f"recredit-{name}", name, main=False, group=group)
            yield Offer(point, Intent(IntentName.RECREDIT, player=name))
    for (grid, cell), letter in dialogue_of(game).mendable_tiles().items():
        label = lines.fill("action.mend-tile", letter=letter)[0]
        field = Action(f"mend-{grid}-{cell}", label, "text", cell, grid, main=False)
        yield Offer(field, Intent(IntentName.TILES, old_letter=letter, number=grid, cell=cell))
    if back := table.timeline.back_to_person():
        yield actions.undo(past[-back].events, lines)


def tapped_intent(conversation: Conversation, tap: Tapped, context: Context) -> Intent | None:
    """None for a stale tap, and for anything that this seat was not offered. Raises RefusedError."""
    if (tap.step != conversation.step and tap.action not in NAMING) or tap.seat not in ("", *context.names):
        return None
    for action, intent in offers(conversation, tap.seat):
        if action.id == tap.action:
            # Whatever the name is: to refuse only the term would let a misspelt one through.
            require(
                not (intent.name in NEW_NAME and _may_know_term(conversation, tap.seat)), Reason.NAME_LATER
            )
            return _with_text(conversation, intent, tap, context) if action.kind.endswith("text") else intent
    return None


def _may_know_term(conversation: Conversation, seat: str) -> bool:
    """Whoever may ask for another term has one, even if it is on a real card."""
    table = conversation.table
    return table is not None and Move(MoveKind.REDRAW) in legal_moves(table.game, seat)


def _with_text(conversation: Conversation, field: Intent, tap: Tapped, context: Context) -> Intent:
    """People type into a field what they would say. Anything else is the field's value as it stands."""
    table, fitting = conversation.table, _IN_A_FIELD.get(field.name)
    if fitting and table and not (field.name == IntentName.GUESS and table.would_win(tap.text)):
        read = conversation.follower.in_field(tap.text, fitting, context)
        if read and read.name in (IntentName.CLUE, IntentName.GUESS, IntentName.INSTEAD, IntentName.TELL):
            return replace(field, word=read.word, flaw=read.flaw, letter=read.letter, typed=True)
        if read and field.cell is not None:
            return replace(field, letters=read.letters or read.letter)
        if read:
            return read
    return as_typed(field, tap.text, context)


def as_typed(intent: Intent, text: str, context: Context) -> Intent:
    """The intent with the text as its value. Raises RefusedError if that cannot be one."""
    text = " ".join(text[:LONGEST_LINE].split())
    if intent.name in NEW_NAME:
        return replace(intent, names=(text,))
    tokens = tokenise(text)
    if intent.name == IntentName.TILES:
        letters = "".join(token.text for token in tokens)
        require(letters.isascii() and letters.isalpha(), Reason.LETTERS_ONLY)
        return replace(intent, letters=letters.upper())
    require(tokens, Reason.NO_WORD)
    if intent.name in (IntentName.SHOUT, IntentName.ENTER):
        return replace(intent, word="".join(filter(str.isprintable, text)))
    word, flaw = read_word(tokens, context, guess=intent.name not in (IntentName.CLUE, IntentName.INSTEAD))
    return replace(intent, word=word, flaw=flaw, typed=True)


def note_on(intent: Intent, lines: Lines) -> str:
    """For the eyes of whoever typed or tapped, since it may depend on the term."""
    if intent.name == IntentName.ASSIST and intent.form in (Form.MEANING, Form.CLUE):
        return lines("computer.hold")[0]
    words = language(lines.lang)
    unknown = intent.name == IntentName.ENTER and not all(
        words.is_word(t.text) for t in tokenise(intent.word)
    )
    return " ".join(lines("control.unknown-term")) if unknown else ""
