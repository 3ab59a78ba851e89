"""An act in the host's own words, to show it or to ask about it. No free text of the table's is repeated."""

from collections import defaultdict

from host.dialogue.intents import Form, Intent, IntentName
from host.dialogue.lines import Lines
from host.games.views import TableView
from host.understanding.exact import wording
from host.words import language


def as_phrase(intent: Intent, view: TableView, lines: Lines) -> str:
    """Its documented phrase, with the values that the screens show anyway. Empty if it has none."""
    players = [player.name for player in view.players]
    public = {*players, *(word for clue in view.clues for word in (clue.word, clue.guess))}
    public |= {past.term for past in view.recap[-1:] if not view.clues}
    names = ", ".join(name for name in intent.names if name in players)
    values = {
        "word": intent.word if intent.word in public else "",
        "letter": intent.letter or (view.clues[-1].letter if view.clues else ""),
        "old_letter": intent.old_letter,
        "number": str(intent.number) if intent.number > 0 and intent.name != IntentName.CHOOSE else "",
        "player": intent.player if intent.player in players else "",
    } | dict.fromkeys(("name", "names", "team"), names)
    known = defaultdict(lambda: "…", {slot: value for slot, value in values.items() if value})
    phrase = wording(intent.entry, lines.lang).format_map(known)
    return phrase if phrase != "…" else ""


def question_about(intent: Intent, view: TableView, lines: Lines) -> list[str]:
    """Whether it was meant; empty if that cannot be asked. A clue may be the term, and goes by its letter."""
    initial, key = language(lines.lang).initial, f"meant.{intent.entry.replace('.', '-')}"
    if intent.name == IntentName.CATCH_UP and intent.words:
        key = "meant.catch-up-both" if intent.form == Form.WON else "meant.catch-up"
    if not lines.has(key):
        phrase = as_phrase(intent, view, lines)
        return lines("meant.phrase", phrase=phrase) if phrase and "…" not in phrase else []
    return lines(
        key,
        name=intent.names if intent.name == IntentName.JOIN else intent.player or intent.names,
        letter=intent.letter or initial(intent.word or "?"),
        letters=tuple(map(initial, intent.words)),
        n=intent.number,
    )
