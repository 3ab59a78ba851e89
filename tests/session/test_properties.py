"""Seeded properties of the whole dialogue."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from host.dialogue.lines import Lines
from host.dialogue.vocabulary import read_grammar_file
from host.paths import languages
from tests.dialogue.scenes import SCENES, read, stage
from tests.games.variants import EVERY_GAME
from tests.table import PLAYERS, Play

SAID = [line.split(" => ")[0] for _, line in read("must_act.txt")]
WORDS = sorted({word for line in SAID for word in line.split()})
SIX = (*PLAYERS, "Sam")


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from(sorted(SCENES)),
    st.sampled_from(["", "Referee, ", "my clue is ", "final answer ", "no I said ", "Referee, add "]),
    st.text() | st.lists(st.sampled_from(WORDS), max_size=40).map(" ".join),
)
def test_any_text_gets_a_reply_or_silence(scene, opening, text):
    play = stage(scene)
    before = play.view
    reply = play.say(opening + text)
    assert reply or play.view == before


@pytest.mark.parametrize("seed", range(12))
def test_any_run_of_lines_and_taps_keeps_the_game_whole(seed):
    lot = random.Random(seed)
    game, variants = lot.choice(EVERY_GAME if seed % 3 else EVERY_GAME[-2:])
    play = Play(game, SIX, variants=variants, cards=lot.choice(["dealt", "dealt", "real", "blind"]))
    for _ in range(120):
        if not (able := sorted(name for name, view in play.seats.items() if view.actions)):
            assert play.tap("", "join", "Sam").taken
        elif lot.random() < 0.6:
            seat = lot.choice(able)
            text = lot.choice(["tooth", "umbrella", "booth", play.view.letters[:1] + "qxj", "big dog", "?"])
            play.tap(seat, lot.choice(play.seats[seat].actions).id, text)
        else:
            play.say(lot.choice(SAID))
        knowing = {name for name, view in play.seats.items() if view.terms}
        assert knowing <= {player.name for player in play.view.players if player.bubble}


@pytest.mark.parametrize(("game", "variants"), EVERY_GAME[::8] + EVERY_GAME[-2:])
def test_nothing_public_depends_on_the_secret(game, variants):
    """Two tables hear the same lines. Once a round is told or a foul is called, two new ones do."""
    lot = random.Random(f"{game}{variants}")
    terms = (("hedgehog", "saxophone", "igloo"), ("Statue of Liberty", "jug", "wheelbarrow"))
    moves = ["show me", "number two", "number one", "Referee, we pass", "final answer shark", "Referee, undo"]
    tables, compared_with_secrets = [], 0
    for _ in range(400):
        tables = tables or [
            Play(game, SIX, variants=variants, terms=deck, level="teaching") for deck in terms
        ]
        line = lot.choice(
            [lot.choice(moves), lot.choice(SAID), f"my clue is {tables[0].view.letters[:1]}qxj"]
        )
        for play in tables:
            play.say(line)
        if any(
            play.view.recap or any(clue.foul for clue in getattr(play.game, "clues", ()))
            for play in tables
            if play.talk.table
        ):
            tables = []
            continue
        assert tables[0].frames == tables[1].frames
        assert tables[0].spoken == tables[1].spoken
        assert tables[0].expectation.context == tables[1].expectation.context
        ours, theirs = ([seat.terms for seat in play.seats.values()] for play in tables)
        compared_with_secrets += ours != theirs
        if compared_with_secrets == 25:
            return
    pytest.fail("Too few lines were said while somebody knew a term.")


@pytest.mark.parametrize("lang", languages())
def test_the_host_is_brief(lang):
    lines = read_grammar_file(lang, "lines.yaml")
    routine = [*lines["told"].values(), *lines["teach"].values(), *lines["question"].values()]
    assert all(len(line.split()) <= 6 for line in routine if isinstance(line, str))
    for game in ("out-of-words", "duel", "outlines"):
        # Under 30 seconds at 150 words a minute.
        assert len(" ".join(Lines(lang)(f"answer.rules-{game}", goal=13)).split()) < 75
