import json
import string

import pytest

import host
from host.cli.main import main
from host.decks.loading import load_deck
from host.games.views import ClueView, TableView
from host.players import knowledge
from host.players.associations import key_of, written
from host.players.computer import Computer
from host.session.computers.port import Briefing


def deck(folder, text, lang="en"):
    (folder / "ours.csv").write_text(text, encoding="utf-8")
    return Briefing(lang, str(folder / "ours.csv"))


def after(*clues):
    return TableView("out-of-words", "guess", clues=tuple(ClueView(1, c[0], c) for c in clues), round=1)


@pytest.mark.parametrize("lang", ["en", "de"])
def test_every_deck_term_has_associations_over_several_initials(lang):
    terms = [entry.term.text for entry in load_deck("out-of-words", lang).entries]
    lists = {term: written(lang).get(key_of(term, lang), ()) for term in terms}
    poor = [term for term, words in lists.items() if len(words) < 8 or len({w[0].upper() for w in words}) < 4]
    assert poor == []


def test_a_familys_own_word_is_known_from_wordnet(tmp_path):
    (tmp_path / "ours.txt").write_text("gazebo\ntrowel\nkayak\n")
    known = Computer(embeddings=False).knowledge(Briefing("en", str(tmp_path / "ours.txt")))
    assert known.best_clue("kayak", "C") == "canoe"
    assert known.best_guess(["canoe", "paddle"]) == "kayak"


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


@pytest.mark.model
def test_a_term_borrows_clues_from_related_terms_only_where_the_model_agrees():
    clues, own = Computer().knowledge(Briefing("en")).clues_for("volcano"), written("en")["volcano"]
    assert "island" not in own and 0 < clues["island"] < clues[own[-1]]
    # Rock is music, and a skirt too.
    assert "Kleid" not in Computer().knowledge(Briefing("de")).clues_for("Gitarre")


@pytest.mark.model
@pytest.mark.parametrize(
    ("lang", "clue", "term"),
    [
        ("en", "Gandalf", "wizard"),
        ("en", "Lionel Messi", "football"),
        ("en", "pompeii", "volcano"),
        ("en", "Aconcagua", "mountain"),  # By its definition.
        ("en", "Ponchetti", ""),
        ("en", "Goosander-Blix", ""),
        ("de", "Pumuckl", "Kobold"),
        ("de", "Djokovic", "Tennis"),  # From the English list.
        ("de", "Wüstenschiff", "Kamel"),
        ("de", "Gurkowitz", ""),
    ],
)
def test_it_knows_names_and_does_not_guess_by_spelling(lang, clue, term):
    assert host.guess_term(clue, lang=lang) == term


@pytest.mark.model
@pytest.mark.parametrize(
    ("lang", "term", "good", "bad"),
    [
        ("en", "condensation", "steam", "whereby"),
        ("en", "Roblox", "computer", "rob"),
        ("en", "herbivore", "plant", "an"),
        ("de", "Kondensation", "Dampf", "Kondition"),
    ],
)
def test_it_gives_a_good_clue_or_none(lang, term, good, bad):
    clues = {host.suggest_clue(term, letters=letter, lang=lang) for letter in string.ascii_uppercase}
    assert {good, ""} <= clues
    assert bad not in clues
    assert host.suggest_clue("Zorblaxia", lang=lang) == ""


def test_it_plays_by_a_familys_meanings_and_clues_even_when_the_file_has_gone(tmp_path):
    ours = deck(
        tmp_path,
        "term,meaning,clues\nZorbl,our holiday cottage by the lake,Sweden|mosquitoes\nbat,,cricket\n",
    )
    Computer(embeddings=False).read_deck(ours)
    (tmp_path / "ours.csv").unlink()
    mind = Computer(embeddings=False)
    assert mind.meaning(ours, "Zorbl") == "our holiday cottage by the lake"
    assert [mind.clue(ours, after(), "Zorbl", letters) for letters in ("SCL", "CQ")] == ["Sweden", "cottage"]
    assert mind.clue(ours, after(), "bat", string.ascii_uppercase) == "cricket"
    assert [mind.guess(ours, after(clue)) for clue in ("mosquito", "lake")] == ["Zorbl", "Zorbl"]


def test_it_expects_the_terms_that_are_dealt_first(tmp_path):
    mind = Computer(embeddings=False)
    assert mind.guess(Briefing("en"), after("paddle")) != "kayak"
    assert mind.guess(deck(tmp_path, "gazebo\ntrowel\nkayak\n"), after("paddle")) == "kayak"
    assert mind.guess(Briefing("en", theme="food"), after("yellow")) in ("banana", "lemon", "yolk", "custard")


def test_a_big_deck_is_studied_once_and_the_first_move_does_not_wait(tmp_path, monkeypatch):
    monkeypatch.setattr("host.cache.cache_dir", lambda: tmp_path)
    ours = deck(tmp_path, "".join(f"word{number}\n" for number in range(1100)) + "kayak\n")
    studied, waiting, study = [], [], knowledge.associations
    monkeypatch.setattr(knowledge, "associations", lambda *args: studied.append(args) or study(*args))
    monkeypatch.setattr("threading.Thread.start", lambda thread: waiting.append(thread))
    mind = Computer(embeddings=False)
    assert mind.clue(ours, after(), "kayak", "C") == "canoe"
    assert len(studied) < 500
    waiting.pop().run()
    studied.clear()
    assert Computer(embeddings=False).guess(ours, after("paddle")) == "kayak"
    assert (studied, waiting) == ([], [])


def test_it_plays_with_the_words_on_a_dialects_cards():
    mind, american = Computer(embeddings=False), Briefing("en-US")
    assert mind.guess(american, after("Pampers")) == "diaper"
    assert mind.clue(american, after(), "diaper", "B") == "baby"
    assert mind.meaning(american, "diaper") == mind.meaning(Briefing("en"), "nappy") != ""


def test_a_familys_compound_is_guessed_by_what_goes_with_its_parts(tmp_path):
    ours = deck(tmp_path, "Zorbl\nKlavierlehrerin\nSchneeschaufel\n", "de")
    mind = Computer(embeddings=False)
    assert [mind.guess(ours, after(clue)) for clue in ("Tasten", "Winter")] == [
        "Klavierlehrerin",
        "Schneeschaufel",
    ]
