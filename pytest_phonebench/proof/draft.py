"""Drafting a task from free play."""

import re
import sys
from typing import Any

import yaml

from pytest_phonebench.agents.console import Console
from pytest_phonebench.agents.protocol import Observation, Turn
from pytest_phonebench.errors import NotScored
from pytest_phonebench.phone import actions
from pytest_phonebench.phone.device import Phone
from pytest_phonebench.phone.guard import risks_of
from pytest_phonebench.phone.screen import HOME_SCREEN, Element, Screen
from pytest_phonebench.phone.verbs import Effect, Hand
from pytest_phonebench.tasks.record import selector_for

_MOST_STEPS = 200
_MOST_SUGGESTED = 4


def draft_task(phone: Phone, console: Console, name: str) -> str:
    """Let the author play, unguarded, until they end. Gives the text of a task file."""
    Hand(phone).perform(actions.Home())
    screens, history, risks = [phone.screen], list[Turn](), set[str]()
    ending: actions.Action | None = None
    while not isinstance(ending, actions.Done | actions.GiveUp) and len(history) < _MOST_STEPS:
        try:
            decision = console.act(
                Observation(
                    "Do the task, then say done.", phone.screen, phone.screenshot, history, _MOST_STEPS - len(history)
                )
            )
            ending = decision.action
            assert ending
            spoken = isinstance(ending, actions.Done | actions.GiveUp | actions.AskUser)
            effect = Effect() if spoken else Hand(phone).perform(ending)
            risks.update(risk for point in effect.points[:1] for e in screens[-1].under(point) for risk in risks_of(e))
            screens.append(phone.screen)
        except NotScored as fault:
            print(f"{fault}; the draft ends here", file=sys.stderr)
            break
        history.append(Turn(decision, effect.result, effect.blind_result, effect.refused))
    answer = ending.answer if isinstance(ending, actions.Done) else ""
    task = {
        "id": re.sub(r"\W+|_", ".", name).strip(".") or "draft",
        "name": name,
        "instruction": "Say here what you did, as a person would ask for it.",
        "apps": list(dict.fromkeys(screen.app for screen in screens if screen.app != HOME_SCREEN)),
        "allow": sorted(risks),
        "checks": [{"foreground_app": screens[-1].app}, *([{"answer": answer}] if answer else _suggestions(screens))],
        "solution": console.steps,
    }
    return as_yaml({key: value for key, value in task.items() if value})


def as_yaml(sections: dict[str, Any]) -> str:
    """Each step or check on one line."""

    def inline(value: Any) -> str:
        return yaml.safe_dump([value], default_flow_style=True, allow_unicode=True, sort_keys=False, width=10**6)[1:-2]

    def item(value: Any) -> str:
        return "\n  - " + (inline(value)[1:-1] if isinstance(value, dict) else inline(value))

    lines = (
        f"{key}:" + ("".join(map(item, v)) if isinstance(v, list) else f" {inline(v)}") for key, v in sections.items()
    )
    return "\n".join(lines) + "\n"


def _suggestions(screens: list[Screen]) -> list[dict[str, Any]]:
    """Checks on what the last screen shows that the app did not show at first, the latest to appear first."""
    last = screens[-1]

    def first_shown(element: Element) -> int:
        return next(index for index, screen in enumerate(screens) if str(element) in map(str, screen.elements))

    opened = next(index for index, screen in enumerate(screens) if screen.app == last.app)
    fresh = [element for element in last.elements if element.caption and element.within != "Keyboard"]
    fresh = [element for element in fresh if first_shown(element) > opened]
    checks = []
    for element in sorted(fresh, key=first_shown, reverse=True)[:_MOST_SUGGESTED]:
        written = selector_for(element, last)
        written = {"text": written} if isinstance(written, str) else written
        checks.append({"see": {"type": element.type} | written | ({"value": element.value} if element.value else {})})
    return checks
