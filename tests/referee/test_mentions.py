import re

import pytest

from host.referee import find_mention

MENTIONS = {
    ("en", "umbrella"): [
        "Umbrella!",
        "Is it an umbrella?",
        "Mushroom, jellyfish, umbrella, tree!",
        "Oh oh oh, umbrellas!",
        "It's like a, a, an umbrella thingy!",
        "Isn't that an umbrella?",
        "Is it not an umbrella?",
        "thats an umbrella isnt it",
        "No, umbrella!",
        "Not a tree, an umbrella!",
        "Why not an umbrella?",
        "It's not an umbrella. Oh wait, it is an umbrella!",
        "umbrela",
        "A brolly!",
    ],
    ("en", "ice cream"): ["Ice-cream!", "Is it two ice creams?", "Carrot, icecream, torch"],
    ("en", "lighthouse"): ["A light house?"],
    ("en", "eye"): ["An eye!", "I!", "Is it an I?"],
    ("en", "can"): ["Can!", "Can it be a can?"],
    ("en", "flower"): ["It's flour", "Tree, flowers, bush"],
    ("en", "seven"): ["It's a 7."],
    ("en", "fire"): ["Is it fire or smoke?", "Fire, engine, wheel"],
    ("de", "Regenschirm"): [
        "Ein Regenschirm!",
        "Pilz, Qualle, Regen Schirm, Baum!",
        "Ist das nicht ein Regenschirm?",
        "Regenschirme!",
        "Kein Pilz, ein Regenschirm!",
        "Nein, Regenschirm!",
    ],
    ("de", "Maus"): ["Sind das Mäuse?", "die Maus"],
}
NO_MENTIONS = {
    ("en", "umbrella"): [
        "Well, it's not an umbrella.",
        "It isn't an umbrella.",
        "That can't be an umbrella.",
        "I don't think it's an umbrella.",
        "That's no umbrella.",
        "It's not a tree or an umbrella.",
        "Umbrella is wrong.",
        "Cinderella!",
        "Mushroom! Tree! Jellyfish!",
        "An umbrella stand!",
        "",
        "?!",
    ],
    ("en", "fire"): ["A fire engine!", "Fireman!", "Is it a fire place?"],
    ("en", "ice cream"): ["Ice!", "An ice cream van!"],
    ("en", "eye"): ["I think it's a ball."],
    ("en", "bee"): ["It could be a fly."],
    ("en", "knot"): ["It's not a ball."],
    ("en", "can"): ["Can you turn it round?"],
    ("en", "shell"): ["She'll never get it."],
    ("en", "well"): ["Well, it's round."],
    ("en", "house"): ["Mouse!", "A light house!"],
    ("de", "Regenschirm"): [
        "Das ist kein Regenschirm.",
        "Ein Regenschirm ist es nicht.",
        "Regen!",
        "Regenschirmständer",
    ],
    ("de", "Sonne"): ["Eine Sonnen Brille!", "Sonnenblume!", "Tonne"],
    ("de", "Meer"): ["Mach mal mehr Ecken."],
}


def cases(table):
    return [(lang, term, line) for (lang, term), lines in table.items() for line in lines]


def transcribed(line):
    return re.sub(r"[,.!?]", "", line.lower())


@pytest.mark.parametrize(("lang", "term", "line"), cases(MENTIONS))
def test_a_mention_counts(lang, term, line):
    assert find_mention(term, line, lang=lang)
    if line != "Fire, engine, wheel":
        assert find_mention(term, transcribed(line), lang=lang)


@pytest.mark.parametrize(("lang", "term", "line"), cases(NO_MENTIONS))
def test_denials_longer_compounds_and_small_words_do_not(lang, term, line):
    assert not find_mention(term, line, lang=lang)
    assert not find_mention(term, transcribed(line), lang=lang)


def test_the_cards_other_words_do_not():
    assert find_mention("cup", "a mug", aliases=["mug"])
    assert not find_mention("cup", "a mug", aliases=["mug"], others=["mug"])
    assert find_mention("boot", "a moon boot")
    assert not find_mention("boot", "a moon boot", others=["moon boot"])


def test_a_long_shout_is_searched_too():
    assert find_mention("kite", "banana, " * 200 + "kite")
