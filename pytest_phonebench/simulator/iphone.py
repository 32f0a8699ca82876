"""The phone: its apps, their data, what is in front, and the clock."""

from collections import deque
from collections.abc import Sequence
from datetime import datetime, timedelta

from pytest_phonebench.simulator.app import App, Popup, Process
from pytest_phonebench.simulator.apps import springboard
from pytest_phonebench.simulator.chrome.compose import compose
from pytest_phonebench.simulator.editor import Editor
from pytest_phonebench.simulator.installed import built_in_apps, new_data, number
from pytest_phonebench.simulator.view import Data, View
from pytest_phonebench.world.owner import START

FIRST_FREE_ID = 1_000_000  # above those of any app's records when new, so that a removed one's is never given again


class World(dict[str, Data]):
    """The apps' data by key. An app's is made when it is first used, so the keys say which apps were."""

    def __init__(self, apps: Sequence[App]) -> None:
        self.apps = {app.key: app for app in apps}

    def __missing__(self, key: str) -> Data:
        return self.setdefault(key, new_data(self.apps[key]))


class IPhone:
    def __init__(self, apps: Sequence[App] = ()) -> None:
        self.data = World(apps or built_in_apps())
        self.apps = {app.bundle_id: app for app in self.data.apps.values()}
        self.now: datetime = START
        self.editor = Editor()
        self.system_alert: Popup | None = None
        self.banner: Data | None = None  # its app's key, title and text
        self.swiped_row: float | None = None  # the top of the row whose actions show
        self.last_touch = (0.0, 0.0)
        self.taps: deque[Data] = deque(maxlen=2000)
        self._last_id = FIRST_FREE_ID
        self.load({})

    def __getstate__(self) -> Data:
        return vars(self) | {"_screen": None}  # it is drawn again from the rest

    def load(self, world: dict[str, Data]) -> None:
        """Replace parts of the apps' data. Running apps hold parts of the old, so they are ended."""
        for key, parts in world.items():
            self.data[key].update(parts)
        self.state()
        self.front = self.home = Process(self, springboard.app)
        self.running = {springboard.app.bundle_id: self.home}
        self.behind = self.home  # what Notification Centre or Control Centre was pulled over
        self._screen: View | None = None

    def state(self) -> dict[str, Data]:
        """The data of the apps that were used, with every record numbered."""
        self._last_id = number(self.data, self._last_id)
        return dict(self.data)

    @property
    def screen(self) -> View:
        self._screen = self._screen or compose(self)
        return self._screen

    @property
    def active_app(self) -> App:
        return springboard.app if self.system_alert else self.front.app

    @property
    def covered(self) -> bool:
        return self.front is self.home and bool(self.home.top.state.get("cover_sheet"))

    def tick(self, seconds: float = 1) -> None:
        """Time moves with each action, never by itself, so that a run can be repeated exactly."""
        self.now += timedelta(seconds=seconds)
        self._screen = None

    def open(self, bundle_id: str) -> Process:
        if self.banner and self.banner["app"] == self.apps[bundle_id].key:
            self.banner = None
        fresh = bundle_id not in self.running
        if fresh:
            self.data[self.apps[bundle_id].key]  # an app that was opened counts as used
            self.running[bundle_id] = Process(self, self.apps[bundle_id])
        self.switch_to(process := self.running[bundle_id])
        if fresh and process.app.on_launch:
            process.app.on_launch(process.top)
        return process

    def open_url(self, url: str) -> None:
        """As on iOS, a link that no app takes does nothing."""
        browser = next((app for app in self.apps.values() if app.open_url), None)
        if browser and browser.open_url and url.lower().startswith(("http://", "https://")):
            browser.open_url(self.open(browser.bundle_id).top, url)

    def switch_to(self, process: Process) -> None:
        if process is not self.front:
            self.editor.focus(None)
        self.home.top.pop_to_root()
        self.front, self.swiped_row, self.home.popup = process, None, None

    def terminate(self, bundle_id: str) -> bool:
        process = self.running.get(bundle_id)
        if not process or process is self.home:
            return False
        del self.running[bundle_id]
        if process is self.front:
            self.switch_to(self.home)
        if process is self.behind:
            self.behind = self.home
        return True

    def raise_due_alert(self) -> None:
        """Show a system alert that was waiting for this app and screen."""
        waiting = self.data[springboard.app.key]["_alerts"]
        for alert in [] if self.system_alert else waiting:
            if (
                alert["app"] == self.front.app.name
                and alert.get("screen", self.front.top.title) == self.front.top.title
            ):
                waiting.remove(alert)
                buttons = [(title, None) for title in alert.get("buttons", ["OK"])]
                self.system_alert = Popup("alert", alert["title"], alert.get("message", ""), buttons)
                return
