"""Out of Words as the table plays it."""

import pytest

from tests.table import PLAYERS, TERMS, Play

SIX = (*PLAYERS, "Sam")
ROWS = ("S A K M E", "B D G W C", "S P N Z E", "M L F R H", "V T I A K")


def burn(play, count):
    for _ in range(count):
        if play.view.phase == "secret":
            play.say("show me")
        play.say(f"Referee, burn the {play.view.letters[0]}")


def win(play):
    """With one clue, which the referee has no dictionary entry for."""
    term = play.game.term.text
    return play.say("show me", f"my clue is {play.view.letters[0]}qxj", f"final answer {term}")


def test_the_round_in_the_manual():
    play = Play()
    assert play.say("Show me.") == "Eyes open."
    assert play.reply.private == ("tooth",)
    assert play.say("B for bite.") == "B, bite."
    assert play.say("Final answer, shark.") == "Shark. No."
    assert play.say("My clue is moose.") == "M, moose."
    assert play.say("Final answer, tooth.") == "Tooth. Yes! One. Ben's word. Eyes shut, everyone else."
    assert play.view.letters == "SAKEDGWCSPNZEMLFRHVTIAK"


def test_one_clue_brings_a_tile_to_the_same_place():
    play = Play()
    assert "New tile: O." in play.say("show me", "K for kiss", "final answer tooth")
    assert play.view.letters.startswith("SAOME")


def test_a_burnt_tile_counts_as_a_clue():
    play = Play()
    play.say("show me", "Referee, burn the Z", "B for bite", "final answer tooth")
    assert len(play.view.letters) == 23


def test_five_misses_lose_the_card():
    play = Play()
    burn(play, 4)
    assert play.say("B for bite", "final answer shark").startswith("Shark. No. It was tooth. Ben's word.")
    assert (play.view.score, len(play.view.letters)) == (0, 20)


def test_the_last_tile_still_gets_its_guess():
    play = Play()
    burn(play, 24)
    play.say("K for kqxj")
    assert (play.view.phase, play.view.letters) == ("guess", "")
    assert "Out of words!" in play.say(f"final answer {play.game.term.text}")
    assert (play.view.phase, play.view.score, play.view.winners) == ("over", 1, ())


def test_tiles_left_are_mentioned_at_ten_five_and_one():
    play = Play()
    burn(play, 25)
    said = [line for parts in play.spoken for line in parts if isinstance(line, str)]
    assert [line for line in said if "left" in line] == [
        "Ten tiles left.",
        "Five tiles left.",
        "One tile left.",
    ]


@pytest.mark.parametrize(
    ("cards", "rating"), [(12, 0), (13, 1), (14, 1), (15, 2), (19, 2), (20, 3), (24, 3), (25, 4)]
)
def test_ratings(cards, rating):
    play = Play()
    for _ in range(cards):
        win(play)
    burn(play, 36 - cards)
    assert (play.view.score, play.view.rating) == (cards, rating)
    assert play.view.winners == (PLAYERS if rating else ())


@pytest.mark.parametrize(
    ("variants", "tiles", "turn"),
    [((), 24, "Ben"), (("strict-fouls",), 22, "Ben"), (("gentle-fouls",), 24, "Mia")],
)
def test_an_accepted_foul_ends_the_round(variants, tiles, turn):
    play = Play(variants=variants)
    assert play.say("show me", "my clue is booth") == "B, booth. Foul. Accept?"
    assert "rhymes" in play.say("yes")
    assert (len(play.view.letters), play.view.turn, play.view.score) == (tiles, turn, 0)
    assert play.game.term.text == TERMS[1]
    assert "rhymes" in play.say("Referee, why was that a foul?")


@pytest.mark.parametrize("clue", ["tooth", "teeth", "toothbrush"])
def test_a_clue_that_tells_the_term_is_not_repeated(clue):
    play = Play()
    assert play.say("show me", f"my clue is {clue}") == "Foul. Accept?"
    play.say("no", "Referee, what were the clues?", "Referee, say that again")
    assert play.view.phase == "guess"
    assert clue not in repr(play.frames).lower()


def test_a_correction_frees_the_tile_even_after_mark():
    play = Play()
    play.say("show me", "mark B", "booth")
    assert play.say("No, I said dentist") == "D, dentist."
    assert "B" in play.view.letters
    assert "D" not in play.view.letters


def test_a_correction_comes_on_the_next_line_or_after_the_wake_word():
    play = Play()
    play.say("show me", "P for pear", "Hmm, fruit.")
    assert play.say("No, I said bear") == ""
    assert play.say("Referee, I said bear") == "B, bear."


def test_open_faults_cost_nothing_and_can_be_overruled():
    play = Play()
    play.say("show me")
    before = play.view
    for line in ("my clue is jelly", "Referee, S for moon", "my clue is big dog"):
        assert play.say(line)
        assert play.view == before
    assert play.say("Referee, allow it") == "B, big dog."


def test_adjacent_letters():
    play = Play(variants=("adjacent",))
    play.say("show me", "D for drill", "Referee, we pass")
    assert play.view.letters == "SAKBGSPN"
    assert "isn't adjacent" in play.say("Z for zoo")
    play.say("S for smile")
    assert (play.view.question, play.view.letters) == ("tile", "SAKBGSPN")
    assert play.say("number two") == "S, smile."
    assert play.view.letters == "BPML"


def test_adjacent_letters_jump_when_none_is_near():
    play = Play(variants=("adjacent",))
    play.say("show me", "mark B", "Referee, burn the B", "Referee, burn the D", "Referee, burn the A")
    play.say("Referee, burn the S")
    assert len(play.view.letters) == 21


def test_pairs_alternate_and_overlap():
    play = Play(players=SIX, variants=("pairs",))
    play.say("show me", "B for bite")
    assert play.say("final answer shark") == "Shark. No. Ben's clue."
    assert [p.name for p in play.view.players if p.megaphone] == ["Ana"]
    assert "Ben and Ana" in play.say("M for mouth", "final answer tooth")
    assert play.view.turn == "Ben"


def test_swap_tokens():
    play = Play(variants=("own-swaps",))
    play.say("show me", "Referee, swap", "show me")
    assert play.reply.private == (TERMS[1],)
    assert play.say("Referee, swap") == "No swap tokens left."
    win(play)
    assert play.say("show me", "B for bite", "Referee, swap") == "Too late to swap."
    assert Play().say("Referee, swap") == "This game has no swap tokens."


def test_the_simple_game_offers_the_whole_card():
    play = Play(variants=("simple",))
    play.say("show me")
    assert (play.reply.private, play.view.phase) == (TERMS, "secret")
    assert play.say("number nine") == "Pick from one to eight."
    play.say("the last one")
    assert (play.game.term.text, play.view.phase, play.revealed) == (TERMS[-1], "clue", None)


def test_the_team_with_shorter_names_starts_the_duel():
    play = Play("duel", ("Maximilian", "Ben", "Jo", "Al"), variants=("shared-swaps",))
    assert (play.view.turn, len(play.view.letters), play.view.score) == ("Jo", 16, {"1": 0, "2": 0})
    assert [grid.swaps for grid in play.view.grids] == [5, 5]


def test_stealing_until_the_last_tile_is_protected():
    play = Play("duel", PLAYERS[:4], starter="Mia")
    win(play)
    assert (play.view.question, play.view.letters) == ("steal", "RHVTIAKOSABDELUV")
    assert play.say("steal the Z") == "They have no Z."
    play.say("steal the V")
    assert (play.view.turn, play.view.grids[0].tiles[0].letter) == ("Ana", "V")
    for _ in range(2):
        burn(play, 5)
        win(play)
        play.say(f"steal the {play.view.letters[0]}")
    assert play.view.letters == "LUV"
    burn(play, 1)
    play.say("U for uqxj", f"final answer {play.game.term.text}")
    assert "New tile" in win(play)
    burn(play, 1)
    assert (play.view.phase, play.view.winners) == ("over", ("Mia", "Ben"))


def test_a_blind_game_is_played_to_its_end():
    play = Play(cards="blind")
    assert play.say("B for booth", "final answer tooth") == "Tooth. Is that right, Mia?"
    assert play.say("yes").endswith("rhymes with tooth. Foul. Accept?")
    play.say("yes")
    assert (play.view.score, play.view.turn) == (0, "Ben")
    play.say("D for dog", "final answer cow", "no", "M for mouse", "final answer cat", "yes")
    assert play.view.score == 1
    while play.view.phase != "over":
        play.say("the word was zebra") if play.view.question == "word" else burn(play, 1)
    assert (play.view.score, play.view.recap[-1].term) == (1, "zebra")


def test_a_game_with_a_read_out_grid_and_real_cards_is_played_to_its_end():
    play = Play(cards="real", real_tiles=True)
    assert play.say("A, B, C") == "A row has five letters."
    play.say(*ROWS, "Referee, that's a J, not a K")
    assert play.view.letters == "".join(ROWS).replace(" ", "")[:-1] + "J"
    while play.view.phase != "over":
        assert play.frames[-1].secret_entry
        play.say("Grandma's hat")
        assert "hat" not in repr((play.frames[-1].heard, play.frames[-1].said)).lower()
        play.say(f"my clue is {play.view.letters[0]}qxj", "final answer, grandma's hat")
        if play.view.question == "refill":
            play.say("it's an M")
    assert play.view.score == 36
