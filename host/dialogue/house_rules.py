"""Fitting a game to the table: teams, computer players, easy words, a theme, a short game, a time limit."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from host.dialogue.intents import Form, Intent, IntentName
from host.dialogue.lines import Lines
from host.dialogue.vocabulary import keys, tokenise, vocabulary
from host.games.refusal import Reason, require
from host.games.setup import (
    VARIANTS_OF,
    Setup,
    check_seconds,
    name_key,
    seats_computers,
    shuffled_teams,
    with_team,
)

INTENTS = (
    IntentName.TEAMS,
    IntentName.EASY_FOR,
    IntentName.EASY_COMPUTER,
    IntentName.THEME,
    IntentName.SHORT,
    IntentName.LIMIT,
)
USUAL_SECONDS = 90
_LONGEST_ENDING = 2
_SHORTEST_STEM = 4


def change(setup: Setup, intent: Intent, lines: Lines) -> tuple[Setup, list[str]]:
    """The new set-up, and what to say of it. Raises RefusedError."""
    on = intent.form != Form.OFF
    match intent.name:
        case IntentName.EASY_FOR:
            easy_for = tuple(dict.fromkeys((*setup.easy_for, *(intent.names or (intent.player,)))))
            return replace(setup, easy_for=easy_for), lines("lobby.easy-for", names=easy_for)
        case IntentName.EASY_COMPUTER:
            # With easy words for anyone, the computer keeps to its easy level.
            key = "easy" if on else "stays-easy" if setup.children or setup.easy_for else "normal"
            return replace(setup, easy_computer=on), lines(f"computer.{key}")
        case IntentName.THEME:
            said = lines("lobby.theme", theme=intent.word) if on else lines("lobby.all-words")
            return replace(setup, theme=intent.word), said
        case IntentName.SHORT:
            return replace(setup, short=on), lines("lobby.short" if on else "lobby.long")
        case IntentName.LIMIT:
            seconds = (intent.number or USUAL_SECONDS) if on else 0
            check_seconds(seconds)
            return replace(setup, seconds=seconds), lines(
                "lobby.limit" if on else "lobby.no-limit", n=str(seconds)
            )
    variants = tuple(variant for variant in setup.variants if variant in VARIANTS_OF["duel"])
    return replace(setup, game="duel", variants=variants, players=_teams(setup, intent)), []


def _teams(setup: Setup, intent: Intent) -> tuple[str, ...]:
    if intent.form == Form.SHUFFLE:
        return shuffled_teams(setup.players, setup.seed)
    if intent.form == Form.SWAP:
        require(setup.game == "duel", Reason.CANNOT)
        other = {intent.player: intent.names[0], intent.names[0]: intent.player}
        return tuple(other.get(name, name) for name in setup.players)
    return with_team(setup.players, intent.names)


def find_theme(said: str, themes: Sequence[str], lang: str) -> str:
    """The category that some words name: "animal" for animals, "weather" for weather and time."""
    require(themes, Reason.NO_THEMES)
    joiners = vocabulary(lang).joiners
    words = [word for word in keys(tokenise(said)) if (word,) not in joiners]

    def shared(theme: str) -> int:
        return sum(_same_stem(word, other) for word in words for other in keys(tokenise(theme)))

    best = max(themes, key=lambda theme: (shared(theme), -len(theme)))
    require(shared(best), Reason.NO_SUCH_THEME, themes=", ".join(themes))
    return best


def _same_stem(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    inflected = long.startswith(short) and len(long) - len(short) <= _LONGEST_ENDING
    return one == other or (inflected and len(short) >= _SHORTEST_STEM)


def free_names(taken: Collection[str], lines: Lines) -> list[str]:
    keys = set(map(name_key, taken))
    return [name for name in lines.fill("computer.names") if name_key(name) not in keys]


def with_computers(setup: Setup, count: int, lines: Lines) -> Setup:
    """With so many more, after the other players. Outlines has room for one."""
    require(not count or seats_computers(setup), Reason.NO_COMPUTER)
    if setup.game == "outlines":
        count = min(count, not setup.computers)
    names = free_names(setup.players, lines)[:count]
    return replace(setup, players=(*setup.players, *names), computers=(*setup.computers, *names))
