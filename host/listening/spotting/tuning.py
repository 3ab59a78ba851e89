"""Every value that the spotter is tuned by. docs/how-it-works.md tells how they were found."""

from typing import NamedTuple


class Evidence(NamedTuple):
    """That a written word was really the term. The margin is the sum of these, each times its weight."""

    constant: float = 1.0
    term: float = 0.0
    """The log probability of the term in that word's place."""
    heard: float = 0.0
    """That of the word itself."""
    prior: float = 0.0
    """That of the term on silence, so that rare words ring as readily as common ones."""
    term_frequency: float = 0.0
    heard_frequency: float = 0.0
    likeness: float = 0.0
    """Of their sounds."""
    garbled: float = 0.0
    """What was written is no word, and is spelled or sounds much like the term."""
    in_a_list: float = 0.0
    """Shouts in a row blur each other."""
    in_a_sentence: float = 0.0
    """It has many words, and most are no guess."""


class SlidingEvidence(NamedTuple):
    """That the best of the sliding windows holds the term."""

    constant: float = 1.0
    score: float = 0.0
    """The term's score there."""
    last: float = 0.0
    """A pause follows, as it does after a guess."""
    short: float = 0.0
    """The transcript is no sentence, so it has most likely missed nothing."""


WEIGHTS = Evidence(
    constant=2.11,
    term=1.09,
    heard=0.0,
    prior=-0.23,
    term_frequency=0.21,
    heard_frequency=0.43,
    likeness=-3.18,
    garbled=0.92,
    in_a_list=-0.52,
    in_a_sentence=-1.69,
)
SLIDING_WEIGHTS = SlidingEvidence(constant=0.2, score=0.96, last=0.53, short=-2.13)
SLIDING_HANDICAP, CROWDING, MOST_CROWDED = 0.7, 2.0, 9
"""Their margin must pass the threshold by the first. Long talk has many chances of a likeness, so the second
is added for each factor of e in the windows since the last lull, up to so many."""
PRIOR_SHARE, LOWEST_ALONE = 0.6, -25.0
PROMISING = -3.0
"""The score from which a sliding window is also tried half a step earlier and later."""
SENSITIVITY_RANGE = 5.0
"""How far the threshold moves from sensitivity 0 to 1."""
WIDEST_GAP, WIDEST_GARBLED_GAP = 9.0, 15.0
"""In nats below the written word. Without a limit a long term would ring on its first half."""
LOWEST_PRIOR, LOWEST_GARBLED_PRIOR, LOWEST_HEARD = -20.0, -30.0, -10.0
CALL_GAP = 4.0
"""The same for the wake word."""
RAREST, COMMON = 2.5, 4.5
"""Zipf frequencies."""
MOST_FORMS = 12
SHORT = 3
"""Words. So few are a shout and no sentence, and one word may have been written as so many."""

# Windows, in seconds and decibels
ONSETS = ((0.0, 16.0), (0.3, 10.0), (0.9, 2.0))
"""Speech begins at any of these: how surely it is speech, and how far above the room's level.
The detector alone misses some short words in an echoing room, and wakes for its murmur."""
RISE = 5.0
"""Over the last moments, so that the echo of a word does not begin another."""
DIP = 11.0
"""Below the loudest new frame. A room's echo and murmur leave no deeper gap between words."""
FADED = 30.0
PAUSE = 0.35
"""Longer than the soft end of a word."""
HURRY_AFTER, HURRIED_PAUSE = 1.0, 0.16
LATEST = 1.3
LEAD_IN = 0.35
GOES_ON_WITHIN = 0.6
HEARD_AGAIN = 0.7, 1.3
SHORTEST, LONGEST = 1.1, 4.0
"""In less than a second of sound, Whisper tends to hear "Thank you"."""
SLIDING_LENGTH, SLIDING_STEP = 0.9, 0.256
LULL = 3.0
HESITATION = 1.5
"""For so long "it's not an" holds for the word that follows."""

# Partial results, in seconds
STEP = 0.1
LONGEST_RUN = 20.0
STEADY = 0.5
"""How long a mention must stand at the lowest sensitivity."""
