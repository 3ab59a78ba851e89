"""From conversations to examples: each line in the scene that the host would have, and never twice alike."""

import random
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein
from wordfreq import top_n_list

from host.dialogue.situations import Situation
from host.dialogue.vocabulary import Token, cased, keys, tokenise, vocabulary
from host.paths import wordlist_dir
from host.understanding.cues import RECENT, Cues, Earlier, Scene, cues_of
from host.understanding.model import FIRST, OUTSIDE, SECOND
from host.words import language
from scripts.training.conversations import ANY_VALUE, BARE_VALUE, Line, Passage, read_slips

_VALUE = re.compile(r"\[([^]]*)\]")
OPEN_WORDS = ("clue", "guess", "muse", "instead", "tell", "catch-up.won", "catch-up.clues", "ask.ruling")
_PASSING = ("talk", "muse", "help", "repeat", "ask")
"""These leave a question open."""
_IN_PLAY = ("look", "clue", "guess")
_ELSEWHERE = (
    *("look", "choose", "over") * 4,
    *("who", "names", "starter", "which-game", "box", "grid", "refill", "steal", "tile", "word", "undo"),
    *("foul", "verdict", "give-up", "confirm", "paused"),
)
_OUT_OF_TURN = ("talk", "muse", "guess", "pass", "give-up")
"""These are the same wherever they are said."""
_SITUATIONS = {
    "ask-clue": "clue ask-clue",
    "ask-guess": "guess ask-guess",
    "foul": "foul confirm",
    "verdict": "verdict confirm",
    "steal": "steal confirm",
    "tile": "clue tile",
    "which-game": "lobby which-game",
    "names": "lobby names confirm",
    "box": "lobby box confirm",
    "played": "lobby played confirm",
    "starter": "lobby starter",
}
_NEXT = {"clue": "guess", "choose": "shaping", "pass": "clue", "mark": "ask-clue", "offer.clue": "ask-clue"}
_NEXT |= {"offer.guess": "ask-guess", "not-yet": "guess", "credit": "look", "credit.nobody": "shaping"}
_NEXT |= {"ring": "who", "hide": "clue"}

_COMMONEST, _RAREST = 300, 24_000
"""By rank: the words of the language that are swapped in."""
_SMALL_WORD = 5.4
"""In Zipf frequency."""

# How often each thing happens to a round or a line.
_SPEAKERS_KNOWN, _OTHER_WORD, _UNPUNCTUATED, _FLAT, _SLIP = 0.35, 0.5, 0.25, 0.15, 0.06
_MISREAD, _TYPED, _QUESTION_OPEN, _ILL_TIMED = 0.12, 0.12, 0.04, 0.06
_GUESS_WAITS, _CLUE_WAITS, _ROUND_WAITS, _VERDICT = 0.35, 0.07, 0.06, 0.12
_HEARD, _VOICES_KNOWN, _AFTER_TALK = 0.4, 0.6, 0.03
_HARSHNESS = (0.2, 0.6, 1.0, 1.0)
"""For each line that is heard: the share of its words that fare as they did at the simulated table."""
_UNTRIED_SLIP, _UNTRIED_VALUE_SLIP = 0.25, 0.5
"""For a word that was never spoken there."""
_AS_PUNCTUATED = {"!": "!...", "?": "??.", ",": ",,,. ", ".": "...., ", ":": ",. ", ";": ",.", "...": ".,"}


class Example(NamedTuple):
    tokens: tuple[Token, ...]
    cues: Cues
    act: str
    tags: list[int] | None
    """None for an act without values."""


class Examples:
    def __init__(self, passages: Sequence[Passage], lang: str, seed: int) -> None:
        self._passages, self._rng = passages, random.Random(seed)
        self._wake = re.compile(rf"\W*\b{vocabulary(lang).wake_word}\b[,:]?", re.IGNORECASE)
        lines = [line for passage in passages for line in passage.lines]
        rows = (wordlist_dir(lang) / "out-of-words.tsv").read_text(encoding="utf-8").splitlines()[1:]
        written = {word for line in lines if line.act in OPEN_WORDS for word in _VALUE.findall(line.text)}
        self._topics = {line: word for each in passages for line, word in _topics(each, lang)}
        others = _dictionary_words([line for line in lines if line not in self._topics], lang)
        self._words = sorted(written | {row.split("\t")[0] for row in rows} | others)
        self._single = [word for word in self._words if " " not in word]
        said = sorted({token.text.lower() for line in lines for token in tokenise(line.text)})
        self._slips = read_slips(lang)
        self._alike = cache(lambda word: process.extract(word, said, scorer=Levenshtein.distance, limit=5))

    def epoch(self) -> list[Example]:
        following = [*self._passages[1:], self._passages[0]]
        # Talk that fits anywhere comes a second time, since there are so many scenes for it.
        talk = [
            each._replace(lines=[line for line in each.lines if (line.act, line.state) == ("talk", "any")])
            for each in self._passages
        ]
        pairs = [*zip(self._passages, following, strict=True), *((each, each) for each in talk)]
        found = [example for passage, after in pairs for example in self._passage(passage, after.giver)]
        self._rng.shuffle(found)
        return found

    def _chance(self, probability: float) -> bool:
        return self._rng.random() < probability

    def _passage(self, passage: Passage, next_giver: str) -> Iterator[Example]:
        passage = self._with_other_words(passage)
        host, known = _Host(passage, next_giver, self._rng), self._chance(_SPEAKERS_KNOWN)
        for line in passage.lines:
            heard = self._chance(_HEARD if passage.giver else _HEARD / 2)
            scene = host.scene(line, speakers=self._chance(_VOICES_KNOWN) if heard else known)
            text, act, extra = line.text, line.act, set[Situation]()
            if line in self._topics:
                other = self._rng.choice(self._single)
                text = text.replace(self._topics[line], other.title() if text.istitle() else other)
            if heard:
                text, scene = self._as_heard(text, act), scene._replace(heard=True)
            elif self._chance(_TYPED / 4 if act == "talk" else _TYPED) and tokenise(self._wake.sub("", text)):
                # Whoever types an answer means it.
                text, extra = self._wake.sub("", text), {Situation.ADDRESSED}
                act = "guess" if act == "muse" and text.count("[") == 1 else act
            if act in ("show", "clue", "guess", "muse", "talk") and len(text.split()) > 3 * (act == "talk"):
                extra |= {Situation.CONFIRM} if self._chance(_QUESTION_OPEN) else set()
            if act in ("clue", "guess", "muse") and self._chance(_AFTER_TALK):
                scene = scene._replace(earlier=[Earlier("talk", "", ())] * RECENT)
            tokens, tags = tagged(self._as_transcribed(text))
            if tokens:
                cues = cues_of(tokens, scene._replace(situation={*scene.situation, *extra}))
                yield Example(tokens, cues, act, tags if any(tags) else None)
            host.follow(line, Earlier(self._as_read(line.act), scene.speaker, keys(tokens)))

    def _with_other_words(self, passage: Passage) -> Passage:
        values = (_VALUE.findall(line.text) for line in passage.lines if line.act in OPEN_WORDS)
        lettered = {word for line in passage.lines if "{" in line.text for word in _VALUE.findall(line.text)}
        others = {
            word.lower(): self._rng.choice(self._words if " " in word else self._single)
            for word in sorted({word for some in values for word in some} - lettered)
            if len(word) > 2 and self._chance(_OTHER_WORD)
        }
        if not others:
            return passage

        def other(found: re.Match[str]) -> str:
            word = others.get(found[0].lower(), found[0])
            return word[0].upper() + word[1:] if found[0][0].isupper() else word

        pattern = re.compile(rf"\b({'|'.join(map(re.escape, others))})\b", re.IGNORECASE)
        lines = [line._replace(text=pattern.sub(other, line.text)) for line in passage.lines]
        return passage._replace(term=pattern.sub(other, passage.term), lines=lines)

    def _as_heard(self, text: str, act: str) -> str:
        """With the slips of a recogniser across the table. Names, numbers and letters stay."""
        harshness, choice = self._rng.choice(_HARSHNESS), self._rng.choice
        bare = len(tokenise(text)) == 1

        def slipped(found: re.Match[str]) -> str:
            part, value = found[0], found[0].startswith("[")
            if part in _AS_PUNCTUATED:
                return choice(_AS_PUNCTUATED[part]).strip() or ("." if found.end() == len(text) else "")
            if part[0] == "{" or (value and act not in OPEN_WORDS) or not self._chance(harshness):
                return part
            word = part.strip("[]")
            tried = self._slips.get((BARE_VALUE if bare else ANY_VALUE) if value else word.lower())
            slips = self._chance(_UNTRIED_VALUE_SLIP if value else _UNTRIED_SLIP)
            written = choice(tried) if tried else choice(self._alike(word.lower()))[0] if slips else "="
            if written == "=" or (value and not written) or self._wake.fullmatch(word):
                return part
            written = written[:1].upper() + written[1:] if word[0].isupper() else written
            return f"[{written}]" if value else written

        return re.sub(r"\[[^]]+\]|\{[^}]*\}|(?<![]\w'’])\w[\w'’]*|\.\.\.|[.,!?:;]", slipped, text)

    def _as_transcribed(self, text: str) -> str:
        words = text.split()
        if len(words) > 3 and self._chance(_SLIP):
            place = self._rng.randrange(len(words))
            if words[place].isalpha() and not self._wake.match(words[place]):
                words[place] = self._rng.choice(
                    ["", *(each[0] for each in self._alike(words[place].lower()))]
                )
        text = " ".join(words)
        if self._chance(_UNPUNCTUATED):
            return re.sub(r"[^][{}\w\s'’]|(?<=\w)-", lambda found: " " * (found[0] == "-"), text).lower()
        if self._chance(_FLAT):
            text = re.sub(r"!+|\.\.\.|…", ".", text).replace(",", self._rng.choice(",, ").strip())
            return text.rstrip(".") if self._chance(0.4) else text
        return text

    def _as_read(self, act: str) -> str:
        """The host knows an earlier line only as it read it."""
        mistaken = {"guess": ("muse",), "muse": ("guess", "talk"), "right": ("confirm", "talk")}
        mistaken |= {"confirm": ("right", "talk"), "talk": ("muse", "talk", "talk"), "wrong": ("talk",)}
        return self._rng.choice(mistaken.get(act, (act,))) if self._chance(_MISREAD) else act


def _topics(passage: Passage, lang: str) -> Iterator[tuple[Line, str]]:
    """The bare nouns in a round's side talk. What makes them talk is the talk before them, not the word."""
    words = language(lang)
    for place, line in enumerate(passage.lines if passage.giver else ()):
        before, tokens = passage.lines[max(place - 2, 0) : place], tokenise(line.text)
        if [each.act for each in (*before, line)] == ["talk"] * 3 and 0 < len(tokens) < 3:
            last = tokens[-1]
            noun = "n" in words.entry(last.key).classes and words.frequency(last.key) < _SMALL_WORD
            if noun and last.text not in passage.players:
                yield line, last.text


def _dictionary_words(lines: Sequence[Line], lang: str) -> set[str]:
    """Any word can be a clue, but for the few that people say by themselves as a remark."""
    remarks = {
        key
        for line in lines
        if line.act == "talk" and len(said := keys(tokenise(line.text))) < 3
        for key in said
    }
    words = language(lang)
    listed = top_n_list(lang, _RAREST)[_COMMONEST::3]
    return {
        cased(word, lang)
        for word in listed
        if words.entry(word).classes and word.isalpha() and word not in remarks
    }


class _Host:
    """Follows a passage as the host would, which now and then is a move behind."""

    def __init__(self, passage: Passage, next_giver: str, rng: random.Random) -> None:
        self._passage, self._next_giver, self._rng = passage, next_giver, rng
        self._giver, self._game = passage.giver, passage.game
        self._state = "look" if passage.giver else "any"
        self._before = self._state
        self._clues: list[str] = []
        self._mused = self._waiting = ""
        if passage.giver and passage.game == "words" and rng.random() < _ROUND_WAITS:
            self._state, self._waiting, self._giver = "guess", "guess", "somebody"
        self._earlier = self._anything("talk", "right", "guess", "talk", "other")

    def _anything(self, *acts: str) -> list[Earlier]:
        return [Earlier(self._rng.choice(acts), "", ()) for _ in range(self._rng.randrange(3))]

    def scene(self, line: Line, *, speakers: bool) -> Scene:
        if line.state:
            self._enter(line.state)
        state, game, giver, choice = self._state, self._game, self._giver, self._rng.choice
        if state == "any":
            anywhere = line.act == "talk" and len(line.text.split()) > 2 and choice((0, 1))
            state = choice(_ELSEWHERE if anywhere else (*_IN_PLAY, *_IN_PLAY, "clue", "shaping", "over"))
            self._earlier[-2:] = self._earlier[-2:] if line.act == "talk" else self._anything(*_PASSING)
        elif line.act in _OUT_OF_TURN and len(line.text.split()) > 3 and self._rng.random() < _ILL_TIMED:
            state = choice(("look", "look", "clue", "choose", "over"))
        outlines = state in ("shaping", "who") or (
            state in ("look", "choose", "over") and not choice(range(5))
        )
        game = "outlines" if outlines or (state == "choose" and choice(range(4))) else game
        situation = _SITUATIONS.get(state, state).split()
        if state in ("confirm", "give-up"):
            under = (
                ("shaping", "who")[: 1 + (state == "confirm")]
                if game == "outlines"
                else (*_IN_PLAY, "lobby")[: 3 + (state == "confirm")]
            )
            situation += ["confirm", choice(under)]
        situation += [] if {"lobby", "paused"} & set(situation) else [game]
        if not giver and "lobby" not in situation:
            own = line.act in ("show", "clue", "mark", "right", "wrong", "hide", "choose", "tell")
            others = line.act in ("guess", "muse", "confirm", "pass")
            giver = line.speaker if own or (not others and choice((1, 0, 0))) else "somebody"
        names = () if state == "names" and choice((1, 1, 0)) else self._passage.players
        givers, speaker = [giver] * bool(giver), line.speaker * speakers
        now = set(map(Situation, situation))
        return Scene(now, speaker, givers, names, [*self._clues], [*self._earlier], self._waiting)

    def _enter(self, state: str) -> None:
        if state == "echo" and self._state in ("clue", "guess") and self._clues:
            return
        if state in ("echo", "showing"):
            act = "show" if state == "showing" else self._rng.choice(("clue",) * 5 + ("guess",))
            self._earlier.append(Earlier(act, "", ()))
            state = "choose" if self._game == "outlines" else "guess" if act == "clue" else "clue"
        elif not self._passage.giver and state in _IN_PLAY:
            last = {"look": "right", "clue": self._rng.choice(("show", "guess", "wrong")), "guess": "clue"}
            self._earlier += self._anything(last[state], last[state], "talk")
        self._before = self._state if self._state in (*_IN_PLAY, "shaping") else self._before
        self._state, self._waiting = state, ""

    def follow(self, line: Line, earlier: Earlier) -> None:
        self._earlier.append(earlier)
        act, word, rng = line.act, "".join(_VALUE.findall(line.text)[-1:]), self._rng
        if act in ("muse", "guess"):
            self._mused = word
            self._waiting = "guess" if self._state == "guess" else self._waiting
        if act.partition(".")[0] in _PASSING:
            doubtful = self._state == "clue" and act == "talk" and len(earlier.words) < 4
            self._waiting = "clue" if doubtful and rng.random() < _CLUE_WAITS else self._waiting
        elif not self._passage.giver:
            self._waiting = ""
        elif act == "clue" and self._state == "clue" and rng.random() < _CLUE_WAITS:
            self._waiting = "clue"
        elif act in ("guess", "confirm") and rng.random() < _GUESS_WAITS:
            self._state, self._waiting = "guess", "guess"
        elif act in ("guess", "confirm") and rng.random() < _VERDICT:
            self._state, self._waiting = "verdict", ""
        elif act == "wrong" and self._state == "verdict":
            self._state = "clue"
        elif act in ("guess", "confirm", "right", "give-up"):
            over = act in ("right", "give-up") or self._mused.lower() == self._passage.term.lower()
            self._state, self._waiting = "look" if over else "clue", ""
            if over:
                self._giver, self._clues = self._next_giver or self._giver, []
        elif act == "show":
            self._state = "choose" if self._game == "outlines" else "clue"
            self._giver, self._waiting = self._passage.giver, ""
        elif act == "undo" and self._state in ("clue", "guess"):
            self._state, self._waiting = "clue" if self._state == "guess" else "guess", ""
        elif act != "wrong":
            self._clues += [word] * (act == "clue")
            self._giver = self._passage.giver if act == "clue" else self._giver
            stays = self._state if self._state in (*_IN_PLAY, "shaping", "choose") else self._before
            self._state, self._waiting = _NEXT.get(act, stays), ""


def tagged(text: str) -> tuple[tuple[Token, ...], list[int]]:
    """The words without their brackets, and the tag of each."""
    tags: list[int] = []
    for part in re.split(r"(\[[^]]*\]|\{[^}]*\})", text):
        tag, count = {"[": FIRST, "{": SECOND}.get(part[:1], OUTSIDE), len(tokenise(part))
        # The end of "[Ana]'s" is no word of its own.
        count -= bool(tags and tags[-1] and re.match(r"['’]?\w", part))
        tags += [tag + bool(tag and place) for place in range(count)]
    tokens = tokenise(re.sub(r"[][{}]", "", text))
    return (tokens, tags) if len(tokens) == len(tags) else ((), [])


def cue_names(examples: Iterable[Example]) -> list[str]:
    return sorted({cue for each in examples for some in (each.cues.line, *each.cues.words) for cue in some})
