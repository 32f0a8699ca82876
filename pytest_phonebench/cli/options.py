"""Options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pytest_phonebench.errors import NotScored, UserError
from pytest_phonebench.settings import load_settings

if TYPE_CHECKING:
    from pytest_phonebench.library import Library
    from pytest_phonebench.rig.lease import Lease

ConfigFile = Annotated[Path | None, typer.Option("--config", help="By default, phonebench.yaml in this folder.")]
Device = Annotated[str | None, typer.Option("--device", help="A configured device, in place of the simulator.")]


def lease_device(name: str | None, config: Path | None) -> "Lease":
    from pytest_phonebench.rig.lease import lease_named

    try:
        return lease_named(name, config)
    except NotScored as fault:
        raise UserError(f"{name}: {fault.detail}") from None


def library_of(config: Path | None) -> "Library":
    from pytest_phonebench.library import load_library

    return load_library(load_settings(config).extensions)
