"""From a deck of terms, or the part of it that a house rule asks for, to a pile of cards (ruling 3)."""

import math
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import cycle, islice
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from host.chain.outlines import picture
from host.decks.entries import DeckEntry, Difficulty, term_key
from host.decks.loading import Deck, load_deck
from host.games.cards import Card
from host.paths import check_language
from host.words import language
from host.words.dialects import load_dialect

MOST_CARDS = 300
NUMBERED_SIZE = 8
# How far to look for a term that suits a card. The bound keeps dealing linear in any deck.
_REACH = 24
_CARDS_TO_TRADE_WITH = 3
# Seen terms return oldest first, but shuffled in runs of this length, so that no evening repeats another.
_RUN = 40
# The terms that nobody will see come from a small pool, which saves looking up hundreds of sounds.
_FILLERS = 29

SoundsAlike = Callable[[str, str], bool]


class Deal(Struct, frozen=True):
    cards: tuple[Card, ...]
    topped_up: int = 0
    """How many built-in terms were added to an own deck that was too small."""


def deal_cards(
    deck: Deck,
    *,
    size: int,
    count: int | None,
    need: int,
    choose: bool,
    rng: Random,
    seen: Iterable[str] = (),
    children: bool = False,
) -> Deal:
    """Deal `count` cards of `size` terms, or as many as the deck gives, but at least `need`.

    With `choose` a player sees the whole card; without, only the term that the next card's back picks.
    Those visible terms are all different, and the pile starts with the ones most wanted: the deck's
    unseen terms, its `seen` ones (oldest first), and only then a top-up from the built-in deck.
    """
    visible = size if choose else 1
    age = {term_key(text): index for index, text in enumerate(seen)}
    entries = selection(deck, children)
    total = max(need, min(MOST_CARDS if count is None else count, len(entries) // visible))
    tiers = _tiers(entries, age, total * visible, rng)
    pool = entries
    enough = max(total * visible, size)
    if len(entries) < enough:
        for reserve in _reserves(deck, children):
            if len(pool) < enough:
                tiers += _tiers(reserve, age, max(total * visible - len(pool), 0), rng)
                pool = pool + reserve
    alike = cache(language(deck.lang).sounds_alike)
    if choose:
        hands = _hands(tiers, size, alike)[:total]
        backs = _backs(len(hands), size, rng)
    else:
        played = [entry for tier in tiers for entry in tier][:total]
        backs = _backs(len(played), size, rng)
        others = cycle(_mixed(rng.sample(pool, min(len(pool), _FILLERS)), rng))
        hands = [
            _around(entry, backs[(index + 1) % len(backs)] or 1, size, others, alike)
            for index, entry in enumerate(played)
        ]
    cards = (Card(tuple(e.term for e in hand), back) for hand, back in zip(hands, backs, strict=True))
    return Deal(tuple(cards), max(len(hands) * visible - len(entries), 0) if deck.own else 0)


def set_size(terms: int, size: int, need: int) -> int:
    """The cards of a printed set that holds all of a family's terms, and at least `need` cards."""
    each = min(max(terms // need, 1), size) if size == NUMBERED_SIZE else size
    return max(need, math.ceil(terms / each))


def deal_set(deck: Deck, *, size: int, count: int, rng: Random, children: bool = False) -> Deal:
    """Cards to print. Too few own terms are spread over the first rows, and the backs pick only those."""
    own = selection(deck, children)
    if not deck.own or not 0 < len(own) <= count * (size - 1):
        return deal_cards(deck, size=size, count=count, need=count, choose=True, rng=rng, children=children)
    own, missing = _mixed(own, rng), count * size - len(own)
    reserves = (entry for reserve in _reserves(deck, children) for entry in _mixed(reserve, rng))
    fillers, alike = list(islice(reserves, missing + _REACH)), cache(language(deck.lang).sounds_alike)
    hands = []
    for hand in (own[place::count] for place in range(count)):
        while fillers and len(hand) < size:
            suitable = (at for at, entry in enumerate(fillers) if not _clash(entry, hand, alike))
            hand.append(fillers.pop(next(suitable, 0)))
        hands += [hand] * (len(hand) == size)
    backs = _backs(len(hands), size, rng, rows=math.ceil(len(own) / count))
    cards = (Card(tuple(e.term for e in hand), back) for hand, back in zip(hands, backs, strict=True))
    return Deal(tuple(cards), missing)


def selection(deck: Deck, children: bool) -> list[DeckEntry]:
    """The children's selection is the easy terms, and those that a family left unrated."""
    return [e for e in deck.entries if not children or e.difficulty in (None, Difficulty.EASY)]


def _reserves(deck: Deck, children: bool) -> Iterator[list[DeckEntry]]:
    """The built-in terms to fall back on: for children the easy ones, and only then the medium ones."""
    held = deck.entries if deck.own else selection(deck, children)
    taken = {key for entry in held for key in _keys(entry)}
    others = [entry for entry in load_deck(deck.game, deck.lang).entries if taken.isdisjoint(_keys(entry))]
    if children:
        for level in (Difficulty.EASY, Difficulty.MEDIUM):
            yield [entry for entry in others if entry.difficulty is level]
    else:
        yield others


def _keys(entry: DeckEntry) -> list[str]:
    return [term_key(text) for text in (entry.term.text, *entry.term.aliases)]


def _tiers(entries: list[DeckEntry], age: dict[str, int], wanted: int, rng: Random) -> list[list[DeckEntry]]:
    """The unseen terms, then as many seen ones as it takes to have `wanted`."""
    fresh: list[DeckEntry] = []
    stale: list[DeckEntry] = []
    for entry in entries:
        (stale if age and term_key(entry.term.text) in age else fresh).append(entry)
    stale.sort(key=lambda entry: age[term_key(entry.term.text)])
    del stale[max(wanted - len(fresh), 0) :]
    runs = [rng.sample(fresh, min(len(fresh), wanted + _REACH))]
    runs += (stale[start : start + _RUN] for start in range(0, len(stale), _RUN))
    return [_mixed(run, rng) for run in runs]


def _mixed(entries: list[DeckEntry], rng: Random) -> list[DeckEntry]:
    """Shuffled so that every stretch has the difficulties in about the same proportion."""
    levels: dict[Difficulty | None, list[DeckEntry]] = defaultdict(list)
    for entry in rng.sample(entries, len(entries)):
        levels[entry.difficulty].append(entry)
    spread = [
        ((index + rng.random()) / len(level), entry)
        for level in levels.values()
        for index, entry in enumerate(level)
    ]
    return [entry for _, entry in sorted(spread, key=lambda pair: pair[0])]


def _clash(entry: DeckEntry, hand: Sequence[DeckEntry], alike: SoundsAlike) -> bool:
    return any(alike(entry.term.text, other.term.text) for other in hand if other is not entry)


def _hands(tiers: list[list[DeckEntry]], size: int, alike: SoundsAlike) -> list[list[DeckEntry]]:
    """Cut the tiers into cards. A term that sounds like one on the card waits for the next card."""
    hands: list[list[DeckEntry]] = []
    hand: list[DeckEntry] = []
    for tier in tiers:
        waiting = deque(tier)
        while waiting:
            near = enumerate(islice(waiting, _REACH))
            index = next((at for at, entry in near if not _clash(entry, hand, alike)), None)
            entry = waiting[index or 0]
            del waiting[index or 0]
            hand.append(entry if index is not None else _trade(entry, hand, hands, alike))
            if len(hand) == size:
                hands.append(hand)
                hand = []
    return hands


def _trade(
    entry: DeckEntry, hand: list[DeckEntry], hands: list[list[DeckEntry]], alike: SoundsAlike
) -> DeckEntry:
    """Put `entry` on an earlier card, and return a term from there that suits `hand`.

    An own deck may leave no way out; then the two terms share a card.
    """
    for earlier in reversed(hands[-_CARDS_TO_TRADE_WITH:]):
        for index, other in enumerate(earlier):
            rest = earlier[:index] + earlier[index + 1 :]
            if not _clash(other, hand, alike) and not _clash(entry, rest, alike):
                earlier[index] = entry
                return other
    return entry


def _around(
    played: DeckEntry, number: int, size: int, others: Iterator[DeckEntry], alike: SoundsAlike
) -> list[DeckEntry]:
    """A card with `played` at `number`. Nobody sees its other terms, so other cards may have them too."""
    hand = [played]
    passed_over = 0
    while len(hand) < size:
        entry = next(others)
        if entry in hand or (passed_over < _REACH and _clash(entry, hand, alike)):
            passed_over += 1
        else:
            hand.append(entry)
    hand.insert(number - 1, hand.pop(0))
    return hand


def _backs(total: int, size: int, rng: Random, rows: int = NUMBERED_SIZE) -> list[int]:
    """Each number about equally often. The cards of Outlines have none."""
    if size != NUMBERED_SIZE:
        return [0] * total
    return rng.sample([index % rows + 1 for index in range(total + -total % rows)], total)


def themes_of(deck: Deck) -> tuple[str, ...]:
    return tuple(sorted({entry.category for entry in deck.entries} - {""}))


def themed(deck: Deck, theme: str) -> Deck:
    """If the theme runs out, dealing goes on with the built-in deck."""
    return replace(deck, entries=tuple(e for e in deck.entries if e.category == theme)) if theme else deck


def shapeable(deck: Deck, need: int, *, children: bool) -> tuple[Deck, bool]:
    """The terms whose outline the host knows, and whether an own deck had to be filled up."""
    built_in = load_deck(deck.game, deck.lang)
    usual = {term_key(entry.term.text): entry.term.aliases for entry in built_in.entries}

    def pictured(source: Deck) -> dict[str, DeckEntry]:
        """Whatever the picture shows is a right guess."""
        found = {}
        for entry in selection(source, children):
            term, key = entry.term, term_key(entry.term.text)
            shown = picture(load_dialect(deck.lang).deck_term(term.text), check_language(deck.lang))
            if shown.icon:
                aliases = tuple(dict.fromkeys((*term.aliases, *usual.get(key, ()), *shown.also)))
                found[key] = replace(entry, term=replace(term, aliases=aliases))
        return found

    known = pictured(deck)
    short = len(known) < need
    for key, entry in pictured(built_in).items() if short else ():
        known.setdefault(key, entry)
    return replace(deck, entries=tuple(known.values())), short and deck.own


def set_easy_aside(deck: Deck, rng: Random) -> tuple[Deck, Deck]:
    """Half of the easy terms, and all the rest, so that nobody gets a term that another has had."""
    easy = selection(deck, children=True)
    aside = set(rng.sample(easy, len(easy) // 2))
    return (
        replace(deck, entries=tuple(entry for entry in deck.entries if entry in aside)),
        replace(deck, entries=tuple(entry for entry in deck.entries if entry not in aside)),
    )


def with_easy_sides(cards: tuple[Card, ...], easy: tuple[Card, ...], *, choose: bool) -> tuple[Card, ...]:
    """Unless players `choose`, an easy card is turned so that the pile's next back picks its played term."""
    paired = []
    for place, card in enumerate(cards):
        terms = easy[place % len(easy)].terms
        turn = 0 if choose else easy[(place + 1) % len(easy)].back - cards[(place + 1) % len(cards)].back
        paired.append(replace(card, easy=terms[turn:] + terms[:turn]))
    return tuple(paired)
