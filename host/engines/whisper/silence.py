"""What attention finds in Whisper's long silence after a sound, boiled down to a few keys and values."""

import numpy as np

from host.models.graph import Floats

COUNT = 32
_ROUNDS = 6


def condensed(keys: Floats, values: Floats) -> Floats:
    """For one head, `COUNT` rows: the mean of like keys, that of their values, and how many they are.

    It is k-means, from the keys that lie furthest apart, since an odd one may be all that a head looks for.
    """
    squares = np.square(keys).sum(axis=1)
    chosen, apart = [0], np.full(len(keys), np.inf, np.float32)
    while len(chosen) < COUNT:
        apart = np.minimum(apart, squares + squares[chosen[-1]] - 2 * keys @ keys[chosen[-1]])
        chosen.append(int(apart.argmax()))
    centres = keys[chosen]
    for _ in range(_ROUNDS):
        nearest = (np.square(centres).sum(axis=1) - 2 * keys @ centres.T).argmin(axis=1)
        members = (nearest == np.arange(COUNT)[:, None]).astype(np.float32)
        sizes = members.sum(axis=1, keepdims=True)
        members /= np.maximum(sizes, 1)
        centres = members @ keys
    return np.concatenate([centres, members @ values, sizes], axis=1)
