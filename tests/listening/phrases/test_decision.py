"""What the term and an open question change in how a phrase is heard."""

import pytest

from host.dialogue.intents import UNCAUGHT, Intent, IntentName
from host.dialogue.types import Carrier
from host.listening.phrases.decision import settle_word
from host.listening.phrases.lexicon import lexicon
from host.listening.phrases.listener import PhraseListener
from host.listening.phrases.sound import Sound, samples_for
from host.session.inputs import Heard, Unsettled
from tests.listening.phrases.scenes import UTTERANCE, Paths, Script, expecting, hear, quiet

ASKED, MARKED = "words guess ask-guess", "words marked"


def heard(likelihoods, situation, **scene):
    found = hear(Paths(likelihoods), expecting(situation, **scene))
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


def test_the_program_ends_only_if_that_is_sure():
    def after(likelihoods):
        found = hear(Paths(likelihoods), expecting("words guess"))
        return "save" in found.text and found.sure

    assert after({"referee save the game": 0})
    assert not after({"referee save the game": 0, "referee say it again": -2})


def test_a_wording_that_is_not_listed_is_passed_on_with_its_word_open():
    found = hear(Paths({"oh it must be a willow": 0}), expecting("words guess"))
    assert (found.text, found.word) == ("oh it must be a willow", None)


def settled(likelihoods, act, before="", after="", doubtful=False, **scene):
    expectation = expecting(f"words {act}", **scene)
    carrier = Carrier(before, Intent(IntentName(act)), after, doubtful)
    asked = Unsettled(Heard(next(iter(likelihoods)), 0, word=None), carrier)
    return settle_word(Sound(Paths(likelihoods), UTTERANCE, expectation), expectation, asked).word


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
def test_the_unbent_word_does_not_depend_on_the_term(term):
    expectation = expecting("words guess", term=term)
    asked = Unsettled(Heard("willow", 0, word=None), Carrier("", Intent(IntentName.GUESS)))
    sound = Sound(Paths({"willow": 0, "pillow": -3}), UTTERANCE, expectation)
    assert settle_word(sound, expectation, asked).unbent == "willow"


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
    ("situation", "seconds", "level", "replies"),
    [
        ("outlines who", 0.6, -20, [True, False]),
        ("outlines who", 2.5, -20, [False, False]),
        ("outlines who", 0.6, -58, [False, False]),
        ("words guess", 0.6, -20, [False, False]),
    ],
)
def test_only_a_brief_near_voice_at_a_question_needs_a_reply_and_only_once(
    situation, seconds, level, replies
):
    script = Script()
    listener = PhraseListener(script)
    frames = (quiet(4) + script.say("lovely weather", seconds, level)) * 2 + quiet(2)
    passed_on = [each for frame in frames for each in listener.feed(frame, expecting(situation))]
    assert [each.needs_reply for each in passed_on if not each.early] == replies
