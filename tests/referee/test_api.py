import doctest
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

import host
from host.paths import grammar_dir, languages


def test_the_documented_examples_run():
    page = Path(__file__).parents[2] / "docs" / "command-line.md"
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 8) == (0, True)


def test_importing_the_package_loads_no_referee():
    code = "import host, sys; print([name for name in sys.modules if name.startswith('host.')])"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.strip() == "['host.errors']"


def test_only_the_documented_names_are_offered():
    assert all(getattr(host, name) for name in host.__all__)
    with pytest.raises(AttributeError):
        _ = host.find_mention


@pytest.mark.parametrize("lang", languages())
def test_every_language_has_every_reason_and_open_faults_keep_the_secret(lang):
    english, own = (
        yaml.safe_load((grammar_dir(code) / "reasons.yaml").read_bytes()) for code in ("en", lang)
    )
    assert own.keys() == english.keys()
    assert not any("{term}" in own[kind] for kind in ("legal", "letter", "words"))
