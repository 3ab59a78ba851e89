"""What each screen says, read without its colours."""

import re
import string
from pathlib import Path
from typing import get_args

import pytest
from msgspec.structs import replace

from host import terminal
from host.games.views import ClueView, GameName, Outcome, PlayerView
from host.paths import languages
from host.session.inputs import Light
from host.terminal.blocks import block_letters
from host.terminal.facts import Links, load_labels
from host.terminal.full import Page, draw_page
from host.terminal.stage import draw_stage
from tests.terminal.frames import COOP, FRAMES, NAMES, frame

SIZES = [(80, 24), (100, 30), (120, 36), (200, 56)]
LINKS = Links("http://127.0.0.1:8000/t", "http://127.0.0.1:8000/j", "\n".join(["#" * 37] * 19))


def drawn(page: Page, width: int = 80, height: int = 24) -> str:
    rows, cursor = draw_page(page, width, height, draw_stage)
    assert [row.cell_len for row in rows] == [width] * height
    assert 0 <= cursor < width
    return "\n".join(row.plain for row in rows)


def has_block_letters(text: str, word: str) -> bool:
    return any(all(row in text for row in block_letters(word, scale)) for scale in (1, 2, 3))


@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize("name", FRAMES)
def test_nothing_that_matters_is_cut_off(name, lang):
    shown = replace(FRAMES[name], lang=lang)
    view = shown.view
    wanted = [shown.heard, shown.notice, shown.verdict, *shown.hints[:1], shown.said[-1][-6:]]
    if view.phase == "over":
        wanted += [done.term for done in view.recap]
    else:
        wanted += [who.name for who in view.players if who.bubble or who.megaphone or not view.grids]
        wanted += [word for clue in view.clues for word in (clue.word, clue.guess) if word]
    for size in SIZES:
        text = drawn(Page(shown), *size)
        assert [word for word in wanted if word not in text] == [], text
        if view.phase != "over":
            assert sorted(re.findall(r"[◀▼](\d)", text)) == [str(clue.arrow) for clue in view.clues]


@pytest.mark.parametrize("size", [(1, 1), (12, 3), (30, 8), (45, 60), (160, 10)])
def test_odd_windows_are_filled_exactly(size):
    pages = [Page(shown, LINKS, typed="字" * 200, cursor=150) for shown in FRAMES.values()]
    for page in [*pages, replace(pages[2], terms=("kite",)), replace(pages[2], terms=("kite",) * 8)]:
        drawn(page, *size)


@pytest.mark.parametrize("name", ["cooperative", "duel", "crowded-duel"])
def test_grids_are_in_block_letters_in_the_smallest_usual_window(name):
    text = drawn(Page(FRAMES[name]))
    letters = {tile.letter for grid in FRAMES[name].view.grids for tile in grid.tiles if tile.letter}
    assert all(has_block_letters(text, letter) for letter in letters)
    assert not has_block_letters(text, "X")


@pytest.mark.parametrize("size", SIZES)
def test_the_private_look(size):
    page = Page(FRAMES["cooperative"])
    text = drawn(replace(page, terms=("Kühlschrank",)), *size)
    assert "Kühlschrank" in text
    assert has_block_letters(text, "Kühlschrank")
    assert "R2/D2" in drawn(replace(page, terms=("R2/D2",)), *size)
    for card in (NAMES[:5], NAMES[:8], [*NAMES[:7], "Donaudampfschifffahrtsgesellschaft"]):
        text = drawn(replace(page, terms=tuple(card)), *size)
        for number, term in enumerate(card, 1):
            assert f"{number}   {term}" in text or has_block_letters(text, term)


def test_only_what_the_host_says_during_the_look_shows_with_it():
    page = Page(frame(COOP, said=("One to five.",), speeches=2), terms=tuple(NAMES[:5]))
    assert "One to five." in drawn(replace(page, speeches_before_look=1))
    assert "One to five." not in drawn(replace(page, speeches_before_look=2))


def test_names_and_terms_stay_text():
    odd = "[red]{x}\x1b]0;t\x07\x9b2J\n\u202e"
    view = replace(
        COOP, turn=odd, players=(PlayerView(odd, bubble=True),), clues=(ClueView(1, "B", odd, odd),)
    )
    page = Page(frame(view, said=(odd,), heard=odd, hints=(odd,), notice=odd), typed=odd)
    for text in (drawn(page), drawn(replace(page, terms=(odd,))), drawn(replace(page, terms=(odd, odd)))):
        assert "[red]{x}" in text
        assert text.replace("\n", "").isprintable()
        assert text.count("\n") == 23


def test_each_light_can_be_told_without_colour():
    headings = {drawn(Page(frame(COOP, light=light))).splitlines()[0] for light in get_args(Light)}
    assert len(headings) == len(get_args(Light))


def test_the_code_shows_whole_or_not_at_all():
    lobby, playing = Page(FRAMES["lobby"], LINKS), Page(FRAMES["cooperative"], LINKS)
    assert drawn(lobby).count("#") == 37 * 19
    assert LINKS.phones in drawn(lobby)
    assert "#" not in drawn(playing)
    assert drawn(replace(playing, code_wanted=True)).count("#") == 37 * 19
    cramped = drawn(replace(playing, code_wanted=True), 80, 18)
    assert "#" not in cramped
    assert "Make the window larger" in cramped


def test_no_two_block_letters_are_alike():
    letters = string.ascii_uppercase + string.digits + "ÄÖÜÉ"
    assert len({tuple(block_letters(letter)) for letter in letters}) == len(letters)
    assert block_letters("ß") == block_letters("SS")
    assert block_letters("字") is None


@pytest.mark.parametrize("lang", languages())
def test_every_language_has_every_label(lang):
    def fields(labels):
        return {key: set(re.findall(r"{(\w+)}", text)) for key, text in labels.items()}

    assert fields(load_labels(lang)) == fields(load_labels("en"))
    for group, kind in {"game": GameName, "light": Light, "outcome": Outcome}.items():
        assert {f"{group}.{name}" for name in get_args(kind)} <= set(load_labels(lang))


def test_every_label_that_the_source_names_exists():
    source = "".join(path.read_text(encoding="utf-8") for path in Path(terminal.__file__).parent.glob("*.py"))
    named = set(re.findall(r"""label\([\w.]*lang, ["']([\w.-]+)["']""", source))
    assert "helped" in named and named <= set(load_labels("en"))


def test_a_hint_stays_and_a_duel_ends_on_its_tiles():
    assert "It starts with V." in drawn(Page(frame(replace(COOP, hinted=("It starts with V.",)))))
    over = FRAMES["duel-over"]
    assert f"Team 2, Tiles: {over.view.grids[1].free_tiles}" in drawn(Page(over))
