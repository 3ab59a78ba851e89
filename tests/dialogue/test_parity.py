"""Every language has each file, line, label, placeholder, vocabulary list and intent that another has."""

import re

import pytest

from host.dialogue.vocabulary import read_grammar_file
from host.paths import grammar_dir, languages

FILES = sorted({path.name for lang in languages() for path in grammar_dir(lang).glob("*.yaml")})
# Tables whose keys are words of the language itself, or its own choice.
OWN_KEYS = {
    ("demo.yaml", "terms"),
    ("expected.yaml", "samples"),
    ("hearing.yaml", "phrase_weights"),
    ("hearing.yaml", "second_opinion"),
    ("phrases.yaml", "commands"),
    ("vocabulary.yaml", "amounts"),
    ("speech.yaml", "respellings"),
    ("vocabulary.yaml", "letter_words"),
}
# Settings that only some languages need.
OPTIONAL = {("hearing.yaml", key) for key in ("articles", "phrase_weights", "second_opinion")}
PLACEHOLDER = re.compile(r"\{(\w+)\}")


def contents(node, path):
    """The path of every entry, and of every placeholder in it."""
    if node not in ("", [], {}) or path in OWN_KEYS or path[:2] == ("vocabulary.yaml", "letters"):
        yield path
    if path in OWN_KEYS:
        return
    if isinstance(node, dict):
        for key, value in node.items():
            yield from contents(value, (*path, key))
    else:
        yield from ((*path, f"{{{name}}}") for name in PLACEHOLDER.findall(str(node)))


def load(lang, name):
    return read_grammar_file(lang, name) if (grammar_dir(lang) / name).exists() else {}


def gaps(name, by_language):
    have = {lang: set(contents(data, (name,))) for lang, data in by_language.items()}
    everything = set().union(*have.values()) - OPTIONAL
    return sorted(f"{lang} lacks {' > '.join(path)}" for lang in have for path in everything - have[lang])


@pytest.mark.parametrize("name", FILES)
def test_no_language_lacks_what_another_has(name):
    assert {"de", "en"} <= set(languages())
    assert gaps(name, {lang: load(lang, name) for lang in languages()}) == []


@pytest.mark.parametrize(
    ("name", "damage", "gap"),
    [
        ("screen.yaml", lambda data: data.clear(), "screen.yaml"),
        ("lines.yaml", lambda data: data["told"].pop("miss"), "lines.yaml > told > miss"),
        ("lines.yaml", lambda data: data["told"].update(miss="Nein."), "lines.yaml > told > miss > {word}"),
        ("terminal.yaml", lambda data: data["light"].update(lost=""), "terminal.yaml > light > lost"),
        ("vocabulary.yaml", lambda data: data.pop("fillers"), "vocabulary.yaml > fillers"),
        ("phrases.yaml", lambda data: data["phrases"].pop("guess"), "phrases.yaml > phrases > guess"),
    ],
)
def test_a_gap_is_found(name, damage, gap):
    damaged = load("de", name)
    damage(damaged)
    assert f"xx lacks {gap}" in gaps(name, {"de": load("de", name), "xx": damaged})
