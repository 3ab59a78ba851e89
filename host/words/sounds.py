"""Pronunciations, one character per sound, with ˈ or ˌ straight before a stressed vowel.

The characters are IPA, but for the diphthongs: A as in day, I in my, O in go, W in now, Y in boy.
In German, ɑ e i o u y ø æ are the long vowels.
"""

import functools
import re
from collections.abc import Mapping, Sequence

VOWELS = "aɑæʌɔəɐɚeɛiɪoøœuʊyʏAIOWY"
_VOWEL = re.compile(f"[{VOWELS}]")
_LAST_STRESS = re.compile("[ˈˌ]([^ˈˌ]*)$")
# Sounds that a noisy room does not keep apart.
_BLUR = str.maketrans("bdgvzʒʤðθŋçxʌɔæɪʊʏœeɐɚ", "ptkfsʃʧffnʃʃɑɑɛiuyøɛəə", "ˈˌ")


def unstressed(sound: str) -> str:
    return sound.replace("ˈ", "").replace("ˌ", "")


def syllables(sound: str) -> int:
    return len(_VOWEL.findall(sound))


def stressed_syllable(sound: str) -> int:
    return syllables(sound.partition("ˈ")[0])


def rhyme(sound: str) -> str:
    """Ruling 9: the sounds from the last stressed vowel on."""
    found = _LAST_STRESS.search(sound)
    return found[1] if found else ""


def blurred(sound: str) -> str:
    return sound.translate(_BLUR)


def can_spell(letters: str, sound: str, spellings: Mapping[str, Sequence[str]]) -> bool:
    """Might a child write `sound` so? A vowel without the main stress may be any, or be left out."""
    ends, is_long = {0}, False
    for stress, each in re.findall("(ˈ?)([^ˈˌ])", sound):
        ways = [*spellings.get(each, (each,))]
        if each in VOWELS and not stress:
            ways += spellings["ə"]
        ends = {at + len(way) for at in ends for way in ways if letters.startswith(way, at)}
        if each not in VOWELS:
            # A letter may be doubled, but not after a long vowel: Tigger is no tiger. An e may be silent.
            ends |= {at + 1 for at in ends if at and not is_long and letters[at : at + 1] == letters[at - 1]}
            ends |= {at + 1 for at in ends if letters.startswith("e", at)}
        is_long = bool(stress) and each in "AIOiu"
    return len(letters) in ends


def joined(sounds: Sequence[str]) -> str:
    """A compound, stressed on its first part."""
    return sounds[0] + "".join(sounds[1:]).replace("ˈ", "ˌ")


@functools.cache
def _reader(readings: tuple[tuple[str, str], ...]) -> re.Pattern[str]:
    return re.compile("|".join(f"({pattern})" for pattern, _ in readings))


def read_aloud(word: str, readings: tuple[tuple[str, str], ...]) -> str:
    """A pronunciation by rule: at each place in the word, the first reading that fits gives its sounds.

    The stress falls where a reading puts it, or else on the first vowel. Empty in another script.
    """
    found = list(_reader(readings).finditer(word))
    if sum(len(match[0]) for match in found) < len(word):
        return ""
    sound = "".join(readings[(match.lastindex or 1) - 1][1] for match in found)
    sound = re.sub(r"(.)\1", r"\1", sound)
    return sound if "ˈ" in sound else re.sub(f"(?=[{VOWELS.replace('ə', '')}])", "ˈ", sound, count=1)
