"""How common each word is, from wordfreq. Every language's entries start with this."""

import gzip
from collections import defaultdict
from collections.abc import Callable

import msgspec

from host.words.sources import TRANSLATED, package_dir
from host.words.store import WordFacts

Entries = defaultdict[str, WordFacts]

# Zipf frequencies: 9 would be a word that is always said, and 3 is once in a million words.
_ALWAYS = 9
_RAREST = 1.5
_RAREST_ABROAD = 2.4


def entries_with_frequencies(lang: str, key: Callable[[str], str]) -> Entries:
    entries: Entries = defaultdict(WordFacts)
    for word, zipf in _frequencies(lang, _RAREST, key).items():
        entries[word].zipf = zipf
    for other in TRANSLATED:
        if other != lang:
            for word, zipf in _frequencies(other, _RAREST_ABROAD, key).items():
                entries[word].abroad = max(zipf, entries[word].abroad)
    return entries


def _frequencies(lang: str, least: float, key: Callable[[str], str]) -> dict[str, float]:
    packed = (package_dir("wordfreq") / "data" / f"large_{lang}.msgpack.gz").read_bytes()
    # After a header, list number n holds the words that are n centibels rarer than "always".
    buckets = msgspec.msgpack.decode(gzip.decompress(packed))[1:]
    found: dict[str, float] = {}
    for centibels, words in enumerate(buckets[: round((_ALWAYS - least) * 100) + 1]):
        for word in words:
            if word.isalpha():
                found.setdefault(key(word), (_ALWAYS * 100 - centibels) / 100)
    return found
