"""Each game from its set-up to its end, by German phrases alone."""

import json
import subprocess
import sys

import pytest

from host.dialogue.lines import Lines
from host.dialogue.vocabulary import read_grammar_file
from tests.dialogue.german.table import LOBBY, german_table

CLUES = (
    "Abend Biss Chaos Dunkel Eile Ferne Glück Hitze Idee Kälte Laune Mut Nähe Ordnung Pech Ruhe "
    "Spaß Treue Unsinn Vorsicht Wut Zufall"
)
CLUE_FOR = {clue[0]: clue for clue in CLUES.split()}
GUESSES = ("Unsere Antwort ist {}.", "Wir sagen {}.", "Endgültige Antwort: {}.", "Wir loggen {} ein.")


def set_up(game, choice, **options):
    play = german_table(game, (), questions=LOBBY, **options)
    play.say(choice, "Mia, Ben, Jürgen und Oma.", "Das sind alle.", "Nein.", "Mia.")
    assert (play.view.game, play.game.players) == (game, ("Mia", "Ben", "Jürgen", "Oma"))
    return play


def give_clue(play):
    letter = play.view.letters[0]
    assert play.say(f"Mein Hinweis ist {CLUE_FOR[letter]}.").startswith(f"{letter} wie {CLUE_FOR[letter]}.")


def test_out_of_words_is_won_at_the_keyboard():
    play = set_up("out-of-words", "Out of Words.", keyboard=True)
    for number in range(36):
        play.say("Zeig her.")
        term = play.game.term.text
        for _ in range(2 if number < 6 else 0):
            give_clue(play)
            assert play.say("Unser Tipp ist ein Hai.").startswith("Hai. Nein.")
        give_clue(play)
        reply = play.say(GUESSES[number % 4].format(term))
        assert reply.startswith(f"{term}. ") and play.view.recap[-1].outcome == "guessed"
        if play.view.phase == "over":
            break
    assert play.view.winners == play.game.players
    assert "Euch fehlen die Worte!" in reply


def test_the_duel_is_won_by_stealing():
    play = set_up("duel", "Wir spielen in Teams.")
    for _ in range(200):
        if play.view.phase == "over":
            break
        if play.view.question == "steal":
            letter = play.view.letters[0]
            assert play.say(f"Wir klauen das {letter}.").startswith(f"Das {letter} ist geklaut.")
        elif play.view.phase == "secret":
            play.say("Zeig mir mein Wort.")
        else:
            first_team = play.view.turn in ("Mia", "Ben")
            give_clue(play)
            play.say(f"Wir sagen {play.game.term.text}." if first_team else "Schiri, wir passen.")
    assert play.view.winners == ("Mia", "Ben")
    assert "Mia und Ben gewinnen." in " ".join(play.reply.lines)


def test_outlines_is_played_through_the_command_line():
    command = [
        sys.executable,
        "-m",
        "host",
        "play",
        "outlines",
        "--players",
        "Mia,Jürgen,Oma",
        "--lang",
        "de",
    ]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([*command, "--typed", "--json", "--seed", "3"], **pipes) as game:

        def say(line):
            print(line, file=game.stdin, flush=True)
            return json.loads(game.stdout.readline())

        reply = json.loads(game.stdout.readline())
        while reply["view"]["phase"] != "over":
            guesser = "Oma" if reply["view"]["turn"] == "Jürgen" else "Jürgen"
            term = say("Zeig es mir.")["private"][2]
            assert say("Nummer drei.")["said"][0] == "Los!"
            assert say("Keine Ahnung, was das sein soll.")["said"] == []
            assert say(f"Ist das vielleicht {term}?")["view"]["question"] == "who"
            reply = say(f"{guesser} war's.")
            assert reply["said"][0].startswith(f"{term}. {guesser} und ")
    assert game.returncode == 0
    assert reply["view"]["winners"] == ["Jürgen"]
    assert any(line.startswith("Jürgen gewinnt mit ") for line in reply["said"])


@pytest.mark.parametrize(
    ("key", "n", "line"),
    [
        ("answer.score", 1, "Eine Karte. Dreizehn braucht ihr."),
        ("told.tiles-left", 1, "Nur noch ein Buchstabe."),
        ("told.tiles-left", 10, "Noch zehn Buchstaben."),
        ("end.winner", 1, "Mia gewinnt mit einem Punkt!"),
        ("answer.has-letter", 3, "Ja, noch dreimal S."),
        ("told.right", 1, "Zahn. Ja! Eins."),
        ("told.right", 36, "Zahn. Ja! Sechsunddreißig."),
    ],
)
def test_numbers_agree_with_their_nouns(key, n, line):
    assert Lines("de")(key, n=n, name="Mia", letter="S", term="Zahn", praise="Ja!", goal=13) == [line]


def test_lines_are_as_brief_as_the_english_ones():
    """Six words, or twelve where the English line needs more than six too."""

    def longest(lines):
        if isinstance(lines, str):
            return len(lines.replace("...", "").split())
        return max(map(longest, lines.values() if isinstance(lines, dict) else lines))

    german, english = (read_grammar_file(lang, "lines.yaml") for lang in ("de", "en"))
    too_long = [
        f"{group}.{key}"
        for group in ("told", "prompt", "question", "teach", "end", "control", "lobby")
        for key, lines in german[group].items()
        if longest(lines) > (12 if group == "end" or longest(english[group][key]) > 6 else 6)
    ]
    assert too_long == []
