"""Ruling 10: is the clue the term in another language?"""

import re
from collections.abc import Collection

from rapidfuzz.distance import Indel

from host.words import Language
from host.words.text import fold, squash

# What a word changes on its way between English, German, French, Spanish and Italian.
_SOUND_SHIFTS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        ("ph", "f"),
        ("(?<=[^s])ch|ck|qu|[kq]", "c"),
        ("h", ""),
        ("y", "i"),
        ("(?<=.)[tcz]z?ion(e|es)?$", "tion"),
        ("z", "c"),
        ("^e(?=s[cpt])", ""),
        ("[cp]t", "t"),
        ("x", "s"),
        ("ou", "o"),
        (r"(.)\1", r"\1"),
        ("(?<=....)[aeio]+$", ""),
    )
]
_PLURAL_ENDINGS = ("s", "es", "x", "e", "n", "en", "er")
# People drop it: caña (de pescar), sweet(s).
_QUALIFIER = re.compile(r"(?<=\w{4})( (de|di|da|a) .*|s$)")
_COGNATE_SIMILARITY = 0.8


def is_translation(words: Language, terms: Collection[str], clue: str) -> bool:
    """`terms` and `clue` are keys."""
    first, _, rest = clue.partition(" ")
    # With a foreign article: el perro.
    if rest and len(first) < 4 and not words.entry(first).everyday and is_translation(words, terms, rest):
        return True
    entry = words.entry(clue)
    if (
        entry.everyday
        # Abbreviations are filed as names: TV.
        or (len(clue) < 4 and entry.meaning and entry.zipf >= max(4, entry.abroad - 0.6))
        or clue in words.rules.loanwords
        or (entry.is_common_word and words.lists.has_term(clue))
    ):
        return False
    plain = squash(fold(clue))
    # Where there is no key for it, ä is typed as ae.
    spellings = {plain, re.sub("(?<=[aou])e", "", plain)}
    singulars = {plain.removesuffix(ending) for ending in _PLURAL_ENDINGS if len(plain) - len(ending) > 2}
    is_foreign = entry.abroad > entry.zipf + 0.3 and not entry.is_common_word
    for term in terms:
        listed = (*words.lists.translations(term), *words.entry(term).translations)
        known = {squash(short) for word in listed for short in (word, _QUALIFIER.sub("", word))}
        if known & spellings or (is_foreign and known & singulars):
            return True
        if is_foreign and _are_cognates(squash(fold(term)), plain):
            return True
    return False


def _are_cognates(one: str, other: str) -> bool:
    for pattern, replacement in _SOUND_SHIFTS:
        one, other = pattern.sub(replacement, one), pattern.sub(replacement, other)
    if min(len(one), len(other)) < 6:
        return one == other and len(one) > 3
    return one[0] == other[0] and Indel.normalized_similarity(one, other) >= _COGNATE_SIMILARITY
