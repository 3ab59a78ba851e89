"""OpenAI's Whisper weights as an 8-bit CTranslate2 model, with numpy alone."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from host.errors import GamehostError
from host.models.graph import quantise


def convert_whisper(source: Path, target: Path) -> None:
    """Read the files of an `openai/whisper-*` repository in `source`; write the model into `target`."""
    from safetensors import SafetensorError

    try:
        spec = _specify(source)
    except (SafetensorError, KeyError, ValueError) as error:
        raise GamehostError(f"Cannot convert {target.name}: its files are damaged ({error}).") from error
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


class _Weights:
    def __init__(self, file: Path) -> None:
        self._file = file

    def get(self, name: str) -> NDArray[np.float32]:
        from safetensors import safe_open

        # Opened for each tensor, so that the whole file is never mapped into memory at once.
        with safe_open(self._file, "np") as tensors:
            return np.asarray(tensors.get_tensor(f"model.{name}"), dtype=np.float32)

    def norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self.get(f"{name}.weight"), self.get(f"{name}.bias")

    def linear(self, spec: Any, *names: str) -> None:
        """Several names are fused into one layer."""
        weights = [self.get(f"{name}.weight") for name in names]
        spec.weight, spec.weight_scale, _ = quantise(np.concatenate(weights))
        spec.bias = np.concatenate(
            [
                np.zeros(len(weight), np.float32) if name.endswith("k_proj") else self.get(f"{name}.bias")
                for name, weight in zip(names, weights, strict=True)
            ]
        )

    def layer(self, spec: Any, name: str) -> None:
        self.norm(spec.self_attention.layer_norm, f"{name}.self_attn_layer_norm")
        self.linear(spec.self_attention.linear[0], *(f"{name}.self_attn.{part}_proj" for part in "qkv"))
        self.linear(spec.self_attention.linear[1], f"{name}.self_attn.out_proj")
        self.norm(spec.ffn.layer_norm, f"{name}.final_layer_norm")
        self.linear(spec.ffn.linear_0, f"{name}.fc1")
        self.linear(spec.ffn.linear_1, f"{name}.fc2")

    def cross_attention(self, spec: Any, name: str) -> None:
        self.norm(spec.layer_norm, f"{name}_layer_norm")
        self.linear(spec.linear[0], f"{name}.q_proj")
        self.linear(spec.linear[1], f"{name}.k_proj", f"{name}.v_proj")
        self.linear(spec.linear[2], f"{name}.out_proj")


def _specify(source: Path) -> Any:
    from ctranslate2.specs import WhisperSpec

    config, generation, tokenizer = (
        json.loads((source / f"{name}.json").read_text(encoding="utf-8"))
        for name in ("config", "generation_config", "tokenizer")
    )
    weights = _Weights(source / "model.safetensors")
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    for name in ("conv1", "conv2"):
        convolution = getattr(spec.encoder, name)
        convolution.weight = weights.get(f"encoder.{name}.weight")
        convolution.bias = weights.get(f"encoder.{name}.bias")
    for name, half in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        half.position_encodings.encodings = weights.get(f"{name}.embed_positions.weight")
        weights.norm(half.layer_norm, f"{name}.layer_norm")
        for index, layer in enumerate(half.layer):
            weights.layer(layer, f"{name}.layers.{index}")
    for index, layer in enumerate(spec.decoder.layer):
        weights.cross_attention(layer.attention, f"decoder.layers.{index}.encoder_attn")
    embeddings = quantise(weights.get("decoder.embed_tokens.weight"))
    for tied in (spec.decoder.embeddings, spec.decoder.projection):
        tied.weight, tied.weight_scale, _ = embeddings

    ids = tokenizer["model"]["vocab"] | {t["content"]: t["id"] for t in tokenizer["added_tokens"]}
    tokens = sorted(ids, key=ids.__getitem__)
    tokens += [f"<|{step * 0.02:.2f}|>" for step in range(config["vocab_size"] - len(tokens))]
    spec.register_vocabulary(tokens)
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.config.alignment_heads = generation.get("alignment_heads", [])
    return spec
