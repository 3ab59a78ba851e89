"""`gamehost play`, which is also what `gamehost` alone does."""

import argparse
import secrets
import sys
from pathlib import Path

from msgspec.structs import replace

from host.cli import wiring
from host.cli.commands.deck import add_column_option, print_notes
from host.cli.saved import newest_unfinished
from host.decks.dealing import themes_of
from host.decks.loading import load_deck, load_tiles
from host.dialogue.house_rules import find_theme, with_computers
from host.dialogue.lines import Lines
from host.dialogue.lobby import Lobby
from host.dialogue.situations import LobbyQuestion
from host.errors import GamehostError
from host.games.refusal import Reason, RefusedError, require
from host.games.setup import (
    GAMES,
    VARIANTS,
    CardSource,
    Setup,
    check_seconds,
    check_setup,
    check_variants,
    name_key,
    shuffled_teams,
    with_team,
)
from host.paths import check_language, dialect_of
from host.session.conversation import Conversation
from host.session.table import Table
from host.storage import history
from host.storage.journal import load_evening
from host.storage.settings import Settings, game_locale
from host.storage.shelf import Shelf

_SEED_BITS = 48
_SEED_LIMIT = 2**62


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", choices=GAMES, help="without it, the host asks")
    parser.add_argument("--players", metavar="A,B,C", help="clockwise; without it, the host asks")
    parser.add_argument(
        "--computer", type=int, choices=range(10), default=0, metavar="N", help="add N computer players"
    )
    parser.add_argument("--easy-computer", action="store_true", help="the computer's level for children")
    parser.add_argument("--starter", metavar="NAME", help="who starts (default: the first name)")
    parser.add_argument(
        "--variant", action="append", default=[], choices=VARIANTS, metavar="NAME", help=", ".join(VARIANTS)
    )
    parser.add_argument(
        "--lang", metavar="L", help="en-GB, en-US or de; default: the last one, else the system's"
    )
    parser.add_argument("--deck", type=Path, metavar="FILE", help="your own words: text, CSV, TSV or xlsx")
    add_column_option(parser)
    parser.add_argument("--children", action="store_true", help="easy words only")
    parser.add_argument("--tiles", default="box", metavar="MIX", help="the letter tiles: box, or english")
    parser.add_argument("--seed", type=int, metavar="N", help="fix the deal")
    house = parser.add_argument_group("house rules")
    house.add_argument("--teams", metavar="A,B", help="one team of the duel, or 'shuffle'")
    house.add_argument("--easy-for", default="", metavar="A,B", help="easy words for these players only")
    house.add_argument("--theme", default="", metavar="NAME", help="words from one of the deck's categories")
    house.add_argument("--short", action="store_true", help="a smaller grid; in Outlines, one turn each")
    house.add_argument("--time-limit", type=int, default=0, metavar="SECONDS", help="for each word")
    box = parser.add_argument_group("with the real box")
    box.add_argument("--real-tiles", action="store_true", help="read out the grid and each refill")
    cards = box.add_mutually_exclusive_group()
    cards.add_argument(
        "--real-cards", action="store_true", help="the player in turn types the term in private"
    )
    cards.add_argument(
        "--blind", action="store_true", help="nobody enters the term; the player in turn judges"
    )
    wiring.add_flags(parser)


def run(args: argparse.Namespace) -> int:
    settings = wiring.settings_for(args)
    locale = (args.lang or "en") if args.json else game_locale(args.lang, settings)
    lang, settings = check_language(locale), replace(settings, lang=locale)
    lobby = _lobby(args, settings, lang)
    shelf = Shelf(avoid_seen=not args.json and args.seed is None, remembering=not args.json)
    talk = wiring.converse(args, settings, lang, shelf)
    offer = None if args.game or args.players else _offer(shelf, talk)
    saved = load_evening(offer.journal.name) if offer else None
    return wiring.host(args, settings, talk, lambda: talk.open(lobby, offer), saved)


def _lobby(args: argparse.Namespace, settings: Settings, lang: str) -> Lobby:
    """What the flags settle, checked, and the questions that remain."""
    if args.json and not (args.game and args.players):
        raise GamehostError("--json asks no questions: name the game and give --players.")
    named = args.players is not None
    players = settings.players
    if named:
        players = tuple(" ".join(name.split()) for name in args.players.split(",") if name.strip())
    starter = _players_in(args.starter, players)[0] if args.starter and args.starter.strip(", ") else None
    cards: CardSource = "blind" if args.blind else "real" if args.real_cards else "dealt"
    if args.seed is not None and abs(args.seed) >= _SEED_LIMIT:
        raise GamehostError("The seed is too large: use at most 18 digits.")
    setup = Setup(
        game=args.game or ("outlines" if "free-play" in args.variant else GAMES[0]),
        players=players,
        variants=tuple(dict.fromkeys(args.variant)),
        lang=lang,
        dialect=dialect_of(settings.lang or lang),
        seed=secrets.randbits(_SEED_BITS) if args.seed is None else args.seed,
        starter=starter,
        cards=cards,
        real_tiles=args.real_tiles,
        mix=args.tiles,
        children=args.children,
        deck=_storable(args.deck) if args.deck else None,
        column=args.column,
        easy_for=_players_in(args.easy_for, players),
        short=args.short,
        seconds=args.time_limit,
        easy_computer=args.easy_computer,
    )
    try:
        seated = with_computers(setup, args.computer, Lines(lang))
        if args.game and named:
            setup = replace(seated, starter=_players_in(starter, seated.players)[0] if starter else None)
        setup = _with_house_rules(args, setup)
        check_variants(setup.game, setup.variants)
        if named and args.game:
            check_setup(setup)
        elif named:
            # Before the game is known only the names can be wrong. Free play takes any table.
            table = with_computers(Setup(GAMES[0], players), len(players) == 1, Lines(lang)).players
            check_setup(Setup("outlines", table, ("free-play",), starter=starter))
    except RefusedError as refused:
        said = Lines(lang).refusal(refused)
        if refused.reason == Reason.TOO_FEW and setup.game == "outlines" and len(players) > 1:
            said += Lines(lang)("control.free-play")
        elif refused.reason == Reason.TOO_FEW and players:
            said += Lines(lang)("computer.flag")
        raise GamehostError(" ".join(said)) from None
    load_tiles(lang, setup.mix)
    if args.deck or args.column is not None:
        print_notes(load_deck(setup.game, lang, args.deck, args.column))
    if args.game and named:
        return Lobby(setup)
    questions = {
        LobbyQuestion.GAME: not args.game,
        LobbyQuestion.SAME: not named and players,
        LobbyQuestion.NAMES: not named and not players,
        LobbyQuestion.BOX: not (args.deck or args.real_tiles or cards != "dealt"),
        LobbyQuestion.STARTER: not starter,
        LobbyQuestion.PLAYED: not settings.players and not history.last_result_time(),
    }
    return Lobby(
        replace(setup, starter=starter if starter in players else None),
        tuple(q for q in questions if questions[q]),
        computers=args.computer,
    )


def _storable(deck: Path) -> str:
    """A saved game holds the deck's path, as UTF-8."""
    path = str(deck.absolute())
    if path != path.encode(errors="replace").decode():
        raise GamehostError("Cannot use {}: its name is not UTF-8. Rename the file or its folder.", path)
    return path


def _players_in(listed: str, players: tuple[str, ...]) -> tuple[str, ...]:
    """The names in a flag, spelled as at the table where they are known there."""
    known = {name_key(name): name for name in players}
    return tuple(known.get(name_key(name), name.strip()) for name in listed.split(",") if name.strip())


def _with_house_rules(args: argparse.Namespace, setup: Setup) -> Setup:
    check_seconds(setup.seconds)
    if args.teams is not None and not (args.game == "duel" and args.players):
        raise GamehostError("--teams needs the game duel, and --players.")
    for name in setup.easy_for:
        require(name in setup.players, Reason.NO_SUCH_PLAYER, name=name)
    if args.teams == "shuffle":
        setup = replace(setup, players=shuffled_teams(setup.players, setup.seed))
    elif args.teams is not None:
        setup = replace(setup, players=with_team(setup.players, _players_in(args.teams, setup.players)))
    if args.theme:
        dealt = setup.cards == "dealt"
        themes = themes_of(load_deck(setup.game, setup.lang, args.deck, args.column)) if dealt else ()
        setup = replace(setup, theme=find_theme(args.theme, themes, setup.lang))
    return setup


def _offer(shelf: Shelf, talk: Conversation) -> Table | None:
    """The game that was broken off, unless another has been finished since."""
    try:
        found = newest_unfinished(shelf, since=history.last_result_time())
    except GamehostError as error:
        print(f"gamehost: {error}", file=sys.stderr)
        return None
    if found is None:
        return None
    timeline, journal = found
    if timeline.past and timeline.game.setup.lang == talk.lines.lang:
        return Table(timeline, journal, shelf, talk.lines)
    journal.close(discard=False)
    return None
