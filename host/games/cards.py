"""Terms and the cards that carry them."""

from msgspec import Struct


class Term(Struct, frozen=True, omit_defaults=True):
    text: str
    aliases: tuple[str, ...] = ()


class Card(Struct, frozen=True, omit_defaults=True):
    terms: tuple[Term, ...]
    back: int = 0
    """Out of Words: 1 to 8. The back of the next card in the pile picks the term on this one."""
