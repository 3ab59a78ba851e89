"""A language's files in `wordlists/<lang>/`: its rules, and the model-written lists."""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

import msgspec
from msgspec import Struct

from host.paths import shared_wordlist, wordlist_dir
from host.words.sources import TRANSLATED
from host.words.text import fold, squash
from host.yaml_files import read_yaml

Rewrite = tuple[str, str]
"""A regular expression and its replacement."""


class Affix(Struct, frozen=True, forbid_unknown_fields=True):
    """`base` and `makes` list word classes: n noun, v verb, a adjective, r other, p name."""

    forms: tuple[str, ...]
    base: str = "nva"
    makes: str = "nvar"
    sure: bool = False
    """Chance letters hardly ever look like it (-ness), so the meanings need not be linked."""
    cues: tuple[str, ...] = ()
    """Words whose presence in a definition shows the affix at work: "person" for -er."""
    drifts: bool = False
    """The result leaves its base's family, so two words with the same base are not kin (ver-, be-)."""


class Kind(Struct, frozen=True, forbid_unknown_fields=True):
    """Words that say what a thing is, `before` or `after` its name, and how its definition shows that."""

    cues: tuple[str, ...] = ()
    """Without any, the words suit every thing: a slice of it."""
    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    """`rules.yaml`: how a language builds, spells and denies words."""

    packages: tuple[str, ...]
    letters: str
    respellings: tuple[Rewrite, ...]
    articles: tuple[str, ...]
    small_words: frozenset[str]
    number_wordings: tuple[Rewrite, ...]
    ordinal: str
    clitics: str
    denial_before: str
    denial_after: str
    question: str
    verb_before: str
    verb_after: str
    guess_openers: frozenset[str]
    inflections: tuple[Rewrite, ...]
    plurals: tuple[Rewrite, ...]
    unlisted_plurals: tuple[Rewrite, ...]
    verb_stems: tuple[Rewrite, ...]
    gerund: tuple[str, ...]
    diminutives: tuple[str, ...]
    things_of_their_own: frozenset[str]
    signs: dict[str, str]
    abbreviations: dict[str, str]
    regnal_articles: tuple[str, ...]
    year: str
    zeros: tuple[str, ...]
    repeats: tuple[str, ...]
    roles: str
    feminine: tuple[str, ...]
    make_believe: frozenset[str]
    pet_endings: tuple[str, ...]
    learned_endings: frozenset[str]
    by_ear: dict[str, tuple[str, ...]]
    double_letters: tuple[Rewrite, ...]
    slurs: tuple[Rewrite, ...]
    links: tuple[str, ...]
    kinds: tuple[Kind, ...]
    loanwords: frozenset[str]
    odd_plurals: dict[str, str]
    odd_spellings: dict[str, str]
    odd_sounds: dict[str, str]
    mutations: dict[str, str]
    stems: tuple[Rewrite, ...]
    joints: tuple[Rewrite, ...]
    suffixes: tuple[Affix, ...]
    prefixes: tuple[Affix, ...]
    particles: frozenset[str]
    compounding: float
    plain_adjectives: frozenset[str]
    describing: frozenset[str]
    describing_ending: str
    adjective_endings: tuple[Rewrite, ...]
    participle: str
    plain_verbs: frozenset[str]
    vague_words: frozenset[str]
    name_joiners: frozenset[str]
    noun_joiners: frozenset[str]
    titles: frozenset[str]
    name_openers: frozenset[str]
    name_closers: frozenset[str]
    readings: tuple[Rewrite, ...]
    rhyme_merges: tuple[Rewrite, ...]


def load_rules(lang: str) -> Rules:
    return msgspec.convert(read_yaml(wordlist_dir(lang) / "rules.yaml", strings=True), Rules, strict=False)


def rewrites(text: str, rules: tuple[Rewrite, ...]) -> list[str]:
    """What each rule that applies makes of `text`."""
    results = (re.subn(pattern, replacement, text) for pattern, replacement in rules)
    return list(dict.fromkeys(result for result, count in results if count and result))


def list_lines(path: Path) -> list[str]:
    """Without comments and empty lines."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line.strip() and not line.startswith("#")]


def list_rows(path: Path) -> list[dict[str, str]]:
    header, *rows = (line.split("\t") for line in list_lines(path))
    return [dict(zip(header, row, strict=False)) for row in rows]


def _alternatives(cell: str) -> list[str]:
    return [word.strip() for word in cell.split("|") if word.strip()]


class Lists:
    """Each is read when it is first needed."""

    def __init__(self, lang: str, key: Callable[[str], str]) -> None:
        self._lang = lang
        self._folder = wordlist_dir(lang)
        self._key = key

    @cached_property
    def aliases(self) -> dict[str, tuple[str, ...]]:
        """Every term of the built-in decks, with the other words for it."""
        found: dict[str, tuple[str, ...]] = {}
        # Outlines is lenient, since a kitten has the outline of a cat. The stricter deck has the last word.
        for deck in ("outlines.tsv", "out-of-words.tsv"):
            for row in list_rows(self._folder / deck):
                found[self._key(row["term"])] = tuple(map(self._key, _alternatives(row.get("aliases", ""))))
        return found

    @cached_property
    def _concepts(self) -> dict[str, list[dict[str, str]]]:
        found = defaultdict(list)
        # One table serves every language.
        for row in list_rows(shared_wordlist("translations.tsv")):
            for word in _alternatives(row.get(self._lang, "")):
                found[self._key(word)].append(row)
        return dict(found)

    def has_term(self, key: str) -> bool:
        return key in self.aliases or key in self._concepts

    def translations(self, key: str) -> set[str]:
        others = [code for code in TRANSLATED if code != self._lang]
        cells = [row.get(code, "") for row in self._concepts.get(key, ()) for code in others]
        return {fold(word) for cell in cells for word in _alternatives(cell)}

    @cached_property
    def compounds(self) -> frozenset[str]:
        """Familiar names and compounds that are written in several words."""
        listed = map(self._key, list_lines(self._folder / "compounds.txt"))
        aliases = (alias for aliases in self.aliases.values() for alias in aliases)
        return frozenset(key for key in (*listed, *self.aliases, *aliases) if " " in key)

    @cached_property
    def other_things(self) -> frozenset[str]:
        """Ruling 14: compounds that are not what their parts say. Without spaces."""
        listed = ",".join(list_lines(self._folder / "other-things.txt")).split(",")
        return frozenset(squash(self._key(word)) for word in listed)

    @cached_property
    def names(self) -> frozenset[str]:
        """Those of the `compounds` that are names."""
        return frozenset(
            self._key(line) for line in list_lines(self._folder / "compounds.txt") if line.istitle()
        )

    @cached_property
    def given_names(self) -> frozenset[str]:
        return frozenset(self._key(" ".join(list_lines(self._folder / "given-names.txt"))).split())

    @cached_property
    def origins(self) -> dict[str, tuple[str, ...]]:
        """Words whose make-up the evidence gets wrong, each with its base, its parts, or nothing."""
        rows = list_rows(self._folder / "origins.tsv")
        return {self._key(row["word"]): tuple(self._key(row.get("from", "")).split()) for row in rows}

    @cached_property
    def _short_forms(self) -> dict[str, dict[str, str]]:
        """For each word, the others of its row, each with the name of its column."""
        found: dict[str, dict[str, str]] = defaultdict(dict)
        for row in list_rows(self._folder / "short-forms.tsv"):
            cells = {self._key(w): column for column, cell in row.items() for w in _alternatives(cell)}
            for word, own in cells.items():
                # On a card, a mummy is no mother.
                if own != "ambiguous":
                    for other, column in cells.items():
                        if other != word:
                            found[word].setdefault(other, "names" if own == "names" else column)
        return dict(found)

    def short_forms(self, key: str) -> set[str]:
        """Ruling 8: its clippings and pet forms, or the word that it is one of."""
        return {other for other, column in self._short_forms.get(key, {}).items() if column != "names"}

    def other_names(self, key: str, *, plain: bool = False) -> list[str]:
        """Ruling 14: the same, and other names. `plain` leaves out those that mostly mean something else."""
        others = self._short_forms.get(key, {})
        return [other for other, column in others.items() if not (plain and column == "ambiguous")]

    @cached_property
    def _also_right(self) -> dict[str, str]:
        return {self._key(row["term"]): row["guesses"] for row in list_rows(self._folder / "also-right.tsv")}

    def also_right(self, key: str) -> list[str]:
        """Ruling 14: what passes for a deck term as a guess, though not the other way round."""
        return [self._key(guess) for guess in _alternatives(self._also_right.get(key, ""))]

    @cached_property
    def families(self) -> dict[str, set[str]]:
        """Ruling 8: each listed word with its relatives whose stem has changed."""
        found: dict[str, set[str]] = defaultdict(set)
        for line in list_lines(self._folder / "families.txt"):
            family = list(map(self._key, line.split()))
            for word in family:
                found[word].update(family)
        return dict(found)

    @cached_property
    def idioms(self) -> re.Pattern[str]:
        """Ruling 21: set phrases, whose words name no thing."""
        return re.compile(rf"\b(?:{'|'.join(list_lines(self._folder / 'idioms.txt'))})\b")
