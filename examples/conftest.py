"""An agent and a check of your own. Run it with: pytest --models=counter examples/"""

import re

from pytest_phonebench.agents.protocol import Decision
from pytest_phonebench.phone.actions import Done, OpenApp, Tap
from pytest_phonebench.results.records import CheckResult


class Counter:
    """Opens the Calculator and keys in the number that the instruction holds."""

    def act(self, observation):
        if observation.screen.app_name != "Calculator":
            return Decision(OpenApp(name="Calculator"))
        digits = re.search(r"\d+", observation.instruction)[0]
        typed = len(observation.history) - 1
        if typed == len(digits):
            return Decision(Done())
        key = next(e for e in observation.screen.elements if (e.type, e.label) == ("Key", digits[typed]))
        return Decision(Tap(id=key.id), said=f"The next digit is {key.label}.")


def pytest_phonebench_agents():
    return {"counter": Counter}


def pytest_phonebench_check(name, args, phone):
    if name != "display_is_multiple_of":
        return None
    shown = next((e.value for e in phone.screen.elements if e.name == "Result"), "").replace(",", "")
    ok = shown.isdecimal() and int(shown) > 0 and int(shown) % int(args["factor"]) == 0
    return CheckResult(name=name, ok=ok, expected=f"a multiple of {args['factor']}", seen=shown or "no display")
