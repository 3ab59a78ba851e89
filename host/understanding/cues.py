"""What the reader is told beside the words of a line. Training and play describe a line by the same code."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from host.dialogue.situations import Situation
from host.dialogue.vocabulary import Phrase, Token, keys, tokenise

RECENT = 4
"""So many earlier lines are kept."""
_TELLING = frozenset(
    {"talk", "muse", "clue", "guess", "confirm", "right", "wrong", "show", "pass", "undo", "ask", "give-up"}
)
_READS_AS = {
    Situation.MARKED: (Situation.CLUE, Situation.ASK_CLUE),
    Situation.ENTER: (Situation.LOOK,),
    Situation.KEYBOARD: (Situation.ADDRESSED,),
}


class Earlier(NamedTuple):
    """A line before this one."""

    act: str
    speaker: str
    words: Phrase


class Scene(NamedTuple):
    """It holds no secret."""

    situation: Collection[Situation]
    speaker: str = ""
    """Empty if nobody knows."""
    givers: Collection[str] = ()
    names: Collection[str] = ()
    clues: Collection[str] = ()
    earlier: Sequence[Earlier] = ()
    """The latest last."""
    waiting: str = ""
    """`clue` or `guess`, if a line that may have been one has not been settled."""
    heard: bool = False
    """A recogniser wrote the line, so any word may be wrong."""


class Cues(NamedTuple):
    line: list[str]
    words: list[list[str]]


def cues_of(tokens: Sequence[Token], scene: Scene) -> Cues:
    line = [str(each) for now in scene.situation for each in _READS_AS.get(now, (now,))]
    if scene.speaker and scene.givers:
        line.append("by giver" if scene.speaker in scene.givers else "by guesser")
    if scene.speaker and scene.earlier and scene.earlier[-1].speaker:
        line.append("same speaker" if scene.speaker == scene.earlier[-1].speaker else "other speaker")
    for back, earlier in enumerate(scene.earlier[:-3:-1], 1):
        kind = earlier.act.partition(".")[0]
        line.append(f"{back} back: {kind if kind in _TELLING else 'other'}")
    if [earlier.act for earlier in scene.earlier[-RECENT:]] == ["talk"] * RECENT:
        line.append("long talk")
    if scene.waiting:
        line.append(f"waiting {scene.waiting}")
    line += ["heard"] * scene.heard
    known = {
        "word is a name": {key for name in scene.names for key in keys(tokenise(name))},
        "word is a clue": {key for clue in scene.clues for key in keys(tokenise(clue))},
        "word was said": {key for earlier in scene.earlier[-RECENT:] for key in earlier.words},
    }
    words = [[cue for cue, among in known.items() if token.key in among] for token in tokens]
    for place, token in enumerate(tokens):
        # The English model knows no case.
        words[place] += ["word has a capital"] * (place > 0 and token.text[0].isupper())
    return Cues(sorted(set(line)), words)
