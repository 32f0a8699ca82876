"""The agent that asks a language model."""

import json
import math
from collections import deque
from collections.abc import Callable
from functools import partial

from pytest_phonebench.agents.prompt import Move, system_text, turn_text
from pytest_phonebench.agents.protocol import Decision, Observation
from pytest_phonebench.agents.space import THOUSANDTHS, Space
from pytest_phonebench.agents.vocabularies import vocabulary_for
from pytest_phonebench.errors import NotScored
from pytest_phonebench.llm import Call, Picture, Prompt, Reply, ask, picture
from pytest_phonebench.phone.actions import AskUser
from pytest_phonebench.settings.models import ModelEntry
from pytest_phonebench.spend import Meter
from pytest_phonebench.text import clean, one_line

_NO_CALL = "the reply held no tool call; call one of the tools, and end with done or give_up"
_KEPT = 2 / 3  # of the history, after it has overflowed the window
_NOTES = ("note", "intent")  # ours, and Gemini's

Ask = Callable[[ModelEntry, Prompt, Meter], Reply]


class ModelAgent:
    """Its prompts follow from its observations and replies alone, so stored replies can stand in for `ask`."""

    def __init__(self, entry: ModelEntry, meter: Meter, ask: Ask = ask) -> None:
        self._ask = ask
        self._entry = entry
        self._meter = meter
        self._observe = entry.observe or "both"
        self._vocabulary = vocabulary_for(entry.vocabulary, entry.named_verbs, ids=self._observe != "screenshot")
        self._moves: list[Move] = []
        self._batch: deque[Call] = deque()
        self._size = 0, 0  # of the coordinates in the last request
        self._room = math.inf  # characters of a turn's text that the model's window is thought to hold

    def act(self, observation: Observation) -> Decision:
        if self._batch and observation.history[-1].refused:
            self._moves[-1] = Move(self._moves[-1].call, skipped=len(self._batch))
            self._batch.clear()
        if self._batch:
            return self._play(observation, said="")
        reply = self._reply(observation)
        self._batch.extend(self._vocabulary.unpacked(reply.calls))
        if self._batch:
            return self._play(observation, reply.text)
        self._moves.append(Move("(no action)"))
        return Decision(None, clean(reply.text), reply.problem or _NO_CALL)

    def _reply(self, observation: Observation) -> Reply:
        """Asks with as much of the history as fits. Steps that a full screen pushed out come back on an emptier one."""
        pictures = [] if self._observe == "tree" else [_screenshot(observation)]
        if (self._entry.coordinates or self._vocabulary.coordinates) == "thousandths":
            self._size = THOUSANDTHS
        else:
            self._size = pictures[0].size if pictures else observation.screen.size
        text_without = partial(
            turn_text, observation, self._moves, Space(self._size, observation.screen), self._observe
        )
        system, steps = system_text(self._observe, self._vocabulary.guide), len(self._moves)
        for dropped in range(steps + 1):
            if len(text := text_without(dropped)) > self._room and dropped < steps:
                continue
            prompt = Prompt(system, [text, *pictures], self._vocabulary.tools, self._vocabulary.computer)
            if not (reply := self._ask(self._entry, prompt, self._meter)).overflow:
                return reply
            bare = len(text_without(steps))
            self._room = bare + (len(text) - bare) * _KEPT
        raise NotScored("provider-error", f"even with no history, {reply.problem}; widen it, or lower max_tokens")

    def _play(self, observation: Observation, said: str) -> Decision:
        call = self._batch.popleft()
        args = {name: value for name, value in call.args.items() if name not in _NOTES and value is not None}
        said = clean(" ".join(str(words) for words in (said, *map(call.args.get, _NOTES)) if words))
        try:
            action = Space(self._size, observation.screen).in_points(self._vocabulary.action(call.name, args))
            decision = Decision(action, said)
        except ValueError as error:
            decision = Decision(None, said, one_line(f"{call.name[:40]}: {error}"))
        skipped = 0 if self._batch_goes_on(decision) else len(self._batch)
        if skipped:
            self._batch.clear()
        written = ", ".join(f"{name}={json.dumps(value, ensure_ascii=False)}" for name, value in args.items())
        self._moves.append(Move(f"{call.name}({written})", skipped))
        return decision

    def _batch_goes_on(self, last: Decision) -> bool:
        """Not after a miss or a question, nor into a tap by number: the numbers have changed."""
        if not self._vocabulary.batches or last.action is None or isinstance(last.action, AskUser):
            return False
        return bool(self._batch) and not self._batch[0].args.get("id")


def _screenshot(observation: Observation) -> Picture:
    image_file = observation.screenshot()
    try:
        return picture(image_file)
    except OSError:
        raise NotScored("unreadable", "the phone's screenshot is not an image") from None
