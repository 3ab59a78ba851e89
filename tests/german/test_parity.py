"""Every language has each file, line, label, placeholder, vocabulary list and intent that another has."""

import re

import pytest

from host.dialogue.vocabulary import read_grammar_file
from host.paths import grammar_dir, languages

FILES = sorted({path.name for lang in languages() for path in grammar_dir(lang).glob("*.yaml")})
# Tables whose keys are words of the language itself.
OWN_KEYS = {
    ("demo.yaml", "terms"),
    ("phrases.yaml", "rules"),
    ("speech.yaml", "respellings"),
    ("vocabulary.yaml", "letter_words"),
}
# What a template only steps over does not reach the host.
SKIPPED_SLOTS = {"any", "other_player"}
PLACEHOLDER = re.compile(r"\{(\w+)\}")


def contents(node, path):
    """The path of every entry, and of every placeholder in it."""
    if node not in ("", [], {}) or path in OWN_KEYS or path[:2] == ("vocabulary.yaml", "letters"):
        yield path
    if path in OWN_KEYS:
        return
    if path[:2] == ("phrases.yaml", "intents") and len(path) == 3:
        yield from ((*path, need) for need in intent_contents(node))
    elif isinstance(node, dict):
        for key, value in node.items():
            yield from contents(value, (*path, key))
    else:
        yield from ((*path, f"{{{name}}}") for name in PLACEHOLDER.findall(str(node)))


def intent_contents(tiers):
    """Whether the intent can be said with or without the wake word, and what it can carry."""
    yield from ("plain" if tier == "plain" else "after the wake word" for tier in tiers)
    slots = PLACEHOLDER.findall(" ".join(tiers.values()))
    yield from (f"{{{slot.removeprefix('loose_')}}}" for slot in slots if slot not in SKIPPED_SLOTS)


def load(lang, name):
    if not (grammar_dir(lang) / name).exists():
        return {}
    data = read_grammar_file(lang, name)
    if name == "phrases.yaml":
        for tiers in data["intents"].values():
            tiers.update({tier: expand(lines, data["rules"]) for tier, lines in tiers.items()})
    return data


def expand(template, rules):
    return re.sub(r"<(\w+)>", lambda found: expand(rules[found[1]], rules), template)


def gaps(name, by_language):
    have = {lang: set(contents(data, (name,))) for lang, data in by_language.items()}
    everything = set().union(*have.values())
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
        ("vocabulary.yaml", lambda data: data.pop("repairs"), "vocabulary.yaml > repairs"),
        ("phrases.yaml", lambda data: data["intents"].pop("redo"), "phrases.yaml > intents > redo"),
        (
            "phrases.yaml",
            lambda data: data["intents"]["guess"].pop("plain"),
            "phrases.yaml > intents > guess > plain",
        ),
    ],
)
def test_a_gap_is_found(name, damage, gap):
    damaged = load("de", name)
    damage(damaged)
    assert f"xx lacks {gap}" in gaps(name, {"de": load("de", name), "xx": damaged})
