"""`gamehost deck`: show a word list, or check how it will play."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from host.decks.entries import DeckEntry, Difficulty
from host.decks.loading import CARD_SIZE, DECK_OF_GAME, Deck, load_deck
from host.errors import Message
from host.games.setup import Setup
from host.messages import translated, warn
from host.words import language

_MOST_NOTES = 10
_MOST_WORDS = 3


def add_game_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", choices=DECK_OF_GAME, default="out-of-words", help="default: out-of-words")


def add_column_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--column", metavar="NAME", help="the column of your terms: its heading or number")


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)
    for name, summary in (
        ("show", "print the terms, one a line"),
        ("check", "tell how the file was read, and which terms the host may not hear well"),
    ):
        action = actions.add_parser(name, help=summary, description=summary.capitalize() + ".")
        action.add_argument(
            "file",
            nargs="?",
            type=Path,
            metavar="FILE",
            help="text, CSV, TSV, JSON or a workbook (default: the built-in deck)",
        )
        add_game_option(action)
        add_column_option(action)
        action.add_argument("--lang", default="en", metavar="L", help="default: en")


def run(args: argparse.Namespace) -> int:
    deck = load_deck(args.game, args.lang, args.file, args.column)
    if args.action == "show":
        _show(deck)
    else:
        print(*map(translated, _check(deck)), sep="\n")
    return 0


def print_notes(deck: Deck) -> None:
    for note in deck.notes[:_MOST_NOTES]:
        warn("note: {}", note)
    if len(deck.notes) > _MOST_NOTES:
        more = len(deck.notes) - _MOST_NOTES
        warn("note: 'gamehost deck check' lists {} more.", more)


def _show(deck: Deck) -> None:
    print_notes(deck)
    # UTF-8 in any locale: with "> words.txt", a "?" in place of a letter would spoil the list.
    sys.stdout.flush()
    sys.stdout.buffer.write("".join(f"{entry.term.text}\n" for entry in deck.entries).encode())
    sys.stdout.buffer.flush()


def _check(deck: Deck) -> Iterator[str]:
    levels = Counter(entry.difficulty for entry in deck.entries)
    categories = Counter(entry.category for entry in deck.entries if entry.category)
    with_aliases = sum(bool(entry.term.aliases) for entry in deck.entries)
    yield Message("Terms: {}, {} with aliases", len(deck.entries), with_aliases)
    if levels.keys() != {None}:
        counts = (f"{levels[d]} {translated(d or 'unrated')}" for d in (*Difficulty, None) if levels[d])
        yield Message("Difficulty: {}", ", ".join(counts))
    if categories:
        named = [f"{name} ({count})" for name, count in categories.most_common(20)]
        yield Message("Categories: {}", ", ".join(named + ["..."] * (len(categories) > len(named))))
    yield from (Message("note: {}", note) for note in deck.notes)
    if (needed := _terms_for_a_game(deck)) > len(deck.entries):
        yield Message(
            "note: a game for four may use {} terms, so built-in ones will top the deck up.", needed
        )
    warnings = list(_warnings(deck))
    for entry, warning in warnings:
        place = f"{translated(entry.place)}: " if entry.place else ""
        yield Message('warning: {}"{}" {}', place, entry.term.text, warning)
    yield Message("The deck can be played. Warnings: {}.", len(warnings) or "none")


def _terms_for_a_game(deck: Deck) -> int:
    # Imported here, so that `deck show` starts quickly.
    from host.storage.shelf import cards_needed

    players = ("A", "B", "C", "D")
    if deck.game == "outlines":
        return cards_needed(Setup("outlines", players)) * CARD_SIZE[deck.game]
    return cards_needed(Setup("out-of-words", players))


def _warnings(deck: Deck) -> Iterator[tuple[DeckEntry, str]]:
    words = language(deck.lang)
    by_sound: dict[str, str] = {}
    for entry in deck.entries:
        text = entry.term.text
        if not words.has_pronunciation(text):
            yield entry, "is not in the dictionary, so the host guesses its sound. An alias may help."
        elif len(text.split()) > _MOST_WORDS:
            yield entry, "is long, and a guess has to have every word. A short alias helps."
        else:
            sounds = words.pronunciations(text)
            twin = next((by_sound[sound] for sound in sounds if sound in by_sound), None)
            by_sound |= dict.fromkeys(sounds, text)
            if twin:
                yield entry, Message('sounds like "{}", so either counts as the other.', twin)
