"""The scenes in which the lines of the English corpus are said, and the reading of a corpus."""

import re
from pathlib import Path

from tests.table import Play

MISS = ("P for pear", "final answer, shark")
THREE_CLUES = ("show me", *MISS, "W for white", "Referee, we pass", "M for mouth", "Referee, we pass")
ROWS = ("S A K M E", "B D G W C", "S P N Z E", "M L F R H", "V T I A K")
LOBBY = ("game", "names", "box", "starter")
OUTLINES = {"game": "outlines"}
SHAPING = ("show me", "number one")
SCENES = {
    "lobby": ({"players": (), "questions": LOBBY}, ()),
    "names": ({"players": (), "questions": LOBBY[1:]}, ()),
    "more names": ({"questions": LOBBY[1:]}, ()),
    "box": ({"questions": LOBBY[2:]}, ()),
    "starter": ({"questions": LOBBY[3:]}, ()),
    "secret": ({}, ()),
    "clue": ({"variants": ("shared-swaps",)}, ("show me",)),
    "paused": ({}, ("show me", "Referee, pause")),
    "marked": ({}, ("show me", "mark K")),
    "offered": ({}, ("show me", "Referee, I've got one")),
    "tile": ({"variants": ("adjacent",)}, ("show me", "S for stripes")),
    "guess": ({}, ("show me", "P for pear")),
    "guess asked": ({}, ("show me", "P for pear", "Referee, final answer")),
    "missed": ({}, ("show me", *MISS)),
    "undone": ({}, ("show me", "P for pear", "Referee, undo")),
    "foul": ({}, ("show me", "B for booth")),
    "three clues": ({}, THREE_CLUES),
    "giving up": ({}, (*THREE_CLUES, "Referee, we give up")),
    "steal": ({"game": "duel", "starter": "Mia"}, ("show me", "B for bite", "final answer, tooth")),
    "verdict": ({"cards": "blind"}, MISS),
    "word": ({"cards": "blind"}, (*MISS, "no", *THREE_CLUES[3:], "Referee, we give up", "yes")),
    "grid": ({"real_tiles": True}, ()),
    "real tiles": ({"real_tiles": True}, ROWS),
    "refill": ({"real_tiles": True}, (*ROWS, "show me", "B for bite", "final answer, tooth")),
    "outlines": (OUTLINES, ()),
    "choose": (OUTLINES, ("show me",)),
    "shaping": (OUTLINES, SHAPING),
    "who": (OUTLINES, (*SHAPING, "umbrella")),
    "scored": (OUTLINES, (*SHAPING, "umbrella", "Ben")),
    "over": (OUTLINES, ("Referee, we give up", "yes") * 10),
}
EVERY_PHASE = ("lobby", "secret", "clue", "guess", "three clues", "outlines", "choose", "shaping", "over")
FACTS = {
    "game": lambda play: play.view.game,
    "private": lambda play: ",".join(play.reply.private or ()),
    "players": lambda play: ",".join(play.game.players),
    "cell": lambda play: ",".join(str(clue.cell) for clue in play.game.clues[-1:]),
    "term": lambda play: play.game.term and play.game.term.text,
}


def read(name):
    scenes = EVERY_PHASE
    for line in (Path(__file__).parent / name).read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            scenes = (line.strip("[]"),)
        elif line and not line.startswith("#"):
            yield scenes, line


def stage(scene, **options):
    setup, lines = SCENES[scene]
    play = Play(**setup, **options)
    for line in lines:
        assert play.say(line), line
    return play


def as_transcribed(line):
    """As written, then in lower case with no punctuation."""
    return line, re.sub(r"[^\w\s]", "", line.replace("-", " ")).lower()


def acts(play, text, meant, plain=str.lower):
    """What is meant is a part of the reply, or `fact=value`. A question whether it was gets a yes."""
    reply = play.say(text)
    if play.view.question == "meant" and plain(meant) not in plain(reply):
        reply = play.say("ja" if play.talk.lines.lang == "de" else "yes")
    fact, _, value = meant.partition("=")
    return FACTS[fact](play) == value if value else plain(meant) in plain(reply)
