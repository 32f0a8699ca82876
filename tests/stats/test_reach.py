"""The error rates of a climb's figures, by seeded simulation."""

import numpy as np

from pytest_phonebench import stats

TOP, FAMILIES, RUNS = 8, 20, 2000


def climbs(rng, rates):
    """The reach of a model that gets each fact wrong at these rates."""
    passed = rng.random((*rates.shape, TOP)) < (1 - rates[..., None]) ** (8 << np.arange(TOP))
    twice = ~passed[..., 1:] & ~passed[..., :-1]
    stopped = np.concatenate([np.zeros_like(passed[..., :2]), twice.cumsum(-1)[..., :-1] > 0], -1)
    return (passed & ~stopped).sum(-1)


def test_the_interval_covers_and_equal_models_seldom_separate():
    rng = np.random.default_rng(0)
    hardness = rng.lognormal(np.log(0.01), 0.8, (RUNS, FAMILIES)).clip(max=0.5)
    # Equally good on the whole, though each has its own strong families.
    a, b = (climbs(rng, (hardness * rng.lognormal(0, 0.5, hardness.shape)).clip(max=0.9)) for _ in range(2))
    truth = np.mean([a, b])
    covered = [(found := stats.mean_interval(reaches, TOP)).low <= truth <= found.high for reaches in a]
    assert 0.93 <= np.mean(covered) <= 0.97
    assert np.mean([stats.sign_flip(d / TOP) < stats.ALPHA for d in a - b]) <= 0.05
