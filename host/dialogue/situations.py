"""What can hold at the table, as the grammar's files name it."""

from enum import StrEnum


class Situation(StrEnum):
    """Several hold at once. Together they decide which phrases are live."""

    # What is being played
    LOBBY = "lobby"
    WORDS = "words"
    OUTLINES = "outlines"
    # The stages of the rules
    GRID = "grid"
    LOOK = "look"
    CHOOSE = "choose"
    ENTER = "enter"
    CLUE = "clue"
    MARKED = "marked"
    FOUL = "foul"
    GUESS = "guess"
    VERDICT = "verdict"
    WORD = "word"
    STEAL = "steal"
    REFILL = "refill"
    SHAPING = "shaping"
    BLIND_SHAPING = "blind-shaping"
    WHO = "who"
    OVER = "over"
    # A guess is due for a clue whose word the host did not catch
    UNCAUGHT = "uncaught"
    # A line that may have been the clue or the guess waits for a later one to settle it
    WAITING = "waiting"
    # The host's open question; `question` is any at all, `confirm` any that takes yes or no
    QUESTION = "question"
    CONFIRM = "confirm"
    MEANT = "meant"
    PLAYED = "played"
    ASK_CLUE = "ask-clue"
    ASK_GUESS = "ask-guess"
    TILE = "tile"
    GIVE_UP = "give-up"
    SWAP = "swap"
    REDRAW = "redraw"
    UNDO = "undo"
    RESTART = "restart"
    WHICH_GAME = "which-game"
    NAMES = "names"
    BOX = "box"
    STARTER = "starter"
    # Passing moments: the host has repeated a word or said that it was right, shows the term,
    # allows another look, or was called
    ECHO = "echo"
    WON = "won"
    SHOWING = "showing"
    PEEK = "peek"
    ADDRESSED = "addressed"
    PAUSED = "paused"
    # The line was typed
    KEYBOARD = "keyboard"


class QuestionName(StrEnum):
    """The host's own questions during a game. Saved games hold these values."""

    CLUE = "clue"
    GUESS = "guess"
    TILE = "tile"
    GIVE_UP = "give-up"
    SWAP = "swap"
    REDRAW = "redraw"
    FOUL = "foul"
    UNDO = "undo"
    RESTART = "restart"


class LobbyQuestion(StrEnum):
    RESUME = "resume"
    GAME = "game"
    SAME = "same"
    NAMES = "names"
    BOX = "box"
    TYPING = "typing"
    STARTER = "starter"
    FREE_PLAY = "free-play"
    COMPUTER = "computer"
    PLAYED = "played"
