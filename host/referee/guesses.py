"""Ruling 14: is this guess the term?"""

import re
from collections.abc import Iterable

from rapidfuzz.distance import OSA

from host.referee.readings import readings, without_note
from host.referee.same_thing import is_inflection, is_same_thing
from host.words import Language, language
from host.words.text import check_text, squash

# Zipf frequencies.
_IN_USE = 2.0
_SLIPS_ARE_RARER = 1.9
_DOUBLED = re.compile(r"(.)(?=\1)")


def match_guess(term: str, guess: str, *, lang: str = "en", aliases: Iterable[str] = ()) -> bool:
    """Is `guess` right? Without `aliases`, those that the built-in decks give for the term count."""
    term, guess = check_text(term, "term"), check_text(guess, "guess")
    words = language(lang)
    aliases = [aliases] if isinstance(aliases, str) else list(aliases)
    forms, names = right_forms(words, term, aliases), _names(words, term, aliases)
    guess = without_note(guess)
    for said in dict.fromkeys((*readings(words, guess), *readings(words, words.strip_article(guess)))):
        if any(same_letters(words, form, said) or is_other_spelling(words, form, said) for form in forms):
            return True
        singulars = (said, *words.numbers(said))
        if any(
            is_inflection(words, name, said) or any(is_same_thing(words, name, each) for each in singulars)
            for name in names
        ):
            return True
    return False


def aliases_of(words: Language, term: str, aliases: Iterable[str]) -> tuple[str, ...]:
    """Keys of the given aliases, or else of those in the built-in decks."""
    given = [aliases] if isinstance(aliases, str) else aliases
    if keys := tuple(words.key(check_text(alias, "alias")) for alias in given):
        return keys
    listed = words.lists.aliases
    if term in listed:
        return listed[term]
    # The deck may file the pair under the other word.
    owners = [owner for owner, others in listed.items() if term in others]
    return tuple(owners) if len(owners) == 1 else ()


def _names(words: Language, term: str, aliases: Iterable[str]) -> list[str]:
    term = without_note(term)
    bare = words.strip_article(term)
    return [*readings(words, bare), *readings(words, term), *aliases_of(words, words.key(bare), aliases)]


def right_forms(words: Language, term: str, aliases: Iterable[str]) -> list[str]:
    """Keys of the term, its aliases and its short forms, each in its numbers and regional spellings."""
    names = _names(words, term, aliases)
    names += words.lists.other_names(names[0], plain=True)
    return list(dict.fromkeys(form for name in dict.fromkeys(names) for form in words.spoken_forms(name)))


def same_letters(words: Language, one: str, other: str) -> bool:
    """The same but for spacing, and for how a number is said: a hundred and one, one hundred one."""
    ours, theirs = one, other
    for pattern, plain in words.rules.number_wordings:
        ours, theirs = re.sub(pattern, plain, ours), re.sub(pattern, plain, theirs)
    return squash(one) == squash(other) or squash(ours) == squash(theirs) != ""


def is_other_spelling(words: Language, form: str, said: str) -> bool:
    """The same sounds, or a slip of the pen."""
    if words.has_pronunciation(said) and words.has_pronunciation(form) and words.same_sounds(form, said):
        return True
    return is_slip(words, form, said)


def is_slip(words: Language, form: str, said: str) -> bool:
    """No word itself, and a letter or two away from `form` or spelled by ear."""
    wanted, written = squash(form), squash(said)
    if abs(len(wanted) - len(written)) > 4 or len(wanted) < 3:
        return False
    if all(map(words.is_word, said.split())) or words.is_word(written):
        return False
    if words.is_spelled_by_ear(form, said):
        return True
    distance = OSA.distance(wanted, written)
    if _is_name(words, written, wanted, distance):
        return False
    if distance == 1 and (wanted[0] == written[0] or sorted(wanted) == sorted(written)):
        return True
    # In a short word, the first letter or two letters are too much of the whole.
    return distance <= 2 and len(wanted) >= 3 + 2 * distance and not _nearer_word(words, written, wanted)


def _is_name(words: Language, written: str, wanted: str, distance: int) -> bool:
    """Written too often to be a slip for `wanted`: Crayola."""
    entry = words.entry(written)
    swapped = sorted(written) == sorted(wanted)
    if (
        entry.zipf < _IN_USE
        or swapped
        or (len(wanted) > 6 and _DOUBLED.sub("", written) == _DOUBLED.sub("", wanted))
    ):
        return False
    return distance > 1 or bool(entry.sounds) or entry.zipf > words.entry(wanted).zipf - _SLIPS_ARE_RARER


def _nearer_word(words: Language, written: str, wanted: str) -> bool:
    """Is `written` rather a slip for another word, or a compound of its own?"""
    if len(words.compounds.split(written)) > 1:
        return True
    # The likely slips: a letter too many, two swapped, or one of its own left out or put for another.
    letters = set(wanted + written)
    cuts = [(written[:at], written[at:]) for at in range(len(written) + 1)]
    steps = {start + rest[1:] for start, rest in cuts} | {
        start + rest[1::-1] + rest[2:] for start, rest in cuts
    }
    steps |= {start + letter + rest[skip:] for start, rest in cuts for letter in letters for skip in (0, 1)}
    own = set(map(squash, words.spoken_forms(wanted)))
    return any(words.entry(step).everyday for step in steps - own if OSA.distance(step, wanted) <= 3)
