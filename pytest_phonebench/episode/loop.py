"""The agent's turns."""

import re
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache

from pytest_phonebench.agents.protocol import Agent, Decision, Observation, Turn
from pytest_phonebench.episode.stage import Stage
from pytest_phonebench.errors import NotScored
from pytest_phonebench.phone import actions
from pytest_phonebench.phone.guard import Guard
from pytest_phonebench.phone.verbs import Effect, Hand
from pytest_phonebench.results.records import Ending, Step, Trace
from pytest_phonebench.spend import Meter
from pytest_phonebench.text import clean

MOST_UNUSABLE_REPLIES = 5  # in a row
NO_REPLY = "I have nothing to add."


@dataclass
class Loop:
    stage: Stage
    agent: Agent
    meter: Meter
    trace: Trace
    keep: Callable[[bytes], str] | None  # stores a step's screenshot and gives its name
    on_step: Callable[[], object]
    history: list[Turn] = field(default_factory=list)
    agent_seconds: float = 0
    answer: str = ""  # as given; the trace has it with secrets blanked

    def run(self) -> Ending:
        task, phone = self.stage.task, self.stage.phone
        apps = frozenset(filter(None, map(phone.bundle_id, task.apps))) if task.apps else None
        guard = Guard(apps, frozenset(task.allow))
        while len(self.history) < task.step_limit:
            action = self._turn(guard)
            if task.timeout_seconds and self.agent_seconds - self.meter.waited > task.timeout_seconds:
                return "time-limit"
            if isinstance(action, actions.Done | actions.GiveUp):
                self.answer = action.answer if isinstance(action, actions.Done) else action.reason
                self.trace.answer = clean(self.answer)
                return "done" if isinstance(action, actions.Done) else "give_up"
            recent = [turn.decision.action for turn in self.history[-MOST_UNUSABLE_REPLIES:]]
            if len(recent) == MOST_UNUSABLE_REPLIES and not any(recent):
                return "no-action"
        return "step-limit"

    def _turn(self, guard: Guard) -> actions.Action | None:
        phone, paid = self.stage.phone, len(self.meter.requests)
        screen, screenshot = phone.screen, cache(self._screenshot)
        left = self.stage.task.step_limit - len(self.history)
        started = time.monotonic()
        picture = self.keep(screenshot()) if self.keep else None
        decision = self.agent.act(Observation(self.stage.instruction, screen, screenshot, self.history, left))
        self.agent_seconds += time.monotonic() - started
        action, effect = decision.action, Effect(result="The phone failed during this step.")
        try:
            effect = self._effect(decision, guard)
        finally:
            step = Step(
                verb=action.verb if action else "invalid",
                args=action.args if action else {},
                said=decision.said,
                result=effect.result,
                refused=effect.refused,
                app=screen.app,
                seen=screen.listing(),
                screenshot=picture,
                by=None if not action else "id" if "id" in action.args else "xy" if "x" in action.args else None,
                points=effect.points,
                target=effect.target,
                way_out=effect.way_out,
                requests=self.meter.requests[paid:],
            )
            self.trace.steps.append(step)
        self.history.append(Turn(decision, effect.result, effect.blind_result, effect.refused))
        self.on_step()
        return action

    def _screenshot(self) -> bytes:
        """The phone's latency is not the agent's time."""
        started = time.monotonic()
        png = self.stage.phone.screenshot()
        self.agent_seconds -= time.monotonic() - started
        return png

    def _effect(self, decision: Decision, guard: Guard) -> Effect:
        action = decision.action
        if not action:
            return Effect(decision.problem, decision.problem, refused=True)
        if isinstance(action, actions.Done | actions.GiveUp):
            return Effect()
        if isinstance(action, actions.AskUser):
            replies = self.stage.stagehand.memory.fill(self.stage.task.replies)
            reply = next((reply.say for reply in replies if re.search(reply.when, action.question, re.I)), NO_REPLY)
            return Effect(f"The user says: {reply}", f"The user says: {reply}")
        if isinstance(action, actions.Wait):
            self.agent_seconds += action.seconds
        hand = Hand(self.stage.phone, guard)
        try:
            return hand.perform(action)
        except NotScored as fault:
            if fault.reason != "unreadable" or not self._app_is_blank(guard):
                raise
        hand.effect.result = "The screen has no readable elements."
        return hand.effect

    def _app_is_blank(self, guard: Guard) -> bool:
        """Whether the agent led a healthy phone to a screen with no tree. That must not earn a second attempt."""
        phone = self.stage.phone
        app = phone.front_app()
        Hand(phone).perform(actions.Home())
        if not guard.allows_app(app):
            return True
        try:
            Hand(phone).perform(actions.OpenApp(name=app))
        except NotScored as fault:
            phone.assume_blank()
            return fault.reason == "unreadable"
        return False
