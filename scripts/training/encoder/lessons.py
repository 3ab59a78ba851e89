"""What the encoder should make of a take in any room: what the published one makes of it dry."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from host.audio.samples import RATE, Audio
from host.engines.hearing import hearing_of
from host.engines.whisper.recogniser import WhisperRecogniser
from scripts.training.encoder.network import Network
from scripts.training.encoder.speech import Take

_LEAD_IN, _TAIL, _GRAIN = (0.08, 0.35), 0.14, 0.16
"""Seconds. Lengths are multiples of the last, so that a batch needs no padding."""
_PROMPTS = ("", "", "Referee, hurry. Maybe.", "Yes. No.", "Final answer, zither.", "Mark Q.")
_KEPT_TOKENS = 48
_TRUTH = 0.8
"""The share of a word's target that goes to what was really said."""
_BABBLE = -3.5
"""Nats a token. A synthetic take that is less likely has not said its text."""


class Lesson(NamedTuple):
    audio: Audio
    tokens: Tensor
    """The prompt and the text, in the model's own numbers."""
    states: Tensor
    rivals: Tensor
    """For each token of the text and its end, the likeliest written ones."""
    shares: Tensor


def batches(lengths: Sequence[int], seconds: float, rng: random.Random) -> list[list[int]]:
    """Places of equal length, in random order."""
    by_length = defaultdict(list)
    for place in rng.sample(range(len(lengths)), len(lengths)):
        by_length[lengths[place]].append(place)
    found = []
    for length, places in by_length.items():
        count = max(1, round(len(places) * length / RATE / seconds))
        found += [places[start::count] for start in range(count)]
    return rng.sample(found, len(found))


def decoded(
    network: Network, sounds: Sequence[Audio], tokens: Sequence[Tensor], counts: Sequence[int]
) -> tuple[Tensor, Tensor]:
    """The encoder's states, and the log probabilities after each sound's last `counts` tokens."""
    states, bias = network.encode(sounds)
    wanted = [
        torch.arange(len(each)) >= len(each) - count for each, count in zip(tokens, counts, strict=True)
    ]
    padded = (pad_sequence(list(each), batch_first=True) for each in (tokens, wanted))
    return states, network.logprobs(states, bias, *padded)


def lessons(takes: Iterable[Take], untrained: Network, recogniser: WhisperRecogniser) -> Iterator[Lesson]:
    rng, vocabulary, drafts = random.Random(0), recogniser.vocabulary, []
    for take in takes:
        lead = int(rng.uniform(*_LEAD_IN) * RATE)
        length = int(np.ceil(((lead + len(take.audio)) / RATE + _TAIL) / _GRAIN)) * int(_GRAIN * RATE)
        audio = np.pad(take.audio, (lead, length - lead - len(take.audio)))
        prompt = (
            hearing_of("en").prompt if " " not in take.text and rng.random() < 0.4 else rng.choice(_PROMPTS)
        )
        if text := vocabulary.tokens(take.text or recogniser.hear(audio, prompt).transcribe().text):
            tokens = torch.tensor([*recogniser.start(prompt), *(vocabulary.written[each] for each in text)])
            drafts.append((take, audio, tokens, (*text, vocabulary.end)))
    for batch in batches([len(each[1]) for each in drafts], 20, rng):
        own, sounds, tokens_of, texts = zip(*(drafts[place] for place in batch), strict=True)
        counts = list(map(len, texts))
        with torch.no_grad():
            states, logprobs = decoded(untrained, sounds, tokens_of, counts)
        for at, (take, found) in enumerate(zip(own, logprobs.split(counts), strict=True)):
            shares, fit = found.exp(), 0.0
            for row, token in enumerate(texts[at] if take.text else ()):
                # Case and punctuation stay as Whisper would have them.
                if letters := vocabulary.letters[token]:
                    alike = vocabulary.spelling[letters]
                    fit += float(found[row, alike].logsumexp(0)) / len(found)
                    shares[row] *= 1 - _TRUTH
                    shares[row, alike] += _TRUTH * found[row, alike].softmax(0)
            if take.real or fit > _BABBLE:
                best = shares.topk(_KEPT_TOKENS)
                kept = best.values / best.values.sum(1, keepdim=True)
                yield Lesson(sounds[at], tokens_of[at], states[at].half(), best.indices, kept)
