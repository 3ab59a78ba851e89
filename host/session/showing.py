"""When the term, and help with it, may be shown to those who hold it."""

from host.dialogue.intents import Intent, IntentName
from host.dialogue.types import Reply
from host.games import commands as cmd
from host.games import game as rules
from host.games.refusal import Reason, require
from host.games.setup import people_among
from host.session.table import Table
from host.session.timeline import Entry


def show(table: Table, intent: Intent, *, tapped: bool = False) -> Reply | None:
    """Raises RefusedError."""
    look, lines, stage = table.look, table.lines, table.game.stage
    if tapped and (stage != "look" or table.timeline.question):
        return None
    require(rules.secret_terms(table.game), Reason.NOT_NOW)
    require(people_among(table.game.givers, table.game.setup), Reason.NOT_NOW)
    if table.timeline.is_told():
        return table.take(Intent(IntentName.REDRAW))
    expected = stage in ("look", "choose") or look.allowed
    if not expected or (intent.name == IntentName.FORGOT and stage != "choose"):
        look.ask_for_shut_eyes()
        return Reply(tuple(lines("prompt.peek")))
    notice: list[str] = []
    if not tapped and _only_phones_have_it(table):
        # Anyone can tap a free name. Whoever asks here may not be the one who holds that phone.
        notice = [] if stage == "look" else [*lines("told.peeked"), *lines("told.new-word")]
        table.commit(Entry(tuple(rules.decide(table.game, cmd.Redraw())), by_host=True, laptop_only=True))
    if table.game.stage == "look":
        table.commit(Entry(tuple(rules.decide(table.game, cmd.Look()))))
    game = table.game
    if tapped:
        # Of a pair, the other may have no phone.
        if any(name not in table.seated for name in game.givers):
            look.allow()
        return Reply(tuple(table.prompt()), routine=True)
    look.show()
    said = lines("told.eyes-open" if game.term else "prompt.choose")
    terms, note = rules.secret_terms(game), look.note(game)
    return Reply((*said, *notice), private=(f"{terms[0]}: {note}",) if note else terms)


def _only_phones_have_it(table: Table) -> bool:
    """Once the round has begun, everyone has seen who plays it."""
    game = table.game
    unplayed = game.setup.cards == "dealt" and not (
        rules.round_begun(game) or table.timeline.secret.laptop_only
    )
    return unplayed and all(name in table.seated for name in game.givers)


def show_note(table: Table, *, tapped: bool) -> Reply | None:
    """On the givers' phones, or in the private look once other eyes are shut."""
    game = table.game
    people = people_among(game.players, game.setup)
    if tapped or all(name in table.seated for name in people if name in game.givers):
        return Reply(tuple(table.lines("computer.on-phone")))
    if table.showing or set(people) <= set(game.givers):
        table.look.allow()
    return show(table, Intent(IntentName.SHOW))
