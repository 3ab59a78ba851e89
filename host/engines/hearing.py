"""A language's `hearing.yaml`."""

from functools import cache

import msgspec

from host.paths import grammar_dir


class Hearing(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    models: dict[str, str]
    """The default of each engine."""
    prompt: str
    right_guess: float
    threshold: float
    sliding: bool
    articles: tuple[str, ...] = ()
    phrase_weights: dict[str, float] = {}
    """Those that differ from the English ones."""
    second_opinion: dict[str, str] = {}
    """For a default model, the better one that is asked in doubt."""


@cache
def hearing_of(lang: str) -> Hearing:
    return msgspec.yaml.decode((grammar_dir(lang) / "hearing.yaml").read_bytes(), type=Hearing)
