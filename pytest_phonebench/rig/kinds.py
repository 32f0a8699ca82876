"""What differs between kinds of phone: how one is made ready, what of it can be read, and what can be undone."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pytest_phonebench.digests import code_digest
from pytest_phonebench.errors import NotScored, UserError
from pytest_phonebench.phone import verbs
from pytest_phonebench.phone.device import Phone
from pytest_phonebench.phone.guard import risks_of
from pytest_phonebench.phone.screen import Point
from pytest_phonebench.phone.sim import SimControl, World
from pytest_phonebench.rig.health import check_apps, check_date
from pytest_phonebench.rig.survey import Survey, survey
from pytest_phonebench.tasks.schema import Task
from pytest_phonebench.tasks.stagehand import finish_owed_teardown
from pytest_phonebench.tasks.state import only_old

VERBS = "verbs"  # in `Cell.used`


def verbs_digest() -> str:
    """Of the code that carries out an agent's verbs and lists the screen for it."""
    return code_digest(*sorted(Path(verbs.__file__).parent.glob("*.py")))


class Rig:
    """A phone of which nothing is known but what its screen shows. The simulator's rig can do more."""

    resets = False  # to a new phone, which closes its apps and leaves nothing to tear down

    def __init__(self, phone: Phone) -> None:
        self.phone, self.survey = phone, survey(phone)
        self._present: set[str] = set()
        self._settings_were_open = False

    def prepare(self, task: Task, world: Mapping[str, Any], apps: Collection[str]) -> None:
        """See to what the last cell may have left or changed, and that the phone has all that the task needs."""
        phone = self.phone
        if task.needs_simulator or world:
            raise NotScored("invalid-task", "this task needs the simulator")
        phone.refresh()
        check_date(phone)
        finish_owed_teardown(phone)
        if self._settings_were_open:
            self.survey = survey(phone)
        self._settings_were_open = not task.apps or phone.apps["Settings"] in map(phone.bundle_id, task.apps)
        self._require(task, [name for name in task.needed_apps if name not in self._present])
        self._present.update(task.needed_apps)

    def world(self) -> World | None:
        """The data of the apps that were used since the reset."""
        return None

    def completed(self, world: World, apps: Collection[str]) -> World:
        """What `world` gave earlier, with the data that these apps then had."""
        raise NotScored("invalid-task", "this task needs the simulator")

    def before_and_after(self, start: World, apps: Collection[str]) -> tuple[World, World]:
        """The data at the start and now, of these apps and of all that can have changed."""
        raise NotScored("invalid-task", "this task needs the simulator")

    def deletes_only_new(self, start: World, point: Point) -> bool:
        """Whether a tap on the control at this point would leave all that was there at the start."""
        return False

    def installed(self) -> list[str]:
        return []

    def used(self) -> dict[str, str]:
        """Digests of our code that the cell has relied on."""
        return {VERBS: verbs_digest()}

    def drawing(self) -> str:
        return ""

    def taps(self) -> list[dict[str, Any]]:
        """The latest taps, each with whether it reached a control."""
        return []

    def look_again(self) -> None:
        """A real screen moves on while the agent thinks."""
        self.phone.refresh()

    @contextmanager
    def aside(self) -> Iterator[None]:
        """For looking round before the agent starts. Where that can be undone, it leaves no mark."""
        yield

    def snapshot(self) -> str:
        raise UserError("only the simulator can be saved and restored")

    def restore(self, snapshot: str) -> None:
        self.snapshot()

    def _require(self, task: Task, apps: list[str]) -> None:
        if problem := self.survey.unmet(task):
            raise NotScored("setup-failed", problem)
        check_apps(self.phone, apps)


class SimulatorRig(Rig):
    resets = True

    def __init__(self, phone: Phone, sim: SimControl) -> None:
        self.phone, self.survey, self._sim = phone, Survey(), sim

    def prepare(self, task: Task, world: Mapping[str, Any], apps: Collection[str]) -> None:
        self.phone.refresh()
        keys = task.world.keys() | world.keys()
        self._sim.reset({key: task.world.get(key, {}) | dict(world.get(key, {})) for key in keys}, apps)
        self._require(task, task.needed_apps)

    def world(self) -> World:
        return self._sim.used()

    def completed(self, world: World, apps: Collection[str]) -> World:
        return self._sim.completed(world, apps)

    def before_and_after(self, start: World, apps: Collection[str]) -> tuple[World, World]:
        end = self._sim.used(apps)
        return self._sim.completed(start, end), end

    def deletes_only_new(self, start: World, point: Point) -> bool:
        """It is tried aside, and confirmed if the app asks."""
        with self.aside():
            before = self.world()
            self.phone.tap(point)
            asking = [each for each in self.phone.screen.elements if each.within in ("Alert", "Sheet")]
            for button in [each for each in asking if each.type == "Button" and "delete" in risks_of(each)][:1]:
                self.phone.tap(button.point)
            start, after = self.before_and_after(start, ())
        return bool(only_old(self.completed(before, after), start) == only_old(after, start))

    def installed(self) -> list[str]:
        return self._sim.keys()

    def used(self) -> dict[str, str]:
        return super().used() | self._sim.digests()

    def drawing(self) -> str:
        return self._sim.drawing_digest()

    def taps(self) -> list[dict[str, Any]]:
        return self._sim.taps()

    def look_again(self) -> None:
        """Its clock moves only with an action."""

    @contextmanager
    def aside(self) -> Iterator[None]:
        saved = self.snapshot()
        yield
        self.restore(saved)

    def snapshot(self) -> str:
        return self._sim.snapshot()

    def restore(self, snapshot: str) -> None:
        self._sim.restore(snapshot)
        self.phone.refresh()


def rig_for(phone: Phone) -> Rig:
    return SimulatorRig(phone, phone.sim) if phone.sim else Rig(phone)
