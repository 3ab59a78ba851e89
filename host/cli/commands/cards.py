"""`gamehost cards`: print and play."""

import argparse
import os
import shutil
from pathlib import Path
from random import Random

from host.cli.commands.deck import add_column_option, add_game_option, print_notes
from host.decks.dealing import deal_set, selection, set_size
from host.decks.loading import CARD_SIZE, Deck, load_deck, load_tiles
from host.decks.printing import PAPERS, cards_pdf
from host.errors import GamehostError, Message
from host.games.setup import MOST_PLAYERS
from host.messages import translated, warn
from host.paths import replacing
from host.storage.settings import game_locale
from host.storage.shelf import MOST_ROUNDS

_CARDS_IN_THE_BOX = {"out-of-words": 104, "outlines": 60}
_LONGEST_GAME = {"out-of-words": MOST_ROUNDS, "outlines": MOST_PLAYERS}
"""In cards."""


def configure(parser: argparse.ArgumentParser) -> None:
    add_game_option(parser)
    parser.add_argument("--lang", metavar="L", help="default: the last game's, or the system's")
    parser.add_argument(
        "--deck", type=Path, metavar="FILE", help="your own words (default: the built-in deck)"
    )
    add_column_option(parser)
    parser.add_argument("-o", "--output", type=Path, metavar="PDF", help="default: the game's name with .pdf")
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4", help="default: a4")
    parser.add_argument(
        "--count",
        type=int,
        metavar="N",
        help="cards to print (default: all your words, or as many as in the box)",
    )
    parser.add_argument("--children", action="store_true", help="only the easy terms")
    parser.add_argument(
        "--tiles", default="box", metavar="MIX", help="the mix of letter tiles (default: box)"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="another number gives other cards")


def run(args: argparse.Namespace) -> int:
    deck = load_deck(args.game, args.lang or game_locale(None), args.deck, args.column)
    print_notes(deck)
    count = _count(deck, args.count, args.children)
    tiles = load_tiles(deck.lang, args.tiles) if deck.game == "out-of-words" else ""
    size, rng = CARD_SIZE[deck.game], Random(args.seed)
    deal = deal_set(deck, size=size, count=count, rng=rng, children=args.children)
    if len(deal.cards) < count:
        raise _too_few(len(deal.cards))
    output = args.output or Path(f"{deck.game}.pdf")
    _write(output, cards_pdf(deal.cards, game=deck.game, lang=deck.lang, paper=args.paper, tiles=tiles))
    if deal.topped_up:
        warn("note: Built-in terms added to fill the cards: {}.", deal.topped_up)
    cards = Message("{} cards", count) if count != 1 else "1 card"
    wording = "Wrote {} and the pieces to {}." if tiles else "Wrote {} to {}."
    print(translated(wording, cards, output))
    print(translated("Print at 100%, on both sides, turned on the long edge."))
    return 0


def _count(deck: Deck, asked: int | None, children: bool) -> int:
    cards = len(selection(deck, children)) / CARD_SIZE[deck.game]
    if asked is not None:
        if asked < 1:
            raise GamehostError("--count must be at least 1.")
        if asked > cards and not deck.own:
            raise _too_few(int(cards))
        return asked
    if not cards:
        raise GamehostError("This deck has no easy terms. Leave out --children.")
    if deck.own:
        return set_size(len(selection(deck, children)), CARD_SIZE[deck.game], _LONGEST_GAME[deck.game])
    return min(int(cards), _CARDS_IN_THE_BOX[deck.game])


def _too_few(cards: int) -> GamehostError:
    return GamehostError("There are terms for {} cards only. Give a smaller --count.", cards)


def _write(path: Path, pdf: bytes) -> None:
    try:
        if path.suffix.lower() != ".pdf" and path.is_file():
            raise GamehostError("{} exists and is not a PDF. Give another --output.", path)
        if path.exists() and not path.is_file():
            # A pipe or a device, which cannot be replaced.
            path.write_bytes(pdf)
            return
        with replacing(Path(os.path.realpath(path))) as file:
            if path.exists():
                # A file that is write-protected stays so.
                path.open("ab").close()
                shutil.copymode(path, file.name)
            file.write(pdf)
    except OSError as error:
        cause = f"{error.strerror or error}.".lower()
        raise GamehostError("Cannot write {}: {}", path, cause) from None
