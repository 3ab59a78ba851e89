"""The one filter before every word that the host picks by itself, to say or to show."""

import json
import re
from functools import cache

from host.paths import wordlist_dir
from host.words.lists import list_lines
from host.words.sources import read_lines
from host.words.text import fold

_PUBLISHED = {"en": "english", "de": "german"}


def is_rude(text: str, lang: str) -> bool:
    """Whether the word, or any word of the sentence, is one that a parent would wince at."""
    whole, patterns, longest = _listed(lang)
    words = _plain(text).split()
    starts = range(len(words))
    runs = (" ".join(words[at : at + size]) for at in starts for size in range(1, longest + 1))
    return any(map(patterns.fullmatch, words)) or not whole.isdisjoint(runs)


def _plain(text: str) -> str:
    """Möse is no Mose, but it is Moese."""
    return fold(text, "äöü").replace("ä", "ae").replace("ö", "oe").replace("ü", "ue")


@cache
def _listed(lang: str) -> tuple[frozenset[str], re.Pattern[str], int]:
    """The words and phrases; the patterns for families of words; the most words in a phrase."""
    own = " ".join(list_lines(wordlist_dir(lang) / "rude.txt")).split()
    published = json.loads(
        "".join(read_lines("glin_profanity", f"data/dictionaries/{_PUBLISHED[lang]}.json"))
    )
    # Folded, a disguise such as "a$$" would be an everyday word.
    spelled = [word for word in published["words"] if re.fullmatch(r"[^\W\d]+([ -][^\W\d]+)*", word)]
    whole = {_plain(word) for word in (*spelled, *own) if "*" not in word}
    if lang == "en":
        whole |= {word + ("es" if word.endswith(("s", "ch")) else "s") for word in whole}
    patterns = (".*".join(map(_plain, word.split("*"))) for word in own if "*" in word)
    return frozenset(whole), re.compile("|".join(patterns)), max(word.count(" ") for word in whole) + 1
