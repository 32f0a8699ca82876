"""Pairing what is wanted with what is there."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import TypeVar

Want = TypeVar("Want")
Have = TypeVar("Have")


def pair_up(wanted: Sequence[Want], actual: Sequence[Have], fits: Callable[[Want, Have], bool]) -> dict[int, int]:
    """The most pairs that fit, each item in one at most: positions in `wanted`, by position in `actual`."""
    pairs: dict[int, int] = {}
    fit = cache(lambda want, have: fits(wanted[want], actual[have]))

    def place(want: int, tried: set[int]) -> bool:
        for have in sorted(range(len(actual)), key=pairs.__contains__):  # a free one first, then one that can move
            if have not in tried and fit(want, have):
                tried.add(have)
                if have not in pairs or place(pairs[have], tried):
                    pairs[have] = want
                    return True
        return False

    for want in range(len(wanted)):
        place(want, set())
    return pairs
