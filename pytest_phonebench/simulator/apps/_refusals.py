"""How an app meets the refusals in its data."""

from pytest_phonebench.simulator.app import UI, remove
from pytest_phonebench.simulator.view import Data


def refuse(ui: UI, to: str) -> Data | None:
    """The refusal that this try meets, which is used up unless it lasts."""
    refusals: list[Data] = ui.data["_refusals"]
    met = next((one for one in refusals if one["to"] == to), None)
    if met and not met["lasting"]:
        remove(refusals, met)
    return met
