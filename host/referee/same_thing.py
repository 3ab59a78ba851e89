"""Ruling 14: other words that still name the same thing. Every function takes keys."""

from host.words import Language
from host.words.rules import Kind
from host.words.text import squash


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


def is_pet_form(words: Language, term: str, said: str) -> bool:
    """Listed, or a diminutive that is defined by the term: Hündchen, but not Brötchen."""
    if said in words.lists.other_names(term):
        return True
    return (
        said.endswith(words.rules.diminutives)
        and said not in words.rules.things_of_their_own
        and term in words.families.bases(said)
        and (words.families.explains(said, term) or not words.entry(said).meaning)
    )


def adds_its_kind(words: Language, name: str, longer: str) -> bool:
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
    added = {after.removeprefix(link).strip() for link in ("", *words.rules.links)}
    return any(
        (before in kind.before if before else not added.isdisjoint(kind.after)) and _is_a(words, name, kind)
        for kind in words.rules.kinds
    )


def _is_a(words: Language, name: str, kind: Kind) -> bool:
    entry = words.entry(name)
    if not entry.meaning:
        return not entry.is_common_word
    used = entry.meaning.split()
    return any(word.endswith(kind.cues) for word in used) and not any(w.endswith(kind.unless) for w in used)
