"""What an engine tells the registry about itself. Declaring it imports none of its libraries."""

from abc import abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from host.models.downloads import ModelKind

if TYPE_CHECKING:
    from host.engines.interface import Recogniser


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
