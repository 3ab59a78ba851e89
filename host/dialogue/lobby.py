"""Setting up a game by question and answer."""

from itertools import combinations

from msgspec import Struct
from msgspec.structs import replace

from host.dialogue.intents import Intent
from host.dialogue.lines import Lines
from host.games import shared
from host.games.refusal import RefusedError, require
from host.games.setup import (
    GAMES,
    RIVALS,
    VARIANTS,
    VARIANTS_OF,
    Setup,
    check_name,
    check_setup,
    check_variants,
)
from host.words import language

SET_UP_INTENTS = ("game", "variant", "plain", "children", "box")
_SITUATIONS = {
    "game": {"which-game"},
    "starter": {"starter"},
    "names": {"names", "confirm"},
    "box": {"box", "confirm"},
}


class Lobby(Struct, frozen=True):
    setup: Setup
    """As far as it is known."""
    questions: tuple[str, ...] = ()
    """Still to be asked, in order: of resume, game, same, names, box, typing and starter."""

    @property
    def question(self) -> str | None:
        return self.questions[0] if self.questions else None

    @property
    def situation(self) -> set[str]:
        return {"lobby", *_SITUATIONS.get(self.question or "", {"confirm"})}


def prompt(lobby: Lobby, lines: Lines) -> list[str]:
    setup, key = lobby.setup, lobby.question
    if key == "names" and setup.players:
        key = "more"
    if key == "starter" and setup.game == "outlines":
        key = "starter-outlines"
    return lines(f"lobby.{key}", names=setup.players)


def sound_alikes(setup: Setup, lines: Lines, among: tuple[str, ...] | None = None) -> list[str]:
    """A warning about the first two names, one of them `among` these, that could be taken for each other."""
    alike = language(setup.lang).sounds_alike
    for pair in combinations(setup.players, 2):
        if (among is None or set(pair) & set(among)) and alike(*pair):
            return lines("told.alike", names=pair, name=pair[1])
    return []


def advance(lobby: Lobby, intent: Intent, lines: Lines) -> tuple[Lobby, list[str]] | None:
    """The lobby after the intent, and what to say before its next question. None if nothing follows."""
    result = _option(lobby, intent, lines) if intent.name in SET_UP_INTENTS else _answer(lobby, intent, lines)
    if result is None or (result[0].question and "names" in result[0].questions):
        return result
    lobby, said = result
    try:
        if not {"game", "same"} & set(lobby.questions):
            check_setup(lobby.setup)
    except RefusedError as refused:
        return replace(lobby, questions=("names", *lobby.questions)), [*said, *lines.refusal(refused)]
    return result


def _settle(lobby: Lobby, *answered: str, ask: tuple[str, ...] = (), **changes: object) -> Lobby:
    left = tuple(name for name in lobby.questions if name not in (*answered, *ask, "resume"))
    return Lobby(replace(lobby.setup, **changes), (*ask, *left))


def _option(lobby: Lobby, intent: Intent, lines: Lines) -> tuple[Lobby, list[str]]:
    setup, form = lobby.setup, intent.form
    tiles = setup.game != "outlines"
    match intent.name, form:
        case "game", _:
            game = next(game for game in GAMES if game == form)
            variants = tuple(variant for variant in setup.variants if variant in VARIANTS_OF[game])
            real_tiles = setup.real_tiles and game != "outlines"
            return _settle(lobby, "game", game=game, variants=variants, real_tiles=real_tiles), []
        case "variant", _:
            rivals = {rival for pair in RIVALS if form in pair for rival in pair}
            variants = (*(old for old in setup.variants if old not in {form, *rivals}), form)
            if "game" not in lobby.questions:
                check_variants(setup.game, variants)
            return _settle(lobby, variants=variants), lines("lobby.on", variant=lines.name(form))
        case "plain", _:
            dropped = [variant for variant in VARIANTS if form == "all" or variant.endswith(form)]
            variants = tuple(variant for variant in setup.variants if variant not in dropped)
            gone = tuple(lines.name(variant) for variant in setup.variants if variant in dropped)
            return _settle(lobby, variants=variants), lines("lobby.off", variant=gone) if gone else lines(
                "lobby.plain"
            )
        case "children", _:
            return _settle(lobby, children=not form), lines("lobby.all-words" if form else "lobby.children")
        case "box", "real":
            return _settle(lobby, "box", ask=("typing",), real_tiles=tiles), []
        case "box", "tiles":
            require(tiles, "no-tiles")
            return _settle(lobby, "box", real_tiles=True), lines("lobby.real-tiles")
        case "box", "cards":
            return _settle(lobby, "box", "typing", cards="real"), lines("lobby.real")
        case "box", "blind":
            return _settle(lobby, "box", "typing", cards="blind"), lines("lobby.blind")
    return _settle(lobby, "box", "typing", cards="dealt", real_tiles=False), lines("lobby.dealt")


def _answer(lobby: Lobby, intent: Intent, lines: Lines) -> tuple[Lobby, list[str]] | None:
    setup, question = lobby.setup, lobby.question
    match question, intent.name, intent.form:
        case ("names", "no", _) | (_, "names", "all"):
            return _settle(lobby, "names"), []
        case "names", "yes", _:
            return lobby, lines("lobby.who-else")
        case _, "names" | "join", _:
            return _seat(lobby, intent, lines)
        case "names", "undo", _ if setup.players:
            return _settle(lobby, players=setup.players[:-1], starter=None), lines("told.undone")
        case _, "leave", _:
            players = tuple(name for name in setup.players if name != intent.player)
            return _settle(lobby, players=players, starter=None), lines("told.left", name=intent.player)
        case _, "rename", _:
            old, new = intent.player, intent.names[0]
            check_name(new, set(setup.players) - {old})
            players = shared.renamed(setup.players, old, new)
            return _settle(lobby, players=players, starter=None), lines("told.renamed", old=old, new=new)
        case _, "starter", _:
            return _settle(lobby, "starter", starter=intent.player or None), []
        case "resume", "no", _:
            return _settle(lobby), []
        case "same", "yes", _:
            return _settle(lobby, "same"), []
        case "same", "no", _:
            return _settle(lobby, "same", ask=("names",), players=()), []
        case "box", "yes" | "no", _:
            return _option(lobby, Intent("box", "real" if intent.name == "yes" else "none"), lines)
        case "typing", "yes" | "no", _:
            return _option(lobby, Intent("box", "cards" if intent.name == "yes" else "blind"), lines)
    return None


def _seat(lobby: Lobby, intent: Intent, lines: Lines) -> tuple[Lobby, list[str]]:
    players = list(lobby.setup.players)
    place = players.index(intent.player) + 1 if intent.player else len(players)
    for name in reversed(intent.names):
        check_name(name, players)
        players.insert(place, name)
    lobby = _settle(lobby, players=tuple(players))
    welcome = [] if lobby.question in ("names", "same") else lines("told.joined", name=intent.names)
    return lobby, [*welcome, *sound_alikes(lobby.setup, lines, intent.names)]
