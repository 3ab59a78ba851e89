"""`gamehost spot`: the live Outlines listener, run on a recording."""

import argparse
import time
from collections.abc import Iterable
from functools import cache
from itertools import chain
from pathlib import Path

from host.audio.activity import silence_after
from host.audio.recordings import read_blocks
from host.audio.samples import RATE, Audio
from host.cli.batch import Result, Row, run_batch
from host.decks.loading import load_deck
from host.dialogue.types import Context, Expectation
from host.engines.registry import ENGINE_CHOICES, find_model, load_recogniser
from host.errors import GamehostError
from host.games.cards import Term
from host.listening.listener import DEFAULT_SENSITIVITY, Listener, check_sensitivity
from host.listening.recognisers import Recognisers
from host.paths import check_language
from host.session.inputs import Spotted
from host.words import language


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("term", nargs="?", metavar="TERM")
    parser.add_argument("audio", nargs="?", type=Path, metavar="AUDIO", help="WAV, FLAC, Ogg, MP3 or AIFF")
    parser.add_argument(
        "--batch", type=Path, metavar="FILE", help="a TSV or CSV with the columns file and term"
    )
    parser.add_argument("--lang", default="en", metavar="L")
    parser.add_argument("--engine", choices=ENGINE_CHOICES, default="auto")
    parser.add_argument("--model", metavar="NAME_OR_DIR")
    parser.add_argument(
        "--sensitivity",
        type=float,
        default=DEFAULT_SENSITIVITY,
        metavar="S",
        help="from 0 (fewest false bells) to 1 (fewest misses); default %(default)s",
    )


def run(args: argparse.Namespace) -> int:
    args.lang = check_language(args.lang)
    check_sensitivity(args.sensitivity)
    if (args.audio is None) if args.batch is None else (args.term is not None):
        raise GamehostError("Give either TERM and AUDIO, or --batch FILE (see 'gamehost spot --help').")

    @cache
    def listener_for(lang: str) -> Listener:
        language(lang).prepare()
        return Listener(Recognisers(load_recogniser(lang, args.engine, args.model)), args.sensitivity)

    def spot(text: str, file: Path, lang: str) -> tuple[float | None, float]:
        """When the bell rings, and the processor's time."""
        term, blocks = known_term(text, lang), read_blocks(file)
        listener = listener_for(lang)
        started = time.process_time()
        return ring_time(listener, term, lang, blocks), time.process_time() - started

    def answer(row: Row, lang: str) -> Result:
        at, cpu = spot(row["term"], args.batch.parent / row["file"].strip(), check_language(lang))
        return _result(row, at, cpu)

    if args.batch:
        if args.model or args.engine != "auto":
            # A model that cannot be had is one error, not one for each row.
            find_model(args.lang, args.engine, args.model)
        return run_batch(args, ("file", "term"), answer, lambda row, _: _result(row, None, 0))
    at, _ = spot(args.term, args.audio, args.lang)
    print(f"{args.term}: not heard." if at is None else f"{args.term}: heard at {at:.2f} s.")
    return 1 if at is None else 0


def known_term(text: str, lang: str) -> Term:
    """The term with the aliases that a built-in deck gives it."""
    text = " ".join(text.split())
    if not any(character.isalnum() for character in text):
        raise GamehostError("The term has no letter or digit.")
    return Term(text, _aliases(lang).get(text.casefold(), ()))


def ring_time(listener: Listener, term: Term, lang: str, blocks: Iterable[Audio]) -> float | None:
    """The second at which the bell would ring if the blocks came live, computing time included."""
    listener.expect(Expectation(0, Context(lang, wake_word=""), term=term))
    listener.reset()
    seconds = 0.0
    for block in chain(blocks, silence_after()):
        seconds += len(block) / RATE
        if Spotted(0) in listener.feed(block):
            return seconds + listener.lag
    return (seconds + listener.lag) if Spotted(0) in listener.flush() else None


def _result(row: Row, at: float | None, cpu: float) -> Result:
    return {
        "file": row["file"],
        "term": row["term"],
        "hit": at is not None,
        "at": None if at is None else round(at, 3),
        "cpu": round(cpu, 3),
    }


@cache
def _aliases(lang: str) -> dict[str, tuple[str, ...]]:
    entries = chain.from_iterable(load_deck(game, lang).entries for game in ("out-of-words", "outlines"))
    return {entry.term.text.casefold(): entry.term.aliases for entry in entries if entry.term.aliases}
