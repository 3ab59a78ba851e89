"""The game, its variants, the house rules and the box, which may be chosen at any question."""

from msgspec.structs import replace

from host.dialogue import house_rules
from host.dialogue.intents import Form, Intent, IntentName
from host.dialogue.lines import Lines
from host.dialogue.lobby.state import Lobby, Progress, settle
from host.dialogue.situations import LobbyQuestion
from host.games.refusal import Reason, require
from host.games.setup import (
    GAMES,
    RIVALS,
    VARIANTS,
    VARIANTS_OF,
    check_variants,
)

SET_UP_INTENTS = (
    IntentName.GAME,
    IntentName.VARIANT,
    IntentName.PLAIN,
    IntentName.CHILDREN,
    IntentName.BOX,
    *house_rules.INTENTS,
)


def choose_option(lobby: Lobby, intent: Intent, lines: Lines) -> Progress:
    setup, form = lobby.setup, str(intent.form or "")
    tiles = setup.game != "outlines"
    if intent.name in house_rules.INTENTS:
        setup, said = house_rules.change(setup, intent, lines)
        answered = (LobbyQuestion.GAME,) if intent.name == IntentName.TEAMS else ()
        return Progress(settle(replace(lobby, setup=setup), *answered), said)
    match intent.name, intent.form:
        case IntentName.GAME, _:
            game = next(game for game in GAMES if game == form)
            variants = tuple(variant for variant in setup.variants if variant in VARIANTS_OF[game])
            real_tiles = setup.real_tiles and game != "outlines"
            return Progress(
                settle(lobby, LobbyQuestion.GAME, game=game, variants=variants, real_tiles=real_tiles), []
            )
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
            return Progress(
                settle(lobby, variants=variants),
                lines("lobby.off", variant=gone) if gone else lines("lobby.plain"),
            )
        case IntentName.CHILDREN, _:
            easy_for = () if form else setup.easy_for
            return Progress(
                settle(lobby, children=not form, easy_for=easy_for),
                lines("lobby.all-words" if form else "lobby.children"),
            )
        case IntentName.BOX, Form.REAL:
            return Progress(
                settle(lobby, LobbyQuestion.BOX, ask=(LobbyQuestion.TYPING,), real_tiles=tiles), []
            )
        case IntentName.BOX, Form.TILES:
            require(tiles, Reason.NO_TILES)
            return Progress(settle(lobby, LobbyQuestion.BOX, real_tiles=True), lines("lobby.real-tiles"))
        case IntentName.BOX, Form.CARDS:
            return Progress(
                settle(lobby, LobbyQuestion.BOX, LobbyQuestion.TYPING, cards="real"), lines("lobby.real")
            )
        case IntentName.BOX, Form.BLIND | Form.SCORE:
            lobby = replace(lobby, setup=replace(setup, real_tiles=tiles)) if form == Form.SCORE else lobby
            return Progress(
                settle(lobby, LobbyQuestion.BOX, LobbyQuestion.TYPING, cards="blind"), lines("lobby.blind")
            )
    return Progress(
        settle(lobby, LobbyQuestion.BOX, LobbyQuestion.TYPING, cards="dealt", real_tiles=False),
        lines("lobby.dealt"),
    )
