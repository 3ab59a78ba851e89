"""What the term, a second opinion and an open question change in how a phrase is heard."""

import pytest

from host.dialogue.intents import UNCAUGHT, Intent, IntentName
from host.dialogue.types import Carrier
from host.listening.phrases.decision import settle_word
from host.listening.phrases.lexicon import lexicon
from host.listening.phrases.listener import PhraseListener
from host.listening.phrases.opinion import Sound, samples_for
from host.listening.recognisers import Recognisers
from host.session.inputs import Heard, Unsettled
from tests.listening.phrases.scenes import UTTERANCE, Paths, Script, expecting, hear, quiet

ASKED, MARKED = "words guess ask-guess", "words marked"


def heard(likelihoods, situation, second=None, **scene):
    recognisers = Recognisers(Paths(likelihoods))
    if second:
        recognisers.add(second)
    found = hear(recognisers, expecting(situation, **scene))
    return found.text.lower().rstrip(".") + "?" * (found.word == UNCAUGHT)


@pytest.mark.parametrize(("gap", "taken"), [(-1, "pillow"), (-12, "willow")])
def test_a_guess_is_checked_against_the_term(gap, taken):
    assert heard({"willow": 0, "pillow": gap}, ASKED, term="pillow") == taken


@pytest.mark.parametrize("term", ["volcano", "mouse"])
def test_whether_a_wrong_guess_is_repeated_does_not_tell_how_near_it_was(term):
    assert heard({"house": 0, "mouse": -9}, ASKED, term=term) == "house"


def test_a_word_that_could_be_any_of_several_is_not_repeated():
    assert heard(dict.fromkeys(["bat", "bag", "ban", "bath", "badge"], 0), MARKED, marked="B").endswith("?")


@pytest.mark.model
@pytest.mark.parametrize(("term", "clue"), [("sailor", "ship"), ("farmer", "sheep")])
def test_the_term_settles_which_of_two_like_clues_was_said(term, clue):
    lexicon("en").load_meanings()
    assert heard({"ship": 0, "sheep": 0}, MARKED, marked="S", term=term).rstrip("?") == clue


@pytest.mark.model
def test_a_clear_clue_is_not_bent_towards_the_term():
    lexicon("en").load_meanings()
    assert heard({"sheep": 0, "ship": -7}, MARKED, marked="S", term="sailor") == "sheep"


def test_a_foul_is_called_only_when_it_is_sure():
    assert heard({"booth": 0}, MARKED, marked="B", term="tooth") == "booth"
    assert heard({"booth": 0, "boot": -0.5}, MARKED, marked="B", term="tooth") != "booth"


class Counted(Paths):
    calls = 0

    def hear(self, audio, prompt=None):
        self.calls += 1
        return super().hear(audio, prompt)


def test_the_second_opinion_is_asked_in_doubt_alone_and_then_decides():
    second = Counted({"badge": 0, "bat": -5})
    assert heard({"bucket": 0}, MARKED, second, marked="B") == "bucket"
    assert second.calls == 0
    assert heard({"bat": 0, "bag": 0, "badge": -0.5}, MARKED, second, marked="B") == "badge"


def test_a_command_that_only_the_second_opinion_hears_acts():
    second = Paths({"referee who has the megaphone": 0})
    assert "megaphone" in heard({"referee hold a mug of foam": 0}, "words guess", second)


def test_the_program_ends_only_if_both_opinions_are_sure_of_it():
    def after(second):
        recognisers = Recognisers(Paths({"referee save the game": 0}))
        recognisers.add(Paths(second))
        found = hear(recognisers, expecting("words guess"))
        return "save" in found.text and found.sure

    assert after({"referee save the game": 0})
    assert not after({"referee say it again": 0, "referee save the game": -0.5})


def test_a_wording_that_is_not_listed_is_passed_on_with_its_word_open():
    found = hear(Recognisers(Paths({"oh it must be a willow": 0})), expecting("words guess"))
    assert (found.text, found.word) == ("oh it must be a willow", None)


def settled(likelihoods, act, before="", after="", doubtful=False, **scene):
    expectation = expecting(f"words {act}", **scene)
    carrier = Carrier(before, Intent(IntentName(act)), after, doubtful)
    asked = Unsettled(Heard(next(iter(likelihoods)), 0, word=None), carrier)
    return settle_word(
        Recognisers(Paths(likelihoods)), Sound(UTTERANCE, expectation), expectation, asked
    ).word


@pytest.mark.parametrize(("before", "after"), [("", ""), ("oh it must be", ""), ("go on", " then please")])
def test_a_guess_in_any_wording_is_checked_against_the_term(before, after):
    said = {f"{before} {word}{after}".strip(): gap for word, gap in (("willow", 0), ("pillow", -1.5))}
    assert settled(said, "guess", before, after, term="pillow") == "pillow"
    assert settled(said, "guess", before, after, term="volcano") == "willow"


@pytest.mark.parametrize(
    ("likelihoods", "word"),
    [
        ({"willow": 0, "pillow": -5}, UNCAUGHT),
        ({"willow": 0, "pillow": -12}, "willow"),
        ({"walrus": 0, "waffle": 0, "wallet": 0}, UNCAUGHT),
    ],
)
def test_a_guess_that_is_unsure_is_left_to_the_giver_near_or_not(likelihoods, word):
    assert settled(likelihoods, "guess", term="pillow") == word


@pytest.mark.parametrize("term", ["pillow", "volcano"])
def test_a_wrong_guess_takes_no_second_opinion_near_or_not(term):
    second = Counted({"final answer willow": 0})
    heard({"final answer willow": 0, "final answer pillow": -9}, "words guess", second, term=term)
    assert second.calls == 0


@pytest.mark.parametrize("term", ["pillow", "volcano"])
def test_the_unbent_word_does_not_depend_on_the_term(term):
    expectation = expecting("words guess", term=term)
    asked = Unsettled(Heard("willow", 0, word=None), Carrier("", Intent(IntentName.GUESS)))
    recognisers = Recognisers(Paths({"willow": 0, "pillow": -3}))
    assert settle_word(recognisers, Sound(UTTERANCE, expectation), expectation, asked).unbent == "willow"


@pytest.mark.parametrize(("gap", "word"), [(-0.5, "owl"), (-14, "")])
def test_a_word_takes_the_place_of_talk_only_if_the_sound_speaks_for_it(gap, word):
    assert settled({"now": 0, "owl": gap}, "guess", doubtful=True, term="owl") == word


def test_a_clue_in_any_wording_is_chosen_from_the_dictionary_and_the_free_tiles():
    assert settled({"um baskit": 0, "um basket": -0.3}, "clue", "um") == "basket"
    assert settled({"um gasket": 0, "um basket": -0.3}, "clue", "um") == "basket"


def test_the_prompt_never_holds_the_term():
    def prompt(term):
        return " ".join(samples_for(expecting("words guess", term=term)))

    assert "zither" in prompt("volcano")
    assert "zither" not in prompt("zither")


@pytest.mark.parametrize(
    ("situation", "text", "seconds", "level", "replies"),
    [
        ("outlines who", "lovely weather", 0.6, -20, [True, False]),
        ("outlines who", "lovely weather", 2.5, -20, [False, False]),
        ("outlines who", "lovely weather", 0.6, -58, [False, False]),
        ("outlines who", "what lovely weather we have", 1.2, -20, [False, False]),
        ("words guess", "lovely weather", 0.6, -20, [False, False]),
    ],
)
def test_only_a_brief_near_voice_at_a_question_needs_a_reply_and_only_once(
    situation, text, seconds, level, replies
):
    script = Script()
    listener = PhraseListener(Recognisers(script))
    frames = (quiet(4) + script.say(text, seconds, level)) * 2 + quiet(2)
    passed_on = [each for frame in frames for each in listener.feed(frame, expecting(situation))]
    assert [each.needs_reply for each in passed_on if not each.early] == replies
