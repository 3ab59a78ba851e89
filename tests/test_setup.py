"""Which Python `scripts/setup` takes, and what each system is asked to install."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from host.models.libraries import unloadable

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
# It poses as another Python to `-c`, and says so when it is asked for anything else.
PYTHON = """#!{real}
import sys, sysconfig
sysconfig.get_config_vars()
if sys.argv[1] != "-c":
    sys.exit(print("python", *sys.argv[1:], file=sys.stderr) or 1)
sys.version_info, sys.platform = {version}, {system!r}
exec(sys.argv[2].replace("import ensurepip", ""))
"""


@pytest.mark.parametrize(
    ("version", "system", "maker"),
    [
        ((3, 14), "linux", "python -m venv"),
        ((3, 13), "darwin", "python -m venv"),
        ((3, 15), "linux", "uv venv"),
        ((3, 14), "darwin", "uv venv"),
        ((3, 10), "linux", "uv venv"),
    ],
)
def test_setup_takes_a_python_that_has_wheels(tmp_path, version, system, maker):
    (tools := tmp_path / "bin").mkdir()
    (tmp_path / "scripts").mkdir()
    for file in ("scripts/setup", "pyproject.toml"):
        shutil.copy(ROOT / file, tmp_path / file)
    for tool in ("cat", "cksum", "dirname", "mktemp", "rm", "uname"):
        (tools / tool).symlink_to(shutil.which(tool))
    (tools / "python3").write_text(PYTHON.format(real=sys.executable, version=version, system=system))
    (tools / "uv").write_text('#!/bin/sh\necho uv "$@"\nexit 1\n')
    for fake in ("python3", "uv"):
        (tools / fake).chmod(0o755)
    env = os.environ | {"PATH": str(tools), "PYTHON": ""}
    done = subprocess.run([tmp_path / "scripts/setup"], env=env, capture_output=True, text=True)
    assert maker in done.stdout + done.stderr


def test_pip_refuses_a_python_without_wheels():
    assert list(SpecifierSet(PROJECT["requires-python"]).filter(["3.10", "3.14", "3.15"])) == ["3.14"]


def installed(lines, machine):
    system = {"sys_platform": "win32", "platform_machine": machine}
    for needed in map(Requirement, lines):
        if needed.name == "gamehost":
            for extra in needed.extras:
                yield from installed(PROJECT["optional-dependencies"][extra], machine)
        elif needed.marker is None or needed.marker.evaluate(system):
            yield needed.name, needed.specifier


@pytest.mark.parametrize("extra", ["piper", "speech"])
def test_a_python_for_x64_gets_the_same_on_windows_on_arm_as_on_x64(extra):
    lines = [*PROJECT["dependencies"], f"gamehost[{extra}]"]
    assert set(installed(lines, "ARM64")) == set(installed(lines, "AMD64"))


def test_and_is_told_the_way_if_it_was_installed_without(monkeypatch):
    monkeypatch.setattr("platform.machine", lambda: "ARM64")
    assert ".[speech]" in str(unloadable("soxr", ImportError()))
