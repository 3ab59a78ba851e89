import pytest

from host.listening import panel as panels
from host.listening.panel import Panel, open_panel


@pytest.mark.parametrize(
    ("seconds", "asked"), [(0.02, [True, True]), (0.3, [True, False]), (3, [False, False])]
)
def test_how_often_the_better_recogniser_is_asked_depends_on_the_machine(monkeypatch, seconds, asked):
    monkeypatch.setattr(panels, "_seconds_for_a_word", lambda *_: seconds)
    panel = Panel("quick")
    panel.add("better", timed=True)
    assert [panel.second(doubtful=doubtful) == "better" for doubtful in (True, False)] == asked
    panel.hurried = True
    assert panel.second(doubtful=True) is None


@pytest.mark.model
def test_a_model_that_is_named_hears_alone():
    assert open_panel("en", model="base").second(doubtful=True) is None
