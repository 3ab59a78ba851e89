"""What the host does with a reading. The readings are given, so no model is needed."""

import pytest

from host.dialogue.intents import UNCAUGHT
from host.session.inputs import Heard, Typed
from host.understanding.follower import Follower
from host.understanding.model import FIRST
from host.understanding.reading import Reading
from scripts.training.examples import tagged
from tests.table import TERMS, Play

TALK = Reading({"talk": 1.0, "help": 0.0})


class Told(Play):
    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        self.talk.follower, self.asked = Follower(lambda: self), []
        self.reading = TALK

    def read(self, tokens, cues):
        return self.reading

    def settle(self, asked):
        self.asked.append(asked)

    def tell(self, line, act="talk", probability=0.999, *, by="", word=None):
        """The rest of the probability is talk or musing. With a `word`, the line is spoken."""
        spans = [(at, at + 1) for at, tag in enumerate(tagged(line)[1]) if tag == FIRST]
        rest = {"muse" if act == "guess" else "talk": 1 - probability}
        self.reading = Reading(
            {"help": 0.0, **rest, act: probability}, spans or [(0, 1)], first_sure=1.0 * bool(spans)
        )
        text = line.replace("[", "").replace("]", "")
        typed = Typed(f"{by}: {text}" if by else text)
        heard = Heard(text, self.expectation.step, word=word, unbent=word or "", speaker=by)
        self.session.handle(typed if word is None else heard)
        self.reading = TALK
        return " ".join(self.reply.lines)


@pytest.fixture
def play():
    play = Told()
    play.say("show me")
    return play


@pytest.fixture
def guessing(play):
    play.say("B for bite")
    return play


@pytest.mark.parametrize(
    ("probability", "reply"), [(0.99, "B, bite."), (0.7, "B. Was that your clue?"), (0.3, "")]
)
def test_the_less_sure_the_less_is_done(play, probability, reply):
    assert play.tell("Um, [bite].", "clue", probability) == reply


@pytest.mark.parametrize("probability", [0.7, 0.3])
@pytest.mark.parametrize(("guess", "act"), [("It's a [shark]!", "guess"), ("Final answer, shark", "talk")])
def test_a_guess_settles_a_clue_that_waits_or_was_asked_about(play, probability, guess, act):
    play.tell("Um, [bite].", "clue", probability)
    assert play.tell(guess, act) == "B, bite. Shark. No."


def test_a_no_to_the_question_drops_the_clue(play):
    play.tell("[Bite].", "clue", 0.7)
    assert play.say("no", "final answer, shark") == "What was the clue?"
    assert play.say("dentist").startswith("D, dentist. Shark. No.")


def test_musing_changes_nothing_on_any_screen(guessing):
    before = guessing.frames[-1]
    assert guessing.tell("[Tooth], maybe?", "guess", 0.3) == ""
    assert guessing.frames[-1] == before


@pytest.mark.parametrize("by", ["", "Mia"])
def test_the_giver_wins_the_round_with_any_word_said_since_the_clue(guessing, by):
    guessing.tell("A [tooth], maybe?", "muse")
    guessing.tell("Or a [shark].", "muse")
    assert guessing.tell("There you go!", "right", by=by).startswith("Tooth. Yes!")


def test_a_word_said_before_the_last_clue_wins_nothing(guessing):
    guessing.tell("A [tooth], maybe?", "muse")
    guessing.say("D for dentist")
    assert guessing.tell("There you go!", "right", by="Mia") == ""


def test_a_guesser_confirms_the_last_word_mused(guessing):
    guessing.tell("A [tooth], maybe?", "muse")
    guessing.tell("Or a [shark].", "muse")
    assert guessing.tell("Go on then.", "confirm", by="Ben") == "Shark. No."
    assert guessing.tell("You had it before!", "right", by="Mia").startswith("Tooth. Yes!")


def test_a_word_is_not_confirmed_once_the_talk_has_moved_on(guessing):
    guessing.tell("[Latte]?", "muse")
    for _ in range(4):
        guessing.tell("Would you like anything else?")
    assert guessing.tell("Go on then.", "confirm") == ""


def test_the_giver_is_asked_if_the_word_they_accept_is_not_the_term(guessing):
    guessing.tell("[Truth]?", "muse")
    assert guessing.tell("There you go!", "right", by="Mia") == "Truth. Is that right, Mia?"
    assert guessing.view.question == "verdict"
    assert guessing.say("yes").startswith("Tooth. Yes!")


def test_the_givers_no_settles_a_likely_guess(guessing):
    guessing.tell("[Shark].", "guess", 0.6)
    assert guessing.tell("Afraid not.", "wrong") == "Shark. No."


def test_a_new_clue_means_that_the_guess_missed(guessing):
    guessing.tell("[Shark].", "guess", 0.6)
    assert guessing.tell("Nope. [Dentist].", "clue").endswith("D, dentist.")
    assert guessing.tell("[Dentist].", "clue") == ""


def test_the_givers_no_takes_the_point_back_and_the_term_is_not_played_again(guessing):
    guessing.say("final answer, tooth")
    assert guessing.tell("No, that's not it.", "wrong", by="Ben") == ""
    guessing.say("Referee, undo", "correct", "final answer, tooth")
    guessing.tell("No, that's not it.", "wrong", by="Mia")
    assert (guessing.view.score, guessing.view.turn) == (0, "Mia")
    assert guessing.game.term.text != "tooth"


def test_only_the_giver_gives_clues_and_only_the_others_guess(play):
    assert play.say("Ben: B for booth") + play.tell("[Booth]", "clue", by="Ben") == ""
    assert play.say("mia: B for bite") == "B, bite."
    assert play.say("Mia: final answer, tooth") + play.tell("[Tooth]!", "guess", by="Mia") == ""


@pytest.mark.parametrize("act", ["clue", "instead"])
def test_the_term_said_in_passing_is_a_guess_and_no_foul(guessing, act):
    assert guessing.tell("We said [tooth]", act).startswith("Tooth. Yes!")


def test_what_does_not_fit_gets_silence_unless_the_host_was_called(play):
    assert play.tell("Let that count", "allow") + play.tell("Number [two]", "choose") == ""
    assert play.tell("Referee, let that count", "allow") == "There's nothing to overrule."


def test_nothing_ends_the_game_without_a_question(guessing):
    assert guessing.tell("Referee, that's us for tonight", "quit.done") == "Stop for now?"
    assert not guessing.talk.finished
    assert guessing.tell("It's a [shark]!", "guess") == "Shark. No."


def test_one_sentence_mends_a_round_that_was_missed(play):
    line = "Referee, she said [kick] and [belt] and Ben got it"
    assert play.tell(line, "catch-up.won") == "Clues on K and B, and it was guessed?"
    assert "Tooth. Yes! One." in play.say("yes")
    assert (play.view.recap[0].clues, len(play.view.letters)) == (("kick", "belt"), 23)


def test_the_score_and_the_grid_can_be_mended_and_that_undone(play):
    assert play.tell("Referee, we've got [five] cards, not two", "set-score") == "Make the score five?"
    play.say("yes", "Referee, take the Z off")
    assert (play.view.score, "Z" in play.view.letters, play.view.clues) == (5, False, ())
    play.say("Referee, undo", "Referee, undo")
    assert (play.view.score, "Z" in play.view.letters) == (0, True)


def test_a_nickname_is_asked_about_once():
    play = Told("outlines")
    play.say("show me", "number one", "umbrella")
    assert play.tell("[Mum] got it", "credit") == "Who do you mean?"
    assert "Ana and Mia score" in play.say("Ana")
    assert "Ana and Ben score" in play.say("show me", "number one", "guitar", "Mum got it")


def test_a_known_shouter_is_credited_at_once_and_the_shaper_rings_no_bell():
    play = Play("outlines")
    assert play.say("show me", "number one", "Mia: umbrella") == ""
    assert "Leo and Mia score" in play.say("Leo: umbrella")


def test_a_phrase_is_offered_after_the_second_failure(play):
    assert "my clue is" not in play.tell("Referee, mumble", "undo", 0.32)
    assert play.tell("Referee, mumble", "undo", 0.32).endswith("Begin clues with: my clue is.")


def test_the_host_asks_once_if_nothing_follows():
    play = Told(keyboard=True)
    play.tell("show me", word="")
    play.wait(5)
    play.tell("[Bite].", "clue", 0.3, word="bite")
    for _ in range(3):
        play.wait(9)
    assert play.spoken.count(("B. Was that your clue?",)) == 1
    assert play.tell("Yes.", word="") == "B, bite."


def test_a_spoken_word_is_settled_on_the_sound_before_it_is_ruled_on(guessing):
    guessing.reading = Reading({"guess": 1.0}, [(3, 4)])
    guessing.session.handle(Heard("It must be truth, surely", guessing.expectation.step, word=None))
    (asked,) = guessing.asked
    assert (asked.carrier.text, asked.carrier.end, guessing.view.phase) == ("It must be", ", surely", "guess")
    assert guessing.tell("It must be [truth], surely", "guess", word="tooth").startswith("Tooth. Yes!")


@pytest.mark.parametrize(("line", "word"), [("Um, [bike]", UNCAUGHT), ("Um, [shit]", "")])
def test_a_clue_that_was_not_caught_or_is_rude_takes_no_tile_by_chance(play, line, word):
    assert play.tell(line, "clue", word=word) == "What was the clue?"


def test_what_waits_is_shown_and_is_asked_does_not_depend_on_the_term():
    tables = [Told(terms=terms) for terms in (TERMS, ("igloo", "jug"))]
    for play in tables:
        play.say("show me")
        for line in (("[Tooth].", "clue", 0.7), ("No.",), ("[Marble].", "clue"), ("[Tooth]?", "guess", 0.5)):
            play.tell(*line)
        for line in (
            ("[Jelly]!", "guess", 0.5),
            ("Go on", "confirm"),
            ("[River].", "clue", 0.3),
            ("[Quilt]!", "guess"),
        ):
            play.tell(*line)
    assert [clue.guess for clue in tables[0].view.clues] == ["jelly", "quilt"]
    assert (tables[0].frames, tables[0].spoken) == (tables[1].frames, tables[1].spoken)


@pytest.mark.parametrize(("unbent", "phase"), [("", "guess"), ("tooth", "secret")])
def test_garbled_talk_becomes_a_guess_only_if_it_would_with_any_term(guessing, unbent, phase):
    readings = {
        "tooth": Reading({"guess": 1.0}, [(0, 1)]),
        "to": Reading({"talk": 0.9, "guess": 0.1}, [(0, 2)]),
    }
    guessing.read = lambda tokens, cues: readings[tokens[0].key]
    guessing.session.handle(Heard("To the!", guessing.expectation.step, word="tooth", unbent=unbent))
    assert guessing.view.phase == phase


@pytest.mark.parametrize(
    ("before", "by", "line", "reply"),
    [
        ("Hmm.", "", "Um, [sweetener].", "What was the clue?"),
        ("Hmm.", "", "Piece it for a thing, [gong].", ""),
        ("I'll have mine with milk and", "", "[Sweetener].", ""),
        ("I'll have mine with milk and", "Ben", "[Sweetener].", "What was the clue?"),
    ],
)
def test_a_strangers_uncaught_clue_is_asked_for_only_if_it_stands_alone(play, before, by, line, reply):
    play.tell(before, by=by, word="")
    assert play.tell(line, "clue", word=UNCAUGHT) == reply
    assert play.tell("It's a [shark]!", "guess", word="shark").startswith("What was the clue?")


@pytest.mark.parametrize(("word", "question"), [("shark", "meant"), (UNCAUGHT, None)])
def test_a_strangers_likely_guess_is_asked_about_only_if_a_word_was_found(guessing, word, question):
    guessing.tell("[Shark].", "guess", 0.8, word=word)
    guessing.tell("Mind the cups.", word="")
    assert guessing.view.question == question


@pytest.mark.parametrize(("by", "reply"), [("", ""), ("Ben", "S, somewhere.")])
def test_the_longer_strangers_chat_the_surer_a_move_must_be(play, by, reply):
    play.tell("I left it in the car.", word="")
    play.tell("Or it is under the stairs.", by=by, word="")
    assert play.tell("[Somewhere].", "clue", 0.97, word="somewhere") == reply
    play.tell("It's a [shark]!", "guess", 0.9999, word="shark")
    assert play.view.clues[0].guess == "shark"


def test_shouting_is_no_chat_that_makes_the_answer_to_who_got_it_doubtful():
    play = Told("outlines")
    play.say("show me", "number one")
    for _ in range(3):
        play.tell("Is it some kind of tree?", word="")
    play.tell("Umbrella!", word="")
    assert "Ana and Mia score" in play.tell("I make that [Ana], just about.", "credit", 0.96, word="")


@pytest.mark.parametrize(
    ("probability", "by", "question", "shown"),
    [
        (0.93, "", None, False),
        (0.99, "", "meant", False),
        (1.0, "", "meant", False),
        (0.93, "Mia", None, True),
    ],
)
def test_a_stranger_is_asked_before_the_term_is_shown(probability, by, question, shown):
    play = Told()
    play.tell("All these things I'll see.", "show", probability, by=by, word="")
    assert (play.view.question, play.view.phase == "clue") == (question, shown)


@pytest.mark.parametrize(
    ("asks", "between", "shown"),
    [
        ("All these things I'll see.", "Hang on.", True),
        ("All these things I'll see.", "We could put it on the next slide.", False),
        ("Referee, all these things I'll see.", "We could put it on the next slide.", True),
    ],
)
def test_a_question_about_overheard_talk_lapses_when_strangers_talk_past_it(asks, between, shown):
    play = Told()
    play.tell("I left it in the car.", word="")
    assert play.tell(asks, "show", 0.5 if "Referee" in asks else 1.0, word="") == "Show the word?"
    play.tell(between, word="")
    play.tell("Yes.", word="")
    assert (play.view.question, play.view.phase == "clue") == (None, shown)


@pytest.mark.parametrize("line", ["Ready.", "I'm ready.", "Let me see."])
def test_everyday_words_are_no_set_phrase_that_shows_the_term(line):
    assert Told().tell(line, "show", word="") == "Show the word?"


def test_chat_does_not_become_the_clue_that_the_host_asked_for(play):
    assert play.tell("[Sweetener].", "clue", word=UNCAUGHT) == "What was the clue?"
    play.tell("I'll have mine with milk.", word="")
    play.tell("And she will have the same.", word="")
    assert play.tell("Lovely.", word="lovely") == ""
    assert not play.view.clues


def test_a_look_in_what_seems_a_guessers_voice_is_asked_about():
    play = Told()
    play.talk.voices.learn("Ben", (1.0, 0.0))
    play.talk.voices.learn("Mia", (0.0, 1.0))
    play.reading = Reading({"show": 1.0, "help": 0.0})
    play.session.handle(Heard("Go on, what's mine?", play.expectation.step, voice=(1.0, 0.0)))
    assert play.reply.lines == ("Show the word?",)


def test_a_word_that_would_only_wait_does_not_answer_the_hosts_question(guessing):
    guessing.tell("[Truth]?", "muse")
    guessing.tell("There you go!", "right", by="Mia")
    assert guessing.tell("So, like, [ice].", "clue", 0.3) == ""
    assert guessing.view.question == "verdict"


@pytest.mark.parametrize(("probability", "question"), [(0.997, None), (0.9999, "meant")])
def test_a_strangers_undo_is_asked_about_only_when_it_is_plain(guessing, probability, question):
    guessing.tell("Give me that one back", "undo", probability, word="")
    assert (guessing.view.question, len(guessing.view.clues)) == (question, 1)
