"""Ruling 14: other words that still name the same thing. Every function takes keys."""

import re

from host.words import Language
from host.words.rules import Kind, rewrites
from host.words.text import squash

# A last part below this Zipf frequency is seldom said but for the whole: extinguisher.
_SELDOM_ALONE = 3.0
_MOST_ADDED_WORDS = 3


def is_same_thing(words: Language, term: str, said: str) -> bool:
    """Another name for it, a kind of it, or its name with a word more or less that changes nothing."""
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
    return other in (*aliases.get(one, ()), *words.lists.other_names(one, plain=True)) or one in aliases.get(
        other, ()
    )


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
