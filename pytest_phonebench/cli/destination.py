"""Where a command that reads results may write, and the options that make a public copy."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from pytest_phonebench.errors import UserError

Out = Annotated[Path | None, typer.Option("--out", help="Where to write. By default, a single run's own folder.")]
Public = Annotated[
    bool, typer.Option("--public", help="Leave out held-out tasks' content and what a physical phone showed.")
]
WithScreens = Annotated[
    bool, typer.Option("--with-screens", help="With --public, keep a physical phone's screenshots and text.")
]


def destination(
    sources: list[Path], out: Path | None, files: Iterable[str], *, public: bool, with_screens: bool
) -> Path:
    """`files` names the CSV files that will be written there."""
    if with_screens and not public:
        raise UserError("--with-screens only changes a public copy; add --public, or leave it out")
    return _public_folder(out) if public else _folder(sources, out, files)


def _folder(sources: list[Path], out: Path | None, files: Iterable[str]) -> Path:
    if len(sources) == 1 and sources[0].is_dir() and (out is None or out.resolve() == sources[0].resolve()):
        return sources[0]
    if out is None:
        raise UserError("this report has no run folder of its own; say where it goes with --out DIR")
    if (out / "run.json").exists():
        raise UserError(f"{out} is a run, whose own report would be lost; give --out another folder")
    written = {(out / name).resolve() for name in files}
    for source in sources:
        if source.resolve() in written:
            raise UserError(f"the report would overwrite {source}; give --out another folder")
    return out


def _public_folder(out: Path | None) -> Path:
    """Whatever lay in the folder before would be published with it."""
    if out is None or (out.exists() and any(out.iterdir())):
        raise UserError("a public copy must lie beside nothing private; give --out a new or empty folder")
    return out
