"""Vosk, from Alpha Cephei."""

from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING

from host.engines.declaration import Engine
from host.models.downloads import from_web, unpack
from host.models.libraries import require

if TYPE_CHECKING:
    from host.engines.interface import Recogniser

ADDRESS = "https://alphacephei.com/vosk/models"


class Vosk(Engine):
    name = "vosk"
    packages = MappingProxyType({"vosk": "vosk"})
    libraries = ("vosk",)
    models = "a Vosk model"
    default_model = "vosk-model-small-en-us-0.15"

    def model_named(self, text: str) -> str | None:
        return text if text.startswith("vosk-model-") and Path(text).name == text else None

    def volunteers(self, model: str, lang: str) -> bool:
        # Its makers put the language into each name, as in vosk-model-small-de-0.15.
        return lang in model.split("-")

    def holds(self, folder: Path) -> bool:
        return (folder / "am" / "final.mdl").is_file() or (folder / "final.mdl").is_file()

    def download(self, model: str, scratch: Path, target: Path) -> None:
        unpack(from_web(model, f"{ADDRESS}/{model}.zip", scratch), target, self.holds)

    def load(self, folder: Path, lang: str) -> "Recogniser":
        require(*self.libraries)
        from host.engines.vosk.recogniser import VoskRecogniser

        return VoskRecogniser(folder, lang)
