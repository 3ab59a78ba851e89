"""Adapts the English encoder to rooms and children, and writes grammars/en/encoder-<model>.npz.

    python -m scripts.training.encoder.train SPEECH_FOLDER --keep lessons.pickle

It needs PyTorch (the extra `train`) and Piper. The dry speech, as the published model hears it, is kept in
the file. Afterwards, fit the voices' projection again.
"""

import argparse
import pickle
import random
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional

from host.audio.samples import RATE
from host.engines.registry import find_model
from host.engines.whisper.recogniser import WhisperRecogniser
from host.engines.whisper.weights import changes_file
from scripts.rigs.phrase_room import rms
from scripts.training.encoder.lessons import Lesson, batches, decoded, lessons
from scripts.training.encoder.network import Network
from scripts.training.encoder.rooms import in_any_room
from scripts.training.encoder.speech import takes

_BATCH = 12.0
"""Seconds."""
_RATE, _WARM_UP = 1e-3, 20
_STATES = 3.0
"""The weight of the encoder's states, beside that of the tokens."""
_SHOUTED_OVER, _ONE_WORD = 0.25, 1.3
"""This share of the takes that last at most so many seconds is heard under another voice."""


def train(network: Network, taught: Sequence[Lesson], steps: int) -> Iterator[float]:
    """Gives the loss of each step."""
    order, rng, lengths = random.Random(0), np.random.default_rng(0), [len(each.audio) for each in taught]
    sentences = [np.trim_zeros(each.audio) for each in taught if len(each.audio) > _ONE_WORD * RATE]
    talk = np.concatenate([each / rms(each) for each in order.sample(sentences, len(sentences))])
    optimiser = torch.optim.AdamW(network.changes.values(), _RATE, betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / _WARM_UP, 1, 1.5 * (1 - step / steps))
    )
    due: list[list[int]] = []
    for _ in range(steps):
        due = due or batches(lengths, _BATCH, order)
        batch = [taught[place] for place in due.pop()]
        share = _SHOUTED_OVER * (len(batch[0].audio) <= _ONE_WORD * RATE)
        sounds = [in_any_room(each.audio, talk, rng, shouted_over=rng.random() < share) for each in batch]
        states, logprobs = decoded(
            network, sounds, [each.tokens for each in batch], [len(each.rivals) for each in batch]
        )
        rivals, shares = (
            torch.cat([each.rivals for each in batch]),
            torch.cat([each.shares for each in batch]),
        )
        loss = functional.kl_div(logprobs.gather(1, rivals), shares, reduction="batchmean")
        loss += _STATES * functional.mse_loss(states, torch.stack([each.states for each in batch]).float())
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.changes.values(), 1.0)
        optimiser.step()
        schedule.step()
        yield loss.item()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("speech", type=Path)
    parser.add_argument("--keep", type=Path, required=True, metavar="FILE")
    parser.add_argument("--steps", type=int, default=1500)
    parser.add_argument("--output", type=Path, metavar="FILE")
    args = parser.parse_args()
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    folder = find_model("en", "whisper")
    output = args.output or changes_file("en", folder.name)
    recogniser = WhisperRecogniser(folder, "en", "")
    network = Network(folder, recogniser.vocabulary.written)
    if not args.keep.exists():
        args.keep.write_bytes(pickle.dumps(list(lessons(takes(args.speech), network, recogniser))))
    losses, began = [], time.monotonic()
    for loss in train(network, pickle.loads(args.keep.read_bytes()), args.steps):
        losses.append(loss)
        if len(losses) % 100 == 0:
            print(
                f"{len(losses)}: {np.mean(losses[-100:]):.3f}, {time.monotonic() - began:.0f} s", flush=True
            )
    np.savez_compressed(output, allow_pickle=False, **network.arrays())


if __name__ == "__main__":
    main()
