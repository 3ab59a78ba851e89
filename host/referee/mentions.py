"""Ruling 21: does a shout mention the word?"""

import re
import unicodedata
from collections.abc import Iterable

from host.referee.guesses import is_same_thing, is_slip, right_forms, same_letters, without_note
from host.words import Language, language
from host.words.lists import rewrites
from host.words.text import check_text, squash

_LONGEST_SHOUT = 2000
_CLAUSE_END = re.compile(r"([,;:!?…\n]|\.(?!\d)|\s[-–—]+\s)+")
_FUNCTION_WORD_ZIPF = 5.6


def find_mention(
    term: str, text: str, *, lang: str = "en", aliases: Iterable[str] = (), others: Iterable[str] = ()
) -> bool:
    """Any mention counts; a plain denial, another thing, another use and the card's `others` do not."""
    words = language(lang)
    term = without_note(check_text(term, "term"))
    own = set(map(squash, words.spoken_forms(term)))
    rivals = {
        form
        for other in others
        for form in words.spoken_forms(without_note(other))
        if squash(form) not in own
    }
    forms = [form for form in right_forms(words, term, aliases) if form not in rivals]
    longest = max(len(form.split()) for form in forms) + 1
    text = re.sub(words.rules.clitics, "", unicodedata.normalize("NFC", text[-_LONGEST_SHOUT:]).lower())
    text = text.replace("&", f" {words.rules.signs['&']} ")
    clauses = [words.key(clause).split() for clause in _CLAUSE_END.split(text)]
    said = [word for clause in clauses for word in clause]
    passed = 0
    for clause in clauses:
        for start in range(len(clause)):
            for end in range(start + 1, min(start + longest, len(clause)) + 1):
                before, span, after = clause[:start], clause[start:end], clause[end:]
                if (
                    " ".join(span) not in rivals
                    and _names(words, forms, span, is_noun=_stands_as_noun(words, before, span, said))
                    and not _denied(words, before, after)
                    and not _in_compound(words, before, span, after, forms, rivals)
                    and not _is_other_use(words, before, span, after, forms)
                    and not _in_idiom(words, said, passed + start, passed + end)
                ):
                    return True
        passed += len(clause)
    return False


def is_plain_shout(text: str, *, lang: str) -> bool:
    """Whether each of its words would ring the bell if it were the term. Only then is a miss a miss."""
    words = language(lang)
    name = words.strip_article(text)
    said = words.key(name).split()
    whole = len(said) > 1 and words.is_one_word(name, surely=True)
    return whole or all(word in words.articles or find_mention(word, text, lang=lang) for word in said)


def _stands_as_noun(words: Language, before: list[str], span: list[str], said: list[str]) -> bool:
    """After an article, or in a shout without any of the small words that make a sentence."""
    return (bool(before) and before[-1] in words.articles) or words.rules.small_words.isdisjoint(
        set(said) - set(span)
    )


def _names(words: Language, forms: list[str], span: list[str], *, is_noun: bool) -> bool:
    said = " ".join(span)
    small = not words.rules.small_words.isdisjoint(span)
    if said in forms:
        # "Can you turn it?" does not guess a can.
        return is_noun or len(span) > 1 or not small
    if any(same_letters(words, form, said) for form in forms):
        return not small or any(" " in form for form in forms)
    if len(span) > 1 and small:
        return False
    # Nor does "I think so" guess an eye.
    if (small or words.frequency(said) >= _FUNCTION_WORD_ZIPF) and not is_noun:
        return False
    # A compound that no dictionary has is a noun wherever it stands.
    is_noun = is_noun or (len(span) == 1 and not words.is_word(said))
    return (is_noun and is_same_thing(words, forms[0], said)) or any(
        (words.same_sounds(form, said) and words.has_pronunciation(said))
        or (len(form) > 4 and len(span) <= len(form.split()) and is_slip(words, form, said))
        for form in forms
    )


def _is_other_use(
    words: Language, before: list[str], span: list[str], after: list[str], forms: list[str]
) -> bool:
    """A verb ("I saw that"), or a homophone that stands where no guess would ("on sale")."""
    if len(span) > 1 or (before and before[-1] in words.articles):
        return False
    word, rules = span[0], words.rules
    stems = (word, *words.entry(word).lemmas, *rewrites(word, rules.verb_stems))
    if any("v" in words.entry(stem).classes for stem in stems) and (
        re.search(rules.verb_before, " ".join(before[-4:]))
        or (re.search(rules.verb_after, " ".join(after[:3])) and set(before[-2:]).isdisjoint(words.articles))
    ):
        return True
    in_sentence = bool(before) and before[-1] in rules.small_words - rules.guess_openers
    return in_sentence and word not in forms and words.entry(word).everyday


def _in_idiom(words: Language, said: list[str], start: int, end: int) -> bool:
    line = " ".join(said)
    first = sum(len(word) + 1 for word in said[:start])
    last = first + len(" ".join(said[start:end]))
    spans = (found.span() for found in words.lists.idioms.finditer(line))
    return any(left <= first and last <= right and right - left > last - first for left, right in spans)


def _denied(words: Language, before: list[str], after: list[str]) -> bool:
    lead, rest = " ".join(before), " ".join(after)
    denied = re.search(words.rules.denial_before, lead) or re.search(words.rules.denial_after, rest)
    return bool(denied) and not re.search(words.rules.question, lead)


def _in_compound(
    words: Language, before: list[str], span: list[str], after: list[str], forms: list[str], rivals: set[str]
) -> bool:
    # A transcript may lack the commas of a list, where "umbrella tree" is two guesses and no species.
    neighbours = [*before[-2:], *span, *after[:2]]
    small = words.rules.small_words
    run = max(
        map(len, " ".join("|" if word in small else "x" for word in neighbours).replace(" ", "").split("|"))
    )
    in_list = run > len(span) + 1
    for left, right in ((1, 0), (0, 1), (1, 1), (2, 0), (0, 2)):
        if left > len(before) or right > len(after):
            continue
        longer = [*before[len(before) - left :], *span, *after[:right]]
        key = " ".join(longer)
        if (left and longer[0] in small) or (right and longer[-1] in small):
            continue
        if any(same_letters(words, form, key) for form in forms):
            continue
        if key in rivals or squash(key) in rivals:
            return True
        is_compound = words.is_compound(key, familiar=in_list or words.entry(key).specialist)
        if is_compound and not is_same_thing(words, forms[0], key):
            return True
    return False
