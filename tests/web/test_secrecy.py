"""Whole games of the real product, played by random taps. No byte holds a word too early.

Every word of the deck counts: the term, the rest of its card, and the cards still in the pile.
"""

import random
import time

import pytest

from host.web import limits
from tests.web.clients import Client, fetch
from tests.web.product import Product, clue_for, deck_words, play

# Against 1 for any other action. Those that take the game back are rare enough for it to end.
WEIGHTS = {"guess": 3, "clue": 3, "shout": 3, "undo": 0.25, "redraw": 0.15, "challenge": 0.15, "mark": 0.1}
WEIGHTS |= {"allow": 0.2, "recredit": 0.2}
SEATING = ("names", "rename", "remove", "leave", "computer", "assist")


def choose(rng: random.Random, game: Product, phones: dict[str, Client]) -> tuple[str, str, str]:
    """A player, an action that changes the game, and the text for it."""
    views = {name: phone.state["seat"]["view"] for name, phone in phones.items()}
    offers = {action["id"]: name for name, view in views.items() for action in view["actions"]}
    offers = {action: name for action, name in offers.items() if not action.startswith(SEATING)}
    if game.view["phase"] != "secret":
        offers.pop("show", None)
    if game.step < 5:
        offers.pop("undo", None)
    [action] = rng.choices([*offers], [WEIGHTS.get(each.split("-")[0], 1) for each in offers])
    term = next((view["terms"][0] for view in views.values() if view["terms"]), "")
    if action in ("clue", "instead"):
        marked = game.view["question"] == "clue"
        letter = game.view["clues"][-1]["letter"] if marked else rng.choice(game.view["letters"] or "A")
        # Saying the term itself is a foul, which must be neither echoed nor shown.
        return offers[action], action, term if rng.random() < 0.15 else clue_for(letter)
    texts = {"shout": term, "guess": term if rng.random() < 0.35 else "walrus"}
    return offers[action], action, texts.get(action, "")


@pytest.mark.parametrize(
    ("name", "players", "variants"),
    [
        ("out-of-words", "Mia,Ben,Ana", "shared-swaps"),
        ("out-of-words", "Mia,Ben,Ana,Leo,Tom,Eva", "pairs simple adjacent gentle-fouls"),
        ("duel", "Mia,Ben,Ana,Leo", "own-swaps"),
        ("outlines", "Mia,Ben,Ana", ""),
    ],
)
def test_no_secret_is_sent_before_its_round_ends(tmp_path, name, players, variants):
    rng = random.Random(name + variants)
    with play(tmp_path, name, players, *(f"--variant={each}" for each in variants.split())) as game:
        phones = {player: Client(game.join_url).sit(player) for player in players.split(",")}
        unseated = Client(game.join_url)
        unseated.send("hello")
        everyone = {"table": game.table, "unseated": unseated, **phones}
        allowances = {
            player: limits.Allowance(limits.MESSAGES_AT_ONCE / 2, limits.MESSAGES_A_SECOND)
            for player in phones
        }
        known = {viewer: set() for viewer in everyone}
        checked = dict.fromkeys(everyone, 0)
        told, last = set(), None
        # Once so many rounds are over: undo across a told word, and give each of the two answers.
        script = [(1, "undo"), (0, "reopen"), (3, "undo"), (0, "replay")]
        for url in (game.screen_url, game.join_url):
            assert not deck_words(fetch(url)[2])

        while True:
            frame = game.table.state["frame"]
            told |= {finished["term"] for finished in game.view["recap"]}
            for viewer, client in everyone.items():
                client.until(lambda state, now=frame: moment(state["frame"]) >= moment(now))
                if viewer in game.holders("bubble"):
                    known[viewer] |= set(client.state["seat"]["view"]["terms"])
                sent = client.wire.received
                assert deck_words(sent[checked[viewer] :]) <= told | known[viewer], (viewer, frame)
                # A word may straddle the end of what has arrived.
                checked[viewer] = max(0, len(sent) - 20)
            if game.view["phase"] == "over":
                break
            if script and len(game.view["recap"]) >= script[0][0]:
                player, action, text = "Mia", script.pop(0)[1], ""
            else:
                player, action, text = choose(rng, game, phones)
            if (player, action, text, game.step) == last:
                # That would be a doubled tap, which gets no answer.
                continue
            last = player, action, text, game.step
            print(*last, game.table.state["frame"]["said"])
            while not allowances[player].take():
                time.sleep(0.01)
            phones[player].tap(action, text)
            game.table.until(lambda state, then=frame: moment(state["frame"]) > moment(then))

        assert told and any(known[player] - told for player in phones)
        assert not script
        for client in everyone.values():
            client.socket.close()


def test_careless_words_at_the_laptop_reach_no_other_page(tmp_path):
    with play(tmp_path, "outlines", "Mia,Ben,Ana") as game:
        ben = Client(game.join_url).sit("Ben")
        for term in game.say("show me")["private"]:
            for line in (term, f"Referee, {term}", f"Referee, I take {term}"):
                game.say(line)
        with game.move():
            game.say("number one")
        ben.at_step(game.step)
        assert not deck_words(game.table.wire.received + ben.wire.received)
        ben.socket.close()


def moment(frame: dict) -> tuple[int, int]:
    return frame["step"], frame["speeches"]
