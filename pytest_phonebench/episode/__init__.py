"""Playing a task on a phone, from the lease to the verdict."""

from pytest_phonebench.episode.env import PhoneEnv, Snapshot
from pytest_phonebench.episode.loop import Solver, play
from pytest_phonebench.episode.verdict import Verdict

__all__ = ["PhoneEnv", "Snapshot", "Solver", "Verdict", "play"]
