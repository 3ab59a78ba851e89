"""What an engine tells the registry about itself. Declaring it imports none of its libraries."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from host.engines.downloads import installing, models_dir

if TYPE_CHECKING:
    from host.engines.interface import Recogniser


class ModelKind(ABC):
    """A kind of model files: an engine's, or a voice's."""

    name: str

    @abstractmethod
    def holds(self, folder: Path) -> bool:
        """Whether the folder is such a model, ready to load."""

    @abstractmethod
    def download(self, model: str, scratch: Path, target: Path) -> None:
        """Fill the empty folder `target` with the model of that name."""

    def can_convert(self, folder: Path) -> bool:
        """Whether the folder holds such a model as its makers publish it."""
        return False

    def convert(self, source: Path, target: Path) -> None:
        raise NotImplementedError

    def fetch(self, model: str) -> Path:
        """The model's folder. It is downloaded if it is missing."""
        folder = models_dir() / model
        if not self.holds(folder):
            with installing(model, self.holds) as (scratch, staged):
                self.download(model, scratch, staged)
        return folder


class Engine(ModelKind):
    packages: Mapping[str, str]
    """What `doctor` tries to import: each module, with the package that brings it."""
    models: str
    """The names that it takes, as a help text gives them."""
    default_model: str
    """For a language whose `hearing.yaml` names none."""

    @abstractmethod
    def model_named(self, text: str) -> str | None:
        """The full name of the model that a user means by this, if it is one of this engine's."""

    def volunteers(self, model: str, lang: str) -> bool:
        """Whether this model, once installed, hears the language without being asked for."""
        return False

    @abstractmethod
    def load(self, folder: Path, lang: str) -> "Recogniser": ...
