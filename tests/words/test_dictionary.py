from concurrent.futures import ThreadPoolExecutor

import pytest

from host.paths import languages
from host.words import Language, language

en, de = language("en"), language("de")


def each(words, text):
    return [(words, item) for item in text.split(", ")]


@pytest.mark.parametrize(
    ("words", "text"),
    each(
        en,
        "dog, x-ray, ice cream, ice creams, New York, Harry Potter, polar bears, sand castle, fire engine, "
        "albert einstein, lionel messi, lake titicaca, twenty one, Statue of Liberty, blood pressure",
    )
    + each(de, "Hund, Sonnen Brille, Harry Potter, New York, Rotes Kreuz, angela merkel, Biene Maja"),
)
def test_names_and_dictionary_compounds_are_one_word(words, text):
    assert words.is_one_word(text)
    assert words.is_one_word(text.lower())


@pytest.mark.parametrize(
    ("words", "text"),
    each(
        en,
        "big dog, very cold, green car, cat/dog, going to, not bad, to get her, a way, "
        "coming up, really hard, ?",
    )
    + each(de, "großer Hund, sehr kalt, rotes Auto, nicht schlecht, zu schwer"),
)
def test_free_phrases_are_not(words, text):
    assert not words.is_one_word(text)


@pytest.mark.parametrize(("words", "text"), each(en, "cat dog, paris hotel") + each(de, "Hund Katze"))
def test_in_doubt_two_nouns_pass(words, text):
    assert words.is_one_word(text)
    assert not words.is_one_word(text, surely=True)


def test_initial():
    assert [en.initial(w) for w in ("knife", "Éclair", "8", "'tis", "кот", "")] == [
        "K",
        "E",
        "E",
        "T",
        "",
        "",
    ]
    assert [de.initial(w) for w in ("Äpfel", "Öl", "8")] == ["A", "O", "A"]


def test_the_spelling_that_fits_the_tile():
    assert en.homophones("sleigh")[0] == "slay"
    assert en.spelling_for("night", "K") == "knight"
    assert en.spelling_for("Night", "n") == "Night"
    assert en.spelling_for("serial", "C") == "cereal"
    assert en.spelling_for("knife", "N") is None
    assert de.spelling_for("viel", "F") == "fiel"


def test_is_word():
    assert all(map(en.is_word, ["geese", "Paris", "ice cream", "colour", "the"]))
    assert not any(map(en.is_word, ["umbrela", "wisk", "big dog", ""]))
    assert all(map(de.is_word, ["Kühe", "Kaese", "schwamm"]))


def test_sounds_alike():
    assert all(en.sounds_alike(*pair) for pair in [("pear", "bear"), ("Ben", "Ken"), ("Zorba", "Sorba")])
    assert not any(en.sounds_alike(*pair) for pair in [("Mia", "Ben"), ("cat", "dog"), ("кот", "пёс")])


def test_unknown_words_get_a_pronunciation_by_rule():
    assert en.has_pronunciation("sandcastles")
    assert not en.has_pronunciation("blape")
    assert en.pronunciations("blape") == ("blˈAp",)
    assert de.pronunciations("Schnaule") == ("ʃnˈWlə",)
    assert en.pronunciations("кот") == ()


def test_spoken_forms():
    assert {"harbour", "harbor", "harbors"} <= set(en.spoken_forms("Harbour"))
    assert "fire engines" in en.spoken_forms("fire engine")
    assert "running" not in en.spoken_forms("run")
    assert "kühe" in de.spoken_forms("Kuh")


def test_articles_and_frequency():
    assert [en.strip_article(text) for text in ("The Moon", "a", "another day")] == [
        "Moon",
        "a",
        "another day",
    ]
    assert de.strip_article("eine Kuh") == "Kuh"
    assert en.frequency("dog") > en.frequency("otter") > en.frequency("xqzzyv") == 0


def test_threads_share_a_language():
    fresh = Language("en")
    terms = list(fresh.lists.aliases)[:200]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(fresh.spoken_forms, terms)) == list(map(en.spoken_forms, terms))


@pytest.mark.parametrize("lang", languages())
def test_listed_origins_are_words(lang):
    words = language(lang)
    assert [part for parts in words.lists.origins.values() for part in parts if not words.is_word(part)] == []
