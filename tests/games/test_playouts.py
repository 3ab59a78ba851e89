"""Seeded random playouts of every game and variant, with the invariants checked at each step."""

import itertools
import random
from collections import Counter
from functools import cache

import msgspec
import pytest
from msgspec.structs import replace

from host.decks.tiles import load_tiles
from host.games import commands as cmd
from host.games import events as ev
from host.games import game as rules
from host.games.cards import Card, Term
from host.games.out_of_words.state import OutOfWords
from host.games.refusal import RefusedError
from host.games.setup import GAMES, RIVALS, VARIANTS_OF, Setup, player_range
from host.session.timeline import Entry, Timeline, encode

NAMES = tuple(f"Player{letter}" for letter in "ABCDEFGHIJKLMN")
TILES = load_tiles("en")


def combinations(game):
    for count in range(len(VARIANTS_OF[game]) + 1):
        for variants in itertools.combinations(VARIANTS_OF[game], count):
            if not any(rivals <= set(variants) for rivals in RIVALS):
                yield game, variants


EVERY_GAME = [combination for game in GAMES for combination in combinations(game)]


@cache
def cards(game):
    size = 5 if game == "outlines" else 8
    return tuple(Card(tuple(Term(f"hidden{c}x{t}") for t in range(size)), c % 8 + 1) for c in range(12))


def begin(game, variants, lot, **box):
    players = NAMES[: lot.randint(*player_range(game, variants))]
    setup = Setup(game, players, variants, seed=lot.randrange(1000), **box)
    dealt = cards(game) if setup.cards == "dealt" else ()
    opening = Entry(tuple(rules.deal(setup, dealt, TILES)))
    return Timeline(opening), opening


def some_commands(game, lot):
    """In random order. Few of them are allowed."""
    letter, name, cell = lot.choice(TILES), lot.choice(game.players), lot.choice([None, lot.randrange(25)])
    if isinstance(game, OutOfWords) and game.cells_in_reach() and lot.random() < 0.9:
        cell = lot.choice(game.cells_in_reach())
        letter = game.marked_letter or game.team.tiles[cell]
    foul = ev.Foul("rhyme", "why") if lot.random() < 0.15 else None
    right = None if game.term is None else lot.random() < 0.6
    commands = [
        *(
            cmd.Look(),
            cmd.Choose(lot.randint(0, 8)),
            cmd.Enter(Term("typed")),
            cmd.Settle(lot.random() < 0.5),
        ),
        *(cmd.GiveClue(letter, "clue", foul, cell), cmd.Guess("guess", right), cmd.Guess("")),
        *(cmd.Steal(lot.choice([letter, None])), cmd.Tell(Term("told"), foul), cmd.Mark(letter, cell)),
        *(cmd.LayTiles("".join(lot.choices(TILES, k=lot.choice([1, 4, 5])))), cmd.Ring(), cmd.Credit(name)),
    ]
    if lot.random() < 0.15:
        commands += [
            *(
                cmd.Burn(letter, cell),
                cmd.GiveUp(),
                cmd.Swap(),
                cmd.Redraw(),
                cmd.Challenge(),
                cmd.Credit(None),
            ),
            *(
                cmd.Recredit(name),
                cmd.Join(lot.choice(NAMES), name),
                cmd.Leave(name),
                cmd.MendTile(letter, "Q"),
            ),
            *(cmd.Rename(name, lot.choice(NAMES)), cmd.Finish()),
        ]
    return lot.sample(commands, len(commands))


def playout(timeline, lot):
    """Yields the game before each accepted command, the command, and its events."""
    for _ in range(2000):
        before = timeline.game
        if before.stage == "over":
            return
        for command in some_commands(before, lot):
            try:
                events = tuple(rules.decide(before, command))
            except RefusedError:
                continue
            timeline.apply(Entry(events))
            yield before, command, events
            break
    pytest.fail("the game did not end")


def tiles_in(game):
    return Counter("".join("".join(team.tiles) + team.stack for team in game.teams))


@pytest.mark.parametrize(("game", "variants"), EVERY_GAME)
def test_tiles_and_cards_are_conserved_and_games_end(game, variants):
    lot = random.Random(f"{game}{variants}")
    timeline, _ = begin(game, variants, lot)
    boxed, drawn, ended, won = Counter(), 1, 0, 0
    for before, _, events in playout(timeline, lot):
        now = timeline.game
        for event in events:
            drawn += isinstance(event, ev.CardDrawn)
            if isinstance(event, ev.RoundEnded):
                ended, won = ended + 1, won + (event.outcome == "guessed")
                boxed.update(before.team.tiles[cell] for cell in event.cells)
        assert sorted(map(id, now.pile.cards)) == sorted(map(id, cards(game)))
        assert now.pile.shuffles * len(now.pile.cards) + now.pile.drawn == drawn
        assert now.played == ended
        assert now.turn in now.players
        if isinstance(now, OutOfWords):
            assert tiles_in(now) + boxed == Counter(TILES)
            assert sum(team.cards for team in now.teams) == won
            assert len({clue.cell for clue in now.clues}) == len(now.clues) <= 5
        else:
            scored = sum(bool(past.guessers) for past in now.recap)
            assert sum(now.points.values()) == (0 if variants else 2 * scored)
    assert rules.table_view(timeline.game).winners is not None


@pytest.mark.parametrize(("game", "variants"), EVERY_GAME[::3] + EVERY_GAME[-2:])
def test_undo_restores_the_state_and_redo_the_move(game, variants):
    lot = random.Random(f"undo{game}{variants}")
    timeline, _ = begin(game, variants, lot)
    for before, _, events in playout(timeline, lot):
        after = timeline.game
        timeline.apply(Entry(back=1))
        # A card that was drawn may have been seen, so it does not go back.
        redrawn = ev.CardDrawn() in events
        assert timeline.game == (replace(before, pile=after.pile) if redrawn else before)
        timeline.apply(Entry(redo=True))
        assert timeline.game == after


@pytest.mark.parametrize(("game", "variants"), EVERY_GAME[::3] + EVERY_GAME[-2:])
def test_no_view_holds_a_term_before_its_round_ends(game, variants):
    lot = random.Random(f"view{game}{variants}")
    timeline, _ = begin(game, variants, lot)
    for _ in playout(timeline, lot):
        assert b"hidden" not in msgspec.json.encode(replace(rules.table_view(timeline.game), recap=()))


def test_every_event_is_saved_and_replays_the_same():
    kinds = set()
    boxes = ({}, {"cards": "blind"}, {"cards": "real"}, {"cards": "blind", "real_tiles": True})
    for seed, game, box in itertools.product(range(3), GAMES, boxes):
        if game == "outlines" and box.get("real_tiles"):
            continue
        lot = random.Random(seed)
        timeline, opening = begin(game, () if game == "outlines" else ("own-swaps",), lot, **box)
        entries = [opening, *(Entry(events) for _, _, events in playout(timeline, lot))]
        assert Timeline.replay(map(encode, entries)).game == timeline.game
        kinds |= {type(event) for entry in entries for event in entry.events}
    assert kinds == set(ev.Event.__args__)


@pytest.mark.parametrize("variants", [variants for game, variants in EVERY_GAME if game == "out-of-words"])
def test_a_perfect_game_scores_36(variants):
    timeline, _ = begin("out-of-words", variants, random.Random(1))
    game = timeline.game
    while game.stage != "over":
        cell = game.free_cells()[0]
        look = cmd.Choose(1) if "simple" in variants else cmd.Look()
        for command in (look, cmd.GiveClue(game.team.tiles[cell], "clue", cell=cell), cmd.Guess("it", True)):
            game = rules.apply(game, rules.decide(game, command))
    view = rules.table_view(game)
    assert (view.score, view.rating, view.winners) == (36, 4, game.players)
