"""What a session is asked for: the user's capabilities, over defaults that suit a long, unattended run."""

from typing import Any
from urllib.parse import urlsplit

from pytest_phonebench.settings.devices import DeviceEntry
from pytest_phonebench.text import digest

_APPIUM = {
    "platformName": "iOS",
    "automationName": "XCUITest",
    "newCommandTimeout": 0,  # else a model that thinks for a minute ends the session
    "noReset": True,
    "skipLogCapture": True,
}
_BUILT_ALREADY = ("usePrebuiltWDA", "usePreinstalledWDA", "useXctestrunFile")
_FIRST_PORT, _PORTS = 20_000, 10_000  # twice this range stays below the ports that macOS hands out by itself
_LONGEST_IDLE = 300  # seconds; by default BrowserStack ends a session after 90


def capabilities(entry: DeviceEntry) -> dict[str, Any]:
    given = {key.removeprefix("appium:"): value for key, value in entry.capabilities.items()}
    if entry.wda:
        return given
    if "bstack:options" in given or (urlsplit(entry.url).hostname or "").endswith(".browserstack.com"):
        return _APPIUM | given | {"bstack:options": {"idleTimeout": _LONGEST_IDLE} | given.get("bstack:options", {})}
    return _APPIUM | _of_its_own(given) | given


def _of_its_own(given: dict[str, Any]) -> dict[str, Any]:
    """Ports and a build folder that follow from the phone's name, so that phones on one Mac need not agree on them.

    Appium's defaults are the same for every phone, and a second one takes them from the first.
    """
    name = given.get("udid") or given.get("deviceName")
    on_a_farm = any(key.lower().endswith(":options") for key in given)
    if not name or on_a_farm or "webDriverAgentUrl" in given:
        return {}
    mark = digest(str(name))
    port = _FIRST_PORT + int(mark, 16) % _PORTS
    own: dict[str, Any] = {"wdaLocalPort": port, "mjpegServerPort": port + _PORTS}
    if not any(map(given.get, _BUILT_ALREADY)):
        own["derivedDataPath"] = f"/tmp/phonebench-wda-{mark}"  # on Appium's Mac, whose home folder is not known here
    return own
