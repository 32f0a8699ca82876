"""What the tests of the model layer share."""

import io
from functools import cache

from PIL import Image
from provider import Provider

from pytest_phonebench.agents.model import ModelAgent
from pytest_phonebench.agents.protocol import Observation, Turn
from pytest_phonebench.llm import Prompt, Tool
from pytest_phonebench.phone.screen import Element, Rect, Screen
from pytest_phonebench.settings.models import ModelEntry
from pytest_phonebench.spend import Meter

PRICE = {"input": 2, "output": 10}
TAP = Tool("tap", "Tap.", {"type": "object", "properties": {"id": {"type": "integer"}}})
PROMPT = Prompt("Be brief.", ["Tap it."], [TAP])
SCREEN = Screen(
    "com.example.orchard",
    "Orchard",
    (393, 852),
    [Element("Button", Rect(60, 180, 80, 40), (100, 200), label="Quince", id=1)],
    title="Medlar",
    keyboard=True,
)


@cache
def shared_provider():
    """One address for all tests, since an SDK's client is slow to build."""
    return Provider()


@cache
def png(size=(786, 1704)):
    Image.new("RGB", size, "white").save(file := io.BytesIO(), "PNG", compress_level=1)
    return file.getvalue()


class Books:
    def __init__(self):
        self.reserved, self.standing = [], {}

    def reserve(self, ticket, model, usd):
        self.reserved.append(usd)
        self.standing[ticket] = usd

    def settle(self, ticket, usd):
        self.standing[ticket] = usd


class Game:
    """A model agent before a still screen."""

    def __init__(self, entry, screen=SCREEN, instruction="Pick the fruit."):
        self.meter = Meter("model-a")
        self.agent = ModelAgent(ModelEntry(**entry), self.meter)
        self.screen, self.instruction, self.history, self.screenshot = screen, instruction, [], png

    def step(self, result="tapped Quince", blind_result="tapped"):
        left = 25 - len(self.history)
        decision = self.agent.act(Observation(self.instruction, self.screen, self.screenshot, self.history, left))
        self.history.append(Turn(decision, result, blind_result))
        return decision
