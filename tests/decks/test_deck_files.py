"""Own word lists: ordinary files give the clean deck, and ambiguous ones name the line and the cause."""

import codecs
import csv
import io
import re
from pathlib import Path

import pytest

from host.decks.loading import load_deck
from host.decks.reading import MOST_BYTES, MOST_TERMS
from host.errors import GamehostError
from tests.decks.samples import CLEAN, TABLE, TERMS, described, read, texts


def table(rows=TABLE, **dialect) -> str:
    output = io.StringIO()
    csv.writer(output, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return output.getvalue()


LIST = "\n".join(TERMS) + "\n"
GERMAN_HEADER = ["Begriff", "Synonyme", "Kategorie", "Schwierigkeit"]

TABLES = {
    "commas": table(),
    "semicolons": table(delimiter=";"),
    "tabs": table(delimiter="\t"),
    "pipes": table(delimiter="|"),
    "all quoted": table(quoting=csv.QUOTE_ALL),
    "Windows line ends": table(lineterminator="\r\n"),
    "doubled Windows line ends": table(lineterminator="\r\r\n"),
    "old Mac line ends": table(lineterminator="\r"),
    "sep line": "sep=;\n" + table(delimiter=";"),
    "title": "Our holiday, 2024\n\n" + table(),
    "title with commas above semicolons": "Mia, Ben, Ana\n" + table(delimiter=";"),
    "padded title": "Words,,,\n,,,\n" + table(),
    "export details": "Category,Family\nExported,2024-05-01\n\n" + table(),
    "comments": "# ours\n" + table().replace("Uncle", "# people, mostly\nUncle"),
    "total": table() + "\nTotal,6,,\n",
    "empty rows": table().replace("\n", "\n,,,\n\n"),
    "stray spaces": table([[f" {cell}\xa0" for cell in row] for row in TABLE]),
    "German header": table([GERMAN_HEADER, *TABLE[1:]], delimiter=";"),
    "wordy header": table([["WORD:", "Alias(es)", "Topic", "Level (1-3)"], *TABLE[1:]]),
    "unknown name for the terms": table([["Joke", *TABLE[0][1:]], *TABLE[1:]]),
    "no header": table(TABLE[1:]),
    "reversed columns": table([row[::-1] for row in TABLE]),
    "row numbers": table([[number or "", *row] for number, row in enumerate(TABLE)]),
    "row numbers and no header": table([[number, *row] for number, row in enumerate(TABLE)][1:]),
    "another column": table([[*row, "who" if row is TABLE[0] else "Mia"] for row in TABLE]),
    "pasted twice": table() + table(),
    "numbered difficulty": table().replace("easy", "1").replace("medium", "2").replace("hard", "3"),
    "five-step difficulty": table().replace("easy", "2").replace("medium", "3").replace("hard", "5"),
    "German difficulty": table()
    .replace("easy", "Leicht")
    .replace("medium", "mittel")
    .replace("hard", "SCHWER"),
    "aliases with commas": table().replace("couch|settee", '"couch, settee"'),
    "dash for no alias": table().replace(",,", ",-,"),
    "Markdown": "```\n"
    + table(TABLE[:1], delimiter="|")
    + "--|--|--|--\n"
    + table(TABLE[1:], delimiter="|")
    + "```",
}

LISTS = {
    "plain": LIST,
    "header": "Words\n" + LIST,
    "header after a title": "Summer 2024\n\nterm\n" + LIST,
    "weak header": "Name\n" + LIST,
    "title": "Our family words\n" + LIST,
    "title with a comma": "Our holiday, 2024\n\n" + LIST,
    "title of two lines": "Unit 4\nClass 5b\n\n" + LIST,
    "title and gap": "Holiday list\n\n" + LIST,
    "title and a later gap": "Our words\n" + LIST.replace("Lake", "\nLake"),
    "categories set apart": f"Home: {', '.join(TERMS[:3])}\n\nAway: {', '.join(TERMS[3:])}",
    "underlined title": "Unsere Wörter\n=============\n" + LIST,
    "export details": "Exported on 4.5.2024\nAuthor: Mia\n\n" + LIST,
    "Markdown heading": "# Holiday\n\n" + LIST,
    "double spacing": LIST.replace("\n", "\n\n"),
    "one line": ", ".join(TERMS),
    "one line and a full stop": ", ".join(TERMS) + ".",
    "one line under a header": "Words:\n" + "; ".join(TERMS),
    "ragged lines": ", ".join(TERMS[:4]) + "\n" + ", ".join(TERMS[4:]),
    "wrapped": ", ".join(TERMS[:2]) + ",\n" + ", ".join(TERMS[2:]),
    "by category": f"Home: {', '.join(TERMS[:3])}\nAway: {', '.join(TERMS[3:])}",
    "trailing commas": LIST.replace("\n", ",\n"),
    "quoted": "".join(f'"{term}"\n' for term in TERMS),
    "dashes": "".join(f"- {term}\n" for term in TERMS),
    "dashes under a title": "Holiday\n" + "".join(f"- {term}\n" for term in TERMS),
    "tick boxes": "".join(f"- [ ] {term}\n" for term in TERMS),
    "bullets from Word": "".join(f"•\t{term}\n" for term in TERMS),
    "numbers": "".join(f"{n}. {term}\n" for n, term in enumerate(TERMS, 1)),
    "numbers from Word": "".join(f"{n})\t{term}\n" for n, term in enumerate(TERMS, 1)),
    "bare numbers": "".join(f"{n} {term}\n" for n, term in enumerate(TERMS, 1)),
    "duplicates": LIST + LIST.upper() + "ice-cream\n",
    "curly apostrophe": LIST.replace("'", "’"),
    "separate accents": LIST.replace("ä", "a\u0308"),
    "invisible characters": LIST.replace("kuchen", "\xadkuchen\u200b"),
    "web page": LIST.replace("ä", "&auml;").replace("Bob", "<b>Bob</b>"),
    "misread by Excel and saved": LIST.encode().decode("cp1252"),
}


@pytest.mark.parametrize("name", TABLES)
def test_an_ordinary_table_gives_the_clean_deck(tmp_path, name):
    assert described(read(tmp_path, TABLES[name])) == CLEAN


@pytest.mark.parametrize("name", LISTS)
def test_an_ordinary_list_gives_the_clean_terms(tmp_path, name):
    assert texts(read(tmp_path, LISTS[name])) == TERMS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_any_common_encoding(tmp_path, encoding):
    assert described(read(tmp_path, table().encode(encoding))) == CLEAN


@pytest.mark.parametrize(
    "word", ["Löwe", "Tür", "Bär", "Fuß", "Öl", "Ägypten", "café", "piñata", "KÄSE", "STRAßE", "McDönald"]
)
def test_one_letter_is_enough_to_tell_the_encoding(tmp_path, word):
    assert texts(read(tmp_path, f"cat\n{word}\n".encode("cp1252"))) == ["cat", word]


MEANINGS = {"kite": "a toy on a string, for windy days", "igloo": "a house of snow", "oar": "it rows a boat"}


def cards(form, between="\n"):
    return between.join(form.format(*pair, n=n) for n, pair in enumerate(MEANINGS.items(), 1))


EXPORTS = {
    "Quizlet": cards("{}\t{}"),
    "Quizlet on one line": cards("{}\t{};", ""),
    "Quizlet with commas": cards('{},"{}"'),
    "Anki": "#separator:tab\n#html:true\n"
    + cards('"{} [sound:{n}.mp3]<br><img src=""{n}.jpg"">"\t<i>{}</i>'),
    "Anki with clozes and tags": "#tags column:3\n" + cards("{{{{c1::{}::hint}}}}\t{}\tunit1"),
    "a numbered lesson": "Lesson 4\n" + "\n" + cards("{n}. {} - {}"),
    "long dashes": cards("• {} – {}"),
    "colons": cards("{}: {}"),
    "non-breaking spaces": cards("{}\xa0-&nbsp;{}"),
    "equals signs": cards("{} = {}"),
    "a header": "Front;Back\n" + cards("{};{}"),
}


@pytest.mark.parametrize("name", EXPORTS)
def test_an_export_gives_terms_with_their_meanings(tmp_path, name):
    assert {entry.term.text: entry.meaning for entry in read(tmp_path, EXPORTS[name]).entries} == MEANINGS


def test_unquoted_commas_in_meanings_make_no_terms(tmp_path):
    content = "kite,a toy on a string, for wind, say\nigloo,a hut of snow, cold\noar,it rows a boat, slowly"
    assert texts(read(tmp_path, content)) == [*MEANINGS]


def test_words_nested_bullets(tmp_path):
    content = "My words\r\n\uf0b7\tkite\r\no\tigloo\r\n\t§\toar\r\n".encode("utf-16")
    assert texts(read(tmp_path, content)) == [*MEANINGS]


@pytest.mark.parametrize(("translation", "column"), [("", None), ("\tx{}", "1")])
def test_plural_marks_are_no_part_of_a_term(tmp_path, translation, column):
    nouns = ["der Stuhl, -ü, e", "die Tasse, -n", "das Fenster, -", "der Hut, ¨-e", "das Bild (-er)"]
    (file := tmp_path / "words.txt").write_text(
        "\n".join(n + translation.format(n[4]) for n in nouns), "utf-8"
    )
    expected = ["der Stuhl", "die Tasse", "das Fenster", "der Hut", "das Bild"]
    assert texts(load_deck("outlines", "de", file, column)) == expected


def test_a_file_edited_on_two_systems(tmp_path):
    assert texts(read(tmp_path, "Löwe\n".encode() + "Käse\r\n".encode("cp1252"))) == ["Löwe", "Käse"]


@pytest.mark.parametrize(
    "terms",
    [
        ["cat", "dog", "word", "name", "level"],
        ["ice cream", "name", "cow"],
        ["1. FC Köln", "101 Dalmatians", "1984", "Maus"],
        ["1984", "2001", "42"],
        ["Star Wars: A New Hope", "AC/DC", "M&Ms", "#hashtag", 'the "good" scissors', "C++"],
        ["shopping list", "cat", "total", "page"],
        ["Бабушка", "寿司", "Ελλάδα"],
        ["sofa"],
    ],
)
def test_terms_that_look_like_something_else_stay(tmp_path, terms):
    deck = read(tmp_path, "\n".join(terms))
    assert (texts(deck), deck.notes) == (terms, ())


@pytest.mark.parametrize(("lang", "game"), [("en", "out-of-words"), ("de", "outlines")])
def test_a_built_in_deck_reads_the_same_as_an_own_file(tmp_path, lang, game):
    deck = load_deck(game, lang)
    assert texts(read(tmp_path, "\n".join(texts(deck)))) == texts(deck)


def test_a_quoted_comma_is_part_of_the_term(tmp_path):
    deck = read(tmp_path, 'term\n"Paris, Texas"\ncat\n')
    assert (texts(deck), deck.notes) == (["Paris, Texas", "cat"], ())


def test_headings_become_categories(tmp_path):
    deck = read(tmp_path, "Animals:\ncat\ndog\n\nFood:\npie\n")
    assert [entry.category for entry in deck.entries] == ["Animals", "Animals", "Food"]


@pytest.mark.parametrize(
    "header", ["term;meaning;clues", "Word;Definition;Clues", "Begriff;Bedeutung;Hinweise"]
)
def test_a_term_may_have_a_meaning_and_clues(tmp_path, header):
    deck = read(tmp_path, f"{header}\nkite;a toy, flown on a string;wind, string|fly\ncat;;\n")
    assert [(entry.meaning, entry.clues) for entry in deck.entries] == [
        ("a toy, flown on a string", ("wind", "string", "fly")),
        ("", ()),
    ]


def test_a_duplicate_brings_its_aliases(tmp_path):
    deck = read(tmp_path, "term,aliases\nsofa,couch\nSofa,settee,divan\n")
    assert described(deck) == [("sofa", ("couch", "settee", "divan"), "", None)]


@pytest.mark.parametrize(
    ("content", "terms", "note"),
    [
        (
            "cat\nParis, Texas\ndog\n",
            ["cat", "Paris, Texas", "dog"],
            'line 2: "Paris, Texas" was read as one term',
        ),
        ("Holiday\n\ncat\ndog\n", ["cat", "dog"], 'line 1: "Holiday" was read as a title'),
        ("term,level\ncat,1\npage,2\nTotal,2\n", ["cat", "page"], "line 4: .* footer"),
        ("name\ncat\n", ["cat"], "line 1: .* was read as the header"),
        ("cat\n🎉\n", ["cat"], "line 2: .* cannot be said"),
        ("cat\ndog\nCat\n", ["cat", "dog"], "line 3: .* repeats line 1"),
        ("term,level\ncat,meh\n", ["cat"], 'line 2: the difficulty "meh"'),
        ("term,alias\n,couch\ncat,\n", ["cat"], "line 2: .* has no term"),
        ("sofa;couch\ncat;\nlorry;truck\n", ["sofa", "cat", "lorry"], "line 1: .* is no header"),
        ("cat,animals\npie,food\n", ["cat", "pie"], "line 1: .* is no header"),
        ("Word 1;Word 2\ncat;dog\ncow;\n\ncat\n", ["cat", "dog", "cow"], "line 5: .* repeats line 2"),
    ],
)
def test_what_is_left_out_or_doubtful_gets_a_note(tmp_path, content, terms, note):
    deck = read(tmp_path, content)
    assert texts(deck) == terms
    assert re.search(note, "\n".join(deck.notes))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("sofa,couch\nlorry,truck\n", 'line 1: nothing says whether "couch"'),
        ("cat\tpie\ndog\tjam\ncow\t\n", 'line 1: nothing says whether "pie"'),
        ("term,category\ncat,pets\nParis, Texas,places\n", "line 3 has 3 cells, but the header has 2"),
        ('cat\n"dog\ncow\npig\n', "line 2: .* quotation mark that is not closed"),
        ('cat\n"dog\ncow\npig"\n', "line 2: .* runs over several lines"),
        ("aliases,category\ncouch,home\n", "line 1: .* does not say which column"),
        ("term   category\ncat    pets\n", "columns are lined up with spaces"),
        ("cat\n" + "dog " * 30, "line 2: .* longer than 100 characters"),
        ("cat\n" + "x" * 200_000, "line 2: .* longer than 100"),
        ("cat\nK\ufffdse\n", "line 2: .* lost a letter"),
        ("cat\n#REF!\n", "line 2: .* error of a formula"),
        ("Name,Favourite\nAnna,sofa\nBen,lamp", "line 1: .* does not say which column"),
        ("name,word_1,word_2\nPirate,ship,parrot", "line 1: .* does not say which column"),
        ("English,German\nhouse,Haus", "line 1: .* does not say which column"),
        ("cat\ndog".encode("utf-16-le"), "Save it as UTF-8"),
        (codecs.BOM_UTF16_LE + "cat\ndog".encode("utf-16-le")[:-1], "Save it as UTF-8"),
        ("", "no terms"),
        ("term,category\n", "no terms"),
        (r"{\rtf1\ansi cat}", "neither plain text"),
        ('["cat",\n "dog" "cow"]', "line 2 is not valid JSON"),
        ("[" * 100_000, "no list of words"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "damaged or has a password"),
        (bytes(range(256)) * 4, "neither plain text"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_refusal_names_the_file_the_line_and_the_cause(tmp_path, content, message):
    with pytest.raises(GamehostError, match=rf"^Cannot use .*words\.csv: .*{message}"):
        read(tmp_path, content)


def test_a_missing_file_and_a_folder(tmp_path: Path):
    with pytest.raises(GamehostError, match="no such file"):
        load_deck("outlines", "en", tmp_path / "gone.txt")
    with pytest.raises(GamehostError, match="it is a folder"):
        load_deck("outlines", "en", tmp_path)


def test_the_limit_on_terms(tmp_path):
    full = "".join(f"w{number}\n" for number in range(MOST_TERMS))
    assert len(read(tmp_path, "term\n" + full).entries) == MOST_TERMS
    for content in (full * 2, full.replace("\n", ",") + "one more"):
        with pytest.raises(GamehostError, match="more than 100,000 terms"):
            read(tmp_path, content)


def test_the_limit_on_bytes(tmp_path):
    with pytest.raises(GamehostError, match="larger than 10 MB"):
        read(tmp_path, b"cat\n".ljust(MOST_BYTES + 1))
