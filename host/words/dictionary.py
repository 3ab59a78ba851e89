"""Questions about single words: is it one, how does it start, what sounds like it?"""

import functools
import re
import unicodedata

from msgspec.structs import replace
from rapidfuzz.distance import Levenshtein

from host.paths import check_language
from host.words import sounds
from host.words.compounds import Compounds, Phrases
from host.words.dialects import load_dialect
from host.words.families import Families
from host.words.lists import Lists, load_rules, rewrites
from host.words.store import Progress, Store, WordFacts
from host.words.text import fold, spell_number, squash


def _both_ways(pairs: dict[str, str]) -> dict[str, str]:
    return pairs | {value: key for key, value in pairs.items()}


class Language:
    """Its methods take text as people write it; a *key* is such text after `key`. Safe for threads."""

    def __init__(self, lang: str) -> None:
        self.code = code = check_language(lang)
        """Without the dialect."""
        self._dialect = load_dialect(lang)
        self.rules = load_rules(code)
        self.articles = self.rules.articles
        self.lists = Lists(code, self.fold)
        self._store = Store(code, self.rules.packages)
        self._odd_numbers = _both_ways(self.rules.odd_plurals)
        self._odd_spellings = _both_ways(self.rules.odd_spellings)
        self.entry = functools.lru_cache(maxsize=20_000)(self._entry)
        self.key = functools.lru_cache(maxsize=5000)(self._key)
        self.families = Families(self.entry, self.rules, self.lists)
        self.compounds = Compounds(self.entry, self.rules, self.lists, self.families)
        self._phrases = Phrases(self.entry, self.rules, self.lists, self.is_compound)
        self._spoken = functools.lru_cache(maxsize=5000)(self._speak)
        self._blurred = functools.lru_cache(maxsize=5000)(self._blur)

    def prepare(self, progress: Progress | None = None) -> None:
        """Compile the store if it is missing. `progress` gets a line per step; by default stderr does."""
        self._store.prepare(progress)

    def _entry(self, key: str) -> WordFacts:
        entry = self._store.entry(key)
        if other := self._odd_numbers.get(key):
            lemmas = entry.lemmas if key in self.rules.odd_plurals else (other, *entry.lemmas)
            entry = replace(entry, numbers=(other, *entry.numbers), lemmas=lemmas)
        if other := self._odd_spellings.get(key):
            entry = replace(entry, spellings=(other, *entry.spellings))
        if sound := self.rules.odd_sounds.get(key):
            entry = replace(entry, sounds=(sound, *entry.sounds))
        return entry

    def fold(self, text: str) -> str:
        """Folded, with numbers spelled out. Needs no store."""
        folded = fold(text, self.rules.letters)
        if not any(map(str.isdecimal, folded)):
            return folded
        # 1,000 and 1.000 are one number.
        ungrouped = re.sub(r"(?<=\d)[.,](?=\d{3}(?!\d))", "", unicodedata.normalize("NFKC", text))
        spelled = re.sub(
            rf"(\d+)({self.rules.ordinal})?",
            lambda number: spell_number(number[1], self.code, ordinal=bool(number[2])),
            fold(ungrouped, self.rules.letters),
        )
        return fold(spelled, self.rules.letters)

    def _key(self, text: str) -> str:
        """The spelling under which the store knows `text`: Kaese is found as käse."""
        return " ".join(map(self._respelled, self.fold(text).split()))

    def _respelled(self, word: str) -> str:
        if not self.rules.respellings or self.entry(word).sounds or self.entry(word).classes:
            return word
        every = word
        for pattern, replacement in self.rules.respellings:
            every = re.sub(pattern, replacement, every)
        others = [other for other in (every, *rewrites(word, self.rules.respellings)) if other != word]
        known = (o for o in others if self.entry(o).is_common_word or self.compounds.split(o))
        return next(known, word)

    def initial(self, word: str) -> str:
        """Ruling 11: A to Z, or "" for a word in another script."""
        first = fold(self.fold(word)[:1]).upper()
        return first if first.isascii() else ""

    def strip_article(self, text: str) -> str:
        first, *rest = text.split(maxsplit=1) or [""]
        return (
            rest[0].strip() if rest and self.fold(first) in self.articles and fold(rest[0]) else text.strip()
        )

    def frequency(self, word: str) -> float:
        """Zipf: 3 is once in a million words, 0 unknown. Several words are rarer than the rarest of them."""
        key = self.key(word)
        apart = min((self.entry(part).zipf for part in key.split()), default=0) - key.count(" ")
        return max(self.entry(squash(key)).zipf, apart)

    def is_word(self, text: str) -> bool:
        """In the dictionary, a form of something that is, or a well-known name."""
        key = self.key(text)
        if " " in key:
            return self.is_compound(key) or bool(self.entry(key).classes)
        entry = self.entry(key)
        return bool(entry.classes or entry.lemmas)

    def is_one_word(self, text: str, *, surely: bool = False) -> bool:
        """Ruling 6: all but a plainly free phrase. `surely` leaves out what passes only for doubt."""
        text = unicodedata.normalize("NFKC", text)
        written = [part for part in text.split() if fold(part)]
        is_list = bool(re.search(r"\w[,;/+]+\s*[^\W\d]", text))
        key = self.key(text)
        words = key.split()
        if len(written) < 2 and not is_list:
            hyphened = "-" in text and len(words) > 1 and not self.is_compound(key)
            return bool(written) and not (hyphened and self._phrases.is_strung_together(words))
        if self.is_compound(key) or self._phrases.is_name(words):
            return True
        return not (surely or is_list) and len(words) > 1 and self._phrases.could_be_one(words)

    def is_compound(self, key: str, *, familiar: bool = False) -> bool:
        """Do these words make one? `familiar` leaves out what only a large dictionary knows."""
        singulars = (key, *self.numbers(key), *rewrites(key, self.rules.inflections))
        if any(form in self.lists.compounds for form in singulars):
            return True
        words = key.split()
        joined = self.entry(squash(key))
        if joined.is_common_word or (joined.classes and not familiar and min(map(len, words)) > 2):
            return self.rules.particles.issuperset(self.rules.small_words.intersection(words))
        entries = [self.entry(form) for form in singulars if " " in form]
        nouns = any(set(entry.classes) & set("np") for entry in entries)
        nouns &= words[0] not in self.rules.plain_adjectives
        return not familiar and (nouns or (len(words) == 2 and self._is_number(key)))

    def _is_number(self, key: str) -> bool:
        """Twenty one is as much one word as 21."""
        return all(self.entry(word).zipf > 4 for word in key.split()) and key in self._numerals

    @functools.cached_property
    def _numerals(self) -> frozenset[str]:
        return frozenset(self.fold(str(number)) for number in (*range(21, 100), *range(100, 1001, 100)))

    def numbers(self, key: str) -> list[str]:
        """The plurals of a singular, or the singular of a plural."""
        entry = self.entry(key)
        start, _, last = key.rpartition(" ")
        if entry.numbers or (entry.is_common_word and not start and "n" not in entry.classes):
            unlisted = filter(self._is_stray_form, rewrites(key, self.rules.unlisted_plurals))
            return [form for form in (*unlisted, *entry.numbers) if not self._is_other_thing(key, form)]
        if start:
            return [f"{start} {form}" for form in self.numbers(last)]
        parts = self.compounds.split(key)
        if parts and key.endswith(parts[-1]):
            return [key.removesuffix(parts[-1]) + form for form in self.numbers(parts[-1])]
        plurals = [] if entry.lemmas else rewrites(key, self.rules.plurals)[:1]
        plurals = [form for form in plurals if form not in self.rules.small_words]

        return [
            form for form in plurals if "n" not in self.entry(form).classes or "v" in self.entry(form).classes
        ]

    def _is_stray_form(self, key: str) -> bool:
        """In use, but filed under no word that is: Bären."""
        entry = self.entry(key)
        owners = map(self.entry, (key, *entry.lemmas))
        return entry.zipf >= 2.5 and not any(owner.meaning and owner.zipf for owner in owners)

    def _is_other_thing(self, key: str, form: str) -> bool:
        """Glasses are no glass, and shorts not short. But one glass and another are glasses."""
        own = self.rules.things_of_their_own
        return (key in own and len(form) < len(key)) or (form in own and "a" in self.entry(key).classes)

    def spoken_forms(self, text: str) -> tuple[str, ...]:
        """The key of `text`, then its singular or plurals and its regional spellings."""
        key = self.key(text)
        words = key.split()
        keys = [key, *self.entry(key).spellings]
        if len(words) > 1:
            for at, word in enumerate(words):
                keys += [
                    " ".join([*words[:at], other, *words[at + 1 :]]) for other in self.entry(word).spellings
                ]
            keys += [squash(key)] if self.entry(squash(key)).is_common_word else []
        forms = [*keys, *(form for spelling in keys for form in self.numbers(spelling))]
        return tuple(dict.fromkeys(form for form in forms if form))

    def has_pronunciation(self, text: str) -> bool:
        """From the dictionary, if need be part by part, and not by rule."""
        words = self.key(text).split()
        return bool(words) and all(map(self._listed, words))

    def pronunciations(self, text: str) -> tuple[str, ...]:
        """As `host.words.sounds` writes them, the usual one first. Unknown words get one by rule."""
        return self._spoken(self.key(text))

    def same_sounds(self, one: str, other: str) -> bool:
        """Homophones."""
        return not self._usual(self.key(one)).isdisjoint(self._usual(self.key(other)))

    def rhyme(self, one: str, other: str) -> bool:
        """Ruling 9."""
        return not self._rhymes(self.key(one)).isdisjoint(self._rhymes(self.key(other)))

    def homophones(self, text: str) -> tuple[str, ...]:
        """Keys of the other words that sound the same, the likeliest first. None for several words."""
        key = self.key(text)
        if " " in key:
            return ()
        written = (way for sound in self.pronunciations(key) for way in self._dialect.in_dictionary(sound))
        alike = {other for sound in written for other in self._store.sounding(sound)}
        found = [
            o
            for o in alike.union(self.entry(key).spellings) - {key}
            if self.is_word(o) and self.same_sounds(key, o)
        ]
        return tuple(sorted(found, key=lambda o: (not self.entry(o).is_common_word, -self.entry(o).zipf, o)))

    def spelling_for(self, word: str, letter: str) -> str | None:
        """Ruling 11: of words that sound alike, the spelling that fits the marked tile."""
        wanted = self.initial(letter)
        if wanted and self.initial(word) == wanted:
            return word
        return next(
            (other for other in self.homophones(word) if wanted and self.initial(other) == wanted), None
        )

    def _by_rule(self, word: str) -> str:
        return sounds.read_aloud(word, self.rules.readings)

    def _speak(self, key: str) -> tuple[str, ...]:
        """From the dictionary, else piece by piece, else by rule."""
        return tuple(dict.fromkeys(self._dialect.spoken(key, sound) for sound in self._as_written(key)))

    def _as_written(self, key: str) -> tuple[str, ...]:
        """In the dictionary's own accent."""
        if " " in key and (whole := self.entry(key).sounds or self.entry(squash(key)).sounds):
            return whole
        each = [self._listed(word) or (self._by_rule(word),) for word in key.split()]
        if not each or not all(variants[0] for variants in each):
            return ()
        return tuple(sounds.joined([*(variants[0] for variants in each[:-1]), last]) for last in each[-1])

    def _listed(self, word: str) -> tuple[str, ...]:
        """The sounds of one word, if the dictionary has it, its last part or its stem."""
        entry = self.entry(word)
        if entry.sounds:
            return entry.sounds
        parts = self.compounds.split(word)
        if parts and word.endswith(parts[-1]) and (tails := self._listed(parts[-1])):
            start = word.removesuffix(parts[-1])
            head = (self.entry(start).sounds or (self._by_rule(start),))[0]
            return tuple(sounds.joined([head, tail]) for tail in tails)
        for base in (*entry.lemmas, *self.families.bases(word)):
            if len(base) < len(word) and word.startswith(base[:-1]) and (known := self.entry(base).sounds):
                stem, whole = (sounds.unstressed(self._by_rule(each)) for each in (base, word))
                return (known[0] + whole[len(stem) :],)
        return ()

    def _usual(self, key: str) -> set[str]:
        """A variant with the stress elsewhere is another word: desert is not dessert."""
        variants = self._spoken(key)
        stresses = [sounds.stressed_syllable(sound) for sound in variants]
        return {
            s.replace("ˌ", "") for s, stress in zip(variants, stresses, strict=True) if stress == stresses[0]
        }

    def _rhymes(self, key: str) -> set[str]:
        """Two words rhyme if these overlap."""
        wholes = self._spoken(key)
        # Dictionaries differ from word to word in whether they mark a secondary stress.
        variants = [*wholes, *(sound.replace("ˌ", "") for sound in wholes)]
        for part in self.compounds.split(squash(key))[-1:]:
            for tail in self._spoken(part) if self.entry(part).sounds else ():
                if any(sounds.unstressed(whole).endswith(sounds.unstressed(tail)) for whole in wholes):
                    variants.append(tail)
        endings = set(map(sounds.rhyme, variants)) - {""}
        merges = self._dialect.rhyme_merges or self.rules.rhyme_merges
        return endings.union(*(rewrites(ending, merges) for ending in endings))

    def is_spelled_by_ear(self, word: str, written: str) -> bool:
        """Jiraf, for giraffe."""
        key, letters = self.key(word), squash(self.key(written))
        for pattern, replacement in self.rules.double_letters:
            letters = re.sub(pattern, replacement, letters)
        heard = {s for sound in self._as_written(key) for s in (sound, *rewrites(sound, self.rules.slurs))}
        return any(sounds.can_spell(letters, sound, self.rules.by_ear) for sound in heard)

    def _blur(self, key: str) -> tuple[str, ...]:
        return tuple(map(sounds.blurred, self._spoken(key))) or (key,)

    def sounds_alike(self, one: str, other: str) -> bool:
        """Easily taken for each other when heard."""
        for ours in self._blurred(self.key(one)):
            for theirs in self._blurred(self.key(other)):
                shorter = min(len(ours), len(theirs))
                if Levenshtein.distance(ours, theirs) <= (0 if shorter < 3 else 1 if shorter < 8 else 2):
                    return True
        return False
