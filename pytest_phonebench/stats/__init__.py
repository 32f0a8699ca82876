"""Numbers in, numbers out. A figure that is undefined is None, never 0. docs/statistics.md has the formulas."""

from pytest_phonebench.stats.intervals import Interval, clustered_wilson, difference_interval, mean_interval, wilson
from pytest_phonebench.stats.paired import ALPHA, mcnemar_exact, min_discordant_for_significance, sign_flip
from pytest_phonebench.stats.planning import CAP, TARGET_POWER, detectable_drop, n_for_power, power, required_n
from pytest_phonebench.stats.ranks import Band, holm, rank_bands

__all__ = [
    "ALPHA",
    "CAP",
    "TARGET_POWER",
    "Band",
    "Interval",
    "clustered_wilson",
    "detectable_drop",
    "difference_interval",
    "holm",
    "mcnemar_exact",
    "mean_interval",
    "min_discordant_for_significance",
    "n_for_power",
    "power",
    "rank_bands",
    "required_n",
    "sign_flip",
    "wilson",
]
