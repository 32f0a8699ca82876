"""`phonebench sim`."""

import contextlib
from typing import Annotated

import typer

from pytest_phonebench.errors import UserError
from pytest_phonebench.simulator import Simulator


def sim(
    port: Annotated[int, typer.Option(min=0, max=65535, help="On 127.0.0.1; 0 takes any free one.")] = 8100,
    physical: Annotated[bool, typer.Option("--physical", help="Pose as a physical phone: no /sim/ routes.")] = False,
) -> None:
    """Serve one simulated iPhone, as WebDriverAgent would."""
    try:
        simulator = Simulator(port, physical)
    except OSError as error:
        raise UserError(f"cannot listen on port {port} ({error.strerror}); choose another with --port") from None
    print(f"A simulated iPhone is at {simulator.url}; Ctrl-C ends it.", flush=True)
    with contextlib.suppress(KeyboardInterrupt):
        simulator.serve_forever()
