"""A real session with a known deal, behind the real server. Its clock stands still."""

from collections.abc import Iterator
from contextlib import contextmanager
from queue import Queue
from threading import Thread

from host.dialogue.lobby import Lobby
from host.games.setup import Setup
from host.players.computer import Computer
from host.session.inputs import Ended, Spotted, Typed
from host.web.server import Screens, serve
from tests.table import Play
from tests.web.clients import PATIENCE


class Hosted:
    def __init__(self, play: Play, screens: Screens) -> None:
        self.play, self.screen_url, self.join_url = play, screens.screen_url, screens.join_url
        self.replies = Queue()

    def say(self, *lines: str) -> str:
        """The reply to the last of these lines, which are typed at the laptop."""
        for line in lines:
            self.play.session.post(Typed(line))
            reply = self.replies.get(timeout=PATIENCE)
        return " ".join(reply.lines)

    def say_nothing(self) -> None:
        """Lets the loop go round, by two stale inputs, so that it has looked at its clock."""
        for _ in range(2):
            self.play.session.post(Spotted(step=-1))
            self.replies.get(timeout=PATIENCE)


@contextmanager
def hosting(game, players, *, terms=None, questions=(), phones=True, **setup) -> Iterator[Hosted]:
    play = Play(game, terms=terms, keyboard=True, lang=setup.get("lang", "en"))
    play.talk.mind, outputs = Computer(embeddings=False), play.session.outputs
    with serve(play.session.post, phones=phones, bind="127.0.0.1") as screens:
        hosted = Hosted(play, screens)
        outputs.displays.append(screens)
        outputs.seats, outputs.receipts, outputs.gathered = screens, screens.answer, screens.gathered
        outputs.transcript = lambda reply, _: hosted.replies.put(reply)
        opening = play.talk.open(Lobby(Setup(game, players, **setup), questions))
        thread = Thread(target=play.session.run, args=(opening,))
        thread.start()
        try:
            hosted.replies.get(timeout=PATIENCE)
            yield hosted
        finally:
            play.session.post(Ended())
            thread.join()
