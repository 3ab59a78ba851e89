"""`gamehost check` and `gamehost match`."""

import json

import pytest

from host.cli.main import main


@pytest.mark.parametrize(
    ("arguments", "status", "printed"),
    [
        (["check", "goat", "horns"], 0, "horns is a legal clue."),
        (["check", "goat", "boat"], 1, "boat rhymes with goat."),
        (["check", "goat", "horns", "--letter", "b"], 1, "horns does not start with B."),
        (["check", "Hose", "Rose", "--lang", "de"], 1, "Rose reimt sich auf Hose."),
        (["match", "sofa", "a couch"], 0, "Right."),
        (["match", "goat", "boat"], 1, "Wrong."),
    ],
)
def test_one_pair(arguments, status, printed, capsys):
    assert main(arguments) == status
    assert capsys.readouterr().out == printed + "\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["check", "goat"], "a term and a clue"),
        (["match"], "a term and a guess"),
        (["check", "goat", "boat", "--batch", "pairs.tsv"], "not both"),
        (["check", "goat", "boat", "--lang", "xx"], "no language 'xx'"),
        (["match", "goat", " "], "guess is empty"),
        (["match", "--batch", "missing.tsv"], "Cannot use missing.tsv"),
    ],
)
def test_bad_usage(arguments, message, capsys):
    assert main(arguments) == 2
    out, err = capsys.readouterr()
    assert not out
    assert message in err


@pytest.fixture
def batch(tmp_path, capsys):
    def run(command, text, encoding="utf-8"):
        path = tmp_path / "pairs.tsv"
        path.write_bytes(text.encode(encoding))
        status = main([command, "--batch", str(path)])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_spreadsheets_file_is_read(batch, encoding):
    text = 'Term\tnote\tguess\tlang\r\nKuh\tx\tKühe\tde\r\n\r\ngoat\t"\tboat\r\n'
    status, lines, _ = batch("match", text, encoding)
    assert status == 0
    assert lines == [
        {"term": "Kuh", "guess": "Kühe", "right": True},
        {"term": "goat", "guess": "boat", "right": False},
    ]


def test_a_bad_row_keeps_its_place(batch):
    status, lines, err = batch("check", "term\tclue\tletter\ngoat\ngoat\thorns\tH\ngoat\thorns\tB\n")
    assert status == 0
    assert [line["legal"] for line in lines] == [False, True, False]
    assert lines[0]["error"] == "The clue is empty."
    assert list(lines[1]) == ["term", "clue", "legal", "reason"]
    assert "line 2: The clue is empty." in err


@pytest.mark.parametrize("text", ["", "term clue\ngoat boat\n", "term\tguess\ngoat\tboat\n"])
def test_a_missing_column_is_named(batch, text):
    status, lines, err = batch("check", text)
    assert (status, lines) == (2, [])
    assert "'clue'" in err


@pytest.mark.parametrize(
    "text",
    [
        'term,guess\nsofa,"couch, maybe"\ngoat,goat\n',
        'Our pairs\n\n"Term";"Guess"\n;\n"sofa";couch, maybe\n;\ngoat;goat\n',
        '"term"\t"note"\t"guess"\n"sofa"\t"a\nc"\t"couch, maybe"\n\t\t\ngoat\t\tgoat\n',
        'term\tnote\tguess\nsofa\t"a\tb"\tcouch, maybe\ngoat\t"\tgoat\n',
        'sep=,\n,term,note,guess\n1,sofa,"two\nlines","couch, maybe"\n2, goat, , goat\n',
    ],
)
def test_a_batch_is_read_as_spreadsheets_save_it(batch, text):
    status, lines, err = batch("match", text)
    assert (status, err) == (0, "")
    assert [(line["term"], line["guess"]) for line in lines] == [("sofa", "couch, maybe"), ("goat", "goat")]


def test_a_comma_too_many_shifts_no_cells(batch):
    status, lines, err = batch("match", "term,guess\nParis, Texas,Paris\n")
    assert (status, lines) == (2, [])
    assert "line 2 has 3 cells" in err
