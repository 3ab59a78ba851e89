"""What an intent should change in a game: a move, a question, or the mending of an earlier step."""

from msgspec.structs import replace

from host.dialogue import moves
from host.dialogue.intents import Intent
from host.dialogue.types import Question
from host.games import commands as cmd
from host.games import events as ev
from host.games import game as rules
from host.games.out_of_words.state import OutOfWords
from host.games.refusal import RefusedError, require
from host.session.timeline import Entry, Timeline
from host.words import language

_UNDO_QUESTION = Entry(question=Question("undo"))
_AFTER_A_ROUND = (ev.Looked, ev.TurnPassed, ev.GameEnded)


def plan(timeline: Timeline, intent: Intent) -> Entry | None:
    """None if the intent changes nothing here. Raises RefusedError."""
    game = timeline.game
    if timeline.question and (answered := _answer(timeline, timeline.question, intent)):
        return answered
    match intent.name:
        case "undo" | "not-yet":
            require(timeline.past, "nothing-to-undo")
            return _UNDO_QUESTION if timeline.tells(1) else Entry(back=1)
        case "redo":
            require(timeline.future, "nothing-to-redo")
            return Entry(redo=True)
        case "instead":
            return _instead(timeline, intent)
        case "allow":
            return _allow(timeline)
        case "challenge":
            return _challenge(timeline)
        case "offer":
            require(game.stage in ("clue", "guess"), "not-now")
            return Entry(question=Question(game.stage))
        case "skip" if isinstance(game, OutOfWords) and not game.clues:
            return _confirm(game, cmd.Swap(), "swap")
        case "skip" | "give-up":
            return _confirm(game, cmd.GiveUp(), "give-up")
        case "swap" if not isinstance(game, OutOfWords):
            raise RefusedError("no-swaps")
        case "redraw":
            begun = bool(game.clues) if isinstance(game, OutOfWords) else game.stage in ("shaping", "who")
            return _confirm(game, cmd.Redraw(), "redraw") if begun else _do(timeline, cmd.Redraw())
    return _move(timeline, intent)


def _do(timeline: Timeline, *commands: cmd.Command, back: int = 0) -> Entry:
    game = timeline.before(back)
    events: list[ev.Event] = []
    for command in commands:
        events += rules.decide(rules.apply(game, events), command)
    return Entry(tuple(events), back)


def _move(timeline: Timeline, intent: Intent, back: int = 0) -> Entry | None:
    game = timeline.before(back)
    command = moves.command_for(game, intent)
    if command is None:
        return None
    try:
        if intent.places and isinstance(command, cmd.Mark) and isinstance(game, OutOfWords):
            cells = game.cells_of(command.letter)
            command = (
                replace(command, cell=moves.pick_tile(game, command.letter, intent)) if cells else command
            )
        return _do(timeline, command, back=back)
    except RefusedError as refused:
        if refused.reason != "which-tile":
            raise
        question = Question("tile", intent.name, str(refused.details["letter"]), intent.word)
        return Entry(back=back, question=question)


def _confirm(game: rules.Game, command: cmd.Command, question: str) -> Entry:
    # Ask only what a yes could carry out.
    rules.decide(game, command)
    return Entry(question=Question(question))


def _answer(timeline: Timeline, question: Question, intent: Intent) -> Entry | None:
    game = timeline.game
    told = timeline.back_to_telling()
    match question.name, intent.name:
        case ("undo", "reopen" | "undo"):
            return Entry(back=told)
        case ("undo", "replay" | "redraw" | "swap"):
            return _do(timeline, cmd.Redraw(), back=told)
        case ("give-up", "yes" | "give-up"):
            return _do(timeline, cmd.GiveUp())
        case ("swap", "yes"):
            return _do(timeline, cmd.Swap())
        case ("redraw", "yes"):
            return _do(timeline, cmd.Redraw())
        case ("foul", "yes"):
            return _do(timeline, cmd.Challenge(), cmd.Settle(True), back=told)
        case ("tile", "tile") if isinstance(game, OutOfWords):
            try:
                cell = moves.pick_tile(game, question.letter, intent)
            except RefusedError:
                return Entry(question=question)
            return _move(
                timeline, Intent(question.then, word=question.word, letter=question.letter, cell=cell)
            )
        case (_, "no" | "undo" | "not-yet") | ("undo", "redo"):
            return Entry()
    return None


def _instead(timeline: Timeline, intent: Intent) -> Entry | None:
    """ "No, I said bear" takes the place of the last echo: a marked letter, a clue or a guess."""
    echoes = (ev.TileMarked, ev.ClueGiven, ev.GuessMissed, ev.GuessOffered, ev.RoundEnded)
    back = timeline.back_to(*echoes)
    require(back, "nothing-to-correct")
    step = timeline.past[-back]
    word = intent.letters.lower() or intent.word
    if not step.has(ev.TileMarked, ev.ClueGiven):
        if step.before.stage != "guess":
            return _UNDO_QUESTION
        entry = _move(timeline, Intent("guess", word=word, flaw=intent.flaw), back)
        ends = entry is not None and any(isinstance(event, ev.RoundEnded) for event in entry.events)
        return entry if ends or not timeline.tells(back) else _UNDO_QUESTION
    if (
        step.before.stage == "marked"
        and back < len(timeline.past)
        and timeline.past[-back - 1].has(ev.TileMarked)
    ):
        back += 1
    if len(word) == 1 and not step.has(ev.ClueGiven):
        return _move(
            timeline, Intent("burn" if step.has(ev.TileBurnt) else "mark", letter=word.upper()), back
        )
    clue = replace(intent, name="clue", form="", word=word, spoken=intent.spoken and not intent.letters)
    game = timeline.game
    if isinstance(game, OutOfWords) and game.clues and not intent.letter and not intent.letters:
        # A clue that fits the same tile stays on it.
        cell = game.clues[-1].cell
        if language(game.setup.lang).spelling_for(word, game.team.tiles[cell]):
            clue = replace(clue, letter=game.team.tiles[cell], cell=cell)
    return _move(timeline, clue, back)


def _allow(timeline: Timeline) -> Entry:
    """The table overrules a foul, or counts the last wrong guess as right."""
    if timeline.game.stage == "foul":
        return _do(timeline, cmd.Settle(False))
    back = timeline.back_to(ev.GuessMissed, ev.RoundEnded)
    require(back, "nothing-to-allow")
    step, game = timeline.past[-back], timeline.before(back)
    missed = [event.word for event in step.events if isinstance(event, ev.GuessMissed) and event.word]
    if missed and isinstance(game, OutOfWords):
        return _do(
            timeline, cmd.Guess(missed[0], True) if game.term else moves.tell(game, missed[0]), back=back
        )
    require(game.stage == "foul", "nothing-to-allow")
    return _UNDO_QUESTION


def _challenge(timeline: Timeline) -> Entry:
    """Until the next round has a clue or a shape, a challenge is about the last one."""
    game = timeline.game
    if game.stage == "foul":
        return Entry()
    begun = bool(game.clues) if isinstance(game, OutOfWords) else game.stage in ("shaping", "who")
    back = 0 if begun else timeline.back_to(ev.RoundEnded, over=_AFTER_A_ROUND)
    if not back:
        return _do(timeline, cmd.Challenge())
    return _confirm(timeline.before(back), cmd.Challenge(), "foul")
