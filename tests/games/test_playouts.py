"""Seeded random playouts of every game and variant, with the invariants checked at each step."""

import itertools
import random
from collections import Counter
from functools import cache

import msgspec
import pytest
from msgspec.structs import replace

from host.decks.loading import load_tiles
from host.games import commands as cmd
from host.games import events as ev
from host.games import game as rules
from host.games.cards import Card, Term
from host.games.moves import MoveKind
from host.games.out_of_words.state import OutOfWords
from host.games.refusal import RefusedError
from host.games.setup import GAMES, Setup, player_range
from host.session.timeline import Entry, Timeline, encode
from tests.games.variants import EVERY_GAME

NAMES = tuple(f"Player{letter}" for letter in "ABCDEFGHIJKLMN")
TILES = load_tiles("en")
SELDOM = {MoveKind.BURN, MoveKind.GIVE_UP, MoveKind.SWAP, MoveKind.REDRAW, MoveKind.CHALLENGE}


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


def command_for(game, move, lot):
    """The move with a word and a ruling drawn by lot."""
    foul = ev.Foul("rhyme", "why") if lot.random() < 0.15 else None
    return {
        MoveKind.LOOK: cmd.Look(),
        MoveKind.CHOOSE: cmd.Choose(move.number),
        MoveKind.ENTER: cmd.Enter(Term("typed")),
        MoveKind.REDRAW: cmd.Redraw(),
        MoveKind.GIVE_UP: cmd.GiveUp(),
        MoveKind.CHALLENGE: cmd.Challenge(),
        MoveKind.ACCEPT_FOUL: cmd.Settle(True),
        MoveKind.OVERRULE_FOUL: cmd.Settle(False),
        MoveKind.LAY_TILES: cmd.LayTiles(
            "".join(lot.choices(TILES, k=game.width if game.stage == "grid" else 1))
        ),
        MoveKind.SWAP: cmd.Swap(),
        MoveKind.CLUE: cmd.GiveClue(move.letter, "clue", foul, move.cell),
        MoveKind.MARK: cmd.Mark(move.letter, move.cell),
        MoveKind.BURN: cmd.Burn(move.letter, move.cell),
        MoveKind.GUESS: cmd.Guess("guess", None if game.term is None else lot.random() < 0.6),
        MoveKind.PASS: cmd.Guess(""),
        MoveKind.SAY_RIGHT: cmd.Tell(Term("told"), foul),
        MoveKind.SAY_WRONG: cmd.Guess("guess"),
        MoveKind.TELL: cmd.Tell(Term("told"), foul),
        MoveKind.STEAL: cmd.Steal(move.letter, move.cell),
        MoveKind.NO_STEAL: cmd.Steal(None),
        MoveKind.SHOUT: cmd.Ring(),
        MoveKind.RING: cmd.Ring(),
        MoveKind.CREDIT: cmd.Credit(move.player),
        MoveKind.NO_CREDIT: cmd.Credit(None),
    }[move.kind]


def all_moves(game):
    return list(dict.fromkeys(move for seat in game.players for move in rules.legal_moves(game, seat)))


def accepts(game, command):
    try:
        rules.decide(game, command)
    except RefusedError:
        return False
    return True


def some_command(game, lot):
    """Mostly a legal move; now and then a change of seats or a mending, which are no moves."""
    name = lot.choice(game.players)
    other = lot.choice(
        [
            cmd.Recredit(name),
            cmd.Join(lot.choice(NAMES), name),
            cmd.Leave(name),
            cmd.MendTile(lot.choice(TILES), "Q"),
            cmd.Rename(name, lot.choice(NAMES)),
            cmd.Finish(),
        ]
    )
    if lot.random() < 0.15 and accepts(game, other):
        return other
    moves = all_moves(game)
    kinds = list(dict.fromkeys(move.kind for move in moves))
    [kind] = lot.choices(kinds, [1 if kind in SELDOM else 6 for kind in kinds])
    return command_for(game, lot.choice([move for move in moves if move.kind == kind]), lot)


def playout(timeline, lot):
    """Yields the game before each command, the command, and its events."""
    for _ in range(2000):
        before = timeline.game
        if before.stage == "over":
            return
        command = some_command(before, lot)
        events = tuple(rules.decide(before, command))
        timeline.apply(Entry(events))
        yield before, command, events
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


@pytest.mark.parametrize(("game", "variants"), EVERY_GAME[::12] + EVERY_GAME[-2:])
@pytest.mark.parametrize("source", ["dealt", "real", "blind"])
def test_the_legal_moves_are_those_that_the_rules_accept(game, variants, source):
    lot = random.Random(f"legal{game}{variants}{source}")
    timeline, _ = begin(game, variants, lot, cards=source, real_tiles=source == "real" and game != "outlines")
    plain = (
        cmd.Look(),
        cmd.Choose(1),
        cmd.Redraw(),
        cmd.GiveUp(),
        cmd.Challenge(),
        cmd.Swap(),
        cmd.Ring(),
        cmd.Settle(True),
        cmd.Steal(None),
        cmd.Credit(None),
    )
    for before, _, _ in itertools.islice(playout(timeline, lot), 40):
        legal = [command_for(before, move, lot) for move in all_moves(before)]
        assert [command for command in legal if not accepts(before, command)] == []
        assert [command for command in plain if command not in legal and accepts(before, command)] == []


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
    # No move of the rules makes these.
    timeline, opening = begin("out-of-words", (), random.Random(0))
    entry = Entry((ev.ComputerSeated("Robo"), ev.Helped(public=True), ev.ScoreSet(5), ev.TileTakenOff(3)))
    timeline.apply(entry)
    assert Timeline.replay(map(encode, (opening, entry))).game == timeline.game
    assert kinds | set(map(type, entry.events)) == set(ev.Event.__args__)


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
