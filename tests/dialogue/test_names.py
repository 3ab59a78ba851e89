"""The names in the grammars' files are those that the code knows."""

import ast
from pathlib import Path
from typing import get_args

import numpy as np
import pytest

import host
from host.dialogue.intents import Flaw, Form, IntentName, intent_of
from host.dialogue.situations import LobbyQuestion, QuestionName, Situation
from host.dialogue.vocabulary import read_grammar_file
from host.games import outlines
from host.games.out_of_words import state as out_of_words
from host.games.refusal import Reason
from host.games.setup import GAMES, VARIANTS
from host.paths import languages
from host.understanding.model import weights_file


@pytest.mark.parametrize("lang", languages())
def test_the_reader_the_phrases_and_the_intents_agree(lang):
    with np.load(weights_file(lang)) as trained:
        learned = set(trained["act_names"]) - {"talk", "muse", "right", "wrong"}
    listed = read_grammar_file(lang, "phrases.yaml")
    assert {*listed["phrases"], *listed["commands"]} - {"verdict.yes", "verdict.no"} <= learned
    assert {f"game.{game}" for game in GAMES} | {f"variant.{variant}" for variant in VARIANTS} <= learned
    unsaid = {IntentName.ENTER, IntentName.SHOUT, IntentName.WAKE, IntentName.UNKNOWN, IntentName.VERDICT}
    unsaid |= {IntentName.WHICH_CLUE, IntentName.TIME_UP}
    assert {intent_of(entry).name for entry in learned} == set(IntentName) - unsaid
    assert {intent_of(entry).form for entry in learned} == {None, *Form} - {Form.YES, Form.NO}


@pytest.mark.parametrize("entry", ["cleu", "clue.bear"])
def test_a_misspelt_entry_is_no_intent(entry):
    with pytest.raises(ValueError, match="is not a valid"):
        intent_of(entry)


@pytest.mark.parametrize("lang", languages())
def test_each_refusal_and_question_has_its_line(lang):
    lines = read_grammar_file(lang, "lines.yaml")
    assert set(lines["refused"]) == set(Reason) - {Reason.WHICH_TILE}
    assert set(lines["question"]) == set(QuestionName)
    assert set(lines["lobby"]) >= set(LobbyQuestion)


@pytest.mark.parametrize("lang", languages())
def test_hints_and_expected_phrases_are_listed_by_situation(lang):
    assert set(read_grammar_file(lang, "lines.yaml")["hint"]) <= set(Situation)
    expected = read_grammar_file(lang, "expected.yaml")
    listed = {*expected, *expected["carriers"], *expected["samples"]}
    assert listed - {"numbers", "always", "carriers", "samples"} <= set(Situation)


def test_each_stage_is_a_situation():
    assert {*get_args(out_of_words.Stage), *get_args(outlines.Stage)} <= set(Situation)


def misspelt(source):
    """mypy lets a string enum be compared with any plain string, so those strings are checked here."""
    enums = {
        "intent.name": IntentName,
        ".form": Form,
        ".flaw": Flaw,
        ".situation": Situation,
        "question.name": QuestionName,
        "lobby.question": LobbyQuestion,
        "refused.reason": Reason,
    }
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Compare):
            pairs = [(node.left, node.comparators[0]), (node.comparators[0], node.left)]
        elif isinstance(node, ast.Match):
            pairs = [(node.subject, case.pattern) for case in node.cases]
        else:
            continue
        for typed, other in pairs:
            known = [
                value for end, enum in enums.items() if ast.unparse(typed).endswith(end) for value in enum
            ]
            texts = (each.value for each in ast.walk(other) if isinstance(each, ast.Constant))
            yield from (text for text in texts if known and isinstance(text, str) and text not in known)


def test_no_plain_string_in_the_source_misspells_a_name():
    typos = (
        "intent.name in ('clue', 'cleu') or 'pausd' in c.situation\nmatch intent.flaw:\n case 'tlak': pass"
    )
    assert set(misspelt(typos)) == {"cleu", "pausd", "tlak"}
    sources = Path(host.__file__).parent.rglob("*.py")
    assert [(path.name, text) for path in sources for text in misspelt(path.read_bytes())] == []
