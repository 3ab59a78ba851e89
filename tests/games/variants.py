"""Every game with every set of variants that it allows."""

import itertools

from host.games.setup import GAMES, RIVALS, VARIANTS_OF


def combinations(game):
    for count in range(len(VARIANTS_OF[game]) + 1):
        for variants in itertools.combinations(VARIANTS_OF[game], count):
            if not any(rivals <= set(variants) for rivals in RIVALS):
                yield game, variants


EVERY_GAME = [combination for game in GAMES for combination in combinations(game)]
