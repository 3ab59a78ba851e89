"""One SQLite file per language in the cache: compiled on first use, and again when damaged or stale."""

import contextlib
import gzip
import hashlib
import importlib
import sqlite3
import sys
import threading
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from host.errors import GamehostError
from host.paths import cache_dir
from host.words.sounds import unstressed
from host.words.sources import TRANSLATED, package_dir

Progress = Callable[[str], None]
T = TypeVar("T")

# The code that decides what a store holds, beside the language's own module.
_COMPILERS = ("sounds", "sources", "store", "text")
# Zipf frequencies: 9 would be a word that is always said, and 3 is once in a million words.
_ALWAYS = 9
_RAREST = 1.5
_RAREST_ABROAD = 2.4


class WordFacts(Struct, array_like=True, omit_defaults=True, gc=False):
    """All that is known of one folded spelling."""

    zipf: float = 0.0
    """Frequency: 3 is once in a million words, 6 once in a thousand."""
    abroad: float = 0.0
    """Its highest frequency in the other languages of ruling 10."""
    classes: str = ""
    """As a headword: n noun, v verb, a adjective, r other, p name."""
    sounds: tuple[str, ...] = ()
    lemmas: tuple[str, ...] = ()
    """Headwords that it is an inflection of."""
    numbers: tuple[str, ...] = ()
    """Its plurals or its singular."""
    meaning: str = ""
    """The headwords in its main definitions, synonyms and broader terms."""
    everyday: bool = False
    bases: tuple[str, ...] = ()
    """Words that it is derived from."""
    kin: tuple[str, ...] = ()
    """Family with a changed stem, or through a rare sense."""
    spellings: tuple[str, ...] = ()
    translations: tuple[str, ...] = ()
    heads: int = 0
    """How many plain compounds start with it."""
    tails: int = 0
    specialist: bool = False
    """A compound of several words that names a species."""
    synonyms: tuple[str, ...] = ()
    """Nouns that mostly mean what it mostly means."""
    broader: tuple[str, ...] = ()
    """Nouns for what it is a kind of."""

    @property
    def is_common_word(self) -> bool:
        return bool(self.lemmas or self.classes.strip("p"))


Entries = defaultdict[str, WordFacts]
_UNKNOWN = WordFacts()
_DECODER = msgspec.msgpack.Decoder(WordFacts)


def _to_stderr(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


class Store:
    """Safe to share between threads, and between processes."""

    def __init__(self, lang: str, packages: Sequence[str]) -> None:
        self._lang = lang
        self._packages = packages
        self._lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None

    def entry(self, key: str) -> WordFacts:
        found = self._select("SELECT entry FROM words WHERE word = ?", [key], _DECODER.decode)
        return found[0] if found else _UNKNOWN

    def sounding(self, sound: str) -> list[str]:
        """The words that are spoken like this, whatever their stress."""
        return self._select("SELECT word FROM sounds WHERE sound = ?", [unstressed(sound)], str)

    def prepare(self, progress: Progress | None = None) -> sqlite3.Connection:
        with self._lock:
            if self._connection is None:
                path = self._path()
                self._connection = _open(path) or self._compile(path, progress or _to_stderr, damaged=False)
            return self._connection

    def _select(self, query: str, values: Sequence[str], read: Callable[[Any], T]) -> list[T]:
        with self._lock:
            connection = self.prepare()
            try:
                return [read(value) for (value,) in connection.execute(query, values)]
            except (sqlite3.DatabaseError, msgspec.DecodeError, TypeError, UnicodeError):
                connection.close()
                self._connection = None
                self._connection = self._compile(self._path(), _to_stderr, damaged=True)
                return [read(value) for (value,) in self._connection.execute(query, values)]

    def _path(self) -> Path:
        stamp = hashlib.sha256()
        for module in (self._lang, *_COMPILERS):
            stamp.update(Path(__file__).with_name(f"{module}.py").read_bytes())
        for package in self._packages:
            # An installer names this folder after the package and its version.
            installed = package_dir(package).parent.glob(f"{package}-*.dist-info")
            stamp.update(" ".join(sorted(folder.name for folder in installed)).encode())
        return cache_dir() / "words" / f"{self._lang}-{stamp.hexdigest()[:12]}.sqlite"

    def _compile(self, path: Path, progress: Progress, *, damaged: bool) -> sqlite3.Connection:
        from filelock import FileLock

        partial = path.with_name(f"{self._lang}.partial")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            progress(f"Preparing the dictionary ({self._lang}). This happens once and takes under a minute.")
            with FileLock(path.with_name(f"{self._lang}.lock")):
                # Another process may have done the work while this one waited.
                if not damaged and (connection := _open(path)):
                    return connection
                module = importlib.import_module(f"host.words.{self._lang}")
                entries = module.read_entries(lambda step: progress(f"  {step}"))
                progress("  saving")
                try:
                    _write(partial, entries)
                    partial.replace(path)
                finally:
                    partial.unlink(missing_ok=True)
                for stale in set(path.parent.glob(f"{self._lang}-*.sqlite")) - {path}:
                    with contextlib.suppress(OSError):  # Windows keeps a file that is in use.
                        stale.unlink()
                return _connect(path)
        except (OSError, sqlite3.Error) as error:
            raise GamehostError(
                "Cannot prepare the dictionary in {}: {}. GAMEHOST_CACHE can name another folder.",
                path.parent,
                error,
            ) from error


def _connect(path: Path) -> sqlite3.Connection:
    uri = f"{path.absolute().as_uri()}?mode=ro&immutable=1"
    return sqlite3.connect(uri, uri=True, check_same_thread=False)


def _open(path: Path) -> sqlite3.Connection | None:
    """None unless the file is there and whole."""
    try:
        connection = _connect(path)
    except sqlite3.Error:
        return None
    with contextlib.suppress(sqlite3.Error, OSError):
        connection.execute("SELECT 1 FROM words, sounds LIMIT 1")
        (size,) = connection.execute("PRAGMA user_version").fetchone()
        if size == path.stat().st_size:
            return connection
    connection.close()
    return None


def _write(path: Path, entries: Mapping[str, WordFacts]) -> None:
    path.unlink(missing_ok=True)
    encode = msgspec.msgpack.Encoder().encode
    sounds = {
        (unstressed(sound), word)
        for word, entry in entries.items()
        if entry.zipf >= 2 and (entry.classes or entry.lemmas)
        for sound in entry.sounds
    }
    with contextlib.closing(sqlite3.connect(path)) as connection:
        connection.executescript("""
            PRAGMA journal_mode = OFF;
            CREATE TABLE words (word TEXT PRIMARY KEY, entry BLOB) WITHOUT ROWID;
            CREATE TABLE sounds (sound TEXT, word TEXT, PRIMARY KEY (sound, word)) WITHOUT ROWID;
        """)
        connection.executemany(
            "INSERT INTO words VALUES (?, ?)", ((w, encode(entries[w])) for w in sorted(entries))
        )
        connection.executemany("INSERT INTO sounds VALUES (?, ?)", sorted(sounds))
        connection.commit()
        connection.execute(f"PRAGMA user_version = {path.stat().st_size}")


def entries_with_frequencies(lang: str, key: Callable[[str], str]) -> Entries:
    """How common each word is, from wordfreq. Every language's entries start with this."""
    entries: Entries = defaultdict(WordFacts)
    for word, zipf in _frequencies(lang, _RAREST, key).items():
        entries[word].zipf = zipf
    for other in TRANSLATED:
        if other != lang:
            for word, zipf in _frequencies(other, _RAREST_ABROAD, key).items():
                entries[word].abroad = max(zipf, entries[word].abroad)
    return entries


def _frequencies(lang: str, least: float, key: Callable[[str], str]) -> dict[str, float]:
    packed = (package_dir("wordfreq") / "data" / f"large_{lang}.msgpack.gz").read_bytes()
    # After a header, list number n holds the words that are n centibels rarer than "always".
    buckets = msgspec.msgpack.decode(gzip.decompress(packed))[1:]
    found: dict[str, float] = {}
    for centibels, words in enumerate(buckets[: round((_ALWAYS - least) * 100) + 1]):
        for word in words:
            if word.isalpha():
                found.setdefault(key(word), (_ALWAYS * 100 - centibels) / 100)
    return found
