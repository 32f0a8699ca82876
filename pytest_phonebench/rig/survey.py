"""What only the Settings app can tell: the phone's model, its language and its form of time."""

import contextlib
from dataclasses import dataclass

from pytest_phonebench.phone.device import Phone
from pytest_phonebench.tasks.schema import Task
from pytest_phonebench.tasks.script import Stuck
from pytest_phonebench.tasks.stagehand import Stagehand
from pytest_phonebench.tasks.steps import parse_steps

_GENERAL = {"terminate": "Settings"}, {"open_app": "Settings"}, {"tap": "General"}
_MODEL = {"tap": "About"}, {"remember": {"as": "model", "target": "Model Name", "part": "last_text"}}
_CLOCK = (
    {"tap": "Date & Time"},
    {"remember": {"as": "24", "target": {"type": "Switch", "text": "24-Hour Time"}, "part": "checked"}},
)


@dataclass(frozen=True)
class Survey:
    model: str
    english: bool = True
    clock: str = "12-hour"  # or "24-hour", or "unknown"

    def unmet(self, task: Task) -> str:
        if task.language == "en" and not self.english:
            return "tasks expect English; set it in Settings > General > Language & Region"
        if task.clock != "any" and self.clock not in (task.clock, "unknown"):
            return f"tasks expect {task.clock} time; set it in Settings > General > Date & Time"
        return ""


def survey(phone: Phone) -> Survey:
    if phone.sim:
        return Survey(phone.model)
    stagehand = Stagehand(phone)
    for steps in _MODEL, _CLOCK:
        with contextlib.suppress(Stuck):  # another language, or a label that moved
            stagehand.run(parse_steps(*_GENERAL, *steps))
    english, found = phone.screen.app_name == "Settings", stagehand.memory.values
    phone.terminate(phone.apps["Settings"])
    clock = {"on": "24-hour", "off": "12-hour"}.get(found.get("24", ""), "unknown")
    return Survey(found.get("model", phone.model), english, clock)
