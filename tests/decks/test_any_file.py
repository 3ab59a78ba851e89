"""Whatever is in a file, the answer is a sound deck or one clear message."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from host.decks.entries import term_key
from host.decks.reading import LONGEST_TERM
from host.errors import GamehostError
from tests.decks.samples import TABLE, read, texts, workbook

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)

PIECES = [
    *',;\t|"\n\n\n\r #-:.*1',
    "term",
    "alias",
    "Level",
    "easy",
    "name",
    "sep=",
    "cat",
    "Käse",
    "Total",
    "1. ",
    " - ",
    ", -n",
    " and ",
]
WORKBOOK = workbook(A=TABLE)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("any")


def check(folder, content):
    try:
        terms = texts(read(folder, content))
    except GamehostError as error:
        assert str(error).isprintable()
        return
    assert 0 < len(terms) == len(set(map(term_key, terms)))
    for term in terms:
        assert term == " ".join(term.split())
        assert 0 < len(term) <= LONGEST_TERM
        assert term.encode().decode() == term


@seeded
@given(
    st.sampled_from([b"", b"\xff\xfe", b"\xef\xbb\xbf", b"PK\x03\x04", b"term,level\n"]),
    st.binary(max_size=200),
)
def test_any_bytes(folder, start, rest):
    check(folder, start + rest)


@seeded
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=40))
def test_any_mix_of_separators_and_keywords(folder, pieces):
    check(folder, "".join(pieces))


@settings(seeded, max_examples=60)
@given(st.integers(0, len(WORKBOOK)), st.binary(min_size=1, max_size=4))
def test_any_damage_to_a_workbook(folder, offset, damage):
    check(folder, WORKBOOK[:offset] + damage + WORKBOOK[offset + len(damage) :])
