import pytest

from host.decks.loading import load_deck
from host.words.rude import is_rude


@pytest.mark.parametrize(
    ("lang", "rude", "clean"),
    [
        (
            "en",
            "whore|Cock|TITS|hookers|prostitution|motherfucking|blow job|a woman who has sex for money",
            "a|as|cockerel|peacock|Essex|title|grape|analysis|assess|a job|shiitake|pimple|sextant",
        ),
        (
            "de",
            "Hure|Möse|Moese|SCHEISSE|Hundescheiße|Arschgeige|fuck|derb: äußere Geschlechtsorgane",
            "dick|Ass|Mose|Barsch|Marsch|Vögel|Vogel|Fuhre|Kanal|Analyse|Puffer|Hexe|sechs",
        ),
    ],
)
def test_rude_words_are_known_in_any_form_and_their_look_alikes_pass(lang, rude, clean):
    assert [text for text in rude.split("|") if not is_rude(text, lang)] == []
    assert [text for text in clean.split("|") if is_rude(text, lang)] == []


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("game", ["out-of-words", "outlines"])
def test_the_decks_are_clean(game, lang):
    texts = (text for e in load_deck(game, lang).entries for text in (e.term.text, e.category))
    assert [text for text in texts if is_rude(text, lang)] == []
