"""`${NAME}` in a device's entry."""

import pytest

from pytest_phonebench import text
from pytest_phonebench.errors import UserError
from pytest_phonebench.rig.lease import choose_devices
from pytest_phonebench.settings import Settings


@pytest.mark.parametrize(
    "desk",
    [
        {"appium": "http://127.0.0.1:4723", "capabilities": {"udid": "${DESK}"}},
        {"appium": "http://127.0.0.1:4723", "capabilities": {"farm:options": {"tags": ["${DESK}"]}}},
        {"wda": "http://127.0.0.1:${DESK}"},
        {"wda": "${DESK}"},
    ],
)
def test_only_a_device_that_is_used_needs_its_variables(monkeypatch, desk):
    monkeypatch.delenv("DESK", raising=False)
    settings = Settings(devices={"desk": desk, "rack": {"wda": "http://127.0.0.1:8100"}})
    assert choose_devices(settings, ["simulator"]) == {"simulator": None}
    assert list(choose_devices(settings, ["rack"])) == ["rack"]
    for names in [], ["desk"]:
        with pytest.raises(UserError, match="'desk' needs the environment variable DESK"):
            choose_devices(settings, names)


def test_secrets_beside_an_unset_variable_are_still_blanked(monkeypatch):
    monkeypatch.setattr(text, "_secrets", set())
    monkeypatch.delenv("DESK", raising=False)
    monkeypatch.setenv("FARM_USER", "odile")
    Settings(devices={"desk": {"appium": "https://${FARM_USER}:quince@${DESK}/wd", "capabilities": {"key": "medlar"}}})
    assert text.clean("odile quince medlar") == "*** *** ***"
