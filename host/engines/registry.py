"""The engines, and which engine and model hear a language."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from host.engines.declaration import Engine
from host.engines.hearing import hearing_of
from host.engines.vosk import Vosk
from host.engines.whisper import Whisper
from host.errors import GamehostError, Message
from host.messages import translated
from host.models.downloads import models_dir
from host.models.libraries import require

if TYPE_CHECKING:
    from host.engines.interface import Recogniser

ENGINES: list[Engine] = [Whisper(), Vosk()]
"""The first is the one that was measured. `auto` takes another only where that one cannot run."""
ENGINE_CHOICES = ("auto", *sorted(engine.name for engine in ENGINES))


def model_names() -> str:
    return ", or ".join(engine.models for engine in ENGINES)


def choose_model(lang: str, engine: str = "auto", model: str | None = None) -> Path | str:
    """The model's folder, or its name if it has still to be downloaded."""
    return _choose(lang, engine, model)[1]


def find_model(lang: str, engine: str = "auto", model: str | None = None) -> Path:
    """The folder of the model that `load_recogniser` would load. It is downloaded if it is missing."""
    return _fetched(lang, engine, model)[1]


def find_second_opinion(lang: str, first: str) -> Path | None:
    """The same for the model that is asked in doubt, if the default model of that name has one."""
    second = hearing_of(lang).second_opinion.get(first)
    return find_model(lang, model=second) if second else None


def load_recogniser(lang: str, engine: str = "auto", model: str | None = None) -> "Recogniser":
    owner, folder = _fetched(lang, engine, model)
    return owner.load(folder, lang)


def _fetched(lang: str, engine: str, model: str | None) -> tuple[Engine, Path]:
    owner, choice = _choose(lang, engine, model)
    standby = _installed_for(lang, ENGINES[1:]) if engine == "auto" and model is None else None
    try:
        if standby:
            require(*owner.libraries)
        return owner, choice if isinstance(choice, Path) else owner.fetch(choice)
    except GamehostError:
        if not standby:
            raise
    print(
        translated(Message("The model {} cannot be had, so {} hears.", Path(choice).name, standby)),
        file=sys.stderr,
    )
    return _fetched(lang, engine, standby)


def _choose(lang: str, engine: str, model: str | None) -> tuple[Engine, Path | str]:
    allowed = [each for each in ENGINES if engine in ("auto", each.name)]
    if not allowed:
        raise GamehostError(
            "There is no engine {}. Choose from: {}.", repr(engine), ", ".join(ENGINE_CHOICES)
        )
    model = _default_model(lang, allowed[0]) if model is None else model
    owner, choice = _identify(model)
    if owner not in allowed:
        raise GamehostError("{} is a model for {}, not for {}.", model, owner.name, engine)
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
            "The folder {} holds no model that is ready to load. "
            "'gamehost models add FOLDER' unpacks and converts.",
            model,
        )
    raise GamehostError("There is no model {}. Name a folder, or {}.", repr(model), model_names())
