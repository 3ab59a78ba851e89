import pytest

from host.listening import recognisers as recogniserss
from host.listening.recognisers import Recognisers, open_recognisers


@pytest.mark.parametrize(("seconds", "asked"), [(0.02, "better"), (0.3, "better"), (3, None)])
def test_the_better_recogniser_is_asked_only_if_there_is_time(monkeypatch, seconds, asked):
    monkeypatch.setattr(recogniserss, "_seconds_for_a_word", lambda *_: seconds)
    recognisers = Recognisers("quick")
    recognisers.add("better", timed=True)
    assert recognisers.second == asked
    recognisers.hurried = True
    assert recognisers.second is None


@pytest.mark.model
def test_a_model_that_is_named_hears_alone():
    assert open_recognisers("en", model="base").second is None
