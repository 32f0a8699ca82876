"""What a session asks for, and what it learns of the phone."""

import pytest

from pytest_phonebench.phone.capabilities import capabilities
from pytest_phonebench.phone.device import Phone
from pytest_phonebench.settings.devices import DeviceEntry
from pytest_phonebench.simulator import Service

LOOPBACK = "http://127.0.0.1:0"
OWN = "wdaLocalPort", "mjpegServerPort", "derivedDataPath"


def asked(**given):
    return capabilities(DeviceEntry(appium=LOOPBACK, capabilities=given))


def answering(route, value, through="wda"):
    """A physical phone that gives this answer on one route."""
    service = Service(physical=True)

    def respond(method, path, body):
        if path.endswith(route):
            return 200, {"value": value}
        if through == "appium" and path.endswith("/execute/sync"):
            return service.respond("GET", "/wda/screen" if b"Screen" in body else "/wda/activeAppInfo", b"")
        return service.respond(method, path, body)

    return Phone("desk", DeviceEntry(**{through: LOOPBACK}), respond)


def test_phones_on_one_mac_share_no_port_nor_build_folder():
    phones = [asked(udid=f"00008150-{number:016}") for number in range(8)]
    assert len({phone[key] for phone in phones for key in OWN}) == 24
    assert asked(udid="00008150-0000000000000000") == phones[0]


def test_the_users_own_arrangements_come_first():
    assert asked(**{"udid": "a-phone", "appium:wdaLocalPort": 8105})["wdaLocalPort"] == 8105
    assert "derivedDataPath" not in asked(udid="a-phone", usePrebuiltWDA=True)
    assert not asked(udid="a-phone", webDriverAgentUrl=LOOPBACK).keys() & OWN


def test_a_farm_is_asked_to_wait_for_a_slow_model():
    farm = asked(**{"deviceName": "iPhone 17", "bstack:options": {"projectName": "bench"}})
    assert farm["bstack:options"] == {"projectName": "bench", "idleTimeout": 300}
    assert not farm.keys() & OWN


@pytest.mark.parametrize(("said", "kind"), [(True, "xcode-simulator"), (False, "physical")])
def test_xcodes_simulator_is_a_kind_of_its_own(said, kind):
    assert answering("/wda/device/info", {"isSimulator": said}).kind == kind
    udid = "5D3C1A52-7E0B-4C19-9F6A-0123456789AB" if said else "00008150-0000000000000000"
    assert answering("/session", {"sessionId": "s", "capabilities": {"udid": udid}}, "appium").kind == kind


@pytest.mark.parametrize("other", ["physical", "simulator"])
def test_xcodes_simulator_is_pooled_with_no_other_kind(other, tmp_path, phonebench):
    path = tmp_path / "outcomes.csv"
    path.write_text(f"model,task,outcome,phone_kind\na,t,pass,xcode-simulator\nb,t,fail,{other}\n")
    assert "cannot be pooled" in phonebench("report", path).err


def test_an_old_webdriveragent_has_no_screen_size():
    assert answering("/wda/screen", {"scale": 2}).size == (402, 874)
