"""An offline voice host and referee for Out of Words and Outlines."""

import os

from host.errors import GamehostError

# ONNX Runtime and the hub's client read these when they are imported, here or in a child process.
# Without them, they report to their makers.
os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")

# Not from `typing`, whose import would come before the command can catch Ctrl-C.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from host.players.api import guess_term, suggest_clue
    from host.referee import Ruling, judge_clue, match_guess

__all__ = ["GamehostError", "Ruling", "guess_term", "judge_clue", "match_guess", "suggest_clue"]


def __getattr__(name: str) -> object:
    # Every command imports this package, and few need the referee.
    if name in ("guess_term", "suggest_clue"):
        import host.players.api

        return getattr(host.players.api, name)
    if name in __all__:
        import host.referee

        return getattr(host.referee, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
