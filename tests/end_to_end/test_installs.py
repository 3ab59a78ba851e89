"""An installed copy runs the demo from another directory, on its own code and data."""

import os
import site
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

pytestmark = pytest.mark.model

ROOT = Path(__file__).parents[2]
# The dependencies and the build tool are those of the environment that runs the tests.
OFFLINE = ["--quiet", "--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir"]


def run(*command: object, cwd: Path, **env: str) -> str:
    inherited = {
        key: value for key, value in os.environ.items() if not key.startswith(("PYTHONPATH", "GIT_"))
    }
    done = subprocess.run(
        [str(part) for part in command],
        cwd=cwd,
        env=inherited | env,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=400,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(folder: Path) -> str:
    run(sys.executable, "-m", "pip", "wheel", *OFFLINE, ROOT, cwd=folder)
    return str(next(folder.glob("gamehost-*.whl")))


def repository(folder: Path) -> str:
    """The checkout as it would be committed, so that the test sees work in progress."""
    run("git", "init", "--quiet", "repository", cwd=folder)
    git = ["git", f"--git-dir={folder / 'repository' / '.git'}", f"--work-tree={ROOT}"]
    run(*git, "add", "--all", cwd=ROOT)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    run(*git, *author, "commit", "--quiet", "--no-verify", "--message=Snapshot", cwd=ROOT)
    return f"git+{(folder / 'repository').as_uri()}"


def files(folder: Path) -> set[Path]:
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("source", [wheel, repository])
def test_an_installed_copy_runs_the_demo(source, tmp_path):
    env, elsewhere = tmp_path / "env", tmp_path / "elsewhere"
    elsewhere.mkdir()
    venv.create(env, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": env, "platbase": env})
    packages, scripts = Path(paths["purelib"]), Path(paths["scripts"])
    # Python does not read the .pth files of a folder added in this way, so the checkout stays out of reach.
    (packages / "dependencies.pth").write_text("\n".join(site.getsitepackages()))
    python = scripts / "python"
    run(python, "-m", "pip", "install", "--ignore-installed", *OFFLINE, source(tmp_path), cwd=elsewhere)

    where = (
        "from host import paths as p; print(p.__file__, p.grammar_dir('en'), p.wordlist_dir('en'), sep='\\n')"
    )
    places = run(python, "-c", where, cwd=elsewhere).splitlines()
    assert [Path(place).is_relative_to(packages) for place in places] == [True] * 3
    for data in ("grammars", "wordlists"):
        assert files(packages / "host" / "data" / data) == files(ROOT / data)

    shown = run(
        scripts / "gamehost",
        "demo",
        "--mute",
        "--rounds=1",
        cwd=elsewhere,
        GAMEHOST_HOME=str(tmp_path / "home"),
    )
    assert "Heard: " in shown
    assert "Score: 1" in shown
    assert "That was the demo." in shown
