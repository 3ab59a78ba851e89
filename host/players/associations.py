"""What a word brings to mind, and what a term means: the model-written lists, and else the dictionary."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from host.decks.entries import DeckEntry
from host.paths import check_language, shared_wordlist, wordlist_dir
from host.players import definitions
from host.referee.guesses import without_note
from host.words import language
from host.words.dialects import load_dialect
from host.words.text import fold, squash

Links = dict[str, float]
"""Words, each with a strength of up to 1."""

LISTS = ("associations.tsv", "names.tsv", "clues.tsv", "meanings.tsv", "vague.txt", "rude.txt")
_SOURCE = "en"
"""The language whose lists serve the others too, through the table of translations."""
_FADING, _QUICK_FADING = 0.2, 0.6
_OTHER_SENSE, _BORROWED, _DEFINED, _PART, _HUNCH = 0.9, 0.85, 0.55, 0.6, 0.25


def ranked(words: Iterable[str], strongest: float = 1, fading: float = _FADING) -> Links:
    return {word: strongest / (1 + fading * place) for place, word in enumerate(dict.fromkeys(words))}


def joined(*several: Links) -> Links:
    """The strongest first."""
    found: Links = {}
    for links in several:
        for word, strength in links.items():
            found[word] = max(strength, found.get(word, 0))
    return dict(sorted(found.items(), key=lambda pair: -pair[1]))


def scaled(links: Links, factor: float) -> Links:
    return {word: factor * strength for word, strength in links.items()}


def key_of(text: str, lang: str) -> str:
    return language(lang).fold(text if text.isalpha() else without_note(text))


def _rows(name: str, lang: str) -> Iterator[list[str]]:
    _header, *lines = (wordlist_dir(lang) / name).read_text(encoding="utf-8").splitlines()
    return (line.split("\t") for line in lines)


@cache
def written(lang: str) -> dict[str, tuple[str, ...]]:
    """Each deck term's associations by its key, the strongest first."""
    return {key_of(term, lang): tuple(words.split("|")) for term, words in _rows("associations.tsv", lang)}


@cache
def _meanings(lang: str) -> dict[str, list[str]]:
    return {key_of(term, lang): texts for term, *texts in _rows("meanings.tsv", lang)}


def written_meaning(term: str, lang: str, game: str = "") -> str:
    """A spring is a season, but in Outlines it is a coil."""
    return _meanings(lang).get(key_of(term, lang), [""])[-1 if game == "outlines" else 0]


@cache
def _from_the_clue(name: str, lang: str) -> dict[str, list[list[str]]]:
    """A list of terms for each sense of a word. Spaces and hyphens make no difference."""
    found = defaultdict(list)
    for clues, terms in _rows(name, lang):
        for clue in clues.split("|"):
            found[squash(key_of(clue, lang))].append(terms.split("|"))
    return dict(found)


@cache
def pointing_at(lang: str) -> dict[str, list[str]]:
    """By a term's key, the everyday words that bring it to mind before any other."""
    found: dict[str, list[str]] = defaultdict(list)
    for clues, terms in _rows("clues.tsv", lang):
        found[key_of(terms.partition("|")[0], lang)] += clues.split("|")
    return dict(found)


def listed(key: str, lang: str, names: tuple[str, ...] = ("names.tsv", "clues.tsv")) -> Links:
    senses = [terms for name in names for terms in _from_the_clue(name, lang).get(squash(key), ())]
    return joined(*(ranked(terms, _OTHER_SENSE**at, _QUICK_FADING) for at, terms in enumerate(senses)))


@cache
def _translations(source: str, target: str) -> dict[str, list[str]]:
    header, *rows = (
        line.split("\t") for line in shared_wordlist("translations.tsv").read_text("utf-8").splitlines()
    )
    found = defaultdict(list)
    for row in (dict(zip(header, cells, strict=False)) for cells in rows):
        for word in row.get(source, "").split("|") if row.get(target) else ():
            found[key_of(word, source)].append(row[target].partition("|")[0])
    return dict(found)


def _borrowed(key: str, lang: str) -> Links:
    """What the source language knows of a name, or of the word's translation."""
    if lang == _SOURCE:
        return {}
    entry = language(lang).entry(key)
    # A word of the language is not the foreign name that is spelled like it.
    found = [{} if entry.everyday else listed(fold(key), _SOURCE, ("names.tsv",))]
    for word in _translations(lang, _SOURCE).get(key, ())[:1]:
        other = key_of(word, _SOURCE)
        found += [listed(other, _SOURCE, ("clues.tsv",)), ranked(written(_SOURCE).get(other, ()), _DEFINED)]
    back = _translations(_SOURCE, lang)
    return {
        words[0]: _BORROWED * strength
        for word, strength in reversed(joined(*found).items())
        if (words := back.get(key_of(word, _SOURCE)))
    }


def recalled(text: str, lang: str) -> Links:
    """What the lists say that a word brings to mind, in any of its forms."""
    words = language(lang)
    key = words.key(without_note(text))
    for form in dict.fromkeys((key, words.strip_article(key), *words.entry(key).lemmas, *words.numbers(key))):
        if found := joined(listed(form, lang), {} if form in written(lang) else _borrowed(form, lang)):
            return found
    return {}


def looked_up(text: str, lang: str) -> Links:
    """For a word that no list has: its definition, or else what its parts bring to mind."""
    words, text = language(lang), without_note(text)
    found = definitions.telling_words(written_meaning(text, lang), lang)
    if found := found or definitions.linked_words(words.strip_article(text), lang):
        return ranked(found, _DEFINED)
    return joined(*(scaled(recalled(part, lang), _PART) for part in _parts(text, lang)))


def _parts(text: str, lang: str) -> list[str]:
    words = language(lang)
    key = words.key(text)
    parts = key.split() if " " in key else sorted(words.compounds.parts(key))
    return [part for part in parts if part not in words.rules.small_words]


def hunches(term: str, lang: str) -> Links:
    """Good for a guess, but no clues: the term's parts, and the words of all its main definitions."""
    words, text = language(lang), without_note(term)
    parts = dict.fromkeys(_parts(text, lang), _PART)
    defined = definitions.telling_words(words.entry(words.key(text)).meaning, lang)
    return joined(parts, dict.fromkeys(defined, _HUNCH))


def associations(entry: DeckEntry, lang: str) -> Links:
    """Of any term. What a family has written beside it comes first, and settles its sense."""
    text, key = without_note(entry.term.text), key_of(entry.term.text, lang)
    told = definitions.telling_words(f"{entry.term.text.replace(text, '')} {entry.meaning}", lang)
    own = joined(ranked(entry.clues, fading=_FADING / 4), ranked(told, (1 + _DEFINED) / 2))
    ours = ranked(written(lang).get(key, ()))
    if not ours:
        ours = joined(recalled(text, lang), ranked(pointing_at(lang).get(key, ()), _DEFINED))
        if not (defined := definitions.telling_words(written_meaning(text, lang), lang)):
            defined = definitions.linked_words(text, lang, [*own, *ours])
            # A definition that has nothing in common with the rest is of another sense.
            if (own or ours) and set(map(str.lower, (*own, *ours))).isdisjoint(map(str.lower, defined)):
                defined = []
        ours = joined(ours, ranked(defined, _DEFINED))
    return joined(own, scaled(ours, _PART if own else 1)) or looked_up(text, lang)


def meaning(entry: DeckEntry, locale: str, game: str = "") -> str:
    """Empty if there is none."""
    text, lang = without_note(entry.term.text), check_language(locale)
    ours = written_meaning(load_dialect(locale).deck_term(text), lang, game)
    # A note, as in "bat (cricket)", may point to another sense.
    if found := entry.meaning or (text == entry.term.text and ours):
        return found
    note, key = entry.term.text.replace(text, ""), key_of(text, lang)
    about = [*entry.clues, *recalled(text, lang), entry.category, note.strip(" ()[]")]
    # The dictionary's Gandalf, if it has one, is somebody else.
    if (name := listed(key, lang, ("names.tsv",))) and not language(lang).entry(key).is_common_word:
        sense = definitions.linked_words(text, lang, about)
        if name.keys().isdisjoint(sense):
            return ", ".join(list(name)[:3])
    return definitions.define(text, lang, about) or ours
