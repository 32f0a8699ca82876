"""`phonebench compare`."""

from pathlib import Path
from typing import Annotated

import typer


def compare(
    old: Annotated[Path, typer.Argument(help="The earlier run folder, or a CSV file of outcomes.")],
    new: Annotated[Path, typer.Argument(help="The later one.")],
) -> None:
    """Set each model against its earlier self. Exits with 1 only on a significant drop."""
    from pytest_phonebench.report.gate import Gate
    from pytest_phonebench.report.plain import as_lines
    from pytest_phonebench.results.pooling import load

    gate = Gate(load([old]), load([new]))
    print(*as_lines(gate.blocks()), sep="\n")
    if gate.dropped:
        raise typer.Exit(1)
