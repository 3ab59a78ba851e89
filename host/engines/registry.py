"""The engines, and which engine and model hear a language."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from host.engines.declaration import Engine
from host.engines.hearing import hearing_of
from host.engines.vosk import Vosk
from host.engines.whisper import Whisper
from host.errors import GamehostError
from host.messages import translated
from host.models.downloads import give_up, models_dir, refusal
from host.models.libraries import require
from host.models.transfer import DownloadError

if TYPE_CHECKING:
    from host.engines.interface import Recogniser

ENGINES: list[Engine] = [Whisper(), Vosk()]
"""The first is the one that was measured. `auto` takes another only where that one cannot run."""
ENGINE_CHOICES = ("auto", *sorted(engine.name for engine in ENGINES))


def model_names() -> str:
    return ", or ".join(engine.models for engine in ENGINES)


def choose_model(lang: str, engine: str = "auto", model: str | None = None) -> Path | str:
    """The model's folder, or its name if it has still to be downloaded."""
    choice = _choose(lang, engine, model)[1]
    substitute = (
        hearing_of(lang).substitutes.get(choice) if model is None and isinstance(choice, str) else None
    )
    return found if substitute and isinstance(found := _identify(substitute)[1], Path) else choice


def find_model(lang: str, engine: str = "auto", model: str | None = None) -> Path:
    """The folder of the model that `load_recogniser` would load. It is downloaded if it is missing."""
    return _fetched(lang, engine, model)[1]


def find_second_opinion(lang: str, first: str) -> Path | None:
    """The same for the model that is asked in doubt, if the default model of that name has one."""
    second = hearing_of(lang).second_opinion.get(first)
    return _or_its_substitute(lang, *_identify(second)) if second else None


def load_recogniser(lang: str, engine: str = "auto", model: str | None = None) -> "Recogniser":
    owner, folder = _fetched(lang, engine, model)
    return owner.load(folder, lang)


def _fetched(lang: str, engine: str, model: str | None) -> tuple[Engine, Path]:
    owner, choice = _choose(lang, engine, model)
    if model is not None:
        return owner, choice if isinstance(choice, Path) else owner.fetch(choice)
    standby = _installed_for(lang, ENGINES[1:]) if engine == "auto" else None
    if standby is None:
        return owner, _or_its_substitute(lang, owner, choice)
    try:
        require(*owner.libraries)
        return owner, _or_its_substitute(lang, owner, choice)
    except GamehostError:
        print(
            translated(f"The model {Path(choice).name} cannot be had, so {standby} hears."), file=sys.stderr
        )
        return _fetched(lang, engine, standby)


def _or_its_substitute(lang: str, owner: Engine, choice: Path | str) -> Path:
    """Once the substitute has had to serve, no later start waits for the download."""
    if isinstance(choice, Path):
        return choice
    if not (substitute := hearing_of(lang).substitutes.get(choice)):
        return owner.fetch(choice)
    if refusal(choice).exists():
        return owner.fetch(substitute)
    try:
        return owner.fetch(choice)
    except DownloadError as error:
        try:
            folder = owner.fetch(substitute)
        except DownloadError:
            raise error from None
    give_up(choice, f"The model {choice} cannot be had, so {substitute} hears.")
    return folder


def _choose(lang: str, engine: str, model: str | None) -> tuple[Engine, Path | str]:
    allowed = [each for each in ENGINES if engine in ("auto", each.name)]
    if not allowed:
        raise GamehostError(f"There is no engine {engine!r}. Choose from: {', '.join(ENGINE_CHOICES)}.")
    model = _default_model(lang, allowed[0]) if model is None else model
    owner, choice = _identify(model)
    if owner not in allowed:
        raise GamehostError(f"{model} is a model for {owner.name}, not for {engine}.")
    return owner, choice


def _default_model(lang: str, engine: Engine) -> str:
    return _installed_for(lang, [engine]) or hearing_of(lang).models.get(engine.name, engine.default_model)


def _installed_for(lang: str, engines: list[Engine]) -> str | None:
    volunteers = (
        folder.name
        for folder in sorted(models_dir().glob("[!.]*"))
        if any(each.holds(folder) and each.volunteers(folder.name, lang) for each in engines)
    )
    return next(volunteers, None)


def _identify(model: str) -> tuple[Engine, Path | str]:
    named = next(((each, name) for each in ENGINES if (name := each.model_named(model))), None)
    path = Path(model).expanduser()
    for folder in (models_dir() / (named[1] if named else model), path):
        for each in ENGINES:
            if each.holds(folder):
                return each, folder.resolve()
    if named:
        return named
    if path.is_dir():
        raise GamehostError(
            f"The folder {model} holds no model that is ready to load. "
            "'gamehost models add FOLDER' unpacks and converts."
        )
    raise GamehostError(f"There is no model {model!r}. Name a folder, or {model_names()}.")
