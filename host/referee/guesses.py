"""Ruling 14: is this guess the term?"""

import re
from collections.abc import Iterable

from rapidfuzz.distance import OSA

from host.words import Language, language
from host.words.sounds import slurred
from host.words.text import check_text, squash


def match_guess(term: str, guess: str, *, lang: str = "en", aliases: Iterable[str] = ()) -> bool:
    """Is `guess` right? Without `aliases`, those that the built-in decks give for the term count."""
    term, guess = check_text(term, "term"), check_text(guess, "guess")
    words = language(lang)
    forms = right_forms(words, term, aliases)
    for said in dict.fromkeys(map(words.key, (guess, words.strip_article(guess)))):
        if any(same_letters(words, form, said) or is_other_spelling(words, form, said) for form in forms):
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


def right_forms(words: Language, term: str, aliases: Iterable[str]) -> list[str]:
    """Keys of the term and its aliases, in each number and regional spelling."""
    key = words.key(words.strip_article(term))
    names = (key, words.key(term), *aliases_of(words, key, aliases))
    return list(dict.fromkeys(form for name in names for form in words.spoken_forms(name)))


def same_letters(words: Language, one: str, other: str) -> bool:
    """The same but for spacing, and for how a number is said: a hundred and one, one hundred one."""
    ours, theirs = (squash(re.sub(words.rules.number_fillers, "", key)) for key in (one, other))
    return squash(one) == squash(other) or (ours == theirs and bool(ours))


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
    if not set(map(slurred, words.pronunciations(form))).isdisjoint(map(slurred, words.pronunciations(said))):
        return True
    distance = OSA.distance(wanted, written)
    if distance == 1 and (wanted[0] == written[0] or sorted(wanted) == sorted(written)):
        return True
    # In a short word, the first letter or two letters are too much of the whole.
    return distance <= 2 and len(wanted) >= 3 + 2 * distance and not _nearer_word(words, written, wanted)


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
