"""A kind of model files."""

from abc import ABC, abstractmethod
from pathlib import Path

from host.messages import warn
from host.models.downloads import installing, models_dir, reserved
from host.models.libraries import require
from host.models.transfer import QUIET


class ModelKind(ABC):
    name: str
    libraries: tuple[str, ...] = ("onnxruntime",)
    """The compiled modules that convert and run it. Nothing is downloaded unless they load."""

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

    def fetch(self, model: str, *, quiet: bool = False) -> Path:
        """The model's folder. It is downloaded if it is missing, by one process at a time."""
        folder = models_dir() / model
        if self.holds(folder):
            return folder
        require(*self.libraries)
        before = QUIET.set(quiet)
        try:
            with reserved(model):
                if not self.holds(folder):
                    if not quiet:
                        warn("Downloading {}. This happens once.", model)
                    with installing(model, self.holds) as (scratch, staged):
                        self.download(model, scratch, staged)
        finally:
            QUIET.reset(before)
        return folder
