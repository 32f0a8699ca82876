"""CSV as spreadsheets save it, and CSV that a spreadsheet can open without running anything."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pytest_phonebench.errors import UserError
from pytest_phonebench.results.journal import write_whole
from pytest_phonebench.text import clean

DELIMITERS = ",;\t|"
_LONGEST_PREAMBLE = 50  # rows above the header
_FORMULA = re.compile(r"['\s]*[=+\-@＝＋－＠]")


class Row(NamedTuple):
    number: int
    values: list[str]


@dataclass(frozen=True)
class Sheet:
    path: Path
    header: Row
    rows: list[Row]  # none is empty, and each is as wide as the header

    def column(self, name: str, aliases: Iterable[str] = ()) -> int | None:
        """Where the column of that name is, or else the one that goes by an alias. Names are given as `heading`s."""
        headings = [heading(value) for value in self.header.values]
        wanted = {name} if name in headings else set(aliases)
        found = [index for index, each in enumerate(headings) if each in wanted]
        if len(found) > 1:
            rivals = " and ".join(repr(self.header.values[index]) for index in found)
            raise self.error(self.header, f"{rivals} could each be the {name}; call exactly one column {name!r}")
        return found[0] if found else None

    def columns(self, aliases: dict[str, str]) -> dict[str, int]:
        """Where each of the columns is that the sheet has. A name's aliases are parted by spaces."""
        return {name: at for name, known in aliases.items() if (at := self.column(name, known.split())) is not None}

    def error(self, row: Row, problem: str) -> UserError:
        return UserError(f"{self.path}, row {row.number}: {problem}")


class Spellings:
    """The names met so far. An empty one, or two that differ only in case, are more likely a slip than meant."""

    def __init__(self) -> None:
        self._first: dict[tuple[str, str], str] = {}

    def check(self, sheet: Sheet, row: Row, what: str, name: str) -> None:
        if not name:
            raise sheet.error(row, f"the {what} is empty; fill it in or remove the row")
        if (twin := self._first.setdefault((what, name.casefold()), name)) != name:
            problem = f"the {what} {name!r} differs from {twin!r} only in case; spell them alike, or further apart"
            raise sheet.error(row, problem)


def heading(text: str) -> str:
    """`Task ID`, `task-id` and `TaskId` are all `taskid`."""
    return re.sub(r"[\W_]", "", text.casefold())


def read_sheet(path: Path, is_header: Callable[[list[str]], bool], expected: str) -> Sheet:
    """The table under the first row whose `heading`s satisfy `is_header`. `expected` describes that row."""
    try:
        text = unicodedata.normalize("NFC", path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        raise UserError(f'{path} is not UTF-8 text; save it from the spreadsheet as "CSV UTF-8"') from None
    headers = [(row, mark) for mark in DELIMITERS if (row := _find_header(path, text, mark, is_header))]
    if not headers:
        raise UserError(f"{path} has no header row that can be recognised; it needs {expected}")
    header, delimiter = max(headers, key=lambda found: len(found[0].values))
    sheet = Sheet(path, header, [])
    for row in _rows(path, text, delimiter, strict=True):
        if row.number > header.number and _holds_data(row, header):
            sheet.rows.append(_fitted(row, sheet))
    return sheet


def write_sheet(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """None is an empty field. Text that a spreadsheet would run gets an apostrophe, which `read_sheet` takes off."""
    content = io.StringIO()
    writer = csv.writer(content, lineterminator="\n")
    writer.writerow(header)
    writer.writerows([_defused(value) if value and isinstance(value, str) else value for value in row] for row in rows)
    write_whole(path, content.getvalue().encode())


def _defused(text: str) -> str:
    return clean(f"'{text}" if _FORMULA.match(text) else text)


def _restored(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def _rows(path: Path, text: str, delimiter: str, *, strict: bool) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict)
    number = 0
    try:
        for number, values in enumerate(reader, 1):
            yield Row(number, [_restored(value.strip()) for value in values])
    except csv.Error as error:
        raise UserError(f"{path}, row {number + 1}: this is not CSV ({error}); look for a stray quote") from None


def _find_header(path: Path, text: str, delimiter: str, is_header: Callable[[list[str]], bool]) -> Row | None:
    top = "\n".join(text.split("\n", _LONGEST_PREAMBLE)[:_LONGEST_PREAMBLE])
    rows = _rows(path, top, delimiter, strict=False)
    return next((row for row in rows if is_header([heading(value) for value in row.values])), None)


def _holds_data(row: Row, header: Row) -> bool:
    """Not an empty row, a comment, or the header again where files were joined."""
    is_comment = len(row.values) == 1 and row.values[0].startswith("#")
    return any(row.values) and not is_comment and row.values != header.values


def _fitted(row: Row, sheet: Sheet) -> Row:
    width = len(sheet.header.values)
    if any(row.values[width:]):
        raise sheet.error(row, "it has more fields than the header; put quotes around text that holds the separator")
    if len(row.values) == 1:
        raise sheet.error(row, f"{row.values[0]!r} stands alone; remove the row, or separate it as the header is")
    return Row(row.number, (row.values + [""] * width)[:width])
