"""Against statsmodels, and against the definitions worked out the slow way."""

from itertools import product

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy.stats import binom
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.proportion import proportion_confint

from pytest_phonebench import stats

counts = st.integers(0, 1500)


@given(counts, counts)
def test_wilson_agrees_with_statsmodels(passes, failures):
    n = passes + failures + 1
    assert stats.wilson(passes, n) == approx(proportion_confint(passes, n, method="wilson"), abs=1e-12)


@given(counts, st.integers(0, 120))
def test_mcnemar_agrees_with_statsmodels(b, gap):
    assert stats.mcnemar_exact(b, b + gap) == approx(mcnemar([[0, b], [b + gap, 0]], exact=True).pvalue, rel=1e-9)


@settings(max_examples=15)  # statsmodels collects garbage on every call
@given(st.lists(st.floats(0, 1), min_size=1, max_size=20))
def test_holm_agrees_with_statsmodels(p_values):
    assert stats.holm(p_values) == approx(multipletests(p_values, method="holm")[1])


@given(st.lists(st.integers(-6, 6), max_size=10))
def test_sign_flip_is_the_share_of_sign_patterns_as_extreme(sixths):
    sums = [abs(np.dot(signs, sixths)) for signs in product((1, -1), repeat=len(sixths))]
    assert stats.sign_flip([each / 6 for each in sixths]) == approx(np.mean(np.array(sums) >= abs(sum(sixths))))


@given(st.integers(0, 12), st.integers(0, 12), st.integers(1, 30))
def test_projected_n_is_the_first_significant_size(b, c, rest):
    n = b + c + rest
    sizes = (s for s in range(n, stats.CAP + 1) if stats.mcnemar_exact(round(b * s / n), round(c * s / n)) < 0.05)
    assert stats.required_n(b, c, n) == next(sizes, None)


@settings(max_examples=25)
@given(st.integers(0, 6), st.integers(4, 12), st.integers(0, 15), st.sampled_from([0.05, 0.05 / 15]))
@example(3, 4, 0, 0.05)  # its power passes 80% and then dips under it
def test_n_for_power_is_the_first_size_that_has_it(c, gap, rest, alpha):
    b, n = c + gap, 2 * c + gap + rest
    needed = stats.n_for_power(b, c, n, alpha)
    m = np.arange(needed + 1)
    separates = binom.cdf(binom.ppf(alpha / 2, m, 0.5) - 1, m, c / (b + c))
    powers = binom.pmf(m, m[:, None], (b + c) / n) @ separates
    assert np.flatnonzero(powers >= 0.8).tolist() == [needed]


@given(st.integers(30, 400), st.floats(0, 0.1))
def test_the_detectable_drop_is_where_power_reaches_80(n, noise):
    drop = stats.detectable_drop(n, noise)
    assert stats.power(n, noise + drop - 0.001, noise) < 0.8 <= stats.power(n, noise + drop, noise)


def test_clustered_intervals_cover_where_plain_ones_do_not():
    chance = np.random.default_rng(0)
    samples = chance.binomial(30, chance.beta(1, 4, (400, 40)))  # 40 tasks of 30 taps; the true rate is 20%

    def coverage(intervals):
        return np.mean([low <= 0.2 <= high for low, high in intervals])

    assert coverage(stats.clustered_wilson(misses, [30] * 40) for misses in samples) > 0.92
    assert coverage(stats.wilson(misses.sum(), 1200) for misses in samples) < 0.7
