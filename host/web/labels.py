"""The words on the pages, from grammars/<lang>/screen.yaml."""

from functools import cache

from host.paths import grammar_dir
from host.yaml_files import read_yaml


@cache
def load_labels(lang: str) -> dict[str, str]:
    """Each label under its dotted name, such as `prompt.clue`."""
    sections = read_yaml(grammar_dir(lang) / "screen.yaml")
    return {f"{section}.{key}": text for section, labels in sections.items() for key, text in labels.items()}
