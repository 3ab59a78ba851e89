"""From an utterance to the one text that the session gets, and how sure that is."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from host.dialogue.intents import UNCAUGHT, Intent, IntentName
from host.dialogue.types import Context, Expectation
from host.engines.hearing import hearing_of
from host.engines.interface import Recogniser
from host.listening.likeness import length
from host.listening.phrases import expected, tuning
from host.listening.phrases.finding import with_names
from host.listening.phrases.lexicon import lexicon
from host.listening.phrases.opinion import Opinion, Sound, samples_for
from host.listening.phrases.readings import Reading, intent_in, is_clue
from host.listening.phrases.scoring import Hypothesis, hypotheses, probabilities
from host.listening.phrases.utterances import Utterance
from host.listening.priors import priors
from host.listening.recognisers import Recognisers
from host.listening.voiceprints import voiceprint
from host.session.inputs import Heard, Unsettled
from host.words import language


class Verdict(NamedTuple):
    heard: Heard
    certainty: float
    """Of all that it rests on."""


def prepare(recogniser: Recogniser, expectation: Expectation) -> None:
    """Do now, while nobody speaks, what would otherwise delay the reply."""
    context, secret = expectation.context, expectation.secret
    lexicon(context.lang).choices("", secret.text if secret else "")
    for phrase in expectation.phrases:
        length(phrase.text, context.lang)
    for prompt in ("", " ".join(samples_for(expectation))):
        priors(recogniser, prompt).of([context.wake_word])


def hear_phrase(recognisers: Recognisers, sound: Sound, expectation: Expectation) -> Heard | None:
    """None if there were no words."""
    opinion, utterance = Opinion(recognisers.first, sound, expectation), sound.utterance
    if not opinion.readings:
        return None
    verdict = decide(hypotheses(opinion.readings, expectation, utterance), expectation)
    second, doubtful = recognisers.second, is_doubtful(verdict, opinion.readings[0], utterance, expectation)
    if second and doubtful and (readings := opinion.checked_by(second)):
        verdict = decide(hypotheses(readings, expectation, utterance), expectation)
    return replace(verdict.heard, voice=voiceprint(recognisers.first, utterance.audio))


def settle_word(recognisers: Recognisers, sound: Sound, expectation: Expectation, asked: Unsettled) -> Heard:
    """With the clue or guess that stands in this place. Its word is empty if there is none."""
    carrier, heard = asked.carrier, replace(asked.heard, word="", early=False)
    only = replace(expectation, phrases=(), carriers=(carrier,))
    opinion = Opinion(recognisers.first, sound, only)
    verdict = _in_its_place(opinion.readings, only, sound.utterance, heard)
    if _is_guess(carrier.intent, only.context):
        blind = _in_its_place(opinion.readings, replace(only, secret=None), sound.utterance, heard)
        return replace(verdict.heard, unbent=blind.heard.word or "")
    second, doubtful = recognisers.second, verdict.certainty < tuning.SETTLED and not carrier.doubtful
    if second and doubtful and verdict.heard.word:
        verdict = _in_its_place(opinion.checked_by(second), only, sound.utterance, heard)
    return replace(verdict.heard, unbent=verdict.heard.word or "")


def _in_its_place(
    readings: Sequence[Reading], only: Expectation, utterance: Utterance, heard: Heard
) -> Verdict:
    (carrier,), context = only.carriers, only.context
    found = hypotheses(readings, only, utterance) if readings else []
    if len(found) < 2:
        return Verdict(replace(heard, word="" if carrier.doubtful else UNCAUGHT), 0.0)
    talk, ranked = found[0], _ranked(found[1:], context.lang)
    best, word, certainty = _choose_word(ranked, is_clue(carrier.intent, context), context.lang)
    if carrier.doubtful and probabilities([best, talk], context.lang)[0] < tuning.WORD_IN_TALK:
        return Verdict(heard, 1.0)
    if word != UNCAUGHT and (certainty >= tuning.SAY_CLUE_IN_TALK or not is_clue(carrier.intent, context)):
        return Verdict(replace(heard, word=word), certainty)
    tiles = _by_action(ranked)
    (_, letter), share = max(tiles.items(), key=lambda each: each[1])
    return Verdict(replace(heard, word=UNCAUGHT, letter=letter * (share >= tuning.TAKE_TILE)), certainty)


def _is_guess(intent: Intent | None, context: Context) -> bool:
    return bool(
        intent and intent.name in (IntentName.GUESS, IntentName.INSTEAD) and not is_clue(intent, context)
    )


def is_doubtful(verdict: Verdict, free: Reading, utterance: Utterance, expectation: Expectation) -> bool:
    """Whether a second opinion is worth its time. It is quicker than asking the table again."""
    context = expectation.context
    if intent := intent_in(verdict.heard.text, expectation):
        # A wrong guess must not be answered later for being near.
        return not _is_guess(intent, context) and (verdict.certainty < tuning.SETTLED or _is_final(intent))
    doubtful = verdict.certainty < tuning.SETTLED_TALK
    return doubtful or is_an_answer(utterance, context) or expected.is_addressed(free.text, context)


def _is_final(intent: Intent | None) -> bool:
    """No word can take it back, and "save the game" sounds much like "say it again"."""
    return intent is not None and intent.name == IntentName.QUIT


def is_an_answer(utterance: Utterance, context: Context) -> bool:
    """Whatever its words: one is due, and somebody near has spoken briefly."""
    brief = utterance.whole and utterance.seconds <= tuning.BRIEF
    return brief and utterance.above_room >= tuning.NEAR and expected.answer_is_due(context)


def _ranked(found: Sequence[Hypothesis], lang: str) -> list[tuple[float, Hypothesis]]:
    shares = probabilities(found, lang) if found else []
    return sorted(zip(shares, found, strict=True), key=lambda pair: -pair[0])


def _by_action(ranked: list[tuple[float, Hypothesis]]) -> dict[Any, float]:
    shares: dict[Hashable, float] = defaultdict(float)
    for probability, each in ranked:
        shares[each.action] += probability
    return shares


def decide(found: Sequence[Hypothesis], expectation: Expectation) -> Verdict:
    context, free = expectation.context, found[0].reading
    ranked = _ranked(found, context.lang)
    shares = _by_action(ranked)
    talk = shares.pop(None)
    woken = with_names(free.text, [expected.wake_word(context)], context, tuning.SAME_TEXT)
    written = "" if free.intent else free.text
    written = written if not written or expected.is_addressed(written, context) else next(woken, written)
    action = max(shares, key=shares.__getitem__, default=None)
    if action is None or (shares[action] < tuning.ACT and 1 - talk < tuning.ASK):
        return Verdict(Heard(written, expectation.step, word=None), talk)
    own = [(probability / shares[action], each) for probability, each in ranked if each.action == action]
    best = own[0][1].reading
    sure = shares[action] >= tuning.ACT
    if _is_final(best.intent):
        sure = shares[action] >= tuning.QUIT and _is_final(free.intent)
    heard = Heard(best.text, expectation.step, sure=sure, written=written)
    if not (best.intent and best.intent.word):
        return Verdict(heard, shares[action])
    chosen, word, certainty = _choose_word(own, is_clue(best.intent, context), context.lang)
    return Verdict(replace(heard, text=chosen.reading.text, word=word), min(shares[action], certainty))


def _choose_word(
    ranked: list[tuple[float, Hypothesis]], clue: bool, lang: str
) -> tuple[Hypothesis, str, float]:
    """The best, its word if that is sure enough to count, and how certain that is."""
    right = sum(probability for probability, each in ranked if each.evidence.term)
    if right >= hearing_of(lang).right_guess:
        best = next(each for _, each in ranked if each.evidence.term)
        return best, best.word, right
    words = [(probability, each) for probability, each in ranked if each.word and not each.evidence.term]
    if not words:
        return ranked[0][1], UNCAUGHT, 0.0
    best, same = words[0][1], language(lang).same_sounds
    share = sum(
        probability for probability, each in words if each.word == best.word or same(each.word, best.word)
    )
    needed = tuning.CALL_FOUL if best.foul else tuning.SAY_CLUE if clue else tuning.SAY_GUESS
    sure = share >= needed and right < tuning.WRONG_GUESS
    return best, best.word if sure else UNCAUGHT, share
