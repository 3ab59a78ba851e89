"""Which engine and which model hear a language."""

from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

from host.errors import GamehostError
from host.paths import grammar_dir
from host.speech.recogniser import Recogniser
from host.speech.whisper_convert import convert_whisper
from host.storage import models

ENGINES = ("auto", "vosk", "whisper")


class Hearing(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A language's `hearing.yaml`."""

    whisper: str
    vosk: str
    prompt: str
    threshold: float
    articles: tuple[str, ...] = ()


@cache
def hearing_of(lang: str) -> Hearing:
    return msgspec.yaml.decode((grammar_dir(lang) / "hearing.yaml").read_bytes(), type=Hearing)


def find_model(lang: str, engine: str = "auto", model: str | None = None) -> Path:
    """The folder of the model that `load_recogniser` would load. It is downloaded if it is missing."""
    name = choose_model(lang, engine, model)
    if isinstance(name, Path):
        return name
    return (
        models.whisper_model(name, convert_whisper)
        if name in models.WHISPER_MODELS
        else models.vosk_model(name)
    )


def choose_model(lang: str, engine: str = "auto", model: str | None = None) -> Path | str:
    """The model's folder, or its name if it has still to be downloaded."""
    if engine not in ENGINES:
        raise GamehostError(f"There is no engine {engine!r}. Choose from: {', '.join(ENGINES)}.")
    hearing = hearing_of(lang)
    if model is None:
        own = [] if engine == "whisper" else _vosk_models(lang)
        model = own[0] if own else hearing.vosk if engine == "vosk" else hearing.whisper
    kind, choice = _identify(model)
    if engine not in ("auto", kind):
        raise GamehostError(f"{model} is a model for {kind}, not for {engine}.")
    return choice


def load_recogniser(lang: str, engine: str = "auto", model: str | None = None) -> Recogniser:
    """`auto` is Vosk if a Vosk model of the language is installed or one is named, and Whisper otherwise."""
    folder = find_model(lang, engine, model)
    if models.kind_of(folder) == "vosk":
        from host.speech.kaldi import VoskRecogniser

        return VoskRecogniser(folder, lang)
    from host.speech.whisper import WhisperRecogniser

    return WhisperRecogniser(folder, lang, hearing_of(lang).prompt)


def _vosk_models(lang: str) -> list[str]:
    """Their makers put the language into each name, as in vosk-model-small-de-0.15."""
    folders = (folder for folder in models.installed() if models.kind_of(folder) == "vosk")
    return [folder.name for folder in folders if lang in folder.name.split("-")]


def _identify(model: str) -> tuple[Literal["whisper", "vosk"], Path | str]:
    short = f"whisper-{model.removeprefix('openai/').removeprefix('whisper-')}"
    name = short if short in models.WHISPER_MODELS else model
    for folder in (models.models_dir() / name, Path(model).expanduser()):
        kind = models.kind_of(folder)
        if kind == "whisper" or kind == "vosk":
            return kind, folder.resolve()
    if name in models.WHISPER_MODELS:
        return "whisper", name
    if Path(model).expanduser().is_dir():
        raise GamehostError(
            f"The folder {model} holds no Vosk model and no converted Whisper model. "
            "'gamehost models add FOLDER' unpacks and converts."
        )
    if name.startswith("vosk-model-"):
        return "vosk", name
    raise GamehostError(
        f"There is no model {model!r}. "
        f"Name a folder, a Vosk model or one of: {', '.join(models.WHISPER_MODELS)}."
    )
