"""What is settled before a game starts: the game, the players and the variants."""

import unicodedata
from collections.abc import Iterable, Sequence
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


class PlayerRange(NamedTuple):
    least: int
    most: int


def player_range(game: GameName, variants: Sequence[str]) -> PlayerRange:
    """Ruling 2."""
    if game == "outlines":
        return PlayerRange(least=2 if "free-play" in variants else 3, most=12)
    if game == "duel":
        return PlayerRange(least=4, most=10)
    return PlayerRange(least=6 if "pairs" in variants else 2, most=10)


def name_key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def check_name(name: str, taken: Iterable[str]) -> None:
    require(name.isprintable() and any(map(str.isalnum, name)), Reason.BAD_NAME)
    require(len(name) <= LONGEST_NAME, Reason.LONG_NAME, most=str(LONGEST_NAME))
    require(name_key(name) not in map(name_key, taken), Reason.SAME_NAME, name=name)


def check_variants(game: GameName, variants: Sequence[str]) -> None:
    for variant in variants:
        require(variant in VARIANTS_OF[game], Reason.NO_SUCH_VARIANT, game=game, variant=variant)
    for rivals in RIVALS:
        require(not rivals <= set(variants), Reason.RIVAL_VARIANTS, variants=tuple(sorted(rivals)))


def check_setup(setup: Setup) -> None:
    check_variants(setup.game, setup.variants)
    for place, name in enumerate(setup.players):
        check_name(name, setup.players[:place])
    least, most = player_range(setup.game, setup.variants)
    require(len(setup.players) >= least, Reason.TOO_FEW, least=str(least), most=str(most))
    require(len(setup.players) <= most, Reason.TOO_MANY, least=str(least), most=str(most))
    require(setup.starter in (None, *setup.players), Reason.NO_SUCH_PLAYER, name=setup.starter)
    require(not (setup.real_tiles and setup.game == "outlines"), Reason.NO_TILES)
