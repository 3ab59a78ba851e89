import pytest

from host.listening import recognisers as recogniserss
from host.listening.recognisers import Recognisers, open_recognisers


@pytest.mark.parametrize(
    ("seconds", "asked"), [(0.02, [True, True]), (0.3, [True, False]), (3, [False, False])]
)
def test_how_often_the_better_recogniser_is_asked_depends_on_the_machine(monkeypatch, seconds, asked):
    monkeypatch.setattr(recogniserss, "_seconds_for_a_word", lambda *_: seconds)
    recognisers = Recognisers("quick")
    recognisers.add("better", timed=True)
    assert [recognisers.second(doubtful=doubtful) == "better" for doubtful in (True, False)] == asked
    recognisers.hurried = True
    assert recognisers.second(doubtful=True) is None


@pytest.mark.model
def test_a_model_that_is_named_hears_alone():
    assert open_recognisers("en", model="base").second(doubtful=True) is None
