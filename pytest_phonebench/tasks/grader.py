"""The phone grades, never the agent's own account."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pytest_phonebench.errors import NotScored
from pytest_phonebench.phone.screen import Screen
from pytest_phonebench.results.records import CheckResult
from pytest_phonebench.tasks import answers, state, text_checks
from pytest_phonebench.tasks.checks import AnswerCheck, Check, CustomCheck, ScreenCheck, StateCheck, TextCheck
from pytest_phonebench.tasks.schema import Task
from pytest_phonebench.tasks.script import Stuck, nearest
from pytest_phonebench.tasks.stagehand import Stagehand
from pytest_phonebench.text import one_line

Custom = Callable[..., CheckResult | bool | None]  # takes name, args, phone and answer


def navigates(check: Check) -> bool:
    return isinstance(check, ScreenCheck) and bool(check.after)


@dataclass
class Grader:
    task: Task
    stagehand: Stagehand
    custom: Custom | None = None

    def grade(self, answer: str, data_before: Any) -> Iterator[CheckResult]:
        """Checks that leave the screen as it is come first."""
        if data_before is not None:
            stray = state.side_effects(
                data_before, self._data(), self.stagehand.memory.fill(self.task.may_change or [])
            )
            yield _result("side effects", not stray, "no other change", "; ".join(stray) or "none")
        for check in sorted(self.task.checks, key=_disturbance):
            yield from self.results(check, answer)

    def all_hold(self, checks: Sequence[Check]) -> bool:
        """Before the agent starts: without an answer, and without scrolling away from the starting screen."""
        return all(result.ok for check in checks for result in self.results(check, "", may_scroll=False))

    def results(self, check: Check, answer: str, may_scroll: bool = True) -> Iterator[CheckResult]:
        check = self.stagehand.memory.fill(check)
        if isinstance(check, ScreenCheck):
            yield from self._screen(check)
        elif isinstance(check, AnswerCheck):
            fault = answers.fault_in(answer, check, self.stagehand.memory.fill(self.task.instruction))
            yield _result(
                "answer", not fault, " and ".join(check.answer), f"{answer!r} ({fault})" if fault else repr(answer)
            )
        elif isinstance(check, StateCheck):
            yield self._state(check)
        elif isinstance(check, CustomCheck):
            yield self._custom(check, answer)
        else:
            ok, seen = text_checks.evaluate(check, self.stagehand, answer, may_scroll)
            yield _result(check.kind, ok, "not " * check.negate + f"{check.text or check.app} {check.value}", seen)

    def _screen(self, check: ScreenCheck) -> Iterator[CheckResult]:
        try:
            self.stagehand.run(check.after)
        except Stuck as stuck:
            self.stagehand.confirmed_screen()
            yield _result("after", False, "a way to the result", f"none: {stuck}")
            return
        screens, aliases = self._screens(check), self.stagehand.script.aliases
        for wanted in check.see:
            found = max((wanted.find_all(screen, aliases) for screen in screens), key=len)
            seen = f"{len(found)} x {found[0]}" if found else nearest(wanted, screens)
            ok = len(found) == wanted.count if wanted.count else bool(found)
            yield _result("see", ok, f"{wanted.count} x {wanted}" if wanted.count else str(wanted), seen)
        for unwanted in check.not_see:
            found = [element for screen in screens for element in unwanted.find_all(screen, aliases)]
            yield _result("not_see", not found, f"no {unwanted}", str(found[0]) if found else "none")

    def _screens(self, check: ScreenCheck) -> list[Screen]:
        """As few screens as settle the check. Absence takes them all, and a second read."""
        screens, aliases = [], self.stagehand.script.aliases
        exhaustive = check.not_see or any(wanted.count for wanted in check.see)
        for screen in self.stagehand.screens() if check.after else [self.stagehand.phone.screen]:
            screens.append(screen)
            if not exhaustive and all(any(wanted.find(shown, aliases) for shown in screens) for wanted in check.see):
                return screens
        return [*screens, self.stagehand.confirmed_screen()]

    def _state(self, check: StateCheck) -> CheckResult:
        values = [value for _, value in state.resolve(self._data(), check.state)]
        if check.has is None:
            ok = bool(values) and all(state.fits(value, check.equals) for value in values)
            return _result(f"state {check.state}", ok, str(check.equals), ", ".join(map(str, values)) or "nothing")
        records = [record for value in values for record in (value if isinstance(value, list) else [value])]
        count = sum(state.fits(record, check.has) for record in records)
        seen = f"{count} such" + (f"; the newest is {records[-1]}" if records and not count else "")
        return _result(f"state {check.state}", count == check.count, f"{check.count} x {check.has}", seen)

    def _custom(self, check: CustomCheck, answer: str) -> CheckResult:
        result = self.custom and self.custom(
            name=check.custom, args=check.args, phone=self.stagehand.phone, answer=answer
        )
        if result is None:
            raise NotScored("invalid-task", f"no pytest_phonebench_check hook knows the check {check.custom!r}")
        return result if isinstance(result, CheckResult) else _result(check.custom, bool(result), "true", str(result))

    def _data(self) -> Any:
        assert self.stagehand.phone.sim
        return self.stagehand.phone.sim.state()


def _disturbance(check: Check) -> int:
    return 2 if navigates(check) else int(isinstance(check, TextCheck) and text_checks.scrolls(check))


def _result(name: str, ok: bool, expected: str, seen: str) -> CheckResult:
    return CheckResult(name=name, ok=ok, expected=one_line(expected, 400), seen=one_line(seen, 400))
