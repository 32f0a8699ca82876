"""A benchmark for phone agents. Every pytest run imports this file, so its names are loaded only when they are used."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pytest_phonebench.episode import PhoneEnv, play
    from pytest_phonebench.library import check, family

__all__ = ["PhoneEnv", "check", "family", "play"]
__version__ = "0.2.0"

_HOMES = {"PhoneEnv": "episode", "play": "episode", "check": "library", "family": "library"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
