"""`phonebench init`."""

import shutil
from pathlib import Path
from typing import Annotated

import typer

STARTER = Path(__file__).parents[1] / "starter"
_IGNORED = ("/reports/", "/environments-private/")


def init(folder: Annotated[Path, typer.Argument(help="Where to put them.")] = Path()) -> None:
    """Write the task suite and a phonebench.yaml. Files that are there already are left as they are."""
    sources = [STARTER / "phonebench.yaml", *sorted((STARTER / "environments").glob("*.yaml"))]
    missing = [source for source in sources if not (folder / source.relative_to(STARTER)).exists()]
    (folder / "environments").mkdir(parents=True, exist_ok=True)
    for source in missing:
        shutil.copyfile(source, folder / source.relative_to(STARTER))
    with (folder / ".gitignore").open("a+b") as ignore:
        ignore.seek(0)
        listed = ignore.read().split()
        if lines := [line for line in _IGNORED if line.encode() not in listed]:
            ignore.write("\n".join(["", *lines, ""]).encode())
    print(f"Wrote {len(missing)} files and kept {len(sources) - len(missing)}.")
    print("Next: " + ("" if folder == Path() else f"in {folder}, ") + "pytest --models=all environments/")
