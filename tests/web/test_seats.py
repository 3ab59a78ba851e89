"""A seat gets its own view alone, and acts only as its player."""

import socket

from msgspec.structs import replace

from host.dialogue.types import Action
from host.session.inputs import Seated, Tapped
from host.session.ports import SeatView
from host.web import room
from tests.web.clients import chairs
from tests.web.frames import seated

SHAPER = SeatView(("zeppelin",), (Action("show", "Show", "hold"), Action("bell", "Bell")))
GUESSER = SeatView((), (Action("shout", "Shout", "text"),))


def returning(served, token: str):
    phone = served.phone()
    phone.send("hello", token=token)
    return phone


def test_only_its_own_seat_is_sent_a_secret_or_a_token(served):
    table, mia, ben, stranger = (
        served.table(),
        served.phone().sit("Mia"),
        served.phone().sit("Ben"),
        returning(served, ""),
    )
    served.put(seated(2), Mia=SHAPER, Ben=GUESSER)
    seat = mia.at_step(2)["seat"]
    assert seat["view"]["terms"] == ["zeppelin"] and b"zeppelin" in mia.wire.received
    for other in (table, ben, stranger):
        other.at_step(2)
        assert b"zeppelin" not in other.wire.received
        assert seat["token"].encode() not in other.wire.received
    assert served.screens.screen_url.split("/")[-2].encode() not in ben.wire.received


def test_another_seats_token_does_not_act_for_the_player_in_turn(served):
    served.put(seated(2), Mia=SHAPER, Ben=GUESSER)
    ben, stranger = served.phone().sit("Ben"), returning(served, "made-up")
    ben.send("sit", name="Mia")
    for phone in (ben, stranger):
        phone.at_step(2)
        phone.send("tap", step=2, action="bell", id="7")
        assert phone.next("refused")["id"] == "7"
    assert stranger.state["seat"] is None
    ben.tap("shout", "kite")
    assert served.next(Tapped) == Tapped("Ben", 2, "shout", "kite")


def test_a_taken_or_unknown_seat_cannot_be_had(served):
    mia, late = served.phone().sit("Mia"), returning(served, "")
    mia.socket.close()
    late.until(lambda state: chairs(state)["Mia"] == "away")
    late.send("sit", name="Mia")
    late.send("sit", name="Nobody")
    assert late.sit("Ana").state["seat"]["name"] == "Ana"


def test_stale_and_doubled_taps_do_nothing(served, monkeypatch):
    monkeypatch.setattr(room, "DOUBLE_TAP_SECONDS", 600)
    served.put(seated(2), Ben=GUESSER)
    ben = served.phone().sit("Ben")
    ben.at_step(2)
    ben.send("tap", step=1, action="shout", text="stale")
    for word in ("kite", "kite", "boat"):
        ben.tap("shout", word)
    assert [served.next(Tapped).text for _ in range(2)] == ["kite", "boat"]


def test_a_tap_that_is_sent_again_is_answered_again_but_made_once(served):
    served.put(seated(2), Ben=GUESSER)
    ben = served.phone().sit("Ben")
    for phone in (ben, returning(served, ben.state["seat"]["token"])):
        phone.send("tap", step=2, action="shout", text="kite", id="1")
        assert phone.next("taken")["id"] == "1"
    ben.send("tap", step=2, action="shout", text="boat", id="2")
    assert [served.next(Tapped).text for _ in range(2)] == ["kite", "boat"]


def test_typed_text_arrives_as_one_printable_line(served):
    served.put(seated(2), Ben=GUESSER)
    ben = served.phone().sit("Ben")
    ben.at_step(2)
    ben.tap("shout", " Käse\r\n\x1b[2J  kuchen ")
    assert served.next(Tapped).text == "Käse [2J kuchen"


def test_a_phone_that_comes_back_gets_its_seat(served):
    mia = served.phone().sit("Mia")
    assert served.next(Seated).names == {"Mia"}
    mia.socket.close()
    assert served.next(Seated) == Seated(frozenset({"Mia"}), asleep=frozenset({"Mia"}))
    served.put(seated(2), Mia=SHAPER)
    again = returning(served, mia.state["seat"]["token"])
    assert again.until(lambda state: state["seat"])["seat"]["view"]["terms"] == ["zeppelin"]
    assert served.next(Seated).names == {"Mia"}


def test_a_freed_seat_is_lost_to_its_old_phone(served):
    old = served.phone().sit("Mia")
    token = old.state["seat"]["token"]
    served.table().send("free", name="Mia")
    old.until(lambda state: state["seat"] is None)
    new, back = served.phone().sit("Mia"), returning(served, token)
    back.send("tap", step=0, action="none")
    back.next("refused")
    served.put(seated(2), Mia=SHAPER)
    assert new.at_step(2)["seat"]["view"]["terms"] == ["zeppelin"]
    for phone in (old, back):
        assert phone.at_step(2)["seat"] is None and b"zeppelin" not in phone.wire.received


def test_a_phone_can_give_up_its_seat(served):
    phone = served.phone().sit("Mia")
    phone.send("leave")
    assert chairs(phone.until(lambda state: not state["seat"]))["Mia"] == "none"


def test_seats_follow_players_who_are_renamed_join_and_leave(served):
    mia, leo = served.phone().sit("Mia"), served.phone().sit("Leo")
    served.screens.rename("Mia", "Maria")
    served.put(seated(2, ("Maria", "Ben", "Ana", "Tom")), Maria=SHAPER)
    seat = mia.at_step(2)["seat"]
    assert (seat["name"], seat["view"]["terms"]) == ("Maria", ["zeppelin"])
    assert leo.at_step(2)["seat"] is None
    leo.sit("Tom")
    assert [served.next(Seated).names for _ in range(4)][2:] == [{"Maria"}, {"Maria", "Tom"}]


def test_a_stalled_phone_holds_up_nobody_and_builds_no_backlog(served):
    stalled, awake = served.phone().sit("Mia"), served.phone().sit("Ben")
    stalled.wire.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 16)
    steps, size = 120, 250_000
    # While this lock is held, the client's thread stops reading from the network.
    with stalled.socket.recv_flow_control:
        for step in range(2, steps + 1):
            served.put(replace(seated(step), notice="x" * size))
            awake.at_step(step)
            awake.wire.received = b""
    stalled.at_step(steps)
    assert len(stalled.wire.received) < steps * size / 2
