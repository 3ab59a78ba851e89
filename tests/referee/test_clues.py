import pytest

from host import GamehostError, judge_clue


@pytest.mark.parametrize(
    ("term", "clue", "kind", "reason"),
    [
        ("otter", "Otter", "term", "Otter is the term itself."),
        ("ice cream", "ice-cream", "term", "ice-cream is the term itself."),
        ("magic teapot", "magic teapot", "term", "magic teapot is the term itself."),
        ("harbour", "harbor", "term", "harbor is another spelling of harbour."),
        ("umbrella", "umbrela", "term", "umbrela is another spelling of umbrella."),
        ("bell", "doorbell", "term", "doorbell contains bell."),
        ("doorbell", "doors", "part", "doors is a part of doorbell."),
        ("teapot", "teacup", "part", "teacup and teapot share the part tea."),
        ("goose", "geese", "form", "geese is a form of goose."),
        ("goat", "note", "rhyme", "note rhymes with goat."),
        ("knight", "night", "rhyme", "night sounds the same as knight."),
        ("horse", "Pferd", "translation", "Pferd is a translation of horse."),
        ("horse", "big dog", "words", "big dog is more than one word."),
        ("horse", "the saddle", "legal", "the saddle is a legal clue."),
        ("horse", "xqzzyv", "legal", "xqzzyv is a legal clue."),
        ("horse", "лошадка", "legal", "лошадка is a legal clue."),
    ],
)
def test_kind_and_reason(term, clue, kind, reason):
    ruling = judge_clue(term, clue)
    assert (ruling.legal, ruling.kind, ruling.reason) == (kind == "legal", kind, reason)


@pytest.mark.parametrize(
    ("clue", "letter", "legal"),
    [
        ("knife", "K", True),
        ("knife", "N", False),
        ("éclair", "e", True),
        ("8", "E", True),
        ("8", "A", False),
        ("the moon", "M", True),
        ("the moon", "T", False),
        ("The Hague", "T", True),
    ],
)
def test_spelling_decides_the_initial(clue, letter, legal):
    assert judge_clue("window", clue, letter=letter).kind == ("legal" if legal else "letter")


def test_an_open_fault_is_the_same_whatever_the_secret():
    assert judge_clue("goat", "goats", letter="B") == judge_clue("window", "goats", letter="B")
    assert judge_clue("goat", "old goat") == judge_clue("window", "old goat")


def test_an_alias_is_a_legal_clue_but_its_translation_is_not():
    assert judge_clue("steed", "horse", aliases=["horse"]).legal
    assert judge_clue("steed", "caballo", aliases=["horse"]).kind == "translation"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"term": "", "clue": "sun"}, "term is empty"),
        ({"term": "sun", "clue": "🙂"}, "no letters"),
        ({"term": "sun", "clue": "a" * 201}, "too long"),
        ({"term": "a" * 10_000_000, "clue": "sun"}, "too long"),
        ({"term": "sun", "clue": "sky", "letter": "SK"}, "A to Z"),
        ({"term": "sun", "clue": "sky", "letter": ""}, "A to Z"),
        ({"term": "sun", "clue": "sky", "lang": "../en"}, "no language"),
    ],
)
def test_refusals(arguments, message):
    with pytest.raises(GamehostError, match=message):
        judge_clue(**arguments)


def test_200_characters_get_a_ruling():
    assert judge_clue("sun", "ab" * 100).legal
