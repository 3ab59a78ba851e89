"""Trains the reader of one language, and writes grammars/<lang>/reader.npz.

    python -m scripts.training.train LANG [--talk FILE]

It needs PyTorch (the extra `train`). grammars/README.md tells of the data.
"""

import argparse
import random
import time
from collections import deque
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional

from host.embeddings.embedder import word_pieces
from host.embeddings.files import EMBEDDINGS, model_for
from host.understanding.model import Input, input_for, weights_file
from scripts.training.conversations import files_of, read_passages, read_talk
from scripts.training.examples import Example, Examples, cue_names
from scripts.training.network import Network

_BATCH, _WARM_UP = 32, 0.05
_LAYER_RATE, _CUE_RATE, _HEAD_RATE = 2e-4, 5e-4, 3e-3
_GENTLY = 0.3
"""The share of those rates for weights that have been trained before."""
_UNTAGGED = -100
_HARD, _AGAIN, _MOST_HARD = 0.25, 6, 600
"""Talk with such a loss is kept, and so many lines of it come again in each batch."""
_TIMES = {"requests": 3}
"""This file has few wordings of each of many acts, so it is read more often."""


def _can_be_told(example: Example) -> bool:
    """A word or two, or a garbled line, may be talk or a move however often it is seen."""
    return example.act == "talk" and len(example.tokens) > 2 and "heard" not in example.cues.line


class Trainer:
    def __init__(self, lang: str, examples: Sequence[Example]) -> None:
        folder = EMBEDDINGS.fetch(model_for(lang))
        self._pieces = word_pieces(folder)
        self._cues = {cue: place for place, cue in enumerate(cue_names(examples))}
        self._acts = sorted({example.act for example in examples})
        self._network = Network(folder, len(self._cues), len(self._acts))
        self._hard: deque[Example] = deque(maxlen=_MOST_HARD)
        self._pace = 1.0

    def go_on_from(self, file: Path) -> None:
        with np.load(file) as earlier:
            if (earlier["act_names"].tolist(), earlier["cue_names"].tolist()) != (self._acts, [*self._cues]):
                raise SystemExit("The acts or the cues have changed, so train from the start.")
            self._network.restore(earlier)
        self._pace = _GENTLY

    def _input(self, example: Example) -> Input:
        return input_for(example.tokens, example.cues, self._pieces, self._cues)

    def _loss(self, batch: Sequence[Example]) -> torch.Tensor:
        acts, tags = self._network.scores([self._input(each) for each in batch], training=True)
        wanted = torch.tensor([tag for each in batch for tag in each.tags or [_UNTAGGED] * len(each.tokens)])
        meant = torch.tensor([self._acts.index(each.act) for each in batch])
        of_acts = functional.cross_entropy(acts, meant, reduction="none")
        missed = (each for each, loss in zip(batch, of_acts.tolist(), strict=True) if loss > _HARD)
        self._hard += filter(_can_be_told, missed)
        return of_acts.mean() + 0.5 * functional.cross_entropy(tags, wanted, reduction="sum") / len(batch)

    def train(self, examples: Sequence[Example]) -> Iterator[float]:
        """Gives the loss of each step."""
        network, steps = self._network, len(examples) // _BATCH
        groups = [
            {"params": list(network.layers.values()), "lr": _LAYER_RATE},
            {"params": [network.heads["cues"]], "lr": _CUE_RATE},
            {"params": [network.heads["acts"], network.heads["tags"]], "lr": _HEAD_RATE},
        ]
        optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.0, fused=True)
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimiser,
            lambda step: (
                self._pace * min((step + 1) / (_WARM_UP * steps), (1 - step / steps) / (1 - _WARM_UP))
            ),
        )
        for step in range(steps):
            again = [self._hard.popleft() for _ in range(_AGAIN) if len(self._hard) > _MOST_HARD // 4]
            loss = self._loss([*examples[step * _BATCH : (step + 1) * _BATCH], *again])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            yield loss.item()

    def save(self, file: Path) -> None:
        names = {"act_names": np.array(self._acts), "cue_names": np.array(list(self._cues))}
        np.savez_compressed(file, allow_pickle=False, **names, **self._network.changes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("lang")
    parser.add_argument(
        "--talk", type=Path, metavar="FILE", help="real talk; every other conversation is used"
    )
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument(
        "--go-on", action="store_true", help="from the present weights, after a few new lines"
    )
    parser.add_argument(
        "--share", type=float, default=1.0, help="of the conversations, to see what data gives"
    )
    parser.add_argument("--output", type=Path, metavar="FILE")
    args = parser.parse_args()
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    rng = random.Random(0)
    files = [file for file in files_of(args.lang) for _ in range(_TIMES.get(file.stem, 1))]
    passages = [each for file in files for each in read_passages(file)]
    passages = [each for each in passages if rng.random() < args.share]
    passages += read_talk(args.talk) if args.talk else ()
    source = Examples(passages, args.lang, seed=0)
    examples = [example for _ in range(args.epochs) for example in source.epoch()]
    print(f"{sum(len(each.lines) for each in passages)} lines, {len(examples) // _BATCH} steps", flush=True)
    trainer, losses, began = Trainer(args.lang, examples), [], time.monotonic()
    if args.go_on:
        trainer.go_on_from(weights_file(args.lang))
    for loss in trainer.train(examples):
        losses.append(loss)
        if len(losses) % 100 == 0:
            print(
                f"{len(losses)}: {np.mean(losses[-100:]):.3f}, {time.monotonic() - began:.0f} s", flush=True
            )
    trainer.save(args.output or weights_file(args.lang))


if __name__ == "__main__":
    main()
