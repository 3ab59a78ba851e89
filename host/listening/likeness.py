"""How alike two texts sound."""

from functools import lru_cache

from rapidfuzz.distance import Levenshtein

from host.dialogue.vocabulary import tokenise, vocabulary
from host.words import language, sounds

_KIN = ("ptkbdg", "fvθðszʃʒʧʤçxh", "mnŋ", "lɹrʁwj", "iɪeɛAyʏ", "aɑæʌIWɐ", "ɔoOuʊYøœ", "əɚ")
_KIND = {sound: str(place) for place, kin in enumerate(_KIN) for sound in kin}
_MARKS = 4
"""For each sound: vowel or not, its kind, the sound as a noisy room leaves it, and itself."""


@lru_cache(maxsize=4096)
def _word_sound(word: str, lang: str) -> str:
    words = language(lang)
    if len(word) == 1:
        # A dictionary reads a lone letter as the abbreviation or the small word that it also is.
        names = (
            " ".join(name) for name, letter in vocabulary(lang).letters.items() if letter == word.upper()
        )
        word = max(names, key=lambda name: (words.has_pronunciation(name), len(name), name), default=word)
    said = next(iter(words.pronunciations(word)), word.lower())
    return "".join(
        "-+"[sound in sounds.VOWELS] + _KIND.get(sound, sound) + sounds.blurred(sound) + sound
        for sound in sounds.unstressed(said)
    )


@lru_cache(maxsize=2048)
def _sound(text: str, lang: str) -> str:
    return "".join(_word_sound(token.text, lang) for token in tokenise(text))


def length(text: str, lang: str) -> int:
    """In sounds."""
    return len(_sound(text, lang)) // _MARKS


def likeness(one: str, other: str, lang: str) -> float:
    """1 for the same sounds, however they are cut into words; about 0.3 for unrelated texts."""
    return Levenshtein.normalized_similarity(_sound(one, lang), _sound(other, lang))


def distance(one: str, other: str, lang: str) -> float:
    """How many sounds differ. A kindred sound counts for a part of one."""
    return Levenshtein.distance(_sound(one, lang), _sound(other, lang)) / _MARKS


def opening_likeness(start: str, text: str, lang: str, *, whole: bool = False) -> float:
    """How much like `start` the text begins. The cut may fall inside a word."""
    wanted, heard = _sound(start, lang), _sound(text, lang)
    cuts = [len(heard)] if whole else range(0, min(len(heard), len(wanted) + 3 * _MARKS) + 1, _MARKS)
    return max(Levenshtein.normalized_similarity(wanted, heard[:cut]) for cut in cuts)
