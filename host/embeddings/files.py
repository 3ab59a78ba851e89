"""The sentence-embedding models of sentence-transformers, as 8-bit ONNX networks."""

import json
from pathlib import Path

from host.errors import GamehostError
from host.models.downloads import ModelKind, from_hub

_PUBLISHED = ("config.json", "tokenizer.json", "model.safetensors")
_CONVERTED = ("sentences.onnx", "layers.safetensors", "tokens.npz", "tokenizer.json")
_ENGLISH, _MULTILINGUAL = "all-MiniLM-L6-v2", "paraphrase-multilingual-MiniLM-L12-v2"


def model_for(lang: str) -> str:
    return _ENGLISH if lang == "en" else _MULTILINGUAL


class Embeddings(ModelKind):
    name = "embeddings"
    models = (_ENGLISH, _MULTILINGUAL)

    def holds(self, folder: Path) -> bool:
        return all((folder / file).is_file() for file in _CONVERTED)

    def download(self, model: str, scratch: Path, target: Path) -> None:
        for file in _PUBLISHED:
            from_hub(model, f"sentence-transformers/{model}", file, scratch)
        self.convert(scratch, target)

    def can_convert(self, folder: Path) -> bool:
        return folder.name in self.models and all((folder / file).is_file() for file in _PUBLISHED)

    def convert(self, source: Path, target: Path) -> None:
        from safetensors import SafetensorError

        from host.embeddings.embedder import convert_bert, convert_tokenizer

        try:
            config = json.loads((source / "config.json").read_text(encoding="utf-8"))
            kept = convert_tokenizer(source / "tokenizer.json", target)
            convert_bert(source / "model.safetensors", config, kept, target)
        except (SafetensorError, KeyError, ValueError) as error:
            raise GamehostError(
                "Cannot convert {}: its files are damaged ({}).", target.name, error
            ) from error


EMBEDDINGS = Embeddings()
