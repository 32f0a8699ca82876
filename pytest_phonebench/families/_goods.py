"""Names for things, as many as a level needs."""

import random
from itertools import count, islice, product


def goods(chance: random.Random, sorts: str, things: str, number: int) -> list[str]:
    """Different pairs of a word from each, of few sorts so that they look alike. Past every pair they get a number."""
    every, nouns = sorts.split(), things.split()
    few = chance.sample(every, min(len(every), 3 + 2 * number // len(nouns)))
    plain = [f"{sort} {thing}" for sort, thing in product(few, nouns)]
    more = (f"{name} {mark}" for mark in count(2) for name in plain)
    return chance.sample([*plain, *islice(more, max(0, number - len(plain)))], number)
