"""Nothing that a parent would wince at: clues, guesses, meanings and hints."""

import string

import pytest

import host
from host.decks.loading import load_deck
from host.dialogue.lines import Lines
from host.dialogue.lobby import Lobby
from host.games.setup import Setup
from host.games.views import ClueView, TableView
from host.players.associations import meaning, written_meaning
from host.players.computer import Computer
from host.session.computers.port import Briefing
from host.words import language
from host.words.rude import is_rude
from tests.table import Play

MIND = Computer(embeddings=False)
TWO_SENSES = {
    "en": "tart bunny hoe cock pussy beaver ass screw hooker chick crumpet slapper minx strumpet hussy wand",
    "de": "Schwanz Muschi Schnalle Häschen blasen Sack Latte Ständer Möpse Dirne Luder Rute Nudel",
}


@pytest.mark.parametrize("locale", ["en", "en-US", "de"])
@pytest.mark.parametrize("game", ["out-of-words", "outlines"])
def test_every_deck_term_has_a_short_clean_meaning_that_does_not_hold_it(game, locale):
    lang, entries = locale[:2], load_deck(game, locale).entries
    fold = language(lang).fold
    assert all(written_meaning(e.term.text, lang) for e in load_deck(game, lang).entries)
    meanings = {entry.term.text: meaning(entry, locale, game) for entry in entries}
    poor = {
        term: text
        for term, text in meanings.items()
        if not 0 < len(text.split()) <= 16 or fold(term) in fold(text) or is_rude(text, lang)
    }
    assert poor == {}


@pytest.mark.parametrize("lang", ["en", "de"])
def test_no_deck_term_gets_a_rude_clue_for_any_letter(lang):
    known, words = MIND.knowledge(Briefing(lang)), language(lang)
    terms = [entry.term.text for entry in known.entries]
    # Only a letter for which it knows a rude word can go wrong.
    linked = {term: known.clues_for(term) for term in terms}
    rude = {word for word in set().union(*linked.values()) if is_rude(word, lang)}
    risks = [(term, words.initial(word)) for term in terms for word in rude & linked[term].keys()]
    assert risks or lang == "de"
    assert [risk for risk in risks if is_rude(known.best_clue(*risk), lang)] == []


@pytest.mark.model
@pytest.mark.parametrize("lang", ["en", "de"])
def test_a_word_with_a_rude_second_sense_is_taken_in_its_first(lang):
    for term in TWO_SENSES[lang].split():
        said = {host.suggest_clue(term, letters=letter, lang=lang) for letter in string.ascii_uppercase}
        said.add(MIND.meaning(Briefing(lang), term))
        assert [text for text in said if is_rude(text, lang)] == []
        assert said.isdisjoint({"woman", "girl", "waitress", "nightclub", "Frau"}), term


@pytest.mark.parametrize(
    ("lang", "game", "term", "part"),
    [
        ("en", "duel", "king", "crown"),
        ("en", "duel", "spring", "season"),
        ("en", "outlines", "spring", "coil"),
        ("en", "duel", "Tart", "pie"),
        ("en", "duel", "Marten", "weasel"),
        ("en", "duel", "gazebos", "building"),
        ("de", "duel", "Kajak", "Paddelboot"),
    ],
)
def test_a_meaning_is_the_everyday_one(lang, game, term, part):
    assert part in MIND.meaning(Briefing(lang, game=game), term)


@pytest.mark.parametrize(
    ("lang", "term"), [("en", "harlot"), ("en", "Zorbl"), ("de", "Nutte"), ("de", "Zorbl")]
)
def test_it_has_no_meaning_rather_than_a_rude_one(lang, term):
    assert MIND.meaning(Briefing(lang), term) == ""


@pytest.mark.model
def test_a_familys_rude_word_is_guessed_only_when_a_clue_names_it(tmp_path):
    (tmp_path / "ours.txt").write_text("hoe\nkayak\n")
    mind, ours = Computer(), Briefing("en", str(tmp_path / "ours.txt"))

    def guess(clue):
        return mind.guess(ours, TableView("duel", "guess", clues=(ClueView(1, "G", clue),), round=1))

    assert guess("garden") == "hoe"
    assert guess("digger") != "hoe"


@pytest.mark.parametrize(
    ("lang", "term", "category", "hint"),
    [
        ("de", "Kleid", "", "Es beginnt mit K."),
        ("de", "die Lampe", "", "Es beginnt mit L."),
        ("en", "the Moon", "Moons of the planets", "It starts with M."),
        ("en", "mouse", "Rats and mice", "It starts with M."),
        ("en", "Zorbl", "Shit we say", "It starts with Z."),
        ("en", "Zorbl", "pets", "The category is pets."),
    ],
)
def test_a_hint_holds_neither_the_term_nor_its_article(tmp_path, lang, term, category, hint):
    (tmp_path / "ours.csv").write_text(f"term,category\n{term},{category}\n")
    show, ask = {"en": ("show me", "give us a hint"), "de": ("zeig her", "gib uns einen Tipp")}[lang]
    play = Play(terms=[term], lang=lang)
    play.talk.mind = Computer(embeddings=False)
    setup = Setup("out-of-words", ("Mia", "Ben"), lang=lang, deck=str(tmp_path / "ours.csv"))
    play.session.deliver(play.talk.open(Lobby(setup, ())), noted=True)
    # The table has had the deck in sight, so that its file is no longer needed.
    (tmp_path / "ours.csv").unlink()
    play.say(show)
    assert play.say(f"{Lines(lang).wake_word}, {ask}") == hint
