"""The shape of `wordlists/<lang>/rules.yaml`: how a language builds, spells and denies words."""

import re

import msgspec
from msgspec import Struct

from host.paths import wordlist_dir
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
