"""What the pages had before `kill -9`, they have after `resume`."""

import cmath

from host.chain.mat import LINKS, shape_of
from host.storage import history
from tests.web.clients import Client
from tests.web.evening import FLAGS, gamehost

GAME = ("play", "outlines", "--players", "Mia,Ben,Ana", "--starter", "Mia", "--short", *FLAGS)


def come_back(host, phone):
    phone.socket.close()
    again = Client(host.join_url)
    again.send("hello", token=phone.state["seat"]["token"])
    again.next()
    return again


def move(phone, action, text=""):
    phone.until(lambda state: action in [each["id"] for each in state["seat"]["view"]["actions"]])
    phone.tap(action, text)
    phone.next("taken")


def test_the_round_goes_on_with_its_shape_shouts_star_time_and_taps(home):
    shape = list(shape_of(500 + 350j + cmath.rect(300, cmath.tau * n / LINKS) for n in range(LINKS)))
    with gamehost(home, *GAME, "--time-limit", "600") as host:
        mia, ben = (Client(host.join_url).sit(name) for name in ("Mia", "Ben"))
        move(mia, "choose-0")
        [term] = mia.state["seat"]["view"]["terms"]
        move(ben, "shout", "zzz")
        mia.send("push", shape=shape)
        ben.next("pushed")
        left = ben.state["frame"]["seconds_left"]
        before = ben.until(lambda state: state["frame"]["seconds_left"] <= left - 2)["frame"]
    with gamehost(home, "resume") as host:
        ben = come_back(host, ben)
        assert ben.state["frame"]["shouts"] == ["Ben: zzz"]
        assert ben.state["frame"]["seconds_left"] <= before["seconds_left"]
        assert ben.next("pushed")["shape"] == shape
        ben.send("tap", step=before["step"], action="shout", text=term, id="meanwhile")
        ben.next("taken")
    with gamehost(home, "resume") as host:
        mia = come_back(host, mia)
        assert "★" in next(
            a["label"] for a in mia.state["seat"]["view"]["actions"] if a["id"] == "credit-Ben"
        )
        mia.socket.close()
        ben.socket.close()


def test_a_phone_that_took_over_the_shapers_seat_keeps_it_without_the_word(home):
    with gamehost(home, *GAME) as host:
        mia = Client(host.join_url).sit("Mia")
        move(mia, "choose-0")
        mia.send("leave")
        mia.until(lambda state: not state["seat"])
        other = Client(host.join_url).sit("Mia")
        move(other, "no")
    with gamehost(home, "resume") as host:
        other = come_back(host, other)
        assert (other.state["seat"]["name"], other.state["seat"]["view"]["terms"]) == ("Mia", [])
        mia.socket.close()
        other.socket.close()


def test_the_result_comes_back_with_its_rematch(home):
    with gamehost(home, *GAME) as host:
        ben = Client(host.join_url).sit("Ben")
        host.process.stdin.write(b"we give up\nyes\n" * 3)
        host.process.stdin.flush()
        verdict = ben.until(lambda state: state["frame"]["verdict"])["frame"]["verdict"]
    with gamehost(home, "resume") as host:
        ben = come_back(host, ben)
        assert ben.state["frame"]["verdict"] == verdict
        move(ben, "rematch")
        ben.socket.close()
    assert len(history.results()) == 1
