"""Exact two-sided tests of two models on the same tasks."""

import itertools

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import betainc  # scipy.stats would add a second to the end of every sweep

ALPHA = 0.05
_GRID = 840  # divisible by every number of trials up to 8


def mcnemar_exact(b: int, c: int) -> float:
    """The p-value where b tasks were passed only by one model and c only by the other."""
    if min(b, c) < 0:
        raise ValueError(f"b and c count tasks, so they cannot be {b} and {c}")
    if abs(b - c) <= 1:
        return 1.0
    return 2 * float(betainc(max(b, c), min(b, c) + 1, 0.5))


def sign_flip(differences: ArrayLike) -> float:
    """The p-value for one difference per task, each from -1 to 1. With one trial per task it is McNemar's."""
    signed = np.rint(_GRID * np.asarray(differences, float)).astype(np.int64)
    signed = signed[signed != 0]
    weights = np.abs(signed)
    if not weights.size or weights.min() == weights.max():
        return mcnemar_exact(int(np.count_nonzero(signed > 0)), int(np.count_nonzero(signed < 0)))
    unit = np.gcd.reduce(weights)
    lighter_side = int(min(weights[signed > 0].sum(), weights[signed < 0].sum()) // unit)
    # The distribution is symmetric, so only its lower tail is built.
    chances = np.zeros(lighter_side + 1)
    chances[0] = 1
    for weight in (weights // unit).tolist():
        chances[weight:] += chances[:-weight]
        chances /= 2
    return min(1.0, 2 * float(chances.sum()))


def min_discordant_for_significance(alpha: float = ALPHA) -> int:
    """The fewest disagreements, all one way, that can separate a pair."""
    if not 0 < alpha <= 1:
        raise ValueError(f"alpha must lie above 0 and at most at 1, not at {alpha}")
    return next(m for m in itertools.count(1) if mcnemar_exact(m, 0) < alpha)
