"""From events to the lines that announce them."""

from collections.abc import Sequence

from host.dialogue.lines import Lines
from host.dialogue.per_game import dialogue_of
from host.dialogue.types import Tone
from host.games import events as ev
from host.games.game import Game, apply, table_view
from host.games.shared import renames_between
from host.games.views import TableView


def narrate(game: Game, events: Sequence[ev.Event], lines: Lines) -> list[str]:
    """What to say of `events`, which happen to `game`. The prompt for what comes next is not included."""
    said: list[str] = []
    kinds = {type(event) for event in events}
    if game.stage == "steal" and ev.TileStolen not in kinds and kinds & {ev.TurnPassed, ev.GameEnded}:
        said += lines("told.not-stolen")
    if kinds <= {ev.Reshuffled, ev.CardDrawn}:
        said += lines("told.new-word")
    for event in events:
        said += _either_game(game, event, events, lines)
        # The next clue says that the guess has missed.
        if not (isinstance(event, ev.GuessMissed) and ev.ClueGiven in kinds):
            said += dialogue_of(game).narrate(event, lines)
        game = apply(game, [event])
    return said


def _either_game(game: Game, event: ev.Event, events: Sequence[ev.Event], lines: Lines) -> list[str]:
    match event:
        case ev.PlayerJoined(name):
            return lines("told.changed-team" if ev.PlayerLeft(name) in events else "told.joined", name=name)
        case ev.PlayerLeft(name) if event is events[0]:
            return lines("told.left", name=name)
        case ev.PlayerRenamed(old, new):
            return lines("told.renamed", old=old, new=new)
        case ev.GameEnded():
            return verdict(table_view(apply(game, [event])), lines)
    return []


def seating(before: tuple[str, ...], after: tuple[str, ...], lines: Lines) -> list[str]:
    """Who has come, gone or changed their name by a step back."""
    if renames := renames_between(before, after):
        return lines("told.renamed", old=renames[0].old, new=renames[0].new)
    gone = [line for name in before if name not in after for line in lines("told.out", name=name)]
    return gone + [line for name in after if name not in before for line in lines("told.in", name=name)]


def needs_prompt(events: Sequence[ev.Event], after: Game) -> bool:
    """Whether the narration leaves it open what comes next."""
    last = events[-1]
    if isinstance(last, ev.PlayerJoined | ev.PlayerLeft | ev.PlayerRenamed | ev.ClueGiven | ev.PointMoved):
        return False
    if isinstance(last, ev.TermChosen):
        return dialogue_of(after).prompts_after_choice()
    if after.stage == "clue":
        return isinstance(last, ev.CardDrawn | ev.FoulOverruled) or len(after.givers) > 1
    return after.stage != "shaping" or isinstance(last, ev.CardDrawn)


def tone_of(events: Sequence[ev.Event]) -> Tone | None:
    for event in reversed(events):
        match event:
            case ev.GameEnded():
                return Tone.FANFARE
            case ev.RoundEnded(outcome):
                return Tone.RIGHT if outcome == "guessed" else Tone.WRONG
            case ev.BellRung():
                return Tone.BELL
            case ev.FoulCalled() | ev.ClueGiven(_, ev.Foul()):
                return Tone.FOUL
            case ev.GuessMissed():
                return Tone.WRONG
    return None


def verdict(view: TableView, lines: Lines) -> list[str]:
    """The result of a finished game."""
    winners = view.winners or ()
    if isinstance(view.score, int):
        return [*lines("end.cards", n=view.score), *lines(f"end.rating-{view.rating}")]
    if view.game == "duel":
        return lines("end.duel", names=winners)
    if len(winners) == len(view.score) == 1:
        return lines("end.alone", name=winners[0], got=view.score[winners[0]], n=view.round)
    if len(winners) == 1:
        return lines("end.winner", name=winners[0], n=view.score[winners[0]])
    return lines("end.tie", names=winners) if winners else lines("end.free-play")
