"""Matching a request by meaning: the entry whose examples, in examples.yaml, lie nearest to it."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import TYPE_CHECKING

from msgspec.structs import replace

from host.dialogue.intents import Form, Intent, IntentName, intent_of
from host.dialogue.parsing import clauses, slots
from host.dialogue.parsing.fitting import Tokens, best_meaning
from host.dialogue.parsing.live import WOKEN_IN
from host.dialogue.situations import Situation
from host.dialogue.types import Context
from host.dialogue.vocabulary import find_phrases, keys, read_grammar_file, run_ends, tokenise, vocabulary

if TYPE_CHECKING:
    from host.models.graph import Floats

Embed = Callable[[Sequence[str]], "Floats"]

PLAYER = "Sam"
"""Stands for any player, in the examples and in a request."""
LEAST = 0.2
"""The score below which an entry is not what was asked for."""
SURE = 0.3
"""The score from which an entry bears out its keyword."""
DOUBT = 0.25
"""How far the best entry must lie ahead of a keyword's entry to set it aside."""
_ALIKE = ({IntentName.LOUDER, IntentName.QUIETER}, {IntentName.BRIEFER, IntentName.WORDIER}, {IntentName.ASK})
"""The model hardly tells these apart, so among them the keyword decides."""
_DECLINABLE = (
    IntentName.PAUSE,
    IntentName.PASS,
    IntentName.UNDO,
    IntentName.GIVE_UP,
    IntentName.SKIP,
    IntentName.SWAP,
    IntentName.QUIT,
    IntentName.LEAVE,
)
_SHARPNESS = 2.0
_SMOOTHING = 0.1
_WORD_SHARE = 0.1
_CANNOT_SHARE = 0.6
"""`cannot` has by far the most examples, and would otherwise win whatever is unlike all of them."""


@cache
def examples(lang: str) -> dict[str, list[str]]:
    listed = read_grammar_file(lang, "examples.yaml")
    return {entry: [_plain(tokenise(text)) for text in texts.split("|")] for entry, texts in listed.items()}


def _plain(tokens: Tokens) -> str:
    """A recogniser's capitals and punctuation must make no difference."""
    return " ".join(token.text for token in tokens).lower()


def _pieces(text: str) -> set[str]:
    return {f" {word} "[start : start + 4] for word in text.split() for start in range(max(len(word) - 1, 1))}


class Examples:
    """Kernel ridge regression from a text to the entries. Shared spelling counts beside the embedding,
    which knows few idioms."""

    def __init__(self, lang: str, embed: Embed, embed_examples: Embed) -> None:
        import numpy as np

        listed = examples(lang)
        texts = [text for group in listed.values() for text in group]
        self._entries, self._embed = list(listed), embed
        self._vectors = np.concatenate([embed_examples(group) for group in listed.values()])
        self._columns = {piece: n for n, piece in enumerate(sorted(set().union(*map(_pieces, texts))))}
        spelled = np.zeros((len(texts), len(self._columns)), np.float32)
        for row, text in enumerate(texts):
            spelled[row, [self._columns[piece] for piece in _pieces(text)]] = 1
        self._rarity = np.log(len(texts) / spelled.sum(axis=0))
        spelled *= self._rarity
        self._spelled = np.ascontiguousarray((spelled / np.linalg.norm(spelled, axis=1, keepdims=True)).T)
        kernel = self._kernel(self._vectors @ self._vectors.T, self._spelled.T @ self._spelled)
        labels = np.repeat(np.eye(len(listed)), [len(group) for group in listed.values()], axis=0)
        self._weights = np.linalg.solve(kernel + _SMOOTHING * np.eye(len(texts)), labels)

    @staticmethod
    def _kernel(meaning: "Floats", spelling: "Floats") -> "Floats":
        import numpy as np

        near = np.exp(_SHARPNESS * (meaning - 1))
        return np.asarray((1 - _WORD_SHARE) * near + _WORD_SHARE * spelling, np.float32)

    def scores(self, text: str) -> dict[str, float]:
        """About 1 for an entry's own example, and 0 for what has nothing to do with it."""
        pieces = _pieces(text)
        known = sorted(self._columns[piece] for piece in pieces if piece in self._columns)
        rarity = self._rarity[known]
        length = ((rarity**2).sum() + (len(pieces) - len(known)) * self._rarity.max() ** 2) ** 0.5
        kernel = self._kernel(self._vectors @ self._embed([text])[0], rarity @ self._spelled[known] / length)
        return dict(zip(self._entries, map(float, kernel @ self._weights), strict=True))

    def interpret(self, request: Tokens, keyword: Intent | None, context: Context) -> Intent:
        """What a request means that no template fits whole. It stays `loose` unless a keyword agrees."""
        if keyword is None and _is_declined(request, context):
            return Intent(IntentName.NEVER_MIND, woken=True)
        text, players = _anonymous(request, context)
        scores = {
            entry: score
            for entry, score in self.scores(text).items()
            if _is_possible(entry, players, context) or (keyword and entry == keyword.entry)
        }
        scores[IntentName.CANNOT] *= _CANNOT_SHARE
        best = max(scores, key=scores.__getitem__)
        if keyword and (kept := _keyword_stands(keyword, best, scores, request, context)):
            return replace(kept, loose=kept.loose or keyword.qualified)
        if best != IntentName.CANNOT and scores[best] < LEAST:
            return Intent(IntentName.UNKNOWN, woken=True)
        found = replace(intent_of(best), woken=True, loose=best != IntentName.CANNOT)
        return replace(found, player=players[0]) if _names_a_player(best, context.lang) else found


def _keyword_stands(
    keyword: Intent, best: str, scores: dict[str, float], request: Tokens, context: Context
) -> Intent | None:
    """The keyword's intent, sure or loose; None if the request as a whole means something else."""
    # Asking for another word is one way to swap, and shares its examples.
    entry = IntentName.SWAP if keyword.form == Form.ANOTHER else keyword.entry
    own, cannot = scores.get(entry), best == IntentName.CANNOT
    if own is None:
        # It has no examples, so only a clear "cannot" speaks against it.
        return None if cannot and scores[best] > SURE else replace(keyword, loose=False)
    if any({keyword.name, intent_of(best).name} <= alike for alike in _ALIKE) or (own > SURE and not cannot):
        return replace(keyword, loose=own < SURE)
    if not cannot and scores[best] - own < DOUBT and (own >= LEAST or scores[best] < SURE):
        return keyword
    # "Hang on, the dog needs a walk": the rest is the reason.
    return keyword if _fills_a_clause(keyword, request, context) else None


def _is_declined(request: Tokens, context: Context) -> bool:
    """ "Do not pause" lies close to "pause", and asks for nothing."""
    vocab = vocabulary(context.lang)
    negations = find_phrases(keys(request), vocab.negations | vocab.refusals)
    negated = {place for span in negations for place in range(*span)}
    rest = tuple(token for place, token in enumerate(request) if place not in negated)
    meaning = best_meaning(rest, context, True, loosely=True) if negated and rest else None
    return meaning is not None and meaning.intent.name in _DECLINABLE


def _fills_a_clause(keyword: Intent, request: Tokens, context: Context) -> bool:
    found = (best_meaning(clause, context, True, loosely=False) for clause in clauses.split(request))
    return any(meaning and meaning.intent.name == keyword.name for meaning in found)


def _anonymous(request: Tokens, context: Context) -> tuple[str, list[str]]:
    """The request with one name for any player, and the players whom it names."""
    vocab = vocabulary(context.lang)
    start = max((end for end in run_ends(keys(request), vocab.hesitations) if end < len(request)), default=0)
    named = {
        token: slots.read_player((token.key,), context)
        for token in request
        if slots.is_name((token.key,), context)
    }
    text = " ".join(PLAYER if token in named else token.text for token in request[start:]).lower()
    return text, list(dict.fromkeys(named.values()))


def _names_a_player(entry: str, lang: str) -> bool:
    return all(PLAYER.lower() in text for text in examples(lang)[entry])


def _is_possible(entry: str, players: list[str], context: Context) -> bool:
    if _names_a_player(entry, context.lang) and len(players) != 1:
        return False
    if entry == IntentName.UNPAUSE:
        return Situation.PAUSED in context.situation
    return not WOKEN_IN.get(entry, context.situation).isdisjoint(context.situation)
