"""What a test needs beyond Python, and a guard that keeps those things from a test that does not say so.

`scripts/test --quick` leaves out the tests with one of these markers. The guard holds in every run, and for a
test's child processes too, so a forgotten marker fails at once.
"""

import os
from pathlib import Path

import pytest

from host.paths import cache_dir

MARKER_OF_FIXTURE = {"room": "sound_server", "browser": "browser"}
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
_PROGRAMS = {"sound_server": ("pulseaudio", "pactl"), "browser": BROWSERS}


def mark_by_fixtures(item):
    for fixture, marker in MARKER_OF_FIXTURE.items():
        if fixture in item.fixturenames:
            item.add_marker(marker)


class Guard:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        # The message of a failed download holds this name.
        self._cache = folder / "this-test-needs-the-marker-model"
        self._cache.mkdir()
        # With a file in the folder's place, no model is found and no download begins.
        (self._cache / "models").touch()
        (cache_dir() / "words").mkdir(parents=True, exist_ok=True)
        (self._cache / "words").symlink_to((cache_dir() / "words").absolute())
        for marker, programs in _PROGRAMS.items():
            (folder / marker).mkdir()
            for program in programs:
                refusal = folder / marker / program
                refusal.write_text(f"#!/bin/sh\necho 'This test needs the marker {marker}.' >&2\nexit 1\n")
                refusal.chmod(0o755)

    def withhold(self, item, patch: pytest.MonkeyPatch) -> None:
        if not item.get_closest_marker("model"):
            patch.setenv("GAMEHOST_CACHE", str(self._cache))
        for marker in _PROGRAMS:
            if not item.get_closest_marker(marker):
                patch.setenv("PATH", str(self._folder / marker), prepend=os.pathsep)
