"""Runs the listener of whichever checkout is on the path, the first release's too, and times it.

Each line of input is a trial as JSON; each line of output has the texts that were heard, with their times.
"""

import json
import sys
import time
from importlib import import_module
from importlib.util import find_spec
from typing import Any

_RATE = 16_000


def _listener(lang: str, released: bool) -> Any:
    if released:
        recogniser = import_module("host.speech.engines").load_recogniser(lang, "whisper")
        return import_module("host.speech.listener").Listener(recogniser)
    import_module("host.listening.phrases.lexicon").lexicon(lang).load_meanings()
    panel = import_module("host.listening.panel").open_panel(lang, "whisper")
    return import_module("host.listening.listener").Listener(panel)


def main() -> None:
    lang, released = sys.argv[1], find_spec("host.speech") is not None
    types, listener = import_module("host.dialogue.types"), _listener(lang, released)
    blocks = import_module("host.speech.audiofile" if released else "host.audio.recordings").read_blocks
    for step, line in enumerate(sys.stdin):
        trial = json.loads(line)
        context = types.Context(
            lang, trial["wake"], frozenset(trial["situation"]), tuple(trial["names"]), *trial["tiles"]
        )
        phrases = import_module("host.dialogue.prompts").expected_phrases(context, 5)
        secret = {} if released else {"secret": import_module("host.games.cards").Term(trial["term"])}
        listener.expect(types.Expectation(step, context, phrases, **secret))
        if released:
            listener._phrases._cutter = type(listener._phrases._cutter)()
        listener.reset(**({} if released else {"room": True}))
        started, seconds, heard = time.process_time(), 0.0, []
        for block in [*blocks(import_module("pathlib").Path(trial["file"])), None]:
            seconds += 0 if block is None else len(block) / _RATE
            for each in listener.flush() if block is None else listener.feed(block):
                if hasattr(each, "text"):
                    heard.append((each.text, each.sure, seconds + listener.lag))
        print(json.dumps({"heard": heard, "cpu": time.process_time() - started}), flush=True)


if __name__ == "__main__":
    main()
