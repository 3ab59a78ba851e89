"""Finds a command to the host amid the shouts of a chain."""

import re

from rapidfuzz import fuzz

from host.dialogue.types import Context
from host.dialogue.vocabulary import vocabulary

_LIKENESS = 80
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")


def command_in(text: str, context: Context) -> str:
    """The wake word with its sentence, and without the shouts around them. Empty if it is not in the text."""
    small = vocabulary(context.lang)
    calls = {"".join(context.wake_word.lower().split())} - {""}
    if context.wake_word == small.wake_word:
        calls |= {"".join(synonym) for synonym in small.wake_synonyms}
    words = list(re.finditer(r"\w+", text))
    for place, word in enumerate(words):
        for count in (1, 2, 3):
            span = words[place : place + count]
            joined = "".join(each[0] for each in span).lower()
            if not any(_is_like(joined, call) for call in calls):
                continue
            wake_word = text[word.start() : span[-1].end()] if joined in calls else context.wake_word
            if rest := text[span[-1].end() :].lstrip(" ,.!?"):
                return f"{wake_word}, {_SENTENCE_END.split(rest)[0]}"
            return _SENTENCE_END.split(text[: word.start()])[-1] + wake_word
    return ""


def _is_like(heard: str, call: str) -> bool:
    # Too many words are one letter away from a short one.
    return heard == call or (len(call) > 4 and heard[0] == call[0] and fuzz.ratio(heard, call) >= _LIKENESS)
