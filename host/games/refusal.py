"""The rules' way of saying no."""


class RefusedError(Exception):
    """A command that is not allowed now. It changes nothing and never depends on the secret."""

    def __init__(self, reason: str, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


def require(condition: object, reason: str, **details: object) -> None:
    if not condition:
        raise RefusedError(reason, **details)
