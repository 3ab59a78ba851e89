"""The targets, on model-written and model-labelled pairs."""

from pathlib import Path

import pytest

from host import judge_clue, match_guess
from host.cli.batch import read_rows
from scripts.benchmarks.referee import KINDS


def rows(name, **wanted):
    found = [row for _, row in read_rows(Path(__file__).with_name(name), tuple(wanted))]
    return [row for row in found if wanted.items() <= row.items()]


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize(
    ("kind", "least"),
    [("term", 0.97), ("part", 0.97), ("form", 0.97), ("rhyme", 0.97), ("translation", 0.9), ("legal", 0.97)],
)
def test_clues(lang, kind, least):
    pairs = rows("clues.tsv", lang=lang, kind=kind)
    rulings = [judge_clue(row["term"], row["clue"], lang=lang) for row in pairs]
    wrong = [r.reason for r in rulings if r.legal != (kind == "legal") or r.kind == "words"]
    assert len(pairs) > 15
    assert len(wrong) <= (1 - least) * len(pairs), wrong


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize(("expected", "least"), [("right", 0.98), ("wrong", 0.99)])
def test_guesses(lang, expected, least):
    pairs = [(row["term"], row["guess"]) for row in rows("guesses.tsv", lang=lang, expected=expected)]
    wrong = [pair for pair in pairs if match_guess(*pair, lang=lang) != (expected == "right")]
    assert len(pairs) > 15
    assert len(wrong) <= (1 - least) * len(pairs), wrong


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("expected", ["legal", "illegal"])
def test_traps(lang, expected):
    pairs = [(row["term"], row["clue"]) for row in rows("traps.tsv", lang=lang, expected=expected)]
    wrong = [pair for pair in pairs if judge_clue(*pair, lang=lang).legal != (expected == "legal")]
    assert len(pairs) > 15
    assert len(wrong) <= 0.05 * len(pairs), wrong


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_fair_ruling(lang, kind):
    cases = rows("kinds.tsv", lang=lang, expected=kind)
    wrong = [row for row in cases if not KINDS[kind](row)]
    assert len(cases) >= 10
    assert len(wrong) <= 0.1 * len(cases), wrong


@pytest.mark.parametrize("lang", ["en", "de"])
def test_forms(lang):
    pairs = [(row["term"], row["clue"]) for row in rows("forms.tsv", lang=lang)]
    passed = [pair for pair in pairs if judge_clue(*pair, lang=lang).legal]
    assert len(pairs) > 40
    assert len(passed) <= 0.03 * len(pairs), passed


@pytest.mark.parametrize(
    ("kind", "least"), [("fair guess", 0.9), ("unfair guess", 0.98), ("foul", 0.85), ("look-alike", 0.96)]
)
def test_fair_guesses_clippings_and_kin(kind, least):
    cases = rows("fair-tuning.tsv", expected=kind)
    wrong = [row for row in cases if not KINDS[kind](row)]
    assert len(cases) >= 70
    assert len(wrong) <= (1 - least) * len(cases), wrong
