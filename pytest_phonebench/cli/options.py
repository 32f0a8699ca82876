"""Options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pytest_phonebench.errors import NotScored, UserError
from pytest_phonebench.settings import load_settings

if TYPE_CHECKING:
    from pytest_phonebench.rig.lease import Lease

ConfigFile = Annotated[Path | None, typer.Option("--config", help="By default, phonebench.yaml in this folder.")]
Device = Annotated[str | None, typer.Option("--device", help="A configured device, in place of the simulator.")]


def lease_device(name: str | None, config: Path | None) -> "Lease":
    from pytest_phonebench.rig.lease import SIMULATOR, Lease, choose_devices

    ((name, entry),) = choose_devices(load_settings(config), [name or SIMULATOR]).items()
    try:
        return Lease(name, entry)
    except NotScored as fault:
        raise UserError(f"{name}: {fault.detail}") from None
