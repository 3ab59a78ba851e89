"""The private look: one term, or a numbered card to choose from."""

from collections.abc import Iterator, Sequence

from host.terminal.blocks import (
    ARROW,
    QUIET,
    Block,
    beside,
    big,
    centre,
    first_fit,
    line,
    middle,
    stack,
    wrap,
)
from host.terminal.labels import label

_ANY_WIDTH = 10_000
_NUMBER_WIDTH = 7
"""Of a term's number on the card, with its gap, at scale 1."""


def _term(term: str, width: int) -> Iterator[Block]:
    # Block letters are capitals with rough accents, so the true spelling stands below them.
    spelled = wrap(line((term, "bold")), width)
    for scale in (3, 2, 1):
        for parts in ([term], term.replace("-", "- ").split()):
            rows = [big(part, "bold", _ANY_WIDTH, scale) for part in parts]
            if all(len(row) > 2 for row in rows):
                yield stack(*rows, spelled, centred=True)
    yield spelled


def _card(terms: Sequence[str], width: int) -> Iterator[Block]:
    half = (len(terms) + 1) // 2
    for scale in (2, 1):
        rows = [
            beside(
                big(str(number), ARROW, width, scale),
                big(term, "bold", width - _NUMBER_WIDTH * scale, scale),
                gap=3,
            )
            for number, term in enumerate(terms, 1)
        ]
        # Words of one size only, since the eye skips a small one among large ones.
        if all(len(big(term, "", width - _NUMBER_WIDTH * scale, scale)) >= 2 * scale + 1 for term in terms):
            for gap in range(1, scale - 2, -1):
                yield stack(*rows, gap=gap)
                yield beside(stack(*rows[:half], gap=gap), stack(*rows[half:], gap=gap), gap=6)
    rows = [
        wrap(line((f" {number} ", f"{ARROW} reverse"), "  ", (term, "bold")), width)
        for number, term in enumerate(terms, 1)
    ]
    yield stack(*rows)
    yield stack(*rows, gap=0)
    yield beside(stack(*rows[:half], gap=0), stack(*rows[half:], gap=0))


def draw_private(terms: Sequence[str], viewer: str | None, lang: str, width: int, height: int) -> Block:
    title = label(lang, "private.title" if viewer else "private.untitled", name=viewer)
    advice = [label(lang, "private.choose")] * (len(terms) > 1) + [label(lang, "private.hide")]
    layouts = _term(terms[0], width) if len(terms) == 1 else _card(terms, width)
    return [
        *centre([line((f" {title} ", f"{ARROW} reverse"))], width),
        *middle(centre(first_fit(layouts, width, height - 2), width), height - 2),
        *centre([line((" · ".join(advice), QUIET))], width),
    ]
