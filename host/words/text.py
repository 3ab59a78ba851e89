"""Bringing any text into the one shape in which words are compared."""

import functools
import re
import unicodedata
from typing import TYPE_CHECKING

from host.errors import GamehostError

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

MAX_LENGTH = 200

_APOSTROPHES = "'’‘ʼ`´"
# Letters that Unicode does not decompose into a base letter and a mark.
_PLAIN = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th"}
    | dict.fromkeys(_APOSTROPHES, "")
)
_TOKEN = re.compile(r"[^\W\d_]+|\d+")


def fold(text: str, keep: str = "") -> str:
    """Lower-case words with single spaces: no punctuation, and no accents but for those in `keep`."""
    if text.isascii() and text.isalpha():
        return text.lower()
    # Through upper case, since some letters (the dotless i) meet their partners only there.
    text = unicodedata.normalize("NFKC", unicodedata.normalize("NFC", text).translate(_PLAIN))
    text = unicodedata.normalize("NFC", text.casefold().upper().casefold())
    letters = "".join(c if c.isascii() or c in keep else _bare(c) for c in text)
    return " ".join(_TOKEN.findall(letters.translate(_PLAIN)))


@functools.lru_cache(maxsize=1024)
def _bare(character: str) -> str:
    parts = unicodedata.normalize("NFD", character)
    # Cf: soft hyphens and zero-width joiners, which pasted text carries unseen.
    return "".join(c for c in parts if unicodedata.category(c) not in ("Mn", "Mc", "Me", "Cf"))


def squash(key: str) -> str:
    """Ruling 14: spacing and hyphens make no difference."""
    return key.replace(" ", "")


def check_text(text: str, role: str) -> str:
    """`text` as it is shown to people. Refuses what is too long or holds no word."""
    text = text.strip()
    # A letter takes up to four code points in decomposed form, and must count as one.
    if len(text) > 4 * MAX_LENGTH or len(text := unicodedata.normalize("NFC", text)) > MAX_LENGTH:
        raise GamehostError("The {} is too long: at most {} characters.", role, MAX_LENGTH)
    if not fold(text):
        raise GamehostError("The {} has no letters or digits." if text else "The {} is empty.", role)
    return "".join(c for c in " ".join(text.split()) if c.isprintable())


def spell_number(digits: str, lang: str, *, ordinal: bool = False) -> str:
    """Ruling 11: numbers count as spelled out."""
    from unicode_rbnf import FormatPurpose

    if len(digits) > 12:
        return " ".join(spell_number(digit, lang) for digit in digits)
    purpose = FormatPurpose.ORDINAL if ordinal else FormatPurpose.CARDINAL
    return _number_speller(lang).format_number(int(digits), purpose).text


@functools.cache
def _number_speller(lang: str) -> "RbnfEngine":
    from unicode_rbnf import RbnfEngine

    return RbnfEngine.for_language(lang)
