"""Time ratings with clustered errors beside evalica's fit without errors, from the same lists of names.

python benchmarks/arena_speed.py PEER_PYTHON     where PEER_PYTHON can import evalica
"""

import json
import subprocess
import sys
import timeit
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

BATTLES, MODELS, TASKS = 1_000_000, 100, 1000
REPEATS = 5
_AS_PEER = "--as-peer"


class Timed(NamedTuple):
    seconds: float
    ratings: dict[str, float]


def invent_battles() -> tuple[list[str], list[str], list[float], list[str]]:
    chance = np.random.default_rng(0)
    strengths = chance.normal(0, 1, MODELS)
    a = chance.integers(MODELS, size=BATTLES)
    b = (a + chance.integers(1, MODELS, size=BATTLES)) % MODELS
    results = chance.binomial(2, 1 / (1 + np.exp(strengths[b] - strengths[a]))) / 2
    models = np.array([f"model-{number}" for number in range(MODELS)], object)
    tasks = np.array([f"task-{number}" for number in range(TASKS)], object)
    return models[a].tolist(), models[b].tolist(), results.tolist(), chance.choice(tasks, BATTLES).tolist()


def _best_seconds(fit: Callable[[], object]) -> float:
    return min(timeit.repeat(fit, number=1, repeat=REPEATS))


def _ours() -> Timed:
    from pytest_phonebench.stats.bradley_terry import bradley_terry

    battles = invent_battles()
    ratings = {each.model: each.rating or 0 for each in bradley_terry(*battles).ratings}
    return Timed(_best_seconds(lambda: bradley_terry(*battles)), ratings)


def _evalica() -> Timed:
    from evalica import Winner, bradley_terry

    a, b, results, _ = invent_battles()
    winners = [{1: Winner.X, 0: Winner.Y, 0.5: Winner.Draw}[result] for result in results]
    points = 400 * np.log10(bradley_terry(a, b, winners).scores)
    return Timed(_best_seconds(lambda: bradley_terry(a, b, winners)), (1000 + points - points.mean()).to_dict())


def seconds_to_rate(peer_python: str) -> tuple[float, float]:
    """Ours and evalica's, each the best of five. Both must find the same ratings."""
    ours = _ours()
    peer = Timed(*json.loads(subprocess.check_output([peer_python, __file__, _AS_PEER])))
    if (gap := max(abs(rating - peer.ratings[model]) for model, rating in ours.ratings.items())) > 0.01:
        raise AssertionError(f"the two fits differ by {gap:.3f} points")
    return ours.seconds, peer.seconds


def main(peer_python: str) -> int:
    ours, peer = seconds_to_rate(peer_python)
    print(f"{BATTLES:,} battles x {MODELS} models: {ours:.3f} s with clustered errors; evalica {peer:.3f} s without")
    return int(ours >= peer)


if __name__ == "__main__":
    if sys.argv[1:] == [_AS_PEER]:
        print(json.dumps(_evalica()))
    else:
        sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
