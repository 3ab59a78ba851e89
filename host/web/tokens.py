"""The unguessable strings that open the table screen, the way in for phones, and each seat."""

import secrets

_TOKEN_BYTES = 16


def new_token() -> str:
    return secrets.token_urlsafe(_TOKEN_BYTES)


def same_token(given: str, real: str) -> bool:
    return given.isascii() and secrets.compare_digest(given, real)
