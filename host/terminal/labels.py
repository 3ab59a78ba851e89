"""The display's own words, and the cleaning of everyone else's."""

import functools
import unicodedata

from host.paths import grammar_dir
from host.yaml_files import read_yaml

# Controls would reach the terminal as commands, and direction overrides would reorder the line.
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTIONS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def clean(text: str) -> str:
    """One line that a terminal can only print."""
    return "".join(
        " " if unicodedata.category(char) in _UNPRINTABLE else char
        for char in unicodedata.normalize("NFC", text)
        if unicodedata.bidirectional(char) not in _DIRECTIONS
    )


@functools.cache
def load_labels(lang: str) -> dict[str, str]:
    """A language's labels; those of a group are named `group.label`."""
    labels: dict[str, str] = {}
    for key, value in read_yaml(grammar_dir(lang) / "terminal.yaml").items():
        if isinstance(value, dict):
            labels |= {f"{key}.{name}": text for name, text in value.items()}
        else:
            labels[key] = value
    return labels


def label(lang: str, key: str, **fields: object) -> str:
    return load_labels(lang)[key].format(**fields)
