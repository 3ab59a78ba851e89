"""One rule for how probable each reading is: a weighted sum of its evidence, against that of table talk."""

import math
from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from host.dialogue.intents import Intent, IntentName
from host.dialogue.situations import Situation
from host.dialogue.types import Context, Expectation
from host.engines.choices import letters_of
from host.engines.hearing import hearing_of
from host.games.cards import Term
from host.listening.likeness import length, likeness, opening_likeness
from host.listening.phrases import expected, tuning
from host.listening.phrases.lexicon import lexicon, word_evidence
from host.listening.phrases.readings import Reading, is_clue, spoken_in
from host.listening.phrases.tuning import Evidence
from host.listening.phrases.utterances import Utterance
from host.referee import judge_clue, match_guess
from host.words import language
from host.words.rude import is_rude

_COMMONEST_TERM, _RAREST_TERM = 5.0, 2.0


class Hypothesis(NamedTuple):
    reading: Reading
    action: Hashable
    """Equal for readings that would do the same, their words aside. None for table talk."""
    evidence: Evidence
    foul: bool = False

    @property
    def word(self) -> str:
        """Empty if there is none, or if it is another than those that were found."""
        return self.reading.intent.word if self.reading.intent and self.evidence.word else ""


def hypotheses(
    readings: Sequence[Reading], expectation: Expectation, utterance: Utterance
) -> list[Hypothesis]:
    """Talk comes first. `readings` begins with the free transcript."""
    context, free = expectation.context, readings[0]
    listed = {free.key, *expected.phrases(expectation)}
    talk = Evidence(
        logprob=free.logprob,
        first_opinion=free.first_opinion if free.intent is None else 0,
        talk=1,
        talk_doubt=-free.logprob,
        talk_that_acts=free.intent is not None,
        talk_that_acts_doubt=-free.logprob * (free.intent is not None),
        talk_too_short=max(utterance.seconds - spoken_in(free.text, context.lang)[1], 0),
        talk_to_host=expected.is_addressed(free.text, context) or Situation.ADDRESSED in context.situation,
        far=max(tuning.BESIDE - utterance.above_room, 0),
    )
    found = [Hypothesis(free, None, talk)]
    others: dict[Hashable, Hypothesis] = {}
    for reading in sorted(readings, key=lambda each: each.logprob):
        if not (intent := reading.intent):
            continue
        action, frame = (
            action_of(intent, context),
            _frame_evidence(reading, intent, free, context, utterance.seconds),
        )
        word = Evidence(unexpected=letters_of(reading.text) not in listed and not intent.word)
        if intent.word:
            ending = " ".join(free.text.split()[-len(intent.word.split()) :])
            alike = likeness(intent.word, ending, context.lang)
            word = _word_evidence(intent, expectation)._replace(
                word_prior=reading.word_prior, like_heard=alike
            )
            unknown = frame._replace(other_word=1, other_word_doubt=-reading.logprob)
            others[action] = Hypothesis(reading, action, unknown)
        if not is_rude(intent.word, context.lang):
            evidence = Evidence(*map(sum, zip(frame, word, strict=True)))
            found.append(Hypothesis(reading, action, evidence, _is_foul(intent, expectation)))
    return [*_one_tile_for_one_sound(found, context.lang), *others.values()]


def _one_tile_for_one_sound(found: list[Hypothesis], lang: str) -> list[Hypothesis]:
    """Night and knight are no doubt to ask about: either spelling may be taken (ruling 11)."""
    clues = [
        each
        for each in reversed(found)
        if each.word
        and not each.evidence.misfit
        and (intent := each.reading.intent)
        and intent.name == IntentName.CLUE
        and not intent.letter
    ]
    same = language(lang).same_sounds
    actions = {
        each: next(other.action for other in clues if other is each or same(other.word, each.word))
        for each in clues
    }
    return [each._replace(action=actions.get(each, each.action)) for each in found]


def probabilities(found: Sequence[Hypothesis], lang: str) -> list[float]:
    weights = tuning.WEIGHTS._replace(**hearing_of(lang).phrase_weights)
    scores = np.array([each.evidence for each in found], np.float64) @ np.array(weights)
    return list(map(float, np.exp(scores - np.logaddexp.reduce(scores))))


def action_of(intent: Intent, context: Context) -> Hashable:
    if intent.word:
        return intent.name, _tile(intent, context) if intent.name == IntentName.CLUE else ""
    if intent.name == IntentName.NO and Situation.WHO in context.situation:
        return IntentName.CREDIT, "", "", "", 0, ()
    # A yes is a yes however it is put, but each question is another.
    form = intent.form if intent.name in _FORM_MATTERS else ""
    return intent.name, form or "", intent.letter + intent.letters, intent.player, intent.number, intent.names


_FORM_MATTERS = (IntentName.ASK, IntentName.GAME, IntentName.VARIANT, IntentName.BOX, IntentName.VERDICT)


def _tile(clue: Intent, context: Context) -> str:
    words, letter = language(context.lang), clue.letter or context.marked
    return letter if letter and words.spelling_for(clue.word, letter) else words.initial(clue.word)


def _frame_evidence(
    reading: Reading, intent: Intent, free: Reading, context: Context, seconds: float
) -> Evidence:
    lang = context.lang
    # An article belongs to its noun.
    fixed = (
        ""
        if intent.word and language(lang).key(reading.fixed) in ("", *language(lang).articles)
        else reading.fixed
    )
    fixed_sounds, (quickest, slowest) = length(fixed, lang), spoken_in(reading.text, lang)
    asked = expected.answer_is_due(context) and not intent.woken
    as_written = reading.key == free.key or (fixed and letters_of(fixed) == letters_of(free.fixed))
    return Evidence(
        logprob=reading.logprob,
        first_opinion=reading.first_opinion,
        distance=reading.distance,
        too_short=max(seconds - slowest, 0),
        too_long=max(quickest - seconds, 0),
        fixed_sounds=math.log1p(fixed_sounds),
        fixed_prior=reading.fixed_prior * bool(fixed),
        unlike=0 if as_written else 1 - opening_likeness(fixed, free.text, lang, whole=not intent.word),
        left_out=min(max(length(free.text, lang) - length(reading.text, lang) - 2, 0), tuning.FURTHEST),
        asked=asked,
        asked_doubt=-free.logprob * asked,
        bare_word=bool(intent.word) and not fixed,
        woken=intent.woken,
        player=bool(intent.player),
        misfit=_misfits(intent, context),
    )


def _misfits(intent: Intent, context: Context) -> bool:
    if intent.name == IntentName.CLUE:
        tile = _tile(intent, context)
        wanted = intent.letter or context.marked or tile
        return tile != wanted or not (tile == context.marked or tile in context.letters)
    return (
        intent.name in (IntentName.MARK, IntentName.STEAL, IntentName.BURN)
        and intent.letter not in context.letters
    )


def _word_evidence(intent: Intent, expectation: Expectation) -> Evidence:
    lang, secret = expectation.context.lang, expectation.secret
    plain = word_evidence(intent.word, lang)
    if secret is None:
        return plain
    if is_clue(intent, expectation.context):
        if _is_foul(intent, expectation):
            return plain
        return plain._replace(related=lexicon(lang).relatedness(intent.word, secret.text))
    if not match_guess(secret.text, intent.word, lang=lang, aliases=secret.aliases):
        return plain
    # How common the term is has no bearing on whether it is guessed, but the recogniser thinks so.
    frequency = max(language(lang).frequency(secret.text), _RAREST_TERM)
    return Evidence(word=1, term=1, term_rarity=_COMMONEST_TERM - frequency)


def _is_foul(intent: Intent, expectation: Expectation) -> bool:
    secret, context = expectation.secret, expectation.context
    return bool(
        secret and intent.word and is_clue(intent, context) and _bans(secret, intent.word, context.lang)
    )


@lru_cache(maxsize=256)
def _bans(term: Term, word: str, lang: str) -> bool:
    return judge_clue(term.text, word, lang=lang, aliases=term.aliases).kind not in ("legal", "words")
