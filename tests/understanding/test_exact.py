"""The documented phrases, at a table without the reader."""

import pytest

from host.dialogue.types import Context
from host.dialogue.vocabulary import tokenise
from host.understanding.values import read_seconds
from tests.dialogue.german import table as german
from tests.dialogue.scenes import acts, as_transcribed, stage

ENGLISH = """
lobby | Outlines | game=outlines
names | Mia, Ben and Ana | Mia, Ben and Ana
more names | That's everyone | real box
box | What do you mean? | If you own the printed game
starter | Gran | Gran's word
secret | Show me. | private=tooth
secret | Referee, let us choose our own words | Choose your own word: on
secret | Referee, turn on swap tokens | Shared swap tokens: on
secret | Referee, swap tokens, one each | One swap token each: on
secret | Referee, we'll give clues in pairs | Too few players
secret | Referee, letters have to be touching | Adjacent letters: on
secret | Referee, be strict about fouls | Strict fouls: on
secret | Referee, go easy on fouls | Gentle fouls: on
secret | Referee, make it easy for the kids | Easy words
secret | Referee, Mia and Leo against the rest | against Mia and Leo
secret | Referee, shuffle the teams | against
secret | Referee, easy words for Leo | Easy words for Leo
secret | Referee, only animal words | Theme: animals
secret | Referee, what themes are there? | food
secret | Referee, a short game | A short game
secret | Referee, one minute a word | 60 seconds
secret | Referee, no time limit | No time limit
secret | Referee, you play too | Robo
secret | Referee, Sam's joining after Ben | players=Mia,Ben,Sam,Ana,Leo,Gran
secret | Referee, Sam and Bea are joining | players=Mia,Ben,Ana,Leo,Gran,Sam,Bea
secret | Referee, I'm Sam | Welcome, Sam
secret | Referee, Leo's gone to bed | Goodbye, Leo
secret | Referee, call Anna Bea | Ana is now Bea
clue | S for stripes | S, stripes.
clue | Um, okay, my clue is bite. | B, bite.
clue | My clue is ice cream | I, ice cream.
clue | R for rubbish | R, rubbish.
clue | R for referee | R, referee.
clue | My clue is rubbish | R. Was that your clue?
clue | My clue is big dog | One word only
clue | Mark B | B. Your clue?
clue | Referee, I've got one | Your clue?
clue | Referee, I forgot my word | Eyes shut
clue | Referee, Leo peeked | New word
clue | Referee, I can't read that one | New word
clue | Referee, new card | Swapped
clue | Referee, swap | Swapped
clue | Referee, burn the Z | Z is burnt
clue | Referee, what's the score? | Zero cards
clue | Whose turn, referee? | Mia's turn
clue | Referee, what letters are left? | A, B, C
clue | Referee, what words did we get? | None yet
clue | Referee, can we still win? | Yes
clue | Referee, is that our record? | no earlier game
clue | Referee, say that again | Eyes open
clue | Referee, how do we play? | Together, guess
clue | Referee, help | You can say
clue | Referee, louder | Like this?
clue | Referee, tones only | All right
clue | Referee, hang on | Paused
clue | Referee, let's finish this tomorrow | Saved
clue | Referee. | Yes?
clue | Referee, retract the previous move | Sorry?
paused | Referee, we're back | Listening
marked | Night | K, knight.
tile | Number two | cell=10
guess | Final answer, shark | Shark. No.
guess | Final answer, the big bad wolf | Big bad wolf. No.
guess | Final answer, shark or whale | Just one guess
guess | Referee, is it a draw? | Is that your guess?
guess | Referee, final answer | Your guess?
guess | Referee, we pass | Pass.
guess | Referee, what were the clues? | Pear.
guess | Referee, undo | Undone
guess | No, I said bear | B, bear.
guess | Referee, it's spelled P, A, I, R | P, pair.
guess | Referee, challenge | Foul. Accept?
guess | D for dentist | D, dentist.
guess asked | Stop | Stop. No.
missed | Wait, not yet | Undone
missed | Referee, that should count | Tooth. Yes!
undone | Referee, put it back | Put back
foul | No, I said brush | B, brush.
foul | Referee, allow it | Allowed
foul | Referee, why was that a foul? | after the round
three clues | Referee, we give up | Give up this word?
steal | Steal the S | is stolen
verdict | Yes | Shark. Yes!
grid | S A K M E | S, A, K, M, E.
real tiles | Referee, that's a B, not a D | B it is
refill | It's a Z | New tile: Z
outlines | Referee, just for fun | Free play: on
choose | Number three | term=anchor
shaping | Referee, Leo got it | Leo and Mia score
who | Ben | Ben and Mia score
who | Nobody, carry on | Carry on!
scored | Referee, that point was Ana's | That point is Ana's
over | Rematch | Outlines!
"""
GERMAN = """
clue | Mein Hinweis ist Streifen. | S wie Streifen
clue | S wie Streifen | S wie Streifen
clue | Ich nehme das S | Dein Hinweis?
clue | Schiri, wie steht's? | Karten
clue | Schiedsrichter, Hilfe | sagen
secret | Schiri, Thema Tiere | Tiere
secret | Schiri, leichte Wörter für Leo | für Leo
secret | Schiri, eine Minute pro Wort | 60
secret | Schiri, spiel mit | Robo
guess | Unsere Antwort ist Zebra | Zebra. Nein
guess | Wir tippen auf ein Zebra | Zebra. Nein
guess | Wir loggen Zebra ein | Zebra. Nein
guess | Wir sagen Zebra | Zebra. Nein
guess | Nein, ich meinte Biene | B wie Biene
guess | Schiri, nimm das zurück | Mia
steal | Wir klauen das S | S ist
choose | Nummer drei | term=Anker
who | Ben war's | Ben und Mia
who | Niemand | Weiter
shaping | Schiri, Ben hat es gesagt | Ben und Mia
"""


def rows(table, stage_in):
    return [pytest.param(stage_in, *row.split(" | "), id=row) for row in table.strip().splitlines()]


@pytest.mark.parametrize(
    ("stage_in", "scene", "line", "meant"), rows(ENGLISH, stage) + rows(GERMAN, german.stage)
)
def test_a_documented_phrase_needs_no_model(stage_in, scene, line, meant):
    for text in as_transcribed(line):
        play = stage_in(scene)
        assert acts(play, text, meant), (text, play.reply.lines)


@pytest.mark.parametrize(
    ("scene", "line"),
    [
        ("clue", "My clue is coming"),
        ("clue", "B for cat"),
        ("clue", "What's the score?"),
        ("guess", "Final answer, shark, no, tiger"),
        ("guess", "Shark"),
        ("guess", "P for pear"),
        ("guess", "Yes"),
        ("names", "I don't know"),
        ("choose", "For"),
        ("who", "Ben, sit down"),
    ],
)
def test_anything_else_is_left_to_the_reader(scene, line):
    assert stage(scene).say(line) == ""


@pytest.mark.parametrize(
    ("lang", "words", "seconds"),
    [
        ("en", "1.5 minutes", 90),
        ("en", "a minute and a half", 90),
        ("en", "one and a half minutes", 90),
        ("en", "half a minute", 30),
        ("en", "two minutes ten", 130),
        ("en", "forty-five seconds", 45),
        ("en", "a hundred and twenty seconds", 120),
        ("en", "a while", 0),
        ("de", "zwei Minuten und zehn Sekunden", 130),
        ("de", "2,5 Minuten", 150),
        ("de", "anderthalb Minuten", 90),
        ("de", "eine halbe Minute", 30),
        ("de", "fünfundvierzig Sekunden", 45),
    ],
)
def test_a_length_of_time(lang, words, seconds):
    assert read_seconds(tokenise(words), Context(lang, "referee")) == seconds
