"""Which entries of a run are one model with one setting changed."""

from itertools import combinations

from pytest_phonebench.results.records import ModelInfo

ABLATED = ("observe", "vocabulary")


def changed_settings(a: ModelInfo, b: ModelInfo) -> list[str]:
    return [setting for setting in ABLATED if getattr(a, setting) != getattr(b, setting)]


def ablation_pairs(models: dict[str, ModelInfo]) -> list[tuple[str, str]]:
    """The names, in the order given, of every two entries that differ in only `observe` or only `vocabulary`."""
    return [
        (first, second)
        for (first, a), (second, b) in combinations(models.items(), 2)
        if a.model and (a.model, a.settings) == (b.model, b.settings) and len(changed_settings(a, b)) == 1
    ]
