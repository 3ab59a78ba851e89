import json

import pytest

import host
from host.cli.main import main
from host.decks.loading import load_deck
from host.players.associations import associations, key_of, written
from host.players.computer import Computer
from host.players.thinking import best_clue, best_guess
from host.session.computers.port import Briefing


@pytest.mark.parametrize("lang", ["en", "de"])
def test_every_deck_term_has_associations_over_several_initials(lang):
    terms = [entry.term.text for entry in load_deck("out-of-words", lang).entries]
    lists = {term: written(lang).get(key_of(term, lang), ()) for term in terms}
    poor = [term for term, words in lists.items() if len(words) < 8 or len({w[0].upper() for w in words}) < 4]
    assert poor == []


def test_a_familys_own_word_is_known_from_wordnet(tmp_path):
    (tmp_path / "ours.txt").write_text("gazebo\ntrowel\nkayak\n")
    known = Computer(meanings=False).knowledge(Briefing("en", str(tmp_path / "ours.txt")))
    assert best_clue(known, "kayak", "C") == "canoe"
    assert best_guess(known, ["canoe", "frame", "watertight"]) == "kayak"


@pytest.mark.model
def test_the_api_and_the_commands(tmp_path, capsys):
    assert host.guess_term(["stripes", "Africa"]) == "zebra"
    clue = host.suggest_clue("rainbow", letters="RB")
    assert clue[0] in "rb"
    assert host.judge_clue("rainbow", clue).legal
    with pytest.raises(host.GamehostError, match="A to Z"):
        host.suggest_clue("zebra", letters="12")
    (tmp_path / "rows.tsv").write_text("clues\tterm\tletters\nlava|erupt\tzebra\tS\n|\t\tS\n")
    assert main(["guess", "--batch", str(tmp_path / "rows.tsv")]) == 0
    assert main(["suggest", "--batch", str(tmp_path / "rows.tsv")]) == 0
    guessed, bad, suggested, empty = map(json.loads, capsys.readouterr().out.splitlines())
    assert guessed == {"clues": "lava|erupt", "guess": "volcano"}
    assert suggested == {"term": "zebra", "letters": "S", "clue": "stripes"}
    assert "error" in bad
    assert "error" in empty


def test_a_german_term_borrows_clues_from_related_terms():
    known = Computer(meanings=False).knowledge(Briefing("de"))
    clues, own = known.clues_for("Gitarre"), associations("Gitarre", "de")
    assert "Geige" not in own and 0 < clues["Geige"] < clues[own[-1]]
