"""Ruling 14: how written text is read aloud. Notes go; signs, numerals and abbreviations become words."""

import functools
import itertools
import re

from host.words import Language
from host.words.text import fold, spell_number

_NOTE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_ROMAN = re.compile("(x{0,3})(ix|iv|v?i{0,3})")
_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_YEAR = re.compile("(1[1-9]|20)([1-9][0-9])")
_CODE = re.compile("0[0-9]|[0-9]{3,8}")
_MOST = 12


def without_note(text: str) -> str:
    """The bat of "bat (animal)"."""
    bare = " ".join(_NOTE.sub(" ", text).split())
    return bare if fold(bare) else text


@functools.lru_cache(maxsize=5000)
def readings(words: Language, text: str) -> tuple[str, ...]:
    """Keys, the likeliest first. The last may be that of the text as it is written."""
    signed = text
    for sign, word in words.rules.signs.items():
        signed = signed.replace(sign, f" {word} ")
    # Digits stay with their separators and endings, as in 1,000 and 8th.
    tokens = re.findall(r"\d+(?:[.,]\d{3})*(?:st|nd|rd|th|te[nrs]?)?|[^\s\d.-]+", signed.lower())
    choices = [_ways(words, token, first=not at, alone=len(tokens) == 1) for at, token in enumerate(tokens)]
    spoken = (" ".join(choice) for choice in itertools.islice(itertools.product(*choices), _MOST))
    return tuple(dict.fromkeys(filter(None, map(words.key, (*spoken, text)))))


def _ways(words: Language, token: str, *, first: bool, alone: bool) -> list[str]:
    plain = fold(token, words.rules.letters)
    if plain in words.rules.abbreviations and not alone:
        return [*words.rules.abbreviations[plain].split("|"), token]
    if _CODE.fullmatch(token):
        return _number_ways(words, token)
    if not first and plain and (roman := _ROMAN.fullmatch(plain)):
        digits = str(10 * len(roman[1]) + _ROMAN_UNITS.index(roman[2]))
    elif plain.isascii() and plain.isdecimal() and len(plain) < 3 and not alone:
        digits = plain
    else:
        return [token]
    ordinal = spell_number(digits, words.code, ordinal=True)
    regnal = [] if first else [f"{article} {ordinal}" for article in words.rules.regnal_articles]
    # A lone I, V or X is as often a letter: Malcolm X.
    return (
        [token, *regnal, digits, ordinal] if len(plain) < 2 or plain == digits else [*regnal, digits, ordinal]
    )


def _number_ways(words: Language, digits: str) -> list[str]:
    """As a year, an amount, or a code: double oh seven, seven forty-seven."""
    rules = words.rules
    grouped = digits
    for count, word in reversed(list(enumerate(rules.repeats, 2))):
        grouped = re.sub(rf"(\d)\1{{{count - 1}}}", rf"{word}\1", grouped)
    spaced = [re.sub(r"(\d)", r" \1 ", each) for each in (grouped, digits)]
    if len(digits) in (3, 4) and digits[0] != "0" and digits[-2:] != "00":
        spaced.append(digits[:-2] + " " + re.sub("^0", "0 ", digits[-2:]))
    codes = [re.sub(r"\b0\b", zero, each) for zero in rules.zeros for each in spaced]
    year = _YEAR.fullmatch(digits)
    years = [rules.year.format(*(spell_number(half, words.code) for half in year.groups()))] if year else []
    return list(dict.fromkeys([*years, *([] if digits[0] == "0" else [digits]), *codes]))
