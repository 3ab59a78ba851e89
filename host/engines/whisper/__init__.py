"""OpenAI's Whisper."""

import re
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING

from host.engines.declaration import Engine
from host.engines.hearing import hearing_of
from host.models.downloads import from_hub
from host.models.libraries import require

if TYPE_CHECKING:
    from host.engines.interface import Recogniser

_SIZES = ("tiny", "base", "small", "medium", "large", "large-v2", "large-v3", "large-v3-turbo")
_ENGLISH_ONLY = ("tiny.en", "base.en", "small.en", "medium.en")
_FULL_NAME = re.compile(r"openai/whisper-[a-z0-9]+(?:[-._][a-z0-9]+)*")
_PUBLISHED = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
_CONVERTED = ("weights.safetensors", "config.json", "tokenizer.json")


class Whisper(Engine):
    name = "whisper"
    packages = MappingProxyType({"safetensors": "safetensors", "tokenizers": "tokenizers"})
    models = "whisper-tiny, whisper-base, whisper-small, any other openai/whisper-*"
    default_model = "whisper-small"

    def model_named(self, text: str) -> str | None:
        size = text.removeprefix("openai/").removeprefix("whisper-")
        return f"whisper-{size}" if size in _SIZES + _ENGLISH_ONLY or _FULL_NAME.fullmatch(text) else None

    def holds(self, folder: Path) -> bool:
        return all((folder / file).is_file() for file in _CONVERTED)

    def download(self, model: str, scratch: Path, target: Path) -> None:
        for file in _PUBLISHED:
            from_hub(model, f"openai/{model}", file, scratch)
        self.convert(scratch, target)

    def can_convert(self, folder: Path) -> bool:
        return all((folder / file).is_file() for file in _PUBLISHED)

    def convert(self, source: Path, target: Path) -> None:
        from host.engines.whisper.weights import convert

        convert(source, target)

    def load(self, folder: Path, lang: str) -> "Recogniser":
        require(*self.libraries)
        from host.engines.whisper.recogniser import WhisperRecogniser

        return WhisperRecogniser(folder, lang, hearing_of(lang).prompt)
