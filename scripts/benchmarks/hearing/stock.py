"""Our Whisper weights in CTranslate2's format, for faster-whisper: the baseline, and the tests' reference."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec

from host.engines.whisper.layers import HEAD_SIZE
from host.engines.whisper.weights import Weights
from host.paths import cache_dir


def stock_model(folder: Path) -> str:
    """The folder of that model's copy, which is made once."""
    target = cache_dir() / "ctranslate2" / folder.name
    if not (target / "tokenizer.json").exists():
        target.mkdir(parents=True, exist_ok=True)
        spec = _specify(Weights(folder))
        tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
        ids = tokenizer["model"]["vocab"] | {t["content"]: t["id"] for t in tokenizer["added_tokens"]}
        times = range(len(spec.decoder.embeddings.weight) - len(ids))
        spec.register_vocabulary(sorted(ids, key=ids.__getitem__) + [f"<|{t * 0.02:.2f}|>" for t in times])
        spec.config.suppress_ids = json.loads((folder / "config.json").read_bytes())["suppress_ids"]
        spec.config.suppress_ids_begin = [ids["Ġ"], ids["<|endoftext|>"]]
        spec.config.lang_ids = list(range(ids["<|startoftranscript|>"] + 1, ids["<|translate|>"]))
        spec.validate()
        spec.optimize(quantization="int8")
        spec.save(str(target))
        shutil.copyfile(folder / "tokenizer.json", target / "tokenizer.json")
    return str(target)


def _specify(weights: Weights) -> Any:
    def norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = weights.floats(f"{name}.weight"), weights.floats(f"{name}.bias")

    def fused(spec: Any, *names: str) -> None:
        layers = list(map(weights.linear, names))
        spec.weight = np.concatenate([layer.weight for layer in layers])
        spec.weight_scale = np.concatenate([layer.scale for layer in layers])
        spec.bias = np.concatenate([0 * each.scale if each.bias is None else each.bias for each in layers])

    def attention(spec: Any, name: str, *groups: str) -> None:
        norm(spec.layer_norm, f"{name}_layer_norm")
        for linear, parts in zip(spec.linear, groups, strict=True):
            fused(linear, *(f"{name}.{part}_proj" for part in parts.split()))

    heads = len(weights.floats("encoder.conv1.bias")) // HEAD_SIZE
    spec = WhisperSpec(len(weights.layers("encoder")), heads, len(weights.layers("decoder")), heads)
    for name, convolution in (("conv1", spec.encoder.conv1), ("conv2", spec.encoder.conv2)):
        convolution.weight, convolution.weight_scale, convolution.bias = weights.linear(f"encoder.{name}")
    for name, half in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        half.position_encodings.encodings = weights.floats(f"{name}.embed_positions.weight")
        norm(half.layer_norm, f"{name}.layer_norm")
        for layer, named in zip(half.layer, weights.layers(name), strict=True):
            attention(layer.self_attention, f"{named}.self_attn", "q k v", "out")
            if name == "decoder":
                attention(layer.attention, f"{named}.encoder_attn", "q", "k v", "out")
            norm(layer.ffn.layer_norm, f"{named}.final_layer_norm")
            fused(layer.ffn.linear_0, f"{named}.fc1")
            fused(layer.ffn.linear_1, f"{named}.fc2")
    for tied in (spec.decoder.embeddings, spec.decoder.projection):
        tied.weight, tied.weight_scale, _ = weights.linear("decoder.embed_tokens")
    spec.config.alignment_heads = [(len(spec.decoder.layer) - 1, 0)]
    return spec
