"""Rulings 4 to 12: may this clue be given for this term?"""

import functools
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from rapidfuzz.distance import Indel

from host.errors import GamehostError
from host.paths import grammar_dir
from host.referee.guesses import aliases_of, is_slip, readings, same_letters, without_note
from host.words import Language, language
from host.words.text import check_text, fold, squash
from host.yaml_files import read_yaml

# What a word changes on its way between English, German, French, Spanish and Italian.
_SOUND_SHIFTS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        ("ph", "f"),
        ("(?<=[^s])ch|ck|qu|[kq]", "c"),
        ("h", ""),
        ("y", "i"),
        ("(?<=.)[tcz]z?ion(e|es)?$", "tion"),
        ("z", "c"),
        ("^e(?=s[cpt])", ""),
        ("[cp]t", "t"),
        ("x", "s"),
        ("ou", "o"),
        (r"(.)\1", r"\1"),
        ("(?<=....)[aeio]+$", ""),
    )
]
_PLURAL_ENDINGS = ("s", "es", "x", "e", "n", "en", "er")
# People drop it: caña (de pescar), sweet(s).
_QUALIFIER = re.compile(r"(?<=\w{4})( (de|di|da|a) .*|s$)")
_COGNATE_SIMILARITY = 0.8


@dataclass(frozen=True)
class Ruling:
    legal: bool
    kind: str
    """`legal`; an open fault: `letter`, `words`; a foul: `term`, `part`, `form`, `rhyme`, `translation`."""
    reason: str
    """A short sentence in the game's language. That of a foul names the term."""


@functools.cache
def _reasons(lang: str) -> dict[str, str]:
    reasons: dict[str, str] = read_yaml(grammar_dir(lang) / "reasons.yaml")
    return reasons


def judge_clue(
    term: str, clue: str, *, letter: str | None = None, lang: str = "en", aliases: Iterable[str] = ()
) -> Ruling:
    """Rule on `clue` for the secret `term`. With `letter`, the clue must start with it."""
    term, clue = without_note(check_text(term, "term")), check_text(clue, "clue")
    words = language(lang)
    marked = _marked(letter)

    def ruling(kind: str, sentence: str = "", part: str = "") -> Ruling:
        reason = _reasons(lang)[sentence or kind].format(term=term, clue=clue, letter=marked, part=part)
        return Ruling(kind == "legal", kind, reason)

    bare = words.strip_article(clue)
    is_title = bare != clue and words.is_compound(words.key(clue))
    if marked and words.initial(bare) != marked and not (is_title and words.initial(clue) == marked):
        return ruling("letter")
    secret, said = words.key(words.strip_article(term)), words.key(bare)
    secrets = readings(words, words.strip_article(term))
    if same_letters(words, words.key(term), words.key(clue)) or any(
        same_letters(words, one, other) for one in secrets for other in readings(words, bare)
    ):
        return ruling("term")
    if not (is_title or words.is_one_word(bare)):
        return ruling("words")
    others = aliases_of(words, secret, aliases)
    verdicts = (_foul(words, each, said, others) for each in dict.fromkeys((secret, secrets[0])))
    return ruling(*next((verdict for verdict in verdicts if verdict != ("legal",)), ("legal",)))


def _marked(letter: str | None) -> str:
    if letter is None:
        return ""
    marked = fold(letter[:20]).upper()
    if not (len(marked) == 1 and "A" <= marked <= "Z"):
        raise GamehostError("The letter must be one of A to Z, not {}.", repr(letter[:20]))
    return marked


@dataclass(frozen=True)
class _MakeUp:
    headwords: set[str]
    relatives: set[str]
    roots: set[str]
    parts: set[str]


def _make_up(words: Language, key: str) -> _MakeUp:
    families, whole = words.families, squash(key)
    parts = words.compounds.parts(whole) if " " not in key or words.entry(whole).is_common_word else set()
    if " " in key:
        for word in set(key.split()) - (words.rules.small_words - words.rules.particles):
            parts |= families.roots(word) | words.compounds.parts(word) if len(word) > 1 else set()
        if not words.entry(whole).is_common_word:
            forms = set(map(squash, words.spoken_forms(key)))
            return _MakeUp(forms, set(), forms, parts)
    return _MakeUp(families.headwords(whole), families.relatives(whole), families.roots(whole), parts)


def _are_kin(words: Language, terms: set[str], clue: _MakeUp, said: str) -> bool:
    """Family that no affix explains: a clipping, a pet form or a changed stem."""
    return any(
        words.lists.short_forms(term) & {said, *clue.headwords}
        or words.lists.families.get(term, set()) & clue.roots
        or any(words.families.share_stem(term, other) for other in clue.headwords)
        or words.families.is_clipping(said, term)
        or words.families.is_clipping(term, said)
        for term in terms
    )


def _foul(words: Language, secret: str, said: str, aliases: tuple[str, ...]) -> tuple[str, ...]:
    """The kind of ruling; then its sentence and the shared part, where the kind does not settle them."""
    term, clue = _make_up(words, secret), _make_up(words, said)
    if said in words.entry(secret).spellings:
        return "term", "spelling"
    if term.roots & clue.roots or term.relatives & clue.headwords or clue.relatives & term.headwords:
        return ("form",)
    if term.headwords & clue.parts:
        return "term", "inside"
    if clue.headwords & term.parts:
        return ("part",)
    # Outdoors and outfit share too little to give anything away.
    if shared := ((term.roots | term.parts) & (clue.roots | clue.parts)) - words.rules.particles:
        return "part", "shared", max(sorted(shared), key=len)
    in_full = {
        form for form in words.lists.short_forms(secret) if len(form) > len(secret) and " " not in form
    }
    if _are_kin(words, term.headwords | {secret} | in_full, clue, said):
        return ("form",)
    if _are_kin(words, term.parts - words.rules.particles, clue, said):
        return ("part",)
    if is_translation(words, {secret, *term.headwords, *aliases}, said) and said not in aliases:
        return ("translation",)
    unknown = not words.is_word(said) and not words.entry(said).sounds
    if unknown and len(secret) > 4 and is_slip(words, secret, said):
        return "term", "spelling"
    if words.same_sounds(secret, said):
        return "rhyme", "homophone"
    if words.rhyme(secret, said):
        return ("rhyme",)
    return ("legal",)


def is_translation(words: Language, terms: Collection[str], clue: str) -> bool:
    """Ruling 10: is the clue the term in another language? `terms` and `clue` are keys."""
    first, _, rest = clue.partition(" ")
    # With a foreign article: el perro.
    if rest and len(first) < 4 and not words.entry(first).everyday and is_translation(words, terms, rest):
        return True
    entry = words.entry(clue)
    if (
        entry.everyday
        # Abbreviations are filed as names: TV.
        or (len(clue) < 4 and entry.meaning and entry.zipf >= max(4, entry.abroad - 0.6))
        or clue in words.rules.loanwords
        or (entry.is_common_word and words.lists.has_term(clue))
    ):
        return False
    plain = squash(fold(clue))
    # Where there is no key for it, ä is typed as ae.
    spellings = {plain, re.sub("(?<=[aou])e", "", plain)}
    singulars = {plain.removesuffix(ending) for ending in _PLURAL_ENDINGS if len(plain) - len(ending) > 2}
    is_foreign = entry.abroad > entry.zipf + 0.3 and not entry.is_common_word
    for term in terms:
        listed = (*words.lists.translations(term), *words.entry(term).translations)
        known = {squash(short) for word in listed for short in (word, _QUALIFIER.sub("", word))}
        if known & spellings or (is_foreign and known & singulars):
            return True
        if is_foreign and _are_cognates(squash(fold(term)), plain):
            return True
    return False


def _are_cognates(one: str, other: str) -> bool:
    for pattern, replacement in _SOUND_SHIFTS:
        one, other = pattern.sub(replacement, one), pattern.sub(replacement, other)
    if min(len(one), len(other)) < 6:
        return one == other and len(one) > 3
    return one[0] == other[0] and Indel.normalized_similarity(one, other) >= _COGNATE_SIMILARITY
