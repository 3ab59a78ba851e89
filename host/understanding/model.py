"""The learned reader: how probable each act is, and where in the line its values stand.

It is the first layers of the language's sentence model, plus what training changed (`reader.npz`).
"""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from host.dialogue.vocabulary import Phrase, Token, keys
from host.embeddings.embedder import TRAINABLE_LAYERS, WordPieces, encode, loading, word_pieces
from host.embeddings.files import EMBEDDINGS, model_for
from host.models.graph import Floats, Graph, Network
from host.paths import grammar_dir
from host.understanding.cues import Cues
from host.understanding.reading import Reading, Span

OUTSIDE, FIRST, IN_FIRST, SECOND, IN_SECOND = TAGS = range(5)
"""Of a word: it begins the act's first or second kind of value, or goes on with it."""


class Input(NamedTuple):
    ids: NDArray[np.int64]
    cues: Floats
    """For each piece, which cues hold."""
    starts: NDArray[np.int64]
    """For each word, its first piece."""


def input_for(tokens: Sequence[Token], cues: Cues, pieces: WordPieces, known: Mapping[str, int]) -> Input:
    written = [token.text.replace("’", "'") + token.after for token in tokens]
    encoded = pieces.tokenizer.encode("".join(written).rstrip())
    # The closing token tells nothing, and would cost a tenth of the time.
    ids, ends = np.array(encoded.ids[:-1]), [end for _, end in encoded.offsets[1:-1]]
    owners = np.searchsorted(np.cumsum([len(each) for each in written]), ends)
    holding = np.zeros((len(ids), len(known)), np.float32)
    holding[:, [known[cue] for cue in cues.line if cue in known]] = 1
    for piece, word in enumerate(owners, 1):
        holding[piece, [known[cue] for cue in cues.words[word]]] = 1
    starts = np.minimum(1 + np.searchsorted(owners, np.arange(len(tokens))), len(ids) - 1)
    return Input(ids, holding, starts)


class Reader:
    def __init__(self, folder: Path, trained: Mapping[str, NDArray[Any]]) -> None:
        self._pieces = word_pieces(folder)
        self._acts: list[str] = trained["act_names"].tolist()
        self._cues: dict[str, int] = {cue: place for place, cue in enumerate(trained["cue_names"].tolist())}
        self._heads = {name: trained[name].astype(np.float32) for name in ("cues", "acts", "tags")}
        with loading(folder):
            published, graph = load_file(folder / "layers.safetensors"), Graph()

            def weight(name: str) -> Floats:
                return np.asarray(published[name] + trained[name] * trained[f"{name}.step"], np.float32)

            self._network = Network(graph.finish({"states": encode(graph, weight, TRAINABLE_LAYERS)}))

    def read(self, tokens: Sequence[Token], cues: Cues) -> Reading:
        ids, holding, starts = input_for(tokens, cues, self._pieces, self._cues)
        vectors = self._pieces.vectors(ids, np.arange(len(ids))) + holding @ self._heads["cues"]
        (states,) = self._network.run({"tokens": vectors, "mask": np.zeros((1, 1), np.float32)})
        acts = _shares(states.mean(axis=0), self._heads["acts"])
        first, second, sure = _spans(_shares(states[starts], self._heads["tags"]), keys(tokens))
        return Reading(dict(zip(self._acts, acts.tolist(), strict=True)), first, second, sure)


def _shares(states: Floats, head: Floats) -> Floats:
    """The head's last row is its bias."""
    scores = states @ head[:-1] + head[-1]
    return np.asarray(np.exp(scores - np.logaddexp.reduce(scores, axis=-1, keepdims=True)))


def _spans(tags: Floats, words: Phrase) -> tuple[list[Span], list[Span], float]:
    """Both kinds of value, and how probable the least sure word's part in the first is."""
    best = tags.argmax(axis=1)
    inside = tags[:, FIRST] + tags[:, IN_FIRST]
    if not np.isin(best, (FIRST, IN_FIRST)).any():
        best[inside.argmax()] = FIRST
    found: dict[int, list[Span]] = {FIRST: [], SECOND: []}
    for place, tag in enumerate(best.tolist()):
        if tag != OUTSIDE:
            spans = found[FIRST if tag < SECOND else SECOND]
            goes_on = tag in (IN_FIRST, IN_SECOND) and spans and spans[-1][1] == place
            spans.append((spans.pop()[0] if goes_on else place, place + 1))
    # Of a word that is said twice, it does not matter which is meant.
    same = np.equal.outer(words, words)
    either = np.minimum(same @ inside, 1)
    sure = np.where(same @ np.isin(best, (FIRST, IN_FIRST)), either, 1 - either).min()
    return found[FIRST], found[SECOND], float(sure)


def weights_file(lang: str) -> Path:
    return grammar_dir(lang) / "reader.npz"


@cache
def _reader(folder: Path, lang: str) -> Reader:
    with np.load(weights_file(lang)) as trained:
        return Reader(folder, trained)


def load_reader(lang: str) -> Reader:
    """Downloads the sentence model if it is missing. Raises GamehostError."""
    # Nobody asked for this download, so its progress must not write over the game.
    return _reader(EMBEDDINGS.fetch(model_for(lang), quiet=True), lang)
