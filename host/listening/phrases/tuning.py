"""Every value that the hearing of phrases is tuned by. docs/how-it-works.md tells how they were found."""

from typing import NamedTuple

from host.engines.choices import Effort


class Evidence(NamedTuple):
    """What speaks for one reading of an utterance. Its score is the sum of these, each times its weight."""

    logprob: float = 0.0
    """In nats, from the better recogniser if it was asked."""
    first_opinion: float = 0.0
    """Then: how much nearer to its own transcript the quick one put this reading."""
    distance: float = 0.0
    """In sounds, from what the recogniser wrote."""
    too_short: float = 0.0
    """Seconds of voice that the text does not account for."""
    too_long: float = 0.0
    # Of a text that acts
    fixed_sounds: float = 0.0
    """The logarithm of its length, without its open word. Recognisers think little of any long text."""
    fixed_prior: float = 0.0
    """Its log probability on silence."""
    unlike: float = 0.0
    """From 0 to 1: how little its fixed part sounds like the free transcript."""
    left_out: float = 0.0
    """The sounds by which the free transcript is longer, beyond two."""
    asked: float = 0.0
    """It answers the host's question."""
    asked_doubt: float = 0.0
    """Then: as `talk_doubt`."""
    unexpected: float = 0.0
    """It is neither the free transcript nor an expected phrase, and has no open word."""
    bare_word: float = 0.0
    woken: float = 0.0
    player: float = 0.0
    misfit: float = 0.0
    """Its tile is not there, or its clue has another letter."""
    # Of table talk
    talk: float = 0.0
    talk_doubt: float = 0.0
    """Minus the free transcript's log probability: the less sure it is, the more else may have been said."""
    talk_that_acts: float = 0.0
    """The free transcript would act."""
    talk_that_acts_doubt: float = 0.0
    talk_too_short: float = 0.0
    talk_to_host: float = 0.0
    far: float = 0.0
    """Decibels by which the voice falls short of `BESIDE`."""
    # Of a clue or a guess
    word: float = 0.0
    word_prior: float = 0.0
    """Its log probability on silence, less that of a usual word."""
    like_heard: float = 0.0
    """How much it sounds like the end of the free transcript."""
    everyday: float = 0.0
    common: float = 0.0
    """Steps of Zipf frequency above 4."""
    very_common: float = 0.0
    """Above 5."""
    rare: float = 0.0
    """Below 3.5."""
    unlisted: float = 0.0
    """A name, or no word at all."""
    inflected: float = 0.0
    noun: float = 0.0
    related: float = 0.0
    """The cosine of a legal clue with the term."""
    term: float = 0.0
    """A right guess."""
    term_rarity: float = 0.0
    # Of a clue or a guess that is none of the words that were found
    other_word: float = 0.0
    other_word_doubt: float = 0.0


WEIGHTS = Evidence(
    logprob=0.84,
    first_opinion=0.33,
    distance=-4.82,
    too_short=-0.14,
    too_long=-0.77,
    fixed_sounds=3.54,
    fixed_prior=0.06,
    unlike=-2.24,
    left_out=-0.74,
    asked=1.73,
    asked_doubt=-0.27,
    unexpected=0.0,
    bare_word=4.23,
    woken=0.92,
    player=-0.35,
    misfit=-3.11,
    talk=1.59,
    talk_doubt=0.27,
    talk_that_acts=0.13,
    talk_that_acts_doubt=-0.28,
    talk_too_short=0.47,
    talk_to_host=3.57,
    far=0.78,
    word=-2.01,
    word_prior=-0.19,
    like_heard=-0.18,
    everyday=1.41,
    common=0.07,
    very_common=-1.38,
    rare=-2.11,
    unlisted=-0.38,
    inflected=-0.99,
    noun=0.53,
    related=5.88,
    term=4.98,
    term_rarity=0.77,
    other_word=-2.76,
    other_word_doubt=0.43,
)
"""Those of English. Another language's `hearing.yaml` may change them."""

# Probabilities, as the weights give them
ACT = 0.6
"""From which the host acts."""
QUIT = 0.9
"""From which it ends the program, if the free transcript says so too."""
ASK = 0.7
"""That it was meant for the host at all, from which it asks again."""
SAY_CLUE, SAY_GUESS = 0.66, 0.6
"""From which it repeats a word."""
SAY_CLUE_IN_TALK = 0.85
"""There the words round it may be misheard too."""
TAKE_TILE = 0.8
"""From which it takes the letter of a clue in free talk, without its word."""
WRONG_GUESS = 0.1
"""That a guess is the term. From here to `right_guess` in `hearing.yaml`, the giver is asked."""
WORD_IN_TALK = 0.5
"""From which a word takes the place of what reads as talk."""
CALL_FOUL = 0.85
SETTLED = 0.75
"""From which it needs no second opinion."""
SETTLED_TALK = 0.9
"""The same for talk. Nobody waits for a reply to that, so time is cheap."""
FURTHEST = 8.0
"""In nats. One recogniser cannot count a reading as further than this below its transcript."""
USUAL_PRIOR, LOWEST_PRIOR = -12.0, -20.0
PRIOR_BY_LENGTH = -3.0, -16.0
"""For each sound, and at the lowest, from an engine that cannot score a text on silence."""

# Searches
PHRASE_EFFORT = Effort(beam=3.0, steps=24)
WORD_EFFORT = Effort(beam=4.5, steps=48)
SECOND_OPINION_STEPS = 0.4
"""As a share of those."""
MOST_CREDIT = 8.0
"""In nats: what a text that acts may be less likely than the free transcript."""
RIVAL_CREDIT = 5.0
"""The same if that is a whole command or answer itself."""
MOST_WORDS = 8
"""After one carrier."""
MOST_CARRIERS = 2
CONFIRMED_LETTER = 3.0
"""In nats: the head start of a carrier whose letter the transcript's last word begins with."""
SHORTLIST = 6
"""Readings of each recogniser that the other scores too."""
SOUNDS_LIKE = 0.6
"""The likeness from which written words may stand for expected ones."""
MOST_DISTANCE = 2.0
"""And the most sounds in which they may differ."""
UNACCOUNTED, GOES_ON = 0.2, 6.0
"""With so many seconds of voice left over, a transcript must go on, if that costs at most so many nats."""
LONGEST_PHRASE = 45
"""In sounds. Longer talk is only transcribed."""
ONSET_SECONDS, SOUND_SECONDS = 0.1, (0.04, 0.13)
"""A voice lasts for its onset and between these for each sound."""
BRIEF, BRIEF_WORDS = 1.5, 3
"""In seconds and words. Where an answer is due, so short an utterance never gets silence..."""
NEAR = 8.0
"""...if it is so many decibels above the room."""
BESIDE = 13.0
"""Above the room, a voice at the table itself."""

# Waiting, in seconds
PAUSE = 0.48
"""So long a pause ends an utterance."""
AFTER_A_WORD = 0.29
"""The same after a clue or a guess that is sure."""
BREATH = 0.19
"""After so long a pause the utterance may be over, and all of its sound is there."""
HESITATION = 1.3
"""How long the rest of a phrase that has only begun is waited for."""
COMMA = 0.85
"""How long a phrase that is whole but often goes on is held back."""
GOES_ON_WITHIN = 0.8
"""Free talk that moves nothing is joined with what the same voice says within so long."""
SAME_TEXT = 0.8
"""The likeness from which two texts count as the same."""
SAME_VOICE = 9.0
"""Decibels."""
OTHER_VOICE = 0.15
"""The cosine of two voiceprints below which they are not joined."""
MOST_DRAFTS = 2
LONGEST_DRAFT, LONGEST_JOINED = 4.0, 8.0
SEAM = 0.1

# Cutting, in seconds and decibels
LEAD_IN = 0.22
SHORTEST, LONGEST = 0.09, 6.0
LAST_WORDS = 2.5
"""Of talk that is too long for a phrase."""
SPEECH = 0.3
"""The detector's probability from which a frame is speech."""
LOUD_SPEECH, LOUD = 0.05, 7.0
"""The same for a frame that is so far above the room: the detector misses short words in an echo."""
LATE = 0.4
"""How long after the start of speech the detector may notice it."""
FAINT = 5.0
"""What is not so far above the room is its murmur."""
ROOM_QUANTILES, ROOM_SWING = (0.15, 0.5), (5.0, 12.0)
"""The room's level is the first quantile of the last seconds, plus a swing that grows with the second."""
HANGOVER = 0.25
"""In a room's echo the detector loses long vowels."""
ALWAYS_PAUSE, NEVER_PAUSE = 20.0, 12.0
"""Below the utterance's loudest frame. In between, the room's level decides."""
