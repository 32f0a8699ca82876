import pytest
from llm_kit import shared_provider

from pytest_phonebench import text
from pytest_phonebench.llm import client


@pytest.fixture
def provider():
    shared_provider().play([])
    return shared_provider()


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The back-offs that would have been slept."""
    slept = []
    monkeypatch.setattr(client, "sleep", slept.append)
    return slept


@pytest.fixture(autouse=True)
def own_secrets(monkeypatch):
    monkeypatch.setattr(text, "_secrets", set())
