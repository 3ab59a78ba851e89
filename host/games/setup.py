"""What is settled before a game starts: the game, the players and the variants."""

import unicodedata
from collections.abc import Iterable, Sequence
from typing import Literal, get_args

from msgspec import Struct

from host.games.refusal import require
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


def player_range(game: GameName, variants: Sequence[str]) -> tuple[int, int]:
    """Ruling 2."""
    if game == "outlines":
        return (2 if "free-play" in variants else 3), 12
    if game == "duel":
        return 4, 10
    return (6 if "pairs" in variants else 2), 10


def name_key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def check_name(name: str, taken: Iterable[str]) -> None:
    require(name.isprintable() and any(map(str.isalnum, name)), "bad-name")
    require(len(name) <= LONGEST_NAME, "long-name", most=str(LONGEST_NAME))
    require(name_key(name) not in map(name_key, taken), "same-name", name=name)


def check_variants(game: GameName, variants: Sequence[str]) -> None:
    for variant in variants:
        require(variant in VARIANTS_OF[game], "no-such-variant", game=game, variant=variant)
    for rivals in RIVALS:
        require(not rivals <= set(variants), "rival-variants", variants=tuple(sorted(rivals)))


def check_setup(setup: Setup) -> None:
    check_variants(setup.game, setup.variants)
    for place, name in enumerate(setup.players):
        check_name(name, setup.players[:place])
    least, most = player_range(setup.game, setup.variants)
    require(len(setup.players) >= least, "too-few", least=str(least), most=str(most))
    require(len(setup.players) <= most, "too-many", least=str(least), most=str(most))
    require(setup.starter in (None, *setup.players), "no-such-player", name=setup.starter)
    require(not (setup.real_tiles and setup.game == "outlines"), "no-tiles")
