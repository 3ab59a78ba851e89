import pytest

from host.chain.mat import HEIGHT, WIDTH
from host.chain.outlines import creep, outline, picture
from host.decks.dealing import shapeable
from host.decks.loading import load_deck
from host.games.setup import Setup
from host.paths import shared_wordlist
from host.referee import find_mention
from host.storage.shelf import Shelf


@pytest.mark.parametrize("lang", ["en", "de"])
def test_every_listed_term_is_in_the_deck_and_has_an_outline_of_its_own(lang):
    head, *rows = (
        row.split("\t") for row in shared_wordlist("outline-icons.tsv").read_text("utf-8").splitlines()
    )
    terms = [row[head.index(lang)] for row in rows if row[head.index(lang)]]
    assert set(terms) <= {entry.term.text for entry in load_deck("outlines", lang).entries}
    shapes = {outline(term, lang) for term in terms}
    assert len(shapes) == len(terms) >= 150
    for shape in shapes:
        assert min(shape) > 0 and max(shape[::2]) < WIDTH and max(shape[1::2]) < HEIGHT
        assert creep(shape, 1) == shape
    assert len({creep(shape, 0) for shape in shapes}) == 1


@pytest.mark.parametrize(
    "rule", [{}, {"children": True}, {"theme": "food"}, {"lang": "de", "easy_computer": True}]
)
def test_the_computer_is_dealt_only_what_it_can_shape(rule):
    setup = Setup("outlines", ("Mia", "Robo"), computers=("Robo",), **rule)
    cards = Shelf(avoid_seen=False, remembering=False).deal(setup, ()).cards
    terms = [term.text for card in cards for term in card.terms]
    assert len(set(terms)) == len(terms) >= 10
    assert all(picture(term, setup.lang).icon for term in terms)


@pytest.mark.parametrize(
    ("locale", "term", "shouts"),
    [
        ("en", "shoe", ["sneaker", "trainers"]),
        ("en-US", "truck", ["lorry", "van"]),
        ("de", "Lupe", ["Vergrößerungsglas"]),
    ],
)
def test_what_the_picture_shows_is_right(locale, term, shouts):
    deck, _ = shapeable(load_deck("outlines", locale), 10, children=False)
    (aliases,) = (entry.term.aliases for entry in deck.entries if entry.term.text == term)
    assert all(find_mention(term, shout, lang=locale, aliases=aliases) for shout in shouts)


@pytest.mark.parametrize("lang", ["en", "de"])
def test_nothing_is_both_right_and_nearly_right(lang):
    deck, _ = shapeable(load_deck("outlines", lang), 10, children=False)
    terms = [entry.term for entry in deck.entries]
    assert all(picture(term.text, lang).near for term in terms)
    assert not [term for term in terms if set(term.aliases) & set(picture(term.text, lang).near)]
