"""An entry under `models` in phonebench.yaml."""

from typing import Literal

from pydantic import NonNegativeFloat, NonNegativeInt

from pytest_phonebench.yamlfile import Strict

Observe = Literal["tree", "screenshot", "both"]
Vocabulary = Literal["verbs", "pixels", "claude", "openai", "gemini", "qwen"]


class Price(Strict):
    """US dollars per million tokens."""

    input: NonNegativeFloat
    output: NonNegativeFloat


class ModelEntry(Strict):
    model: str
    base_url: str | None = None
    api_key_env: str | None = None
    price: Price | None = None
    retries: NonNegativeInt = 3
    observe: Observe | None = None
    """By default `both`, or `tree` for a model that takes no images."""
    vocabulary: Vocabulary = "verbs"
