"""The computer as a partner: guesses from one clue, what it says at its worst, and a big deck's first move.

A batch is a TSV of clue and term. Its name holds its language, and "own" if its terms are a family's deck.
"""

import argparse
import random
import tempfile
import threading
import time
from pathlib import Path

from host.decks.loading import load_deck, load_tiles
from host.games.views import ClueView, TableView
from host.paths import languages
from host.players.computer import Computer
from host.referee import match_guess
from host.session.computers.port import Briefing

BATCHES = Path(__file__).with_name("clue_batches")
TILES = 15


def view(*clues: str) -> TableView:
    return TableView("out-of-words", "guess", clues=tuple(ClueView(1, c[0], c) for c in clues), round=1)


def own_deck(folder: Path, terms: list[str], lang: str) -> Briefing:
    (folder / "ours.txt").write_text("\n".join(["term", *terms]), encoding="utf-8")
    return Briefing(lang, str(folder / "ours.txt"))


def score(batch: Path, folder: Path) -> str:
    (lang,) = set(batch.stem.split("-")) & set(languages())
    rows = [line.split("\t")[:2] for line in batch.read_text(encoding="utf-8").splitlines() if "\t" in line]
    rows = [row for row in rows if row != ["clue", "term"]]
    terms, mind = list(dict.fromkeys(term for _, term in rows)), Computer()
    briefing = own_deck(folder, terms, lang) if "own" in batch.stem else Briefing(lang)
    guesses = [(mind.guess(briefing, view(clue)), term) for clue, term in rows]
    right = sum(bool(guess) and match_guess(term, guess, lang=lang) for guess, term in guesses)
    passed = sum(not guess for guess, _ in guesses)
    tiles = ("".join(random.Random(term).sample(load_tiles(lang, "box"), TILES)) for term in terms)
    clued = sum(bool(mind.clue(briefing, view(), *each)) for each in zip(terms, tiles, strict=True))
    return (
        f"{batch.stem:16}guessed {right / len(rows):.1%} of {len(rows)}, passed {passed / len(rows):.1%}; "
        f"has a clue from {TILES} tiles for {clued / len(terms):.1%} of {len(terms)} terms"
    )


def sweep(lang: str) -> str:
    from host.words.rude import is_rude

    mind, briefing = Computer(), Briefing(lang)
    known = mind.knowledge(briefing)
    terms = {e.term.text for game in ("out-of-words", "outlines") for e in load_deck(game, lang).entries}
    said = [mind.meaning(briefing, term) for term in terms]
    # Every clue is one of `clues_for`, so only the letters of its rude words can go wrong.
    risks = {
        (term, word[0].upper()) for term in terms for word in known.clues_for(term) if is_rude(word, lang)
    }
    said += [known.best_clue(*risk) for risk in risks]
    rude = sorted({text for text in said if is_rude(text, lang)})
    return f"{lang}: {len(terms)} terms, {len(risks)} letters at risk, rude meanings and clues: {rude}"


def big_deck(folder: Path, size: int) -> None:
    from wordfreq import top_n_list

    words = [word for word in top_n_list("en", 2 * size) if word.isalpha() and len(word) > 3][-size:]
    briefing = own_deck(folder, words, "en")
    for start in ("first", "next"):
        mind, began = Computer(), time.thread_time()
        mind.guess(briefing, view("water"))
        print(f"{size} terms, {start} start: the first move takes {time.thread_time() - began:.1f} s of CPU")
        for thread in set(threading.enumerate()) - {threading.current_thread()}:
            thread.join()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("batches", nargs="*", type=Path, default=sorted(BATCHES.glob("*.tsv")))
    parser.add_argument("--sweep", action="store_true", help="every deck term with every letter")
    parser.add_argument("--big-deck", type=int, metavar="TERMS")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if args.big_deck:
            big_deck(Path(folder), args.big_deck)
        elif args.sweep:
            print(*map(sweep, languages()), sep="\n")
        else:
            print(*(score(batch, Path(folder)) for batch in args.batches), sep="\n")


if __name__ == "__main__":
    main()
