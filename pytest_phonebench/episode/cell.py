"""From a ready phone to an outcome."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from pytest_phonebench.agents.protocol import Agent
from pytest_phonebench.episode.loop import Loop
from pytest_phonebench.episode.stage import Stage
from pytest_phonebench.errors import NotScored
from pytest_phonebench.results.records import Cell, Screenshots, Trace, now
from pytest_phonebench.results.run import image_name
from pytest_phonebench.spend import Meter
from pytest_phonebench.tasks.memory import LATE
from pytest_phonebench.text import clean, one_line

_ENDINGS = {
    "done": "said done, but the request is impossible",
    "give_up": "gave up",
    "step-limit": "ran out of steps",
    "time-limit": "ran out of time",
    "no-action": "gave no usable action",
}


@dataclass
class Attempt:
    cell: Cell
    trace: Trace | None = None
    images: dict[str, bytes] = field(default_factory=dict)


class Episode:
    """`play` never raises a fault: it gives a not-scored attempt. Call `stage.tear_down` once that is stored."""

    def __init__(self, stage: Stage, meter: Meter, screenshots: Screenshots = "none", metered: bool = True) -> None:
        """An agent that is not `metered` may spend unseen, so its cost is unknown unless it reports requests."""
        self._metered = metered
        self.stage, self.meter, self.screenshots = stage, meter, screenshots
        self.trace = Trace(screen_size=stage.phone.size, scale=stage.phone.scale)
        self.cell = Cell(task=stage.task.id, model=meter.model, outcome="not-scored", device=stage.phone.name)
        self.images: dict[str, bytes] = {}
        self._started = time.monotonic()

    def play(self, agent: Agent, on_step: Callable[[], object] = lambda: None) -> Attempt:
        try:
            self.stage.set_up()
            self.trace.instruction = clean(self.stage.instruction)
            self.trace.instruction_quotes_phone = any(
                name != "today" for name, *_ in LATE.findall(self.stage.task.instruction)
            )
            keep = self._keep if self.screenshots == "all" else None
            loop = Loop(self.stage, agent, self.meter, self.trace, keep, on_step)
            self.cell.ending = loop.run()
            self._look_at_the_end()
            failure = self._failure(loop.answer)
            # Before a pass too: a phone that drops input also drops the agent's mistakes.
            self.stage.check_alive(apps=bool(failure) or self.stage.task.impossible)
            self.cell.outcome, self.cell.detail = "fail" if failure else "pass", one_line(failure, 500)
        except Exception as error:
            return self.cut_short(error)
        return self._attempt()

    def cut_short(self, error: BaseException) -> Attempt:
        if not self.cell.scored:
            fault = NotScored.of(error)
            self.cell.reason, self.cell.detail = fault.reason, one_line(fault.detail, 500)
        return self._attempt()

    def _attempt(self) -> Attempt:
        self.cell.steps, self.cell.seconds = len(self.trace.steps), round(time.monotonic() - self._started, 3)
        self.cell.finished = now()
        self._total_requests()
        return Attempt(self.cell, self.trace, self.images) if self.trace.steps else Attempt(self.cell)

    def _failure(self, answer: str) -> str:
        """What the agent got wrong, if anything. A check that is false stands even if a later one cannot be read."""
        task, ending, checks = self.stage.task, self.cell.ending, self.trace.checks
        assert ending
        if ending != ("give_up" if task.impossible else "done"):
            return _ENDINGS[ending] + (f": {self.trace.answer}" if self.trace.answer else "")
        left_blank = not self.stage.phone.screen.elements
        try:
            for result in self.stage.grader.grade(answer, self.stage.data_at_start):
                checks.append(result)
        except NotScored as fault:
            undecided = all(check.ok for check in checks)
            if fault.reason != "unreadable" or (undecided and not left_blank):
                raise
            if undecided:
                return "left a screen that shows nothing readable"
        return next((f"{c.name}: expected {c.expected}; seen {c.seen}" for c in checks if not c.ok), "")

    def _look_at_the_end(self) -> None:
        phone = self.stage.phone
        if phone.screen.elements and not phone.sim:
            phone.refresh()  # a real screen moves on while the agent thinks
        self.trace.final_seen = clean(phone.screen.listing())
        if self.screenshots != "none":
            self.trace.final_screenshot = self._keep(phone.screenshot())
        taps = reversed(phone.sim.taps() if phone.sim else [])  # from the end, since the setup's come first
        for step in reversed(self.trace.steps):
            if step.verb == "tap" and not step.refused:
                step.hit = next((tap["hit"] for tap in taps if (tap["x"], tap["y"]) == step.points[0]), None)

    def _keep(self, png: bytes) -> str:
        self.images[name := image_name(png)] = png
        return name

    def _total_requests(self) -> None:
        for total in ("cost_usd", "input_tokens", "output_tokens"):
            parts = [getattr(request, total) for request in self.meter.requests]
            setattr(self.cell, total, None if None in parts or not (parts or self._metered) else sum(parts))
