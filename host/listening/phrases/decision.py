"""From an utterance to the one text that the session gets, and how sure that is."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import Any

from msgspec.structs import replace

from host.dialogue.intents import UNCAUGHT, IntentName
from host.dialogue.types import Context, Expectation
from host.engines.interface import Recogniser
from host.listening.likeness import length
from host.listening.phrases import expected, tuning
from host.listening.phrases.finding import with_names
from host.listening.phrases.lexicon import lexicon
from host.listening.phrases.readings import Reading, is_clue
from host.listening.phrases.scoring import Hypothesis, hypotheses, probabilities
from host.listening.phrases.sound import Sound, samples_for
from host.listening.phrases.utterances import Utterance
from host.listening.priors import priors
from host.listening.voiceprints import voiceprint
from host.session.inputs import Heard, Unsettled
from host.words import language


def prepare(recogniser: Recogniser, expectation: Expectation) -> None:
    """Do now, while nobody speaks, what would otherwise delay the reply."""
    context, secret = expectation.context, expectation.secret
    lexicon(context.lang).choices("", secret.text if secret else "")
    for phrase in expectation.phrases:
        length(phrase.text, context.lang)
    for prompt in ("", " ".join(samples_for(expectation))):
        priors(recogniser, prompt).of([context.wake_word])


def hear_phrase(sound: Sound, expectation: Expectation) -> Heard | None:
    """None if there were no words."""
    if not (readings := sound.readings(expectation)):
        return None
    heard = decide(hypotheses(readings, expectation, sound.utterance), expectation)
    return replace(heard, voice=voiceprint(sound.recogniser, sound.utterance.audio))


def settle_word(sound: Sound, expectation: Expectation, asked: Unsettled) -> Heard:
    """With the clue or guess that stands in this place. Its word is empty if there is none."""
    only = replace(expectation, phrases=(), carriers=(asked.carrier,))
    readings = sound.readings(only)
    word, letter = _in_its_place(readings, only, sound.utterance)
    blind = only if is_clue(asked.carrier.intent, only.context) else replace(only, secret=None)
    unbent, _ = _in_its_place(readings, blind, sound.utterance)
    return replace(asked.heard, word=word, letter=letter, unbent=unbent, early=False)


def _in_its_place(readings: Sequence[Reading], only: Expectation, utterance: Utterance) -> tuple[str, str]:
    """The word, and if that is a clue and not caught, perhaps its letter."""
    (carrier,), context = only.carriers, only.context
    found = hypotheses(readings, only, utterance) if readings else []
    if len(found) < 2:
        return "" if carrier.doubtful else UNCAUGHT, ""
    talk, ranked = found[0], _ranked(found[1:], context.lang)
    needed = tuning.SAY_CLUE_IN_TALK if is_clue(carrier.intent, context) else tuning.SAY_GUESS
    best, word = _choose_word(ranked, needed, context.lang)
    if carrier.doubtful and probabilities([best, talk], context.lang)[0] < tuning.WORD_IN_TALK:
        return "", ""
    (_, letter), share = max(_by_action(ranked).items(), key=lambda each: each[1])
    return word, letter * (word == UNCAUGHT and share >= tuning.TAKE_TILE)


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


def decide(found: Sequence[Hypothesis], expectation: Expectation) -> Heard:
    context, free = expectation.context, found[0].reading
    ranked = _ranked(found, context.lang)
    shares = _by_action(ranked)
    talk = shares.pop(None)
    woken = with_names(free.text, [expected.wake_word(context)], context, tuning.SAME_TEXT)
    written = "" if free.intent else free.text
    written = written if not written or expected.is_addressed(written, context) else next(woken, written)
    action = max(shares, key=shares.__getitem__, default=None)
    if action is None or (shares[action] < tuning.ACT and 1 - talk < tuning.ASK):
        return Heard(written, expectation.step, word=None)
    own = [(probability / shares[action], each) for probability, each in ranked if each.action == action]
    best = own[0][1].reading
    needed = tuning.QUIT if best.intent and best.intent.name == IntentName.QUIT else tuning.ACT
    heard = Heard(best.text, expectation.step, sure=shares[action] >= needed, written=written)
    if not (best.intent and best.intent.word):
        return heard
    needed = tuning.SAY_CLUE if is_clue(best.intent, context) else tuning.SAY_GUESS
    chosen, word = _choose_word(own, needed, context.lang)
    return replace(heard, text=chosen.reading.text, word=word)


def _choose_word(ranked: list[tuple[float, Hypothesis]], needed: float, lang: str) -> tuple[Hypothesis, str]:
    """The best, and its word if that is as probable as `needed`."""
    right = sum(probability for probability, each in ranked if each.evidence.term)
    if right >= tuning.RIGHT_GUESS:
        best = next(each for _, each in ranked if each.evidence.term)
        return best, best.word
    words = [(probability, each) for probability, each in ranked if each.word and not each.evidence.term]
    if not words:
        return ranked[0][1], UNCAUGHT
    best, same = words[0][1], language(lang).same_sounds
    share = sum(
        probability for probability, each in words if each.word == best.word or same(each.word, best.word)
    )
    sure = share >= (tuning.CALL_FOUL if best.foul else needed) and right < tuning.WRONG_GUESS
    return best, best.word if sure else UNCAUGHT
