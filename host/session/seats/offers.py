"""What each seat is offered: the game's moves, the lobby's answers, mending, and coming and going."""

from collections.abc import Iterator

from msgspec.structs import replace

from host.dialogue import actions, house_rules
from host.dialogue.actions import Offer, button
from host.dialogue.intents import Form, Intent, IntentName
from host.dialogue.lines import Lines
from host.dialogue.lobby import Lobby
from host.dialogue.per_game import dialogue_of
from host.dialogue.situations import LobbyQuestion
from host.dialogue.types import Action
from host.errors import GamehostError
from host.games import events as ev
from host.games.game import round_begun, seat_terms
from host.games.refusal import RefusedError
from host.games.setup import GAMES, Setup, player_range, seats_computers
from host.session.computers import assistance
from host.session.conversation import Conversation
from host.session.inputs import JOIN
from host.session.planning import plan
from host.session.ports import SeatView
from host.session.table import Table
from host.session.timeline import Entry

_BEFORE_ANY_PHONE = -1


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
