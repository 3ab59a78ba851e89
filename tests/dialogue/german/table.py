"""A German table, and the scenes in which the lines of the corpus are said."""

from tests.table import Play

PLAYERS = ("Mia", "Ben", "Jürgen", "Leo", "Oma")
TERMS = ("Zahn", "Leuchtturm", "Vulkan", "Pinguin", "Regenbogen", "Burg", "Klavier", "Kamel")
SHAPES = ("Regenschirm", "Gitarre", "Anker", "Rakete", "Schnecke")

MISS = ("B wie Birne", "Unsere Antwort ist Hai")
MORE_CLUES = ("W wie weiß", "Schiri, wir passen", "M wie Mund", "Schiri, wir passen")
THREE_CLUES = ("Zeig her", *MISS, *MORE_CLUES)
HIT = ("Zeig her", "B wie beißen", "Unsere Antwort ist Zahn")
GIVE_UP = ("Schiri, wir geben auf", "Ja")
ROWS = ("S A K M E", "B D G W C", "S P N Z E", "M L F R H", "V T I A K")
LOBBY = ("game", "names", "box", "starter")
OUTLINES = {"game": "outlines"}
SHAPING = ("Zeig her", "Nummer eins")
SCENES = {
    "lobby": ({"players": (), "questions": LOBBY}, ()),
    "names": ({"players": (), "questions": LOBBY[1:]}, ()),
    "more names": ({"questions": LOBBY[1:]}, ()),
    "box": ({"questions": LOBBY[2:]}, ()),
    "starter": ({"questions": LOBBY[3:]}, ()),
    "variants": ({"questions": LOBBY[3:], "variants": ("own-swaps", "adjacent", "strict-fouls")}, ()),
    "secret": ({}, ()),
    "clue": ({"variants": ("shared-swaps",)}, ("Zeig her",)),
    "paused": ({}, ("Zeig her", "Schiri, Pause")),
    "marked": ({}, ("Zeig her", "Markiere K")),
    "offered": ({}, ("Zeig her", "Schiri, ich hab einen")),
    "tile": ({"variants": ("adjacent",)}, ("Zeig her", "S wie Streifen")),
    "guess": ({}, ("Zeig her", "B wie Birne")),
    "guess asked": ({}, ("Zeig her", "B wie Birne", "Schiri, wir wissen es")),
    "missed": ({}, ("Zeig her", *MISS)),
    "undone": ({}, ("Zeig her", "B wie Birne", "Schiri, rückgängig")),
    "foul": ({}, ("Zeig her", "B wie Bahn")),
    "three clues": ({}, THREE_CLUES),
    "giving up": ({}, (*THREE_CLUES, GIVE_UP[0])),
    "told": ({}, (*HIT, "Schiri, rückgängig")),
    "steal": ({"game": "duel", "starter": "Mia"}, HIT),
    "verdict": ({"cards": "blind"}, MISS),
    "word": ({"cards": "blind"}, (*MISS, "Nein", *MORE_CLUES, *GIVE_UP)),
    "grid": ({"real_tiles": True}, ()),
    "real tiles": ({"real_tiles": True}, ROWS),
    "refill": ({"real_tiles": True}, (*ROWS, *HIT)),
    "outlines": (OUTLINES, ()),
    "choose": (OUTLINES, ("Zeig her",)),
    "shaping": (OUTLINES, SHAPING),
    "who": (OUTLINES, (*SHAPING, "Regenschirm")),
    "scored": (OUTLINES, (*SHAPING, "Regenschirm", "Ben")),
    "over": (OUTLINES, GIVE_UP * 10),
}


def german_table(game="out-of-words", players=PLAYERS, **setup):
    return Play(game, players, terms=SHAPES if game == "outlines" else TERMS, lang="de", **setup)


def stage(scene, **options):
    setup, lines = SCENES[scene]
    play = german_table(**setup, **options)
    for line in lines:
        assert play.say(line), line
    return play
