import os
import signal
import subprocess
import sys
import time
from contextlib import closing

import pytest

from host.audio.child import Child, ChildError
from host.errors import GamehostError
from tests.audio.support import PATIENCE, alive, chatter, wait_until

ORPHANING = """
import sys
from host.audio.child import Child
from tests.audio.support import chatter
child = Child(chatter)
print(child.receive(), flush=True)
sys.stdin.read()
"""


def test_a_child_ignores_ctrl_c_prints_nothing_and_passes_on_its_error(capfd):
    with closing(Child(chatter)) as child:
        os.kill(child.receive(PATIENCE), signal.SIGINT)
        time.sleep(0.05)
        with pytest.raises(ChildError, match="in time"):
            child.receive(0)
        child.send("the cause")
        with pytest.raises(GamehostError, match="the cause"):
            child.receive(PATIENCE)
    assert capfd.readouterr() == ("", "")


def test_even_a_stuck_child_ends_with_its_parent(pytestconfig):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", ORPHANING], cwd=pytestconfig.rootpath, **pipes) as parent:
        pid = int(parent.stdout.readline())
        os.kill(pid, signal.SIGSTOP)
        assert alive(pid)
        parent.kill()
    wait_until(lambda: not alive(pid), "the child's end")
