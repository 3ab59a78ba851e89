"""What the ears are told to listen for, from the language's `expected.yaml`."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

from msgspec.structs import replace

from host.dialogue import rulings
from host.dialogue.per_game import dialogue_of
from host.dialogue.situations import Situation
from host.dialogue.types import Carrier, Context, Expectation, Phrase
from host.dialogue.vocabulary import read_grammar_file, tokenise
from host.games.game import secret_terms
from host.games.views import TableView
from host.session.conversation import Conversation
from host.understanding.exact import parse


def expectation(talk: Conversation, view: TableView) -> Expectation:
    context = talk.context(view)
    if talk.table is None:
        return expect(context, 0, talk.step)
    game, question = talk.table.game, talk.table.timeline.question
    tiles = dialogue_of(game).cells_of(question.letter) if question else ()
    said = expect(context, len(tiles or secret_terms(game)), talk.step)
    if game.stage != "shaping" or question or talk.paused or talk.table.awaits_look:
        return replace(said, secret=game.term if Situation.WORDS in context.situation else None)
    return replace(said, term=game.term, others=rulings.other_words(game), near=rulings.near_words(game))


def expect(context: Context, numbers: int, step: int = 0) -> Expectation:
    """All that does not depend on the term. So many `numbers` can be chosen from."""
    letters = "".join(sorted(set(filter(str.isalpha, context.letters))))
    scene = Context(
        context.lang, context.wake_word, context.situation, context.names, letters, context.marked
    )
    return Expectation(step, context, *_searched_for(scene, numbers))


@lru_cache(maxsize=64)
def _searched_for(context: Context, numbers: int) -> tuple[tuple[Phrase, ...], tuple[Carrier, ...]]:
    listed, now = _listed(context.lang), context.situation
    choices = {
        "name": context.names,
        "letter": context.marked or context.letters,
        "number": listed["numbers"][:numbers],
    }
    lines = [line for key in sorted(now) for line in listed.get(key, ())]
    lines += [] if Situation.PAUSED in now else listed["always"]
    lines += [line.removeprefix("{wake}, ") for line in lines if Situation.ADDRESSED in now]
    texts = dict.fromkeys(text for line in (*lines, "{wake}.") for text, _ in _filled(line, choices, context))
    phrases = (Phrase(text, intent) for text in texts if (intent := parse(tokenise(text), context)))
    carriers = (
        Carrier(text, replace(intent, word=""))
        for line in dict.fromkeys(line for key in sorted(now) for line in listed["carriers"].get(key, ()))
        for text, letter in _filled(line, choices, context)
        if (intent := parse(tokenise(f"{text} {letter or context.marked or 'n'}oodle"), context))
    )
    return tuple(phrases), tuple(carriers)


@cache
def _listed(lang: str) -> Any:
    return read_grammar_file(lang, "expected.yaml")


def _filled(line: str, choices: Mapping[str, Sequence[str]], context: Context) -> Iterator[tuple[str, str]]:
    """The line with each value of its slot, and that value."""
    slot = next((slot for slot in choices if f"{{{slot}}}" in line), "")
    wake = context.wake_word[0].upper() + context.wake_word[1:]
    return ((line.format(wake=wake, **{slot: value}), value) for value in choices.get(slot, [""]))
