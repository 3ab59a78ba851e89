from host.storage import history


def test_a_torn_line_costs_no_other_result(home):
    first = history.Result(
        "a", "2026-01-01 20:00", "out-of-words", "en", ("Mia", "Ben"), (), 13, ("Mia", "Ben")
    )
    history.add(first)
    with (home / "history.jsonl").open("ab") as file:
        file.write(b'{"id": "b", "end')
    second = history.Result(
        "c", "2026-01-02 20:00", "outlines", "en", ("Mia", "Ben"), (), {"Mia": 1}, ("Mia",)
    )
    history.add(second)
    assert history.results() == [first, second]
