"""Ruling 14: is this guess the term?

Text is read aloud first: notes go, and signs, numerals and abbreviations become words.
"""

import functools
import itertools
import re
from collections.abc import Iterable

from rapidfuzz.distance import OSA

from host.words import Language, language
from host.words.lists import Kind, rewrites
from host.words.text import check_text, fold, spell_number, squash

# Zipf frequencies.
_IN_USE = 2.0
_SLIPS_ARE_RARER = 1.9
_DOUBLED = re.compile(r"(.)(?=\1)")
# A last part below this Zipf frequency is seldom said but for the whole: extinguisher.
_SELDOM_ALONE = 3.0
_MOST_ADDED_WORDS = 3
_NOTE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_ROMAN = re.compile("(x{0,3})(ix|iv|v?i{0,3})")
_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_YEAR = re.compile("(1[1-9]|20)([1-9][0-9])")
_CODE = re.compile("0[0-9]|[0-9]{3,8}")
_MOST_READINGS = 12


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
    doubled = len(wanted) > 6 and _DOUBLED.sub("", written) == _DOUBLED.sub("", wanted)
    if entry.zipf < _IN_USE or swapped or doubled:
        return False
    return distance > 1 or bool(entry.sounds) or entry.zipf > words.entry(wanted).zipf - _SLIPS_ARE_RARER


def _nearer_word(words: Language, written: str, wanted: str) -> bool:
    """Is `written` rather a slip for another word, or a compound of its own?"""
    if len(words.compounds.split(written)) > 1:
        return True
    # The likely slips: a letter too many, two swapped, or one of its own left out or put for another.
    letters = set(wanted + written)
    cuts = [(written[:at], written[at:]) for at in range(len(written) + 1)]
    steps = {start + rest[1:] for start, rest in cuts}
    steps |= {start + rest[1::-1] + rest[2:] for start, rest in cuts}
    steps |= {start + letter + rest[skip:] for start, rest in cuts for letter in letters for skip in (0, 1)}
    own = set(map(squash, words.spoken_forms(wanted)))
    return any(words.entry(step).everyday for step in steps - own if OSA.distance(step, wanted) <= 3)


def is_same_thing(words: Language, term: str, said: str) -> bool:
    """Another name for it, a kind of it, or its name with a word more or less that changes nothing.

    This and its helpers take keys.
    """
    if (
        _is_pet_form(words, term, said)
        or any(
            squash(name) == squash(said) or _is_same_role(words, name, said)
            for name in words.lists.also_right(term)
        )
        or _adds_its_kind(words, term, said)
        or _adds_its_kind(words, said, term)
    ):
        return True
    # The decks tell a frog from a toad, and a chair from a wheelchair.
    if term in words.lists.aliases and said in words.lists.aliases:
        return " " in said and is_kind_of(words, term, said)
    return (
        _is_synonym(words, term, said)
        or is_kind_of(words, term, said)
        or _is_short_for(words, term, said)
        or _is_fuller_name(words, term, said)
        or _is_same_role(words, term, said)
        or _swaps_a_word(words, term, said)
    )


def _is_synonym(words: Language, term: str, said: str) -> bool:
    if len(said) < 3 or not words.rules.things_of_their_own.isdisjoint((term, said)):
        return False
    return any(
        squash(one) in map(squash, words.entry(other).synonyms) for one, other in ((said, term), (term, said))
    )


def is_kind_of(words: Language, term: str, said: str) -> bool:
    """An electric guitar is a guitar, but a sea horse is no horse."""
    start = _before(words, term, said)
    if not start or len(start) > _MOST_ADDED_WORDS or not words.rules.small_words.isdisjoint(start):
        return False
    spellings = (said, squash(said), f"{' '.join(start)} {term}")
    singulars = [*spellings, *(form for each in spellings for form in words.numbers(each))]
    if said in words.lists.names or not words.lists.other_things.isdisjoint(map(squash, singulars)):
        return False
    known = [entry for entry in map(words.entry, singulars) if entry.broader or entry.synonyms]
    if known:
        return any(term in entry.broader for entry in known)
    if any(form in words.rules.make_believe for word in start for form in (word, *_lemmas(words, word))):
        return False
    if (joined := words.entry(squash(said))).meaning:
        is_named = any(used.endswith(term) or used.startswith(term) for used in joined.meaning.split())
        is_named |= not words.rules.describing.isdisjoint(start)
        return "n" in joined.classes and (is_named or bool(words.families.shared_meaning(squash(said), term)))
    # No dictionary lists every kind. But "lion tiger" is two guesses, and "Donald duck" a name.
    last = words.entry(start[-1])
    return (
        not words.entry(said).classes.strip("np")
        and set(last.broader).isdisjoint(words.entry(term).broader)
        and all(len(word) == 1 or _is_plain_word(words, word) for word in start)
    )


def _before(words: Language, last: str, whole: str) -> list[str]:
    """The words of `whole` before its `last` part; none if it has no such part."""
    if whole.endswith(f" {last}"):
        return whole.removesuffix(last).split()
    parts = words.compounds.split(whole) if whole.endswith(last) and " " not in whole else ()
    return [parts[0]] if parts[1:] == (last,) and parts[0] not in words.rules.particles else []


def _is_plain_word(words: Language, word: str) -> bool:
    stems = (word, *rewrites(word, words.rules.inflections))
    is_place = words.entry(word).meaning and word not in words.lists.given_names
    return any(words.entry(stem).is_common_word for stem in stems) or bool(
        is_place or words.compounds.split(word)
    )


def _is_short_for(words: Language, term: str, said: str) -> bool:
    """A surname, a long name without its first word, or a last part that hardly means anything else."""
    start = _before(words, said, term)
    entry = words.entry(said)
    if start and " " in term and start[0] in words.lists.given_names:
        return not words.lists.has_term(said)
    if len(start) == 1 and (said.count(" ") > 1 or (start[0] in words.rules.titles and " " in term)):
        return True
    # Fire extinguishers are the only extinguishers, but there are many berries.
    seldom = _SELDOM_ALONE + (0.7 if said.endswith("er") else 0)
    return entry.zipf < seldom and "n" in entry.classes and is_kind_of(words, said, term)


def _is_fuller_name(words: Language, term: str, said: str) -> bool:
    """With given names, a title or a byname: Kermit the Frog. But Jack London is no city."""
    if words.entry(term).is_common_word or words.lists.has_term(term):
        return False
    if said.endswith(f" {term}"):
        return said.split()[0] in words.lists.given_names | words.rules.titles
    return said.startswith(tuple(f"{term} {article} " for article in words.rules.regnal_articles))


def _swaps_a_word(words: Language, term: str, said: str) -> bool:
    """One of several words for its alias: toy shop, toy store."""
    ours, theirs = term.split(), said.split()
    swapped = [pair for pair in zip(ours, theirs, strict=False) if pair[0] != pair[1]]
    if not (len(ours) == len(theirs) > 1 and len(swapped) == 1) or squash(term) in words.lists.other_things:
        return False
    one, other = swapped[0]
    aliases = words.lists.aliases
    others = (*aliases.get(one, ()), *words.lists.other_names(one, plain=True))
    return other in others or one in aliases.get(other, ())


def _is_same_role(words: Language, one: str, other: str) -> bool:
    """The same job for a man, a woman or anyone: police officer, policeman."""
    if not words.rules.things_of_their_own.isdisjoint((one, other)):
        return False
    ours, theirs = (re.subn(words.rules.roles, "", squash(each)) for each in (one, other))
    if ours[1] and ours == theirs:
        return True
    if not words.rules.feminine:
        return False
    ending, plural = words.rules.feminine
    return any(
        (stem := hers.removesuffix(ending)) + plural in words.entry(hers).numbers
        and his in words.families.restored(stem, words.rules.stems[:1])
        for his, hers in ((one, other), (other, one))
    )


def is_inflection(words: Language, term: str, said: str) -> bool:
    """Either way round, and in any one word of several: ice skate, ice skating."""
    ours, theirs = term.split(), said.split()
    if len(ours) != len(theirs):
        ours, theirs = ["".join(ours)], ["".join(theirs)]
    differing = [(one, other) for one, other in zip(ours, theirs, strict=True) if one != other]
    if len(differing) != 1:
        return False
    one, other = differing[0]
    if not words.rules.things_of_their_own.isdisjoint((one, other)):
        return False
    # On a card a rose is a flower, but skiing is what one does on skis.
    is_thing = "n" in words.entry(one).classes and not one.endswith(words.rules.gerund)
    wanted = {one} if is_thing else {one, *_lemmas(words, one)}
    return not wanted.isdisjoint({other, *_lemmas(words, other)}) or one in words.numbers(other)


def _lemmas(words: Language, word: str) -> list[str]:
    entry = words.entry(word)
    # A lighter is no more light than a number is more numb.
    if "n" in entry.classes and entry.meaning and word.endswith("er"):
        return []
    return words.families.lemmas(word)


def _is_pet_form(words: Language, term: str, said: str) -> bool:
    """Listed, or a diminutive that is defined by the term: Hündchen, but not Brötchen."""
    if said in words.lists.other_names(term):
        return True
    return (
        said.endswith(words.rules.diminutives)
        and said not in words.rules.things_of_their_own
        and term in words.families.bases(said)
        and (words.families.explains(said, term) or not words.entry(said).meaning)
    )


def _adds_its_kind(words: Language, name: str, longer: str) -> bool:
    """Does `longer` add only a word that says what `name` is? Oak tree does, apple tree does not."""
    if name not in longer or name == longer:
        return False
    before, _, after = (part.strip() for part in longer.partition(name))
    if before and after:
        return False
    joined, defines = squash(longer), words.families.explains
    # A grapefruit is no grape.
    if words.entry(joined).meaning and not (defines(joined, name) or defines(name, joined)):
        return False
    if joined in words.lists.other_things:
        return False
    if after in words.entry(name).broader and not words.entry(longer).classes:
        return True
    added = {after.removeprefix(link).strip() for link in ("", *words.rules.links)}
    return any(
        (before in kind.before if before else not added.isdisjoint(kind.after)) and _is_a(words, name, kind)
        for kind in words.rules.kinds
    )


def _is_a(words: Language, name: str, kind: Kind) -> bool:
    entry = words.entry(name)
    if not kind.cues:
        return True
    if not entry.meaning:
        return not entry.is_common_word
    used = entry.meaning.split()
    return any(word.endswith(kind.cues) for word in used) and not any(w.endswith(kind.unless) for w in used)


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
    spoken = (" ".join(choice) for choice in itertools.islice(itertools.product(*choices), _MOST_READINGS))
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
