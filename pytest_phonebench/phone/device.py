"""A phone, physical or simulated. A read is repeated when it fails; an input is sent once, whatever happens."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any, Literal, TypeVar
from urllib.parse import urlsplit

from appium.webdriver.common.appiumby import AppiumBy
from selenium.common.exceptions import (
    InvalidElementStateException,
    NoSuchElementException,
    StaleElementReferenceException,
)

from pytest_phonebench.errors import NotScored
from pytest_phonebench.phone import apps
from pytest_phonebench.phone.driver import Driver, Rejected, Respond
from pytest_phonebench.phone.screen import Element, Point, Rect, Screen
from pytest_phonebench.phone.sim import SimControl
from pytest_phonebench.phone.source import parse_screen
from pytest_phonebench.settings.devices import LOOPBACK, DeviceEntry

Value = TypeVar("Value")
READS = 3
_UNUSED = "type,accessible,index,traits"  # attributes that cost a phone time to work out, and us to parse
_APP_STATES = {0: "unknown", 1: "not running", 2: "background", 3: "background", 4: "foreground"}
_REFUSED_INPUT = (NoSuchElementException, InvalidElementStateException, StaleElementReferenceException)


class Phone:
    def __init__(self, name: str, entry: DeviceEntry, respond: Respond | None = None) -> None:
        """With `respond`, the phone is a simulator in this process."""
        self.name, self.entry = name, entry
        self._driver = Driver(entry, respond)
        self._screen: Screen | None = None
        self._last: Screen | None = None
        self.ios, self.serial = self._driver.ios, ""
        geometry = self._ask("deviceScreenInfo")
        self.scale: float = geometry["scale"]
        self.size: tuple[int, int] = round(geometry["screenSize"]["width"]), round(geometry["screenSize"]["height"])
        simulator = self._ask("activeAppInfo").get("simulator")
        self.model: str = simulator["model"] if simulator else "iPhone, {}x{} points".format(*self.size)
        self.sim = SimControl(self._control_url(simulator["url"]), entry.timeout, respond) if simulator else None
        if self.sim:
            self._driver.check_for_crash = self.sim.check_for_crash
        self.apps = apps.APPLE_APPS | (self.sim.apps() if self.sim else {})

    @property
    def screen(self) -> Screen:
        """The screen once it is still. It is read again only after an input or `refresh`."""
        self._screen = self._last = self._screen or self._still_screen()
        return self._screen

    @property
    def kind(self) -> Literal["simulator", "physical"]:
        return "simulator" if self.sim else "physical"

    def refresh(self) -> None:
        self._screen = None

    def assume_blank(self) -> None:
        """Stand an empty screen in for an app that shows nothing readable."""
        self._screen = Screen(self.front_app(), "", self.size, [])

    def screenshot(self) -> bytes:
        return self._repeated(self._driver.remote.get_screenshot_as_png)

    def front_app(self) -> str:
        return str(self._ask("activeAppInfo")["bundleId"])

    def app_state(self, bundle_id: str) -> str:
        return _APP_STATES.get(self._ask("queryAppState", bundleId=bundle_id), "unknown")

    def bundle_id(self, name: str) -> str | None:
        return apps.bundle_id(name, self.apps)

    def ensure_unlocked(self) -> None:
        if self._ask("isLocked"):
            raise NotScored("device-locked", "the phone is locked; unlock it and set Auto-Lock to Never")

    def today(self) -> date:
        return self.sim.advance(0).date() if self.sim else date.today()

    def tap(self, point: Point) -> None:
        self._send("tap", x=point[0], y=point[1])

    def double_tap(self, point: Point) -> None:
        self._send("doubleTap", x=point[0], y=point[1])

    def long_press(self, point: Point) -> None:
        self._send("touchAndHold", x=point[0], y=point[1], duration=1)

    def drag(self, start: Point, end: Point, coast: bool = True) -> None:
        """Native drags only: one through W3C actions takes over ten times as long on a phone."""
        path = {"fromX": start[0], "fromY": start[1], "toX": end[0], "toY": end[1]}
        if coast:
            self._send("dragFromToForDuration", **path, duration=0.05)
        else:
            self._send("dragFromToWithVelocity", **path, pressDuration=0.05, holdDuration=0.15, velocity=900)

    def press_home(self) -> None:
        self._send("pressButton", name="home")

    def activate(self, bundle_id: str) -> None:
        with self._may_be_rejected():
            self._send("activateApp", bundleId=bundle_id)

    def terminate(self, bundle_id: str) -> None:
        self._send("terminateApp", bundleId=bundle_id)

    def open_url(self, url: str) -> None:
        with self._may_be_rejected():
            self._send("deepLink", url=url)

    def wait(self, seconds: float) -> None:
        self.refresh()
        if self.sim:
            self.sim.advance(seconds)
        else:
            time.sleep(seconds)

    def type(self, text: str, clear: bool = False) -> bool:
        """Type into the focused field, and say whether one took it. /wda/keys would lose the text silently."""
        self.refresh()
        with self._driver.faults():
            try:
                field = self._driver.remote.switch_to.active_element
                if clear:
                    field.clear()
                if text:
                    field.send_keys(text)
            except _REFUSED_INPUT:
                return False
        return True

    def adjust(self, element: Element, value: str) -> None:
        """Ask XCTest to set a wheel or a slider. It often does not, so read the screen afterwards."""
        self.refresh()
        with self._may_be_rejected(), self._driver.faults():
            controls = self._driver.remote.find_elements(AppiumBy.CLASS_NAME, f"XCUIElementType{element.type}")
            for control in reversed(controls):
                if Rect(**control.rect).holds(element.point):
                    control.send_keys(value)
                    return

    def close(self) -> None:
        self._driver.close()
        if self.sim:
            self.sim.close()

    def _still_screen(self) -> Screen:
        """Read until two reads in a row agree. The simulator has no animations, so its first read is final."""
        earlier, screen = self._last, self._read()
        for _ in range(0 if self.sim else READS):
            if earlier and screen.layout == earlier.layout:
                break
            earlier, screen = screen, self._read()
        if screen.cover_sheet:
            self.ensure_unlocked()
        return screen

    def _read(self) -> Screen:
        try:
            screen = self._repeated(lambda: parse_screen(self._driver.run("source", excludedAttributes=_UNUSED)))
        except NotScored:
            self.ensure_unlocked()
            raise
        screen.app = screen.app or self.front_app()
        return screen

    @contextmanager
    def _may_be_rejected(self) -> Iterator[None]:
        """An agent can name an app, a link or a row that iOS rejects, and that must not earn it a second attempt."""
        try:
            yield
        except Rejected:
            self.front_app()  # fails only if the phone is really lost

    def _send(self, script: str, **args: Any) -> None:
        self.refresh()
        self._driver.run(script, **args)

    def _ask(self, script: str, **args: Any) -> Any:
        return self._repeated(lambda: self._driver.run(script, **args))

    def _repeated(self, read: Callable[[], Value], tries: int = READS) -> Value:
        try:
            with self._driver.faults():
                return read()
        except NotScored as fault:
            if tries == 1 or fault.reason == "harness-error":
                raise
            return self._repeated(read, tries - 1)

    def _control_url(self, announced: str) -> str:
        if not self.entry.wda and urlsplit(announced).hostname not in LOOPBACK:
            raise NotScored("device-lost", "the simulator behind Appium is not on this host's loopback")
        return self.entry.wda or announced
