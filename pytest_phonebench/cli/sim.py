"""`phonebench sim`."""

import contextlib
from pathlib import Path
from typing import Annotated

import typer

from pytest_phonebench.cli.options import ConfigFile, library_of
from pytest_phonebench.errors import UserError
from pytest_phonebench.simulator import Simulator, export_pages


def sim(
    port: Annotated[int, typer.Option(min=0, max=65535, help="On 127.0.0.1; 0 takes any free one.")] = 8100,
    physical: Annotated[bool, typer.Option("--physical", help="Pose as a new iPhone: no /sim/ routes.")] = False,
    lived_in: Annotated[bool, typer.Option("--lived-in", help="Pose as physical, with an owner's data.")] = False,
    rough: Annotated[bool, typer.Option("--rough", help="Pose as physical, with a real phone's lapses.")] = False,
    seed: Annotated[int | None, typer.Option(help="Which lapses --rough has; 0 by default.")] = None,
    pages: Annotated[
        Path | None,
        typer.Option("--export-pages", metavar="DIR", help="Serve nothing; write the probe pages here, for hosting."),
    ] = None,
    config: ConfigFile = None,
) -> None:
    """Serve one simulated iPhone, as WebDriverAgent would."""
    if pages:
        _export(pages)
        return
    if seed is not None and not rough:
        raise UserError("--seed chooses the lapses of a rough phone; add --rough")
    apps = list(library_of(config).apps.values())
    try:
        simulator = Simulator(port, physical or rough or lived_in, apps, (seed or 0) if rough else None, lived_in)
    except OSError as error:
        raise UserError(f"cannot listen on port {port} ({error.strerror}); choose another with --port") from None
    print(f"A simulated iPhone is at {simulator.url}; Ctrl-C ends it.", flush=True)
    with contextlib.suppress(KeyboardInterrupt):
        simulator.serve_forever()


def _export(folder: Path) -> None:
    try:
        count = export_pages(folder)
    except OSError as error:
        raise UserError(f"cannot write to {folder} ({error.strerror}); give --export-pages another folder") from None
    print(f"Wrote {count} pages to {folder}. Host that folder, and give its address as the device's pages_url.")
