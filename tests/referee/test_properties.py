import unicodedata

from hypothesis import given, settings
from hypothesis import strategies as st

from host import GamehostError, judge_clue, match_guess
from host.referee import find_mention

seeded = settings(derandomize=True, max_examples=200, deadline=None, database=None)
langs = st.sampled_from(["en", "de"])
WORDS = "sun sunny Sonne café Straße Mäuse Maus ice cream the 21 naïve İstanbul ﬁre fire rain coat l'eau"
texts = st.one_of(
    st.text(st.characters(), max_size=30),
    st.text("aeiouäöüßéñnrstlh -'1", max_size=14),
    st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=2).map(" ".join),
)
disguises = st.sampled_from(
    [
        str.upper,
        str.lower,
        str.title,
        lambda text: f" \t{text}\u00a0\n",
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: unicodedata.normalize("NFC", text),
    ]
)


def outcome(term, other, lang):
    try:
        ruling = judge_clue(term, other, lang=lang)
    except GamehostError as error:
        return str(error)
    return ruling.kind, match_guess(term, other, lang=lang)


@seeded
@given(texts, texts, langs)
def test_any_text_gets_a_ruling_or_a_clear_refusal(term, clue, lang):
    try:
        ruling = judge_clue(term, clue, lang=lang)
    except GamehostError as error:
        assert str(error).startswith(("The term ", "The clue "))
    else:
        assert ruling.legal == (ruling.kind == "legal")
        assert ruling.reason.isprintable()
    assert find_mention("zeppelin", clue, lang=lang) is False


@seeded
@given(texts, texts, disguises, disguises, langs)
def test_case_outer_spaces_and_unicode_form_change_nothing(term, clue, disguise, other_disguise, lang):
    assert outcome(disguise(term), other_disguise(clue), lang) == outcome(term, clue, lang)


@seeded
@given(texts, disguises, langs)
def test_a_term_is_never_a_legal_clue_for_itself_and_always_a_right_guess(term, disguise, lang):
    result = outcome(term, disguise(term), lang)
    assert result == ("term", True) or result.startswith("The term ")
