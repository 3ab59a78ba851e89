"""Ruling 9 in British and American English."""

import pytest

from host import GamehostError, judge_clue, match_guess
from host.decks.loading import load_deck
from host.storage.settings import Settings, game_locale
from host.voice.rendering import speech_data
from host.words import language
from host.words.dialects import load_dialect


def rhyming(pair):
    return [
        lang for lang in ("en", "en-US", "en-GB") if judge_clue(*pair.split("/"), lang=lang).kind == "rhyme"
    ]


@pytest.mark.parametrize(
    "pair",
    ["saw/door", "castle/parcel", "laugh/scarf", "panda/gander", "idea/deer", "water/quarter", "tuna/tuner"],
)
def test_british_rhymes(pair):
    assert rhyming(pair) == ["en-GB"]


@pytest.mark.parametrize(
    "pair",
    [
        "glass/gas",
        "father/bother",
        "vase/face",
        "tomato/potato",
        "hurry/furry",
        "carry/hairy",
        "mirror/nearer",
    ],
)
def test_american_rhymes(pair):
    assert rhyming(pair) == ["en", "en-US"]


def test_most_pairs_are_the_same_everywhere():
    assert rhyming("dog/frog") == [*rhyming("castle/hassle"), "en-GB"] == ["en", "en-US", "en-GB"]
    assert rhyming("north/bath") == rhyming("cough/dough") == []


def test_a_homophone_is_the_guess_and_fits_the_tile_in_its_own_dialect():
    assert match_guess("sauce", "source", lang="en-GB")
    assert not match_guess("sauce", "source", lang="en-US")
    assert not match_guess("pitches", "pitchers", lang="en-GB")
    assert language("en-GB").spelling_for("oar", "A") == "awe"
    assert language("en-US").spelling_for("oar", "A") is None


def test_a_dialect_may_be_written_as_a_locale_and_an_unknown_one_is_refused():
    assert not judge_clue("saw", "door", lang="en_gb").legal
    with pytest.raises(GamehostError, match="Choose from: de, en, en-GB, en-US"):
        judge_clue("saw", "door", lang="en-AU")


@pytest.mark.parametrize("game", ["out-of-words", "outlines"])
def test_american_cards_have_american_words_and_take_the_british_ones(game):
    plain, british, american = (load_deck(game, lang).entries for lang in ("en", "en-GB", "en-US"))
    terms = {entry.term.text: entry.term for entry in american}
    assert british == plain
    assert len(terms) == len(plain)
    assert {"truck", "flashlight", "mustache"} <= terms.keys()
    assert not terms.keys() & load_dialect("en-US").cards.keys()
    for ours, theirs in zip(american, plain, strict=True):
        assert ours == theirs or match_guess(
            ours.term.text, theirs.term.text, lang="en-US", aliases=ours.term.aliases
        )


def test_each_american_word_stands_for_one_term_and_is_none_itself():
    cards = load_dialect("en-US").cards
    terms = {
        entry.term.text for game in ("out-of-words", "outlines") for entry in load_deck(game, "en").entries
    }
    assert cards.keys() <= terms
    assert len(set(cards.values()) - terms) == len(cards)


@pytest.mark.parametrize(
    ("system", "remembered", "asked", "played"),
    [
        ("en_US.UTF-8", None, None, "en-US"),
        ("en_US.UTF-8", "en-GB", None, "en-GB"),
        ("en_US.UTF-8", "en-GB", "en", "en-US"),
        ("en_AU.UTF-8", None, None, "en-GB"),
        ("C.UTF-8", None, "en", "en-GB"),
        ("de_DE.UTF-8", "en-US", None, "en-US"),
        ("de_DE.UTF-8", None, None, "de"),
        ("en_GB.UTF-8", "de", "en-us", "en-US"),
    ],
)
def test_a_game_takes_the_systems_dialect_and_else_british(monkeypatch, system, remembered, asked, played):
    monkeypatch.setenv("LANGUAGE", system)
    assert game_locale(asked, Settings(lang=remembered)) == played


def test_each_dialect_has_its_voice():
    voices = [speech_data(lang) for lang in ("en", "en-US", "en-GB")]
    assert [data["locale"] for data in voices] == ["en-us", "en-us", "en-gb"]
    assert [data["piper"]["host"][:5] for data in voices] == ["en_US", "en_US", "en_GB"]
