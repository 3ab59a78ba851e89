"""What an intent should change in a game: a move, a question, or the mending of an earlier step."""

from msgspec.structs import replace

from host.dialogue import moves
from host.dialogue.intents import UNCAUGHT, Form, Intent, IntentName, intent_of
from host.dialogue.per_game import dialogue_of
from host.dialogue.situations import QuestionName
from host.dialogue.types import Question
from host.games import commands as cmd
from host.games import events as ev
from host.games import game as rules
from host.games.refusal import Reason, RefusedError, require
from host.games.setup import has_swaps
from host.session.timeline import BEFORE_THE_TERM, Entry, Timeline

_UNDO_QUESTION = Entry(question=Question(QuestionName.UNDO))
_AFTER_A_ROUND = (ev.Looked, ev.TurnPassed, ev.GameEnded)
_PLAYING_ON = (ev.Looked, ev.TermChosen, ev.TileMarked, ev.ClueGiven, ev.BellDismissed)


def plan(timeline: Timeline, intent: Intent) -> Entry | None:
    """None if the intent changes nothing here. Raises RefusedError."""
    entry = _plan(timeline, intent)
    return _with_told_term(timeline, entry) if entry and timeline.is_told(entry.back) else entry


def _with_told_term(timeline: Timeline, entry: Entry) -> Entry:
    """Its round can end in another way, but it can neither begin again nor go on."""
    game, kinds = timeline.before(entry.back), {type(event) for event in entry.events}
    at_the_start = game.stage in (*BEFORE_THE_TERM, "clue") and not rules.round_begun(game)
    if entry.back and not kinds and at_the_start:
        # The host draws, so that the next undo passes over it.
        return replace(_do(timeline, cmd.Redraw(), back=entry.back), by_host=True)
    if kinds.intersection(_PLAYING_ON) and ev.RoundEnded not in kinds:
        return _confirm(timeline.game, cmd.Redraw(), QuestionName.REDRAW)
    return entry


def _plan(timeline: Timeline, intent: Intent) -> Entry | None:
    game = timeline.game
    if timeline.question and (answered := _answer(timeline, timeline.question, intent)):
        return answered
    match intent.name:
        case IntentName.UNDO | IntentName.NOT_YET:
            back = timeline.back_to_person()
            require(back, Reason.NOTHING_TO_UNDO)
            return _UNDO_QUESTION if timeline.tells(back) else Entry(back=back)
        case IntentName.JOIN:
            # Each sits after the one before. A newcomer answers no open question.
            neighbours = (intent.player, *(name if intent.player else "" for name in intent.names))
            joins = (
                cmd.Join(name, after or None) for name, after in zip(intent.names, neighbours, strict=False)
            )
            return replace(_do(timeline, *joins), question=timeline.question)
        case IntentName.REDO:
            require(timeline.future, Reason.NOTHING_TO_REDO)
            return Entry(redo=True)
        case IntentName.INSTEAD:
            return _instead(timeline, intent)
        case IntentName.CLUE if dialogue_of(game).lacks_clue_word() and dialogue_of(game).fits_last_tile(
            intent
        ):
            return _instead(timeline, intent)
        case IntentName.ALLOW:
            return _allow(timeline)
        case IntentName.CATCH_UP:
            return _guessed(timeline)
        case IntentName.REPLAY if told := timeline.back_to_telling():
            return _do(timeline, cmd.Redraw(), back=told)
        case IntentName.CHALLENGE:
            return _challenge(timeline)
        case IntentName.OFFER:
            require(game.stage in ("clue", "guess"), Reason.NOT_NOW)
            return Entry(question=Question(QuestionName(game.stage)))
        case IntentName.SWAP | IntentName.SKIP if intent.form == Form.PUZZLED:
            return _unknown_term(timeline, intent)
        case IntentName.SWAP if intent.form == Form.ANOTHER and not has_swaps(game.setup):
            return _confirm(game, cmd.Redraw(), QuestionName.REDRAW)
        case IntentName.SKIP if dialogue_of(game).skips_by_swapping():
            return _confirm(game, cmd.Swap(), QuestionName.SWAP)
        case IntentName.SKIP | IntentName.GIVE_UP:
            return _confirm(game, cmd.GiveUp(), QuestionName.GIVE_UP)
        case IntentName.REDRAW:
            begun = rules.round_begun(game)
            return _confirm(game, cmd.Redraw(), QuestionName.REDRAW) if begun else _do(timeline, cmd.Redraw())
    return _move(timeline, intent)


def _do(timeline: Timeline, *commands: cmd.Command, back: int = 0) -> Entry:
    game = timeline.before(back)
    events: list[ev.Event] = []
    for command in commands:
        events += rules.decide(rules.apply(game, events), command)
    return Entry(tuple(events), back)


def _move(timeline: Timeline, intent: Intent, back: int = 0) -> Entry | None:
    game, missed = timeline.before(back), list[ev.Event]()
    if intent.name == IntentName.CLUE and dialogue_of(game).follows_miss():
        # A new clue while a guess is due means that the guess missed.
        missed = rules.decide(game, cmd.Guess(UNCAUGHT))
        game = rules.apply(game, missed)
        if not isinstance(missed[-1], ev.GuessMissed):
            return Entry(tuple(missed), back)
    try:
        command = moves.command_for(game, intent)
        return None if command is None else Entry((*missed, *rules.decide(game, command)), back)
    except RefusedError as refused:
        if refused.reason != Reason.WHICH_TILE:
            raise
        question = Question(QuestionName.TILE, intent.name, str(refused.details["letter"]), intent.word)
        return Entry(back=back, question=question)


def _unknown_term(timeline: Timeline, intent: Intent) -> Entry:
    """A player does not know the term. A token pays for another; without one it is free (ruling 16)."""
    if not dialogue_of(timeline.game).can_swap():
        return _confirm(timeline.game, cmd.Redraw(), QuestionName.REDRAW)
    if intent.name == IntentName.SWAP:
        return _do(timeline, cmd.Swap())
    return Entry(question=Question(QuestionName.SWAP))


def _confirm(game: rules.Game, command: cmd.Command, question: QuestionName) -> Entry:
    # Ask only what a yes could carry out.
    rules.decide(game, command)
    return Entry(question=Question(question))


def _answer(timeline: Timeline, question: Question, intent: Intent) -> Entry | None:
    game = timeline.game
    told = timeline.back_to_telling()
    match question.name, intent.name:
        case (QuestionName.UNDO, IntentName.REOPEN | IntentName.UNDO):
            return Entry(back=told and timeline.back_to_person(told))
        case (QuestionName.UNDO, IntentName.REPLAY | IntentName.REDRAW | IntentName.SWAP):
            return _do(timeline, cmd.Redraw(), back=told)
        case (QuestionName.GIVE_UP, IntentName.YES | IntentName.GIVE_UP):
            return _do(timeline, cmd.GiveUp())
        case (QuestionName.SWAP, IntentName.YES):
            return _do(timeline, cmd.Swap())
        case (QuestionName.REDRAW, IntentName.YES):
            return _do(timeline, cmd.Redraw())
        case (QuestionName.FOUL, IntentName.YES):
            return _do(timeline, cmd.Challenge(), cmd.Settle(True), back=told)
        case (QuestionName.TILE, IntentName.TILE):
            try:
                cell = dialogue_of(game).pick_tile(question.letter, intent)
            except RefusedError:
                return Entry(question=question)
            waiting = intent_of(question.then)
            return _move(timeline, replace(waiting, word=question.word, letter=question.letter, cell=cell))
        case (_, IntentName.NO | IntentName.UNDO | IntentName.NOT_YET) | (QuestionName.UNDO, IntentName.REDO):
            return Entry()
    return None


def _instead(timeline: Timeline, intent: Intent) -> Entry | None:
    """ "No, I said bear" takes the place of the last echo: a marked letter, a clue or a guess."""
    echoes = (ev.TileMarked, ev.ClueGiven, ev.GuessMissed, ev.GuessOffered, ev.RoundEnded)
    back = timeline.back_to(*echoes, by_people=True)
    require(back, Reason.NOTHING_TO_CORRECT)
    step = timeline.past[-back]
    word = intent.letters.lower() or intent.word
    if not step.has(ev.TileMarked, ev.ClueGiven):
        if step.before.stage != "guess":
            return _UNDO_QUESTION
        entry = _move(timeline, Intent(IntentName.GUESS, word=word, flaw=intent.flaw), back)
        ends = entry is not None and any(isinstance(event, ev.RoundEnded) for event in entry.events)
        return entry if ends or not timeline.tells(back) else _UNDO_QUESTION
    if (
        step.before.stage == "marked"
        and back < len(timeline.past)
        and timeline.past[-back - 1].has(ev.TileMarked)
    ):
        back += 1
    if len(word) == 1 and word.isalpha() and not step.has(ev.ClueGiven):
        return _move(
            timeline,
            Intent(IntentName.BURN if step.has(ev.TileBurnt) else IntentName.MARK, letter=word.upper()),
            back,
        )
    clue = replace(
        intent, name=IntentName.CLUE, form=None, word=word, spoken=intent.spoken and not intent.letters
    )
    if not intent.letter and not intent.letters:
        clue = dialogue_of(timeline.game).on_last_tile(clue)
    return _move(timeline, clue, back)


def _allow(timeline: Timeline) -> Entry:
    """The table overrules a foul, or counts the last wrong guess as right."""
    if timeline.game.stage == "foul":
        return _do(timeline, cmd.Settle(False))
    back = timeline.back_to(ev.GuessMissed, ev.RoundEnded)
    require(back, Reason.NOTHING_TO_ALLOW)
    step, game = timeline.past[-back], timeline.before(back)
    missed = [event.word for event in step.events if isinstance(event, ev.GuessMissed) and event.word]
    if missed and (right := dialogue_of(game).count_as_right(missed[0])):
        return _do(timeline, right, back=back)
    require(game.stage == "foul", Reason.NOTHING_TO_ALLOW)
    return _UNDO_QUESTION


def _guessed(timeline: Timeline) -> Entry:
    """The last clue has been answered rightly, whatever the host made of that."""
    back = (
        0 if timeline.game.stage in ("guess", "verdict") else timeline.back_to(ev.GuessMissed, ev.RoundEnded)
    )
    game = timeline.before(back)
    won = back and timeline.game.played > game.played and timeline.game.recap[-1].outcome == "guessed"
    right = dialogue_of(game).count_as_right("")
    if won or right is None or game.stage not in ("guess", "verdict"):
        raise RefusedError(Reason.NOTHING_TO_ALLOW)
    return _do(timeline, right, back=back)


def _challenge(timeline: Timeline) -> Entry:
    """Until the next round has a clue or a shape, a challenge is about the last one."""
    game = timeline.game
    if game.stage == "foul":
        return Entry()
    begun = rules.round_begun(game)
    back = 0 if begun else timeline.back_to(ev.RoundEnded, over=_AFTER_A_ROUND)
    if not back:
        return _do(timeline, cmd.Challenge())
    return _confirm(timeline.before(back), cmd.Challenge(), QuestionName.FOUL)
