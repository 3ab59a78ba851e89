import re
from pathlib import Path

from scripts.rigs.driver import play


def peak_megabytes(host):
    status = Path(f"/proc/{host.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1000


def test_a_line_of_ten_megabytes_is_one_line_and_takes_no_memory(home):
    host = play(home, "out-of-words")
    host.say("show me")
    host.say("ha " * 1000)
    before = peak_megabytes(host)
    assert host.say("ha " * 3_400_000)["said"] == []
    assert peak_megabytes(host) < before + 10
    assert host.say("Referee, what's the score?")["said"]
    assert host.close() == 0
