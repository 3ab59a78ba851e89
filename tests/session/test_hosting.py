"""The first evening, the tenth round, the recap and the house rules."""

import pytest

from host.decks.entries import Difficulty
from host.decks.loading import load_deck
from host.games import commands as cmd
from host.games import game as rules
from host.games.setup import Setup
from host.storage.shelf import Shelf
from tests.table import PLAYERS, Play


def win_round(play):
    play.say("show me", f"my clue is {play.view.letters[0]}qxj")
    return play.say(f"final answer {play.game.term.text}")


def test_newcomers_are_taught_the_goal_the_letters_and_the_bonus():
    said = Play(questions=("played",)).say("no")
    assert all(part in said for part in ("thirteen words", "start with a letter", "earn a letter back"))
    assert "thirteen" not in Play(questions=("played",)).say("yes")


def test_two_players_are_offered_free_play_and_told_of_the_chain():
    play = Play(players=("Mia", "Ben"), questions=("game",))
    assert "just for fun?" in play.say("Outlines")
    assert "chain" in play.say("yes")
    assert play.view.variants == ("free-play",)


def test_a_short_game_stays_bearable_and_ends_with_a_recap():
    play = Play(short=True)
    play.shelf.record = 9
    assert (len(play.view.letters), play.say("Referee, is that our record?")) == (16, "Your record is nine.")
    said = [win_round(play) for _ in range(22)]
    assert sum("Eyes shut" in line for line in said) == 2
    assert len({line.split(". ")[1].split("!")[0] for line in said[:5]}) == 5
    assert all(part in said[-1] for part in ("You win", "Best clue", "Twenty-two in a row", "new record"))


def test_questions_about_the_game_so_far():
    play = Play(short=True)
    win_round(play)
    assert play.say("Referee, what words did we get?") == "Tooth."
    assert play.say("Referee, can we still win?").startswith("Yes. Seven more")
    for _ in range(3):
        play.say("show me")
        for _ in range(5):
            play.say(f"my clue is {play.view.letters[0]}qxj", "pass")
    assert play.say("Referee, can we still win?").startswith("Not any more")


@pytest.mark.parametrize(
    ("line", "field", "value"),
    [
        ("Mia and Leo against the rest", "players", ("Ben", "Ana", "Gran", "Mia", "Leo")),
        ("easy words for Leo", "easy_for", ("Leo",)),
        ("only animal words", "theme", "animals"),
        ("a short game please", "short", True),
        ("two minutes a word", "seconds", 120),
    ],
)
def test_a_house_rule_by_voice_survives_the_question_whether_to_start_again(line, field, value):
    play = Play()
    assert play.say("show me", "B for bite", f"Referee, {line}") == "Start a new game?"
    play.say("yes")
    assert getattr(play.game.setup, field) == value


def test_teams_are_shuffled_and_uneven_ones_refused():
    play = Play("duel", PLAYERS[:4])
    assert "differ by one" in play.say("Referee, Mia against the rest")
    play.say("Referee, shuffle the teams")
    assert {*play.game.teams[0].players} not in ({"Mia", "Ben"}, {"Ana", "Leo"})


def test_the_time_limit_warns_stops_for_a_pause_and_ends_the_round():
    play = Play(keyboard=True, seconds=30)
    play.say("show me")
    for seconds in (5, 21):
        play.wait(seconds)
    assert play.spoken[-1] == ("Ten seconds!",)
    play.say("pause")
    play.wait(0)
    play.wait(100)
    play.say("we're back")
    play.wait(0)
    assert play.game.played == 0
    play.wait(10)
    assert (play.frames[-1].said[:2], len(play.view.letters)) == (("Time's up.", "It was tooth."), 24)


@pytest.mark.parametrize("lang", ["en", "de"])
def test_one_player_gets_easy_words_of_the_theme_and_nobody_a_repeat(lang):
    shelf = Shelf(avoid_seen=False, remembering=False)
    theme = {"en": "animals", "de": "Tiere"}[lang]
    setup = Setup("out-of-words", ("Mia", "Leo"), lang=lang, seed=3, theme=theme, easy_for=("Leo",))
    entries = {entry.term: entry for entry in load_deck(setup.game, lang).entries}
    game, dealt = rules.start(rules.deal(setup, *shelf.deal(setup, ())[:2])), []
    for _ in range(16):
        dealt.append(entries[game.term])
        for command in (cmd.Look(), cmd.TimeUp()):
            game = rules.apply(game, rules.decide(game, command))
    assert {entry.category for entry in dealt} == {theme}
    assert {entry.difficulty for entry in dealt[1::2]} == {Difficulty.EASY}
    assert len(set(dealt)) == len(dealt)


@pytest.mark.parametrize("game", ["out-of-words", "outlines"])
@pytest.mark.parametrize("line", ["new card", "another word"])
def test_without_swap_tokens_a_new_card_is_asked_about(game, line):
    play = Play(game, keyboard=True)
    card = play.game.card
    assert play.say(line) == "Restart with a new word?"
    play.say("yes")
    assert play.game.card != card


def test_an_unknown_term_at_the_laptops_prompt_gets_a_private_warning():
    def entered(term):
        play = Play(cards="real", keyboard=True)
        play.say(term)
        return play.revealed, play.frames, play.spoken

    (warning,), *public = entered("zebrq")
    assert warning.startswith("I don't know that word.")
    assert entered("zebra") == (None, *public)


def test_a_table_with_a_screen_is_not_sent_for_a_chain():
    play = Play()
    play.talk.games.has_screen = True
    said = play.say("Referee, let's play Outlines")
    assert "The chain is on the screen." in said and "You need" not in said
