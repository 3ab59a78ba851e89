"""From the bytes of a text file to its text.

General charset detectors need running prose and go wrong on a short list with one umlaut, so the three
old encodings that Excel and Notepad write in western Europe are told apart by how they spell its words.
"""

import codecs
import json
import re
from itertools import islice

from host.decks.reading.rows import DeckFileError, quoted

# The likeliest first: it wins a tie.
_OLD_ENCODINGS = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman", "cp850": "DOS 850"}
# How Python's "surrogateescape" hands over the bytes that are not UTF-8.
_STRAY = re.compile("[\udc80-\udcff]")
_LINE_END = re.compile("\r{1,3}\n|[\r\x0b\x0c\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_SAMPLE = 2_000
_WORD = re.compile("[A-Za-z\x80-\uffff]+")
_OPENING, _CLOSING = "“„‘‚«»¿¡•·°£§©½¼¾×", "“”‘«»…®™²³€"
_JOINING = re.compile("[’–—\xa0´\xad]|(?<=[a-z])(?=[A-Z])")
# Cyrillic or Greek comes out as a long run of accented letters.
_UNSPELLABLE = re.compile(r"(?i)[^\0-~]{3}[^\W\0-~]|(?<![aeiouäöü])ß")
_SPELLINGS = {
    re.compile(r"(?i)’(?:s|t|d|m|ll|re|ve)\b"): 3,
    re.compile(r"(?i:[äö]\B|ü)|ß|\Bé|^à$|^[“„‘‚«»¿¡•·°£§©–—]|\w[“”‘’«»…®™²³€]$"): 2,
    re.compile("(?i)[àáâãåæçèéêëíîïñóôøœúû]"): 1,
}
"""What speaks for a reading, and how strongly."""
_IMPOSSIBLE = -10
_RESAVE = 'Save the file as UTF-8 (in Excel: "CSV UTF-8") or as .xlsx.'


def decode(data: bytes, notes: list[str]) -> str:
    """The text, with "\\n" for every kind of line end."""
    wide = _wide_encoding(data)
    try:
        text = data.decode(wide) if wide else data.decode("utf-8-sig", "surrogateescape")
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        raise DeckFileError(f"line {line} is cut off or damaged. {_RESAVE}") from None
    # Fixed-width exports pad with NUL, and DOS ends a file with Ctrl-Z.
    text = _LINE_END.sub("\n", text.rstrip("\x00\x1a"))
    start = text[:_SAMPLE].replace("\x00", "")
    if len(_CONTROL.findall(start)) > len(start) / 20:
        raise DeckFileError("it is not a text, CSV, TSV or .xlsx file.")
    text = text.replace("\x00", "").replace("\ufeff", "")
    return _from_old_encoding(text, notes) if _STRAY.search(text) else text


def _wide_encoding(data: bytes) -> str | None:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)):
        return json.detect_encoding(data)
    start = data[:_SAMPLE]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 4 and min(even, odd) <= len(start) / 20:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _from_old_encoding(text: str, notes: list[str]) -> str:
    """Lines that are good UTF-8 stay as they are: a file may have been edited on two systems."""
    lines = text.split("\n")
    old = {i: line.encode("utf-8", "surrogateescape") for i, line in enumerate(lines) if _STRAY.search(line)}
    sample = {index: raw[:_SAMPLE] for index, raw in islice(old.items(), 200)}
    scores = {
        encoding: {index: _score(raw.decode(encoding, "replace")) for index, raw in sample.items()}
        for encoding in _OLD_ENCODINGS
    }
    best = max(scores, key=lambda encoding: sum(scores[encoding].values()))
    doubtful = [index for index, score in scores[best].items() if score < 0]
    if len(doubtful) > len(sample) / 10:
        seen = quoted(old[doubtful[0]].decode(best, "replace"))
        raise DeckFileError(
            f"line {doubtful[0] + 1} is in an unknown encoding and reads as {seen}. {_RESAVE}"
        )
    for index, raw in old.items():
        lines[index] = raw.decode(best, "replace")
    first = next(iter(old))
    notes.append(
        f"line {first + 1} is not UTF-8 and was read as {_OLD_ENCODINGS[best]}: {quoted(lines[first])}."
    )
    return "\n".join(lines)


def _score(line: str) -> int:
    return sum(_word_score(word) for word in _WORD.findall(line) if not word.isascii())


def _word_score(word: str) -> int:
    """A word has letters between its marks, usual capitals, and at best the usual accents."""
    parts = list(filter(None, _JOINING.split(word.lstrip(_OPENING).rstrip(_CLOSING))))
    if not all(map(str.isalpha, parts)) or _UNSPELLABLE.search(word):
        return _IMPOSSIBLE
    if not all(part.islower() or part.istitle() or part.replace("ß", "S").isupper() for part in parts):
        return 0
    return 1 + sum(weight * len(spelling.findall(word)) for spelling, weight in _SPELLINGS.items())
