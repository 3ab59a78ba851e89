"""A kind of model files."""

from abc import ABC, abstractmethod
from pathlib import Path

from host.models.downloads import installing, models_dir


class ModelKind(ABC):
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
