"""The words on the pages, from grammars/<lang>/screen.yaml."""

from functools import cache

import yaml

from host.paths import grammar_dir


@cache
def load_labels(lang: str) -> dict[str, str]:
    """Each label under its dotted name, such as `prompt.clue`."""
    sections = yaml.safe_load((grammar_dir(lang) / "screen.yaml").read_text(encoding="utf-8"))
    return {f"{section}.{key}": text for section, labels in sections.items() for key, text in labels.items()}
