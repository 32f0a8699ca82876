from itertools import combinations

import numpy as np
import pytest
import statsmodels.api as sm
from pytest import approx

from pytest_phonebench.stats.bradley_terry import POINTS, bradley_terry

REFERENCE = {("X", "Y"): "aaatabaataabaat", ("X", "Z"): "aaaaabataaataaa", ("Y", "Z"): "atbaaabtaataaba"}


def battles(letters):
    """For each pair a letter per task: the first model wins, the second does, or a tie."""
    results = {"a": 1, "b": 0, "t": 0.5}
    rows = [(*pair, results[each], task) for pair, text in letters.items() for task, each in enumerate(text)]
    return [list(column) for column in zip(*rows, strict=True)]


def unrated(letters):
    return {each.model: each.unrated for each in bradley_terry(*battles(letters)).ratings}


def test_the_reference_values():
    fit = bradley_terry(*battles(REFERENCE))
    assert [each.rating for each in fit.ratings] == approx([1178.961, 980.577, 840.462], abs=1e-3)
    assert [each.se for each in fit.ratings] == approx([61.0769, 51.9297, 43.5488], abs=1e-4)
    assert fit.ratings[0].interval == approx((1047.964, 1309.958), abs=1e-3)
    assert fit.p == approx({("X", "Y"): 0.078909, ("X", "Z"): 0.0025771, ("Y", "Z"): 0.078662}, rel=1e-4)
    assert [each.band for each in fit.ratings] == [(1, 2), (1, 3), (2, 3)]


@pytest.mark.parametrize("scale", [1, 1e-12, 1e12])
def test_the_weighted_reference_values_at_any_scale(scale):
    columns = battles(REFERENCE)
    fit = bradley_terry(*columns, [scale * (0.5 if task < 5 else 1) for task in columns[3]])
    assert [each.rating for each in fit.ratings] == approx([1158.604, 988.815, 852.581], abs=1e-3)
    assert [each.se for each in fit.ratings] == approx([62.9830, 54.2173, 43.2879], abs=1e-4)


def test_battles_of_no_weight_are_not_even_counted():
    columns = battles(REFERENCE | {("W", "X"): "ab" * 20, ("Z", "X"): "a" * 20})
    assert bradley_terry(*columns, [1] * 45 + [0] * 60) == bradley_terry(*battles(REFERENCE))
    assert bradley_terry(*columns, [0] * 105).ratings == bradley_terry([], [], [], []).ratings == []


@pytest.mark.parametrize("clusters", [12, 500])
def test_it_agrees_with_statsmodels_on_few_clusters_and_on_many(clusters):
    chance, size = np.random.default_rng(1), 600
    a = chance.integers(5, size=size)
    b = (a + chance.integers(1, 5, size=size)) % 5
    result, cluster = chance.binomial(2, 1 / (1 + np.exp((b - a) / 3))) / 2, chance.integers(clusters, size=size)
    centring = (np.eye(5) - 1 / 5)[:, 1:]
    glm = sm.GLM(result, (np.eye(5)[a] - np.eye(5)[b])[:, 1:], sm.families.Binomial())
    theirs = glm.fit(cov_type="cluster", cov_kwds={"groups": cluster, "use_correction": False})
    ours = sorted(
        bradley_terry([*map(str, a)], [*map(str, b)], result, cluster.tolist()).ratings, key=lambda r: r.model
    )
    assert [each.rating for each in ours] == approx(1000 + POINTS * centring @ theirs.params)
    uncorrected = [each.se * np.sqrt(1 - 1 / each.clusters) for each in ours]
    assert uncorrected == approx(POINTS * np.sqrt(np.diag(centring @ theirs.cov_params() @ centring.T)))


def test_intervals_cover_the_truth_though_each_trace_is_reused():
    """Each model's one try at a task meets all five others. Gumbel noise makes Bradley-Terry the true model."""
    chance, truth, tasks = np.random.default_rng(0), np.linspace(-0.75, 0.75, 6), 58
    a, b = np.array(list(combinations(range(6), 2))).T
    names = [[*map(str, side)] * tasks for side in (a, b)]
    cluster, covered = np.repeat(range(tasks), 15).tolist(), []
    for _ in range(400):
        quality = truth + chance.gumbel(size=(tasks, 6))
        for each in bradley_terry(*names, (quality[:, a] > quality[:, b]).ravel(), cluster).ratings:
            covered.append(each.interval.low <= 1000 + POINTS * truth[int(each.model)] <= each.interval.high)
    assert 0.93 <= np.mean(covered) <= 0.97


def test_models_with_no_finite_rating_are_listed_and_move_nobody():
    extra = {("top", "X"): "a" * 40, ("low", "Z"): "b" * 40, ("p", "q"): "ab" * 40}
    reasons = {"top": "unbeaten", "low": "winless", "p": "not connected", "q": "not connected"}
    assert unrated(extra | REFERENCE) == dict.fromkeys("XYZ") | reasons
    assert bradley_terry(*battles(extra | REFERENCE)).rated == bradley_terry(*battles(REFERENCE)).rated
    assert unrated({("X", "Y"): "a" * 40}) == {"X": "unbeaten", "Y": "winless"}


def test_of_equal_groups_the_one_with_more_battles_is_rated_and_then_the_first_by_name():
    assert unrated({("a", "b"): "ab" * 15, ("p", "q"): "ab" * 16})["a"] == "not connected"
    assert unrated({("p", "q"): "ab" * 15, ("a", "b"): "ab" * 15})["p"] == "not connected"


def test_the_floor_is_30_comparisons_in_6_clusters():
    a, b, result, _ = battles({("X", "Y"): "aab" * 10})
    assert len(bradley_terry(a, b, result, [at // 5 for at in range(30)]).rated) == 2
    assert bradley_terry(a, b, result, [at // 6 for at in range(30)]).ratings[0].unrated == "few clusters"
    fit = bradley_terry(*battles(REFERENCE | {("W", "X"): "a" * 28 + "b"}))
    assert (fit.ratings[-1].unrated, fit.ratings[-1].rating) == ("few comparisons", None)
    assert np.mean([each.rating for each in fit.rated]) == approx(1000)


@pytest.mark.parametrize("results", [[0.5, 0.5, 0.5], [1, 1, 0]])
def test_clusters_that_never_vary_give_no_interval_and_no_order(results):
    fit = bradley_terry(["X"] * 60, ["Y"] * 60, results * 20, [at // 3 for at in range(60)])
    assert [(each.se, each.interval, each.band) for each in fit.rated] == [(None, None, (1, 2))] * 2


@pytest.mark.parametrize(
    ("b", "result", "weight"), [("X", 1, 1), ("Y", 0.7, 1), ("Y", np.nan, 1), ("Y", 1, -1), ("Y", 1, np.inf)]
)
def test_impossible_battles_are_refused(b, result, weight):
    with pytest.raises(ValueError, match=r"itself|result|weight"):
        bradley_terry(["X"], [b], [result], ["t"], [weight])
