"""Values worked out independently of this code."""

import doctest

import pytest
from pytest import approx

from pytest_phonebench import stats

REPEATS = [thirds / 3 for thirds in (3, 2, 2, 1, -1, 0, 0, 3, 1, 2)]


def split(b, c, n):
    return [1] * b + [-1] * c + [0] * (n - b - c)


@pytest.mark.parametrize(
    ("k", "n", "ends"),
    [
        (20, 24, (0.641469, 0.933213)),
        (56, 58, (0.882709, 0.990492)),
        (58, 58, (0.937882, 1)),
        (0, 10, (0, 0.277533)),
        (23 / 3, 10, (0.457871, 0.927445)),
    ],
)
def test_wilson(k, n, ends):
    assert stats.wilson(k, n) == approx(ends, abs=1e-6)


def test_wilson_reaches_the_ends_exactly():
    assert {(stats.wilson(0, n).low, stats.wilson(n, n).high) for n in range(1, 200)} == {(0, 1)}


@pytest.mark.parametrize(("b", "c", "p"), [(4, 0, 0.125), (6, 0, 0.03125), (2, 2, 1), (3, 2, 1), (0, 0, 1)])
def test_small_mcnemar_values_are_exact(b, c, p):
    assert stats.mcnemar_exact(b, c) == stats.mcnemar_exact(c, b) == p


@pytest.mark.parametrize(("b", "c", "p"), [(12, 4, 0.0768127), (600, 500, 0.00281954)])
def test_mcnemar(b, c, p):
    assert stats.mcnemar_exact(b, c) == approx(p, rel=2e-6)


@pytest.mark.parametrize(
    ("differences", "ends"),
    [
        (split(4, 0, 58), (-0.011550, 0.144884)),
        (split(6, 0, 58), (0.011139, 0.188861)),
        (split(0, 0, 58), (-0.046197, 0.046197)),
        (split(2, 2, 24), (-0.184650, 0.184650)),
        (split(24, 0, 24), (0.775238, 1)),
        (REPEATS, (0.030318, 0.691905)),
    ],
)
def test_difference_interval(differences, ends):
    assert stats.difference_interval(differences) == approx(ends, abs=1e-6)


def test_sign_flip():
    assert stats.sign_flip(REPEATS) == 0.03125


def test_floor():
    assert stats.min_discordant_for_significance() == 6
    assert stats.min_discordant_for_significance(0.05 / 15) == 10


@pytest.mark.parametrize(
    ("observed", "n"),
    [((4, 0, 24), 33), ((0, 4, 58), 80), ((2, 2, 24), None), ((51, 50, 200), None), ((900, 10, 9000), 9000)],
)
def test_projected_n(observed, n):
    assert stats.required_n(*observed) == n


def test_holm():
    assert stats.holm([0.01, 0.04, 0.03, 0.005]) == approx([0.03, 0.06, 0.06, 0.02])


def test_rank_bands():
    assert stats.rank_bands(["x", "y", "z"], [("x", "z")]) == {"x": (1, 2), "y": (1, 3), "z": (2, 3)}


@pytest.mark.parametrize(
    ("n", "better", "worse", "power"),
    [
        (33, 4 / 24, 0, 0.47880),
        (58, 4 / 58, 0, 0.20912),
        (80, 4 / 58, 0, 0.47718),
        (49, 0.7, 0.3, 0.81000),
        (50, 0.7, 0.3, 0.78219),
    ],
)
def test_power(n, better, worse, power):
    assert stats.power(n, better, worse) == approx(power, abs=1e-5)


@pytest.mark.parametrize(
    ("b", "c", "n", "pairs", "needed", "power"),
    [
        (4, 0, 24, 1, 46, 0.80113),
        (4, 0, 24, 15, 74, 0.80966),
        (4, 0, 58, 1, 114, 0.80560),
        (4, 0, 58, 15, 180, 0.80142),
        (12, 4, 100, 1, 210, 0.80008),
        (12, 4, 100, 15, 358, 0.80060),
    ],
)
def test_n_for_power(b, c, n, pairs, needed, power):
    assert stats.n_for_power(b, c, n, 0.05 / pairs) == needed
    assert stats.power(needed, b / n, c / n, 0.05 / pairs) == approx(power, abs=1e-5)


def test_undefined_figures_are_none():
    assert stats.wilson(0, 0) is None
    assert stats.clustered_wilson([], []) is None
    assert stats.difference_interval([]) is None
    assert stats.required_n(0, 0, 0) is None
    assert stats.n_for_power(2, 2, 24) is None
    assert stats.n_for_power(51, 50, 200) is None
    assert stats.detectable_drop(5, 0) is None


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        (stats.wilson, (5, 4)),
        (stats.mcnemar_exact, (-1, 3)),
        (stats.required_n, (20, 10, 24)),
        (stats.n_for_power, (-1, 0, 24)),
        (stats.min_discordant_for_significance, (0,)),
    ],
)
def test_impossible_counts_are_refused(function, arguments):
    with pytest.raises(ValueError, match=r"impossible|cannot|must"):
        function(*arguments)


def test_the_manuals_examples():
    outcome = doctest.testfile("../../docs/statistics.md", encoding="utf-8")
    assert outcome.attempted
    assert not outcome.failed
