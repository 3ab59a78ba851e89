from host.decks.loading import load_deck
from host.games.setup import Setup
from host.storage.shelf import Shelf


def test_terms_do_not_repeat_across_evenings_until_the_deck_is_used_up():
    shelf, shown = Shelf(avoid_seen=True, remembering=False), []
    size = len(load_deck("outlines", "en").entries)
    for seed in range(4):
        setup = Setup("outlines", ("Mia", "Ben", "Ana"), seed=seed)
        for card in shelf.deal(setup, ())[0][: size // 20]:
            shelf.note_seen(setup, [term.text for term in card.terms])
            shown += card.terms
    assert len(set(shown)) == len(shown) > 0.95 * size
