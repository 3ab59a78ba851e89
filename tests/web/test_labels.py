import re
from pathlib import Path
from typing import get_args

import pytest
import segno

import host.web
from host.games.views import GameName, Outcome, Phase
from host.paths import languages
from host.session.inputs import Light
from host.web.messages import load_labels
from host.web.server import qr_text

SCRIPTS = "".join(path.read_text("utf-8") for path in Path(host.web.__file__).parent.rglob("*.js"))


@pytest.mark.parametrize("lang", languages())
def test_every_language_has_every_label_with_the_same_blanks(lang):
    def blanks(labels):
        return {name: set(re.findall(r"\{\w+\}", text)) for name, text in labels.items() if text.strip()}

    assert blanks(load_labels(lang)) == blanks(load_labels("en"))


def test_the_pages_ask_only_for_labels_that_exist():
    asked = set(re.findall(r'\bt\("([^"]+)"', SCRIPTS))
    assert len(asked) > 20
    for section, kind in (("game", GameName), ("prompt", Phase), ("outcome", Outcome), ("light", Light)):
        asked |= {f"{section}.{name}" for name in get_args(kind)}
    assert asked <= load_labels("en").keys()


def test_the_text_code_has_the_modules_of_the_qr_code():
    url = "http://192.168.1.20:8000/join/0123456789abcdefghijkl/"
    rows = [
        [int(cell in dark) for cell in line] for line in qr_text(url).splitlines() for dark in ("▀█", "▄█")
    ]
    assert rows[:-1] == [list(row) for row in segno.make_qr(url).matrix_iter(border=2)]
