"""Which words of an utterance may fill each slot of a template, and what they then mean."""

import itertools
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from host.dialogue.intents import Flaw
from host.dialogue.parsing.grammar import Span
from host.dialogue.situations import Situation
from host.dialogue.types import Context
from host.dialogue.vocabulary import Phrase, Token, find_phrases, keys, run_ends, spell, tokenise, vocabulary
from host.words import language

LONGEST_WORD = 9
"""In words, with room for a false start."""
LONGEST_GUESS = 3
NEGATION_REACH = 6
"""In words: "I don't think that we really need to swap"."""
DENIAL_REACH = 4
"""In words, for a negation that ends its clause."""
LONGEST_NAME = 2
SHORTEST_ROW = 4
"""In letters."""


def slot_spans(tokens: Sequence[Token], context: Context, woken: bool) -> dict[str, list[Span]]:
    vocab, words = vocabulary(context.lang), keys(tokens)
    count = len(words)
    spans = [(start, end) for start in range(count) for end in range(start + 1, count + 1)]
    short = [(start, end) for start, end in spans if end - start <= LONGEST_WORD]
    # "We don't know, we pass" and "never mind, undo" deny nothing.
    harmless = {place for span in find_phrases(words, vocab.openers) for place in range(*span)}
    negations = [span for span in find_phrases(words, vocab.negations) if span[0] not in harmless]
    closers = {phrase[::-1] for phrase in vocab.closers}
    letters = find_phrases(words, vocab.letters)
    correcting = woken or not context.situation.isdisjoint((Situation.ECHO, Situation.FOUL))
    echoes = [(start, end) for start, end in short if correcting and end - start <= LONGEST_GUESS]
    the_echo = [span for span in echoes if _is_echo(tokens[slice(*span)], context)]
    players = [span for span in short if read_player(words[slice(*span)], context)]
    return {
        "opener": [(0, end) for end in run_ends(words, vocab.openers)[1:]],
        "closer": [(count - length, count) for length in run_ends(words[::-1], closers)[1:]],
        "before": [(0, end) for end in range(1, count) if not _is_negated(tokens, end, negations)],
        "after": [(start, count) for start in range(1, count) if not _is_denied(tokens, start, negations)],
        "word": short,
        "thing": short,
        "the_echo": the_echo,
        "echoed": the_echo
        + [
            (a, b)
            for a, b in echoes
            if b - a == 1 and not (is_talk(words[a:b], context) or words[a:b] in vocab.commands)
        ],
        "alike": [span for span in echoes if _could_be_misheard(tokens[slice(*span)], context)],
        "any": short,
        "aside": [
            (start, start + length)
            for start in range(count)
            for length in run_ends(words[start:], vocab.asides)[1:]
        ],
        "letter": letters,
        "old_letter": letters,
        "loose_letter": letters + find_phrases(words, vocab.letter_words),
        "letters": [span for span in spans if read_letters(tokens[slice(*span)], context)],
        "player": players,
        "other_player": players,
        "team": [span for span in spans if woken and read_team(words[slice(*span)], context)],
        "topic": echoes,
        "duration": [span for span in short if woken and read_seconds(words[slice(*span)], context)],
        "name": [span for span in short if span[1] - span[0] <= LONGEST_NAME],
        "names": spans if Situation.NAMES in context.situation else [],
        "newcomers": [(a, b) for a, b in short if woken and any((w,) in vocab.joiners for w in words[a:b])],
        "first_name": [
            (at, at + 1) for at in range(1, count) if woken and _is_first_name(tokens[at], context)
        ],
        "number": find_phrases(words, vocab.numbers),
        "place": [span for span in short if read_places(words[slice(*span)], context)],
    }


def _is_first_name(token: Token, context: Context) -> bool:
    """ "I'm Sam" gives a name, and "I'm stuck" does not."""
    words = language(context.lang)
    classes = words.entry(words.key(token.text)).classes
    return classes == "p" or (token.text.istitle() and (not classes or bool(set(classes) & set("np"))))


def is_no_introduction(tokens: Sequence[Token], span: Span, context: Context) -> bool:
    """Whether the one word in a name's place is an exclamation, or a state as in "I'm confused"."""
    vocab, words = vocabulary(context.lang), language(context.lang)
    said, key = keys(tokens[slice(*span)]), words.key(tokens[span[0]].text)
    if len(said) > 1 or key in words.lists.given_names or said in vocab.namesakes:
        return False
    introduced = keys(tokens[: span[0]][-1:]) in vocab.introducers
    if introduced and tokens[span[0]].text.islower():
        return is_no_noun(key, context)
    return len(tokens) == 1 and said in vocab.exclamations


def is_plainly_a_name(name: str, context: Context) -> bool:
    """Unlike "Lehrer" or "Rose", which a capital alone does not make one."""
    words = language(context.lang)
    classes = words.entry(words.key(name)).classes
    return not classes or "p" in classes or keys(tokenise(name)) in vocabulary(context.lang).namesakes


def _is_negated(tokens: Sequence[Token], place: int, negations: list[Span]) -> bool:
    """Whether a negation comes shortly before this place, in the same clause."""
    return any(
        end <= place <= end + NEGATION_REACH
        and all(token.after.isspace() for token in tokens[end - 1 : place])
        for _, end in negations
    )


def _is_echo(tokens: Sequence[Token], context: Context) -> bool:
    if not context.echoed:
        return False
    words = language(context.lang)
    return keys(tokens) == keys(tokenise(context.echoed)) or (
        words.key(spell(tokens)) in words.homophones(context.echoed)
    )


def _could_be_misheard(tokens: Sequence[Token], context: Context) -> bool:
    """After "P, pear", "no, it's bear" corrects the host, and "no, it's shark" is talk among the guessers."""
    if Situation.FOUL in context.situation:
        return True
    return bool(context.echoed) and language(context.lang).sounds_alike(spell(tokens), context.echoed)


def _is_denied(tokens: Sequence[Token], place: int, negations: list[Span]) -> bool:
    """Whether the clause ends in a negation soon after this place, as German ones do."""
    return any(
        place <= start < place + DENIAL_REACH
        and all(token.after.isspace() for token in tokens[place - 1 : start])
        and (end == len(tokens) or not tokens[end - 1].after.isspace())
        for start, end in negations
    )


@lru_cache(maxsize=256)
def _name_sound(words: Phrase) -> str:
    """The same for Ana, Anna and Annah, since a recogniser cannot know the spelling."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", "".join(words)) if not unicodedata.combining(c))
    return re.sub(r"([^\W\d])\1", r"\1", plain).removesuffix("h")


@lru_cache(maxsize=8)
def _name_index(names: tuple[str, ...]) -> tuple[dict[Phrase, str], dict[str, str]]:
    """The players by spelling and by sound. A sound that two share stands for neither."""
    by_spelling = {keys(tokenise(name)): name for name in names}
    sounds = Counter(map(_name_sound, by_spelling))
    by_sound = {_name_sound(spelled): name for spelled, name in by_spelling.items()}
    return by_spelling, {sound: name for sound, name in by_sound.items() if sounds[sound] == 1}


def read_player(words: Phrase, context: Context) -> str:
    """The player whom the words name, also as a possessive; empty if none."""
    by_spelling, by_sound = _name_index(context.names)
    if words in by_spelling or len(words) > LONGEST_NAME:
        return by_spelling.get(words, "")
    owner = (*words[:-1], words[-1].removesuffix("s"))
    return by_spelling.get(owner) or by_sound.get(_name_sound(words)) or by_sound.get(_name_sound(owner), "")


def read_team(words: Phrase, context: Context) -> tuple[str, ...]:
    """The players named, if the words are nothing but their names."""
    joiners = vocabulary(context.lang).joiners
    if not words or words[-1:] in joiners:
        return ()
    for length in range(min(LONGEST_NAME, len(words)), 0, -1):
        if player := read_player(words[:length], context):
            rest = words[length:]
            others = read_team(rest[1:] if rest[:1] in joiners else rest, context)
            return (player, *others) if others or not rest else ()
    return ()


def read_seconds(words: Phrase, context: Context) -> int:
    """A length of time such as "two minutes"; 0 if the words are none."""
    vocab, amount = vocabulary(context.lang), words[:-1]
    if words[-1:] not in vocab.units:
        return 0
    digits = amount[0] if len(amount) == 1 and amount[0].isdecimal() else 0
    return round(float(vocab.amounts.get(amount) or digits) * int(vocab.units[words[-1:]]))


def is_name(words: Phrase, context: Context) -> bool:
    """Whether the words are a player's name as it is spelled, or its possessive."""
    by_spelling = _name_index(context.names)[0]
    return words in by_spelling or (*words[:-1], words[-1].removesuffix("s")) in by_spelling


def read_letter(words: Phrase, context: Context) -> str:
    vocab = vocabulary(context.lang)
    return vocab.letters.get(words) or vocab.letter_words[words]


def read_letters(tokens: Sequence[Token], context: Context) -> str:
    """Letters said one by one, or typed as rows."""
    vocab, words = vocabulary(context.lang), keys(tokens)
    rows = "".join(words)
    even = len(set(map(len, words))) == 1 and len(words[0]) >= SHORTEST_ROW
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


def read_places(words: Phrase, context: Context) -> tuple[str, ...]:
    places = vocabulary(context.lang).places
    return tuple(places[word,] for word in words) if all((word,) in places for word in words) else ()


def read_names(tokens: Sequence[Token], context: Context, *, one: bool = False) -> tuple[str, ...]:
    """New names. Commas, where there are any, keep a name of two words together."""
    vocab = vocabulary(context.lang)
    if one and keys(tokens[:1]) in vocab.articles:
        return ()
    tokens = _without_relations(tokens, context)
    named = [token for token in tokens if (token.key,) not in vocab.joiners]
    if any((token.key,) in vocab.hesitations for token in named):
        return ()
    # A capital inside a sentence says that a name is meant.
    for place, token in enumerate(named):
        capital = not token.text.islower() and (place or (len(named) > 1 and token.after != " "))
        if (token.key,) not in vocab.namesakes and (
            (token.key,) in vocab.empty_words or ((token.key,) in vocab.talk_words and not capital)
        ):
            return ()
    listed = one or any("," in token.after for token in tokens[:-1])
    groups: list[list[Token]] = [[]]
    for token in tokens:
        if token in named:
            groups[-1].append(token)
        if token not in named or not (token.after == "-" or (listed and token.after.isspace())):
            groups.append([])
    names = [re.sub(r"['’]s$", "", spell(group)) for group in groups if group]
    if any(len(group) > LONGEST_NAME for group in groups) or (one and len(names) > 1):
        return ()
    if one and names and names[0].islower() and names[0].endswith("s"):
        # "sams joining": without its apostrophe, only the commoner name tells Sam's from James.
        frequency = language(context.lang).frequency
        names = [names[0][:-1]] if frequency(names[0][:-1]) > frequency(names[0]) + 1 else names
    return tuple(name.title() if name.islower() else name for name in names)


def _without_relations(tokens: Sequence[Token], context: Context) -> list[Token]:
    """Of "me, my wife Sarah and the two kids, Leo and Mia", what holds the names."""
    vocab = vocabulary(context.lang)
    telling = vocab.relations | vocab.oneself
    kept: list[Token] = []
    runs = itertools.groupby(tokens, lambda t: (t.key,) in telling or (t.key,) in vocab.relation_leads)
    place = 0
    for describes, group in runs:
        run = list(group)
        place += len(run)
        before_kin = keys(tokens[place : place + 1]) in vocab.namesakes
        if not (describes and (before_kin or any((token.key,) in telling for token in run))):
            kept += run
        elif kept and kept[-1].after.isspace() and any("," in token.after for token in tokens[:-1]):
            kept[-1] = Token(kept[-1].key, kept[-1].text, ", ")
    return kept


def read_word(
    tokens: Sequence[Token], context: Context, *, guess: bool, wary: bool = False
) -> tuple[str, Flaw | None]:
    """A clue or guess, and its flaw. Be `wary` where the phrase round it says little."""
    vocab, words = vocabulary(context.lang), language(context.lang)
    if len(tokens) > 1 and not is_talk(keys(tokens), context) and words.is_one_word(spell(tokens)):
        return spell(tokens), None
    repairs = [
        span for span in find_phrases(keys(tokens), vocab.repairs) if span[0] and span[1] < len(tokens)
    ]
    # Only what could have been the word is taken back: not so in "my clue is, wait a second".
    if repairs and keys(tokens[repairs[0][0] - 1 : repairs[0][0]]) not in vocab.empty_words:
        tokens = tokens[max(end for _, end in repairs) :]
    article = len(tokens) > 1 and keys(tokens[:1]) in vocab.articles
    tokens = tokens[article:]
    said, text = keys(tokens), spell(tokens)
    if len(said) == 1:
        remark = said in vocab.exclamations or words.entry(words.key(text)).classes == "r"
        chatter = wary and (is_talk(said, context) or (not article and (remark or is_name(said, context))))
        return text, Flaw.TALK if said in vocab.empty_words or chatter else None
    parts = [
        tuple(part)
        for between, part in itertools.groupby(said, lambda w: (w,) in vocab.alternatives)
        if not between
    ]
    if len(parts) > 1 and not any(is_talk(p[1:] if p[:1] in vocab.articles else p, context) for p in parts):
        return text, Flaw.EITHER
    if is_talk(said, context):
        # A dictionary also lists "going to" and "all right", which nobody means as a clue.
        content = any(not is_talk((word,), context) for word in said)
        return text, None if content and words.is_one_word(text, surely=True) else Flaw.TALK
    if words.is_one_word(text) or (guess and len(said) <= LONGEST_GUESS):
        return text, None
    # Two words meant as a clue end in a noun; "my clue is running late" does not.
    classes = words.entry(words.key(tokens[-1].text)).classes
    two = len(said) == 2 and not article
    return text, Flaw.SEVERAL if two and (not classes or set(classes) & set("np")) else Flaw.TALK


def is_no_noun(text: str, context: Context) -> bool:
    """Whether the dictionary has the word, but not as a noun or a name."""
    words = language(context.lang)
    classes = words.entry(words.key(text)).classes
    return bool(classes) and set(classes).isdisjoint("np")


def is_talk(words: Phrase, context: Context) -> bool:
    vocab = vocabulary(context.lang)
    lists = (vocab.talk_words, vocab.empty_words, vocab.remarks)
    return any((word,) in listed for word in words for listed in lists)
