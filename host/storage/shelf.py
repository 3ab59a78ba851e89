"""The files behind a session: decks to deal from, saved games, and what is remembered."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random

from msgspec.structs import replace

from host.decks.dealing import deal_cards, set_easy_aside, shapeable, themed, themes_of, with_easy_sides
from host.decks.loading import CARD_SIZE, DECK_OF_GAME, Deck, load_deck, load_tiles
from host.games.cards import Card
from host.games.out_of_words.state import SWAP_TOKENS
from host.games.outlines import HOST_ROUNDS, laps_for
from host.games.setup import Setup, host_shapes
from host.games.views import TableView
from host.session.ports import Supplies
from host.storage import history, settings
from host.storage.journal import Journal

BOX_CARDS = 104
MOST_ROUNDS = 36
FREE_PLAY_CARDS = 12


def cards_needed(setup: Setup) -> int:
    """For the longest game that these rules allow."""
    if setup.game != "outlines":
        return MOST_ROUNDS + SWAP_TOKENS * any(variant.endswith("swaps") for variant in setup.variants)
    return FREE_PLAY_CARDS if setup.variants else laps_for(len(setup.players)) * len(setup.players)


def _deck(setup: Setup) -> Deck:
    return load_deck(setup.game, setup.locale, setup.deck, setup.column if setup.deck else None)


class Shelf:
    def __init__(self, *, avoid_seen: bool, remembering: bool) -> None:
        self._avoid_seen = avoid_seen
        self._remembering = remembering
        self._unwritten: deque[Callable[[], None]] = deque()

    def deal(self, setup: Setup, spare: tuple[Card, ...]) -> Supplies:
        name, outlines = DECK_OF_GAME[setup.game], setup.game == "outlines"
        tiles = "" if outlines else load_tiles(setup.lang, setup.mix)
        if setup.cards != "dealt":
            return Supplies((), tiles, False)
        if setup.deck and spare and not Path(setup.deck).exists():
            if not host_shapes(setup):
                return Supplies(spare, tiles, False)
            setup = replace(setup, deck=None)
        deck, choose = themed(_deck(setup), setup.theme), outlines or "simple" in setup.variants
        deal_from = partial(
            deal_cards,
            size=CARD_SIZE[name],
            count=None if outlines else BOX_CARDS,
            need=cards_needed(setup),
            choose=choose,
            rng=Random(setup.seed),
            seen=history.seen_terms(name, setup.lang) if self._avoid_seen else (),
        )
        if host_shapes(setup):
            easy_words = setup.children or setup.easy_computer or bool(setup.easy_for)
            known, topped_up = shapeable(deck, HOST_ROUNDS, children=easy_words)
            return Supplies(deal_from(known, size=1, need=HOST_ROUNDS).cards, tiles, topped_up)
        if setup.children or not setup.easy_for:
            deal = deal_from(deck, children=setup.children)
            return Supplies(deal.cards, tiles, bool(deal.topped_up))
        easy, rest = set_easy_aside(deck, Random(setup.seed))
        deal = deal_from(rest)
        cards = with_easy_sides(deal.cards, deal_from(easy, children=True).cards, choose=choose)
        return Supplies(cards, tiles, bool(deal.topped_up))

    def themes(self, setup: Setup) -> tuple[str, ...]:
        if setup.cards != "dealt" or (setup.deck and not Path(setup.deck).exists()):
            return ()
        return themes_of(_deck(setup))

    def best(self, setup: Setup, journal: str) -> int | None:
        others = (result for result in history.results() if result.id != journal)
        scores = (result.score for result in others if result.short == setup.short)
        return max((score for score in scores if isinstance(score, int)), default=None)

    def new_journal(self) -> Journal:
        return Journal.new()

    def note_seen(self, setup: Setup, terms: Sequence[str]) -> None:
        seen = history.Seen(DECK_OF_GAME[setup.game], setup.lang, tuple(terms))
        self._write(partial(history.add, seen))

    def note_result(self, journal: str, setup: Setup, view: TableView) -> None:
        players, ended = tuple(player.name for player in view.players), time.strftime("%Y-%m-%d %H:%M")
        played = setup.game, setup.lang, players, setup.variants
        result = history.Result(journal, ended, *played, view.score, view.winners or (), short=setup.short)
        self._write(partial(history.add, result))

    def remember(self, **changes: object) -> None:
        if self._remembering:
            self._write(partial(settings.remember, **changes))

    def flush(self) -> bool:
        while self._unwritten:
            try:
                self._unwritten[0]()
            except OSError:
                return False
            self._unwritten.popleft()
        return True

    def _write(self, note: Callable[[], None]) -> None:
        self._unwritten.append(note)
        self.flush()
