"""Terms and the cards that carry them."""

from msgspec import Struct


class Term(Struct, frozen=True, omit_defaults=True):
    text: str
    aliases: tuple[str, ...] = ()


class Card(Struct, frozen=True, omit_defaults=True):
    terms: tuple[Term, ...]
    back: int = 0
    """Out of Words: 1 to 8. The back of the next card in the pile picks the term on this one."""
    easy: tuple[Term, ...] = ()
    """The terms for a player who gets easy words."""

    def side(self, *, easy: bool) -> "Card":
        return Card(self.easy, self.back) if easy and self.easy else self


class Pile(Struct, frozen=True):
    cards: tuple[Card, ...] = ()
    """Empty when the table plays with its own cards."""
    drawn: int = 0
    shuffles: int = 0

    def draw(self) -> tuple[Card, "Pile"]:
        return self.cards[self.drawn], Pile(self.cards, self.drawn + 1, self.shuffles)

    def showing(self) -> int:
        """The number on top of the pile."""
        return self.cards[self.drawn % len(self.cards)].back

    def reshuffled(self, order: tuple[int, ...]) -> "Pile":
        return Pile(tuple(self.cards[place] for place in order), 0, self.shuffles + 1)
