"""Whole games in the virtual room with echo, in which players cut into the end of the host's lines.

    python -m scripts.benchmarks.hearing.talk_over [GAME...] [--rounds N] [--show]

Terms come from the built-in decks, and clues and wrong guesses are drawn from them at random. Two lines in
three start half a second before the host's line ends. The others are the baseline: they wait, and whatever
the host says during that wait it says to its own voice. A line that gets nowhere is typed.
"""

import argparse
import statistics
import time
from collections import Counter, defaultdict
from random import Random
from typing import Any

from host.decks.loading import load_deck
from host.games.moves import MoveKind
from host.games.setup import GAMES
from host.players.demo_players import Knowledge, Line
from host.words import language
from scripts.rigs.room_game import RoomGame, open_game

_EARLY = 0.5
_LATENCY = 0.04
"""Of the room."""
_TOO_LATE = 0.1
_WAIT, _PATIENCE = 1.2, 4.0
_NUMBERS = ("one", "two", "three", "four", "five")
_WORDINGS = {
    MoveKind.LOOK: ["Show me.", "Okay, show me.", "I'm ready."],
    MoveKind.CHOOSE: ["Number {number}.", "I'll take number {number}."],
    MoveKind.CLUE: ["{move.letter} for {clue}.", "My clue is {clue}."],
    MoveKind.GUESS: ["Final answer {guess}.", "Our guess is {guess}."],
    MoveKind.SHOUT: ["Is it a {term}?", "It's a {term}!"],
    MoveKind.CREDIT: ["That was {move.player}.", "{move.player} got it."],
    MoveKind.STEAL: ["Steal the {move.letter}."],
}


class RandomPlayers:
    def __init__(self, seed: str) -> None:
        self._rng, self._terms = Random(seed), [""]
        self._words = [
            each.term.text for each in load_deck("out-of-words", "en").entries if each.term.text.isalpha()
        ]
        self.kind: MoveKind | None = None
        self.word = ""
        """The latest line's clue, or its guess if that is right."""

    def next_line(self, known: Knowledge) -> Line:
        rng, self._terms = self._rng, list(known.private) or self._terms
        legal = [(seat, move) for seat, moves in known.moves.items() for move in moves]
        kinds = {move.kind for _, move in legal}
        self.kind, self.word = next((kind for kind in _WORDINGS if kind in kinds), None), ""
        if self.kind is None:
            return Line(known.turn, "No.", 0)
        seat, move = rng.choice([each for each in legal if each[1].kind == self.kind])
        if self.kind == MoveKind.CHOOSE:
            self._terms = [self._terms[move.number - 1]]
        clue = rng.choice([word for word in self._words if word[0].upper() == move.letter] or ["zebra"])
        guess = rng.choice([self._terms[0], rng.choice(self._words)])
        self.word = clue if self.kind == MoveKind.CLUE else guess * (guess == self._terms[0])
        values = {"clue": clue, "guess": guess, "term": self._terms[0], "number": _NUMBERS[move.number - 1]}
        return Line(seat, rng.choice(_WORDINGS[self.kind]).format(move=move, **values), 0)


def _outcome(players: RandomPlayers, before: dict[str, Any], game: RoomGame, said: list[str]) -> str:
    view = game.view
    if not said or (view == before and players.kind != MoveKind.LOOK) or "once more" in said[0]:
        return "not understood"
    if players.kind == MoveKind.CLUE:
        word = "".join(view["clues"][-1:])
        same = word.lower() == players.word.lower() or (
            word and language("en").same_sounds(word, players.word)
        )
        return "understood" if same else "wrong" if word else "word not caught"
    if players.kind == MoveKind.GUESS and bool(players.word) != (view["score"] != before["score"]):
        return "wrong"
    return "understood"


def play(name: str, args: argparse.Namespace, counts: dict[str, Counter[str]], overlaps: list[float]) -> int:
    """How often the host answered its own voice."""
    players, rng, own = RandomPlayers(name), Random(0), 0
    with open_game(name, "en", players=players) as game:
        game.wait_for_silence()
        time.sleep(args.warm_up)
        while not game.over and game.rounds != args.rounds:
            line, sound = game.next_line()
            end = game.end_of_speech() if rng.random() < 2 / 3 else None
            wait = end - _EARLY - _LATENCY - time.monotonic() if end else -1
            if wait > -_TOO_LATE and end:
                time.sleep(max(wait, 0))
                overlaps.append(end - _LATENCY - time.monotonic())
            else:
                heard = len(game.said)
                game.wait_for_silence()
                game.take(_WAIT)
                own += len(game.said) > heard
            before = dict(game.view)
            result = _outcome(players, before, game, game.say(line, sound, patience=_PATIENCE, wait=False))
            game.log.append(f"  ({'cutting in' if wait > -_TOO_LATE else 'waiting'}: {result})")
            counts["cutting in" if wait > -_TOO_LATE else "waiting"][result] += 1
            if result == "not understood":
                game.type(line)
        print(*(game.log if args.show else ()), f"{name}: {game.rounds} rounds, over: {game.over}", sep="\n")
    return own


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", metavar="GAME", default=GAMES)
    parser.add_argument("--rounds", type=int, help="stop after so many")
    parser.add_argument("--warm-up", type=float, default=10, metavar="SECONDS", help="for the models to load")
    parser.add_argument("--show", action="store_true", help="print all that was said")
    args = parser.parse_args()
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    overlaps: list[float] = []
    own = sum(play(name, args, counts, overlaps) for name in args.games)
    for way, count in counts.items():
        print(f"{way} ({count.total()}):", ", ".join(f"{result} {n}" for result, n in count.most_common()))
    print(f"Median overlap {statistics.median(overlaps):.2f} s. The host answered its own voice {own} times.")
    return int(own > 0)


if __name__ == "__main__":
    raise SystemExit(main())
