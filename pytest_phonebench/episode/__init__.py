"""One cell: setup, the agent's loop, checks and teardown, ending in a record."""

from pytest_phonebench.episode.cell import Attempt, Episode
from pytest_phonebench.episode.stage import Stage

__all__ = ["Attempt", "Episode", "Stage"]
