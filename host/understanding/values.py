"""The values of an act, from the words that hold them: clues, letters, numbers, names and lengths of time."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from msgspec.structs import replace

from host.dialogue.intents import UNNAMED, Flaw, Intent, intent_of
from host.dialogue.situations import Situation
from host.dialogue.types import Context
from host.dialogue.vocabulary import Token, cased, fold, keys, spell, tokenise, vocabulary
from host.words import language
from host.words.text import fold as plain
from host.words.text import spell_number

Words = Sequence[Token]

_SLOTS = {
    "word letter": "clue instead",
    "word": "guess muse tell",
    "letter": "mark burn steal take-off ask.letter",
    "letter old_letter": "mend-tile",
    "letters": "tiles instead.spelled",
    "number": "choose tile tile.row tile.column set-score",
    "player": "credit recredit leave starter",
    "name player": "rename join.me",
    "names player": "join names",
    "team player": "teams teams.swap easy-for",
    "topic": "theme",
    "duration": "limit",
    "clues": "catch-up.won catch-up.clues",
    "clues term": "ask.ruling",
    "language": "language",
}
SLOTS = {entry: slots.split() for slots, entries in _SLOTS.items() for entry in entries.split()}
"""The kinds of an act's first and second values."""
_PLACES_ON_A_CARD: dict[tuple[str, ...], int] = {("top",): 1, ("middle",): 3, ("bottom",): -1}
_SHORTEST_ROW, _LARGEST_NUMBER = 4, 200


def with_values(
    entry: str, first: Sequence[Words], second: Sequence[Words], context: Context
) -> Intent | None:
    """None if the words are no values of the kind that the act needs. A second value may be missing."""
    intent = intent_of(entry)
    for place, (slot, found) in enumerate(zip(SLOTS.get(entry, ()), (first, second), strict=False)):
        fields = _read(slot, found, entry, context) if found else None
        if fields and all(value or name == "flaw" or entry == "set-score" for name, value in fields.items()):
            intent = replace(intent, **fields)
        elif slot == "player" and found and not place:
            # Somebody whom the table knows by another name.
            return replace(intent, names=(spell(found[-1]),))
        elif entry in ("mend-tile", "rename", "teams.swap", "ask.ruling") or not (
            place or is_optional(entry)
        ):
            return None
    if entry == "names" and (named := [name for name in intent.names if not _is_oneself(name, context)]):
        unnamed = len(named) < len(intent.names)
        return replace(intent, names=tuple(named), player=UNNAMED if unnamed else "")
    return None if any(_is_oneself(name, context) for name in intent.names) else intent


def is_optional(entry: str) -> bool:
    return entry in ("limit", "catch-up.won")


def _is_oneself(name: str, context: Context) -> bool:
    return (fold(name),) in vocabulary(context.lang).oneself


def _read(slot: str, found: Sequence[Words], entry: str, context: Context) -> dict[str, Any]:
    vocab, last, every = vocabulary(context.lang), found[-1], [token for words in found for token in words]
    match slot:
        case "word":
            corrects_guess = entry == "instead" and Situation.CLUE in context.situation
            word, flaw = read_word(last, context, guess=corrects_guess or entry not in ("clue", "instead"))
            return {"word": word, "flaw": flaw}
        case "letter" | "old_letter":
            return {slot: (vocab.letters | vocab.letter_words).get(keys(last), "")}
        case "letters":
            return {"letters": read_letters(every, context)}
        case "number":
            return _read_choice(every, entry, context)
        case "player":
            return {"player": read_player(last, context)}
        case "team":
            players = tuple(dict.fromkeys(read_player(words, context) for words in found))
            return {"names": players if all(players) else ()}
        case "name" | "names":
            names = tuple(dict.fromkeys(_as_name(words, context.lang) for words in found))
            return {"names": names if slot == "names" else names[-1:]}
        case "topic" | "term":
            return {"word": spell(last)}
        case "clues":
            clues = (words for words in found if spell(words) not in context.names)
            return {"words": tuple(dict.fromkeys(map(spell, clues)))}
        case "duration":
            return {"number": read_seconds(every, context)}
    return {"word": vocab.languages.get(keys(last[-1:]), "")}


def _as_name(words: Words, lang: str) -> str:
    name, frequency = re.sub(r"['’]s$", "", spell(words)), language(lang).frequency
    # Without its apostrophe, only the commoner name tells Sam's from James.
    if name.islower() and name.endswith("s") and frequency(name[:-1]) > frequency(name) + 1:
        name = name[:-1]
    return name.title() if name.islower() else name


def _read_choice(words: Words, entry: str, context: Context) -> dict[str, Any]:
    """A number; or a place, on the grid or on a card."""
    vocab = vocabulary(context.lang)
    places = tuple(vocab.places[word,] for word in keys(words) if (word,) in vocab.places)
    if places and entry == "tile":
        return {"places": places}
    listed = [vocab.numbers[word,] for word in keys(words) if (word,) in vocab.numbers]
    if entry != "set-score":
        return {"number": _PLACES_ON_A_CARD.get(places) or int(listed[0] if listed else 0)}
    number = _whole_number("".join(keys(words)), context.lang)
    return {} if number is None and not listed else {"number": int(listed[0]) if number is None else number}


def read_word(words: Words, context: Context, *, guess: bool) -> tuple[str, Flaw | None]:
    """A clue or a guess, without its article."""
    vocab, is_one_word = vocabulary(context.lang), language(context.lang).is_one_word
    if len(words) > 1 and keys(words[:1]) in vocab.articles:
        words = words[1:]
    text = spell(words)
    if len(words) == 1 and text.istitle() and Situation.KEYBOARD not in context.situation:
        # The capital may only begin a sentence.
        text = text if cased(text.lower(), context.lang).istitle() else text.lower()
    if len(words) == 1 or is_one_word(text):
        return text, None
    if any((word,) in vocab.alternatives for word in keys(words[1:-1])):
        return text, Flaw.EITHER
    return text, None if guess else Flaw.SEVERAL


def read_letters(tokens: Words, context: Context) -> str:
    """Letters said one by one, or typed as rows."""
    vocab, words = vocabulary(context.lang), keys(tokens)
    rows = "".join(token.text for token in tokens)
    even = len(set(map(len, words))) == 1 and len(words[0]) >= _SHORTEST_ROW
    if even and Situation.GRID in context.situation and rows.isascii() and rows.isalpha():
        is_word = language(context.lang).is_word
        typed = Situation.KEYBOARD in context.situation and len(words) == 1 and words not in vocab.commands
        if typed or all(token.text.isupper() for token in tokens) or not any(map(is_word, words)):
            return rows.upper()
    names = vocab.letters | vocab.letter_words if len(words) > 2 else vocab.letters
    letters, start = "", 0
    while start < len(words):
        length = 2 if words[start : start + 2] in names else 1
        said = words[start : start + length]
        if said not in names and not (letters and said in vocab.joiners):
            return ""
        letters, start = letters + names.get(said, ""), start + length
    return letters


def read_player(words: Words, context: Context) -> str:
    """The one player whom the words name: as spelled, as a possessive, or as a recogniser may spell it."""
    known = {name: name for name in context.names} | dict(context.nicknames)
    said = "".join(keys(words))
    for same in (str, _as_it_sounds):
        for form in (said, said.removesuffix("s")):
            found = {player for name, player in known.items() if same(_joined(name)) == same(form)}
            if len(found) == 1 and found <= set(context.names):
                return found.pop()
    return ""


def _joined(name: str) -> str:
    return "".join(keys(tokenise(name)))


def _as_it_sounds(name: str) -> str:
    """The same for Ana, Anna and Annah."""
    return re.sub(r"([^\W\d])\1", r"\1", plain(name)).removesuffix("h")


def read_seconds(tokens: Words, context: Context) -> int:
    """ "A minute and a half", "1.5 minutes", "two minutes ten"; 0 if the words are no length of time."""
    vocab, total, unit = vocabulary(context.lang), 0.0, 0
    amount: list[Token] = []
    for token in tokens:
        if (token.key,) in vocab.units:
            unit = int(vocab.units[token.key,])
            total, amount = total + (_amount(amount, context) if amount else 1) * unit, []
        elif (token.key,) not in vocab.joiners | vocab.articles:
            amount.append(token)
    rest = _amount(amount, context)
    return round(total + (rest * unit if rest < 1 else rest)) if total else 0


def _amount(tokens: Words, context: Context) -> float:
    if decimal := re.fullmatch(r"(\d{1,4})[.,](\d+)\W*", "".join(each.key + each.after for each in tokens)):
        return float(".".join(decimal.groups()))
    amounts = vocabulary(context.lang).amounts
    whole = "".join(token.key for token in tokens if (token.key,) not in amounts)
    parts = sum(float(amounts.get((token.key,), 0)) for token in tokens)
    return parts + (_whole_number(whole, context.lang) or 0)


def _whole_number(joined: str, lang: str) -> int | None:
    return int(joined) if joined.isdecimal() and len(joined) < 6 else _spelled_numbers(lang).get(joined)


@cache
def _spelled_numbers(lang: str) -> dict[str, int]:
    spelled = {_joined(spell_number(str(number), lang)): number for number in range(_LARGEST_NUMBER)}
    # "A hundred and twenty" has lost its article.
    return {name.removeprefix("one"): n for name, n in spelled.items() if n >= 100} | spelled
