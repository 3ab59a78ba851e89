"""The code that phones scan."""

import io

import segno

# Indexed by the upper and the lower module of a character cell, 1 for dark.
_BLOCKS = ((" ", "▄"), ("▀", "█"))


def qr_svg(url: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(url).save(picture, kind="svg", border=3, light="#fff", omitsize=True)
    return picture.getvalue()


def qr_text(url: str) -> str:
    """Lines of half blocks, to be shown in black on white."""
    rows = [list(row) for row in segno.make_qr(url).matrix_iter(border=2)]
    # A code has an odd number of rows.
    rows.append([0] * len(rows[0]))
    return "\n".join(
        "".join(_BLOCKS[upper][lower] for upper, lower in zip(above, below, strict=True))
        for above, below in zip(rows[::2], rows[1::2], strict=True)
    )
