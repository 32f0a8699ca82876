"""Hooks for a conftest.py or another plugin."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping

    from pytest_phonebench.agents.protocol import Agent
    from pytest_phonebench.phone.device import Phone
    from pytest_phonebench.results.records import Cell, CheckResult


def pytest_phonebench_agents(config: pytest.Config) -> Mapping[str, Callable[[], Agent]] | None:
    """Agents of your own, by the name to give to --models. Each cell calls its factory afresh."""


def pytest_phonebench_devices(config: pytest.Config) -> Mapping[str, Mapping[str, Any]] | None:
    """More devices by name, each written as an entry under `devices` in phonebench.yaml would be."""


@pytest.hookspec(firstresult=True)
def pytest_phonebench_check(name: str, args: dict[str, Any], phone: Phone, answer: str) -> CheckResult | bool | None:
    """Decide a task's `custom: name` check, or give None for a name that is not yours."""


def pytest_phonebench_cell(cell: Cell) -> None:
    """A cell's outcome was reported. Called in the main process, for stored cells of a resumed run too."""
