"""`phonebench report`."""

from pathlib import Path
from typing import Annotated

import typer

from pytest_phonebench.errors import UserError
from pytest_phonebench.report import terminal_lines
from pytest_phonebench.report.links import REPORT_PAGE
from pytest_phonebench.text import clean


def report(
    sources: Annotated[list[Path], typer.Argument(help="Run folders, or CSV files of outcomes.", show_default=False)],
    out: Annotated[Path | None, typer.Option(help="Where to write. By default, a single run's own folder.")] = None,
    public: Annotated[
        bool, typer.Option("--public", help="Leave out held-out tasks' content and what a physical phone showed.")
    ] = False,
    with_screens: Annotated[
        bool, typer.Option("--with-screens", help="With --public, keep a physical phone's screenshots and text.")
    ] = False,
    near_retap_px: Annotated[int, typer.Option(min=0, help="A near re-tap's radius, in the phone's own pixels.")] = 60,
) -> None:
    """Build the report of a run, of several compatible runs, or of anybody's outcomes in CSV."""
    from pytest_phonebench.report.files import write_report
    from pytest_phonebench.report.public import for_publication
    from pytest_phonebench.results.pooling import load

    if with_screens and not public:
        raise UserError("--with-screens only changes a public copy; add --public, or leave it out")
    evidence = load(sources)
    folder = _public_folder(out) if public else _folder(sources, out)
    if public:
        evidence = for_publication(evidence, with_screens=with_screens)
    print(*terminal_lines(write_report(evidence, folder, near_retap_px)), sep="\n")
    print(f"Report: {clean(str(folder / REPORT_PAGE))}")


def _folder(sources: list[Path], out: Path | None) -> Path:
    from pytest_phonebench.report.data import COLUMNS

    if len(sources) == 1 and sources[0].is_dir() and (out is None or out.resolve() == sources[0].resolve()):
        return sources[0]
    if out is None:
        raise UserError("this report has no run folder of its own; say where it goes with --out DIR")
    if (out / "run.json").exists():
        raise UserError(f"{out} is a run, whose own report would be lost; give --out another folder")
    for source in sources:
        if source.resolve() in {(out / name).resolve() for name in COLUMNS}:
            raise UserError(f"the report would overwrite {source}; give --out another folder")
    return out


def _public_folder(out: Path | None) -> Path:
    """Whatever lay in the folder before would be published with it."""
    if out is None or (out.exists() and any(out.iterdir())):
        raise UserError("a public copy must lie beside nothing private; give --out a new or empty folder")
    return out
