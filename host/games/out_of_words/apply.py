"""How each event changes a game of Out of Words."""

from collections.abc import Iterable

from msgspec.structs import replace

from host.games import events as ev
from host.games import shared
from host.games.cards import Pile
from host.games.out_of_words.state import (
    BETWEEN_ROUNDS,
    UNREAD,
    Clue,
    OutOfWords,
    Stage,
    Team,
    ratings_of,
    sides_of,
    width_of,
)
from host.games.views import RoundView

SWAP_TOKENS = 10


def start(dealt: ev.Dealt) -> OutOfWords:
    setup = dealt.setup
    sides = sides_of(setup)
    share = len(dealt.tiles) // len(sides)
    laid = width_of(setup) ** 2
    teams = []
    for place, players in enumerate(sides):
        tiles = dealt.tiles[place * share : (place + 1) * share]
        bubble = players.index(setup.starter) if setup.starter in players else 0
        swaps = SWAP_TOKENS // len(sides) if "shared-swaps" in setup.variants else 0
        teams.append(Team(players, tuple(tiles[:laid]), tiles[laid:], bubble, swaps=swaps))
    return OutOfWords(setup, tuple(teams), Pile(dealt.cards), "grid", dealt.first_team)


def apply_all(game: OutOfWords, events: Iterable[ev.Event]) -> OutOfWords:
    for event in events:
        game = apply(game, event)
    return game


def apply(game: OutOfWords, event: ev.Event) -> OutOfWords:
    match event:
        case ev.Reshuffled(order):
            return replace(game, pile=game.pile.reshuffled(order))
        case ev.CardDrawn():
            return _begin_round(game)
        case ev.Looked():
            return replace(game, stage="clue" if game.term else "choose")
        case ev.TermChosen(term):
            return replace(game, term=term, stage="clue")
        case ev.TokenSpent(None):
            return _with_team(game, swaps=game.team.swaps - 1)
        case ev.TokenSpent(str(player)):
            return replace(game, swapped=(*game.swapped, player))
        case ev.TileMarked(cell):
            return replace(game, clues=(*game.clues, Clue(cell)), stage="marked")
        case ev.TileBurnt():
            return _with_clue(game, "clue", burnt=True)
        case ev.ClueGiven(word, foul):
            game = replace(game, foul=foul or game.foul)
            return _with_clue(game, "foul" if foul else "guess", word=word, foul=foul)
        case ev.FoulCalled(foul):
            return replace(game, foul=foul, stage="foul")
        case ev.FoulOverruled():
            last = game.clues[-1]
            if game.foul and game.foul.reason:
                game = replace(game, overruled=(*game.overruled, game.foul.reason))
            stage: Stage = "guess" if last.guess is None and not last.burnt else "clue"
            return _with_clue(game, stage, foul=None if last.foul and last.foul.exact else last.foul)
        case ev.GuessMissed(word):
            return _with_clue(game, "clue", guess=word)
        case ev.GuessOffered(word):
            return replace(game, offer=word, stage="verdict")
        case ev.TermAwaited(outcome):
            return replace(game, ending=outcome, stage="word")
        case ev.TermTold(term, foul):
            return replace(game, term=term, foul=foul or game.foul, ending=game.ending or "guessed")
        case ev.RoundEnded():
            return _end_round(game, event)
        case ev.Helped(hint=hint):
            return replace(game, helped=True, hinted=shared.with_hint(game.hinted, hint))
        case ev.ComputerSeated(name):
            return replace(game, setup=replace(game.setup, computers=(*game.setup.computers, name)))
        case ev.StealOffered():
            return replace(game, stage="steal")
        case ev.RefillAwaited():
            return replace(game, stage="refill")
        case ev.TileStolen(cell):
            letter = game.opponents.tiles[cell]
            return _put(_put(game, 1 - game.active, cell, ""), game.active, game.gap, letter)
        case ev.TileRefilled(letter):
            return _put(_with_team(game, stack=game.team.stack[1:]), game.active, game.gap, letter)
        case ev.TilesLaid(team, letters):
            for letter in letters:
                game = _put(game, team, game.teams[team].tiles.index(UNREAD), letter)
            return game
        case ev.TileMended(team, cell, letter):
            return _put(game, team, cell, letter)
        case ev.TileTakenOff(cell):
            return _put(game, game.active, cell, "")
        case ev.ScoreSet(cards):
            return _with_team(game, cards=cards)
        case ev.TurnPassed():
            game = _with_team(game, bubble=(game.team.bubble + 1) % len(game.team.players))
            return replace(game, active=(game.active + 1) % len(game.teams))
        case ev.GameEnded():
            return replace(game, stage="over", winners=_winners(game))
        case ev.PlayerJoined() | ev.PlayerLeft() | ev.PlayerRenamed():
            return _reseat(game, event)
    raise ValueError(f"{type(event).__name__} is no event of Out of Words")


def _winners(game: OutOfWords) -> tuple[str, ...]:
    if game.duel:
        return game.opponents.players
    return game.players if game.team.cards >= ratings_of(game.setup)[0] else ()


def _with_team(game: OutOfWords, place: int | None = None, **changes: object) -> OutOfWords:
    teams = list(game.teams)
    place = game.active if place is None else place
    teams[place] = replace(teams[place], **changes)
    return replace(game, teams=tuple(teams))


def _with_clue(game: OutOfWords, stage: Stage, **changes: object) -> OutOfWords:
    return replace(game, clues=(*game.clues[:-1], replace(game.clues[-1], **changes)), stage=stage)


def _put(game: OutOfWords, team: int, cell: int | None, letter: str) -> OutOfWords:
    tiles = tuple(letter if place == cell else old for place, old in enumerate(game.teams[team].tiles))
    return _with_team(game, team, tiles=tiles)


def _begin_round(game: OutOfWords) -> OutOfWords:
    players, bubble = game.team.players, game.team.bubble
    givers = tuple(players[(bubble + step) % len(players)] for step in range(2 if game.has("pairs") else 1))
    game = replace(game, givers=givers, card=None, term=None, clues=(), foul=None, ending=None)
    game = replace(game, helped=False, hinted=(), overruled=())
    if game.setup.cards != "dealt":
        return replace(game, stage="enter" if game.setup.cards == "real" else "clue")
    card, pile = game.pile.draw()
    card = card.side(easy=any(giver in game.setup.easy_for for giver in givers))
    term = None if game.has("simple") else card.terms[pile.showing() - 1]
    return replace(game, card=card, pile=pile, term=term, stage="look")


def _end_round(game: OutOfWords, ended: ev.RoundEnded) -> OutOfWords:
    past = RoundView(
        term=game.term.text if game.term else "",
        givers=game.givers,
        outcome=ended.outcome,
        clues=tuple(clue.word for clue in game.clues if clue.word),
        reason=game.foul.reason if game.foul else "",
        helped=game.helped and ended.outcome == "guessed",
        overruled=game.overruled,
        team=game.active + 1 if game.duel else None,
    )
    tiles = tuple("" if cell in ended.cells else letter for cell, letter in enumerate(game.team.tiles))
    return replace(
        _with_team(game, tiles=tiles, cards=game.team.cards + (ended.outcome == "guessed")),
        gap=game.clues[0].cell,
        card=None,
        term=None,
        clues=(),
        played=game.played + 1,
        recap=(*game.recap, past)[-shared.RECAP_LENGTH :],
    )


def _reseat(game: OutOfWords, event: ev.PlayerJoined | ev.PlayerLeft | ev.PlayerRenamed) -> OutOfWords:
    for place, team in enumerate(game.teams):
        players, bubble = team.players, team.bubble
        match event:
            case ev.PlayerJoined(name, after) if after in players:
                players, bubble = shared.seat_after(players, bubble, name, after)
            case ev.PlayerLeft(name) if name in players:
                # After a round the bubble has still to be passed on, and must not skip anyone.
                passing = place == game.active and game.stage in BETWEEN_ROUNDS and name in game.givers
                players, bubble = shared.unseat(players, bubble, name)
                bubble -= passing and name == game.givers[0]
            case ev.PlayerRenamed(old, new):
                players = shared.renamed(players, old, new)
        game = _with_team(game, place, players=players, bubble=bubble % len(players))
    match event:
        case ev.PlayerRenamed(old, new):
            return replace(
                game,
                givers=shared.renamed(game.givers, old, new),
                winners=shared.renamed(game.winners, old, new),
                swapped=shared.renamed(game.swapped, old, new),
                recap=shared.renamed_in_recap(game.recap, old, new),
            )
        case ev.PlayerLeft(name):
            return replace(game, givers=tuple(giver for giver in game.givers if giver != name))
    return game
