"""The rows of a JSON file: a list of words or of objects, or such lists by category."""

import json
from collections.abc import Iterator

from host.decks.reading.cells import keywords, label
from host.decks.reading.rows import DeckFileError, Row, Sheet, within_limits

_MOST_KEYS = 64


def read_json(text: str) -> Sheet:
    try:
        items = list(_items(json.loads(text), ""))
    except json.JSONDecodeError as error:
        raise DeckFileError(f"line {error.lineno} is not valid JSON.") from None
    except (RecursionError, ValueError):
        raise DeckFileError("its JSON is no list of words.") from None
    keys = list(dict.fromkeys(key for item in items for key in item))[:_MOST_KEYS]
    body = within_limits(Row(n, [item.get(key, "") for key in keys]) for n, item in enumerate(items, 1))
    return Sheet([Row(0, keys), *body] if body else [], unit="entry")


def _items(node: object, category: str) -> Iterator[dict[str, str]]:
    group = {"category": category} if category else {}
    if isinstance(node, dict):
        if not (lists := {key: value for key, value in node.items() if isinstance(value, list | dict)}):
            raise ValueError
        for key, value in lists.items():
            yield from _items(value, category if label(key) in keywords()["term"] else key)
    elif isinstance(node, list):
        for item in node:
            if isinstance(item, list):
                raise ValueError
            cells = item if isinstance(item, dict) else {"term": item}
            yield group | {key: _text(value) for key, value in cells.items()}


def _text(value: object) -> str:
    if isinstance(value, list):
        return "|".join(map(_text, value))
    return "" if value is None or isinstance(value, dict) else str(value).strip()
