"""What is settled before a game starts: the game, the players and the variants."""

import random
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Literal, NamedTuple, get_args

from msgspec import Struct

from host.games.refusal import Reason, require
from host.games.views import GameName

GAMES: tuple[GameName, ...] = get_args(GameName)
_WORD_VARIANTS = ("simple", "shared-swaps", "own-swaps", "adjacent", "strict-fouls", "gentle-fouls")
VARIANTS_OF: dict[GameName, tuple[str, ...]] = {
    "out-of-words": (*_WORD_VARIANTS, "pairs"),
    "duel": _WORD_VARIANTS,
    "outlines": ("free-play",),
}
VARIANTS = (*VARIANTS_OF["out-of-words"], *VARIANTS_OF["outlines"])
RIVALS = ({"shared-swaps", "own-swaps"}, {"strict-fouls", "gentle-fouls"})
LONGEST_NAME = 40
MOST_PLAYERS = 12
LEAST_SECONDS, MOST_SECONDS = 15, 600

CardSource = Literal["dealt", "real", "blind"]
"""`real`: the player in turn enters the term from a real card. `blind`: nobody does."""


class Setup(Struct, frozen=True, omit_defaults=True):
    game: GameName
    players: tuple[str, ...]
    """Clockwise."""
    variants: tuple[str, ...] = ()
    lang: str = "en"
    seed: int = 0
    starter: str | None = None
    cards: CardSource = "dealt"
    real_tiles: bool = False
    mix: str = "box"
    children: bool = False
    deck: str | None = None
    """The file that the terms came from. Only a rematch looks for it."""
    column: str | None = None
    """That file's column of terms, if one was chosen."""
    easy_for: tuple[str, ...] = ()
    theme: str = ""
    """A category of the deck."""
    short: bool = False
    seconds: int = 0
    """The time for each term; 0 for no limit."""
    computers: tuple[str, ...] = ()
    """The players who are no people."""
    easy_computer: bool = False
    dialect: str = ""
    """Of `lang`, such as en-GB."""

    @property
    def locale(self) -> str:
        """The language for the cards, the referee and the voice."""
        return self.dialect or self.lang


class PlayerRange(NamedTuple):
    least: int
    most: int


def player_range(game: GameName, variants: Sequence[str]) -> PlayerRange:
    """Ruling 2."""
    if game == "outlines":
        return PlayerRange(least=2 if "free-play" in variants else 3, most=MOST_PLAYERS)
    if game == "duel":
        return PlayerRange(least=4, most=10)
    return PlayerRange(least=6 if "pairs" in variants else 2, most=10)


def has_swaps(setup: Setup) -> bool:
    return "shared-swaps" in setup.variants or "own-swaps" in setup.variants


def seats_computers(setup: Setup) -> bool:
    """A computer cannot draw a real card."""
    return setup.cards == "dealt"


def host_shapes(setup: Setup) -> bool:
    """A computer cannot guess a shape, so in Outlines it shapes every round."""
    return setup.game == "outlines" and bool(setup.computers)


def people_among(players: Sequence[str], setup: Setup) -> tuple[str, ...]:
    return tuple(name for name in players if name not in setup.computers)


def name_key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def is_writing(char: str) -> bool:
    """Printable, or one of the unseen characters that join emoji and letters, or spell out a flag."""
    return char.isprintable() or char in "\u200c\u200d" or "\U000e0020" <= char <= "\U000e007f"


def check_name(name: str, taken: Iterable[str]) -> None:
    require(all(map(is_writing, name)) and any(map(str.isalnum, name)), Reason.BAD_NAME)
    require(len(name) <= LONGEST_NAME, Reason.LONG_NAME, most=str(LONGEST_NAME))
    require(name_key(name) not in map(name_key, taken), Reason.SAME_NAME, name=name)


def check_variants(game: GameName, variants: Sequence[str]) -> None:
    for variant in variants:
        require(variant in VARIANTS_OF[game], Reason.NO_SUCH_VARIANT, game=game, variant=variant)
    for rivals in RIVALS:
        require(not rivals <= set(variants), Reason.RIVAL_VARIANTS, variants=tuple(sorted(rivals)))


def check_seconds(seconds: int) -> None:
    within = not seconds or LEAST_SECONDS <= seconds <= MOST_SECONDS
    require(within, Reason.BAD_LIMIT, least=str(LEAST_SECONDS), most=str(MOST_SECONDS))


def with_team(players: tuple[str, ...], team: Sequence[str]) -> tuple[str, ...]:
    """The players in an order that makes these one team of the duel (ruling 2)."""
    for name in team:
        require(name in players, Reason.NO_SUCH_PLAYER, name=name)
    chosen = tuple(name for name in players if name in team)
    others = tuple(name for name in players if name not in team)
    require(abs(len(chosen) - len(others)) <= 1, Reason.UNEVEN_TEAMS)
    return chosen + others if len(chosen) >= len(others) else others + chosen


def shuffled_teams(players: tuple[str, ...], seed: int) -> tuple[str, ...]:
    """Other teams than those that the order gives, if there are any."""
    half = (len(players) + 1) // 2
    now = ({*players[:half]}, {*players[half:]})
    others = [team for team in combinations(players, half) if {*team} not in now]
    return with_team(players, random.Random(seed).choice(others)) if others else players


def check_setup(setup: Setup) -> None:
    check_variants(setup.game, setup.variants)
    for place, name in enumerate(setup.players):
        check_name(name, setup.players[:place])
    least, most = player_range(setup.game, setup.variants)
    least = 2 if host_shapes(setup) else least
    require(len(setup.players) >= least, Reason.TOO_FEW, least=str(least), most=str(most))
    require(len(setup.players) <= most, Reason.TOO_MANY, least=str(least), most=str(most))
    for named in (setup.starter, *setup.easy_for):
        require(named in (None, *setup.players), Reason.NO_SUCH_PLAYER, name=named)
    check_seconds(setup.seconds)
    require(not setup.computers or seats_computers(setup), Reason.NO_COMPUTER)
    require(not (setup.real_tiles and setup.game == "outlines"), Reason.NO_TILES)
