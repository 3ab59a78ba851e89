"""What a phone is offered, and what comes of its taps."""

import pytest

from host.dialogue.situations import LobbyQuestion
from host.session.inputs import Heard, Receipt, Seated
from host.terminal.facts import standings
from tests.table import PLAYERS, SHAPES, Play

FAMILY = "Jo \U0001f468\u200d\U0001f469\u200d\U0001f467"
THREE = PLAYERS[:3]


def phones(play, *names, asleep=()):
    play.session.handle(Seated(frozenset(names), frozenset(asleep)))
    return play


def names(play):
    return tuple(player.name for player in play.view.players)


def said(play):
    return " ".join(play.frames[-1].said)


def shape(play, guesser):
    play.say("show me", "number one", f"Referee, {guesser} got it")


def lobby(*players, **setup):
    return Play("outlines", players, questions=(LobbyQuestion.NAMES, LobbyQuestion.STARTER), **setup)


@pytest.mark.parametrize("keyboard", [True, False])
@pytest.mark.parametrize(("game", "variants"), [("outlines", ()), ("out-of-words", ("simple",))])
@pytest.mark.parametrize(
    "line", ["{}", "I take {}", "Referee, {}", "{} please", "my clue is {}", "number {}"]
)
def test_a_word_of_an_open_card_is_never_repeated(game, variants, line, keyboard):
    play = Play(game, variants=variants, terms=SHAPES, keyboard=keyboard)
    play.say(line.format("anchor"), "show me", line.format("anchor"))
    assert "anchor" not in repr((play.frames, play.spoken)).lower()


@pytest.mark.parametrize("name", ["Grandma Jo", "An", "Mary Jane Smith", "mia & me", FAMILY])
def test_a_typed_name_is_one_name_as_typed(name):
    for play in (lobby("Ben"), Play("outlines", THREE)):
        assert play.tap("", "join", name, step=-1).taken
        assert play.tap("Ben", "names", name + " 2").taken
        assert names(play)[-2:] == (name, name + " 2")


def test_a_name_that_cannot_be_had_is_refused_with_its_reason():
    play = lobby(*(f"Guest {n}" for n in range(11)))
    assert "nickname" in play.tap("", "join", "guest 1").note
    assert "a letter" in play.tap("", "join", "?!").note
    assert play.tap("", "join", "Twelve").taken
    assert play.tap("", "join", "Thirteen") == Receipt(False, "The table is full at 12 players.")


@pytest.mark.parametrize(
    ("lang", "name"), [("en", "Nobody"), ("en", "Yes"), ("en", "Referee"), ("de", "Niemand")]
)
def test_a_name_that_sounds_like_an_answer_gets_a_warning(lang, name):
    play = lobby(lang=lang)
    warning = play.talk.lines("told.odd-name", name=name)[1]
    for ordinary in ("Will", "Oma", "Mia"):
        play.tap("", "join", ordinary)
        assert warning not in said(play)
    assert play.tap("", "join", name).taken and warning in said(play)


@pytest.mark.parametrize("lang", ["en", "de"])
def test_a_phone_answers_every_question_of_the_set_up(lang):
    asked = [
        q
        for q in LobbyQuestion
        if q not in (LobbyQuestion.RESUME, LobbyQuestion.TYPING, LobbyQuestion.FREE_PLAY)
    ]
    play = Play(players=("Mia", "Ben"), questions=tuple(asked), lang=lang)
    for action in (
        "outlines",
        "limit",
        "short",
        "yes",
        "names-all",
        "yes",
        "yes",
        "yes",
        "starter-Ben",
        "no",
    ):
        assert play.tap("Mia", action).taken, (action, play.view.question)
    setup = play.game.setup
    assert (setup.variants, setup.cards, setup.seconds, setup.short) == (("free-play",), "real", 90, True)
    assert play.view.turn == "Ben"


def test_names_are_mended_and_removed_in_the_lobby_and_undo_takes_back_just_that():
    play = phones(lobby(*THREE), "Mia", "Ana")
    assert "rename-Ana" not in play.offered("Mia")
    play.tap("Mia", "rename", "Mia Rose")
    assert play.renamed == ("Mia", "Mia Rose")
    play.tap("Ana", "rename-Ben", "Benny")
    play.tap("Ana", "remove-Benny")
    play.say("Referee, undo")
    assert names(play) == ("Mia Rose", "Benny", "Ana")


@pytest.mark.parametrize(
    ("lang", "line", "new"),
    [
        ("en", "Referee, I'm Sam", ("Sam",)),
        ("en", "Referee, Tom and Leo are joining", ("Tom", "Leo")),
        ("en", "Referee, I'm stuck", ()),
        ("en", "Referee, I'm bored", ()),
        ("en", "Referee, I am hungry", ()),
        ("de", "Schiri, ich bin Sam", ("Sam",)),
        ("de", "Schiri, Tom und Leo spielen mit", ("Tom", "Leo")),
        ("de", "Schiri, ich bin müde", ()),
        ("de", "Schiri, ich bin Erster", ()),
    ],
)
def test_guests_announce_themselves(lang, line, new):
    play = Play("outlines", THREE, lang=lang)
    play.say(line)
    assert names(play) == THREE + new
    if new:
        play = lobby(lang=lang)
        play.say(line.partition(", ")[2])
        assert names(play) == new


@pytest.mark.model
def test_a_name_that_is_also_a_word_is_asked_about():
    play = Play("outlines", THREE, reader=True)
    assert play.say("Referee, I'm Rose") == "Is Rose joining us?"
    assert play.say("yes") == "Welcome, Rose!"


def test_whoever_comes_back_keeps_their_points_and_gets_no_extra_turn():
    play = Play("outlines", PLAYERS[:4], short=True)
    shape(play, "Ben")
    play.tap("Mia", "leave")
    play.tap("", "join", "mia")
    for guesser in ("Mia", "Mia", "Mia"):
        shape(play, guesser)
    assert [past.givers[0] for past in play.view.recap] == list(PLAYERS[:4])
    assert (play.view.winners, play.view.score["Mia"]) == (("Mia",), 4)


def test_guests_come_and_go_between_games_and_the_result_stands():
    play = Play("outlines", THREE, short=True)
    for guesser in ("Ben", "Mia", "Mia"):
        shape(play, guesser)
    verdict, result = play.frames[-1].verdict, play.shelf.result
    assert play.tap("Mia", "leave").taken
    assert play.tap("", "join", "Sam").taken
    assert (play.frames[-1].verdict, play.shelf.result) == (verdict, result)
    assert [row.plain.strip("▶ ").split()[0] for row in standings(play.view, "en")] == [
        "Ben",
        "Ana",
        "Sam",
        "Mia",
    ]
    play.tap("Ben", "leave")
    play.say("rematch")
    assert play.view.question == "free-play"
    play.tap("", "join", "Tom")
    assert (play.view.phase, names(play)) == ("secret", ("Ana", "Sam", "Tom"))


def test_a_sleeping_phone_is_still_a_seat_and_pairs_are_both_told():
    play = phones(Play("outlines", THREE), *THREE, asleep=THREE)
    shape(play, "Ana")
    assert "Ben shapes. Check your phone." in said(play)
    pairs = phones(Play(players=(*PLAYERS, "Tom"), variants=("pairs",)), "Mia", "Ben")
    assert pairs.talk.table.prompt() == ["Mia and Ben. Check your phones."]


def test_other_phones_stand_in_for_a_shaper_without_one():
    play = phones(Play("outlines", THREE), "Ben", "Ana")
    assert "give-up" in play.offered("Ben") and not play.seats["Ben"].terms
    play.say("show me", "number one")
    for action in ("ring", "nobody", "ring", "credit-Ana"):
        assert play.tap("Ben", action).taken
    play.tap("Ben", "choose-0")
    assert "ring" not in play.offered("Ana")


def test_refused_text_comes_back_with_its_reason():
    play = Play(real_tiles=True)
    for row in ("SEK5", "SÄKME"):
        assert play.tap("Mia", "tiles", row) == Receipt(False, "Tiles go from A to Z.")
    assert play.tap("Mia", "tiles", "SEK") == Receipt(False, "A row has five letters.")
    play = Play()
    play.tap("Mia", "show")
    assert play.tap("Mia", "clue", "\U0001f9b7") == Receipt(False, "Use letters, please.")
    assert play.tap("Mia", "clue", "quiet") == Receipt(False, "No Q is free. Try again.")
    assert play.tap("Mia", "clue", "smile", step=0) == Receipt(False)


@pytest.mark.parametrize(
    ("lang", "clue", "word", "term", "guess"),
    [
        ("en", "my clue is maple", "maple", "syrup", "Final answer: syrup"),
        ("en", "M for maple", "maple", "syrup", "our guess is syrup!"),
        ("de", "Mein Hinweis ist Ahorn", "Ahorn", "Sirup", "Unsere Antwort ist Sirup"),
    ],
)
def test_the_spoken_phrase_may_be_typed(lang, clue, word, term, guess):
    play = Play(terms=(term, "kite"), lang=lang)
    for seat, action, text in (("Mia", "show", ""), ("Mia", "clue", clue), ("Ben", "guess", guess)):
        assert play.tap(seat, action, text).taken
    assert (play.view.recap[0].outcome, play.view.recap[0].clues) == ("guessed", (word,))


def test_those_with_phones_are_not_taught_what_to_say():
    for seated, taught in ((PLAYERS, False), (("Mia", "Ben"), True)):
        play = phones(Play(level="teaching"), *seated)
        play.tap("Mia", "show")
        play.tap("Mia", "clue", "smile")
        assert ("Begin guesses" in said(play), bool(play.frames[-1].lesson)) == (taught, taught)


def test_an_allowed_clue_shows_unless_it_may_have_been_misheard():
    typed, spoken = Play(terms=("syrup",)), Play(terms=("syrup",))
    for play in (typed, spoken):
        play.say("show me")
    typed.tap("Mia", "clue", "syrupy")
    spoken.session.handle(Heard("my clue is syrupy", spoken.talk.step))
    for play, shown in ((typed, "syrupy"), (spoken, None)):
        assert play.view.clues[0].word is None
        play.tap("Ben", "overrule")
        assert play.view.clues[0].word == shown


def test_undo_says_what_it_takes_back_and_a_hold_answers_no_question():
    play = Play()
    play.tap("", "join", "Sam")
    assert play.offered("Mia")["undo"] == "Undo Sam joining"
    assert play.say("Referee, undo").startswith("Undone. Sam is out.")
    play.say("show me", "my clue is smile", "final answer tooth", "Referee, undo")
    play.tap("Ben", "show")
    assert play.view.question == "undo"


def test_a_team_gives_up_by_itself_and_a_partner_spends_their_own_token():
    duel = Play("duel", PLAYERS[:4], starter="Mia")
    duel.say("show me", *(f"Referee, burn the {letter}" for letter in "SAK"))
    duel.tap("Ben", "give-up")
    assert not duel.tap("Ana", "yes").taken and duel.tap("Mia", "yes").taken
    pairs = Play(players=(*PLAYERS, "Tom"), variants=("pairs", "own-swaps"))
    pairs.tap("Ben", "swap")
    assert pairs.game.swapped == ("Ben",)


def test_phones_mend_a_tile_a_fifth_guess_a_finished_round_and_a_point():
    play = Play()
    for action in ("show", "mark-3", "unmark"):
        play.tap("Mia", action)
    assert (play.view.phase, play.view.clues) == ("clue", ())
    for clue in ("smile", "ache", "kiss", "mouth", "enamel"):
        play.say(f"my clue is {clue}", "final answer, fang")
    assert play.tap("Ana", "allow-last").taken and play.view.score == 1
    assert play.tap("Ana", "challenge-last").taken and play.tap("Ben", "yes").taken
    assert (play.view.score, play.view.recap[-1].outcome) == (0, "foul")
    play = Play("outlines", THREE)
    shape(play, "Ben")
    play.tap("Ben", "recredit-Ana")
    assert play.view.score == {"Mia": 1, "Ben": 0, "Ana": 1}


def test_the_tiles_in_question_and_the_grid_being_read_are_marked():
    play = Play(variants=("adjacent",))
    play.say("show me", "mark S")
    assert {at: tile.choice for at, tile in enumerate(play.view.grids[0].tiles) if tile.choice} == {
        0: 1,
        10: 2,
    }
    duel = Play("duel", PLAYERS[:4], real_tiles=True, starter="Mia")
    duel.tap("Mia", "tiles", "ABCD" * 4)
    assert [grid.in_play for grid in duel.view.grids] == [False, True]


def test_typed_shouts_last_for_their_round_and_the_right_one_is_marked():
    play = Play("outlines", THREE)
    play.tap("Mia", "choose-0")
    for seat, shout in (("Ben", "kite"), ("Ana", "tent"), ("Ana", "umbrella")):
        play.tap(seat, "shout", shout)
    assert play.frames[-1].shouts == ("Ben: kite", "Ana: tent")
    assert (play.offered("Mia")["credit-Ben"], play.offered("Mia")["credit-Ana"]) == ("Ben", "★ Ana typed it")
    play.tap("Mia", "credit-Ana")
    assert (play.frames[-1].shouts, play.frames[-1].heard) == ((), "")


def test_only_its_phone_is_warned_of_an_unknown_term():
    known, mistyped = Play(cards="real"), Play(cards="real")
    assert known.tap("Mia", "enter", "ice cream") == Receipt(True)
    assert "don't know" in mistyped.tap("Mia", "enter", "ice craemm").note
    assert known.frames == mistyped.frames


def test_the_time_limit_counts_down_on_the_screens():
    play = Play("outlines", THREE, seconds=30, keyboard=True)
    assert play.frames[-1].seconds_left is None
    play.tap("Mia", "choose-0")
    for seconds, left in ((0, 30), (12, 18), (18, None)):
        play.wait(seconds)
        assert play.frames[-1].seconds_left == left
