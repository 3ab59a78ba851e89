"""From an utterance to the one text that the session gets, and how sure that is."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from host.dialogue.intents import UNCAUGHT, Intent, IntentName
from host.dialogue.types import Carrier, Context, Expectation
from host.engines.interface import Recogniser
from host.listening.likeness import length
from host.listening.panel import Panel
from host.listening.phrases import expected, tuning
from host.listening.phrases.finding import with_names
from host.listening.phrases.lexicon import lexicon
from host.listening.phrases.opinion import Opinion, Sound, samples_for
from host.listening.phrases.readings import Reading, is_clue, meaning
from host.listening.phrases.scoring import Hypothesis, hypotheses, probabilities
from host.listening.phrases.utterances import Utterance
from host.listening.priors import priors
from host.session.inputs import Heard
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


def hear_phrase(panel: Panel, sound: Sound, expectation: Expectation) -> Heard | None:
    """None if there were no words."""
    opinion, utterance = Opinion(panel.first, sound, expectation), sound.utterance
    if not opinion.readings:
        return None
    verdict = decide(hypotheses(opinion.readings, expectation, utterance), expectation)
    doubtful = is_doubtful(verdict, opinion.readings[0], utterance, expectation)
    if (second := panel.second(doubtful=doubtful)) and (readings := opinion.checked_by(second)):
        verdict = decide(hypotheses(readings, expectation, utterance), expectation)
    return verdict.heard


def settle_word(panel: Panel, sound: Sound, expectation: Expectation, carrier: Carrier) -> str:
    """The clue or guess that is known to stand in this place. Empty if none is found there."""
    only = replace(expectation, phrases=(), carriers=(carrier,))
    context = expectation.context

    def choose(readings: Sequence[Reading]) -> tuple[str, float]:
        found = hypotheses(readings, only, sound.utterance)[1:] if readings else []
        ranked = _ranked(found, context.lang)
        return _choose_word(ranked, is_clue(carrier.intent, context), context.lang)[1:] if found else ("", 0)

    opinion = Opinion(panel.first, sound, only)
    word, certainty = choose(opinion.readings)
    if word and (second := panel.second(doubtful=certainty < tuning.SETTLED)):
        return choose(opinion.checked_by(second))[0] or word
    return word


def is_doubtful(verdict: Verdict, free: Reading, utterance: Utterance, expectation: Expectation) -> bool:
    """Whether a second opinion is worth its time. It is quicker than asking the table again."""
    context = expectation.context
    if intent := meaning(verdict.heard.text, expectation):
        return verdict.certainty < tuning.SETTLED or _is_final(intent)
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


def decide(found: Sequence[Hypothesis], expectation: Expectation) -> Verdict:
    context, free = expectation.context, found[0].reading
    ranked = _ranked(found, context.lang)
    shares: dict[Hashable, float] = defaultdict(float)
    for probability, each in ranked:
        shares[each.action] += probability
    talk = shares.pop(None)
    woken = with_names(free.text, [expected.wake_word(context)], context, tuning.SAME_TEXT)
    written = "" if free.intent else free.text
    written = written if not written or expected.is_addressed(written, context) else next(woken, written)
    action = max(shares, key=shares.__getitem__, default=None)
    if action is None or (shares[action] < tuning.ACT and 1 - talk < tuning.ASK):
        return Verdict(Heard(written, expectation.step, word=None), talk)
    own = [(probability / shares[action], each) for probability, each in ranked if each.action == action]
    best = own[0][1].reading
    needed = tuning.QUIT if _is_final(best.intent) else tuning.ACT
    heard = Heard(best.text, expectation.step, sure=shares[action] >= needed, written=written)
    if not (best.intent and best.intent.word):
        return Verdict(heard, shares[action])
    text, word, certainty = _choose_word(own, is_clue(best.intent, context), context.lang)
    return Verdict(replace(heard, text=text, word=word), min(shares[action], certainty))


def _choose_word(ranked: list[tuple[float, Hypothesis]], clue: bool, lang: str) -> tuple[str, str, float]:
    """The text, its word if that is sure enough to count, and how certain that is."""
    right = sum(probability for probability, each in ranked if each.evidence.term)
    if right >= tuning.RIGHT_GUESS:
        best = next(each for _, each in ranked if each.evidence.term)
        return best.reading.text, best.word, right
    # Whether a wrong guess is repeated must not tell how near it was.
    words = [
        (probability / (1 - right), each)
        for probability, each in ranked
        if each.word and not each.evidence.term
    ]
    if not words:
        return ranked[0][1].reading.text, UNCAUGHT, 0.0
    best, same = words[0][1], language(lang).same_sounds
    share = sum(
        probability for probability, each in words if each.word == best.word or same(each.word, best.word)
    )
    needed = tuning.CALL_FOUL if best.foul else tuning.SAY_CLUE if clue else tuning.SAY_GUESS
    return best.reading.text, best.word if share >= needed else UNCAUGHT, min(share, 1 - right)
