"""The model files of Piper's voices."""

import shutil
from pathlib import Path

from host.errors import GamehostError
from host.models.downloads import ModelKind, from_hub


class PiperVoices(ModelKind):
    name = "piper"

    def holds(self, folder: Path) -> bool:
        return all((folder / file).is_file() for file in _files(folder.name))

    def download(self, model: str, scratch: Path, target: Path) -> None:
        place = "/".join([model.partition("-")[0].partition("_")[0], *model.split("-")])
        arrived = [
            from_hub(model, "rhasspy/piper-voices", f"{place}/{file}", scratch) for file in _files(model)
        ]
        for file in arrived:
            shutil.move(file, target)


PIPER = PiperVoices()


def _files(voice: str) -> tuple[str, str]:
    return f"{voice}.onnx.json", f"{voice}.onnx"


def piper_voice(name: str) -> Path:
    """The .onnx file of a voice such as `en_US-john-medium`. Its settings lie beside it."""
    parts = name.split("-")
    if len(parts) != 3 or not all(part.replace("_", "").isalnum() for part in parts):
        raise GamehostError("{} is not the name of a Piper voice. One is en_US-john-medium.", repr(name))
    return PIPER.fetch(name) / f"{name}.onnx"
